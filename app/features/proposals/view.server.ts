import { drawFixedArticle } from "~/features/blocks/page.server";
import type { App } from "~/platform/app.server";
import { wordsOf } from "~/platform/language/words.server";
import { fromMinorUnits } from "~/platform/text/money";
import type { Terms } from "./draft.server";
import type { Proposal } from "./queries.server";
import { timeOfAnswer, type Wording, wordingOf } from "./record.server";

/** All that a proposal's page may know. It has nothing of the lead. */
export type ProposalView = Pick<Proposal, "status" | "title"> & {
  wording?: Wording;
  acceptance?: { name: string; time: string; hash: string };
};

function drawn(app: App, terms: Parameters<typeof wordingOf>[1]): Wording {
  const wording = wordingOf(wordsOf(app), terms);
  return { ...wording, content: drawFixedArticle(app, wording.content) };
}

/** Only an admin can still read a withdrawn one, which may have been sent by mistake. */
export function viewOf(app: App, proposal: Proposal, reader: "admin" | "prospect"): ProposalView {
  const { status, title, decidedAt, acceptedBy, hash } = proposal;
  const isShown = reader === "admin" || status !== "withdrawn";
  return {
    status,
    title,
    wording: isShown ? drawn(app, proposal) : undefined,
    acceptance:
      hash && decidedAt ? { name: acceptedBy, time: timeOfAnswer(decidedAt, proposal), hash } : undefined,
  };
}

export function previewOf(app: App, terms: Terms, fileHash: string | null = null): ProposalView {
  const amount = fromMinorUnits(terms.amount, terms.currency);
  const wording = drawn(app, { ...terms, amount, fileHash, createdAt: app.clock.now() });
  return { status: "sent", title: terms.title, wording };
}
