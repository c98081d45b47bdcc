import { isRouteErrorResponse, useMatches, useRouteError } from "@remix-run/react";
import { FileQuestion, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { msg } from "~/platform/language/phrase";
import type { UnsentForm } from "./form/reply";
import { EmptyState, ScreenHeader } from "./screen";
import { useWords } from "./words";

/** A route's `handle`, which names what it loads for the error panel. */
export type LoadFailure = { errorTitle: string; errorText: string };

const ANY_FAILURE: LoadFailure = {
  errorTitle: msg("Unexpected Application Error!"),
  errorText: msg("An unexpected error occurred"),
};

/** Holds what was typed, so that it can be sent again from here once the person has signed in. */
function SendAgain({ login, fields }: UnsentForm): ReactNode {
  const t = useWords();
  return (
    <form method="post">
      <ScreenHeader
        title={t("Your session has ended")}
        description={t(
          "Nothing was saved, but your text is kept on this page. Sign in in a new tab, then come back and send it again. A file has to be chosen again afterwards.",
        )}
      />
      {fields.map(([name, value], position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: names repeat, and the list never changes
        <input key={position} type="hidden" name={name} value={value} />
      ))}
      <div className="flex flex-wrap gap-2">
        <a href={login} target="_blank" rel="noreferrer" className="button">
          {t("Sign In in a New Tab")}
        </a>
        <button type="submit" className="button button-primary">
          {t("Send Again")}
        </button>
      </div>
    </form>
  );
}

/** What the admin and the portal show in place of a screen that failed. */
export function PrivateError({ home }: { home: string }): ReactNode {
  const t = useWords();
  const error = useRouteError();
  const named = useMatches().findLast(
    (match) => (match.handle as Partial<LoadFailure> | undefined)?.errorTitle,
  );
  const { errorTitle, errorText } = (named?.handle as LoadFailure | undefined) ?? ANY_FAILURE;
  const refusal = isRouteErrorResponse(error) ? error : undefined;
  if (refusal?.status === 401) return <SendAgain {...(refusal.data as UnsentForm)} />;

  const missing = refusal?.status === 404;
  const wayOut = (
    <a href={home} className="button">
      {home === "/" ? t("Go Home") : t("Back to the Dashboard")}
    </a>
  );
  if (refusal && refusal.status < 500 && !missing) {
    return (
      <div role="alert">
        <ScreenHeader title={t("That did not work")} description={String(refusal.data)} />
        {wayOut}
      </div>
    );
  }
  return (
    <div role="alert">
      <ScreenHeader title={missing ? t("Page Not Found") : t(errorTitle)} />
      <EmptyState
        icon={missing ? FileQuestion : TriangleAlert}
        title={missing ? t("Nothing here") : t("Something went wrong")}
        text={refusal ? String(refusal.data) : t(errorText)}
      >
        {wayOut}
        {missing && home === "/admin" && (
          <a href="/admin/trash" className="button ml-2">
            Look in the Trash
          </a>
        )}
      </EmptyState>
    </div>
  );
}
