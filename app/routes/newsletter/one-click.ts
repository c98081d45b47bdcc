import { unsubscribeByLink } from "~/features/newsletter/consent.server";
import { seeOther } from "~/http/flash.server";
import { publicLoader, tokenAction } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";

/** A mail program that knows nothing of one-click opens the address instead, and so does a scanner. */
export const loader = publicLoader(({ query: { token = "" } }) =>
  seeOther(`/newsletter/unsubscribe?${new URLSearchParams({ token })}`),
);

/** RFC 8058: no cookie, no redirect, and no further question. */
export const action = tokenAction(({ app, visitor, query, request }) => {
  if (request.method !== "POST")
    return new Response(null, { status: 405, headers: { Allow: "GET, HEAD, POST" } });
  unsubscribeByLink(app, visitor, query.token ?? "");
  return new Response(`${wordsOf(app)(msg("You are unsubscribed"))}.\n`);
});
