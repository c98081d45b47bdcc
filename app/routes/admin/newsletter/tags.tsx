import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Breakable } from "~/components/breakable";
import { Dialog, DialogButtons } from "~/components/dialog";
import { HiddenFields } from "~/components/form/action-button";
import { TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { useListUrl } from "~/components/list/search";
import { getSubscriber, matchingSubscribers, nameSubscribers } from "~/features/newsletter/queries.server";
import { tagging } from "~/features/newsletter/schema";
import { changeTags, listTags, setTags } from "~/features/newsletter/tags.server";
import { backToList, selectionLoader } from "~/http/list.server";
import { adminAction } from "~/http/route.server";
import { changeInBatches } from "~/platform/database/batches.server";
import { chooseRows, chosenRows } from "~/platform/lists/selection.server";
import { Refusal } from "~/platform/refusal";
import { count } from "~/platform/text/words";
import { SUBSCRIBERS } from "../paths";

export { clientAction } from "~/components/form/client-action";
export { keepSelection as shouldRevalidate } from "~/components/list/confirm";

const TITLES = { edit: "Edit Tags", tag: "Add Tags", untag: "Remove Tags" };

/** With `?to=` it adds tags to a selection or takes them off. Without, it edits those of one subscriber. */
export const loader = selectionLoader(SUBSCRIBERS, nameSubscribers, {
  rows: matchingSubscribers,
  readExtra({ app, admin, query: { to, ids } }) {
    const intent: keyof typeof TITLES = to === "tag" || to === "untag" ? to : "edit";
    const shown = intent === "edit" ? getSubscriber(app, admin, Number(ids)).tags.join(", ") : "";
    return { intent, shown, inUse: listTags(app) };
  },
});

export const action = adminAction(chosenRows.and(tagging), async (visit) => {
  const { app, admin, query, input } = visit;
  const { intent, tags, shown } = input;
  const chosen = await chooseRows(app, matchingSubscribers, query, input);
  if (intent === "edit") {
    setTags(app, admin, chosen.ids[0] ?? 0, tags, shown);
    return backToList(visit, SUBSCRIBERS, "Tags saved");
  }
  if (tags.length === 0) throw new Refusal("invalid", "Enter at least one tag", { field: "tags" });
  const change = intent === "tag" ? { add: tags } : { remove: tags };
  const changed = await changeInBatches(app, matchingSubscribers.table, chosen, (batch) =>
    changeTags(app, admin, batch, change),
  );
  return backToList(visit, SUBSCRIBERS, `Tags changed for ${count(changed, "subscriber")}`);
});

export default function Tags(): ReactNode {
  const { intent, shown, inUse, ids, names, total, matched } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<{ tags: string }>({ id: "tags", defaultValue: { tags: shown } });
  const closeTo = useListUrl()(SUBSCRIBERS);
  const rows: Record<string, string> = matched ? { matched } : { ids: ids.join() };
  return (
    <Dialog title={TITLES[intent]} closeTo={closeTo}>
      <ServerForm form={form} preventScrollReset>
        <HiddenFields values={{ intent, shown, ...rows }} />
        <p className="text-sm">
          For <Breakable text={total === 1 ? names.join() : count(total, "subscriber")} />.
        </p>
        <TextField
          field={fields.tags}
          label="Tags"
          list="tags-in-use"
          autoComplete="off"
          hint="Separate them with commas. Subscribers are not shown their tags."
        />
        <datalist id="tags-in-use">
          {inUse.map((tag) => (
            <option key={tag} value={tag} />
          ))}
        </datalist>
        <DialogButtons closeTo={closeTo}>
          <SubmitButton>{intent === "edit" ? "Save Tags" : TITLES[intent]}</SubmitButton>
        </DialogButtons>
      </ServerForm>
    </Dialog>
  );
}
