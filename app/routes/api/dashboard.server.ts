import * as z from "zod";
import { countEverything } from "~/features/dashboard/queries.server";
import { adminCall } from "~/http/api/call.server";
import { integer, record } from "~/http/api/records";

export const dashboardCalls = [
  adminCall("GET /admin/dashboard/stats", "Count everything that the dashboard shows", {
    returns: record("Dashboard", {
      blog: z.object({ totalPosts: integer, publishedPosts: integer }),
      team: z.object({ totalTeamMembers: integer, activeTeamMembers: integer }),
      newsletter: z.object({ totalSubscribers: integer, activeSubscribers: integer }),
      contacts: z.object({ totalInquiries: integer, newInquiries: integer }),
      clients: z.object({ totalClients: integer, activeClients: integer }),
      projects: z.object({ totalProjects: integer, activeProjects: integer }),
    }),
    handle: ({ app, admin }) => countEverything(app, admin),
  }),
];
