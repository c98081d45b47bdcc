import type { App } from "~/platform/app.server";
import type { Translator } from "~/platform/language/translator";
import { wordsOf } from "~/platform/language/words.server";
import { escapeHtml } from "~/platform/text/escape-html";
import { formatDay, formatMoment } from "~/platform/text/format";
import { htmlToPlainText } from "~/platform/text/html.server";
import { formatMoney } from "~/platform/text/money";
import type { Terms } from "./draft.server";
import type { Proposal } from "./queries.server";

/** All that a proposal says, in the words that its page and its record both show. */
export type Wording = Pick<Proposal, "title" | "content" | "phases" | "fileHash"> & {
  facts: [string, string][];
};

type Dated = Terms & Pick<Proposal, "createdAt" | "fileHash">;

export function factsOf(t: Translator, proposal: Dated): Wording["facts"] {
  return [
    [t("Prepared for"), proposal.preparedFor],
    [t("From"), proposal.firm],
    [t("Date"), formatMoment(proposal.createdAt, proposal, "long")],
    [t("Open until"), formatDay(proposal.validUntil, proposal.locale, "long")],
    [t("Amount"), formatMoney(proposal.amount, proposal)],
  ];
}

export function wordingOf(t: Translator, proposal: Dated): Wording {
  const { title, content, phases, fileHash } = proposal;
  // Milestones that the text already names are not listed again.
  const text = phases.length > 0 ? htmlToPlainText(content) : "";
  return {
    title,
    content,
    phases: phases.every((phase) => text.includes(phase)) ? [] : phases,
    fileHash,
    facts: factsOf(t, proposal),
  };
}

/**
 * What was accepted, as one file for the project. The acceptance keeps its SHA-256, which either side can check.
 * It names the PDF by its hash, and each image by an address that is made from its content.
 */
export function recordOf(app: App, { title, facts, content, phases, fileHash }: Wording): string {
  const t = wordsOf(app);
  const milestones = phases.map((phase) => `<li>${escapeHtml(phase)}</li>`).join("");
  return [
    `<!DOCTYPE html>\n<html lang="${t.tag}"><meta charset="utf-8"><base href="${escapeHtml(app.config.publicUrl)}">`,
    "<style>body{max-width:42rem;margin:3rem auto;padding:0 1rem;font:1rem/1.6 sans-serif}img{max-width:100%}</style>",
    `<title>${escapeHtml(title)}</title>\n<h1>${escapeHtml(title)}</h1>`,
    ...facts.map(([label, value]) => `<p><strong>${escapeHtml(label)}:</strong> ${escapeHtml(value)}</p>`),
    content,
    milestones && `<h2>${escapeHtml(t("Milestones"))}</h2>\n<ol>${milestones}</ol>`,
    fileHash &&
      `<p>${escapeHtml(t("The PDF is part of this proposal. Its SHA-256 is {hash}.", { hash: fileHash }))}</p>`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** With its zone, since the two sides may be in different ones. */
export function timeOfAnswer(moment: Date, proposal: Pick<Proposal, "locale" | "timeZone">): string {
  return `${formatMoment(moment, proposal, "withTime")} (${proposal.timeZone})`;
}
