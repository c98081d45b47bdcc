import * as z from "zod";
import {
  getPortalProfile,
  getPortalProject,
  listPortalProjects,
  type PortalProject,
} from "~/features/portal/queries.server";
import { portalCall } from "~/http/api/call.server";
import { day, integer, record, text } from "~/http/api/records";
import { milestoneBasics, projectBasics } from "./projects.server";

const project = record("PortalProject", {
  ...projectBasics,
  serviceType: text,
  startDate: day.nullable(),
  expectedDeliveryDate: day.nullable(),
  milestones: z.array(record("PortalMilestone", { ...milestoneBasics, dueDate: day.nullable() })),
});

const withDelivery = (row: PortalProject): z.input<typeof project> => ({
  ...row,
  expectedDeliveryDate: row.dueDate,
});

export const portalCalls = [
  portalCall("GET /client/profile", "Read the signed-in client", {
    returns: record("ClientProfile", {
      id: integer,
      firstName: text,
      lastName: text,
      email: text,
      company: text,
    }),
    handle: ({ app, client }) => getPortalProfile(app, client),
  }),
  portalCall("GET /client/projects", "List one's own projects, open ones first", {
    returns: z.array(project),
    handle: ({ app, client }) => listPortalProjects(app, client).map(withDelivery),
  }),
  portalCall("GET /client/projects/{id}", "Read one of one's own projects", {
    returns: project,
    handle: ({ app, client, id }) => withDelivery(getPortalProject(app, client, id)),
  }),
];
