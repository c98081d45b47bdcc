import { listPublicCaseStudies } from "~/features/case-studies/public.server";
import { listPublicPages } from "~/features/pages/public.server";
import { isHidden } from "~/features/redirects/addresses.server";
import { followLink, pathIn } from "~/features/redirects/links.server";
import { storedTarget } from "~/features/redirects/redirects.server";
import { listPublicServices } from "~/features/services/public.server";
import { OWN_PLACES } from "~/features/wording/labels";
import { type App, transaction } from "~/platform/app.server";
import { recordEvent } from "~/platform/database/events.server";
import { fingerprint } from "~/platform/database/fingerprint.server";
import { requireRevision } from "~/platform/database/rows.server";
import type { Admin, Staff } from "~/platform/identity";
import { wordsOf } from "~/platform/language/words.server";
import { Refusal } from "~/platform/refusal";
import { readSettings, type SiteLink, writeSettings } from "~/platform/settings.server";
import { HOME_SECTIONS, type HomeSection } from "./home-sections";
import type { LayoutInput } from "./schema";

// The header's links and the order of the home page.

function follow(app: App, link: SiteLink): SiteLink | undefined {
  const to = followLink(app, link.to);
  return to ? { ...link, to } : undefined;
}

export type HeaderContent = { links: SiteLink[]; button?: SiteLink };

export function readMainButton(app: App, { mainButton } = readSettings(app)): SiteLink | undefined {
  return mainButton ? follow(app, mainButton) : undefined;
}

export function readHeader(app: App): HeaderContent {
  const settings = readSettings(app);
  return {
    links: settings.menu.flatMap((link) => follow(app, link) ?? []),
    button: readMainButton(app, settings),
  };
}

export function readHomeSections(app: App): HomeSection[] {
  return (readSettings(app).homeSections as HomeSection[] | null) ?? [...HOME_SECTIONS];
}

export type Layout = {
  values: Omit<LayoutInput, "revision">;
  /** The stored addresses that visitors are not shown. */
  leftOut: string[];
  /** Places on this site that a link could lead to. */
  places: SiteLink[];
  revision: number;
};

export function getLayout(app: App, _admin: Admin): Layout {
  const { menu, mainButton } = readSettings(app);
  const t = wordsOf(app);
  const values = {
    menu,
    buttonLabel: mainButton?.label ?? "",
    buttonTo: mainButton?.to ?? "",
    sections: readHomeSections(app).map((name) => ({ name })),
  };
  return {
    values,
    leftOut: [...menu, mainButton].flatMap((link) => (link && !follow(app, link) ? link.to : [])),
    places: [
      ...Object.entries(OWN_PLACES).map(([to, label]) => ({ to, label: t(label) })),
      ...listPublicServices(app).map(({ slug, title }) => ({ to: `/services/${slug}`, label: title })),
      ...listPublicCaseStudies(app).map(({ slug, title }) => ({ to: `/case-studies/${slug}`, label: title })),
      ...listPublicPages(app).map(({ slug, title }) => ({ to: `/${slug}`, label: title })),
    ],
    revision: fingerprint(app, values),
  };
}

/** Catches a slip of the keyboard. A draft will do, and so will a link that was there before its page went. */
function requirePlace(app: App, link: SiteLink, field: string, earlier: string[]): void {
  const path = pathIn(link.to);
  if (earlier.includes(link.to) || follow(app, link) || isHidden(app, storedTarget(app, path) ?? path))
    return;
  throw new Refusal("invalid", `This site has no page at ${path}`, { field });
}

export function replaceMenu(app: App, staff: Staff, menu: SiteLink[]): void {
  transaction(app, () => {
    writeSettings(app, { menu });
    recordEvent(app, staff, "took over the old site's menu");
  });
}

export function updateLayout(app: App, admin: Admin, input: LayoutInput): void {
  const { menu, buttonLabel, buttonTo, sections } = input;
  const mainButton = buttonLabel ? { label: buttonLabel, to: buttonTo } : null;
  transaction(app, () => {
    const stored = getLayout(app, admin);
    requireRevision({ ...stored.values, revision: stored.revision }, input.revision, "page");
    for (const [place, link] of menu.entries()) requirePlace(app, link, `menu[${place}].to`, stored.leftOut);
    if (mainButton) requirePlace(app, mainButton, "buttonTo", stored.leftOut);
    writeSettings(app, { menu, mainButton, homeSections: sections.map(({ name }) => name) });
    recordEvent(app, admin, "changed the menu and the home page");
  });
}
