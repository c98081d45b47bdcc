import { hash } from "node:crypto";
import { rmSync } from "node:fs";
import { type Conversion, convertInquiry, suggestConversion } from "~/features/conversion/convert.server";
import { noticeRecipients } from "~/features/inquiries/notices.server";
import { getInquiry, type Inquiry } from "~/features/inquiries/queries.server";
import { projectFor } from "~/features/projects/access.server";
import { addProjectFiles } from "~/features/projects/files.server";
import { updateProject } from "~/features/projects/mutations.server";
import { type App, absoluteUrl, transaction } from "~/platform/app.server";
import { asUpload } from "~/platform/data-folder/private-files.server";
import { updateRows } from "~/platform/database/rows.server";
import { ACCEPTANCE, SHINGLE, type Visitor } from "~/platform/identity";
import type { Upload } from "~/platform/input/upload";
import { english } from "~/platform/language/compile.server";
import type { Translator } from "~/platform/language/translator";
import { wordsOf } from "~/platform/language/words.server";
import { nameFor } from "~/platform/mail/greeting.server";
import { dropUnsentMail, paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { Refusal } from "~/platform/refusal";
import { today } from "~/platform/settings.server";
import { toMinorUnits } from "~/platform/text/money";
import { fullName } from "~/platform/text/words";
import { inquiries, proposals } from "~db/schema";
import { CLOSED } from "./messages";
import { type Proposal, proposalOfLink } from "./queries.server";
import { factsOf, recordOf, timeOfAnswer, wordingOf } from "./record.server";

// What the holder of a proposal's link can do.

function answerable(app: App, token: string | undefined): Proposal {
  const proposal = proposalOfLink(app, token);
  if (proposal.status !== "sent") throw new Refusal("conflict", CLOSED[proposal.status]);
  return proposal;
}

function tellFirm(app: App, inquiry: Inquiry, proposal: Proposal, verb: string, ...text: string[]): void {
  if (inquiry.sample) return;
  for (const told of noticeRecipients(app, proposal.authorEmail))
    queueMail(app, {
      urgency: "notice",
      ...told,
      about: { table: "inquiries", id: inquiry.id },
      person: inquiry.email,
      replyTo: inquiry.email,
      subject: `${fullName(inquiry)} ${verb} your proposal: ${proposal.title}`,
      text: paragraphs(...text),
    });
}

/** A lead that was converted by hand meanwhile keeps its project, which takes the agreed amount if it has that currency. */
function winLead(app: App, inquiry: Inquiry, { title, amount, currency, phases }: Proposal): Conversion {
  const agreed = { title, budget: amount, milestones: phases.map((phase) => ({ title: phase })) };
  const input = { ...suggestConversion(app, ACCEPTANCE, inquiry), ...agreed, knownEmail: inquiry.email };
  const conversion = convertInquiry(app, ACCEPTANCE, inquiry.id, input, currency);
  const { project, converted } = conversion;
  if (converted && project.budget === amount && project.currency === currency) return conversion;
  if (project.currency === currency) updateProject(app, ACCEPTANCE, project.id, { budget: amount });
  const won = {
    status: "completed",
    outcome: "won",
    value: toMinorUnits(amount, currency),
    currency,
  } as const;
  updateRows(app, ACCEPTANCE, inquiries, [inquiry.id], won, "marked as won");
  return conversion;
}

function receiptOf(app: App, t: Translator, proposal: Proposal): string[] {
  const { acceptedBy: name, title, hash } = proposal;
  const facts = factsOf(t, proposal).map(([label, text]) => t("{label}: {text}", { label, text }));
  return [
    t("{name} accepted “{title}” on {time}.", { name, title, time: timeOfAnswer(app.clock.now(), proposal) }),
    facts.join("\n"),
    `${t("The proposal as it was accepted is among the project's files. Its SHA-256 is")}\n${hash}`,
  ];
}

function tellBothSides(
  app: App,
  inquiry: Inquiry,
  proposal: Proposal,
  { project, invited }: Conversion,
): void {
  const projectUrl = absoluteUrl(app, `/admin/projects/${project.id}`);
  const budget =
    project.currency === proposal.currency
      ? ""
      : `The project is in ${project.currency}, so its budget was left as it is.`;
  tellFirm(app, inquiry, proposal, "accepted", ...receiptOf(app, english, proposal), budget, projectUrl);
  const t = wordsOf(app);
  if (inquiry.sample) return;
  queueMail(app, {
    urgency: "notice",
    to: inquiry.email,
    addressee: { table: "inquiries", id: inquiry.id },
    replyTo: proposal.authorEmail ?? undefined,
    subject: t("Accepted: {title}", { title: proposal.title }),
    text: paragraphs(
      t("Thank you, {name}.", { name: nameFor(t, inquiry) }),
      ...receiptOf(app, t, proposal),
      invited ? t("A second email invites you to our client portal, where you can follow the project.") : "",
      proposal.firm,
    ),
  });
}

/** The decision, the client, the project with its files, and the mail are one transaction. */
export function acceptProposal(app: App, visitor: Visitor, token: string | undefined, name: string): void {
  const files: Upload[] = [];
  try {
    transaction(app, () => {
      const proposal = answerable(app, token);
      const { id, inquiryId, title, storedName } = proposal;
      const inquiry = getInquiry(app, ACCEPTANCE, inquiryId);
      const t = wordsOf(app);
      const record = recordOf(app, wordingOf(t, proposal));
      const decision = {
        status: "accepted",
        decidedAt: app.clock.now(),
        acceptedBy: name,
        hash: hash("sha256", record),
      } as const;
      updateRows(app, visitor, proposals, [id], decision, "accepted");
      dropUnsentMail(app, "proposals", [id]);

      const conversion = winLead(app, inquiry, proposal);
      tellBothSides(app, inquiry, { ...proposal, ...decision }, conversion);
      // Last, since no rollback takes a file back.
      files.push(asUpload(app, `${t("{title} (accepted proposal)", { title })}.html`, { text: record }));
      if (storedName) files.push(asUpload(app, `${title}.pdf`, { storedName }));
      const project = projectFor(app, ACCEPTANCE, conversion.project.id);
      addProjectFiles(app, ACCEPTANCE, project, files, { money: true });
    });
  } finally {
    for (const { path } of files) rmSync(path, { force: true });
  }
}

/** The lead stays open, and is due today: only the firm can say that it is lost. */
export function declineProposal(app: App, visitor: Visitor, token: string | undefined, reason: string): void {
  transaction(app, () => {
    const proposal = answerable(app, token);
    const inquiry = getInquiry(app, SHINGLE, proposal.inquiryId);
    const decision = { status: "declined", decidedAt: app.clock.now(), declineReason: reason } as const;
    updateRows(app, visitor, proposals, [proposal.id], decision, "declined");
    dropUnsentMail(app, "proposals", [proposal.id]);
    const step = { nextStep: inquiry.nextStep || "Answer the declined proposal", nextStepDate: today(app) };
    if (!inquiry.outcome) updateRows(app, SHINGLE, inquiries, [inquiry.id], step, "changed the next step of");
    const link = absoluteUrl(app, `/admin/contact/${inquiry.id}`);
    tellFirm(
      app,
      inquiry,
      proposal,
      "declined",
      `“${proposal.title}” was declined, with this reason:`,
      reason,
      link,
    );
  });
}
