import { data } from "@remix-run/node";
import { useLoaderData, useParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { Dialog, DialogButtons } from "~/components/dialog";
import { keepingInput } from "~/components/form/client-action";
import { CheckboxField, initialText, TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { UnsavedWarning } from "~/components/form/unsaved-warning";
import { Notice } from "~/components/notice";
import { historyOf } from "~/features/activity/queries.server";
import { parseImageUrl } from "~/features/media/image-url";
import { IMAGE_FIELD, recentImages } from "~/features/media/library.server";
import { createTeamMember, updateTeamMember } from "~/features/team/mutations.server";
import { findTeamMember } from "~/features/team/queries.server";
import { type TeamMemberInput, teamMemberForm } from "~/features/team/schema";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { saveForm } from "~/platform/database/form-saves.server";
import { doesNotExist } from "~/platform/text/words";
import { HistoryPanel } from "../activity/history";
import { ImageField } from "../media/image-field";
import { TEAM } from "../paths";
import { ExpertiseField } from "./expertise-field";

// Without scripts this also runs after a refused save, where throwing would replace the text with an error page.
export const loader = adminLoader(({ app, admin, params }) => {
  const member = findTeamMember(app, admin, idParam(params));
  const gone = !member && params.id !== undefined;
  return data(
    {
      member,
      gone,
      library: recentImages(app, admin),
      history: member && historyOf(app, admin, "teamMembers", member.id),
    },
    gone ? 404 : 200,
  );
});

export const action = adminAction(
  teamMemberForm,
  ({ app, admin, params, input, form }) => {
    saveForm(app, form, "teamMembers", {
      id: params.id ? idParam(params) : undefined,
      revision: input.revision,
      create: () => createTeamMember(app, admin, input),
      update: (id, revision) => updateTeamMember(app, admin, id, { ...input, revision }),
    });
    return seeOther(TEAM, `Team member ${params.id ? "updated" : "created"} successfully`);
  },
  { files: { imageUrl: IMAGE_FIELD } },
);

export const clientAction = keepingInput("Failed to save team member");

type Values = Omit<TeamMemberInput, "expertise"> & { expertise: string; shownSortOrder: number };

function MemberForm(): ReactNode {
  const { member, gone, library, history } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<Values>({
    id: "member",
    defaultValue: member
      ? { ...member, expertise: member.expertise.join("\n"), shownSortOrder: member.sortOrder }
      : { active: true },
  });
  if (gone && !form.reply) return <Notice tone="error">{doesNotExist("team member")}</Notice>;
  return (
    <ServerForm
      form={form}
      revision={member?.revision}
      encType="multipart/form-data"
      className="grid grid-cols-1 gap-4 sm:grid-cols-2"
    >
      <UnsavedWarning />
      <TextField field={fields.name} label="Name" autoComplete="off" required />
      <TextField field={fields.role} label="Role" required />
      <TextAreaField field={fields.bio} label="Bio" className="col-span-full" />
      <ExpertiseField field={fields.expertise} />
      <ImageField field={fields.imageUrl} label="Photo" library={library} className="col-span-full" />
      {member?.imageUrl && !parseImageUrl(member.imageUrl) && (
        <div className="col-span-full">
          <Notice tone="warning">
            This photo is on another site, so the About page shows initials instead. Upload it to show it.
          </Notice>
        </div>
      )}
      <TextField field={fields.email} label="Email" type="email" autoComplete="off" />
      <TextField field={fields.linkedinUrl} label="LinkedIn URL" type="url" placeholder="https://" />
      <TextField field={fields.bookingUrl} label="Booking link" type="url" placeholder="https://" />
      <input type="hidden" name={fields.shownSortOrder.name} value={initialText(fields.shownSortOrder)} />
      <TextField
        field={fields.sortOrder}
        label="Sort order"
        hint={`Lower numbers come first.${member ? "" : " Leave it blank to go last."}`}
        type="number"
        min={0}
      />
      <CheckboxField
        field={fields.active}
        label="Active"
        hint="Inactive members are hidden from the website."
        className="sm:pt-9"
      />
      <DialogButtons closeTo={TEAM}>
        <SubmitButton>{member ? "Save Member" : "Add Member"}</SubmitButton>
      </DialogButtons>
      <div className="col-span-full empty:hidden">
        <HistoryPanel history={history} noun="team member" />
      </div>
    </ServerForm>
  );
}

export default function EditTeamMember(): ReactNode {
  const { id } = useParams();
  return (
    <Dialog title={id ? "Edit Team Member" : "Add Team Member"} closeTo={TEAM} wide>
      <MemberForm key={id} />
    </Dialog>
  );
}
