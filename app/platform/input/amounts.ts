import { Refusal } from "../refusal";
import {
  amountExample,
  decimalsOf,
  formatMoney,
  type MoneyFormat,
  parseAmount,
  toMinorUnits,
} from "../text/money";
import { titleCase } from "../text/words";

/** Keeps minor units, even thousandths, within the integers that a number holds exactly. */
const LARGEST = 999_999_999_999;

type Field = "budget" | "value" | "amount";

/** Null, which clears an amount, and undefined, which leaves it, pass through. */
export function optionalAmountToStore(
  field: Field,
  sent: number | string | null | undefined,
  format: MoneyFormat,
): number | null | undefined {
  return sent === null || sent === undefined ? sent : amountToStore(field, sent, format);
}

/** What was sent for `field`, in minor units. */
export function amountToStore(field: Field, sent: number | string, format: MoneyFormat): number {
  const refuse = (fault: string): Refusal =>
    new Refusal("invalid", `${titleCase(field)} ${fault}`, { field });
  if (typeof sent === "number" ? sent < 0 : /^\D*[-−]\D*\d/.test(sent)) throw refuse("cannot be negative");
  const amount = typeof sent === "number" ? sent : parseAmount(sent, format);
  if (amount === undefined)
    throw refuse(`must be one clear amount in ${format.currency}, such as ${amountExample(format)}`);
  if (amount > LARGEST) throw refuse(`must be at most ${formatMoney(LARGEST, format)}`);
  const units = toMinorUnits(amount, format.currency);
  if (units !== undefined) return units;
  const message = `${field === "amount" ? "An" : "A"} ${field} in ${format.currency} has at most ${decimalsOf(format.currency)} decimals`;
  throw new Refusal("invalid", message, { field });
}
