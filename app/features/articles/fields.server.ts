import type { App } from "~/platform/app.server";
import { flag, line, requiredLine, requiredText, revision, slug, text } from "~/platform/input/fields";
import { LIMITS } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";
import { removedMarkupNotice } from "~/platform/text/removed-markup.server";
import { atOnce } from "~/platform/time/turns.server";
import { cleanArticle } from "./cleaning.server";
import { ARTICLE_LANGUAGES } from "./languages";

// What posts, pages, case studies and campaigns have in common.

const REQUIRED = "Title and content are required";

export const articleFields = {
  title: requiredLine("Title", REQUIRED),
  content: requiredText("Content", REQUIRED, LIMITS.articleBytes),
  slug,
  published: flag("Published").optional(),
  revision,
};

export const searchFields = {
  searchDescription: text("Description for search engines", LIMITS.searchDescriptionLength).optional(),
  unlisted: flag("Hide from search engines").optional(),
  /** Blank is the site's own. */
  language: line("Language")
    .refine(
      (code) => code === "" || ARTICLE_LANGUAGES.includes(code),
      "Language must be a code such as he, or blank",
    )
    .optional(),
};

/** A preview shows whatever has been written so far. */
export const unfinishedFields = {
  title: line("Title").transform((title) => title || "Untitled"),
  content: text("Content", LIMITS.articleBytes),
};

/** Refuses a body of which the sanitiser left nothing to see. */
export function requireBody(html: string, written: string, required = REQUIRED): void {
  if (/<img |<div [^>]*data-block=|(?:^|>)\s*[^\s<]/.test(html)) return;
  throw new Refusal("invalid", required, {
    field: "content",
    advice: atOnce(removedMarkupNotice(written, html)),
  });
}

export function bodyOf(app: App, written: string, required?: string): string {
  const { html } = cleanArticle(app, written);
  requireBody(html, written, required);
  return html;
}
