import { Link } from "@remix-run/react";
import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { ArticleForm } from "~/components/editor/article-form";
import type { OpenedEditor } from "~/components/editor/opened-editor";
import { DateField } from "~/components/form/date-field";
import { CheckboxField, type Option, SelectField, TextAreaField, TextField } from "~/components/form/fields";
import { useServerForm } from "~/components/form/form";
import type { LibraryImage } from "~/components/library/requests";
import { useSite } from "~/components/site";
import type { History } from "~/features/activity/queries.server";
import type { PostStatus } from "~/features/articles/status";
import { PostBadge } from "~/features/blog/post-badge";
import type { PostInput } from "~/features/blog/schema";
import { HistoryPanel } from "../activity/history";
import { LanguageField } from "../editors/language-field";
import { VersionsLink } from "../editors/versions-link";
import { ImageField } from "../media/image-field";
import { CAMPAIGNS, POSTS } from "../paths";
import { useWillSchedule } from "./use-will-schedule";

type Values = Omit<PostInput, "tags"> & { tags: string };

export type OpenedPost = OpenedEditor<Partial<Values>> & {
  library: LibraryImage[];
  /** The names of the team. */
  members: string[];
  services: Option[];
  saved?: { id: number; status: PostStatus; path: string; versions: number; history: History };
};

export function PostEditor({
  values,
  revision,
  autosave,
  library,
  members,
  services,
  saved,
}: OpenedPost): ReactNode {
  const [form, fields] = useServerForm<Values>({ id: "post", defaultValue: values });
  const { timeZone } = useSite().formats;
  return (
    <ArticleForm
      form={form}
      fields={fields}
      revision={revision}
      autosave={autosave}
      heading={saved ? "Edit Post" : "New Post"}
      back={{ to: saved?.status === "archived" ? `${POSTS}?archived=true` : POSTS, label: "Blog Posts" }}
      status={saved && <PostBadge status={saved.status} />}
      saveLabel={useWillSchedule(fields) ? "Schedule" : undefined}
      previewAction={`${POSTS}/${saved?.id ?? "new"}/preview`}
      liveUrl={saved?.status === "published" ? saved.path : undefined}
    >
      {saved?.status === "published" && (
        <Link to={`${CAMPAIGNS}/new?post=${saved.id}`} className="button">
          <Send aria-hidden className="size-4" />
          Mail It to Subscribers
        </Link>
      )}
      <div className="card grid grid-cols-1 gap-4 p-4">
        <CheckboxField
          field={fields.published}
          label="Publish immediately"
          hint="Until this is ticked, the post is a draft."
        />
        <CheckboxField
          field={fields.unlisted}
          label="Hide from search engines"
          hint="The blog and its feed still list it."
        />
        <LanguageField field={fields.language} />
        <DateField
          field={fields.publishedAt}
          label="Date"
          type="datetime-local"
          hint={`${timeZone.replaceAll("_", " ")} time. Blank means when you publish. With a future date, the post waits until then.`}
        />
      </div>
      <ImageField field={fields.featuredImage} label="Featured image" library={library} />
      <TextAreaField
        field={fields.excerpt}
        label="Excerpt"
        rows={3}
        hint="Shown in lists and under the title."
      />
      <TextAreaField
        field={fields.searchDescription}
        label="Description for search engines"
        rows={2}
        hint="About 150 characters. When blank, the text above is used."
      />
      <TextField
        field={fields.author}
        label="Author"
        list="members"
        autoComplete="off"
        hint="A team member’s name adds their photo and bio."
        aria-required
      />
      <datalist id="members">
        {members.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <SelectField
        field={fields.serviceId}
        label="Service"
        options={[{ value: "", label: "None" }, ...services]}
        hint="Readers are led to it after the post."
      />
      <TextField
        field={fields.tags}
        label="Tags"
        hint={
          saved?.status === "archived"
            ? "Remove “archived” to bring the post back."
            : "Separate them with commas."
        }
      />
      <TextField
        field={fields.slug}
        label="Slug"
        autoCapitalize="off"
        hint={
          saved
            ? "The address after /blog/. If you change it, the old one redirects."
            : "The address after /blog/. Blank makes it from the title."
        }
      />
      {saved && <VersionsLink editor={`${POSTS}/${saved.id}`} total={saved.versions} />}
      <HistoryPanel history={saved?.history} noun="post" />
    </ArticleForm>
  );
}
