import type { MetaDescriptor, MetaFunction } from "@remix-run/react";
import { useRouteLoaderData } from "@remix-run/react";
import type { Formats } from "~/platform/text/format";
import type { Look } from "~db/schema/statuses";
import { wordsIn } from "./words";

/** What the root route loads for every page. */
export type Site = {
  name: string;
  origin: string;
  look: Look;
  logoUrl: string | null;
  darkLogoUrl: string | null;
  showName: boolean;
  iconUrl: string | null;
  brandColor: string;
  /** Names the present brand stylesheet and icon. */
  brandVersion: string;
  /** Set while an unsaved look is shown: the `preview` of the address. */
  preview?: string;
  formats: Formats;
  callToAction: { title: string; text: string };
  hasSample: boolean;
};

/** Lets an error page be drawn when the root route itself failed. */
const UNKNOWN_SITE: Site = {
  name: "",
  origin: "",
  look: "editorial",
  logoUrl: null,
  darkLogoUrl: null,
  showName: true,
  iconUrl: null,
  brandColor: "#1f5c4a",
  brandVersion: "",
  formats: { locale: "en-US", currency: "USD", timeZone: "UTC" },
  callToAction: { title: "", text: "" },
  hasSample: false,
};

export function useSite(): Site {
  return (useRouteLoaderData("root") as Site | undefined) ?? UNKNOWN_SITE;
}

export function siteOf(matches: { data: unknown }[]): Site {
  return (matches[0]?.data as Site | undefined) ?? UNKNOWN_SITE;
}

/** The `meta` of a page that search engines should leave alone. */
export function privateMeta(title: string): MetaFunction {
  return ({ matches }) => privateTitle(matches, wordsIn(matches)(title));
}

/** The same for a title that someone typed, which is never translated. */
export function privateTitle(matches: { data: unknown }[], title: string): MetaDescriptor[] {
  return [
    { title: [title, siteOf(matches).name].filter(Boolean).join(" · ") },
    { name: "robots", content: "noindex" },
  ];
}
