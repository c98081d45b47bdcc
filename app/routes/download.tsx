import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { listSearch } from "~/components/list/search";
import { ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { useWords } from "~/components/words";
import { type Visit, visitOf } from "~/http/context.server";
import { pageOfFile } from "~/http/file-routes";
import { adminLoader, portalLoader } from "~/http/route.server";
import { areaOf, withinArea } from "~/http/sign-in.server";
import { AREAS } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";

// Where someone arrives who followed a link to a file and had to sign in first.

export const meta = privateMeta(msg("Your Download"));

type Handover = { file: string; page: string };

function handover(visit: Visit): Handover {
  const role = areaOf(visit);
  const file = withinArea(role, visit.query.file);
  const page = file && pageOfFile(file.pathname);
  if (!page) throw redirect(AREAS[role].home);
  return { file: file.pathname + file.search, page: page + listSearch(file.search) };
}

const LOADERS = { admin: adminLoader(handover), client: portalLoader(handover) };

export const loader = (args: LoaderFunctionArgs): Promise<Handover> => LOADERS[areaOf(visitOf(args))](args);

export default function Download(): ReactNode {
  const t = useWords();
  const { file, page } = useLoaderData<typeof loader>();
  return (
    <>
      <meta httpEquiv="refresh" content={`0; url=${file}`} />
      <ScreenHeader
        title={t("Your Download")}
        description={t(
          "You are signed in, and your browser is fetching the file. If nothing happens, press Download Again.",
        )}
      />
      <div className="flex flex-wrap gap-2">
        <Link to={page} replace className="button button-primary">
          {t("Continue")}
        </Link>
        <a href={file} className="button">
          {t("Download Again")}
        </a>
      </div>
    </>
  );
}
