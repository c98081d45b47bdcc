import { cleanArticle } from "~/features/articles/cleaning.server";
import { plainArticle } from "~/features/blocks/plain.server";
import { companyName } from "~/features/company/texts.server";
import { serviceAskedAbout, suggestConversion } from "~/features/conversion/convert.server";
import type { Inquiry } from "~/features/inquiries/queries.server";
import type { ServiceEntry } from "~/features/services/public.server";
import type { App } from "~/platform/app.server";
import type { Admin } from "~/platform/identity";
import { amountToStore } from "~/platform/input/amounts";
import { wordsOf } from "~/platform/language/words.server";
import { Refusal } from "~/platform/refusal";
import { readSettings, today } from "~/platform/settings.server";
import { escapeHtml } from "~/platform/text/escape-html";
import { withoutMarks } from "~/platform/text/marked-text";
import { typedAmount } from "~/platform/text/money";
import { fullName } from "~/platform/text/words";
import { addDays } from "~/platform/time/days";
import { getProposal, listProposals, type Proposal } from "./queries.server";
import type { ProposalInput } from "./schema";

const USUAL_DAYS = 30;

function section(heading: string, tag: "ul" | "ol", entries: ServiceEntry[] = []): string {
  const items = entries.map(({ title, description }) => {
    const [name, text] = [title, description].map((words) => escapeHtml(withoutMarks(words)));
    return `<li>${name && text ? `<strong>${name}.</strong> ${text}` : name || text}</li>`;
  });
  return items.length > 0
    ? `<h2>${escapeHtml(heading)}</h2>\n<${tag}>\n${items.join("\n")}\n</${tag}>\n`
    : "";
}

type Start = Record<"title" | "amount" | "validUntil" | "content", string> & { phases: string[] };

/** The service that was asked about, in the words of its page. */
export function startProposal(app: App, admin: Admin, inquiry: Inquiry): Start {
  const { title, budget = "", milestones } = suggestConversion(app, admin, inquiry);
  const service = serviceAskedAbout(app, inquiry);
  const t = wordsOf(app);
  return {
    title,
    amount: budget,
    validUntil: addDays(today(app), USUAL_DAYS),
    phases: [...new Set(milestones.map((phase) => phase.title))],
    content:
      section(t("Our approach"), "ul", service?.approaches) +
      section(t("Phases"), "ol", service?.methodologies) +
      section(t("What you receive"), "ul", service?.deliverables),
  };
}

/** What the editor opens with. After a first proposal it is that one, since the next mostly changes a price or a day. */
export function draftProposal(app: App, admin: Admin, inquiry: Inquiry): Start {
  const [start, [latest], format] = [
    startProposal(app, admin, inquiry),
    listProposals(app, admin, [inquiry.id]),
    readSettings(app),
  ];
  if (!latest) return start;
  const { title, phases, content, amount, currency } = getProposal(app, admin, latest.id);
  return {
    ...start,
    title,
    phases,
    content,
    amount: currency === format.currency ? typedAmount(amount, format) : "",
  };
}

export type Terms = Pick<
  Proposal,
  | "title"
  | "firm"
  | "preparedFor"
  | "amount"
  | "currency"
  | "validUntil"
  | "locale"
  | "timeZone"
  | "phases"
  | "content"
>;

/** As they are stored, with the amount in minor units. Blocks are drawn now, so that no later edit reaches them. */
export function termsOf(app: App, admin: Admin, inquiry: Inquiry, input: ProposalInput): Terms {
  const [start, settings] = [startProposal(app, admin, inquiry), readSettings(app)];
  const { locale, timeZone } = settings;
  const [currency, validUntil] = [input.currency ?? settings.currency, input.validUntil ?? start.validUntil];
  if (validUntil < today(app))
    throw new Refusal("invalid", "Last day cannot be in the past", { field: "validUntil" });
  return {
    title: input.title,
    firm: companyName(app),
    preparedFor: [fullName(inquiry), inquiry.company].filter(Boolean).join(", "),
    amount: amountToStore("amount", input.amount, { locale, currency }),
    currency,
    validUntil,
    locale,
    timeZone,
    phases: input.phases ?? start.phases,
    content: plainArticle(app, cleanArticle(app, input.content ?? "").html),
  };
}
