import { eq, sql } from "drizzle-orm";
import { freeSlug } from "~/features/articles/slug.server";
import { createCaseStudy, editCaseStudy } from "~/features/case-studies/mutations.server";
import type { CaseStudyInput } from "~/features/case-studies/schema";
import { type FoundProject, keepProject } from "~/features/projects/access.server";
import { tellPeople } from "~/features/projects/mail.server";
import { getProject, type Project } from "~/features/projects/queries.server";
import { listPublicServices } from "~/features/services/public.server";
import { type App, transaction } from "~/platform/app.server";
import { recordEvents } from "~/platform/database/events.server";
import type { Admin } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { dropUnsentMail } from "~/platform/mail/outbox.server";
import { found, Refusal } from "~/platform/refusal";
import { escapeHtml } from "~/platform/text/escape-html";
import { caseStudies, projectReferences, projects } from "~db/schema";
import { findReference, type ProjectReference } from "./queries.server";
import type { ReferenceRequest } from "./schema";

// What the firm does to get a reference.

/** Takes nothing but the service and the phases, since even a project's title may name its client. */
export function draftOf(
  app: App,
  { serviceType, milestones }: Pick<Project, "serviceType"> & { milestones: { title: string }[] },
): CaseStudyInput {
  const t = wordsOf(app);
  const service = serviceType || t("A project");
  const phases = milestones.map(({ title }) => `<li><p>${escapeHtml(title)}</p></li>`);
  const title = t("{service}: how we worked", { service });
  return {
    title,
    slug: freeSlug(app, "case study", { title }),
    description:
      phases.length > 1
        ? t("{service}, in {count} phases.", { service, count: phases.length })
        : t("{service}, from start to finish.", { service }),
    content: phases.length > 0 ? `<h2>${escapeHtml(t("What we did"))}</h2><ol>${phases.join("")}</ol>` : "",
    serviceId: listPublicServices(app).find((service) => service.title === serviceType)?.id,
  };
}

/** Returns the id of the project's case study, which is drafted only once. */
export function draftReference(app: App, admin: Admin, project: FoundProject): number {
  return transaction(app, () => {
    const drafted = findReference(app, project);
    if (drafted) return drafted.caseStudyId;
    if (project.status !== "completed")
      throw new Refusal("conflict", "Complete the project before you ask for a reference.");
    keepProject(app, project);
    const { id } = createCaseStudy(app, admin, draftOf(app, getProject(app, admin, project.id)));
    app.db.insert(projectReferences).values({ caseStudyId: id, projectId: project.id }).run();
    recordEvents(app, admin, "drafted a case study of", projects, eq(projects.id, project.id));
    return id;
  });
}

export function getReference(app: App, project: FoundProject): ProjectReference {
  return found(findReference(app, project), "reference");
}

/** Returns the addresses that were mailed. */
export function askForReference(
  app: App,
  admin: Admin,
  project: FoundProject,
  { note = "", ...names }: ReferenceRequest,
): string[] {
  return transaction(app, () => {
    const { id, caseStudyId, status, author } = getReference(app, project);
    if (status === "approved") throw new Refusal("conflict", `${author} has approved it already.`);
    app.db
      .update(projectReferences)
      .set({ ...names, status: "asked" })
      .where(eq(projectReferences.id, id))
      .run();
    // The names are part of the page, so an answer to what was shown before must not count.
    app.db
      .update(caseStudies)
      .set({ revision: sql`${caseStudies.revision} + 1` })
      .where(eq(caseStudies.id, caseStudyId))
      .run();
    recordEvents(app, admin, "asked for a reference for", projects, eq(projects.id, project.id));
    dropUnsentMail(app, "projectReferences", [id]);
    const t = wordsOf(app);
    return tellPeople(app, project, {
      about: { table: "projectReferences", id },
      subject: t("May we write about {project}?", { project: project.title }),
      replyTo: admin.email,
      text: () => [
        note,
        t(
          "We would like to describe our work together on our website. You can see the page as it would appear, add a few words of your own and choose whether you are named. Nothing is published unless you approve, and you can withdraw at any time.",
        ),
      ],
      link: [msg("Look at the page in the {firm} client portal:"), "/reference"],
    });
  });
}

export function publishReference(app: App, admin: Admin, project: FoundProject): void {
  transaction(app, () => {
    const { caseStudyId, status } = getReference(app, project);
    if (status !== "approved")
      throw new Refusal(
        "conflict",
        "The client has not approved the case study as it now reads, so it was not published.",
      );
    editCaseStudy(app, admin, caseStudyId, { published: true });
  });
}
