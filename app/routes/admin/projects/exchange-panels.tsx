import type { ReactNode } from "react";
import { Badge } from "~/components/badge";
import { CheckboxField } from "~/components/form/fields";
import { DeleteDialogLink, DialogLink } from "~/components/list/row-actions";
import { Panel } from "~/components/screen";
import { useWords } from "~/components/words";
import { Conversation } from "~/features/projects/conversation";
import { ConversationForm } from "~/features/projects/conversation-form";
import { FileLink } from "~/features/projects/file-link";
import { RequestBadge, RequestTime } from "~/features/requests/request-parts";
import { newestVersions } from "~/features/requests/versions";
import { KINDS, requestPath, titleWithVersion } from "~/features/requests/words";
import type { CarriedText } from "~/http/carried-text.server";
import { firstCharacters } from "~/platform/text/words";
import { SwitchButton } from "./switch-button";
import { UploadForm, WARNING } from "./upload-form";
import type { Workspace } from "./workspace.server";

// What passes between the firm and the client.

const hidesMoney = (people: Workspace["people"]): boolean => people.some(({ seesMoney }) => !seesMoney);

const MONEY_LABELS: [string, string] = ["Mark as showing money", "Show to all"];

function NewBadge({ at, since }: { at: Date | null; since: Date | null }): ReactNode {
  return at && since && at >= since && <Badge color="blue">New</Badge>;
}

export function RequestsPanel({ page, project, requests, people, today }: Workspace): ReactNode {
  const t = useWords();
  const isOpen = ({ status }: { status: string }): number => Number(status === "open");
  return (
    <Panel
      title="Requests"
      description={
        requests.length === 0 && "Ask the client to approve a file, send a document or answer a question."
      }
    >
      <ul className="mb-4 divide-y divide-rule text-sm empty:hidden">
        {newestVersions(requests)
          .sort((one, other) => isOpen(other) - isOpen(one))
          .map((request) => (
            <li
              key={request.id}
              className="flex flex-wrap items-start justify-between gap-x-4 gap-y-1 py-2.5 first:pt-0 last:pb-0"
            >
              <div className="min-w-0 grow basis-40">
                <DialogLink to={requestPath(page, request)} className="link min-h-6 text-left font-medium">
                  {titleWithVersion(request, t)}
                </DialogLink>
                <p className="text-muted">
                  {KINDS[request.kind].label} · <RequestTime request={request} />
                </p>
                {request.answer && <p className="mt-1 line-clamp-2 wrap-anywhere">{request.answer}</p>}
                {hidesMoney(people) && (
                  <SwitchButton
                    intent="money-request"
                    id={request.id}
                    name={request.title}
                    isOn={request.money}
                    labels={MONEY_LABELS}
                  />
                )}
              </div>
              <p className="flex gap-1.5">
                <NewBadge at={request.answeredAt} since={project.unreadSince} />
                <RequestBadge request={request} today={today} />
              </p>
            </li>
          ))}
      </ul>
      <DialogLink to={`${page}/requests/new`} className="button">
        New Request
      </DialogLink>
    </Panel>
  );
}

const UPDATE_WORDS = { label: "New update", submit: "Post Update", busyLabel: "Posting..." };

export function ConversationPanel({
  page,
  project,
  updates,
  files,
  mailable,
  people,
  carried,
}: Workspace & { carried?: CarriedText }): ReactNode {
  return (
    <Panel title="Conversation" description="Everyone on the project reads this in the portal.">
      <ConversationForm
        page={page}
        updates={updates.rows}
        words={UPDATE_WORDS}
        warning={WARNING}
        defaultValue={{
          body: carried?.body,
          notify: carried?.notify !== "false",
          money: ["on", "true"].includes(carried?.money ?? ""),
        }}
      >
        {({ notify, money }) => (
          <div className="grid gap-2 empty:hidden">
            {hidesMoney(people) && <CheckboxField field={money} label="The attachments show money" />}
            {mailable && <CheckboxField field={notify} label="Email it to the client" />}
          </div>
        )}
      </ConversationForm>
      <div className="text-sm">
        <Conversation
          {...{ page, updates, files }}
          aside={({ id, body, fromClient, createdAt }) => (
            <div className="flex shrink-0 items-center gap-3">
              {fromClient && <NewBadge at={createdAt} since={project.unreadSince} />}
              <DeleteDialogLink
                to={`${page}/updates/${id}/delete`}
                name={`update: ${firstCharacters(body, 40)}`}
              />
            </div>
          )}
        />
      </div>
    </Panel>
  );
}

export function FilesPanel(workspace: Workspace): ReactNode {
  const { page, files, people } = workspace;
  return (
    <Panel title="Files" description="Private to this project's people and admins.">
      <ul className="mb-4 grid grid-cols-1 gap-3 border-b border-rule pb-4 empty:hidden">
        {files.map((file) => (
          <li key={file.id} className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-3">
            <FileLink project={page} file={file} />
            <DeleteDialogLink to={`${page}/files/${file.id}/delete`} name={file.name} />
            {hidesMoney(people) && (
              <div className="col-span-full ml-8 flex items-center gap-3 empty:hidden">
                {file.money && <Badge color="grey">Shows money</Badge>}
                {!file.milestoneId && !file.requestId && (
                  <SwitchButton
                    intent="money-file"
                    id={file.id}
                    name={file.name}
                    isOn={file.money}
                    labels={MONEY_LABELS}
                  />
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
      <UploadForm {...workspace} />
    </Panel>
  );
}
