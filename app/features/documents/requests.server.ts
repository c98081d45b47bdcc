import { companyName } from "~/features/company/texts.server";
import { submitInquiry } from "~/features/inquiries/mutations.server";
import type { Inquiry } from "~/features/inquiries/queries.server";
import { strangerMailProspect } from "~/features/mail/notices.server";
import type { MailProspect } from "~/features/mail/prospects";
import { type App, absoluteUrl, transaction } from "~/platform/app.server";
import type { Visitor } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { Refusal } from "~/platform/refusal";
import {
  findPrivateLink,
  hasPrivateLink,
  issuePrivateLink,
  PRIVATE_LINK_DAYS,
} from "~/platform/security/private-links.server";
import { withinRate } from "~/platform/security/rate-limit.server";
import { requestPath } from "./addresses";
import { type Document, findDocument } from "./queries.server";
import type { DownloadRequest } from "./schema";

/** A stranger can cause this mail, so it holds nothing that they typed. */
function mailLink(app: App, inquiry: Inquiry, document: Document): void {
  const link = issuePrivateLink(app, { inquiryId: inquiry.id, documentId: document.id });
  const [t, { title }] = [wordsOf(app), document];
  queueMail(app, {
    urgency: "stranger",
    to: inquiry.email,
    addressee: { table: "inquiries", id: inquiry.id },
    about: { table: "documents", id: document.id },
    subject: t("Your download: {title}", { title }),
    text: paragraphs(
      t("Here is “{title}” from {firm}. The link works for {days} days:", {
        title,
        firm: companyName(app),
        days: PRIVATE_LINK_DAYS,
      }),
      absoluteUrl(app, `${requestPath(document.slug)}/file?token=${link.token}`),
      t("You have not been added to any mailing list. If you did not ask for this, do nothing."),
    ),
    link,
  });
}

/** Records an inquiry and mails a private link, once however often the form is sent. Returns what becomes of the mail. */
export function requestDocument(
  app: App,
  visitor: Visitor,
  slug: string,
  input: DownloadRequest,
): MailProspect {
  return transaction(app, () => {
    const document = findDocument(app, { slug });
    if (!document) throw new Refusal("not-found", msg("That file is no longer offered."));
    const inquiry = submitInquiry(
      app,
      visitor,
      {
        ...input,
        message: `Asked for the download “${document.title}”.`,
      },
      { acknowledge: false },
    );
    if (!inquiry.spam && !hasPrivateLink(app, { inquiryId: inquiry.id, documentId: document.id })) {
      if (!withinRate(app, "strangerMail", inquiry.email)) return "over-limit";
      mailLink(app, inquiry, document);
    }
    return strangerMailProspect(app);
  });
}

export function documentOfLink(app: App, token: string): Document | undefined {
  const id = findPrivateLink(app, token)?.documentId;
  return id ? findDocument(app, { id }) : undefined;
}
