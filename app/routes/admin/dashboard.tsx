import { Link, useLoaderData } from "@remix-run/react";
import { FolderKanban, Handshake, Inbox, type LucideIcon, Mail, Newspaper, Users } from "lucide-react";
import type { ReactNode } from "react";
import { ActionError } from "~/components/form/action-button";
import { Shortlist } from "~/components/list/shortlist";
import type { LoadFailure } from "~/components/private-error";
import { NewLink, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { postStatus } from "~/features/articles/status";
import { PostBadge } from "~/features/blog/post-badge";
import { listPosts } from "~/features/blog/queries.server";
import { CountCard } from "~/features/dashboard/count-card";
import { hideFirstSteps, readFirstSteps } from "~/features/dashboard/first-steps.server";
import { countEverything, type DashboardCounts } from "~/features/dashboard/queries.server";
import { InquiryBadge } from "~/features/inquiries/inquiry-badge";
import { listInquiries } from "~/features/inquiries/queries.server";
import { hasSample } from "~/features/setup/sample.server";
import { readToday } from "~/features/today/queries.server";
import { TodayPanel } from "~/features/today/today-panel";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { nothing } from "~/platform/input/fields";
import { pageOf } from "~/platform/lists/paging";
import { fullName } from "~/platform/text/words";
import { FirstSteps } from "./first-steps";
import { CLIENTS, INBOX, POSTS, PROJECTS, SUBSCRIBERS, TEAM } from "./paths";

export { clientAction } from "~/components/form/client-action";

const LATEST = pageOf({}, 3);
const TODAY_OF_A_KIND = 5;

export const meta = privateMeta("Dashboard");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Dashboard",
  errorText: "Failed to load dashboard data",
};

export const loader = adminLoader(({ app, admin }) => ({
  today: readToday(app, admin, TODAY_OF_A_KIND),
  firstSteps: readFirstSteps(app, admin),
  hasSample: hasSample(app),
  counts: countEverything(app, admin),
  posts: listPosts(app, admin, { archived: false }, LATEST).rows.map((post) => ({
    ...post,
    status: postStatus(post, app.clock.now()),
  })),
  inquiries: listInquiries(app, admin, {}, LATEST).rows,
}));

export const action = adminAction(nothing, ({ app, admin }) => {
  hideFirstSteps(app, admin);
  return seeOther("/admin", "Getting Started is hidden");
});

function Cards({ blog, team, newsletter, contacts, clients, projects }: DashboardCounts): ReactNode {
  const cards: [
    title: string,
    to: string,
    icon: LucideIcon,
    total: number,
    part: number,
    partName: string,
  ][] = [
    ["Blog Posts", POSTS, Newspaper, blog.totalPosts, blog.publishedPosts, "published"],
    ["Team Members", TEAM, Users, team.totalTeamMembers, team.activeTeamMembers, "active"],
    [
      "Newsletter Subscribers",
      SUBSCRIBERS,
      Mail,
      newsletter.totalSubscribers,
      newsletter.activeSubscribers,
      "active",
    ],
    ["Contact Inquiries", INBOX, Inbox, contacts.totalInquiries, contacts.newInquiries, "new"],
    ["Clients", CLIENTS, Handshake, clients.totalClients, clients.activeClients, "active"],
    ["Projects", PROJECTS, FolderKanban, projects.totalProjects, projects.activeProjects, "active"],
  ];
  return (
    <div className="grid grid-cols-2 gap-3 sm:gap-5 md:grid-cols-3">
      {cards.map(([title, to, icon, total, part, partName]) => (
        <CountCard key={to} {...{ title, to, icon, total, part, partName }} />
      ))}
    </div>
  );
}

export default function Dashboard(): ReactNode {
  const { today, firstSteps, hasSample, counts, posts, inquiries } = useLoaderData<typeof loader>();
  const steps = firstSteps && <FirstSteps {...firstSteps} />;
  return (
    <>
      <ScreenHeader title="Dashboard">
        <Link to={CLIENTS} className="button">
          Manage Clients
        </Link>
        <Link to={PROJECTS} className="button">
          Manage Projects
        </Link>
      </ScreenHeader>
      <ActionError />
      {/* The sample's fictional tasks must not push a new owner's real ones out of sight. */}
      {hasSample && steps}
      <TodayPanel groups={today} />
      {!hasSample && steps}
      <Cards {...counts} />
      <div className="mt-5 grid grid-cols-1 gap-5 xl:grid-cols-2">
        <Shortlist
          title="Recent Blog Posts"
          path={POSTS}
          empty={
            <>
              No posts yet. The three newest will be listed here.
              <NewLink to={`${POSTS}/new`} quiet>
                New Post
              </NewLink>
            </>
          }
          rows={posts.map((post) => ({
            id: post.id,
            name: post.title,
            about: post.author,
            when: post.createdAt,
            badge: <PostBadge status={post.status} />,
          }))}
        />
        <Shortlist
          title="Recent Inquiries"
          path={INBOX}
          empty={
            <>
              No inquiries yet. Messages from the contact form arrive here.
              <Link to="/contact" className="button">
                View Contact Form
              </Link>
            </>
          }
          rows={inquiries.map((inquiry) => ({
            id: inquiry.id,
            name: fullName(inquiry),
            about: inquiry.company || inquiry.email || inquiry.phone,
            when: inquiry.createdAt,
            badge: <InquiryBadge {...inquiry} />,
          }))}
        />
      </div>
    </>
  );
}
