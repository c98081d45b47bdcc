import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Facts } from "~/components/screen";
import { useWords } from "~/components/words";
import type { PortalProjectPage } from "~/features/portal/queries.server";
import { FileLink } from "~/features/projects/file-link";
import { PaymentLine, PaymentTotals } from "~/features/projects/payment-parts";
import { RequestBadge, RequestTime } from "~/features/requests/request-parts";
import { newestVersions } from "~/features/requests/versions";
import { requestPath, titleWithVersion } from "~/features/requests/words";
import { EmailLink } from "../site/contact-links";
import { PortalSection } from "./heading";

/** `page` is the address of the project's page. */
type Props = { project: PortalProjectPage; page: string; today: string };

export function Payments({ project: { payments, currency }, page, today }: Props): ReactNode {
  const t = useWords();
  if (payments.length === 0) return null;
  return (
    <PortalSection id="payments" title={t("Payments")}>
      <PaymentTotals {...{ payments, currency, today }} />
      <ul className="mt-5">
        {payments.map((payment) => (
          <li
            key={payment.milestoneId}
            className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-t border-rule py-3"
          >
            <div className="min-w-0">
              <h3 className="mb-1 font-medium">{payment.title}</h3>
              <PaymentLine payment={payment} today={today} />
            </div>
            <div className="flex items-center gap-4">
              {payment.invoiceId && (
                <a
                  href={`${page}/files/${payment.invoiceId}`}
                  aria-label={t("Invoice for {title}", { title: payment.title })}
                  className="action"
                >
                  {t("Invoice")}
                </a>
              )}
              {payment.paymentUrl && !payment.paidOn && (
                <a
                  href={payment.paymentUrl}
                  rel="noreferrer"
                  aria-label={t("Pay for {title}", { title: payment.title })}
                  className="button button-small"
                >
                  {t("Pay")}
                </a>
              )}
            </div>
          </li>
        ))}
      </ul>
    </PortalSection>
  );
}

export function Answers({ project, page, today }: Props): ReactNode {
  const t = useWords();
  const answered = newestVersions(project.requests.filter(({ answeredAt }) => answeredAt));
  if (answered.length === 0) return null;
  return (
    <PortalSection title={t("Your answers")}>
      <ul className="grid grid-cols-1 gap-4 text-sm">
        {answered.map((request) => (
          <li key={request.id} className="flex items-start justify-between gap-4">
            <div className="min-w-0">
              <Link to={requestPath(page, request)} className="link inline-block min-h-6 font-medium">
                {titleWithVersion(request, t)}
              </Link>
              <p className="text-muted">
                <RequestTime request={request} />
              </p>
            </div>
            <RequestBadge request={request} today={today} />
          </li>
        ))}
      </ul>
    </PortalSection>
  );
}

export function Files({ project: { files }, page }: Props): ReactNode {
  const t = useWords();
  if (files.length === 0) return null;
  return (
    <PortalSection title={t("Files")}>
      <ul className="grid grid-cols-1 gap-4">
        {files.map((file) => (
          <li key={file.id}>
            <FileLink project={page} file={file} />
          </li>
        ))}
      </ul>
    </PortalSection>
  );
}

export function People({ project: { contact, people } }: Props): ReactNode {
  const t = useWords();
  if (!contact && people.length < 2) return null;
  return (
    <PortalSection title={t("People")}>
      <Facts
        facts={{
          [t("Your contact")]: contact && (
            <>
              {contact.name && <p>{contact.name}</p>}
              <EmailLink email={contact.email} className="link" />
            </>
          ),
          [t("Your team")]: people.length > 1 && people.join(", "),
        }}
      />
    </PortalSection>
  );
}

export function ApprovedReference({ project: { reference }, page }: Props): ReactNode {
  const t = useWords();
  if (reference?.status !== "approved") return null;
  return (
    <PortalSection title={t("Reference")}>
      <p className="mb-2 text-sm text-muted">
        {reference.published
          ? t("The case study that you approved is on our website.")
          : t("You approved a case study, which is not public at present.")}
      </p>
      <a href={`${page}/reference`} className="action">
        {t("See it, or withdraw your approval")}
      </a>
    </PortalSection>
  );
}
