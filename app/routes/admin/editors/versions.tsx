import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Changes } from "~/components/changes";
import { Moment } from "~/components/dates";
import { ActionButton, ActionError } from "~/components/form/action-button";
import { ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { Tabs } from "~/components/tabs";
import { ArticleBody } from "~/features/articles/article-body";
import {
  changesOfVersion,
  getVersionText,
  listVersions,
  restoreVersion,
  type Version,
  type VersionedKind,
} from "~/features/articles/versions.server";
import { drawArticle } from "~/features/blocks/page.server";
import { editPost } from "~/features/blog/mutations.server";
import { referenceOf } from "~/features/case-studies/approval.server";
import { editCaseStudy } from "~/features/case-studies/mutations.server";
import { editPage } from "~/features/pages/mutations.server";
import { idParam, type Visit } from "~/http/context.server";
import { adminAction, adminLoader } from "~/http/route.server";
import type { App } from "~/platform/app.server";
import { nothing } from "~/platform/input/fields";
import { LIMITS } from "~/platform/limits";
import { found } from "~/platform/refusal";
import { ARTICLES } from "../paths";
import { announceSave } from "./save.server";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("Versions");

/** This route is entered under the list of each kind. */
function articleOf({ request, params }: Visit): { kind: VersionedKind; id: number; editor: string } {
  const path = new URL(request.url).pathname.toLowerCase();
  const kinds = Object.keys(ARTICLES) as VersionedKind[];
  const kind = found(
    kinds.find((one) => path.startsWith(`${ARTICLES[one]}/`)),
    "page",
  );
  return { kind, id: idParam(params), editor: `${ARTICLES[kind]}/${idParam(params)}` };
}

const isApproved = (app: App, kind: VersionedKind, id: number): boolean =>
  kind === "case study" && referenceOf(app, id)?.status === "approved";

export const loader = adminLoader(async (visit) => {
  const { app, admin, params, query } = visit;
  const { kind, id, editor } = articleOf(visit);
  const versions = listVersions(app, admin, kind, id);
  const asked = params.versionId
    ? versions.find((one) => one.id === idParam(params, "versionId"))
    : versions[0];
  const shown = found(asked, "version");
  const changes = query.whole ? undefined : await changesOfVersion(app, admin, kind, id, shown.id);
  const content = changes
    ? ""
    : drawArticle(app, getVersionText(app, admin, kind, id, shown.id).content ?? "");
  return { editor, versions, shown, changes, content, isApproved: isApproved(app, kind, id) };
});

export const action = adminAction(nothing, async (visit) => {
  const { app, admin, params } = visit;
  const { kind, id, editor } = articleOf(visit);
  const edit = { post: editPost, page: editPage, "case study": editCaseStudy }[kind];
  const wasApproved = isApproved(app, kind, id);
  const remark = await restoreVersion(app, admin, { kind, id, edit }, idParam(params, "versionId"));
  const ended = wasApproved && !isApproved(app, kind, id);
  return announceSave(editor, "Version restored", [
    remark,
    ended ? "It is not public until the client approves it again." : undefined,
  ]);
});

function VersionList({
  editor,
  versions,
  shown,
}: {
  editor: string;
  versions: Version[];
  shown: Version;
}): ReactNode {
  return (
    <nav aria-label="Versions" className="card max-h-48 overflow-y-auto lg:order-last lg:max-h-[70dvh]">
      <ol className="divide-y divide-rule text-sm">
        {versions.map(({ id, createdAt, savedBy }, position) => (
          <li key={id}>
            <Link
              to={`${editor}/versions/${id}`}
              preventScrollReset
              aria-current={id === shown.id ? "page" : undefined}
              className="block border-l-2 border-transparent px-4 py-2.5 -outline-offset-2 hover:bg-wash aria-[current]:border-brand aria-[current]:bg-wash"
            >
              <span className="block font-medium">
                <Moment value={createdAt} format="withTime" />
              </span>
              <span className="wrap-anywhere text-muted">
                {position === 0 ? `${savedBy} · Current` : savedBy}
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}

export default function Versions(): ReactNode {
  const { editor, versions, shown, changes, content, isApproved } = useLoaderData<typeof loader>();
  const here = `${editor}/versions/${shown.id}`;
  const tabs = [
    { label: "Changes", to: here, current: Boolean(changes) },
    { label: "Whole Text", to: `${here}?whole=true`, current: !changes },
  ];
  return (
    <>
      <ScreenHeader
        title="Versions"
        description={`The last ${LIMITS.versions} are kept. Restoring one saves its text as a new version, and ${isApproved ? "takes the page down until its client approves again" : "changes neither the address nor whether it is published"}.`}
        back={{ to: editor, label: "Editor" }}
      >
        {shown.id !== versions[0]?.id && (
          <ActionButton action={here} className="button button-primary">
            Restore This Version
          </ActionButton>
        )}
      </ScreenHeader>
      <ActionError />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_16rem]">
        <VersionList {...{ editor, versions, shown }} />
        <section className="card p-5">
          <h2 className="mb-2 font-display text-2xl wrap-anywhere">{shown.title}</h2>
          {shown.id !== versions.at(-1)?.id && <Tabs label="View" tabs={tabs} />}
          {changes ? <Changes fields={changes} /> : <ArticleBody html={content} />}
          {changes?.length === 0 && (
            <p className="text-sm text-muted">Only the spacing of the markup changed.</p>
          )}
        </section>
      </div>
    </>
  );
}
