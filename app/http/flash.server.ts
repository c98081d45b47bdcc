import { randomUUID } from "node:crypto";
import { createCookie, data, redirect } from "@remix-run/node";
import * as z from "zod";
import type { Flash } from "~/components/toast";
import { firstCharacters } from "~/platform/text/words";
import { COOKIE_OPTIONS } from "./cookies.server";

const cookie = createCookie("flash", COOKIE_OPTIONS);

const storedFlash = z.object({
  id: z.string(),
  tone: z.enum(["success", "warning", "error"]),
  message: z.string(),
  undo: z.string().optional(),
});

/** A sentence, or one that offers Undo. */
export type Said = string | Pick<Flash, "message" | "undo">;

/** Ends an action with a redirect, so that a reload repeats nothing. The next private page shows what is `said`. */
export async function seeOther(to: string, said?: Said, tone: Flash["tone"] = "success"): Promise<Response> {
  const response = redirect(to, 303);
  if (said) {
    const { message, ...rest } = typeof said === "string" ? { message: said } : said;
    const flash: Flash = { id: randomUUID(), tone, message: firstCharacters(message, 500), ...rest };
    response.headers.append("Set-Cookie", await cookie.serialize(flash, { maxAge: 60 }));
  }
  return response;
}

/** For a layout's loader: adds the waiting message to its data, and clears it. */
export async function withFlash<Data extends object>(
  request: Request,
  loaded: Data,
): Promise<ReturnType<typeof data<Data & { flash?: Flash }>>> {
  const flash = storedFlash.safeParse(await cookie.parse(request.headers.get("Cookie"))).data;
  const headers: HeadersInit = flash ? { "Set-Cookie": await cookie.serialize("", { maxAge: 0 }) } : {};
  return data({ ...loaded, flash }, { headers });
}
