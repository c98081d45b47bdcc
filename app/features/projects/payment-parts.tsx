import type { ReactNode } from "react";
import { Badge, type BadgeColor } from "~/components/badge";
import { Day } from "~/components/dates";
import { Money } from "~/components/money";
import { Sentence, useWords } from "~/components/words";
import { msg, phrase } from "~/platform/language/phrase";
import { fromMinorUnits, toMinorUnits } from "~/platform/text/money";
import { type PaymentState, paymentState } from "./payment-state";
import type { Payment } from "./payments.server";

const STATES: Record<PaymentState, { label: string; color: BadgeColor }> = {
  paid: { label: msg("Paid"), color: "green" },
  overdue: { label: msg("Overdue"), color: "red" },
  due: { label: msg("Due"), color: "yellow" },
  upcoming: { label: msg("Upcoming"), color: "grey" },
};

/** The amount, its state, and the day that goes with that. */
export function PaymentLine({ payment, today }: { payment: Payment; today: string }): ReactNode {
  const t = useWords();
  const { amount, currency, paidOn, dueDate } = payment;
  const [state, day] = [paymentState(payment, today), paidOn ?? dueDate];
  return (
    <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-sm tabular-nums">
      <span className="font-medium">
        <Money amount={amount} currency={currency} />
      </span>
      <Badge color={STATES[state].color}>{t(STATES[state].label)}</Badge>
      {day && (
        <span className="text-muted">
          <Sentence
            of={phrase(paidOn ? msg("on {date}") : msg("by {date}"), { date: <Day value={day} /> })}
          />
        </span>
      )}
    </p>
  );
}

type TotalsProps = { payments: Payment[]; currency: string; today: string };

export function PaymentTotals({ payments, currency, today }: TotalsProps): ReactNode {
  const t = useWords();
  const totals = {
    [msg("Paid")]: payments.filter(({ paidOn }) => paidOn),
    [msg("Due now")]: payments.filter((payment) => payment.owed),
    [msg("Still to come")]: payments.filter((payment) => paymentState(payment, today) === "upcoming"),
  };
  const sumOf = (some: Payment[]): number =>
    fromMinorUnits(
      some.reduce((sum, { amount }) => sum + (toMinorUnits(amount, currency) ?? 0), 0),
      currency,
    );
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-2 tabular-nums">
      {Object.entries(totals).map(([label, some]) => (
        <div key={label}>
          <dt className="text-xs text-muted">{t(label)}</dt>
          <dd className="mt-0.5 font-medium">
            <Money amount={sumOf(some)} currency={currency} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
