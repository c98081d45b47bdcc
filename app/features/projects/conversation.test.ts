import { expect } from "vitest";
import { askClient } from "~/features/requests/ask.server";
import { readToday } from "~/features/today/queries.server";
import { transaction } from "~/platform/app.server";
import { DAY, MINUTE } from "~/platform/time/clock";
import { addAdmin, test } from "~tests/support/app";
import { refusal, sharedProject, uploadOf } from "~tests/support/projects";
import { BURST_MINUTES, mailEndedBursts } from "./bursts.server";
import { readFiles } from "./files.server";
import { allowMessages } from "./mutations.server";
import { markRead } from "./unread.server";
import { deleteUpdate, postMessage, postUpdate, readUpdates } from "./updates.server";

test("a client writes only where the firm has allowed it", ({ app, admin }) => {
  const { colin, as } = sharedProject(app, admin);
  const write = () => postMessage(app, colin, as(colin), { body: "Hello" });

  expect(write).toThrow(refusal("forbidden"));
  allowMessages(app, admin, as(admin), true);
  write();
  postUpdate(app, admin, as(admin), { body: "Hello to you" });
  expect(readUpdates(app, as(colin)).rows).toMatchObject([
    { author: "Olive Owner", fromClient: false },
    { author: "Colin Customer", fromClient: true },
  ]);
});

test.for(["firm", "client"])(
  "the first of the %s's burst is mailed at once, and the rest as one mail",
  (side, { app, admin }) => {
    const { cleo, as, mailed } = sharedProject(app, admin, { memberIds: [], clientCanWrite: true });
    const write = (writing) =>
      side === "firm"
        ? postUpdate(app, admin, as(admin), { ...writing, notify: true })
        : postMessage(app, cleo, as(cleo), writing);
    const after = (minutes) => {
      app.clock.advance(minutes * MINUTE);
      mailEndedBursts(app);
      return mailed().map(({ text }) => text);
    };

    write({ body: "First thing" });
    expect(after(0)).toEqual([expect.stringContaining("First thing")]);
    for (const body of ["Second thing", "A slip"]) write({ body });
    deleteUpdate(app, admin, as(admin), readUpdates(app, as(admin)).rows[0].id);
    write({ uploads: [uploadOf(app, "third.pdf")] });
    expect(after(BURST_MINUTES - 1)).toEqual([]);

    const rest = after(1);
    expect(rest).toEqual([expect.stringMatching(/Second thing.*New file: third\.pdf/s)]);
    expect(rest[0]).not.toMatch(/First thing|A slip/);
    expect(after(60)).toEqual([]);
  },
);

test("a message that is sent again after a lost answer stands once, with its file once", ({ app, admin }) => {
  const { cleo, colin, as } = sharedProject(app, admin, { clientCanWrite: true });
  const send = (client, sequence) =>
    postMessage(app, client, as(client), {
      body: "Here",
      uploads: [uploadOf(app)],
      form: { key: "same", sequence },
    });
  send(cleo, 1);
  send(cleo, 2);
  expect([readUpdates(app, as(cleo)).rows.length, readFiles(app, as(cleo)).length]).toEqual([1, 1]);

  send(colin, 3);
  expect(readUpdates(app, as(cleo)).rows.map(({ author }) => author)).toEqual([
    "Colin Customer",
    "Cleo Customer",
  ]);
});

test("a long conversation is paged, newest first", ({ app, admin }) => {
  const { cleo, as } = sharedProject(app, admin);
  transaction(app, () => {
    for (let n = 1; n <= 45; n++) postUpdate(app, admin, as(admin), { body: String(n) });
  });
  const bodies = (page) => readUpdates(app, as(cleo), { page }).rows.map(({ body }) => Number(body));
  expect([bodies("1").length, bodies("1")[0], bodies("3")]).toEqual([20, 45, [5, 4, 3, 2, 1]]);
});

test("Today lists overdue requests, and what a client wrote until the responsible admin has looked", async ({
  app,
  admin,
}) => {
  const partner = addAdmin(app, { email: "partner@firm.test" });
  const { cleo, as } = sharedProject(app, admin, { clientCanWrite: true, ownerId: partner.id });
  const listed = () =>
    readToday(app, admin, 10).flatMap(({ items }) => items.map(({ kind, title }) => `${kind} ${title}`));
  await askClient(app, admin, as(admin), { kind: "question", title: "Who?", dueDate: "2030-06-15" });
  postMessage(app, cleo, as(cleo), { body: "Hello" });

  markRead(app, admin, as(admin));
  expect(listed()).toEqual(["answer Pricing review"]);
  markRead(app, partner, as(partner));
  app.clock.advance(DAY);
  expect(listed()).toEqual(["request Pricing review: Who?"]);
});

test.for(["Second", "Third"])(
  "deleting “%s” while its burst's mail waits takes out just that",
  (gone, { app, admin }) => {
    const { as, mailed } = sharedProject(app, admin, { memberIds: [] });
    const afterBurst = () => {
      app.clock.advance(BURST_MINUTES * MINUTE);
      mailEndedBursts(app);
    };
    for (const body of ["First", "Second", "Third"])
      postUpdate(app, admin, as(admin), { body, notify: true });
    mailed();
    afterBurst();

    const { id } = readUpdates(app, as(admin)).rows.find(({ body }) => body === gone);
    deleteUpdate(app, admin, as(admin), id);
    afterBurst();
    expect(mailed().map(({ text }) => text.match(/First|Second|Third/g))).toEqual([
      ["Second", "Third"].filter((body) => body !== gone),
    ]);
  },
);
