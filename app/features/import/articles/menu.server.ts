import { isOwnRoute } from "~/features/redirects/addresses.server";
import { redirectKey } from "~/features/redirects/redirects.server";
import { MOST_LINKS } from "~/features/site/schema";
import { LIMITS } from "~/platform/limits";
import type { SiteLink } from "~/platform/settings.server";
import { isSafeLink } from "~/platform/text/safe-link";
import { firstCharacters } from "~/platform/text/words";
import { type Receipt, remark } from "../receipt";
import type { Links } from "./links";

/** The old menu with its new addresses, as far as the header has room. `drafts` are paths that visitors cannot open. */
export function offeredMenu(
  old: SiteLink[],
  links: Links,
  drafts: Set<string>,
  { skipped }: Receipt,
): SiteLink[] {
  const menu: SiteLink[] = [];
  for (const { label, to: written } of old) {
    const moved = written && links.link(written);
    // The program's own Contact or About stands in for a page that did not make it.
    const own = drafts.has(moved) && URL.canParse(written) && isOwnRoute(redirectKey(written));
    const to = own ? redirectKey(written) : moved;
    if (!label || !isSafeLink(to) || links.isLeftBehind(to))
      remark(skipped, "A menu entry that leads to nothing that was imported", label || written);
    else if (menu.length === MOST_LINKS)
      remark(skipped, `A menu entry past the ${MOST_LINKS} that fit`, label);
    else menu.push({ label: firstCharacters(label, LIMITS.menuLabelLength).trim(), to });
  }
  return menu;
}
