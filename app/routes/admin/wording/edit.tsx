import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Dialog, DialogButtons } from "~/components/dialog";
import { TextAreaField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { useListUrl } from "~/components/list/search";
import { reword } from "~/features/wording/mutations.server";
import { getWording } from "~/features/wording/queries.server";
import { type WordingInput, wordingInput } from "~/features/wording/schema";
import { idParam } from "~/http/context.server";
import { backToList } from "~/http/list.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { WORDING } from "../paths";

export { clientAction } from "~/components/form/client-action";

export const loader = adminLoader(({ app, admin, params }) => getWording(app, admin, idParam(params)));

export const action = adminAction(wordingInput, (visit) => {
  const isStandard = reword(visit.app, visit.admin, idParam(visit.params), visit.input);
  return backToList(visit, WORDING, isStandard ? "The site uses the standard text" : "Wording saved");
});

function hintOn(placeholders: string[], standard: string): string | undefined {
  if (placeholders.length === 0) return undefined;
  const named = new Intl.ListFormat("en").format(placeholders.map((name) => `{${name}}`));
  const plural = standard.includes(", plural,")
    ? " After “one” and “other” stand the words for one and for several; # is the number."
    : "";
  return `The site fills in ${named}.${plural}`;
}

export default function EditWording(): ReactNode {
  const { standard, text, placeholders, revision } = useLoaderData<typeof loader>();
  const closeTo = useListUrl()(WORDING);
  const [form, fields] = useServerForm<WordingInput>({ id: "wording", defaultValue: { text } });
  return (
    <Dialog title="Edit Wording" closeTo={closeTo}>
      <ServerForm form={form} revision={revision}>
        <div>
          <p className="label">Standard text</p>
          <p className="rounded-md bg-wash px-3 py-2">{standard}</p>
        </div>
        <TextAreaField
          field={fields.text}
          label="Your wording"
          hint={hintOn(placeholders, standard)}
          rows={3}
        />
        <DialogButtons closeTo={closeTo}>
          {text !== standard && (
            <SubmitButton name="intent" value="standard" className="button">
              Use Standard Text
            </SubmitButton>
          )}
          <SubmitButton>Save Wording</SubmitButton>
        </DialogButtons>
      </ServerForm>
    </Dialog>
  );
}
