import { eq } from "drizzle-orm";
import { takeDownUnapproved } from "~/features/case-studies/approval.server";
import type { FoundProject } from "~/features/projects/access.server";
import { authorship } from "~/features/projects/authors";
import { tellFirm } from "~/features/projects/mail.server";
import { markUnread } from "~/features/projects/unread.server";
import { type App, transaction } from "~/platform/app.server";
import { recordEvents } from "~/platform/database/events.server";
import type { Client } from "~/platform/identity";
import { msg, phrase } from "~/platform/language/phrase";
import { dropUnsentMail } from "~/platform/mail/outbox.server";
import { conflict, Refusal } from "~/platform/refusal";
import { htmlToPlainText } from "~/platform/text/html.server";
import { slugify } from "~/platform/text/slugs";
import { projectReferences, projects } from "~db/schema";
import { getSharedReference, type ProjectReference, referencePage } from "./queries.server";
import type { ReferenceDecision } from "./schema";

// What the client's side does with a reference. Any of its people may decide.

const OUTCOMES = {
  approve: { status: "approved", verb: "approved", next: "You can now publish it." },
  decline: { status: "declined", verb: "declined", next: "It stays unpublished." },
  withdraw: { status: "withdrawn", verb: "withdrew", next: "The page and the quote are off the site." },
} as const;

const STANDINGS = {
  asked: msg("This has not been approved, and is not public."),
  approved: msg("{name} has already approved this."),
  declined: msg("{name} has already declined this."),
  withdrawn: msg("{name} has already withdrawn this."),
};

function requireUndecided(
  { status, author, revision }: ProjectReference,
  { decision, seen }: ReferenceDecision,
): void {
  if (status === "draft")
    throw conflict(msg("We are revising the page, and it is not public. We will ask you again."));
  if (status !== (decision === "withdraw" ? "approved" : "asked"))
    throw conflict(phrase(STANDINGS[status], { name: author }));
  if (decision === "approve" && seen !== revision)
    throw conflict(msg("The page was edited while you were reading it. Please read it again."));
}

/** As whole words, in scripts that set words apart. */
function mentions(text: string, name: string): boolean {
  const words = name.match(/[\p{L}\p{N}]+/gu)?.join("[^\\p{L}\\p{N}]+");
  return words !== undefined && new RegExp(`(?<!\\p{Cased})${words}(?!\\p{Cased})`, "iu").test(text);
}

/** Staying unnamed would be an empty promise if the text gave the name away. */
function requireUnnamed(
  app: App,
  reference: ProjectReference,
  { quote = "", role = "" }: ReferenceDecision,
): void {
  const { slug, title, description, content, figures, imageAlt } = referencePage(app, reference);
  const names = (text: string): boolean => mentions(text, reference.name);
  if (names(`${quote} ${role}`))
    throw new Refusal(
      "invalid",
      phrase("Your words name {name}. Reword them, or agree to be named", { name: reference.name }),
      {
        field: "quote",
      },
    );
  const texts = [title, description, htmlToPlainText(content), figures, imageAlt, reference.unnamedAs];
  if (texts.some(names) || mentions(slug, slugify(reference.name)))
    throw new Refusal(
      "invalid",
      phrase("Our text or its address names {name}. Agree to be named, or decline and ask us to reword it", {
        name: reference.name,
      }),
      { field: "named" },
    );
}

export function decideReference(
  app: App,
  client: Client,
  project: FoundProject,
  input: ReferenceDecision,
): void {
  transaction(app, () => {
    const reference = getSharedReference(app, project);
    const { decision, named = false, quote = "", role = "", reason = "" } = input;
    requireUndecided(reference, input);
    if (decision === "approve" && input.named === undefined)
      throw new Refusal("invalid", msg("Please choose whether we may name you"), { field: "named" });
    if (decision === "approve" && !named) requireUnnamed(app, reference, input);

    const { status, verb, next } = OUTCOMES[decision];
    const credit = decision === "approve" ? { named, quote, role } : { named: false, quote: "", role: "" };
    const decided = { status, ...credit, answer: reason, answeredAt: app.clock.now(), ...authorship(client) };
    app.db.update(projectReferences).set(decided).where(eq(projectReferences.id, reference.id)).run();
    recordEvents(app, client, `${verb} the reference for`, projects, eq(projects.id, project.id));
    takeDownUnapproved(app);

    markUnread(app, project, decided.answeredAt);
    dropUnsentMail(app, "projectReferences", [reference.id]);
    const done = `${decided.author} ${verb} the reference for ${project.title}`;
    tellFirm(app, project, {
      about: { table: "projectReferences", id: reference.id },
      subject: done,
      replyTo: client.email,
      text: [`${done}. ${next}`, credit.quote && `“${credit.quote}”`, reason],
    });
  });
}
