import type { Formats } from "./format";

// An "amount" is a number of dollars, euros or yen. What is stored is a whole number of minor units.

export type MoneyFormat = Pick<Formats, "locale" | "currency">;

const numberFormats = new Map<string, Intl.NumberFormat>();

function numberFormat(locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  // Making a formatter costs far more than using one.
  const key = `${locale} ${Object.entries(options)}`;
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, options);
  numberFormats.set(key, format);
  return format;
}

// From ISO 4217, and never to be changed. Intl's own figures differ between versions of Node, so a
// budget in forints or rupiahs would come back a hundred times as large after an upgrade.
const NO_DECIMALS = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" ");
const THREE_DECIMALS = "BHD IQD JOD KWD LYD OMR TND".split(" ");

export function decimalsOf(currency: string): number {
  if (NO_DECIMALS.includes(currency)) return 0;
  return THREE_DECIMALS.includes(currency) ? 3 : 2;
}

export function fromMinorUnits(units: number, currency: string): number {
  return units / 10 ** decimalsOf(currency);
}

/** Undefined for an amount finer than the currency's smallest coin. */
export function toMinorUnits(amount: number, currency: string): number | undefined {
  const units = Math.round(amount * 10 ** decimalsOf(currency));
  return fromMinorUnits(units, currency) === amount ? units : undefined;
}

function shownDecimals(amount: number, currency: string): Intl.NumberFormatOptions {
  const decimals = Number.isInteger(amount) ? 0 : decimalsOf(currency);
  return { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
}

/** "$12,500.50", or "$12,500" for a whole amount. */
export function formatMoney(amount: number, { locale, currency }: MoneyFormat): string {
  const options = { style: "currency", currency, ...shownDecimals(amount, currency) } as const;
  return numberFormat(locale, options).format(amount);
}

/** An amount as someone would type it, which `parseAmount` reads back unchanged. */
export function typedAmount(amount: number, { locale, currency }: MoneyFormat): string {
  return numberFormat(locale, { numberingSystem: "latn", ...shownDecimals(amount, currency) }).format(amount);
}

function decimalMark(locale: string): "." | "," {
  return numberFormat(locale, { numberingSystem: "latn" }).format(0.5).includes(",") ? "," : ".";
}

/** Takes off the currency's code or symbol. That of another currency stays, and spoils the number. */
function withoutCurrency(text: string, { locale, currency }: MoneyFormat): string {
  const symbols = (["code", "symbol", "narrowSymbol"] as const).flatMap((currencyDisplay) =>
    numberFormat(locale, { style: "currency", currency, currencyDisplay })
      .formatToParts(1)
      .flatMap(({ type, value }) => (type === "currency" ? value.normalize("NFKC").toUpperCase() : [])),
  );
  return symbols.reduce((rest, symbol) => {
    if (rest.startsWith(symbol)) return rest.slice(symbol.length).trim();
    return rest.endsWith(symbol) ? rest.slice(0, -symbol.length).trim() : rest;
  }, text.normalize("NFKC").toUpperCase().trim());
}

/** Plain digits, or digits grouped by one kind of mark: in threes, or in twos before the last as in India. */
const WHOLE_PART = /^(?:\d+|[1-9]\d{0,2}([.,'’ ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3})$/;

function readWith(mark: "." | ",", text: string, decimals: number): number | undefined {
  const [whole = "", fraction, ...rest] = text.split(mark);
  if (rest.length > 0 || !WHOLE_PART.test(whole)) return undefined;
  if (fraction !== undefined && !(/^\d+$/.test(fraction) && fraction.length <= decimals)) return undefined;
  return Number(`${whole.replace(/\D/g, "")}.${fraction ?? 0}`);
}

/**
 * Reads an amount in the locale's own notation, or in the other one where that leaves no doubt. In en-US
 * "12.500,50" is clear, but "12.500" and "12,50" could each be meant in two ways and give undefined.
 */
export function parseAmount(typed: string, format: MoneyFormat): number | undefined {
  const text = withoutCurrency(typed, format);
  const own = decimalMark(format.locale);
  const decimals = decimalsOf(format.currency);
  const beyondDoubt = (text.includes(".") && text.includes(",")) || /^\d+\.\d\d?$/.test(text);
  return (
    readWith(own, text, decimals) ??
    (beyondDoubt ? readWith(own === "." ? "," : ".", text, decimals) : undefined)
  );
}

export function amountExample(format: MoneyFormat): string {
  return formatMoney(decimalsOf(format.currency) > 0 ? 12_500.5 : 12_500, format);
}
