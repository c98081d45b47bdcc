import { hash } from "node:crypto";
import type { App } from "~/platform/app.server";
import { fingerprint } from "~/platform/database/fingerprint.server";
import type { Admin } from "~/platform/identity";
import { allMessages } from "~/platform/language/catalogues.server";
import { placeholdersIn } from "~/platform/language/compile.server";
import { englishOf } from "~/platform/language/phrase";
import { ownWordings, standardText } from "~/platform/language/words.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import { found } from "~/platform/refusal";
import { readSettings } from "~/platform/settings.server";
import { plainLetters } from "~/platform/text/slugs";
import { AREA_NAMES, type Area, areaOf } from "./areas";
import { HOMES } from "./homes.server";
import type { WordingFilter } from "./schema";

export type Wording = {
  /** Made from the message, so that its address outlives an upgrade. */
  id: number;
  message: string;
  area: Area;
  standard: string;
  /** What the site says now. */
  text: string;
};

/** The story and the values are content, which Company edits. */
function isOffered(message: string, sources: string[]): boolean {
  return HOMES.has(message) || sources.some((file) => !file.endsWith("company/starters.ts"));
}

function allWordings(app: App): Wording[] {
  const { language } = readSettings(app);
  const own = ownWordings(app, language);
  return [...allMessages()]
    .filter(([message, { sources }]) => isOffered(message, sources))
    .map(([message, { sources }]) => {
      const standard = standardText(language, message);
      const text = HOMES.get(message)?.read(app, standard) ?? own.get(message) ?? standard;
      return {
        id: Number.parseInt(hash("sha1", message).slice(0, 12), 16),
        message,
        area: areaOf(sources),
        standard,
        text,
      };
    });
}

/** Area by area. What owners change most comes first in each, and what has placeholders last. */
function rankOf({ area, message }: Wording): number {
  return 3 * AREA_NAMES.indexOf(area) + (HOMES.has(message) ? 0 : message.includes("{") ? 2 : 1);
}

export function listWordings(
  app: App,
  _admin: Admin,
  { search = "", area, own }: WordingFilter,
  page: PageRequest,
): Paged<Wording> {
  const sought = plainLetters(search);
  const matching = allWordings(app).filter(
    (wording) =>
      (!area || wording.area === area) &&
      (own === undefined || own === (wording.text !== wording.standard)) &&
      [wording.text, wording.standard, wording.message].some(
        (text) => !sought || plainLetters(text).includes(sought),
      ),
  );
  const rows = matching.sort((one, other) => rankOf(one) - rankOf(other));
  return paginate(page, rows.length, (limit, offset) => rows.slice(offset, offset + limit));
}

export function getWording(
  app: App,
  _admin: Admin,
  id: number,
): Wording & { placeholders: string[]; revision: number } {
  const wording = found(
    allWordings(app).find((one) => one.id === id),
    "text",
  );
  return {
    ...wording,
    placeholders: [...placeholdersIn(englishOf(wording.message)).keys()],
    // With the standard text, so that words meant for one language are not saved for another.
    revision: fingerprint(app, [wording.standard, wording.text]),
  };
}
