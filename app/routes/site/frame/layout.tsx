import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Pending } from "~/components/pending";
import { SkipLink } from "~/components/skip-link";
import { usePageFocus } from "~/components/use-page-focus";
import { readFooter } from "~/features/company/footer.server";
import { publicLoader } from "~/http/route.server";
import { Footer } from "./footer";
import { Header } from "./header";

export const loader = publicLoader(({ app }) => readFooter(app));

export default function SiteLayout(): ReactNode {
  const main = usePageFocus();
  return (
    <div className="flex min-h-dvh flex-col text-[1.0625rem] leading-[1.6]">
      <SkipLink />
      <Header />
      <main ref={main} id="main" tabIndex={-1} className="grow">
        <Pending />
        <Outlet />
      </main>
      <Footer {...useLoaderData<typeof loader>()} />
    </div>
  );
}
