import type { ActionFunctionArgs } from "@remix-run/node";
import type { Config } from "~/platform/config.server";
import { msg } from "~/platform/language/phrase";
import { Refusal } from "~/platform/refusal";
import { forwarded } from "./proxy.server";

// Remix has a check of its own, but it skips resource routes, misjudges a proxy that rewrites Host, and
// answers with a blank 500. So the front server hands the header over in the load context instead.

function isOwnOrigin(config: Config, request: Request, origin: string): boolean {
  if (origin === config.publicUrl) return true;
  const host = forwarded(config, request, "host") ?? request.headers.get("host");
  return URL.canParse(origin) && new URL(origin).host === host;
}

/** Browsers name the origin of every form that they send, so a request that names none is no forgery. */
export function requireOwnOrigin(config: Config, { request, context }: ActionFunctionArgs): void {
  const origin = context.origin ?? request.headers.get("origin");
  const foreign = origin
    ? !isOwnOrigin(config, request, origin)
    : ["cross-site", "same-site"].includes(request.headers.get("sec-fetch-site") ?? "");
  if (foreign)
    throw new Refusal("forbidden", msg("This form was sent from another site, so it was refused."));
}

/** Under remix-serve, Remix's own check comes first, and reports through `handleError`. */
export function isRemixOriginError(error: unknown): boolean {
  return error instanceof Error && error.message.endsWith("Aborting the action.");
}
