import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import { drawArticle } from "~/features/blocks/page.server";
import { creditedAs, type Reference } from "~/features/case-studies/approval.server";
import { type PublicCaseStudy, withServiceAndQuote } from "~/features/case-studies/public.server";
import { type FoundProject, type Reader, visibleTo } from "~/features/projects/access.server";
import type { App } from "~/platform/app.server";
import { msg } from "~/platform/language/phrase";
import { found, Refusal } from "~/platform/refusal";
import { caseStudies, projectReferences, projects } from "~db/schema";
import type { ReferenceChoices } from "./schema";

const {
  authorEmail: _email,
  authorClientId: _clientId,
  fromClient: _fromClient,
  ...COLUMNS
} = getTableColumns(projectReferences);

export type ProjectReference = Pick<Reference, keyof typeof COLUMNS> &
  Pick<typeof caseStudies.$inferSelect, "slug" | "published" | "revision">;

export function findReference(app: App, project: FoundProject): ProjectReference | undefined {
  const { slug, published, revision } = caseStudies;
  return app.db
    .select({ ...COLUMNS, slug, published, revision })
    .from(projectReferences)
    .innerJoin(caseStudies, eq(caseStudies.id, projectReferences.caseStudyId))
    .where(eq(projectReferences.projectId, project.id))
    .get();
}

/** The client knows of a reference once they have been asked. */
export function findSharedReference(app: App, project: FoundProject): ProjectReference | undefined {
  const reference = findReference(app, project);
  return reference?.status === "draft" && !reference.answeredAt ? undefined : reference;
}

export function getSharedReference(app: App, project: FoundProject): ProjectReference {
  const reference = findSharedReference(app, project);
  if (!reference) throw new Refusal("not-found", msg("This project has no case study for you to look at."));
  return reference;
}

/** The ids of the reader's projects whose reference waits for an answer. */
export function projectsAwaitingReference(app: App, reader: Reader, where?: SQL): number[] {
  return app.db
    .select({ id: projects.id })
    .from(projects)
    .innerJoin(projectReferences, eq(projectReferences.projectId, projects.id))
    .where(and(visibleTo(reader), eq(projectReferences.status, "asked"), where))
    .all()
    .map(({ id }) => id);
}

/** The page as it would be public with these choices, made by `author`. */
export function referencePage(
  app: App,
  reference: ProjectReference,
  choices: ReferenceChoices & { author?: string } = {},
): PublicCaseStudy {
  const study = found(
    app.db.select().from(caseStudies).where(eq(caseStudies.id, reference.caseStudyId)).get(),
    "case study",
  );
  const credit = creditedAs({ ...reference, ...choices });
  const page = withServiceAndQuote(app, {
    ...study,
    client: credit.client,
    content: drawArticle(app, study.content),
    quoteId: null,
  });
  return { ...page, quote: credit.quote ? { id: 0, ...credit } : undefined };
}
