import { data } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ArticleForm } from "~/components/editor/article-form";
import { editorKey, type OpenedEditor } from "~/components/editor/opened-editor";
import { UnlessGone } from "~/components/editor/unless-gone";
import { UnsavedTexts } from "~/components/editor/unsaved-texts";
import { keepingInput } from "~/components/form/client-action";
import { CheckboxField, SelectField, TextAreaField, TextField } from "~/components/form/fields";
import { useServerForm } from "~/components/form/form";
import { statusOptions } from "~/components/list/status-select";
import type { LoadFailure } from "~/components/private-error";
import { privateMeta } from "~/components/site";
import type { History } from "~/features/activity/queries.server";
import { historyOf } from "~/features/activity/queries.server";
import { freeSlug } from "~/features/articles/slug.server";
import { listVersions } from "~/features/articles/versions.server";
import { PostBadge } from "~/features/blog/post-badge";
import { createPage, editPage } from "~/features/pages/mutations.server";
import { findPage, type Page } from "~/features/pages/queries.server";
import { type PageInput, pageInput } from "~/features/pages/schema";
import { idParam } from "~/http/context.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { LIMITS } from "~/platform/limits";
import { slugPath } from "~/platform/text/slugs";
import { FOOTER_GROUPS } from "~db/schema/statuses";
import { HistoryPanel } from "../activity/history";
import { LanguageField } from "../editors/language-field";
import { openEditor } from "../editors/open.server";
import { saveFromEditor } from "../editors/save.server";
import { VersionsLink } from "../editors/versions-link";
import { PAGES } from "../paths";

export const clientAction = keepingInput("Failed to save page");

export const meta = privateMeta("Page Editor");

export const handle: LoadFailure & { fullScreen: true } = {
  errorTitle: "Error Loading Page",
  errorText: "Failed to load page",
  fullScreen: true,
};

type OpenedPage = OpenedEditor<PageInput | undefined> & {
  page?: Pick<Page, "id" | "slug" | "published"> & { versions: number; history: History };
};

export const loader = adminLoader((visit) => {
  const { app, admin, params } = visit;
  const page = findPage(app, admin, idParam(params));
  const editor: OpenedPage = {
    ...openEditor(visit, "page", page, page),
    page: page && {
      id: page.id,
      slug: page.slug,
      published: page.published,
      versions: listVersions(app, admin, "page", page.id).length,
      history: historyOf(app, admin, "pages", page.id),
    },
  };
  return data(editor, editor.gone ? 404 : 200);
});

export const action = adminAction(
  pageInput,
  (visit) => {
    const { app, admin, input } = visit;
    return saveFromEditor(visit, {
      kind: "page",
      create: (values) => createPage(app, admin, values),
      update: (id, values) => editPage(app, admin, id, values),
      asDraft: () => ({ published: false, slug: freeSlug(app, "page", input) }),
      done: (page) => [`${PAGES}/${page.id}`, page.published ? "Page saved and published" : "Draft saved"],
    });
  },
  { maxBytes: LIMITS.articleBytes },
);

const FOOTER_OPTIONS = [{ value: "", label: "No link" }, ...statusOptions(FOOTER_GROUPS)];

function PageEditor({ page, values, revision, autosave }: OpenedPage): ReactNode {
  const [form, fields] = useServerForm<PageInput>({ id: "page", defaultValue: values });
  return (
    <ArticleForm
      form={form}
      fields={fields}
      revision={revision}
      autosave={autosave}
      heading={page ? "Edit Page" : "New Page"}
      back={{ to: PAGES, label: "Pages" }}
      status={page && <PostBadge status={page.published ? "published" : "draft"} />}
      previewAction={`${PAGES}/${page?.id ?? "new"}/preview`}
      liveUrl={page?.published ? slugPath("", page.slug) : undefined}
    >
      <div className="card grid grid-cols-1 gap-4 p-4">
        <CheckboxField
          field={fields.published}
          label="Published"
          hint="Until this is ticked, the page is a draft."
        />
        <CheckboxField
          field={fields.wide}
          label="Wide layout"
          hint="For a landing page, whose blocks take the whole width."
        />
        <CheckboxField
          field={fields.unlisted}
          label="Hide from search engines"
          hint="Anyone with the address can still read it."
        />
        <LanguageField field={fields.language} />
        <SelectField
          field={fields.footerGroup}
          label="Footer link"
          options={FOOTER_OPTIONS}
          hint="The part of the footer that links to this page."
        />
      </div>
      <TextAreaField field={fields.description} label="Description" rows={3} hint="Shown under the title." />
      <TextAreaField
        field={fields.searchDescription}
        label="Description for search engines"
        rows={2}
        hint="About 150 characters. When blank, the description above is used."
      />
      <TextField
        field={fields.slug}
        label="Slug"
        autoCapitalize="off"
        hint={
          page
            ? "The page's address, such as audit or audit/fees. If you change it, the old one redirects."
            : "The page's address, such as audit or audit/fees. Blank makes it from the title."
        }
      />
      {page && <VersionsLink editor={`${PAGES}/${page.id}`} total={page.versions} />}
      <HistoryPanel history={page?.history} noun="page" />
    </ArticleForm>
  );
}

export default function EditPage(): ReactNode {
  const editor = useLoaderData<typeof loader>();
  return (
    <UnlessGone gone={editor.gone} noun="page" list={PAGES}>
      <UnsavedTexts texts={editor.unsaved} />
      <PageEditor key={editorKey(editor)} {...editor} />
    </UnlessGone>
  );
}
