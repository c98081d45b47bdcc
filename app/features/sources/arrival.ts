import { firstCharacters, oneLine } from "~/platform/text/words";
import type { Arrival } from "~/platform/visit-book.server";

// A stranger's source is in lower case, so it cannot pass for one of these.
const DIRECT = "Direct";
export const BY_HAND = "Added by hand";
export const IMPORTED = "Imported";

/** The ids that networks add to a click, and whose they are. An app often sends no referrer. */
const CLICK_IDS: Record<string, string> = {
  gclid: "google.com",
  gbraid: "google.com",
  wbraid: "google.com",
  dclid: "google.com",
  srsltid: "google.com",
  msclkid: "bing.com",
  fbclid: "facebook.com",
  igshid: "instagram.com",
  li_fat_id: "linkedin.com",
  twclid: "x.com",
  ttclid: "tiktok.com",
  yclid: "yandex.com",
};

const TAG = new RegExp(
  `^(?:(?:utm|mtm|pk|mc|gad)_\\w+|_(?:ga|gl|hsenc|hsmi)|mkt_tok|trk|${Object.keys(CLICK_IDS).join("|")})(?:=|$)`,
  "i",
);

/** Splits off the part of a query string that only tracks, and so changes no page. */
export function withoutTags(url: string): { plain: string; tags: string } {
  const mark = url.indexOf("?");
  if (mark < 0) return { plain: url, tags: "" };
  const [kept, tags]: [string[], string[]] = [[], []];
  for (const entry of url.slice(mark + 1).split("&")) (TAG.test(entry) ? tags : kept).push(entry);
  return { plain: url.slice(0, kept.length > 0 ? mark + 1 : mark) + kept.join("&"), tags: tags.join("&") };
}

const LONGEST_NAME = 100;

const short = (text: string | null | undefined): string =>
  firstCharacters(oneLine((text ?? "").replace(/\p{Bidi_Control}/gu, "")), LONGEST_NAME);

/** The short addresses, apps and national domains under which one site sends its readers. */
const ALIASES: [RegExp, string][] = [
  [/^(?:lnkd\.in|com\.linkedin\.android)$/, "linkedin.com"],
  [/^(?:t\.co|twitter\.com)$/, "x.com"],
  [/^(?:google(?:\.com?)?\.[a-z]{2}|com\.google\.android\.googlequicksearchbox)$/, "google.com"],
];

function siteOf(url: string): string {
  const host = URL.canParse(url) ? new URL(url).hostname.replace(/^(?:www|m|l|lm)\.(?=.+\.)/, "") : "";
  return ALIASES.find(([alias]) => alias.test(host))?.[1] ?? host;
}

type Request = { path: string; tags: string; referrer?: string; ownUrl: string };

/** A tag says more than the referring site, and that more than a click's id. */
export function arrivalOf({ path, tags, referrer = "", ownUrl }: Request): Arrival {
  const query = new URLSearchParams(tags);
  const from = siteOf(referrer);
  const network = Object.entries(CLICK_IDS).find(([id]) => query.has(id))?.[1];
  const source = short(query.get("utm_source")) || (from !== siteOf(ownUrl) && short(from)) || network;
  return {
    source: source ? source.toLowerCase() : DIRECT,
    page: firstCharacters(path, 2 * LONGEST_NAME),
    campaign: short(query.get("utm_campaign")),
  };
}
