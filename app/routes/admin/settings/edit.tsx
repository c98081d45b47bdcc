import { Link, Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormSection } from "~/components/form/long-form";
import { useFilledFrom } from "~/components/form/own-saves";
import { ScreenHeader } from "~/components/screen";
import { privateMeta, useSite } from "~/components/site";
import { LOGO_FIELD, recentImages } from "~/features/media/library.server";
import { regionChoices } from "~/features/settings/choices";
import { updateSettings } from "~/features/settings/mutations.server";
import { getSettings } from "~/features/settings/queries.server";
import { settingsInput } from "~/features/settings/schema";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { SETTINGS } from "../paths";
import { SettingsForm } from "./settings-form";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("Settings");

export const loader = adminLoader(({ app, admin }) => {
  const settings = getSettings(app, admin);
  return { settings, choices: regionChoices(settings.values.timeZone), library: recentImages(app, admin) };
});

export const action = adminAction(
  settingsInput,
  ({ app, admin, input }) => {
    updateSettings(app, admin, input);
    return seeOther(SETTINGS, "Settings saved");
  },
  { files: { logoUrl: LOGO_FIELD, darkLogoUrl: LOGO_FIELD, iconUrl: LOGO_FIELD } },
);

function SampleSection(): ReactNode {
  return (
    <FormSection
      id="sample"
      title="Sample content"
      description="The fictional firm that a new site comes with."
    >
      <div className="col-span-full flex flex-wrap items-center justify-between gap-3 text-sm">
        {useSite().hasSample ? (
          <>
            <p className="max-w-md">
              While any of it remains, the site says so in its footer and is hidden from search engines.
            </p>
            <Link to={`${SETTINGS}/remove-sample`} preventScrollReset className="button text-danger">
              Remove Sample Content
            </Link>
          </>
        ) : (
          <p>No sample content is left.</p>
        )}
      </div>
    </FormSection>
  );
}

export default function Settings(): ReactNode {
  const loaded = useFilledFrom("settings", useLoaderData<typeof loader>());
  return (
    <>
      <ScreenHeader title="Settings" />
      <SettingsForm key={loaded.settings.revision} {...loaded}>
        <SampleSection />
      </SettingsForm>
      <Outlet />
    </>
  );
}
