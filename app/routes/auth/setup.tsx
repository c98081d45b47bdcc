import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { type ReactNode, useEffect } from "react";
import type * as z from "zod";
import { CheckboxField, SelectField, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { hasAdmin } from "~/features/accounts/accounts.server";
import { siteSetupForm } from "~/features/accounts/schema";
import { timeZoneChoices } from "~/features/settings/choices";
import { requireSetupLink, setUpSite } from "~/features/setup/setup.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { enter } from "~/http/sign-in.server";
import { AREAS } from "~/platform/identity";
import { LANGUAGES } from "~/platform/language/catalogues.server";
import { languageChoices } from "~/platform/language/choices";
import { NewPasswordFields } from "./new-password";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("Set up your site");

export const loader = publicLoader(({ app, query: { token = "" } }) => {
  if (hasAdmin(app)) throw redirect(AREAS.admin.login);
  requireSetupLink(app, token);
  return { token, zones: timeZoneChoices(), languages: languageChoices(LANGUAGES) };
});

export const action = publicAction(siteSetupForm, async (visit) => {
  requireSetupLink(visit.app, visit.input.token);
  return enter(visit, await setUpSite(visit.app, visit.input), { message: "Your site is ready." });
});

export default function Setup(): ReactNode {
  const { token, zones, languages } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<z.output<typeof siteSetupForm>>({
    id: "setup",
    defaultValue: { language: "en", timeZone: "UTC", keepSample: true },
  });

  const zoneFieldId = fields.timeZone.id;
  useEffect(() => {
    const select = document.getElementById(zoneFieldId);
    const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (
      select instanceof HTMLSelectElement &&
      select.value === "UTC" &&
      zones.some(({ value }) => value === ownZone)
    )
      select.value = ownZone;
  }, [zoneFieldId, zones]);

  return (
    <>
      <ScreenHeader
        title="Set up your site"
        description="Create the first admin account. Everything here can be changed later."
      />
      <ServerForm form={form}>
        <input type="hidden" name="token" value={token} />
        <TextField field={fields.company} label="Company name" autoComplete="organization" />
        <TextField field={fields.name} label="Your name" autoComplete="name" />
        <TextField
          field={fields.email}
          label="Email"
          hint="You sign in with it, and the site shows it as its contact address."
          type="email"
          autoComplete="username"
          required
        />
        <NewPasswordFields fields={fields} />
        <SelectField
          field={fields.language}
          label="Language"
          hint="What visitors and clients read. The admin stays English."
          options={languages}
        />
        <SelectField field={fields.timeZone} label="Time zone" options={zones} />
        <CheckboxField
          field={fields.keepSample}
          label="Keep the sample firm for a look around"
          hint="Fictional people, posts and clients. Remove them in Settings when you are ready."
        />
        <SubmitButton busyLabel="Setting up...">Create Account</SubmitButton>
      </ServerForm>
    </>
  );
}
