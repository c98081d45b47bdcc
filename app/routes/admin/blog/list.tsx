import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { Archive, Newspaper } from "lucide-react";
import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import {
  DateFilters,
  Filters,
  type ListPlace,
  SearchFilter,
  SelectFilter,
  TextFilter,
} from "~/components/list/filters";
import { ExportButton, List } from "~/components/list/list";
import { DeleteLink, RowLink } from "~/components/list/row-actions";
import { useListUrl } from "~/components/list/search";
import { DeleteSelected } from "~/components/list/selection";
import type { Column } from "~/components/list/table";
import type { LoadFailure } from "~/components/private-error";
import { EmptyState, NewLink, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { Tabs } from "~/components/tabs";
import { postStatus } from "~/features/articles/status";
import { PostBadge } from "~/features/blog/post-badge";
import { countPosts, type ListedPost, matchingPosts, scanPosts } from "~/features/blog/queries.server";
import { postTabFilter } from "~/features/blog/schema";
import { adminLoader } from "~/http/route.server";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { newestId } from "~/platform/lists/selection.server";
import { POSTS } from "../paths";

export const meta = privateMeta("Blog Posts");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Blog Posts",
  errorText: "Failed to load blog posts",
};

export const loader = adminLoader(async ({ app, admin, query }) => {
  const filter = parseLeniently(postTabFilter, query);
  return {
    newest: newestId(app, matchingPosts),
    page: await scanPosts(app, admin, filter, pageOf(query)),
    counts: countPosts(app, admin),
    archived: filter.archived,
    now: app.clock.now(),
  };
});

function RowActions({ post: { id, title, archived } }: { post: ListedPost }): ReactNode {
  const verb = archived ? "Unarchive" : "Archive";
  return (
    <>
      <RowLink to={`${POSTS}/${id}`} name={title}>
        Edit
      </RowLink>
      <RowLink to={useListUrl()(`${POSTS}/archive`, { ids: id })} preventScrollReset name={title}>
        {verb}
      </RowLink>
      <DeleteLink path={POSTS} id={id} name={title} />
    </>
  );
}

const columns = (now: Date): Column<ListedPost>[] => [
  {
    header: "Title",
    kind: "main",
    className: "lg:w-1/2 lg:min-w-56",
    cell: ({ id, title, tags }) => (
      <>
        <Link to={`${POSTS}/${id}`} className="font-semibold hover:underline">
          {title}
        </Link>
        <p className="mt-0.5 line-clamp-1 text-muted">{tags.join(", ")}</p>
      </>
    ),
  },
  {
    header: "Author",
    className: "lg:min-w-32",
    cell: ({ author }) => <span className="wrap-anywhere">{author || "-"}</span>,
  },
  {
    header: "Status",
    className: "lg:whitespace-nowrap",
    cell: (post) => (
      <>
        <PostBadge status={postStatus(post, now)} />
        {post.published && post.publishedAt && (
          <p className="mt-1 text-xs text-muted">
            <Moment value={post.publishedAt} format={post.publishedAt > now ? "withTime" : "short"} />
          </p>
        )}
      </>
    ),
  },
  { header: "Created", kind: "date", cell: (post) => <Moment value={post.createdAt} /> },
  { header: "Actions", kind: "actions", cell: (post) => <RowActions post={post} /> },
];

const STATUSES = [
  { value: "true", label: "Published" },
  { value: "scheduled", label: "Scheduled" },
  { value: "false", label: "Draft" },
];

const NO_POSTS = (
  <EmptyState
    icon={Newspaper}
    title="No posts yet"
    text="What you write here appears on the site's blog once you publish it."
  >
    <NewLink to={`${POSTS}/new`} quiet>
      New Post
    </NewLink>
  </EmptyState>
);

const NONE_ARCHIVED = (
  <EmptyState
    icon={Archive}
    title="No archived posts"
    text="Archive a post to take it off the site without deleting it."
  />
);

export default function Posts(): ReactNode {
  const { newest, page, counts, archived, now } = useLoaderData<typeof loader>();
  const place: ListPlace = { path: POSTS, fixed: archived ? { archived: "true" } : {} };
  return (
    <>
      <ScreenHeader title="Blog Posts">
        <ExportButton path={POSTS} />
        <NewLink to={`${POSTS}/new`}>New Post</NewLink>
      </ScreenHeader>
      <Tabs
        label="Posts"
        tabs={[
          {
            label: "Active & Draft Posts",
            to: POSTS,
            current: !archived,
            count: counts.total - counts.archived,
          },
          {
            label: "Archived Posts",
            to: `${POSTS}?archived=true`,
            current: archived,
            count: counts.archived,
          },
        ]}
      />
      <Filters place={place}>
        <SearchFilter placeholder="Title, text or tag" />
        <SelectFilter name="published" label="Status" all="All statuses" options={STATUSES} />
        <TextFilter name="author" label="Author" />
        <DateFilters />
      </Filters>
      <List
        place={place}
        page={page}
        things="posts"
        columns={columns(now)}
        newestId={newest}
        bulk={{ nameRow: (post) => post.title, controls: <DeleteSelected path={POSTS} /> }}
        empty={archived ? NONE_ARCHIVED : NO_POSTS}
      />
      <Outlet />
    </>
  );
}
