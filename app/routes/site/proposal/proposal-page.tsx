import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "~/components/notice";
import { useFocusOn } from "~/components/use-focus-on";
import { Sentence, useWords } from "~/components/words";
import { ArticleBody } from "~/features/articles/article-body";
import { CLOSED } from "~/features/proposals/messages";
import type { ProposalView } from "~/features/proposals/view.server";
import { Wordmark } from "~/features/site/wordmark";
import { directionOf } from "~/platform/language/direction";
import { phrase } from "~/platform/language/phrase";

/** It takes the focus, since the answer that it confirms was given at the foot of the page. */
function Standing({ status, acceptance }: ProposalView & { status: keyof typeof CLOSED }): ReactNode {
  const t = useWords();
  return (
    <div role="status" className="mt-8 rounded-md" {...useFocusOn<HTMLDivElement>(status)}>
      {acceptance ? (
        <Notice tone="success">
          <p>
            <Sentence
              of={phrase("Accepted by {name} on {time}. Thank you.", {
                name: <bdi>{acceptance.name}</bdi>,
                time: acceptance.time,
              })}
            />
          </p>
        </Notice>
      ) : (
        <Notice tone="warning">{t(CLOSED[status])}</Notice>
      )}
    </div>
  );
}

type Props = { proposal: ProposalView; pdfUrl?: string; children?: ReactNode };

/** The same for the prospect, the admin and the preview. On paper it stands without the site around it. */
export function ProposalPage({ proposal, pdfUrl, children }: Props): ReactNode {
  const t = useWords();
  const { title, status, wording, acceptance } = proposal;
  return (
    <article className="proposal mx-auto grid max-w-3xl grid-cols-1 gap-10 px-5 py-14 md:py-20 print:max-w-none print:gap-6 print:p-0">
      <header>
        <div className="mb-10 hidden items-center gap-3 print:flex">
          <Wordmark />
        </div>
        <p className="eyebrow mb-6">{t("Proposal")}</p>
        <h1 dir={directionOf(title)} className="title-2">
          {title}
        </h1>
        {status !== "sent" && <Standing {...proposal} status={status} />}
      </header>
      {wording && (
        <>
          <dl className="border-b border-rule text-base">
            {wording.facts.map(([label, value]) => (
              <div
                key={label}
                className="grid grid-cols-[7rem_minmax(0,1fr)] items-baseline gap-4 border-t border-rule py-3 last:*:last:text-2xl last:*:last:font-semibold"
              >
                <dt className="text-muted">{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {wording.fileHash && (
            <div>
              <a href={pdfUrl} className="button button-large bg-transparent print:hidden">
                <FileText aria-hidden className="size-4" />
                {t("Read the PDF")}
              </a>
              <p className="mt-3 text-sm text-muted wrap-anywhere">
                {t("The PDF is part of this proposal. Its SHA-256 is {hash}.", { hash: wording.fileHash })}
              </p>
            </div>
          )}
          {wording.content && <ArticleBody html={wording.content} />}
          {wording.phases.length > 0 && (
            <section className="break-inside-avoid">
              <h2 className="title-3">{t("Milestones")}</h2>
              <ol className="mt-4 grid list-decimal gap-1.5 pl-6 marker:text-muted">
                {wording.phases.map((phase) => (
                  <li key={phase}>{phase}</li>
                ))}
              </ol>
            </section>
          )}
        </>
      )}
      {acceptance && (
        <p className="text-xs text-muted wrap-anywhere">
          {t("SHA-256 of what was accepted: {hash}", { hash: acceptance.hash })}
        </p>
      )}
      {children}
    </article>
  );
}
