import type { HolderName, Holdings } from "~/features/personal-data/holdings.server";
import { count } from "~/platform/text/words";
import { ADMINS, CAMPAIGNS, CLIENTS, INBOX, MAIL, PROJECTS, PROOF, SUBSCRIBERS, TEAM } from "../paths";

type Kind = { one: string; many?: string; detail: string; list?: string; searchable?: true };

const KINDS: Record<HolderName, Kind> = {
  inquiries: {
    one: "inquiry",
    many: "inquiries",
    detail:
      "With your private notes, replies and proposals. Spam counts too, and is listed under its own status",
    list: INBOX,
    searchable: true,
  },
  subscribers: {
    one: "newsletter subscription",
    detail: "With when and how they agreed",
    list: SUBSCRIBERS,
    searchable: true,
  },
  campaignRecipients: {
    one: "campaign delivery",
    many: "campaign deliveries",
    detail: "What was sent, and whether it arrived",
    list: CAMPAIGNS,
  },
  clients: {
    one: "client account",
    detail: "With your private notes and their sessions",
    list: CLIENTS,
    searchable: true,
  },
  projects: {
    one: "project",
    detail: "With milestones, requests, messages and files. Erasing leaves one that colleagues are on",
    list: PROJECTS,
  },
  projectMembers: {
    one: "place on a project",
    many: "places on projects",
    detail: "As a colleague of its client",
  },
  projectUpdates: { one: "message", detail: "What they wrote in the portal" },
  projectFiles: { one: "uploaded file", detail: "What they sent through the portal" },
  projectRequests: {
    one: "answer",
    detail: "To your requests. Erasing keeps the decision, without their name and words",
  },
  projectReferences: { one: "reference", detail: "Erasing withdraws it, which takes its case study down" },
  outbox: { one: "stored email", detail: "Mail to them, and notices of their inquiries", list: MAIL },
  teamMembers: { one: "team profile", detail: "The photo stays on the Media page", list: TEAM },
  proofs: { one: "quote", detail: "Shown on the site. A logo stays on the Media page", list: PROOF },
  admins: { one: "admin account", detail: "Remove it under Admins before you erase the rest", list: ADMINS },
  sessions: { one: "open session", detail: "With the browser that it was opened in" },
  versions: {
    one: "saved version",
    detail: "Of posts, pages and case studies. Erasing keeps them, without their name",
  },
  autosaves: { one: "autosaved text", detail: "What they typed into an editor and never saved" },
  events: {
    one: "logged action",
    detail: "What they did while signed in. Erasing keeps it, without their name",
  },
};

const MENTIONS: Kind = {
  one: "record about someone else",
  many: "records about other people",
  detail: "Mail, or what they signed as an admin. Not exported. Erasing takes them out of these",
};

export type Held = { holder: HolderName | "mentions"; what: string; detail: string; href?: string };

/** What is held, in words, with where to look at it. */
export function describeHoldings({ email, counts, mentions }: Holdings): Held[] {
  const totals = { ...counts, mentions };
  return (Object.entries({ ...KINDS, mentions: MENTIONS }) as [Held["holder"], Kind][])
    .filter(([holder]) => totals[holder] > 0)
    .map(([holder, { one, many, detail, list, searchable }]) => ({
      holder,
      what: count(totals[holder], one, many),
      detail,
      href: searchable ? `${list}?${new URLSearchParams({ search: email })}` : list,
    }));
}
