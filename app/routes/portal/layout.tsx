import {
  Form,
  Link,
  NavLink,
  Outlet,
  useLoaderData,
  useMatch,
  useParams,
  useRouteLoaderData,
} from "@remix-run/react";
import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { PageViewContext } from "~/components/form/page-view";
import { Pending } from "~/components/pending";
import { PrivateError } from "~/components/private-error";
import { privateMeta } from "~/components/site";
import { SkipLink } from "~/components/skip-link";
import { Toast } from "~/components/toast";
import { usePageFocus } from "~/components/use-page-focus";
import { useWords } from "~/components/words";
import { type PortalFrame, readPortalFrame } from "~/features/portal/frame.server";
import type { PortalProfile } from "~/features/portal/queries.server";
import { Wordmark } from "~/features/site/wordmark";
import { withFlash } from "~/http/flash.server";
import { msg } from "~/platform/language/phrase";
import { fullName } from "~/platform/text/words";
import { CLIENTS } from "../admin/paths";
import { EmailLink, PhoneLink } from "../site/contact-links";
import { type Portal, portalBase } from "./place";
import { viewerLoader } from "./viewer.server";

export const meta = privateMeta(msg("Client Portal"));

export const loader = viewerLoader(({ app, viewer, request }) =>
  withFlash(request, { ...readPortalFrame(app, viewer), pageView: crypto.randomUUID() }),
);

const WIDTH = "mx-auto w-full max-w-6xl px-4 sm:px-8";
const TAB =
  "inline-flex min-h-10 items-center text-sm font-medium text-muted decoration-brand decoration-2 underline-offset-8 [&.active]:text-ink [&.active]:underline";

function PreviewBanner({ profile }: { profile: PortalProfile }): ReactNode {
  return (
    <aside
      lang="en"
      aria-label="Preview"
      className="border-b border-amber-200 bg-amber-50 text-sm text-amber-950"
    >
      <div className={`${WIDTH} flex flex-wrap items-center justify-between gap-x-6 py-2`}>
        <p className="min-w-0">
          <Eye aria-hidden className="mr-2 inline size-4 align-text-bottom" />
          {`Preview: this is what ${fullName(profile)} sees. You are still signed in as an admin.`}
        </p>
        <Link to={`${CLIENTS}/${profile.id}`} className="action text-inherit underline">
          Exit Preview
        </Link>
      </div>
    </aside>
  );
}

function Header({ base, preview }: { base: string; preview: boolean }): ReactNode {
  const t = useWords();
  const inProject = useMatch(`${base}/projects/*`) !== null;
  return (
    <header className="ground border-b border-rule bg-surface">
      <div className={`${WIDTH} flex flex-wrap items-center justify-between gap-x-8 py-3`}>
        <Link to={`${base}/dashboard`} className="flex min-h-11 min-w-0 items-center gap-3">
          <Wordmark />
          <span className="shrink-0 border-l border-rule pl-3 text-sm text-muted max-sm:sr-only">
            {t("Client Portal")}
          </span>
        </Link>
        <nav aria-label={t("Portal")} className="flex items-center gap-6 max-sm:w-full">
          <NavLink to={`${base}/dashboard`} className={inProject ? `${TAB} active` : TAB}>
            {t("Projects")}
          </NavLink>
          {preview ? (
            <span className={TAB}>{t("Account")}</span>
          ) : (
            <NavLink to="/client/account" className={TAB}>
              {t("Account")}
            </NavLink>
          )}
          <Form method="post" action="/client/logout" reloadDocument className="ml-auto">
            <button type="submit" disabled={preview} className="button button-small">
              {t("Logout")}
            </button>
          </Form>
        </nav>
      </div>
    </header>
  );
}

function Footer({ email, phone }: PortalFrame["contact"]): ReactNode {
  const t = useWords();
  return (
    <footer className="ground bg-brand-tint">
      <div className={`${WIDTH} flex flex-wrap items-baseline justify-between gap-x-10 gap-y-3 py-9`}>
        <p className="font-display text-2xl">{t("Questions about a project?")}</p>
        <p className="flex min-w-0 flex-wrap gap-x-8 gap-y-2 *:min-w-0">
          {email && <EmailLink email={email} className="link" />}
          {phone && <PhoneLink phone={phone} className="link" />}
          <Link to="/" className="link">
            {t("Our website")}
          </Link>
        </p>
      </div>
    </footer>
  );
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  const main = usePageFocus();
  const params = useParams();
  const preview = params.clientId !== undefined;
  // Missing on an error page for which this layout's loader failed or never ran.
  const data = useRouteLoaderData<typeof loader>(preview ? "preview" : "portal");
  return (
    <div className="flex min-h-dvh flex-col">
      <SkipLink />
      {data && preview && <PreviewBanner profile={data.profile} />}
      {data && <Header base={portalBase(params)} preview={preview} />}
      <main ref={main} id="main" tabIndex={-1} className={`${WIDTH} grow pt-9 pb-20 sm:pt-14`}>
        <Pending />
        <Toast />
        <PageViewContext.Provider value={data?.pageView}>{children}</PageViewContext.Provider>
      </main>
      {data && <Footer {...data.contact} />}
    </div>
  );
}

export default function PortalLayout(): ReactNode {
  const params = useParams();
  const portal: Portal = {
    ...useLoaderData<typeof loader>(),
    base: portalBase(params),
    isPreview: params.clientId !== undefined,
  };
  return (
    <Frame>
      <Outlet context={portal} />
    </Frame>
  );
}

export function ErrorBoundary(): ReactNode {
  const params = useParams();
  return (
    <Frame>
      <PrivateError home={params.clientId === undefined ? "/client/dashboard" : "/admin"} />
    </Frame>
  );
}
