import { useActionData, useLoaderData, useParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { PageViewContext } from "~/components/form/page-view";
import { PrivateError } from "~/components/private-error";
import { privateMeta } from "~/components/site";
import { Sentence, useWords } from "~/components/words";
import { CaseStudyArticle } from "~/features/case-studies/case-study-article";
import type { PublicCaseStudy } from "~/features/case-studies/public.server";
import { getPortalProfile } from "~/features/portal/queries.server";
import { projectFor } from "~/features/projects/access.server";
import { decideReference } from "~/features/references/decide.server";
import {
  getSharedReference,
  type ProjectReference,
  referencePage,
} from "~/features/references/queries.server";
import { type ReferenceChoices, referenceDecision } from "~/features/references/schema";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { portalAction } from "~/http/route.server";
import type { App } from "~/platform/app.server";
import { msg, phrase } from "~/platform/language/phrase";
import { fullName } from "~/platform/text/words";
import { portalBase } from "./place";
import { ReferenceForm } from "./reference-form";
import { unlessPreview, viewerLoader } from "./viewer.server";

// Drawn in the public site's frame, so that the client sees exactly the page that readers would.

export { clientAction } from "~/components/form/client-action";
export { unlistedHeaders as headers } from "../site/answers.server";

export const meta = privateMeta(msg("Reference"));

/** A text that the firm is still working on is not shown. */
function pageFor(
  app: App,
  reference: ProjectReference,
  choices: ReferenceChoices,
  author: string,
): PublicCaseStudy | undefined {
  const { named = true } = choices;
  if (reference.status === "asked") return referencePage(app, reference, { ...choices, named, author });
  return reference.status === "approved" ? referencePage(app, reference) : undefined;
}

export const loader = viewerLoader(({ app, viewer, params }) => {
  const reference = getSharedReference(app, projectFor(app, viewer, idParam(params)));
  const { named, quote, role, answeredAt } = reference;
  const author = fullName(getPortalProfile(app, viewer));
  // Nobody is handed a consent, or a colleague's words, to sign.
  const choices = { ...(answeredAt && { named }), ...(reference.author === author && { quote, role }) };
  const study = pageFor(app, reference, { quote: "", role: "", ...choices }, author);
  return { reference, choices, author, study, pageView: crypto.randomUUID() };
});

type Previewed = { choices: ReferenceChoices; study?: PublicCaseStudy };

export const action = unlessPreview(
  portalAction(
    referenceDecision.partial({ decision: true }),
    async ({ app, client, params, input }): Promise<Response | Previewed> => {
      const project = projectFor(app, client, idParam(params));
      const { decision, ...choices } = input;
      if (!decision)
        return { choices, study: pageFor(app, getSharedReference(app, project), choices, client.name) };
      decideReference(app, client, project, { ...choices, decision });
      return seeOther(`/client/projects/${project.id}/reference`);
    },
  ),
);

const DECIDED = {
  approved: msg("{name} approved this case study on {date}."),
  declined: msg("{name} declined this case study on {date}."),
  withdrawn: msg("{name} withdrew this case study on {date}."),
};

function Standing({ status, published, author, answeredAt }: ProjectReference): ReactNode {
  const t = useWords();
  if (status === "draft")
    return t("We are revising this case study. It is not public, and we will ask you again.");
  if (status === "asked")
    return (
      <>
        {t("This is the page as it would appear on our website. It is not public.")}{" "}
        <a href="#answer" className="font-semibold underline">
          {t("Give your answer below")}
        </a>
      </>
    );
  return (
    <>
      <Sentence
        of={phrase(DECIDED[status], { name: author, date: answeredAt && <Moment value={answeredAt} /> })}
      />
      {` ${published ? t("It is public.") : t("It is not public.")} `}
      {status === "approved" && (
        <a href="#answer" className="font-semibold underline">
          {t("Withdraw it below")}
        </a>
      )}
    </>
  );
}

export default function Reference(): ReactNode {
  const t = useWords();
  const previewed = useActionData() as Previewed | undefined;
  const { study, pageView, ...form } = {
    ...useLoaderData<typeof loader>(),
    ...(previewed?.choices && previewed),
  };
  const params = useParams();
  const back = (
    <a href={`${portalBase(params)}/projects/${params.id}`} className="underline">
      {t("Back to the project")}
    </a>
  );
  return (
    <PageViewContext.Provider value={pageView}>
      {study ? (
        <>
          <div className="bg-ink text-sm text-paper">
            <div className="wrap flex flex-wrap justify-between gap-x-8 gap-y-1 py-3">
              <p role="status">
                <Standing {...form.reference} />
              </p>
              {back}
            </div>
          </div>
          <CaseStudyArticle study={study} />
        </>
      ) : (
        <div className="wrap grid grid-cols-1 gap-4 py-20">
          <h1 className="title-2">{t("Reference")}</h1>
          <p role="status">
            <Standing {...form.reference} />
          </p>
          {back}
        </div>
      )}
      <ReferenceForm {...form} isPreview={params.clientId !== undefined} />
    </PageViewContext.Provider>
  );
}

export function ErrorBoundary(): ReactNode {
  return (
    <div className="mx-auto max-w-3xl px-5 py-16">
      <PrivateError home={`${portalBase(useParams())}/dashboard`} />
    </div>
  );
}
