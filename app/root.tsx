import type { LinksFunction, MetaFunction } from "@remix-run/node";
import { Links, Meta, Outlet, Scripts, ScrollRestoration, useMatches, useRouteError } from "@remix-run/react";
import { type ReactNode, useContext } from "react";
import { isNetworkError, NETWORK_ERROR } from "~/components/form/client-action";
import { NonceContext } from "~/components/nonce";
import { pageKind } from "~/components/page-kind";
import { TryAgain } from "~/components/public/parts";
import { siteOf, useSite } from "~/components/site";
import { useRefresh } from "~/components/use-refresh";
import { useWords, WordsContext, wordsIn } from "~/components/words";
import siteScript from "~/entry.site.ts?worker&url";
import { LookHead } from "~/features/site/look-head";
import { readSite } from "~/features/site/site.server";
import { audienceOf } from "~/http/audience.server";
import { publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { pageWords } from "~/platform/language/words.server";
import { SECOND } from "~/platform/time/clock";
import stylesheet from "~/styles/app.css?url";

export const links: LinksFunction = () => [{ rel: "stylesheet", href: stylesheet }];

const failureTitle = (error: unknown): string =>
  isNetworkError(error) ? msg("No Connection") : msg("Unexpected Application Error!");

export const meta: MetaFunction = ({ error, matches }) => [
  { title: error ? wordsIn(matches)(failureTitle(error)) : siteOf(matches).name },
];

export const loader = publicLoader((visit) => ({
  ...readSite(visit.app, visit.query.preview),
  words: pageWords(visit.app, audienceOf(visit)),
}));

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const site = useSite();
  const nonce = useContext(NonceContext);
  const matches = useMatches();
  const { isPublic, hydrates } = pageKind(matches);
  const t = wordsIn(matches);
  // The back office is a tool, and the same for every firm.
  const look = matches.some(({ id }) => id === "routes/admin/layout") ? "editorial" : site.look;
  return (
    <html lang={t.tag} data-look={look}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Meta />
        <Links />
        <LookHead site={site} look={look} />
      </head>
      <body>
        <WordsContext.Provider value={t}>{children}</WordsContext.Provider>
        {!isPublic && <ScrollRestoration nonce={nonce} />}
        {hydrates ? <Scripts nonce={nonce} /> : <script type="module" src={siteScript} />}
      </body>
    </html>
  );
}

export default function Root(): ReactNode {
  return <Outlet />;
}

/** The last resort, for when not even a layout could be drawn, as when a search is made offline. */
export function ErrorBoundary(): ReactNode {
  const t = useWords();
  const error = useRouteError();
  // A screen that refreshes itself ends here if the connection drops at that moment.
  useRefresh(isNetworkError(error) ? 3 * SECOND : undefined);
  return (
    <main className="wrap band">
      <h1 className="title-1">{t(failureTitle(error))}</h1>
      {isNetworkError(error) && (
        <p role="alert" className="lede mt-5">
          {t(NETWORK_ERROR)}
        </p>
      )}
      <div className="mt-9 flex flex-wrap gap-3">
        <TryAgain />
        <a href="/" className="button button-large bg-transparent">
          {t("Go Home")}
        </a>
      </div>
    </main>
  );
}
