import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { type App, absoluteUrl } from "~/platform/app.server";
import { msg } from "~/platform/language/phrase";
import { Refusal } from "~/platform/refusal";
import { sign, signatures } from "~/platform/security/tokens.server";
import { DAY, fromNow } from "~/platform/time/clock";
import { normalEmail } from "~db/email-spelling";

// A token is the reader's address, encrypted. So nothing is stored for a campaign's links, a URL in a
// log names nobody, and a link still unsubscribes a reader who was deleted and imported again.

type Purpose = "confirm" | "unsubscribe";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export const CONFIRMATION_DAYS = 30;

const keyFor = (app: App, purpose: Purpose): Buffer =>
  Buffer.from(sign(app, "newsletter-link", purpose), "base64url");

function seal(app: App, purpose: Purpose, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor(app, purpose), nonce);
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString(
    "base64url",
  );
}

function decrypt(key: string, token: string): string | undefined {
  const bytes = Buffer.from(token, "base64url");
  const decipher = createDecipheriv(CIPHER, Buffer.from(key, "base64url"), bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  try {
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    return undefined;
  }
}

function unseal(app: App, purpose: Purpose, token: string): string {
  const invalid = new Refusal(
    "invalid",
    msg(
      "This link is not valid, so nothing was changed. It may have been cut short: copy the whole link from the email.",
    ),
  );
  const bytes = Buffer.from(token, "base64url");
  // Decoding forgives stray characters.
  if (bytes.toString("base64url") !== token || bytes.length <= NONCE_BYTES + TAG_BYTES) throw invalid;
  for (const key of signatures(app, "newsletter-link", purpose)) {
    const text = decrypt(key, token);
    if (text !== undefined) return text;
  }
  if (!app.keys.problem) throw invalid;
  // It may be a good link, and a mail provider should try it again.
  throw new Refusal("unavailable", msg("This link cannot be checked at the moment, so nothing was changed."));
}

export function confirmationLink(app: App, email: string): { url: string; token: string; expiresAt: Date } {
  const expiresAt = fromNow(app.clock, CONFIRMATION_DAYS * DAY);
  const token = seal(app, "confirm", `${expiresAt.getTime()} ${email}`);
  return { url: absoluteUrl(app, `/newsletter/confirm?token=${token}`), token, expiresAt };
}

export function addressToConfirm(app: App, token: string): string {
  const [expiresAt, email = ""] = unseal(app, "confirm", token).split(" ");
  if (Number(expiresAt) > app.clock.now().getTime()) return normalEmail(email);
  throw new Refusal(
    "invalid",
    msg("This link has expired, so nothing was changed. Sign up again for a new one."),
  );
}

/** `page` asks first; `oneClick` is where a mail program posts (RFC 8058). They never expire. */
export type UnsubscribeLinks = { token: string; page: string; oneClick: string };

export function unsubscribeLinks(app: App, email: string): UnsubscribeLinks {
  const token = seal(app, "unsubscribe", email);
  return {
    token,
    page: absoluteUrl(app, `/newsletter/unsubscribe?token=${token}`),
    oneClick: absoluteUrl(app, `/newsletter/one-click?token=${token}`),
  };
}

export function addressToUnsubscribe(app: App, token: string): string {
  return normalEmail(unseal(app, "unsubscribe", token));
}
