import fc from "fast-check";
import { expect, vi } from "vitest";
import { deleteClients } from "~/features/clients/mutations.server";
import { projectFor } from "~/features/projects/access.server";
import { removeColleague } from "~/features/projects/members.server";
import { updateProject } from "~/features/projects/mutations.server";
import { savePayment } from "~/features/projects/payments.server";
import { postMessage, postUpdate } from "~/features/projects/updates.server";
import { askClient } from "~/features/requests/ask.server";
import { getRequest } from "~/features/requests/queries.server";
import { transaction } from "~/platform/app.server";
import { addClient, test } from "~tests/support/app";
import { addFile, addProject, sharedProject } from "~tests/support/projects";
import { readPortalFrame } from "./frame.server";
import { nextMilestone } from "./milestones";
import { fromToday } from "./project-facts";
import {
  getPortalProject,
  listPortalProjects,
  openPortalFile,
  previewAs,
  readWaiting,
} from "./queries.server";

const CLIENTS = 4;
const someone = fc.nat(CLIENTS - 1);

/** Each project's first client, its colleagues, and who it is moved to or loses; then which client, if any, is deleted. */
const perhaps = fc.option(someone, { freq: 2 });
const history = fc.record({
  plans: fc.array(
    fc.record({
      first: someone,
      colleagues: fc.uniqueArray(someone, { maxLength: 2 }),
      movedTo: perhaps,
      takenOff: perhaps,
    }),
    { minLength: 2, maxLength: 4 },
  ),
  deleted: perhaps,
});

async function arrangeProject(app, admin, clients, { first, colleagues, movedTo, takenOff }, mark) {
  const { id, milestones } = addProject(app, admin, clients[first], {
    title: mark,
    notes: "PRIVATE",
    milestones: [{ title: mark }],
    memberIds: colleagues.map((index) => clients[index].id),
    clientCanWrite: true,
  });
  const project = projectFor(app, admin, id);
  postUpdate(app, admin, project, { body: mark });
  const file = addFile(app, admin, project, mark);
  const request = await askClient(app, admin, project, { kind: "question", title: mark });
  savePayment(app, admin, project, milestones[0].id, {
    amount: 5,
    paymentUrl: `https://pay.test/MONEY${id}`,
  });
  if (movedTo !== null) updateProject(app, admin, id, { clientId: clients[movedTo].id });

  const staying = colleagues.filter((index) => ![first, movedTo].includes(index));
  if (staying.includes(takenOff))
    removeColleague(app, admin, projectFor(app, admin, id), clients[takenOff].id);
  const owner = clients[movedTo ?? first];
  const people = [owner, ...staying.filter((index) => index !== takenOff).map((index) => clients[index])];
  return { id, fileId: file.id, requestId: request.id, mark, owner, people };
}

async function arrange(app, admin, { plans, deleted }) {
  const clients = Array.from({ length: CLIENTS }, () => addClient(app, { notes: "PRIVATE" }));
  const projects = [];
  for (const [index, plan] of plans.entries())
    projects.push(await arrangeProject(app, admin, clients, plan, `<${index}>`));
  if (deleted !== null) deleteClients(app, admin, [clients[deleted].id]);
  return { clients: clients.filter((_, index) => index !== deleted), projects };
}

const marksIn = (data) => [...new Set(JSON.stringify(data).match(/<\d>|PRIVATE|MONEY/g))].sort();

const outcomeOf = async (read) => {
  try {
    return await read();
  } catch ({ kind }) {
    return kind;
  }
};

test("nobody sees a part of another's project or any private note, and no colleague sees money", async ({
  app,
  admin,
}) => {
  const isolated = fc.asyncProperty(history, fc.boolean(), async (events, preview) => {
    const { clients, projects } = await arrange(app, admin, events);
    for (const client of clients) {
      const viewer = preview ? previewAs(app, admin, client.id) : client;
      const own = projects.filter(({ people }) => people.includes(client));
      for (const part of [
        [readPortalFrame(app, viewer), listPortalProjects(app, viewer)],
        readWaiting(app, viewer),
      ])
        expect(marksIn(part)).toEqual(own.map(({ mark }) => mark));

      for (const project of projects) {
        const { id, mark, owner } = project;
        const isOn = own.includes(project);
        const shown = owner === client ? [mark, "MONEY"] : [mark];
        expect(await outcomeOf(() => marksIn(getPortalProject(app, viewer, id)))).toEqual(
          isOn ? shown : "not-found",
        );

        for (const other of projects) {
          const parts = [
            await outcomeOf(async () => (await openPortalFile(app, viewer, id, other.fileId)).name),
            await outcomeOf(() => getRequest(app, projectFor(app, viewer, id), other.requestId).title),
          ];
          expect(parts).toEqual(Array(2).fill(isOn && other === project ? mark : "not-found"));
        }
      }
    }
  });
  await fc.assert(isolated, { seed: 1, numRuns: 25 });
});

function queriesOf(app, read) {
  const prepare = vi.spyOn(app.db.$client, "prepare");
  read();
  const queries = prepare.mock.calls.length;
  prepare.mockRestore();
  return queries;
}

test("the dashboard makes as many queries for 100 projects as for one", ({ app, admin }) => {
  const queriesFor = (total) => {
    const client = addClient(app);
    transaction(app, () => {
      for (let n = 0; n < total; n++) addProject(app, admin, client, { milestones: [{ title: "Start" }] });
    });
    return queriesOf(app, () =>
      expect(listPortalProjects(app, client).flatMap(({ milestones }) => milestones)).toHaveLength(total),
    );
  };
  expect([queriesFor(1), queriesFor(100)]).toEqual([2, 2]);
});

test("the dashboard and a project make as many queries for 500 requests and messages as for one", async ({
  app,
  admin,
}) => {
  const queriesFor = async (total) => {
    const { cleo, project, as } = sharedProject(app, admin, { clientCanWrite: true });
    for (let n = 0; n < total; n++) {
      await askClient(app, admin, as(admin), { kind: "question", title: "Why?" });
      postMessage(app, cleo, as(cleo), { body: "Because" });
    }
    return [
      () => expect(readWaiting(app, cleo).requests).toHaveLength(total),
      () => expect(getPortalProject(app, cleo, project.id).updates.pagination.totalCount).toBe(total),
    ].map((read) => queriesOf(app, read));
  };
  expect(await queriesFor(500)).toEqual(await queriesFor(1));
});

test("open projects come before those that have ended", ({ app, admin }) => {
  const client = addClient(app);
  for (const status of ["on_hold", "review", "completed"]) addProject(app, admin, client, { status });

  expect(listPortalProjects(app, client).map(({ status }) => status)).toEqual([
    "review",
    "on_hold",
    "completed",
  ]);
});

test("what is next is the milestone under way, else the first still to do", () => {
  const next = (status, ...states) =>
    nextMilestone({ status, milestones: states.map((status, id) => ({ id, status })) })?.id;

  expect(next("review", "completed", "not_started", "in_progress")).toBe(2);
  expect(next("review", "completed", "not_started", "not_started")).toBe(1);
  expect(next("cancelled", "in_progress")).toBeUndefined();
});

test("a due date is counted from today", () => {
  const days = ["2030-06-15", "2030-06-16", "2030-06-27", "2030-08-17", "2030-06-12"];
  expect(days.map((day) => fromToday(day, "2030-06-15", "en"))).toEqual([
    "today",
    "tomorrow",
    "in 12 days",
    "in 9 weeks",
    "3 days ago",
  ]);
});
