import { type HeadersFunction, redirect } from "@remix-run/node";
import { findRedirect } from "~/features/redirects/redirects.server";
import type { Visit } from "~/http/context.server";
import { PUBLIC_CACHE } from "~/http/headers.server";
import { htmlToPlainText } from "~/platform/text/html.server";
import { firstCharacters } from "~/platform/text/words";
import type { Missing } from "./frame/boundary";

/** Each page opts in, so that a preview or a token page in the same layout stays private by default. */
export const publicHeaders: HeadersFunction = () => ({ "Cache-Control": PUBLIC_CACHE });

/** For a preview, and for a page whose address holds a token. */
export const unlistedHeaders: HeadersFunction = () => ({
  "Cache-Control": "no-store",
  "X-Robots-Tag": "noindex",
});

export function publicFile(type: string, body: string, cache = PUBLIC_CACHE): Response {
  return new Response(body, {
    headers: { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": cache },
  });
}

/** Sends the visitor on if what was at this address has moved. */
export function followMove({ app, request }: Visit): void {
  const { pathname, search } = new URL(request.url);
  const to = findRedirect(app, pathname + search);
  if (to) throw redirect(to, 301);
}

/** Passes a looked-up value through. Without one, the answer is a redirect or else the 404 page for `kind`. */
export function foundOrMoved<Value>(visit: Visit, kind: Missing, value: Value | undefined): Value {
  if (value) return value;
  followMove(visit);
  throw new Response(kind, { status: 404 });
}

const SUMMARY_LENGTH = 160;
const SUMMARY_SOURCE = 50_000;

/** What search engines say of an article: what its writer wrote for that, or else its first words. */
export function searchSummary(written: string, content: string): string {
  return written || firstCharacters(htmlToPlainText(content.slice(0, SUMMARY_SOURCE)), SUMMARY_LENGTH);
}
