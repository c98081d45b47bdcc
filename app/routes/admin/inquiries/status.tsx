import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/list/confirm";
import { nameInquiries } from "~/features/inquiries/queries.server";
import { inquiryStatusChoice } from "~/features/inquiries/schema";
import { selectionLoader } from "~/http/list.server";
import { parseInput } from "~/platform/refusal";
import { count } from "~/platform/words";
import { INBOX } from "../paths";

export { clientAction } from "~/components/form/client-action";
export { statusAction as action } from "./status-action.server";

export const loader = selectionLoader(INBOX, nameInquiries, ({ query }) =>
  parseInput(inquiryStatusChoice, query),
);

export default function ChangeStatus(): ReactNode {
  const { to, ...rows } = useLoaderData<typeof loader>();
  const question = `Mark ${count(rows.ids.length, "inquiry", "inquiries")} as ${to}?`;
  return (
    <ConfirmDialog
      {...rows}
      path={INBOX}
      title="Update Status"
      question={question}
      confirm="Update"
      values={{ status: to }}
    />
  );
}
