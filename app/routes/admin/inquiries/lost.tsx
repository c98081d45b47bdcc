import type { ReactNode } from "react";
import { TextField } from "~/components/form/fields";
import { useServerForm } from "~/components/form/form";
import { FormDialog } from "~/components/form/form-dialog";
import { closeLead } from "~/features/inquiries/leads.server";
import { lossInput } from "~/features/inquiries/schema";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction } from "~/http/route.server";
import { INBOX } from "../paths";

export { clientAction } from "~/components/form/client-action";

export const action = adminAction(lossInput, ({ app, admin, params, input }) => {
  const id = idParam(params);
  closeLead(app, admin, id, "lost", input.lostReason);
  return seeOther(`${INBOX}/${id}`, "Lead marked lost");
});

export default function LoseLead(): ReactNode {
  const [form, fields] = useServerForm<{ lostReason: string }>({ id: "lost" });
  return (
    <FormDialog title="Lost" submit="Mark as Lost" form={form}>
      <TextField
        field={fields.lostReason}
        label="Reason"
        hint="The lead is archived, and a proposal that is out is withdrawn."
        placeholder="Price, timing, chose another firm"
        required
      />
    </FormDialog>
  );
}
