import { eq } from "drizzle-orm";
import { hasAdmin } from "~/features/accounts/accounts.server";
import { findLink, issueLink } from "~/features/accounts/links.server";
import { hashPassword } from "~/features/accounts/passwords.server";
import type { SiteSetup } from "~/features/accounts/schema";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { changeLanguage } from "~/features/wording/language.server";
import { type App, transaction } from "~/platform/app.server";
import { recordEvent } from "~/platform/database/events.server";
import type { Account } from "~/platform/identity";
import { localeFor } from "~/platform/language/locales";
import { Refusal } from "~/platform/refusal";
import { readSettings, writeSettings } from "~/platform/settings.server";
import { admins, links } from "~db/schema";
import { removeSample } from "./sample.server";

function dropSetupLinks(app: App): void {
  app.db.delete(links).where(eq(links.purpose, "setup")).run();
}

/** A new link that replaces any earlier one, for as long as the site has no admin. */
export function issueSetupLink(app: App): string | undefined {
  if (hasAdmin(app)) return undefined;
  return transaction(app, () => {
    dropSetupLinks(app);
    return issueLink(app, "setup").url;
  });
}

/** Creates the first admin. Only a caller with a shell on the server may use this without a link. */
export async function setUpSite(app: App, input: SiteSetup): Promise<Account> {
  const passwordHash = await hashPassword(input.password);
  return transaction(app, () => {
    if (hasAdmin(app)) {
      throw new Refusal(
        "conflict",
        "This site already has an admin; use `shingle admin reset` to get back in.",
      );
    }
    const owner = app.db
      .insert(admins)
      .values({ email: input.email, name: input.name, passwordHash, createdAt: app.clock.now() })
      .returning()
      .get();
    const actor = { role: "admin", id: owner.id, email: owner.email, name: owner.name } as const;
    recordEvent(app, actor, "set up the site");
    storeCompanyTexts(app, { contact_email: input.email, company_name: input.company || undefined });
    writeSettings(app, { timeZone: input.timeZone });
    const { language, locale } = readSettings(app);
    if (input.language && input.language !== language)
      changeLanguage(app, input.language, localeFor(input.language, locale));
    if (input.keepSample === false) removeSample(app, actor);
    dropSetupLinks(app);
    return { role: "admin", id: owner.id };
  });
}

export function requireSetupLink(app: App, token: string): void {
  if (findLink(app, "setup", token)) return;
  throw new Refusal(
    "forbidden",
    "This setup link has expired or has been replaced. Restart Shingle to print a new one.",
  );
}
