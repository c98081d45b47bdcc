import { isIPv6 } from "node:net";
import { resolve } from "node:path";
import { domainToASCII } from "node:url";
import * as z from "zod";
import { isEmailAddress, parseSender } from "./mail/address";
import { Refusal } from "./refusal";
import type { OffSiteStore } from "./settings.server";

function wholeNumber(min: number, max: number, advice: string): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^\d+$/, advice)
    .transform(Number)
    .pipe(z.number().min(min, advice).max(max, advice));
}

const ORIGIN_ADVICE = "an address without a path, such as https://example.com";
const RATE_ADVICE = "a number of messages a second, above 0";
const DOMAIN_ADVICE = "a public name without https:// or a path, such as example.com";

export const portNumber = wholeNumber(0, 65_535, "a port number up to 65535");

const smtpUrl = z.url({
  protocol: /^smtps?$/,
  hostname: /./,
  error: "an address such as smtp://user:password@mail.example.com:587",
});

const variables = z.object({
  DATA_DIR: z.string().default("./data"),
  PORT: portNumber.optional(),
  HOST: z
    .string()
    .refine(
      (host) => isIPv6(host) || /^[\w.-]+$/.test(host),
      "a host name or an IP address, such as 127.0.0.1",
    )
    .optional(),
  // A flag only: a stray DOMAIN in some shell must not open public ports and call on an authority.
  "--domain": z
    .string()
    .regex(/^[^/:?#\\]+$/, DOMAIN_ADVICE)
    .transform((name) => domainToASCII(name.replace(/\.$/, "")))
    .pipe(z.string().regex(/^([a-z\d][a-z\d-]*\.)+[a-z][a-z\d-]*$/, DOMAIN_ADVICE))
    .optional(),
  HTTP_PORT: portNumber.default(80),
  ACME_DIRECTORY: z
    .url({ protocol: /^https$/, error: "the https:// address of a certificate authority's directory" })
    .default("https://acme-v02.api.letsencrypt.org/directory"),
  ACME_EMAIL: z.string().refine(isEmailAddress, "an address such as hello@example.com").optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: ORIGIN_ADVICE })
    .transform((text) => new URL(text))
    .refine((url) => url.href === `${url.origin}/`, ORIGIN_ADVICE)
    .transform((url) => url.origin)
    .optional(),
  TRUST_PROXY: wholeNumber(0, 10, "the number of proxies in front of Shingle, from 0 to 10").default(0),
  SMTP_URL: smtpUrl.optional(),
  CAMPAIGN_SMTP_URL: smtpUrl.optional(),
  MAIL_FROM: z
    .string()
    .refine(parseSender, "an address such as hello@example.com or Firm <hello@example.com>")
    .optional(),
  MAIL_RATE: z.coerce.number(RATE_ADVICE).positive(RATE_ADVICE).default(10),
  CDN_SECONDS: wholeNumber(0, 86_400, "a number of seconds from 0 to 86400").default(0),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "debug, info, warn, error or silent")
    .default("info"),
});

export const OFF_SITE_VARIABLES: Record<keyof OffSiteStore, string> = {
  url: "BACKUP_URL",
  passphrase: "BACKUP_PASSPHRASE",
  accessKeyId: "AWS_ACCESS_KEY_ID",
  secretAccessKey: "AWS_SECRET_ACCESS_KEY",
  region: "AWS_REGION",
  endpoint: "AWS_ENDPOINT_URL",
};

function offSiteIn(environment: Environment): Partial<OffSiteStore> {
  const given = Object.entries(OFF_SITE_VARIABLES).map(([key, name]) => [key, environment[name]]);
  return Object.fromEntries(given.filter(([, value]) => value));
}

export type Https = {
  domain: string;
  /** The same name with or without "www.", which redirects to `domain`. */
  alias: string;
  /** Where plain HTTP is redirected and the authority's challenges are answered. */
  httpPort: number;
  acmeDirectory: string;
  acmeEmail?: string;
};

export type Config = {
  dataDir: string;
  port: number;
  host: string;
  /** Set when Shingle itself serves HTTPS, on `port`. */
  https?: Https;
  /** The origin of every link in mail, feeds and metadata. */
  publicUrl: string;
  /** False when `publicUrl` is only the listening address, which readers elsewhere cannot reach. */
  publicUrlIsSet: boolean;
  trustProxy: number;
  smtpUrl?: string;
  campaignSmtpUrl?: string;
  mailFrom?: string;
  mailRate: number;
  /** How long a CDN or proxy may keep a public page without asking again. */
  cdnSeconds: number;
  logLevel: string;
  /** Checked only when they are used: they may be another program's, and must not keep the site from starting. */
  offSite: Partial<OffSiteStore>;
};

export type Environment = Record<string, string | undefined>;

export function listeningOrigin(host: string, port: number): string {
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
}

type Variables = z.output<typeof variables>;

function httpsOf({ "--domain": domain, ...data }: Variables): Https | undefined {
  if (!domain) return undefined;
  if (data.PUBLIC_URL && !`${data.PUBLIC_URL}:`.startsWith(`https://${domain}:`))
    throw new Refusal(
      "invalid",
      `Unset PUBLIC_URL or set it to https://${domain}, the name that the certificate is for.`,
    );
  return {
    domain,
    alias: domain.startsWith("www.") ? domain.slice("www.".length) : `www.${domain}`,
    httpPort: data.HTTP_PORT,
    acmeDirectory: data.ACME_DIRECTORY,
    acmeEmail: data.ACME_EMAIL,
  };
}

/** An empty variable counts as unset. A refusal never quotes the value, which may hold a password. */
export function readConfig(environment: Environment): Config {
  const parsed = variables.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Refusal("invalid", `Set ${issue?.path.join()} to ${issue?.message}.`);
  }
  const { data } = parsed;
  const https = httpsOf(data);
  const { PORT = https ? 443 : 3000, HOST = https ? "::" : "127.0.0.1" } = data;
  const ownOrigin = https ? new URL(`https://${https.domain}:${PORT}`).origin : listeningOrigin(HOST, PORT);
  return {
    dataDir: resolve(data.DATA_DIR),
    port: PORT,
    host: HOST,
    https,
    publicUrl: data.PUBLIC_URL ?? ownOrigin,
    publicUrlIsSet: data.PUBLIC_URL !== undefined || https !== undefined,
    trustProxy: data.TRUST_PROXY,
    smtpUrl: data.SMTP_URL,
    campaignSmtpUrl: data.CAMPAIGN_SMTP_URL,
    mailFrom: data.MAIL_FROM,
    mailRate: data.MAIL_RATE,
    cdnSeconds: data.CDN_SECONDS,
    logLevel: data.LOG_LEVEL,
    offSite: offSiteIn(environment),
  };
}
