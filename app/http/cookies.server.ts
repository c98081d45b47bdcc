import { type Cookie, createCookie } from "@remix-run/node";
import type { Config } from "~/platform/config.server";
import type { Role } from "~/platform/identity";

// The path cannot be narrower: the data of "/admin" is fetched from "/admin.data".
export const COOKIE_OPTIONS = { httpOnly: true, sameSite: "lax", path: "/" } as const;

/** Browsers drop a Secure cookie that arrives over plain HTTP. */
export const isSecure = ({ publicUrl }: Config): boolean => publicUrl.startsWith("https:");

const SESSION_COOKIES: Record<Role, Cookie> = {
  admin: createCookie("admin_token", COOKIE_OPTIONS),
  client: createCookie("client_token", COOKIE_OPTIONS),
};

export async function sessionToken(role: Role, request: Request): Promise<string | undefined> {
  const token: unknown = await SESSION_COOKIES[role].parse(request.headers.get("Cookie"));
  return typeof token === "string" ? token : undefined;
}

/** Without `expires`, the cookie ends when the browser closes. */
export function sessionCookie(config: Config, role: Role, token: string, expires?: Date): Promise<string> {
  return SESSION_COOKIES[role].serialize(token, { expires, secure: isSecure(config) });
}

export function endedSessionCookie(config: Config, role: Role): Promise<string> {
  return sessionCookie(config, role, "", new Date(0));
}
