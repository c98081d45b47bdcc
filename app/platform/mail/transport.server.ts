import type { App } from "../app.server";
import { SECOND } from "../clock";
import { errorCode } from "../refusal";
import { type MailServer, readSettings } from "../settings.server";
import { unescaped } from "../unescaped";
import { firstCharacters, oneLine } from "../words";

export type Message = {
  from: string | { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html?: string;
  replyTo?: string;
  /** The same on every attempt, so that a reader's mail program can drop a repeat. */
  messageId: string;
  headers?: Record<string, string>;
};

export type Undelivered = {
  /**
   * `server`: unreachable, or it refuses our password or sender; no message is to blame.
   * `temporary`: it asked us to try this message later.
   * `recipient` and `message`: it refused that for good.
   */
  cause: "server" | "temporary" | "recipient" | "message";
  reason: string;
};

export type Transport = {
  /** Resolves to nothing once the server has accepted the message. Never rejects. */
  send(message: Message): Promise<Undelivered | undefined>;
  /** Like `send`, but only connects and signs in. */
  verify(): Promise<Undelivered | undefined>;
  close(): void;
};

/** SMTP_URL wins over the server in Settings. */
export function mailServerOf(app: App): MailServer | null {
  if (!app.config.smtpUrl) return readSettings(app).mailServer;
  const url = new URL(app.config.smtpUrl);
  const implicitTls = url.protocol === "smtps:";
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port) || (implicitTls ? 465 : 587),
    implicitTls,
    user: unescaped(url.username, decodeURIComponent),
    password: unescaped(url.password, decodeURIComponent),
  };
}

/** Servers often wait for the recipient before they object to us. Taken at their word, they would bounce the whole list. */
const OBJECTS_TO_US =
  /\b5\.4\.5\b|relay(ing| access)? (is )?(denied|not (allowed|permitted))|(unable|not permitted) to relay|(sender address|client host) rejected|sender verify failed|authentication (is )?required|not authenticated|sending (quota|limit)/i;

/** Nodemailer speaks of retries that it never made, and of all recipients where there is one. */
function reworded(message: string): string {
  return message
    .replace(/^Reached maximum number of retries.*/, "The mail server closed the connection")
    .replace(/^Can't send mail - all recipients were rejected/, "The mail server answered");
}

function explain(error: unknown): Undelivered {
  const {
    command,
    responseCode = 0,
    message = "Unknown error",
  } = error as { command?: string; responseCode?: number; message?: string };
  const reason = firstCharacters(oneLine(reworded(message)), 500);
  const aboutThisMessage = ["EENVELOPE", "EMESSAGE"].includes(errorCode(error)) && command !== "MAIL FROM";
  // 421 closes the connection and 530 asks for a sign-in, whichever command they answer.
  if (!aboutThisMessage || responseCode === 421 || responseCode === 530) return { cause: "server", reason };
  if (responseCode >= 400 && responseCode < 500) return { cause: "temporary", reason };
  if (OBJECTS_TO_US.test(message)) return { cause: "server", reason };
  return { cause: command === "RCPT TO" ? "recipient" : "message", reason };
}

async function openPool(server: MailServer, connections: number) {
  const { createTransport } = await import("nodemailer");
  const onThisMachine = /^(localhost|127(\.\d+){3}|::1)$/.test(server.host);
  return createTransport({
    pool: true,
    maxConnections: connections,
    // The pool would resend silently after a dropped connection; retries are the caller's to count.
    maxRequeues: 0,
    host: server.host,
    port: server.port,
    secure: server.implicitTls,
    auth: server.user ? { user: server.user, pass: server.password } : undefined,
    // A password never crosses a network in the clear. A local relay's certificate is self-signed.
    requireTLS: Boolean(server.user) && !onThisMachine,
    tls: { rejectUnauthorized: !onThisMachine },
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 10 * SECOND,
    socketTimeout: 30 * SECOND,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

export function openTransport(server: MailServer, connections = 1): Transport {
  const pool = openPool(server, connections);
  return {
    async send({ to, replyTo, subject, headers = {}, ...message }) {
      try {
        await (await pool).sendMail({
          ...message,
          // As objects, because nodemailer reads a string as a list of addresses.
          to: { name: "", address: to },
          replyTo: replyTo ? { name: "", address: replyTo } : undefined,
          subject: oneLine(subject),
          headers: Object.fromEntries(
            // Folding would move a long URL to a line of its own, where not every mail program looks for it.
            Object.entries(headers).map(([name, value]) => [
              name,
              { prepared: name === "List-Unsubscribe", value: oneLine(value) },
            ]),
          ),
        });
        return undefined;
      } catch (error) {
        return explain(error);
      }
    },
    verify: () => pool.then((opened) => opened.verify()).then(() => undefined, explain),
    close: () => void pool.then((opened) => opened.close()),
  };
}
