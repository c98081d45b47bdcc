import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { type CleanArticle, cleanArticleInSteps, wordsInSteps } from "~/platform/text/clean-article.server";
import { atOnce, inTurns } from "~/platform/time/turns.server";

// A long text takes up to a second to clean, and the transaction that stores it cannot pause.
// So a route has it cleaned ahead, and the transaction finds it done.

/** A refusal is kept for `cleanArticle`, which a post or page that is sent back unchanged never meets. */
export async function cleanAhead(app: App, written: string | undefined): Promise<void> {
  if (!written) return;
  try {
    app.cleanedAhead.set(written, await inTurns(cleanArticleInSteps(written)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    app.cleanedAhead.set(written, error);
  }
}

export function cleanArticle(app: App, written: string): CleanArticle {
  const cleaned = app.cleanedAhead.get(written) ?? atOnce(cleanArticleInSteps(written));
  if (cleaned instanceof Refusal) throw cleaned;
  return cleaned;
}

/** A stored text as it is, whatever the rules have become since. */
export function storedArticle(app: App, html: string): CleanArticle {
  const cleaned = app.cleanedAhead.get(html);
  if (!(cleaned instanceof Refusal) && cleaned?.html === html) return cleaned;
  return { html, ...atOnce(wordsInSteps(html)) };
}
