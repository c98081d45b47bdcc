import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import type { AppLoadContext, EntryContext, LoaderFunctionArgs } from "@remix-run/node";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { renderToString } from "react-dom/server";
import { SetAsideContext } from "~/components/editor/set-aside";
import { NonceContext } from "~/components/nonce";
import { pageKind } from "~/components/page-kind";
import { standaloneApp } from "~/features/runtime.server";
import { appOf } from "~/http/context.server";
import { contentSecurityPolicy, secure } from "~/http/headers.server";
import { hashMarkedScripts } from "~/http/inline-scripts.server";
import { dataScript, setAside, type TextsAside, withTextsBack } from "~/http/long-texts.server";
import { isRemixOriginError } from "~/http/origin.server";
import { inTurns } from "~/platform/time/turns.server";

// remix-serve has no start-up hook, and mail must not wait for the first visitor.
if (process.argv[1]?.endsWith("remix-serve")) standaloneApp();

/** A public page names the list of routes without the private ones, which scripts/build.js writes. */
function withPublicRoutes({ manifest }: EntryContext): EntryContext["manifest"] {
  return import.meta.env.DEV ? manifest : { ...manifest, url: manifest.url.replace(/\.js$/, "-public.js") };
}

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  remix: EntryContext,
  context: AppLoadContext,
): Promise<Response> {
  const nonce = randomUUID();
  const { isPublic, hydrates } = pageKind(remix.staticHandlerContext.matches.map(({ route }) => route));
  // Given the stream of data, Remix would suspend the page to read it.
  const { serverHandoffStream, ...drawing } = remix;
  const manifest = isPublic ? withPublicRoutes(remix) : remix.manifest;
  const aside: TextsAside = new Map();
  // Not React 18's streaming renderer, which is slower and writes NUL bytes into text that is not ASCII.
  const drawn = renderToString(
    <NonceContext.Provider value={nonce}>
      <SetAsideContext.Provider value={(written) => setAside(aside, written)}>
        <RemixServer context={{ ...drawing, manifest }} url={request.url} nonce={nonce} />
      </SetAsideContext.Provider>
    </NonceContext.Provider>,
  );
  const page = await inTurns(withTextsBack(drawn, aside));
  const data =
    hydrates && serverHandoffStream ? await inTurns(dataScript(await text(serverHandoffStream), nonce)) : "";
  const { html, hashes } = hashMarkedScripts(`<!DOCTYPE html>${page}${data}`, nonce);

  headers.set("Content-Type", "text/html; charset=utf-8");
  // The development server injects styles and scripts of its own.
  headers.set("Content-Security-Policy", import.meta.env.DEV ? "" : contentSecurityPolicy(hashes));
  // Remix passes on only an action's cookies.
  const retryAfter = Object.values(remix.staticHandlerContext.actionHeaders)[0]?.get("Retry-After");
  if (retryAfter) headers.set("Retry-After", retryAfter);
  return secure(appOf(context).config, request, new Response(html, { status, headers }));
}

export function handleDataRequest(response: Response, { request, context }: LoaderFunctionArgs): Response {
  return secure(appOf(context).config, request, response);
}

export function handleError(error: unknown, { request, context }: LoaderFunctionArgs): void {
  // Express, which remix-serve runs on, answers with the status of what is thrown here.
  if (isRemixOriginError(error))
    throw Object.assign(new Error("Forbidden"), { status: 403, stack: "Forbidden" });
  if (request.signal.aborted || isRouteErrorResponse(error)) return;
  if (import.meta.env.DEV) console.error(error);
  else
    appOf(context).log.error(
      { error, method: request.method, path: new URL(request.url).pathname },
      "request failed",
    );
}
