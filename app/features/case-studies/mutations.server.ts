import { cleanArticle } from "~/features/articles/cleaning.server";
import { chooseSlug } from "~/features/articles/slug.server";
import { addVersion, keepVersion } from "~/features/articles/versions.server";
import { requireImage } from "~/features/media/library.server";
import { followSlug } from "~/features/redirects/redirects.server";
import { type App, transaction } from "~/platform/app.server";
import { lastPosition, moveRow } from "~/platform/database/positions.server";
import {
  deleteRows,
  insertRow,
  nextRevision,
  requireChosen,
  updateRow,
} from "~/platform/database/rows.server";
import type { Actor, Admin } from "~/platform/identity";
import type { Move } from "~/platform/lists/ordering";
import { Refusal } from "~/platform/refusal";
import { caseStudies, proofs, services } from "~db/schema";
import { keepToApproval, referenceOf } from "./approval.server";
import { type CaseStudy, getCaseStudy } from "./queries.server";
import type { CaseStudyInput } from "./schema";

const NOUN = "case study";

function valuesOf(
  app: App,
  { revision: _, ...input }: Partial<CaseStudyInput>,
): Partial<CaseStudy> & { updatedAt: Date } {
  requireImage(app, input.image, "image");
  requireChosen(app, services, input.serviceId, "serviceId");
  requireChosen(app, proofs, input.quoteId, "quoteId");
  return {
    ...input,
    content: input.content && cleanArticle(app, input.content).html,
    updatedAt: app.clock.now(),
  };
}

/** Call it after the write, which a refusal takes back. */
function withSomethingToRead(study: CaseStudy): CaseStudy {
  if (study.description || study.content || !study.published) return study;
  throw new Refusal("invalid", "Write a summary or some content before you publish", {
    field: "description",
  });
}

export function createCaseStudy(
  app: App,
  actor: Actor,
  input: CaseStudyInput,
  { sample = false } = {},
): CaseStudy {
  return transaction(app, () => {
    const place = { slug: chooseSlug(app, NOUN, input), position: lastPosition(app, caseStudies) };
    const study = insertRow(app, actor, caseStudies, {
      ...valuesOf(app, input),
      ...place,
      title: input.title,
      sample,
    });
    addVersion(app, actor, NOUN, study);
    return withSomethingToRead(study);
  });
}

/** Changes only the fields that it is given. A changed slug leaves a redirect. */
export function editCaseStudy(app: App, admin: Admin, id: number, input: Partial<CaseStudyInput>): CaseStudy {
  return transaction(app, () => {
    const stored = getCaseStudy(app, admin, id);
    const revision = nextRevision(stored, input.revision, NOUN);
    const slug = chooseSlug(app, NOUN, input, stored);
    const reference = referenceOf(app, id);
    // Only the client says how they are named and quoted.
    const allowed = reference ? { ...input, client: undefined, quoteId: undefined } : input;
    const study = updateRow(app, admin, caseStudies, id, {
      ...valuesOf(app, { ...allowed, content: input.content === stored.content ? undefined : input.content }),
      slug,
      revision,
      sample: false,
    });
    keepVersion(app, admin, NOUN, stored, study);
    followSlug(app, NOUN, { slug: stored.slug, wasPublic: stored.published }, slug);
    if (reference) keepToApproval(app, admin, reference, stored, study);
    return withSomethingToRead(getCaseStudy(app, admin, id));
  });
}

export function moveCaseStudy(app: App, admin: Admin, move: Move): void {
  moveRow(app, admin, caseStudies, move);
}

export function deleteCaseStudies(app: App, admin: Admin, ids: number[]): number {
  return deleteRows(app, admin, caseStudies, ids);
}
