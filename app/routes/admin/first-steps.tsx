import { Link } from "@remix-run/react";
import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "~/components/form/action-button";
import type { FirstStep, FirstSteps as Steps } from "~/features/dashboard/first-steps.server";
import { BACKUPS, COMPANY, PAGES, PROOF, SERVICES, SETTINGS, TEAM } from "./paths";

const STEPS: Record<FirstStep, [label: string, to: string]> = {
  texts: ["Write your own tagline and story", COMPANY],
  look: ["Choose a look, a color or a logo", `${SETTINGS}#look`],
  photograph: ["Put a photograph on the home page", COMPANY],
  services: ["Describe what you offer", SERVICES],
  team: ["Introduce your people", TEAM],
  proof: ["Add a client’s quote or a case study", PROOF],
  mail: ["Connect a mail server", `${SETTINGS}#mail`],
  offSite: ["Keep copies off this server", BACKUPS],
  sample: ["Remove the fictional sample", `${SETTINGS}#sample`],
};

function StillEnglish({ what, to, titles }: { what: string; to: string; titles: string[] }): ReactNode {
  if (titles.length === 0) return null;
  return (
    <p className="mt-3 border-t border-rule pt-3 text-sm text-muted">
      <Link to={to} className="link font-medium">{`${what} still in English`}</Link>
      {`: ${titles.join(", ")}. Translate or delete them.`}
    </p>
  );
}

export function FirstSteps({ done, english }: Steps): ReactNode {
  const steps = Object.keys(STEPS) as FirstStep[];
  return (
    <section className="card mb-5 p-5">
      <div className="flex items-baseline gap-3">
        <h2 className="font-semibold">Getting Started</h2>
        <p className="grow text-sm text-muted">{`${steps.filter((step) => done[step]).length} of ${steps.length} done`}</p>
        <ActionButton aria-label="Hide Getting Started">Hide</ActionButton>
      </div>
      <ol className="mt-3 text-sm sm:columns-2">
        {steps.map((step) => {
          const [[label, to], Icon] = [STEPS[step], done[step] ? CircleCheck : Circle];
          return (
            <li key={step} className="break-inside-avoid">
              <Link
                to={to}
                className={`flex min-h-8 items-center gap-2.5 hover:underline ${done[step] ? "text-muted" : "font-medium"}`}
              >
                <Icon
                  aria-hidden
                  className={`size-4.5 shrink-0 ${done[step] ? "text-brand" : "text-edge"}`}
                />
                {label}
                {done[step] && <span className="sr-only"> (done)</span>}
              </Link>
            </li>
          );
        })}
      </ol>
      <StillEnglish what="Services" to={SERVICES} titles={english.services} />
      <StillEnglish what="Pages" to={PAGES} titles={english.pages} />
    </section>
  );
}
