import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ActionButton, ActionError, useSubmitting } from "~/components/form/action-button";
import { Notice } from "~/components/notice";
import { Progress } from "~/components/progress";
import { Panel, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { useHydrated } from "~/components/use-hydrated";
import { useRefresh } from "~/components/use-refresh";
import { type FileKind, KIND_NAMES, type Progress as Step } from "~/features/import/receipt";
import { ReceiptView } from "~/features/import/receipt-view";
import { adoptMenu, confirmRun, discardRun, getRun, recheckRun } from "~/features/import/runs.server";
import { runCommand } from "~/features/import/schema";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { SECOND } from "~/platform/time/clock";
import { IMPORT, INBOX, POSTS, SUBSCRIBERS } from "../paths";
import { EncodingPanel } from "./encoding-panel";
import { MenuOffer } from "./menu-offer";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("Import");

export const loader = adminLoader(({ app, admin, params: { id = "" } }) => getRun(app, admin, id));

export const action = adminAction(
  runCommand,
  async ({ app, admin, input: { intent, ...changes }, params: { id = "" } }) => {
    if (intent === "discard") {
      discardRun(app, admin, id);
      return seeOther(IMPORT, "File discarded");
    }
    if (intent === "menu") {
      adoptMenu(app, admin, id);
      return seeOther(`${IMPORT}/${id}`, "Menu replaced");
    }
    if (intent === "check") await recheckRun(app, admin, id, changes);
    else await confirmRun(app, admin, id);
    return seeOther(`${IMPORT}/${id}`);
  },
);

function UnderWay({ progress, path }: { progress?: Step; path: string }): ReactNode {
  const { step, done, total } = progress ?? { step: "Starting", done: 0, total: 1 };
  const hydrated = useHydrated();
  useRefresh(SECOND);
  return (
    <Panel title={step} description="You can leave this page. The work goes on, and is listed under Import.">
      <Progress label={step} value={done} max={total} className="h-2 w-full" />
      <div className="mt-3 flex items-center justify-between text-sm text-muted tabular-nums">
        <span>{Math.floor((100 * done) / total)}%</span>
        {!hydrated && (
          <a href={path} className="button button-small stand-in">
            Refresh
          </a>
        )}
      </div>
    </Panel>
  );
}

const LISTS: Record<FileKind, [path: string, name: string]> = {
  wordpress: [POSTS, "Posts"],
  ghost: [POSTS, "Posts"],
  subscribers: [SUBSCRIBERS, "Subscribers"],
  leads: [INBOX, "Leads"],
};

/** Asked again beside the receipt, since a lead must never become a subscriber by oversight. */
function ReadersOrLeads({ areLeads }: { areLeads: boolean }): ReactNode {
  return (
    <Panel
      title="Readers or leads?"
      description={
        areLeads
          ? "These people go to your inbox as leads. Nobody is mailed or subscribed."
          : "These people become subscribers and get your campaigns, so they must have agreed to that."
      }
    >
      <ActionButton values={{ intent: "check", as: areLeads ? "readers" : "leads" }} className="button">
        {areLeads ? "They Are Readers" : "They Are Leads"}
      </ActionButton>
    </Panel>
  );
}

function Vouching({ isVouched }: { isVouched: boolean }): ReactNode {
  return (
    <Panel
      title="Did they all agree?"
      description={
        isVouched
          ? "You have vouched for these readers, so they will get your campaigns."
          : "This file does not tell who has left. Vouch for it only if you exported just the confirmed readers of a list."
      }
    >
      <ActionButton values={{ intent: "check", trustConsent: !isVouched }} className="button">
        {isVouched ? "Leave Them Unconfirmed" : "I Vouch for Them"}
      </ActionButton>
    </Panel>
  );
}

export default function ImportRun(): ReactNode {
  const { id, name, dryRun, encoding, as, progress, receipt, failure } = useLoaderData<typeof loader>();
  const submitting = useSubmitting();
  const path = `${IMPORT}/${id}`;
  const isList = receipt
    ? receipt.kind === "subscribers" || receipt.kind === "leads"
    : failure && (as === "readers" || as === "leads");
  const canImport = dryRun ? receipt : failure;
  const [listPath, listName] = LISTS[receipt?.kind ?? "wordpress"];
  const leadsWithReceipt = Boolean(receipt?.attention.length);
  const encodingPanel = (receipt || (dryRun && failure)) && (
    <EncodingPanel receipt={receipt} chosen={encoding} canChange={dryRun} />
  );
  return (
    <>
      <ScreenHeader
        title={dryRun ? "Check the Import" : "Import"}
        description={
          <span className="wrap-anywhere">{receipt ? `${KIND_NAMES[receipt.kind]}: ${name}` : name}</span>
        }
        back={{ to: IMPORT, label: "Choose another file" }}
      >
        {(canImport || failure) && (
          <ActionButton values={{ intent: "discard" }} className="button">
            Discard
          </ActionButton>
        )}
        {canImport && (
          <ActionButton values={{ intent: "import" }} className="button button-primary">
            {submitting ? "Please wait..." : failure ? "Run Again" : "Import Now"}
          </ActionButton>
        )}
        {receipt && !dryRun && (
          <Link to={listPath} className="button button-primary">
            View {listName}
          </Link>
        )}
      </ScreenHeader>
      <ActionError />
      <div className="grid grid-cols-1 gap-5">
        <div role="status">
          {failure && <Notice tone="error">{failure}</Notice>}
          {receipt && dryRun && (
            <Notice tone="info">Nothing has been written yet. This is what the import will do.</Notice>
          )}
          {receipt && !dryRun && <Notice tone="success">The import is finished.</Notice>}
        </div>
        {dryRun && isList && <ReadersOrLeads areLeads={(receipt?.kind ?? as) === "leads"} />}
        {dryRun && receipt?.consent && <Vouching isVouched={receipt.consent === "vouched"} />}
        {!leadsWithReceipt && encodingPanel}
        {receipt && (
          <ReceiptView receipt={receipt} downloadPath={`${path}/receipt`}>
            {receipt.menu && <MenuOffer {...receipt.menu} isImported={!dryRun} />}
            {leadsWithReceipt && encodingPanel}
          </ReceiptView>
        )}
        {!receipt && !failure && <UnderWay progress={progress} path={path} />}
      </div>
    </>
  );
}
