import { redirect } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepingInput } from "~/components/form/client-action";
import { CheckboxField, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { ScreenHeader } from "~/components/screen";
import { useWords } from "~/components/words";
import { type Credentials, credentials } from "~/features/accounts/schema";
import { publicAction, publicLoader, signedIn } from "~/http/route.server";
import { areaOf, authenticate, enter, returnPath } from "~/http/sign-in.server";
import { msg } from "~/platform/language/phrase";

const HEADINGS = {
  admin: { title: "Admin Login", description: "Sign in to manage the site." },
  client: { title: msg("Client Portal"), description: msg("Sign in to follow your projects.") },
};

export const loader = publicLoader(async (visit) => {
  const role = areaOf(visit);
  if (await signedIn(visit, role)) throw redirect(returnPath(visit, role));
  return { role };
});

export const action = publicAction(credentials, async (visit) => {
  const account = await authenticate(visit, areaOf(visit), visit.input);
  return enter(visit, account, { remember: visit.input.remember });
});

export const clientAction = keepingInput(msg("Login failed. Please check your credentials."));

export default function Login(): ReactNode {
  const t = useWords();
  const { role } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<Credentials>({ id: "login" });
  return (
    <>
      <ScreenHeader title={t(HEADINGS[role].title)} description={t(HEADINGS[role].description)} />
      <ServerForm form={form}>
        <TextField field={fields.email} label={t("Email")} type="email" autoComplete="username" required />
        <TextField
          field={fields.password}
          label={t("Password")}
          type="password"
          autoComplete="current-password"
          required
        />
        <div className="flex flex-wrap items-center justify-between gap-2">
          <CheckboxField field={fields.remember} label={t("Remember me")} />
          <Link to={`/${role}/forgot-password`} className="action">
            {t("Forgot password?")}
          </Link>
        </div>
        <SubmitButton busyLabel={t("Signing In...")}>{t("Sign In")}</SubmitButton>
      </ServerForm>
      {role === "client" && (
        <p className="mt-6 text-center text-sm text-muted">
          {t("No account yet?")}{" "}
          <Link to="/contact" className="link">
            {t("Contact us")}
          </Link>
        </p>
      )}
    </>
  );
}
