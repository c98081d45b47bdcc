import { isDeepStrictEqual } from "node:util";
import { isPdf } from "~/features/documents/mutations.server";
import { withdrawOpenProposal } from "~/features/inquiries/leads.server";
import { setInquiryStatus } from "~/features/inquiries/mutations.server";
import { getInquiry, type Inquiry } from "~/features/inquiries/queries.server";
import { noEmail, signedBy } from "~/features/inquiries/timeline.server";
import { bringBackImages } from "~/features/media/trashed.server";
import { type App, absoluteUrl, transaction } from "~/platform/app.server";
import { keepPrivateFile, sha256Of } from "~/platform/data-folder/private-files.server";
import { recordEvents } from "~/platform/database/events.server";
import { insertRow } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import type { Upload } from "~/platform/input/upload";
import { wordsOf } from "~/platform/language/words.server";
import { among } from "~/platform/lists/filters.server";
import { greeting } from "~/platform/mail/greeting.server";
import { dropUnsentMail, paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { Refusal } from "~/platform/refusal";
import { issuePrivateLink } from "~/platform/security/private-links.server";
import { formatDay } from "~/platform/text/format";
import { fromMinorUnits } from "~/platform/text/money";
import { DAY } from "~/platform/time/clock";
import { proposals } from "~db/schema";
import { termsOf } from "./draft.server";
import { proposalPath } from "./messages";
import { getProposal, type Proposal } from "./queries.server";
import type { ProposalInput } from "./schema";

/** `url` is known only now, since no more than its hash is kept. `withdrew` is the title of the one before. */
export type SentProposal = Proposal & { url: string; withdrew?: string };

/** A link outlives the last day, so that its page can still say what became of the proposal. */
const LINK_OUTLIVES_BY = 365 * DAY;

function issueLink(
  app: App,
  { id, inquiryId, validUntil }: Proposal,
): { token: string; expiresAt: Date; url: string } {
  const ends = new Date(Date.parse(validUntil) + LINK_OUTLIVES_BY);
  const link = issuePrivateLink(app, { inquiryId, proposalId: id }, ends);
  return { ...link, url: absoluteUrl(app, proposalPath(link.token)) };
}

/** A sample inquiry's proposal gets its link, and is not mailed. */
function mailProposal(app: App, admin: Admin, inquiry: Inquiry, proposal: Proposal): SentProposal {
  const { id, title, firm, validUntil } = proposal;
  const link = issueLink(app, proposal);
  const t = wordsOf(app);
  if (!inquiry.sample)
    queueMail(app, {
      urgency: "notice",
      to: inquiry.email,
      addressee: { table: "inquiries", id: inquiry.id },
      about: { table: "proposals", id },
      replyTo: admin.email,
      subject: t("Proposal from {firm}: {title}", { firm, title }),
      text: paragraphs(
        greeting(t, inquiry),
        t("Here is our proposal, “{title}”. You can read it, print it and answer it here until {date}:", {
          title,
          date: formatDay(validUntil, proposal.locale, "long"),
        }),
        link.url,
        t(
          "Anyone who has this link can accept it, so pass it on with care. If you have a question, reply to this email.",
        ),
        [admin.name, firm].filter(Boolean).join("\n"),
      ),
      link,
    });
  return { ...proposal, url: link.url };
}

/** Why this lead cannot be sent a proposal, if anything stands in the way. */
export function proposalObstacle({ email, projectId }: Inquiry): string | undefined {
  if (projectId) return "This inquiry has already become a project. Add a new lead for further work.";
  return email ? undefined : noEmail("A proposal");
}

export type Pdf = Upload & { hash: string };

export async function readPdf(upload: Upload | undefined): Promise<Pdf | undefined> {
  if (!upload) return undefined;
  if (await isPdf(upload)) return { ...upload, hash: await sha256Of(upload) };
  throw new Refusal("invalid", "That file is not a PDF. Save or export it as one, and try again", {
    field: "file",
  });
}

/** It withdraws the one before it, and makes the lead an open one that has been contacted. */
export function sendProposal(
  app: App,
  admin: Admin,
  id: number,
  input: ProposalInput,
  pdf?: Pdf,
): SentProposal {
  function send(storedName?: string): SentProposal {
    const inquiry = getInquiry(app, admin, id);
    const obstacle = proposalObstacle(inquiry);
    if (obstacle) throw new Refusal(inquiry.email ? "conflict" : "invalid", obstacle);
    const terms = termsOf(app, admin, inquiry, input);
    bringBackImages(app, admin, terms.content);
    const withdrew = withdrawOpenProposal(app, admin, id);
    const values = { ...terms, ...signedBy(app, admin), inquiryId: id, storedName, fileHash: pdf?.hash };
    const stored = insertRow(app, admin, proposals, values, "sent");
    if (inquiry.status !== "contacted" || inquiry.spam)
      setInquiryStatus(app, admin, { ids: [id], status: "contacted" });
    return { ...mailProposal(app, admin, inquiry, getProposal(app, admin, stored.id)), withdrew };
  }
  return pdf ? keepPrivateFile(app, pdf, send) : transaction(app, send);
}

/** For a form that is sent again after a lost answer. Unchanged, it sends nothing twice. */
export function resendProposal(
  app: App,
  admin: Admin,
  id: number,
  input: ProposalInput,
  pdf?: Pdf,
): SentProposal {
  const first = getProposal(app, admin, id);
  const terms = termsOf(app, admin, getInquiry(app, admin, first.inquiryId), input);
  const typed = {
    ...terms,
    amount: fromMinorUnits(terms.amount, terms.currency),
    fileHash: pdf?.hash ?? null,
  };
  return first.status === "sent" && isDeepStrictEqual({ ...first, ...typed }, first)
    ? { ...first, url: issueLink(app, first).url }
    : sendProposal(app, admin, first.inquiryId, input, pdf);
}

function openProposal(app: App, admin: Admin, id: number): Proposal {
  const proposal = getProposal(app, admin, id);
  if (proposal.status === "sent") return proposal;
  throw new Refusal(
    "conflict",
    `That proposal is no longer open: it is ${proposal.status}. Reload the page to see it.`,
  );
}

/** Issues another link, which is mailed or else the admin's to pass on. Earlier ones go on working. */
export function renewLink(app: App, admin: Admin, id: number, { mail }: { mail: boolean }): SentProposal {
  return transaction(app, () => {
    const proposal = openProposal(app, admin, id);
    recordEvents(app, admin, mail ? "mailed again" : "made a link to", proposals, among(proposals.id, [id]));
    if (!mail) return { ...proposal, url: issueLink(app, proposal).url };
    dropUnsentMail(app, "proposals", [id]);
    return mailProposal(app, admin, getInquiry(app, admin, proposal.inquiryId), proposal);
  });
}

export function withdrawProposal(app: App, admin: Admin, id: number): void {
  transaction(app, () => withdrawOpenProposal(app, admin, openProposal(app, admin, id).inquiryId));
}
