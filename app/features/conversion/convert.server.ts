import { eq } from "drizzle-orm";
import { inviteIfDue } from "~/features/clients/invitations.server";
import { insertClient } from "~/features/clients/mutations.server";
import { type ClientRecord, findClientByEmail, getClient } from "~/features/clients/queries.server";
import type { ClientContact } from "~/features/clients/schema";
import { amountOf, getInquiry, type Inquiry } from "~/features/inquiries/queries.server";
import { requireEmail } from "~/features/inquiries/timeline.server";
import { createProject, updateProject } from "~/features/projects/mutations.server";
import { getProject, type Project } from "~/features/projects/queries.server";
import { getPublicService, listPublicServices, type PublicService } from "~/features/services/public.server";
import { type App, transaction } from "~/platform/app.server";
import { updateRows } from "~/platform/database/rows.server";
import type { Staff } from "~/platform/identity";
import { wordsOf } from "~/platform/language/words.server";
import { LIMITS } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";
import { readSettings } from "~/platform/settings.server";
import { toMinorUnits, typedAmount } from "~/platform/text/money";
import { firstCharacters, fullName } from "~/platform/text/words";
import { normalEmail } from "~db/email-spelling";
import { clients, inquiries } from "~db/schema";
import { editsTo } from "./edits";
import type { ConversionInput } from "./schema";

export type Conversion = {
  client: ClientRecord;
  project: Project;
  /** False when the inquiry had been converted before, and nothing was done. */
  converted: boolean;
  invited: boolean;
};

type Suggestion = ClientContact &
  Record<"title" | "serviceType", string> & { budget?: string; milestones: { title: string }[] };

/** The contact form sends a service's key; a program may well send its slug or title. */
export function serviceAskedAbout(app: App, { serviceInterest }: Inquiry): PublicService | undefined {
  const named = listPublicServices(app).find(({ key, slug, title }) =>
    [key, slug, title].includes(serviceInterest),
  );
  return named && getPublicService(app, named.slug);
}

/** What converting makes when nothing is changed, and so what the form is filled with. */
export function suggestConversion(app: App, _admin: Staff, inquiry: Inquiry): Suggestion {
  const { firstName, lastName, email, company } = inquiry;
  const service = serviceAskedAbout(app, inquiry);
  const serviceType = service?.title ?? inquiry.serviceInterest;
  const t = wordsOf(app);
  const title = t("{service} for {client}", {
    service: serviceType || t("Project"),
    client: company || fullName(inquiry),
  });
  const [amount, format] = [amountOf(inquiry), readSettings(app)];
  return {
    ...{ firstName, lastName, email, company },
    title: firstCharacters(title, LIMITS.lineLength),
    serviceType,
    budget: amount !== null && inquiry.currency === format.currency ? typedAmount(amount, format) : undefined,
    milestones: service?.methodologies.map(({ title }) => ({ title })) ?? [],
  };
}

/** A known client keeps their details, which a stranger who typed their address must not change. */
function clientFor(
  app: App,
  admin: Staff,
  contact: ClientContact,
  from: Inquiry,
  edited: boolean,
): ClientRecord {
  const known = findClientByEmail(app, admin, contact.email);
  if (!known) return insertClient(app, admin, { ...contact, sample: from.sample && !edited });
  if (!from.sample && known.sample) updateRows(app, admin, clients, [known.id], { sample: false });
  return getClient(app, admin, known.id);
}

/** The project shows in that client's portal at once, so a form has to have said whose the address is. */
function requireToldOfClient(app: App, admin: Staff, { email, knownEmail = "" }: ConversionInput): void {
  const known = findClientByEmail(app, admin, email);
  if (!known || normalEmail(knownEmail) === email) return;
  const message = `${fullName(known)} is already a client with the address ${email}. Tick the box to give them this project, or use another address.`;
  throw new Refusal("conflict", message, { field: "knownEmail" });
}

/** Wins a lead, and makes a client and a project of it, once. What comes of a sample inquiry is sample too, unless it was edited. */
export function convertInquiry(
  app: App,
  admin: Staff,
  id: number,
  input?: ConversionInput,
  currency?: string,
): Conversion {
  return transaction(app, () => {
    const inquiry = getInquiry(app, admin, id);
    const earlier = inquiry.projectId === null ? undefined : getProject(app, admin, inquiry.projectId);
    if (earlier?.clientId) {
      return {
        client: getClient(app, admin, earlier.clientId),
        project: earlier,
        converted: false,
        invited: false,
      };
    }

    if (input) requireToldOfClient(app, admin, input);
    else requireEmail(inquiry, "A client");
    const suggestion: ConversionInput = suggestConversion(app, admin, inquiry);
    const edited = editsTo(suggestion, input ?? suggestion);
    const { firstName, lastName, email, company, invite, knownEmail: _, ...details } = input ?? suggestion;
    const client = clientFor(app, admin, { firstName, lastName, email, company }, inquiry, edited.client);
    const sample = inquiry.sample && !edited.client && !edited.project;
    const clientId = client.id;
    // A project that has outlived its client gets one again, rather than a twin.
    const project = earlier
      ? updateProject(app, admin, earlier.id, { clientId })
      : createProject(app, admin, { ownerId: inquiry.ownerId, ...details, clientId }, { sample, currency });

    const won = { status: "completed", outcome: "won", lostReason: "", spam: false } as const;
    const worth = project.budget !== null && {
      value: toMinorUnits(project.budget, project.currency),
      currency: project.currency,
    };
    updateRows(
      app,
      admin,
      inquiries,
      [id],
      { clientId, projectId: project.id, ...won, ...worth },
      "converted",
    );
    const madeUp = inquiry.sample && email === inquiry.email;
    const invited = invite !== false && !madeUp && inviteIfDue(app, admin, client);
    return { client: getClient(app, admin, clientId), project, converted: true, invited };
  });
}

/** The inquiry that a project was made from, if any. */
export function findOrigin(
  app: App,
  _admin: Staff,
  projectId: number,
): Pick<Inquiry, "id" | "createdAt"> | undefined {
  const { id, createdAt } = inquiries;
  return app.db.select({ id, createdAt }).from(inquiries).where(eq(inquiries.projectId, projectId)).get();
}
