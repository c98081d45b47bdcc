import { isRouteErrorResponse, type MetaFunction, Outlet, useMatches, useRouteError } from "@remix-run/react";
import type { ReactNode } from "react";
import { Cover } from "~/components/public/cover";
import { TryAgain } from "~/components/public/parts";
import { privateMeta } from "~/components/site";
import { useWords } from "~/components/words";
import { LINK_ENDED } from "~/features/proposals/messages";
import { msg } from "~/platform/language/phrase";

// A route of its own below the layout, so that the header and footer still load when a page fails.

type Problem = { title: string; text: string; back?: [to: string, label: string] };

const MISSING = {
  page: {
    title: msg("Page Not Found"),
    text: msg("There is nothing at this address. It may have moved, or the link may be mistyped."),
  },
  service: {
    title: msg("Service Not Found"),
    text: msg("The service you are looking for does not exist."),
    back: ["/services", msg("View All Services")],
  },
  caseStudy: {
    title: msg("Case Study Not Found"),
    text: msg("The case study you are looking for does not exist."),
    back: ["/case-studies", msg("All Case Studies")],
  },
  download: { title: msg("File Not Found"), text: msg("This file is no longer offered.") },
  proposal: { title: msg("Proposal Not Found"), text: LINK_ENDED },
  post: {
    title: msg("Blog Post Not Found"),
    text: msg("The blog post you are looking for does not exist."),
    back: ["/blog", msg("Back to Blog")],
  },
} satisfies Record<string, Problem>;

export type Missing = keyof typeof MISSING;

/** A public route's `handle`: what to say when its loader fails. */
export type PublicFailure = { errorText: string };

function problemOf(error: unknown, faultText = msg("An unexpected error occurred")): Problem {
  if (!isRouteErrorResponse(error) || error.status === 500)
    return { title: msg("Unexpected Application Error!"), text: faultText };
  if (error.status === 404) return MISSING[error.data as Missing] ?? MISSING.page;
  // Remix words a 405 for developers. Any other refusal is ours, and worded for the visitor.
  return {
    title: msg("That did not work"),
    text: error.status === 405 ? msg("This page has no form to receive what was sent.") : String(error.data),
  };
}

export const meta: MetaFunction = (args) => privateMeta(args.error ? problemOf(args.error).title : "")(args);

export default function Pages(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary(): ReactNode {
  const t = useWords();
  const error = useRouteError();
  const failure = useMatches().at(-1)?.handle as Partial<PublicFailure> | undefined;
  const { title, text, back: [to, label] = ["/", msg("Go Home")] } = problemOf(error, failure?.errorText);
  const status = isRouteErrorResponse(error) ? error.status : 500;
  return (
    <div className="wrap band grid grid-cols-1 items-center gap-12 lg:grid-cols-3">
      <div className="lg:col-span-2">
        <p className="eyebrow mb-6">{t("Error {status}", { status })}</p>
        <h1 className="title-1">{t(title)}</h1>
        <p data-answer={status < 500 || undefined} className="lede mt-5">
          {t(text)}
        </p>
        <div className="mt-9 flex flex-wrap gap-3">
          {status >= 500 && <TryAgain />}
          <a
            href={to}
            className={`button button-large ${status >= 500 ? "bg-transparent" : "button-primary"}`}
          >
            {t(label)}
          </a>
          <a href="/contact" className="button button-large bg-transparent">
            {t("Contact Us")}
          </a>
        </div>
      </div>
      <Cover seed={title} className="hidden aspect-square w-full rounded-full lg:block" />
    </div>
  );
}
