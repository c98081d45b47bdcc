import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Facts } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { Sentence, useWords } from "~/components/words";
import { PASSWORD_CHANGED } from "~/features/accounts/messages";
import { changePassword } from "~/features/accounts/own-account.server";
import { passwordChange } from "~/features/accounts/schema";
import { seeOther } from "~/http/flash.server";
import { portalAction } from "~/http/route.server";
import { msg, phrase } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { fullName } from "~/platform/text/words";
import { ChangePasswordForm } from "../auth/change-password";
import { PortalHeading, PortalSection } from "./heading";
import { usePortal } from "./place";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta(msg("Your Account"));

export const action = portalAction(passwordChange, async ({ app, client, input, visitor }) => {
  await changePassword(app, client, input, visitor.ip);
  return seeOther("/client/account", wordsOf(app)(PASSWORD_CHANGED));
});

export default function Account(): ReactNode {
  const t = useWords();
  const { profile } = usePortal();
  return (
    <>
      <PortalHeading eyebrow={profile.company} title={t("Your Account")} />
      <div className="grid grid-cols-1 items-start gap-x-14 gap-y-12 lg:grid-cols-2">
        <PortalSection title={t("Your details")}>
          <Facts
            facts={{
              [t("Name")]: fullName(profile),
              [t("Email")]: profile.email,
              [t(msg("Company", "field"))]: profile.company,
            }}
          />
          <p className="mt-6 text-sm text-muted">
            <Sentence
              of={phrase("{tellUs} if any of these should change.", {
                tellUs: (
                  <Link to="/contact" className="link">
                    {t("Tell us")}
                  </Link>
                ),
              })}
            />
          </p>
        </PortalSection>
        <PortalSection title={t("Password")}>
          <p className="mb-5 text-sm text-muted">{t("Changing it signs you out everywhere else.")}</p>
          <ChangePasswordForm email={profile.email} />
        </PortalSection>
      </div>
    </>
  );
}
