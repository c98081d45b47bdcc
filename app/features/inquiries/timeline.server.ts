import { and, desc, eq } from "drizzle-orm";
import { companyName, readCompanyTexts } from "~/features/company/texts.server";
import { type App, transaction } from "~/platform/app.server";
import { deleteRows, insertRow, updateRow } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { phrase } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { found, Refusal } from "~/platform/refusal";
import { inquiries, inquiryNotes, inquiryReplies, outbox, teamMembers } from "~db/schema";
import { declarationOf, TABLES } from "~db/tables";
import { setInquiryStatus } from "./mutations.server";
import { getInquiry, type Inquiry } from "./queries.server";
import type { ReplyInput } from "./schema";

// What admins write on an inquiry: notes for each other, and replies to its sender.

export type Note = typeof inquiryNotes.$inferSelect;

export type Delivery = { state: "sent" | "waiting" | "failed" | "unsent"; reason?: string };

export type Reply = typeof inquiryReplies.$inferSelect & { delivery: Delivery };

export function signedBy(
  app: App,
  { name, email }: Admin,
): Pick<Note, "author" | "authorEmail" | "createdAt"> {
  return { author: name || email, authorEmail: email, createdAt: app.clock.now() };
}

export function addNote(app: App, admin: Admin, id: number, body: string): Note {
  return transaction(app, () => {
    if (getInquiry(app, admin, id).sample)
      app.db.update(inquiries).set({ sample: false }).where(eq(inquiries.id, id)).run();
    return insertRow(app, admin, inquiryNotes, { inquiryId: id, body, ...signedBy(app, admin) }, "added");
  });
}

/** For a note's form that is sent again, with more text. */
export function amendNote(app: App, admin: Admin, noteId: number, body: string): Note {
  return updateRow(app, admin, inquiryNotes, noteId, { body });
}

export function listNotes(app: App, _admin: Admin, id: number): Note[] {
  return app.db.select().from(inquiryNotes).where(eq(inquiryNotes.inquiryId, id)).all();
}

export function getNote(app: App, admin: Admin, id: number, noteId: number): Note {
  return found(
    listNotes(app, admin, id).find((note) => note.id === noteId),
    "note",
  );
}

export function deleteNote(app: App, admin: Admin, id: number, noteId: number): void {
  deleteRows(app, admin, inquiryNotes, [getNote(app, admin, id, noteId).id]);
}

/** What became of the latest mail about a reply or a proposal. `mailedAt` outlives the mail itself. */
export function deliveryOf(
  app: App,
  table: "inquiryReplies" | "proposals",
  { id, mailedAt }: { id: number; mailedAt: Date | null },
): Delivery {
  const mail = app.db
    .select({ status: outbox.status, lastError: outbox.lastError })
    .from(outbox)
    .where(and(eq(outbox.aboutTable, declarationOf(TABLES[table].table).sqlName), eq(outbox.aboutId, id)))
    .orderBy(desc(outbox.id))
    .get();
  if (!mail || mail.status === "sent") return { state: mailedAt ? "sent" : "unsent" };
  return { state: mail.status === "failed" ? "failed" : "waiting", reason: mail.lastError ?? undefined };
}

export function listReplies(app: App, _admin: Admin, id: number): Reply[] {
  const rows = app.db.select().from(inquiryReplies).where(eq(inquiryReplies.inquiryId, id)).all();
  return rows.map((reply) => ({ ...reply, delivery: deliveryOf(app, "inquiryReplies", reply) }));
}

/** That of the team member with the admin's address, or else the firm's. */
export function bookingUrlOf(app: App, admin: Admin): string {
  const member = app.db.select().from(teamMembers).where(eq(teamMembers.email, admin.email)).get();
  return member?.bookingUrl || readCompanyTexts(app).booking_url;
}

/** `what` is such as "A reply". */
export function noEmail(what: string): string {
  return `${what} needs an email address, and this lead has none. Add one first.`;
}

export function requireEmail({ email }: Inquiry, what: string): void {
  if (!email) throw new Refusal("invalid", noEmail(what));
}

export function replyText(app: App, admin: Admin, { body, offerBooking }: ReplyInput): string {
  const bookingUrl = offerBooking && bookingUrlOf(app, admin);
  return bookingUrl ? `${body}\n\n${wordsOf(app)(phrase("Book a time: {url}", { url: bookingUrl }))}` : body;
}

/** A sample inquiry's reply is kept, and not mailed. */
export function sendReply(app: App, admin: Admin, id: number, input: ReplyInput): Reply {
  return transaction(app, () => {
    const inquiry = getInquiry(app, admin, id);
    requireEmail(inquiry, "A reply");
    const body = replyText(app, admin, input);
    const reply = insertRow(
      app,
      admin,
      inquiryReplies,
      { inquiryId: id, body, ...signedBy(app, admin) },
      "sent",
    );
    if (inquiry.status === "new") setInquiryStatus(app, admin, { ids: [id], status: "contacted" });
    if (!inquiry.sample)
      queueMail(app, {
        urgency: "notice",
        to: inquiry.email,
        addressee: { table: "inquiries", id },
        about: { table: "inquiryReplies", id: reply.id },
        replyTo: admin.email,
        subject: wordsOf(app)(phrase("Your inquiry to {firm}", { firm: companyName(app) })),
        text: paragraphs(body),
      });
    return { ...reply, delivery: deliveryOf(app, "inquiryReplies", reply) };
  });
}
