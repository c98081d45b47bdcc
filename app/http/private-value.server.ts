import { createCookie, data } from "@remix-run/node";
import type * as z from "zod";
import type { Flash } from "~/components/toast";
import type { Visit } from "./context.server";
import { COOKIE_OPTIONS, isSecure } from "./cookies.server";
import { seeOther } from "./flash.server";

type PrivateValue<Value> = {
  read(visit: Visit): Promise<Value | undefined>;
  /** Returns a Set-Cookie header, as `clear` does. */
  write(visit: Visit, value: Value): Promise<string>;
  clear(visit: Visit): Promise<string>;
};

const LIFETIME_SECONDS = 600;

/** Carries a secret from an action to a later page in a cookie, which keeps it out of addresses and history. */
export function privateValue<Value>(name: string, schema: z.ZodType<Value>): PrivateValue<Value> {
  const cookie = createCookie(name, COOKIE_OPTIONS);
  const set = ({ app }: Visit, value: unknown, maxAge: number): Promise<string> =>
    cookie.serialize(value, { maxAge, secure: isSecure(app.config) });
  return {
    read: async ({ request }) => schema.safeParse(await cookie.parse(request.headers.get("Cookie"))).data,
    write: (visit, value) => set(visit, value, LIFETIME_SECONDS),
    clear: (visit) => set(visit, "", 0),
  };
}

type ShownOnce<Value> = {
  /** Ends an action as `seeOther` does, and hands `value` to the page at `to`. */
  send(visit: Visit, to: string, message: string, value: Value, tone?: Flash["tone"]): Promise<Response>;
  /** For that page's loader: adds the value to its data as `shownOnce`, and forgets it. */
  receive<Data extends object>(
    visit: Visit,
    loaded: Data,
  ): Promise<ReturnType<typeof data<Data & { shownOnce?: Value }>>>;
};

/** For a secret that is stored only as a hash, so that the page after its making is the one chance to see it. */
export function shownOnce<Value>(name: string, schema: z.ZodType<Value>): ShownOnce<Value> {
  const carried = privateValue(name, schema);
  return {
    async send(visit, to, message, value, tone) {
      const response = await seeOther(to, message, tone);
      response.headers.append("Set-Cookie", await carried.write(visit, value));
      return response;
    },
    async receive(visit, loaded) {
      const value = await carried.read(visit);
      const headers: HeadersInit = value ? { "Set-Cookie": await carried.clear(visit) } : {};
      return data({ ...loaded, shownOnce: value }, { headers });
    },
  };
}
