import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Dialog, DialogButtons } from "~/components/dialog";
import { CheckboxField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { IgnoreEnter } from "~/components/form/ignore-enter";
import { erasePersonalData } from "~/features/personal-data/erase.server";
import { findPersonalData } from "~/features/personal-data/holdings.server";
import { dataSubject, type Erasure, erasure } from "~/features/personal-data/schema";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { parseInput } from "~/platform/refusal";
import { count } from "~/platform/text/words";
import { PERSONAL_DATA } from "../paths";
import { describeHoldings } from "./holdings";

export { clientAction } from "~/components/form/client-action";

const findingsFor = (email: string): string => `${PERSONAL_DATA}?${new URLSearchParams({ email })}`;

export const loader = adminLoader(({ app, admin, query }) => {
  const holdings = findPersonalData(app, admin, parseInput(dataSubject, query).email);
  if (describeHoldings(holdings).length === 0) throw redirect(findingsFor(holdings.email));
  return holdings;
});

export const action = adminAction(erasure, ({ app, admin, input }) => {
  erasePersonalData(app, admin, input);
  return seeOther(findingsFor(input.email), "Personal data erased");
});

export default function Erase(): ReactNode {
  const holdings = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<Erasure>({ id: "erase", defaultValue: { withProjects: true } });
  const held = describeHoldings(holdings);
  const { counts, sharedProjects } = holdings;
  const ownProjects = counts.projects - sharedProjects;
  const closeTo = findingsFor(holdings.email);
  return (
    <Dialog title="Erase Personal Data" closeTo={closeTo}>
      <ServerForm form={form} className="grid grid-cols-1 gap-4 text-sm">
        <IgnoreEnter />
        <input type="hidden" name="email" value={holdings.email} />
        <p>
          Erase everything held about <strong>{holdings.email}</strong>? This cannot be undone.
        </p>
        <ul className="divide-y divide-rule rounded-md bg-wash px-3 *:py-2">
          {held.map((item) => item.holder !== "projects" && <li key={item.holder}>{item.what}</li>)}
        </ul>
        {ownProjects > 0 && (
          <CheckboxField
            field={fields.withProjects}
            label={`Also delete ${count(ownProjects, "project")}`}
            hint="A project that you keep may still name them in its title, text or files."
          />
        )}
        {sharedProjects > 0 && (
          <p>{`${count(sharedProjects, "project stays", "projects stay")} for their colleagues, and may still name them.`}</p>
        )}
        <p className="text-muted">
          Earlier backups keep their copy until they are thinned out, and an imported file stays for a day.
          What an upgrade or a restore put aside on the server stays until it is deleted there.
        </p>
        <DialogButtons closeTo={closeTo}>
          <SubmitButton busyLabel="Erasing..." className="button button-danger">
            Erase
          </SubmitButton>
        </DialogButtons>
      </ServerForm>
    </Dialog>
  );
}
