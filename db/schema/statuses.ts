// Free of imports, so that the browser can use these without loading Drizzle.

export const INQUIRY_STATUSES = ["new", "contacted", "completed", "archived"] as const;
export type InquiryStatus = (typeof INQUIRY_STATUSES)[number];

export const CLIENT_STATUSES = ["active", "inactive", "pending"] as const;
export type ClientStatus = (typeof CLIENT_STATUSES)[number];

export const PROJECT_STATUSES = [
  "planning",
  "in_progress",
  "review",
  "completed",
  "on_hold",
  "cancelled",
] as const;
export type ProjectStatus = (typeof PROJECT_STATUSES)[number];

export const MILESTONE_STATUSES = ["not_started", "in_progress", "completed"] as const;
export type MilestoneStatus = (typeof MILESTONE_STATUSES)[number];

export const REQUEST_KINDS = ["approval", "upload", "question"] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

export const REQUEST_STATUSES = ["open", "answered", "approved", "changes_requested", "withdrawn"] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** A draft has not been shown to the client as it now reads. */
export const REFERENCE_STATUSES = ["draft", "asked", "approved", "declined", "withdrawn"] as const;

export const CAMPAIGN_STATUSES = ["draft", "scheduled", "sending", "paused", "sent"] as const;
export type CampaignStatus = (typeof CAMPAIGN_STATUSES)[number];

export const RECIPIENT_STATUSES = ["waiting", "sent", "failed", "skipped"] as const;
export type RecipientStatus = (typeof RECIPIENT_STATUSES)[number];

export const MAIL_STATUSES = ["waiting", "sent", "failed", "held"] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/**
 * In the order that they go: someone is waiting for it; the firm or a client should know; a stranger
 * asked for it. A campaign's test stands apart, since it takes the campaigns' server.
 */
export const MAIL_URGENCIES = ["urgent", "notice", "stranger", "campaign-test"] as const;
export type MailUrgency = (typeof MAIL_URGENCIES)[number];

/** How a mail server can refuse one message: for now, for good, or because its address does not exist. */
export const REFUSAL_CAUSES = ["temporary", "permanent", "no-such-address"] as const;
export type RefusalCause = (typeof REFUSAL_CAUSES)[number];

export const SERVICE_LISTS = [
  "approaches",
  "benefits",
  "methodologies",
  "deliverables",
  "industries",
] as const;
export type ServiceList = (typeof SERVICE_LISTS)[number];

export const FOOTER_GROUPS = ["company", "content", "legal"] as const;
export type FooterGroup = (typeof FOOTER_GROUPS)[number];

export const ACTOR_ROLES = ["admin", "client", "visitor", "system"] as const;

export const LOOKS = ["editorial", "modern", "bold"] as const;
export type Look = (typeof LOOKS)[number];

export const OUTCOMES = ["won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** As stored. One that is still `sent` after its last day reads as expired. */
export const PROPOSAL_DECISIONS = ["sent", "accepted", "declined", "withdrawn"] as const;
export const PROPOSAL_STATUSES = [...PROPOSAL_DECISIONS, "expired"] as const;
export type ProposalStatus = (typeof PROPOSAL_STATUSES)[number];

/** What visits and leads are counted by. */
export const DIMENSIONS = ["source", "page", "campaign"] as const;
export type Dimension = (typeof DIMENSIONS)[number];
