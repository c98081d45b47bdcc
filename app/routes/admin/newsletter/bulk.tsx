import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/list/confirm";
import { listSearch } from "~/components/list/search";
import { nameSubscribers } from "~/features/newsletter/queries.server";
import { subscriberBulkChoice } from "~/features/newsletter/schema";
import { selectionLoader } from "~/http/list.server";
import { parseInput } from "~/platform/refusal";
import { count } from "~/platform/words";
import { SUBSCRIBERS } from "../paths";

export { clientAction } from "~/components/form/client-action";
export { commandAction as action } from "./command-action.server";

/** Where the bulk menu's Apply leads. Exporting and deleting have addresses of their own. */
export const loader = selectionLoader(SUBSCRIBERS, nameSubscribers, ({ query, request }) => {
  const { to } = parseInput(subscriberBulkChoice, query);
  if (to === "export" || to === "delete")
    throw redirect(`${SUBSCRIBERS}/${to}${listSearch(new URL(request.url).search, { ids: query.ids })}`);
  return { active: to === "activate" };
});

export default function ChangeActive(): ReactNode {
  const { active, ...rows } = useLoaderData<typeof loader>();
  const verb = active ? "Activate" : "Deactivate";
  const effect = active
    ? "Those who opted out or never confirmed get no campaigns until they confirm."
    : "They get no campaigns until you activate them again.";
  return (
    <ConfirmDialog
      {...rows}
      path={SUBSCRIBERS}
      title={`${verb} Subscribers`}
      question={`${verb} ${count(rows.ids.length, "subscriber")}? ${effect}`}
      confirm={verb}
      values={{ active }}
    />
  );
}
