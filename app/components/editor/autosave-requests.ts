import { NETWORK_ERROR } from "../form/client-action";
import { firstError } from "../form/reply";

// These go by fetch, since a fetcher would reload the page's data under a half-written form.

const AUTOSAVES = "/admin/autosaves";
export const DISCARD_AUTOSAVE = `${AUTOSAVES}/discard`;

const SESSION_ENDED = "Your session has ended. Sign in in a new tab, and your text is kept again.";

/** A request may outlive its tab only if it is under 64 kB, and a character takes up to three bytes. */
const MOST_KEPT_ALIVE = 20_000;

/** Long enough for the largest post on a slow line. */
const TIMEOUT_MS = 60_000;

type Values = Record<string, string | number | undefined>;

/** Resolves to what went wrong, if anything did. */
async function send(url: string, values: Values): Promise<string | undefined> {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) if (value !== undefined) body.set(name, String(value));
  const keepalive = String(values.fields).length < MOST_KEPT_ALIVE;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { method: "POST", body, keepalive, signal }).catch(() => undefined);
  if (!response) return NETWORK_ERROR;
  const reply: unknown = await response.json().catch(() => undefined);
  if (response.ok) return undefined;
  if (response.status === 401) return SESSION_ENDED;
  return firstError(reply) ?? "Server error occurred";
}

export const sendAutosave = (values: Values): Promise<string | undefined> => send(AUTOSAVES, values);

export const sendDiscard = (id: number): Promise<string | undefined> => send(DISCARD_AUTOSAVE, { id });
