import { readCompanyTexts } from "~/features/company/texts.server";
import { INQUIRY_RECEIVED } from "~/features/inquiries/messages";
import type { App } from "~/platform/app.server";
import { fingerprint } from "~/platform/database/fingerprint.server";
import type { Admin } from "~/platform/identity";
import { wordsOf } from "~/platform/language/words.server";
import { mailServerOf, secondServerOf } from "~/platform/mail/servers.server";
import { readSettings, type Settings } from "~/platform/settings.server";
import type { SettingsInput } from "./schema";

/** All that the Settings page may know, which leaves out every password. */
export type SettingsView = {
  values: Required<Omit<SettingsInput, "mailPassword" | "campaignPassword" | "revision">>;
  hasMailPassword: boolean;
  hasCampaignPassword: boolean;
  /** What SMTP_URL, CAMPAIGN_SMTP_URL and MAIL_FROM say, when they are set and so win. */
  environment: { mailHost?: string; campaignHost?: string; mailFrom?: string };
  /** What the sender of an inquiry is told while `thankYou` is blank. */
  standardThanks: string;
  revision: number;
};

/** The settings that are stored just as their form has them. */
const AS_TYPED = [
  "look",
  "logoUrl",
  "darkLogoUrl",
  "showName",
  "iconUrl",
  "brandColor",
  "language",
  "locale",
  "currency",
  "timeZone",
  "mailFrom",
  "inquiryRecipients",
  "thankYou",
  "acknowledgeInquiries",
  "askHowHeard",
  "countVisits",
] as const;

export function asTyped<From extends Partial<Settings>>(from: From): Pick<From, (typeof AS_TYPED)[number]> {
  return Object.fromEntries(AS_TYPED.map((key) => [key, from[key]])) as Pick<From, (typeof AS_TYPED)[number]>;
}

export function getSettings(app: App, _admin: Admin): SettingsView {
  const settings = readSettings(app);
  const { mailServer, campaignServer } = settings;
  const values: SettingsView["values"] = {
    ...asTyped(settings),
    postalAddress: readCompanyTexts(app).postal_address,
    mailHost: mailServer?.host ?? "",
    mailPort: mailServer?.port ?? null,
    mailEncryption: mailServer?.implicitTls ? "tls" : "starttls",
    mailUser: mailServer?.user ?? "",
    campaignHost: campaignServer?.host ?? "",
    campaignPort: campaignServer?.port ?? null,
    campaignEncryption: campaignServer?.implicitTls ? "tls" : "starttls",
    campaignUser: campaignServer?.user ?? "",
  };
  return {
    values,
    hasMailPassword: Boolean(mailServer?.password),
    hasCampaignPassword: Boolean(campaignServer?.password),
    environment: {
      campaignHost: app.config.campaignSmtpUrl && secondServerOf(app)?.host,
      mailHost: app.config.smtpUrl && mailServerOf(app)?.host,
      mailFrom: app.config.mailFrom,
    },
    standardThanks: wordsOf(app, settings)(INQUIRY_RECEIVED),
    revision: fingerprint(app, [values, mailServer?.password, campaignServer?.password]),
  };
}
