import type { ReactNode } from "react";
import { Badge, type BadgeColor } from "~/components/badge";
import { Day } from "~/components/dates";
import { Money } from "~/components/money";
import { fromMinorUnits, toMinorUnits } from "~/platform/text/money";
import { titleCase } from "~/platform/text/words";
import { type PaymentState, paymentState } from "./payment-state";
import type { Payment } from "./payments.server";

const COLORS: Record<PaymentState, BadgeColor> = {
  paid: "green",
  overdue: "red",
  due: "yellow",
  upcoming: "grey",
};

/** The amount, its state, and the day that goes with that. */
export function PaymentLine({ payment, today }: { payment: Payment; today: string }): ReactNode {
  const { amount, currency, paidOn, dueDate } = payment;
  const [state, day] = [paymentState(payment, today), paidOn ?? dueDate];
  return (
    <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-sm tabular-nums">
      <span className="font-medium">
        <Money amount={amount} currency={currency} />
      </span>
      <Badge color={COLORS[state]}>{titleCase(state)}</Badge>
      {day && (
        <span className="text-muted">
          {paidOn ? "on " : "by "}
          <Day value={day} />
        </span>
      )}
    </p>
  );
}

type TotalsProps = { payments: Payment[]; currency: string; today: string };

export function PaymentTotals({ payments, currency, today }: TotalsProps): ReactNode {
  const totals = {
    Paid: payments.filter(({ paidOn }) => paidOn),
    "Due now": payments.filter((payment) => payment.owed),
    "Still to come": payments.filter((payment) => paymentState(payment, today) === "upcoming"),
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
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="mt-0.5 font-medium">
            <Money amount={sumOf(some)} currency={currency} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
