import type { Admin } from "~/features/accounts/identity";
import { readCompanyTexts } from "~/features/company/texts.server";
import type { App } from "~/platform/app.server";
import { fingerprint } from "~/platform/fingerprint.server";
import { mailServerOf } from "~/platform/mail/transport.server";
import { readSettings } from "~/platform/settings.server";
import type { SettingsInput } from "./schema";

/** All that the Settings page may know, which leaves out every password. */
export type SettingsView = {
  values: Required<Omit<SettingsInput, "mailPassword" | "revision">>;
  hasMailPassword: boolean;
  /** What SMTP_URL and MAIL_FROM say, when they are set and so win. */
  environment: { mailHost?: string; mailFrom?: string };
  revision: number;
};

export function getSettings(app: App, _admin: Admin): SettingsView {
  const { mailServer, lastPublicUrl: _, ...settings } = readSettings(app);
  const values: SettingsView["values"] = {
    ...settings,
    postalAddress: readCompanyTexts(app).postal_address,
    mailHost: mailServer?.host ?? "",
    mailPort: mailServer?.port ?? null,
    mailEncryption: mailServer?.implicitTls ? "tls" : "starttls",
    mailUser: mailServer?.user ?? "",
  };
  return {
    values,
    hasMailPassword: Boolean(mailServer?.password),
    environment: {
      mailHost: app.config.smtpUrl && mailServerOf(app)?.host,
      mailFrom: app.config.mailFrom,
    },
    revision: fingerprint(app, [values, mailServer?.password]),
  };
}
