import { redirect } from "@remix-run/node";
import type { MetaFunction } from "@remix-run/react";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepingInput } from "~/components/form/client-action";
import { TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import type { PageHandle } from "~/components/page-kind";
import { FormPage } from "~/components/public/form-page";
import { MarkedText } from "~/components/public/marked-text";
import { Announcement } from "~/components/toast";
import { useWords } from "~/components/words";
import { readCompanyTexts } from "~/features/company/texts.server";
import { documentPath, requestPath } from "~/features/documents/addresses";
import { LINK_ENDED, REQUEST_FAILED, REQUEST_INTRO, REQUEST_MESSAGES } from "~/features/documents/messages";
import { findDocument } from "~/features/documents/queries.server";
import { requestDocument } from "~/features/documents/requests.server";
import { type DownloadRequest, downloadRequest } from "~/features/documents/schema";
import { prospectIn, withMailDelay } from "~/features/mail/prospects";
import { publicMeta } from "~/features/seo/meta";
import { seeOther } from "~/http/flash.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { foundOrMoved } from "../answers.server";

export const handle: PageHandle = { hydrates: true };

export const meta: MetaFunction<typeof loader> = ({ data, matches, params }) =>
  data && publicMeta(matches, { title: data.title, path: requestPath(params.slug ?? ""), hidden: true });

export const loader = publicLoader((visit) => {
  const { app, params, request, query } = visit;
  const document = foundOrMoved(visit, "download", findDocument(app, { slug: params.slug ?? "" }));
  // Mail that is already sent may lead here for a file that has since been made public.
  if (!document.gated && request.method === "GET" && !query.mail) throw redirect(documentPath(document));
  return { title: document.title, privacy: readCompanyTexts(app).contact_privacy };
});

export const action = publicAction(downloadRequest, ({ app, visitor, params: { slug = "" }, input }) =>
  seeOther(`${requestPath(slug)}?mail=${requestDocument(app, visitor, slug, input)}`),
);

export const clientAction = keepingInput(REQUEST_FAILED);

/** The form of a download block is answered here, and the feed and mail link here. */
export default function RequestDownload(): ReactNode {
  const t = useWords();
  const { title, privacy } = useLoaderData<typeof loader>();
  const query = Object.fromEntries(useSearchParams()[0]);
  const [form, fields] = useServerForm<DownloadRequest>({ id: "download" });
  if (query.mail) {
    return (
      <FormPage
        eyebrow={t("Download")}
        title={title}
        text={<span data-answer>{withMailDelay(t, REQUEST_MESSAGES, prospectIn(query))}</span>}
      >
        <a href="/" className="button button-large bg-transparent">
          {t("Go Home")}
        </a>
      </FormPage>
    );
  }
  return (
    <FormPage eyebrow={t("Download")} title={title} text={t(REQUEST_INTRO)}>
      {query.ended && !form.reply && <Announcement tone="warning" message={t(LINK_ENDED)} />}
      <ServerForm form={form}>
        <input name="website" hidden autoComplete="off" />
        <TextField field={fields.firstName} label={t("First name")} autoComplete="given-name" required />
        <TextField field={fields.lastName} label={t("Last name")} autoComplete="family-name" required />
        <TextField field={fields.email} label={t("Email")} type="email" autoComplete="email" required />
        <SubmitButton
          busyLabel={t("Sending...")}
          className="button button-primary button-large justify-self-start"
        >
          {t("Email Me the Link")}
        </SubmitButton>
        <p className="text-sm text-muted empty:hidden">
          <MarkedText text={privacy} />
        </p>
      </ServerForm>
    </FormPage>
  );
}
