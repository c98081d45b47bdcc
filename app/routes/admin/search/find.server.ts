import { setImmediate as letOthersRun } from "node:timers/promises";
import { type PostStatus, postStatus } from "~/features/articles/status";
import { type ListedPost, listPosts } from "~/features/blog/queries.server";
import { type ClientRecord, listClients } from "~/features/clients/queries.server";
import { type Inquiry, scanInquiries } from "~/features/inquiries/queries.server";
import { type ListedPage, listPages } from "~/features/pages/queries.server";
import { listProjects, type ProjectRow } from "~/features/projects/queries.server";
import type { App } from "~/platform/app.server";
import type { Admin } from "~/platform/identity";
import { mapRows, type Paged, pageOf } from "~/platform/lists/paging";

const FIRST_FEW = pageOf({}, 5);

export type FoundPost = ListedPost & { status: PostStatus };

export type Found = {
  leads: Paged<Inquiry>;
  clients: Paged<ClientRecord>;
  projects: Paged<ProjectRow>;
  posts: Paged<FoundPost>;
  archivedPosts: Paged<FoundPost>;
  pages: Paged<ListedPage>;
};

/** The first few that each list's own search finds. Visitors get their turn between the lists. */
export async function findEverywhere(app: App, admin: Admin, search: string): Promise<Found> {
  const posts = (archived: boolean): Paged<FoundPost> =>
    mapRows(listPosts(app, admin, { search, archived }, FIRST_FEW), (post) => ({
      ...post,
      status: postStatus(post, app.clock.now()),
    }));
  return {
    leads: await scanInquiries(app, admin, { search }, FIRST_FEW),
    clients: await letOthersRun(listClients(app, admin, { search }, FIRST_FEW)),
    projects: await letOthersRun(listProjects(app, admin, { search }, FIRST_FEW)),
    posts: await letOthersRun(posts(false)),
    archivedPosts: await letOthersRun(posts(true)),
    pages: listPages(app, admin, { search }, FIRST_FEW),
  };
}
