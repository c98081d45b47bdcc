import { eq, getTableName, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Declaration, Mention, Noun, PersonalParts, PersonalRows, Trashing } from "./declaration";
import {
  type Authored,
  inquiriesOf,
  mailOf,
  membershipsOf,
  projectsOf,
  quotesOf,
  sessionsOf,
  sharedProjects,
  writtenBy,
} from "./person";
import * as schema from "./schema";

const {
  admins,
  campaignRecipients,
  campaigns,
  caseStudies,
  clients,
  documents,
  events,
  images,
  inquiries,
  inquiryNotes,
  inquiryReplies,
  milestones,
  outbox,
  pages,
  postImages,
  posts,
  projectFiles,
  projectMembers,
  projectReferences,
  projectRequests,
  projects,
  projectUpdates,
  proofs,
  proposals,
  redirects,
  services,
  sessions,
  subscribers,
  subscriberTags,
  teamMembers,
} = schema;

/** Stands for an address in a row that is kept, so that totals and other people's mail stay whole. */
const ERASED = "(erased)";

const INQUIRY: Noun = { one: "inquiry", many: "inquiries" };
const CASE_STUDY: Noun = { one: "case study", many: "case studies" };
const PROOF: Noun = { one: "quote or logo", many: "quotes and logos" };

const ARTICLES: Trashing = { whenTaken: { slug: "number", source: "clear" }, batch: 10 };
const BY_ADDRESS: Trashing = { whenTaken: { email: "refuse" } };

const ERASED_ADMIN = "An erased admin";

const ERASED_ANSWER = { author: "An erased client", authorEmail: null, authorClientId: null, answer: "" };

const signedByAdmin = (authorEmail: SQLiteColumn): Mention[] => [
  { column: authorEmail, erased: { author: ERASED_ADMIN, authorEmail: null } },
];

/** What an admin wrote on an inquiry. It is the sender's data, and only mentions its author. */
function signedPart(
  table: typeof inquiryNotes | typeof inquiryReplies | typeof proposals,
  exportInside: string,
): PersonalParts {
  return {
    parent: inquiries,
    parentId: table.inquiryId,
    exportInside,
    mentions: signedByAdmin(table.authorEmail),
  };
}

function partOfProject({ projectId }: { projectId: SQLiteColumn }, exportInside: string): PersonalParts {
  return { parent: projects, parentId: projectId, exportInside };
}

/** What a client wrote is their data, whoever's project it is in. What an admin wrote only mentions them. */
function written(table: Authored, exportAs: string, erase: PersonalRows["erase"]): PersonalRows {
  return {
    rows: (email) => writtenBy(table, email),
    exportAs,
    erase,
    mentions: signedByAdmin(table.authorEmail),
  };
}

/** The program's own records, which no page shows and which name nobody. */
const bookkeeping = (table: SQLiteTable) => ({ table, one: "record", public: false, personal: null });

/**
 * Every table, declared once. Triggers, sample removal, personal data, the trash, the activity log, the check for
 * missing files and the uses of an image are all derived from this. A table that is missing fails the type check.
 */
export const TABLES = {
  teamMembers: {
    table: teamMembers,
    one: "team member",
    public: true,
    personal: { rows: (email) => eq(teamMembers.email, email), exportAs: "teamProfiles", erase: "delete" },
    title: teamMembers.name,
    trash: {},
    sample: { one: "team member" },
    images: [teamMembers.imageUrl],
  },
  pages: {
    table: pages,
    one: "page",
    public: true,
    personal: null,
    title: pages.title,
    trash: ARTICLES,
    sample: { one: "page" },
    images: [pages.content],
  },
  caseStudies: {
    table: caseStudies,
    ...CASE_STUDY,
    public: true,
    personal: null,
    title: caseStudies.title,
    trash: { ...ARTICLES, whenTaken: { slug: "number" } },
    sample: CASE_STUDY,
    images: [caseStudies.image, caseStudies.content],
  },
  proofs: {
    table: proofs,
    ...PROOF,
    public: true,
    personal: { rows: quotesOf, exportAs: "quotes", erase: "delete" },
    title: proofs.client,
    trash: {},
    sample: PROOF,
    images: [proofs.logoUrl],
  },
  documents: {
    table: documents,
    one: "PDF",
    public: true,
    personal: null,
    title: documents.title,
    trash: { whenTaken: { slug: "number", stored_name: "replace" } },
    sample: { one: "PDF" },
    file: { folder: "privateFiles", name: documents.storedName },
    mailed: true,
  },
  campaigns: {
    table: campaigns,
    one: "campaign",
    public: false,
    personal: null,
    title: campaigns.subject,
    trash: { staying: campaignRecipients.campaignId },
    images: [campaigns.content],
    mailed: true,
  },
  posts: {
    table: posts,
    one: "post",
    public: true,
    personal: null,
    title: posts.title,
    trash: ARTICLES,
    sample: { one: "blog post" },
    images: { hash: postImages.hash, rowId: postImages.postId },
  },
  services: {
    table: services,
    one: "service",
    public: true,
    personal: null,
    title: services.title,
    trash: { whenTaken: { slug: "number", key: "number" } },
    images: [services.image],
  },
  serviceItems: {
    table: schema.serviceItems,
    one: "entry",
    public: true,
    personal: null,
    trash: {},
  },
  companyStats: {
    table: schema.companyStats,
    one: "statistic",
    public: true,
    personal: null,
    sample: { one: "statistic" },
  },
  companyTexts: {
    table: schema.companyTexts,
    one: "company text",
    public: true,
    personal: null,
    sample: { one: "company text" },
  },
  wordings: { table: schema.wordings, one: "wording", public: true, personal: null },
  companyValues: { table: schema.companyValues, one: "value", public: true, personal: null },
  redirects: {
    table: redirects,
    one: "redirect",
    public: true,
    personal: null,
    title: redirects.fromPath,
    trash: { whenTaken: { from_path: "replace" } },
  },
  settings: { table: schema.settings, one: "setting", public: true, personal: null },
  images: {
    table: images,
    one: "image",
    public: false,
    personal: null,
    title: images.originalName,
    trash: { whenTaken: { name: "replace" } },
    file: { folder: "uploads", name: images.name },
  },

  inquiries: {
    table: inquiries,
    ...INQUIRY,
    public: false,
    personal: { rows: inquiriesOf, exportAs: "inquiries", erase: "delete" },
    title: sql`trim(${inquiries.firstName} || ' ' || ${inquiries.lastName})`,
    trash: {},
    sample: INQUIRY,
    mailed: true,
    copiedInMail: true,
  },
  inquiryNotes: {
    table: inquiryNotes,
    one: "note",
    public: false,
    personal: signedPart(inquiryNotes, "datedNotes"),
    unexported: [inquiryNotes.authorEmail],
    title: sql`substr(${inquiryNotes.body}, 1, 80)`,
    trash: {},
  },
  inquiryReplies: {
    table: inquiryReplies,
    one: "reply",
    many: "replies",
    public: false,
    personal: signedPart(inquiryReplies, "replies"),
    unexported: [inquiryReplies.authorEmail],
    trash: {},
    mailed: true,
  },
  proposals: {
    table: proposals,
    one: "proposal",
    public: false,
    personal: signedPart(proposals, "proposals"),
    unexported: [proposals.authorEmail, proposals.storedName],
    title: proposals.title,
    trash: {},
    file: { folder: "privateFiles", name: proposals.storedName },
    images: [proposals.content],
    mailed: true,
  },
  subscribers: {
    table: subscribers,
    one: "subscriber",
    public: false,
    personal: { rows: (email) => eq(subscribers.email, email), exportAs: "subscriptions", erase: "delete" },
    title: subscribers.email,
    trash: BY_ADDRESS,
    sample: { one: "subscriber" },
    mailed: true,
  },
  subscriberTags: {
    table: subscriberTags,
    one: "tag",
    public: false,
    personal: { parent: subscribers, parentId: subscriberTags.subscriberId, exportInside: "tags" },
    unexported: [subscriberTags.key],
    trash: {},
  },
  campaignRecipients: {
    table: campaignRecipients,
    one: "recipient",
    public: false,
    personal: {
      rows: (email) => eq(campaignRecipients.email, email),
      exportAs: "campaigns",
      erase: { keepWith: { email: ERASED, reason: null } },
    },
  },
  clients: {
    table: clients,
    one: "client",
    public: false,
    personal: { rows: (email) => eq(clients.email, email), exportAs: "clientAccounts", erase: "delete" },
    unexported: [clients.passwordHash],
    title: sql`${clients.firstName} || ' ' || ${clients.lastName}`,
    trash: BY_ADDRESS,
    sample: { one: "client" },
    mailed: true,
  },
  projects: {
    table: projects,
    one: "project",
    public: false,
    personal: {
      rows: projectsOf,
      exportAs: "projects",
      erase: "delete",
      shared: sharedProjects,
      mentions: [{ column: projects.formerClientEmail, erased: { formerClientEmail: null } }],
    },
    unexported: [projects.formerClientEmail],
    title: projects.title,
    trash: { batch: 50 },
    sample: { one: "project" },
    mailed: true,
  },
  projectMembers: {
    table: projectMembers,
    one: "colleague",
    public: false,
    personal: {
      ...partOfProject(projectMembers, "colleagues"),
      rows: membershipsOf,
      exportAs: "projectMemberships",
      erase: "delete",
    },
    trash: {},
  },
  milestones: {
    table: milestones,
    one: "milestone",
    public: false,
    personal: partOfProject(milestones, "milestones"),
    unexported: [milestones.paymentRevision],
    trash: {},
    mailed: true,
  },
  projectUpdates: {
    table: projectUpdates,
    one: "update",
    public: false,
    personal: {
      ...partOfProject(projectUpdates, "updates"),
      ...written(projectUpdates, "projectMessages", "delete"),
    },
    unexported: [projectUpdates.authorEmail, projectUpdates.noticeAt, projectUpdates.noticeOwed],
    title: sql`substr(${projectUpdates.body}, 1, 80)`,
    trash: {},
    mailed: true,
  },
  projectRequests: {
    table: projectRequests,
    one: "request",
    public: false,
    personal: {
      ...partOfProject(projectRequests, "requests"),
      ...written(projectRequests, "projectAnswers", { keepWith: ERASED_ANSWER }),
    },
    unexported: [projectRequests.authorEmail, projectRequests.remindAt],
    trash: {},
    mailed: true,
  },
  projectReferences: {
    table: projectReferences,
    one: "reference",
    public: false,
    personal: written(projectReferences, "references", {
      keepWith: { ...ERASED_ANSWER, status: "withdrawn", name: "", quote: "", role: "" },
    }),
    unexported: [projectReferences.authorEmail],
    trash: {},
    mailed: true,
  },
  projectFiles: {
    table: projectFiles,
    one: "file",
    public: false,
    personal: {
      ...partOfProject(projectFiles, "files"),
      ...written(projectFiles, "projectUploads", "delete"),
    },
    unexported: [projectFiles.storedName, projectFiles.authorEmail],
    title: projectFiles.name,
    trash: { whenTaken: { stored_name: "replace" } },
    file: { folder: "privateFiles", name: projectFiles.storedName },
  },
  admins: {
    table: admins,
    one: "admin",
    public: false,
    personal: {
      rows: (email) => eq(admins.email, email),
      exportAs: "adminAccounts",
      erase: { refuse: "This address belongs to an admin. Remove them under Admins first." },
    },
    unexported: [admins.passwordHash],
    title: admins.email,
    mailed: true,
  },
  sessions: {
    table: sessions,
    one: "session",
    public: false,
    personal: { rows: sessionsOf, exportAs: "sessions", erase: "delete" },
    unexported: [sessions.tokenHash],
  },
  outbox: {
    table: outbox,
    one: "email",
    public: false,
    personal: {
      rows: mailOf,
      exportAs: "mail",
      erase: "delete",
      mentions: [
        { column: outbox.recipient, erased: { recipient: ERASED, lastError: null } },
        { column: outbox.replyTo, erased: { replyTo: null } },
      ],
    },
  },
  events: {
    table: events,
    one: "event",
    public: false,
    personal: {
      rows: (email) => eq(events.actorEmail, email),
      exportAs: "activity",
      erase: { keepWith: { actorId: null, actorName: "", actorEmail: null } },
    },
  },
  versions: {
    table: schema.versions,
    one: "version",
    trash: {},
    public: false,
    personal: {
      rows: (email) => eq(schema.versions.savedByEmail, email),
      exportAs: "savedVersions",
      erase: { keepWith: { savedBy: ERASED_ADMIN, savedByEmail: null } },
    },
    unexported: [schema.versions.text, schema.versions.droppedImages],
  },
  autosaves: {
    table: schema.autosaves,
    one: "autosave",
    trash: {},
    public: false,
    personal: {
      rows: (email) => eq(schema.autosaves.adminEmail, email),
      exportAs: "autosaves",
      erase: "delete",
    },
    unexported: [schema.autosaves.formKey, schema.autosaves.sequence],
  },

  // Personal data reaches into the trash by the declarations of the rows that it holds.
  trash: bookkeeping(schema.trash),
  trashLinks: bookkeeping(schema.trashLinks),
  trashRows: bookkeeping(schema.trashRows),

  alerts: bookkeeping(schema.alerts),
  contentVersion: bookkeeping(schema.contentVersion),
  formSaves: bookkeeping(schema.formSaves),
  leadTotals: bookkeeping(schema.leadTotals),
  links: bookkeeping(schema.links),
  optOuts: bookkeeping(schema.optOuts),
  postImages: bookkeeping(postImages),
  postTags: bookkeeping(schema.postTags),
  privateLinks: bookkeeping(schema.privateLinks),
  rateEvents: bookkeeping(schema.rateEvents),
  secondFactors: bookkeeping(schema.secondFactors),
  siteState: bookkeeping(schema.siteState),
  tallies: bookkeeping(schema.tallies),
  visitTotals: bookkeeping(schema.visitTotals),
} satisfies Record<keyof typeof schema, Declaration>;

export type TableName = keyof typeof TABLES;

/** The names of the tables whose declaration has this shape. */
export type TablesWith<Shape> = {
  [Name in TableName]: (typeof TABLES)[Name] extends Shape ? Name : never;
}[TableName];

export type Declared = Declaration & { name: TableName; sqlName: string };

export const DECLARED: Declared[] = Object.entries(TABLES).map(([name, declaration]) => ({
  ...declaration,
  name: name as TableName,
  sqlName: getTableName(declaration.table),
}));

export function declarationOf(table: SQLiteTable): Declared {
  const declared = DECLARED.find((one) => one.table === table);
  if (!declared) throw new Error(`Declare the table ${getTableName(table)} in db/tables.ts`);
  return declared;
}

/** The table whose rows these are parts of, and the column that says of which. */
export function parentOf({ personal }: Declared): { declared: Declared; idColumn: SQLiteColumn } | undefined {
  if (!personal || !("parent" in personal)) return undefined;
  return { declared: declarationOf(personal.parent), idColumn: personal.parentId };
}

export function declarationNamed(sqlName: string): Declared {
  const declared = DECLARED.find((one) => one.sqlName === sqlName);
  if (!declared) throw new Error(`No table is declared as ${sqlName}`);
  return declared;
}
