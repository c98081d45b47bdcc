import type { Config } from "~/platform/config.server";
import { isSecure } from "./cookies.server";

/** Anyone may keep it, and must ask before using it again. The page cache keeps nothing else. */
export const PUBLIC_CACHE = "public, no-cache";
export const IMMUTABLE_CACHE = "public, max-age=31536000, immutable";

const POLICY = [
  "default-src 'self'",
  // A post may show an HTTPS image from elsewhere.
  "img-src 'self' https:",
  // A video, once the reader has pressed it.
  "frame-src 'self' https://www.youtube-nocookie.com https://player.vimeo.com",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

export function contentSecurityPolicy(scriptHashes: string[] = []): string {
  return `${POLICY}; script-src ${["'self'", ...scriptHashes.map((hash) => `'sha256-${hash}'`)].join(" ")}`;
}

export function securityHeaders(config: Config): Record<string, string> {
  return {
    "Content-Security-Policy": contentSecurityPolicy(),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    // With "no-referrer", browsers post forms with "Origin: null".
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    ...(isSecure(config) ? { "Strict-Transport-Security": "max-age=31536000" } : {}),
  };
}

/** Adds what a response has not set for itself. It is private unless its route says otherwise. */
export function secure(config: Config, request: Request, response: Response): Response {
  for (const [name, value] of Object.entries(securityHeaders(config))) {
    if (!response.headers.has(name)) response.headers.set(name, value);
  }
  const plainRead = ["GET", "HEAD"].includes(request.method) && response.status === 200;
  if (!plainRead || !response.headers.has("Cache-Control")) response.headers.set("Cache-Control", "no-store");
  return response;
}
