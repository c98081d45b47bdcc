import type { ReactNode } from "react";
import { Day } from "~/components/dates";
import { Money } from "~/components/money";
import { useSite } from "~/components/site";
import type { Totals } from "~/features/sources/queries.server";
import type { Trend } from "~/features/sources/trend.server";
import { formatDay } from "~/platform/text/format";

export const MEASURES = { visits: "Visits", leads: "Leads", won: "Won", wonValue: "Won value" } as const;

export type Measure = keyof typeof MEASURES;

/** Amounts in other currencies stand each on its own line. */
export function Measured({ totals, measure }: { totals: Totals; measure: Measure }): ReactNode {
  const { currency } = useSite().formats;
  if (measure !== "wonValue") return totals[measure].toLocaleString("en-US");
  return (
    <>
      <Money amount={totals.wonValue} currency={currency} />
      {totals.otherCurrencies.map((other) => (
        <span key={other.currency} className="block font-sans text-sm">
          and <Money {...other} />
        </span>
      ))}
    </>
  );
}

const HEIGHT = 100;

function Chart({ measure, bars, whole, daysInBar }: Trend & { measure: Measure }): ReactNode {
  const { locale } = useSite().formats;
  const highest = Math.max(...bars.map((bar) => bar[measure]), 0);
  const span = daysInBar === 1 ? "a day" : `${daysInBar} days`;
  const most = highest > 0 ? `At most ${highest.toLocaleString("en-US")} in ${span}` : "None in these days";
  return (
    <section className="card flex min-w-0 flex-col p-4">
      <h2 className="text-sm text-muted">{MEASURES[measure]}</h2>
      <p className="mt-1 grow font-display text-3xl lining-nums">
        <Measured totals={whole} measure={measure} />
      </p>
      <svg
        role="img"
        aria-label={`${MEASURES[measure]} over time. ${most}.`}
        viewBox={`0 0 ${bars.length || 1} ${HEIGHT}`}
        preserveAspectRatio="none"
        className="mt-3 h-24 w-full border-b border-edge fill-brand"
      >
        {bars.map(({ name, [measure]: value }, position) => {
          const height = value && Math.max(2, (HEIGHT * value) / highest);
          return (
            <rect key={name} x={position + 0.12} y={HEIGHT - height} width={0.76} height={height}>
              <title
                suppressHydrationWarning
              >{`${formatDay(name, locale)}: ${value.toLocaleString("en-US")}`}</title>
            </rect>
          );
        })}
      </svg>
      <p className="mt-1.5 grid text-xs text-muted">
        {bars[0] && <Day value={bars[0].name} />}
        <span>{most}</span>
      </p>
    </section>
  );
}

export function Charts({ trend }: { trend: Trend }): ReactNode {
  return (
    <div className="mb-6 grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-4">
      {(Object.keys(MEASURES) as Measure[]).map((measure) => (
        <Chart key={measure} measure={measure} {...trend} />
      ))}
    </div>
  );
}
