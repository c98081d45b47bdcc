import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { useWords } from "~/components/words";
import { setPasswordByLink } from "~/features/accounts/password-reset.server";
import { passwordResetForm } from "~/features/accounts/schema";
import { wordsFor } from "~/http/audience.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { areaOf, enter } from "~/http/sign-in.server";
import { AREAS, type Role } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";
import { readLink } from "./link.server";
import { PasswordByLinkForm } from "./new-password";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta(msg("Welcome"));

export const loader = publicLoader((visit) => readLink(visit, "invitation"));

export const action = publicAction(passwordResetForm, async (visit) => {
  const account = await setPasswordByLink(visit.app, areaOf(visit), "invitation", visit.input);
  return enter(visit, account, { message: wordsFor(visit)(msg("Your password is set. Welcome!")) });
});

/** People go back to their invitation to find the site, so signing in comes first. */
function Spent({ area }: { area: Role }): ReactNode {
  const t = useWords();
  return (
    <>
      <ScreenHeader
        title={t("Welcome")}
        description={t(
          "This invitation has expired or has already been used. If you have chosen a password, sign in with it.",
        )}
      />
      <div className="flex flex-wrap gap-3">
        <Link to={AREAS[area].login} className="button button-primary">
          {t("Sign In")}
        </Link>
        <Link to={`/${area}/forgot-password`} className="button">
          {t("Request a new link")}
        </Link>
      </div>
    </>
  );
}

export default function Invitation(): ReactNode {
  const t = useWords();
  const { role, token, email } = useLoaderData<typeof loader>();
  if (!email) return <Spent area={role} />;
  return (
    <>
      <ScreenHeader
        title={t("Welcome")}
        description={t("Choose a password to finish setting up your account. You will sign in as {email}.", {
          email,
        })}
      />
      <PasswordByLinkForm token={token} email={email} submit={t("Set Password")} />
    </>
  );
}
