import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepingInput } from "~/components/form/client-action";
import { Notice } from "~/components/notice";
import { ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { useWords } from "~/components/words";
import { LINK_USED, RESET_DONE } from "~/features/accounts/messages";
import { setPasswordByLink } from "~/features/accounts/password-reset.server";
import { passwordResetForm } from "~/features/accounts/schema";
import { wordsFor } from "~/http/audience.server";
import { seeOther } from "~/http/flash.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { areaOf } from "~/http/sign-in.server";
import { AREAS } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";
import { BackToLogin } from "./back-to-login";
import { readLink } from "./link.server";
import { PasswordByLinkForm } from "./new-password";

export const meta = privateMeta(msg("Reset Password"));

export const loader = publicLoader((visit) => readLink(visit, "reset"));

export const action = publicAction(passwordResetForm, async (visit) => {
  const { role } = await setPasswordByLink(visit.app, areaOf(visit), "reset", visit.input);
  return seeOther(AREAS[role].login, wordsFor(visit)(RESET_DONE));
});

export const clientAction = keepingInput(msg("Failed to reset password. Please try again."));

export default function ResetPassword(): ReactNode {
  const t = useWords();
  const { role, token, email } = useLoaderData<typeof loader>();
  return (
    <>
      <ScreenHeader
        title={t("Reset Password")}
        description={
          email && t("Choose a new password for {email}. This signs you out everywhere.", { email })
        }
      />
      <PasswordByLinkForm token={token} email={email} submit={t("Reset Password")}>
        {!email && (
          <Notice tone="warning">
            <p>{token ? t(LINK_USED) : t("Invalid reset link. Please request a new password reset.")}</p>
            <Link to={`/${role}/forgot-password`} className="font-medium underline underline-offset-3">
              {t("Request a new link")}
            </Link>
          </Notice>
        )}
      </PasswordByLinkForm>
      <BackToLogin area={role} />
    </>
  );
}
