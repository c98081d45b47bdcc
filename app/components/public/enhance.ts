import { sendInPlace } from "./send-in-place";

// What scripts add to every public page, with or without React. It finds its parts by their data attributes,
// and takes every word from the page.

function closest<Found extends HTMLElement>({ target }: Event, selector: string): Found | null {
  return target instanceof Element ? target.closest<Found>(selector) : null;
}

async function share({ title, url = "", copied, copyByHand }: DOMStringMap): Promise<void> {
  // The only failure of note is that the reader closed the share sheet.
  if (navigator.share) return navigator.share({ title, url }).catch(() => {});
  try {
    await navigator.clipboard.writeText(url);
    alert(copied);
  } catch {
    // There is no clipboard over plain HTTP, or without permission.
    prompt(copyByHand, url);
  }
}

function play(link: HTMLElement): void {
  const { player: src, title } = link.dataset;
  // YouTube refuses to play for a page that does not name its site.
  const frame = Object.assign(document.createElement("iframe"), {
    referrerPolicy: "origin",
    allow: "autoplay; fullscreen",
    title,
    src,
  });
  link.replaceWith(frame);
  frame.focus();
}

/** While a look is being previewed, every page of the site that is reached by a link shows it too. */
function carryPreview(link: HTMLAnchorElement): void {
  const preview = document.querySelector<HTMLElement>("[data-preview]")?.dataset.preview;
  if (!preview || link.origin !== location.origin || link.closest("[data-preview]")) return;
  const url = new URL(link.href);
  url.searchParams.set("preview", preview);
  link.href = url.href;
}

const menuOf = (event: Event): HTMLDetailsElement | null => closest(event, "[data-menu]");

function onClick(event: MouseEvent): void {
  const shareButton = closest(event, "[data-share]");
  if (shareButton) void share(shareButton.dataset);
  const link = closest<HTMLAnchorElement>(event, "a");
  if (!link) return;
  // Back would otherwise bring the page back with its menu open.
  menuOf(event)?.removeAttribute("open");
  carryPreview(link);
  if (link.dataset.player && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    play(link);
  }
}

/** The open menu lies over the page, where it would hide whatever the keyboard reached next. */
function onFocusOut(event: FocusEvent): void {
  const menu = menuOf(event);
  if (menu && event.relatedTarget instanceof Node && !menu.contains(event.relatedTarget)) menu.open = false;
}

function onKeyDown(event: KeyboardEvent): void {
  const menu = menuOf(event);
  if (!menu || event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
}

function onSubmit(event: SubmitEvent): void {
  const form = closest<HTMLFormElement>(event, "form[data-in-place]");
  if (!form) return;
  event.preventDefault();
  void sendInPlace(form);
}

/** A cached page is the same for everyone, so only the browser knows the search and page that the reader came from. */
function pointBackToListLeft(): void {
  if (!document.referrer) return;
  const { origin, pathname, search } = new URL(document.referrer);
  // On the list itself, such a link leads to its previous page.
  if (!search || pathname === location.pathname) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-back]"))
    if (link.origin === origin && link.pathname === pathname) link.search = search;
}

/** Calling it again changes nothing. */
export function enhanceSite(): void {
  document.addEventListener("click", onClick);
  document.addEventListener("focusout", onFocusOut);
  document.addEventListener("keydown", onKeyDown);
  document.addEventListener("submit", onSubmit);
  pointBackToListLeft();
  document.documentElement.toggleAttribute("data-enhanced", true);
}
