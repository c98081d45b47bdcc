import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { useWords } from "~/components/words";
import { PaymentLine } from "~/features/projects/payment-parts";
import { RequestBadge, RequestTime } from "~/features/requests/request-parts";
import { KINDS, requestPath, titleWithVersion } from "~/features/requests/words";
import { msg } from "~/platform/language/phrase";
import type { Waiting } from "./queries.server";

type ItemProps = {
  kind: string;
  title: string;
  to: string;
  act: string;
  reloadDocument?: boolean;
  children?: ReactNode;
};

function Item({ kind, title, act, children, ...link }: ItemProps): ReactNode {
  return (
    <li className="relative flex items-center justify-between gap-4 py-4 last:pb-0">
      <div className="grid min-w-0 grid-cols-1 gap-1">
        <p className="text-xs text-muted">{kind}</p>
        <h3 className="font-medium">
          <Link {...link} className="stretched">
            {title}
          </Link>
        </h3>
        {children}
      </div>
      <span aria-hidden className="button button-primary button-small shrink-0">
        {act}
      </span>
    </li>
  );
}

type Props = Waiting & {
  base: string;
  today: string;
  /** Given where the list spans projects, so that each entry names its own. */
  projects?: { id: number; title: string }[];
};

export function WaitingOnYou({
  requests,
  payments,
  referencesOf,
  base,
  today,
  projects = [],
}: Props): ReactNode {
  const t = useWords();
  if (requests.length + payments.length + referencesOf.length === 0) return null;
  const pageOf = (projectId: number): string => `${base}/projects/${projectId}`;
  const within = (projectId: number, kind: string): string =>
    [t(kind), projects.find(({ id }) => id === projectId)?.title].filter(Boolean).join(" · ");
  const soonestFirst = requests.toSorted(
    (one, other) => (one.dueDate ?? "9").localeCompare(other.dueDate ?? "9") || one.id - other.id,
  );
  return (
    <section className="card mb-10 border-brand p-5 sm:p-7">
      <h2 className="font-display text-2xl">{t("Waiting on you")}</h2>
      <ul className="divide-y divide-rule">
        {soonestFirst.map((request) => (
          <Item
            key={`request ${request.id}`}
            kind={within(request.projectId, KINDS[request.kind].label)}
            title={titleWithVersion(request, t)}
            to={requestPath(pageOf(request.projectId), request)}
            act={t(KINDS[request.kind].act)}
          >
            <p className="flex flex-wrap items-center gap-x-2.5 text-sm text-muted">
              {request.dueDate && request.dueDate < today && <RequestBadge request={request} today={today} />}
              <span>
                <RequestTime request={request} />
              </span>
            </p>
          </Item>
        ))}
        {payments.map((payment) => (
          <Item
            key={`payment ${payment.milestoneId}`}
            kind={within(payment.projectId, msg("Payment"))}
            title={payment.title}
            to={`${pageOf(payment.projectId)}#payments`}
            act={t("View")}
          >
            <PaymentLine payment={payment} today={today} />
          </Item>
        ))}
        {referencesOf.map((id) => (
          <Item
            key={`reference ${id}`}
            kind={within(id, msg("Reference"))}
            title={t("May we write about our work together?")}
            to={`${pageOf(id)}/reference`}
            act={t("Review")}
            reloadDocument
          />
        ))}
      </ul>
    </section>
  );
}
