import { isDeepStrictEqual } from "node:util";
import { startCampaignsAfresh } from "~/features/campaigns/refusals.server";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { retryWaitingMailNow } from "~/features/mail/queue.server";
import { requireImage } from "~/features/media/library.server";
import { changeLanguage } from "~/features/wording/language.server";
import { type App, transaction } from "~/platform/app.server";
import { recordEvent } from "~/platform/database/events.server";
import { requireRevision } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { localeFor } from "~/platform/language/locales";
import { Refusal } from "~/platform/refusal";
import { type MailServer, readSettings, writeSettings } from "~/platform/settings.server";
import { asTyped, getSettings, type SettingsView } from "./queries.server";
import type { ServerRole, SettingsInput } from "./schema";

const passwordOf = (server: MailServer | null): string => server?.password ?? "";

function passwordFor(
  role: ServerRole,
  stored: MailServer | null,
  host: string,
  user: string,
  typed: string | undefined,
): string {
  if (!user) {
    if (typed)
      throw new Refusal("invalid", "Enter the username that goes with the password", {
        field: `${role}User`,
      });
    return "";
  }
  if (typed) return typed;
  // Otherwise anyone in the admin could learn the password by naming a server of their own.
  if (stored?.host === host && stored.user === user) return stored.password;
  const message = stored?.password
    ? "Enter the password again, since the server or the username has changed"
    : "Enter the password that goes with the username";
  throw new Refusal("invalid", message, { field: `${role}Password` });
}

function serverAfter(role: ServerRole, stored: MailServer | null, input: SettingsInput): MailServer | null {
  const {
    [`${role}Host` as const]: host = stored?.host,
    [`${role}User` as const]: user = stored?.user ?? "",
    [`${role}Port` as const]: port = stored?.port,
    [`${role}Encryption` as const]: encryption,
    [`${role}Password` as const]: typedPassword,
  } = input;
  if (!host) {
    if (typedPassword && user)
      throw new Refusal("invalid", "Enter the server that the password is for", { field: `${role}Host` });
    return null;
  }
  const implicitTls = encryption ? encryption === "tls" : Boolean(stored?.implicitTls);
  const password = passwordFor(role, stored, host, user, typedPassword);
  return { host, port: port ?? (implicitTls ? 465 : 587), implicitTls, user, password };
}

const LABELS: Record<keyof SettingsView["values"], string> = {
  look: "look",
  logoUrl: "logo",
  darkLogoUrl: "logo",
  showName: "logo",
  iconUrl: "browser icon",
  brandColor: "brand color",
  language: "language",
  locale: "locale",
  currency: "currency",
  timeZone: "time zone",
  postalAddress: "postal address",
  mailHost: "mail server",
  mailPort: "mail server",
  mailEncryption: "mail server",
  mailUser: "mail server",
  campaignHost: "campaign server",
  campaignPort: "campaign server",
  campaignEncryption: "campaign server",
  campaignUser: "campaign server",
  mailFrom: "sender",
  inquiryRecipients: "recipients of inquiries",
  thankYou: "thank-you text",
  acknowledgeInquiries: "acknowledgement of inquiries",
  askHowHeard: "contact form",
  countVisits: "counting of visits",
};

/** Names what has changed, never its value. */
function recordChanges(
  app: App,
  admin: Admin,
  before: SettingsView,
  after: SettingsView,
  newPassword: boolean,
): void {
  if (before.revision === after.revision) return;
  const keys = Object.keys(LABELS) as (keyof typeof LABELS)[];
  const changed = keys.filter((key) => !isDeepStrictEqual(before.values[key], after.values[key]));
  const labels = [
    ...new Set(changed.map((key) => LABELS[key])),
    ...(newPassword ? ["mail password"] : []),
  ].join(", ");
  recordEvent(app, admin, `changed the settings: ${labels}`);
}

export function updateSettings(app: App, admin: Admin, input: SettingsInput): void {
  const { mailFrom } = input;
  transaction(app, () => {
    const before = readSettings(app);
    const mailServer = serverAfter("mail", before.mailServer, input);
    const campaignServer = serverAfter("campaign", before.campaignServer, input);
    for (const field of ["logoUrl", "darkLogoUrl", "iconUrl"] as const)
      requireImage(app, input[field], field);
    const shownBefore = getSettings(app, admin);
    requireRevision({ ...shownBefore.values, revision: shownBefore.revision }, input.revision, "page");
    const { language = before.language, locale = before.locale, ...others } = asTyped(input);
    writeSettings(app, { ...others, locale, mailServer, campaignServer });
    if (language !== before.language)
      changeLanguage(app, language, locale === before.locale ? localeFor(language, locale) : locale);
    storeCompanyTexts(app, { postal_address: input.postalAddress });
    const newPassword =
      passwordOf(mailServer) !== passwordOf(before.mailServer) ||
      passwordOf(campaignServer) !== passwordOf(before.campaignServer);
    recordChanges(app, admin, shownBefore, getSettings(app, admin), newPassword);

    // A server also refuses mail over its sender, so a new one of either deserves a try at once.
    const senderChanged = mailFrom !== undefined && mailFrom !== before.mailFrom;
    if (
      senderChanged ||
      !isDeepStrictEqual([mailServer, campaignServer], [before.mailServer, before.campaignServer])
    ) {
      retryWaitingMailNow(app);
      startCampaignsAfresh(app);
    }
  });
}
