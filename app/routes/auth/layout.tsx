import { Link, Outlet, useMatch } from "@remix-run/react";
import type { ReactNode } from "react";
import { Pending } from "~/components/pending";
import { PrivateError } from "~/components/private-error";
import { Cover } from "~/components/public/cover";
import { privateMeta, useSite } from "~/components/site";
import { Announcement, useFlash } from "~/components/toast";
import { usePageFocus } from "~/components/use-page-focus";
import { Wordmark } from "~/features/site/wordmark";
import { withFlash } from "~/http/flash.server";
import { publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";

export const meta = privateMeta(msg("Sign In"));

export const loader = publicLoader(({ request }) => withFlash(request, {}));

function Frame({ children }: { children: ReactNode }): ReactNode {
  const flash = useFlash();
  const { name } = useSite();
  const main = usePageFocus();
  // Until then the site has the sample firm's name.
  const isSetup = useMatch("/admin/setup") !== null;
  return (
    <div className="ground grid min-h-dvh grid-cols-1 lg:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
      <div className="mx-auto flex w-full max-w-md flex-col px-5 py-6 sm:py-10">
        <header>
          <Link to="/" className="inline-flex min-h-11 max-w-full items-center gap-3">
            {isSetup ? <span className="font-display text-[1.625rem]">Shingle</span> : <Wordmark />}
          </Link>
        </header>
        <main ref={main} tabIndex={-1} className="pt-10 pb-16 sm:my-auto">
          <Pending />
          {flash && <Announcement tone={flash.tone} message={flash.message} change={flash.id} />}
          {children}
        </main>
      </div>
      <div className="relative max-lg:hidden">
        <Cover seed={name} className="absolute size-full" />
      </div>
    </div>
  );
}

export default function AuthLayout(): ReactNode {
  return (
    <Frame>
      <Outlet />
    </Frame>
  );
}

export function ErrorBoundary(): ReactNode {
  return (
    <Frame>
      <PrivateError home="/" />
    </Frame>
  );
}
