import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepingInput } from "~/components/form/client-action";
import { TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { Announcement } from "~/components/toast";
import { useWords } from "~/components/words";
import { RESET_REQUESTED } from "~/features/accounts/messages";
import { requestPasswordReset } from "~/features/accounts/password-reset.server";
import { resetRequest } from "~/features/accounts/schema";
import { prospectIn } from "~/features/mail/prospects";
import { seeOther } from "~/http/flash.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { areaOf } from "~/http/sign-in.server";
import { msg } from "~/platform/language/phrase";
import { BackToLogin } from "./back-to-login";

export const meta = privateMeta(msg("Forgot Password"));

export const loader = publicLoader((visit) => ({
  role: areaOf(visit),
  sent: "sent" in visit.query,
  mail: prospectIn(visit.query),
}));

export const action = publicAction(resetRequest, async (visit) => {
  const role = areaOf(visit);
  const mail = await requestPasswordReset(visit.app, role, visit.input.email, visit.visitor.ip);
  return seeOther(`/${role}/forgot-password?sent=1${mail === "going" ? "" : `&mail=${mail}`}`);
});

export const clientAction = keepingInput(msg("Failed to send reset email. Please try again."));

function RequestForm(): ReactNode {
  const t = useWords();
  const [form, fields] = useServerForm<{ email: string }>({ id: "forgot" });
  return (
    <>
      <ScreenHeader
        title={t("Forgot Password")}
        description={t("Enter your email address and we will send you a link to choose a new password.")}
      />
      <ServerForm form={form}>
        <TextField field={fields.email} label={t("Email")} type="email" autoComplete="username" required />
        <SubmitButton busyLabel={t("Sending...")}>{t("Send Reset Link")}</SubmitButton>
      </ServerForm>
    </>
  );
}

export default function ForgotPassword(): ReactNode {
  const t = useWords();
  const { role, sent, mail } = useLoaderData<typeof loader>();
  return (
    <>
      {sent ? (
        <>
          <ScreenHeader title={mail === "going" ? t("Check Your Email") : t("No Email Has Gone Out")} />
          <Announcement tone={mail === "going" ? "success" : "error"} message={t(RESET_REQUESTED[mail])} />
        </>
      ) : (
        <RequestForm />
      )}
      <BackToLogin area={role} />
    </>
  );
}
