import { expect } from "vitest";
import { createPost, deletePosts, editPost } from "~/features/blog/mutations.server";
import { setInquiryStatus } from "~/features/inquiries/mutations.server";
import { SHINGLE } from "~/platform/identity";
import { DAY } from "~/platform/time/clock";
import { events, inquiries } from "~db/schema";
import { addClient, test } from "~tests/support/app";
import { addFlood, addInquiry } from "~tests/support/inquiries";
import { addFile, addProject } from "~tests/support/projects";
import { forgetOldEvents, recordEvents } from "./events.server";
import { countRows } from "./rows.server";

const log = (app) =>
  app.db
    .select()
    .from(events)
    .all()
    .map((event) =>
      `${event.actorName || event.actorRole} ${event.action} ${event.subjectTable} ${event.subjectId} ${event.subjectTitle}`.trim(),
    );

test("a change says who did what to which record, and a refused one says nothing", ({ app, admin }) => {
  const { id } = createPost(app, admin, { title: "Pricing", content: "Text" });
  expect(() => editPost(app, admin, id, { title: "Lost", content: "<p></p>" })).toThrow("required");
  editPost(app, admin, id, { title: "Fees" });
  deletePosts(app, admin, [id]);
  expect(log(app)).toEqual([
    "Olive Owner created posts 1 Pricing",
    "Olive Owner edited posts 1 Fees",
    "Olive Owner deleted posts 1 Fees",
  ]);
});

test("a person's record is named by its id alone, and a part by its whole", ({ app, admin }) => {
  const ids = [addInquiry(app).id, addInquiry(app, { company: "Other" }).id];
  setInquiryStatus(app, admin, { ids, status: "contacted" });
  addFile(app, admin, addProject(app, admin, addClient(app)));
  expect(log(app)).toEqual([
    "visitor sent inquiries 1",
    "visitor sent inquiries 2",
    "Olive Owner marked as contacted inquiries 1",
    "Olive Owner marked as contacted inquiries 2",
    "Olive Owner created projects 1",
    "Olive Owner added a file in projects 1",
  ]);
});

test("events are kept for a year", async ({ app }) => {
  addInquiry(app);
  for (const [days, left] of [
    [365, 1],
    [1, 0],
  ]) {
    app.clock.advance(days * DAY);
    await forgetOldEvents(app);
    expect(log(app)).toHaveLength(left);
  }
});

test("more old events than one batch holds are all forgotten", async ({ app }) => {
  addFlood(app, 1200);
  recordEvents(app, SHINGLE, "imported", inquiries, undefined);
  expect(countRows(app, events)).toBe(1200);
  app.clock.advance(366 * DAY);
  await forgetOldEvents(app);
  expect(countRows(app, events)).toBe(0);
});
