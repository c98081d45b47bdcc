import { data } from "@remix-run/node";
import type { App } from "~/platform/app.server";
import { wordsOf } from "~/platform/language/words.server";
import { Refusal } from "~/platform/refusal";

export type MailedLink = { email: string; problem?: undefined } | { email?: undefined; problem: string };

/** A bad link is shown as a page of its own that says why, and what to do instead. */
export function readLink(app: App, addressOf: () => string): ReturnType<typeof data<MailedLink>> {
  try {
    return data({ email: addressOf() });
  } catch (error) {
    if (error instanceof Refusal) return data({ problem: wordsOf(app)(error.said) }, 400);
    throw error;
  }
}
