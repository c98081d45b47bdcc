import { expect } from "vitest";
import { getPortalProject, listPortalProjects, readWaiting } from "~/features/portal/queries.server";
import { askClient, markRequestAsMoney, sendVersion } from "~/features/requests/ask.server";
import { readToday } from "~/features/today/queries.server";
import { restoreFromTrash } from "~/features/trash/restore.server";
import { DAY } from "~/platform/time/clock";
import { addClient, test } from "~tests/support/app";
import { refusal, sharedProject, uploadOf } from "~tests/support/projects";
import { DELETIONS, inTrash } from "~tests/support/trash";
import { openFile, readFiles } from "./files.server";
import { addColleague, removeColleague, showMoney } from "./members.server";
import { updateProject } from "./mutations.server";
import { paymentState } from "./payment-state";
import { markPaid, readPaymentsOf, removePayment, savePayment } from "./payments.server";
import { postUpdate } from "./updates.server";

test("a new colleague is invited in the same step, a known one is told, and nobody is added twice", ({
  app,
  admin,
}) => {
  const { cleo, as, mailed } = sharedProject(app, admin);
  const add = (input) => addColleague(app, admin, as(admin), input);

  expect(() => add({ email: "new@acme.test" })).toThrow(/enter their first and last name/);
  expect(add({ email: "new@acme.test", firstName: "Nia", lastName: "New" })).toMatchObject({
    invited: true,
    colleague: { status: "pending", company: "Acme & Co" },
  });
  expect(mailed()).toMatchObject([
    { recipient: "new@acme.test", subject: expect.stringMatching(/invitation/i) },
  ]);

  const known = addClient(app);
  expect(add({ email: known.email, firstName: "Other" })).toMatchObject({
    colleague: { firstName: "Cleo" },
    told: [known.email],
  });
  expect(listPortalProjects(app, known)).toHaveLength(1);
  for (const { email } of [known, cleo]) expect(() => add({ email })).toThrow(/already on this project/);
});

test("mail tells someone without a password how to get in, and holds no key to the account", ({
  app,
  admin,
}) => {
  const { as, mailed } = sharedProject(app, admin, { memberIds: [] });
  addColleague(app, admin, as(admin), { email: "new@acme.test", firstName: "Nia", lastName: "New" });
  mailed();
  postUpdate(app, admin, as(admin), { body: "News", notify: true });

  const texts = mailed().map(({ text }) => text);
  expect(texts.map((text) => text.includes("/client/forgot-password"))).toEqual([false, true]);
  expect(texts.join()).not.toContain("token=");
});

test("someone who is taken off loses the project and the mail that had yet to go", async ({ app, admin }) => {
  const { cleo, colin, as, mailed } = sharedProject(app, admin);
  postUpdate(app, admin, as(admin), { body: "News", notify: true });
  await askClient(app, admin, as(admin), { kind: "question", title: "Who?" });

  removeColleague(app, admin, as(admin), colin.id);
  expect(() => as(colin)).toThrow(refusal("not-found"));
  expect(mailed().map(({ recipient }) => recipient)).toEqual([cleo.email, cleo.email]);
});

test.for([
  ["clients", "projects"],
  ["projects", "clients"],
])(
  "a colleague is back on their project when %s and then %s are deleted and restored",
  async (tables, { app, admin }) => {
    const { colin, project, as } = sharedProject(app, admin);
    for (const table of tables) DELETIONS[table](app, admin, [table === "clients" ? colin.id : project.id]);
    for (const { id } of inTrash(app, admin).toReversed()) {
      expect(() => as(colin)).toThrow(refusal("not-found"));
      await restoreFromTrash(app, admin, [id]);
    }
    expect(as(colin).seesMoney).toBe(false);
  },
);

test("a colleague meets no money in pages or mail until the firm says so", async ({ app, admin }) => {
  const { cleo, colin, project, as, mailed } = sharedProject(app, admin);
  const payment = { amount: 55_500, paymentUrl: "https://pay.test/MONEY", notify: true };
  savePayment(app, admin, as(admin), project.milestones[0].id, payment, uploadOf(app, "MONEY invoice.pdf"));
  await askClient(
    app,
    admin,
    as(admin),
    { kind: "approval", title: "MONEY rates", money: true },
    { upload: uploadOf(app, "MONEY rates.pdf") },
  );
  postUpdate(app, admin, as(admin), {
    body: "See the file",
    uploads: [uploadOf(app, "MONEY plan.xlsx")],
    money: true,
    notify: true,
  });
  const money = /MONEY|77,?700|55,?500/g;
  const seenBy = (reader) =>
    JSON.stringify([
      listPortalProjects(app, reader),
      getPortalProject(app, reader, project.id),
      readWaiting(app, reader),
    ]).match(money);
  const mail = mailed();
  const mailTo = ({ email }) =>
    mail.filter(({ recipient }) => recipient === email).map(({ subject, text }) => subject + text);

  expect(seenBy(colin)).toBeNull();
  expect(mailTo(colin)).toEqual([expect.not.stringMatching(money)]);
  expect(mailTo(cleo).map((text) => text.search(money) >= 0)).toEqual([true, true, true]);
  for (const { id } of readFiles(app, as(cleo)))
    await expect(openFile(app, as(colin), id)).rejects.toThrow(refusal("not-found"));

  showMoney(app, admin, as(admin), colin.id, true);
  expect(new Set(seenBy(colin))).toEqual(new Set(["MONEY", "77700", "55500"]));
});

test("a request that is marked as money afterwards is hidden with its versions, files and unsent mail", async ({
  app,
  admin,
}) => {
  const { cleo, colin, project, as, mailed } = sharedProject(app, admin);
  const first = await askClient(
    app,
    admin,
    as(admin),
    { kind: "approval", title: "Fee" },
    { upload: uploadOf(app) },
  );
  const { id } = await sendVersion(app, admin, as(admin), first.id, {}, uploadOf(app));
  markRequestAsMoney(app, admin, as(admin), id, true);

  expect(getPortalProject(app, colin, project.id)).toMatchObject({ requests: [], files: [] });
  expect(mailed().map(({ recipient }) => recipient)).toEqual([cleo.email]);
});

test("a payment is upcoming, due, overdue and paid, and stands in Today while it is owed", ({
  app,
  admin,
}) => {
  const { cleo, project, as } = sharedProject(app, admin);
  const { id } = project.milestones[0];
  const standing = () => [
    paymentState(readPaymentsOf(app, cleo, project)[0], app.clock.now().toISOString().slice(0, 10)),
    readWaiting(app, cleo).payments.length,
    JSON.stringify(readToday(app, admin, 10)).includes("Draft, $1,200.50"),
  ];

  savePayment(app, admin, as(admin), id, { amount: "1,200.50", dueDate: "2030-06-20" });
  expect(standing()).toEqual(["upcoming", 0, false]);
  savePayment(app, admin, as(admin), id, {}, uploadOf(app, "invoice.pdf"));
  expect(standing()).toEqual(["due", 1, true]);
  app.clock.advance(6 * DAY);
  expect(standing()).toEqual(["overdue", 1, true]);
  markPaid(app, admin, as(admin), id, true);
  expect(standing()).toEqual(["paid", 0, false]);
  app.clock.advance(DAY);
  markPaid(app, admin, as(admin), id, true);
  expect(readPaymentsOf(app, cleo, project)[0].paidOn).toBe("2030-06-21");
});

test("no payment is lost by editing milestones or by a second admin, and invoices go to the trash", ({
  app,
  admin,
}) => {
  const { project, as } = sharedProject(app, admin);
  const [draft, final] = project.milestones;
  const save = (input, name) =>
    savePayment(app, admin, as(admin), draft.id, input, name && uploadOf(app, name));
  save({ amount: 100, revision: 1 }, "first.pdf");
  expect(() => save({ amount: 200, revision: 1 })).toThrow(refusal("conflict"));
  save({}, "second.pdf");

  updateProject(app, admin, project.id, { milestones: [final, { id: draft.id, title: "Renamed" }] });
  expect(() => updateProject(app, admin, project.id, { milestones: [final] })).toThrow(
    /“Renamed” has a payment/,
  );
  expect(readPaymentsOf(app, admin, project)).toMatchObject([{ title: "Renamed", amount: 100 }]);

  removePayment(app, admin, as(admin), draft.id);
  expect(readPaymentsOf(app, admin, project)).toEqual([]);
  expect(inTrash(app, admin).map(({ title }) => title)).toEqual(["second.pdf", "first.pdf"]);
});

test("once a project is cancelled, client and firm agree that only an invoice is owed", ({ app, admin }) => {
  const { cleo, project, as } = sharedProject(app, admin, { status: "cancelled" });
  const { id } = project.milestones[0];
  const standing = () => [
    paymentState(readPaymentsOf(app, cleo, project)[0], "2030-06-15"),
    JSON.stringify(readToday(app, admin, 10)).includes("Draft, $500"),
  ];

  savePayment(app, admin, as(admin), id, { amount: "500", dueDate: "2030-06-01" });
  expect(standing()).toEqual(["upcoming", false]);
  savePayment(app, admin, as(admin), id, {}, uploadOf(app, "invoice.pdf"));
  expect(standing()).toEqual(["overdue", true]);
});
