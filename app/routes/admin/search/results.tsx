import { useLoaderData } from "@remix-run/react";
import { Search, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "~/components/badge";
import { listSearch } from "~/components/list/search";
import { Shortlist, type ShortlistRow } from "~/components/list/shortlist";
import { EmptyState, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { PostBadge } from "~/features/blog/post-badge";
import { InquiryBadge } from "~/features/inquiries/inquiry-badge";
import { ProjectBadge } from "~/features/projects/project-parts";
import { adminLoader } from "~/http/route.server";
import { listFilter, parseLeniently } from "~/platform/lists/filters.server";
import { mapRows, type Paged } from "~/platform/lists/paging";
import { count, fullName, titleCase } from "~/platform/text/words";
import { CLIENTS, INBOX, PAGES, POSTS, PROJECTS } from "../paths";
import { type Found, type FoundPost, findEverywhere } from "./find.server";
import { SearchBox } from "./search-box";

export const meta = privateMeta("Search");

export const loader = adminLoader(async ({ app, admin, query }) => {
  const { search = "" } = parseLeniently(listFilter, query);
  return { search, found: search ? await findEverywhere(app, admin, search) : undefined };
});

type Group = Paged<ShortlistRow> & { noun: string; path: string; archived?: "true" };

const postRow = ({ id, title, author, createdAt, status }: FoundPost): ShortlistRow => ({
  id,
  name: title,
  about: author,
  when: createdAt,
  badge: <PostBadge status={status} />,
});

function groupsOf({ leads, clients, projects, posts, archivedPosts, pages }: Found): Group[] {
  const groups: Group[] = [
    {
      noun: "lead",
      path: INBOX,
      ...mapRows(leads, (lead) => ({
        id: lead.id,
        name: fullName(lead),
        about: lead.company || lead.email || lead.phone,
        when: lead.createdAt,
        badge: <InquiryBadge {...lead} />,
      })),
    },
    {
      noun: "client",
      path: CLIENTS,
      ...mapRows(clients, (client) => ({
        id: client.id,
        name: fullName(client),
        about: client.company || client.email,
        when: client.createdAt,
        badge: (
          <Badge color={client.status === "active" ? "green" : "grey"}>{titleCase(client.status)}</Badge>
        ),
      })),
    },
    {
      noun: "project",
      path: PROJECTS,
      ...mapRows(projects, ({ id, title, clientName, createdAt, status }) => ({
        id,
        name: title,
        about: clientName,
        when: createdAt,
        badge: <ProjectBadge status={status} />,
      })),
    },
    { noun: "post", path: POSTS, ...mapRows(posts, postRow) },
    { noun: "archived post", path: POSTS, archived: "true", ...mapRows(archivedPosts, postRow) },
    {
      noun: "page",
      path: PAGES,
      ...mapRows(pages, ({ id, title, slug, updatedAt, published }) => ({
        id,
        name: title,
        about: `/${slug}`,
        when: updatedAt,
        badge: <PostBadge status={published ? "published" : "draft"} />,
      })),
    },
  ];
  return groups.filter(({ rows }) => rows.length > 0);
}

export default function SearchResults(): ReactNode {
  const { search, found } = useLoaderData<typeof loader>();
  const groups = found ? groupsOf(found) : [];
  return (
    <>
      <ScreenHeader title={search ? `Search for “${search}”` : "Search"} />
      {/* On a narrow screen, the navigation's box is folded away in the menu. */}
      <SearchBox className="mb-5 xl:hidden" />
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
        {groups.map(({ noun, path, archived, rows, pagination }) => (
          <Shortlist
            key={noun}
            title={count(pagination.totalCount, noun)}
            path={path}
            search={listSearch("", { archived, search })}
            rows={rows}
          />
        ))}
      </div>
      {groups.length === 0 && (
        <EmptyState
          icon={search ? SearchX : Search}
          title={search ? "Nothing matches" : "What are you looking for?"}
          text="Type a name, a company, an address or a few words to find a lead, client, project, post or page. Spam and the trash have lists of their own."
        />
      )}
    </>
  );
}
