import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { keepPrivateFiles } from "~/platform/data-folder/private-files.server";
import { recordEvents } from "~/platform/database/events.server";
import { deleteRows, nextRevision } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { amountToStore } from "~/platform/input/amounts";
import type { Upload } from "~/platform/input/upload";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { dropUnsentMail } from "~/platform/mail/outbox.server";
import { found, Refusal } from "~/platform/refusal";
import { readSettings, today } from "~/platform/settings.server";
import { formatDay } from "~/platform/text/format";
import { formatMoney, fromMinorUnits, typedAmount } from "~/platform/text/money";
import { milestones, projectFiles, projects } from "~db/schema";
import { type FoundProject, keepProject, moneyVisibleTo, type Reader } from "./access.server";
import { attachFiles } from "./files.server";
import { tellPeople } from "./mail.server";
import type { PaymentInput } from "./schema";

// A milestone's payment. Shingle keeps the schedule; the invoice and the money pass through the firm's own tools.

export type Payment = Pick<
  typeof milestones.$inferSelect,
  "projectId" | "title" | "paymentUrl" | "paidOn"
> & {
  milestoneId: number;
  amount: number;
  currency: string;
  dueDate: string | null;
  invoiceId: number | null;
  owed: boolean;
};

type Stored = typeof milestones.$inferSelect;

/**
 * An unpaid payment is owed once it has been invoiced or, unless the project is cancelled, once its day has come.
 * For a query that joins a milestone to its project and its invoice.
 */
export function whereOwed(app: App): SQL {
  const { paidOn, paymentDue } = milestones;
  const dayHasCome = sql`${paymentDue} <= ${today(app)} AND ${projects.status} <> 'cancelled'`;
  return sql`(${paidOn} IS NULL AND (${projectFiles.id} IS NOT NULL OR ${dayHasCome}))`;
}

/** Those of the projects that `where` picks, as far as the reader may see money, in the order of their milestones. */
export function readPayments(app: App, reader: Reader, where?: SQL): Payment[] {
  const { id, projectId, title, amount, paymentUrl, paymentDue, paidOn } = milestones;
  return app.db
    .select({
      milestoneId: id,
      projectId,
      title,
      amount,
      currency: projects.currency,
      paymentUrl,
      dueDate: paymentDue,
      paidOn,
      invoiceId: projectFiles.id,
      owed: sql`${whereOwed(app)} IS TRUE`.mapWith(Boolean),
    })
    .from(projects)
    .innerJoin(milestones, eq(projects.id, projectId))
    .leftJoin(projectFiles, eq(projectFiles.milestoneId, id))
    .where(and(moneyVisibleTo(reader), isNotNull(amount), where))
    .groupBy(id)
    .orderBy(projectId, milestones.position)
    .all()
    .map((payment) => ({ ...payment, amount: fromMinorUnits(payment.amount ?? 0, payment.currency) }));
}

export function readPaymentsOf(app: App, reader: Reader, project: { id: number }): Payment[] {
  return readPayments(app, reader, eq(projects.id, project.id));
}

export function getPayment(app: App, admin: Admin, milestoneId: number): Payment {
  return found(readPayments(app, admin, eq(milestones.id, milestoneId))[0], "payment");
}

function milestoneOf(app: App, project: FoundProject, id: number): Stored {
  const where = and(eq(milestones.projectId, project.id), eq(milestones.id, id));
  return found(app.db.select().from(milestones).where(where).get(), "milestone");
}

export type PaymentValues = Record<"title" | "amount" | "paymentUrl", string> & {
  dueDate: string | null;
  revision: number;
};

/** As its form would send it back unchanged. */
export function paymentValues(app: App, project: FoundProject, milestoneId: number): PaymentValues {
  const { title, amount, paymentUrl, paymentDue, paymentRevision } = milestoneOf(app, project, milestoneId);
  const format = { locale: readSettings(app).locale, currency: project.currency };
  const typed = amount === null ? "" : typedAmount(fromMinorUnits(amount, project.currency), format);
  return { title, amount: typed, paymentUrl, dueDate: paymentDue, revision: paymentRevision };
}

function change(
  app: App,
  admin: Admin,
  project: FoundProject,
  id: number,
  values: Partial<Stored>,
  action: string,
): void {
  keepProject(app, project);
  app.db.update(milestones).set(values).where(eq(milestones.id, id)).run();
  recordEvents(app, admin, action, milestones, eq(milestones.id, id));
}

function trashInvoice(app: App, admin: Admin, milestoneId: number): void {
  // Cut loose first, so that it comes back from the trash as a file and not as a second invoice.
  const invoices = app.db
    .update(projectFiles)
    .set({ milestoneId: null })
    .where(eq(projectFiles.milestoneId, milestoneId))
    .returning()
    .all();
  if (invoices.length > 0)
    deleteRows(
      app,
      admin,
      projectFiles,
      invoices.map(({ id }) => id),
    );
}

function announcePayment(app: App, admin: Admin, project: FoundProject, milestoneId: number): string[] {
  const { title, amount, currency, dueDate, paymentUrl, paidOn, invoiceId } = getPayment(
    app,
    admin,
    milestoneId,
  );
  const { locale } = readSettings(app);
  const t = wordsOf(app);
  const facts = {
    title,
    project: project.title,
    amount: formatMoney(amount, { locale, currency }),
    date: dueDate && formatDay(dueDate, locale, "long"),
  };
  const text = [
    paidOn
      ? t("The payment for “{title}” is {amount}, which is paid. Thank you.", facts)
      : dueDate
        ? t("The payment for “{title}” is {amount}, due on {date}.", facts)
        : t("The payment for “{title}” is {amount}.", facts),
    paymentUrl && !paidOn ? `${t("You can pay here:")}\n${paymentUrl}` : "",
  ];
  dropUnsentMail(app, "milestones", [milestoneId]);
  return tellPeople(app, project, {
    about: { table: "milestones", id: milestoneId },
    subject: invoiceId
      ? t("Invoice for {project}: {title}", facts)
      : t("Payment for {project}: {title}", facts),
    replyTo: admin.email,
    text: ({ seesMoney }) => (seesMoney ? text : []),
    link: [
      invoiceId
        ? msg("Download the invoice in the {firm} client portal:")
        : msg("See the payment schedule in the {firm} client portal:"),
      "#payments",
    ],
  });
}

/** Changes the fields that it is given. A new invoice sends the old one to the trash. Returns who was mailed, if that was asked for. */
export function savePayment(
  app: App,
  admin: Admin,
  project: FoundProject,
  milestoneId: number,
  { notify, paid, ...input }: PaymentInput,
  invoice?: Upload,
): string[] | undefined {
  return keepPrivateFiles(app, (keep) => {
    const stored = paymentValues(app, project, milestoneId);
    const paymentRevision = nextRevision(stored, input.revision, "payment");
    const { amount: sent = stored.amount, dueDate: paymentDue, paymentUrl } = input;
    if (sent === "") throw new Refusal("invalid", "Amount is required", { field: "amount" });
    const amount = amountToStore("amount", sent, {
      locale: readSettings(app).locale,
      currency: project.currency,
    });
    change(
      app,
      admin,
      project,
      milestoneId,
      { amount, paymentDue, paymentUrl, paymentRevision },
      "set the payment of",
    );
    if (paid !== undefined) markPaid(app, admin, project, milestoneId, paid);
    if (invoice) {
      trashInvoice(app, admin, milestoneId);
      attachFiles(app, admin, project, { uploads: [invoice], keep }, { milestoneId, money: true });
    }
    return notify ? announcePayment(app, admin, project, milestoneId) : undefined;
  });
}

function milestoneWithPayment(app: App, project: FoundProject, milestoneId: number): Stored {
  const milestone = milestoneOf(app, project, milestoneId);
  found(milestone.amount, "payment");
  return milestone;
}

/** One that is paid already keeps its day. */
export function markPaid(
  app: App,
  admin: Admin,
  project: FoundProject,
  milestoneId: number,
  paid: boolean,
): void {
  transaction(app, () => {
    if (Boolean(milestoneWithPayment(app, project, milestoneId).paidOn) === paid) return;
    change(
      app,
      admin,
      project,
      milestoneId,
      { paidOn: paid ? today(app) : null },
      `marked as ${paid ? "paid" : "unpaid"}`,
    );
    if (paid) dropUnsentMail(app, "milestones", [milestoneId]);
  });
}

/** The milestone stays, and its invoice goes to the trash. */
export function removePayment(app: App, admin: Admin, project: FoundProject, milestoneId: number): void {
  transaction(app, () => {
    const paymentRevision = milestoneWithPayment(app, project, milestoneId).paymentRevision + 1;
    const none = { amount: null, paymentUrl: "", paymentDue: null, paidOn: null, paymentRevision };
    change(app, admin, project, milestoneId, none, "removed the payment of");
    trashInvoice(app, admin, milestoneId);
    dropUnsentMail(app, "milestones", [milestoneId]);
  });
}
