import type { NewInquiry } from "~/features/inquiries/mutations.server";
import { isCurrency } from "~/features/settings/choices";
import { IMPORTED } from "~/features/sources/arrival";
import { amountToStore } from "~/platform/input/amounts";
import { LIMITS } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";
import type { Formats } from "~/platform/text/format";
import { firstCharacters, oneLine } from "~/platform/text/words";
import { addressIn, type CsvLayout, readingsOf, splitName } from "../csv.server";
import { type DayOrder, parseListDate, parseListDay } from "../list-dates";
import { keyOf } from "../subscribers/standing";
import { unreadable } from "../text-file.server";
import { findColumns, type LeadColumns, type LeadField, otherColumns } from "./columns";

export type Sheet = CsvLayout & { columns: LeadColumns; others: number[] };

const LOWEST_HEADER = 50;

/** The header is the row that names the most known columns, among them a way to reach the lead. */
function bestSheet(head: string): Sheet | undefined {
  const [best] = readingsOf(head)
    .flatMap(({ delimiter, rows }) =>
      rows
        .slice(0, LOWEST_HEADER)
        .map((header, at) => ({ delimiter, header, rowsAbove: at + 1, columns: findColumns(header) })),
    )
    .filter(({ columns }) => columns.email !== undefined || columns.phone !== undefined)
    .sort((one, other) => Object.keys(other.columns).length - Object.keys(one.columns).length);
  return (
    best && {
      ...best,
      emailColumn: best.columns.email ?? -1,
      others: otherColumns(best.header, best.columns),
    }
  );
}

export function findSheet(head: string): Sheet {
  const sheet = bestSheet(head);
  if (!sheet) throw unreadable("A list of leads needs a header row, with a column named “Email” or “Phone”.");
  return sheet;
}

const ONLY_LEADS_HAVE: LeadField[] = ["value", "owner", "nextStep", "nextStepDate", "outcome", "message"];

export function looksLikeLeads(head: string): boolean {
  const columns = bestSheet(head)?.columns ?? {};
  return ONLY_LEADS_HAVE.some((field) => field in columns);
}

const STAGES: [key: RegExp, means: Partial<NewInquiry>][] = [
  [/^((closed)?won|signed|gewonnen)$/, { status: "completed", outcome: "won" }],
  [/^((closed)?lost|verloren)/, { status: "archived", outcome: "lost" }],
  [/^(new|open|neu|)$/, {}],
  [/^contacted$/, { status: "contacted" }],
  [/^completed$/, { status: "completed" }],
  [/^archived$/, { status: "archived" }],
  [/^spam$/, { spam: true }],
];

export type Context = {
  formats: Formats;
  dayOrder?: DayOrder;
  /** By name and by address, in lower case. */
  owners: Map<string, number>;
  /** Keys by title, in lower case. */
  services: Map<string, string>;
};

/** `unread` names the columns whose cell made no sense. Those are kept in the notes, as written. */
export type LeadRow = { lead: NewInquiry; unread: string[] };

function readAmount(text: string, format: Formats): number | undefined {
  try {
    return isCurrency(format.currency) ? amountToStore("value", text, format) : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function readLeadRow(cells: string[], { header, columns, others }: Sheet, context: Context): LeadRow {
  const { formats, dayOrder, owners, services } = context;
  const cell = (field: LeadField): string => cells[columns[field] ?? -1] ?? "";
  const unread: number[] = [];

  function read<Value>(field: LeadField, parse: (text: string) => Value | undefined): Value | undefined {
    const value = cell(field) ? parse(cell(field)) : undefined;
    if (cell(field) && value === undefined) unread.push(columns[field] ?? -1);
    return value;
  }
  const fitting = (text: string): string | undefined =>
    text.length > LIMITS.lineLength ? undefined : oneLine(text);
  const line = (field: LeadField): string => read(field, fitting) ?? "";
  const moment = (text: string): Date | undefined => parseListDate(text, dayOrder, formats.timeZone);
  const stage = (text: string): Partial<NewInquiry> | undefined =>
    STAGES.find(([key]) => key.test(keyOf(text)))?.[1];

  const address = read("email", addressIn);
  const [first, last, whole, company, phone] = [
    line("firstName"),
    line("lastName"),
    line("name"),
    line("company"),
    line("phone"),
  ];
  const [firstName, lastName] =
    first || last ? [first || whole, last] : splitName(whole || address?.name || "");
  const currency = cell("currency").toUpperCase() || formats.currency;
  const value = read("value", (text) => readAmount(text, { ...formats, currency }));
  const [due, service] = [read("nextStepDate", (text) => parseListDay(text, dayOrder)), line("service")];
  const lead: NewInquiry = {
    firstName: firstCharacters(
      oneLine(firstName || lastName || company || address?.email || phone),
      LIMITS.lineLength,
    ).trim(),
    lastName: firstName ? lastName.trim() : "",
    email: address?.email ?? "",
    phone,
    company,
    serviceInterest: services.get(service.toLowerCase()) ?? service,
    message: cell("message"),
    // A stage of the firm's own, such as "Negotiating", is at least not unanswered.
    ...(cell("status") && (read("status", stage) ?? { status: "contacted" })),
    ...read("outcome", stage),
    // As in "Lost - price".
    lostReason:
      line("lostReason") || (fitting(/(?:lost|verloren)\P{L}+(.+)/iu.exec(cell("status"))?.[1] ?? "") ?? ""),
    ...(value !== undefined && { value, currency }),
    ownerId: read("owner", (name) => owners.get(name.toLowerCase())),
    nextStep: line("nextStep"),
    nextStepDate: due,
    createdAt: read("receivedAt", moment),
    source: line("source") || IMPORTED,
  };
  const beyondHeader = cells.flatMap((_, column) => (column < header.length ? [] : column));
  const kept = [...unread, ...others, ...beyondHeader].filter((column) => cells[column]);
  const notes = [
    cell("notes"),
    ...kept.map((column) => [header[column], cells[column]].filter(Boolean).join(": ")),
  ];
  return {
    lead: { ...lead, notes: notes.filter(Boolean).join("\n") },
    unread: unread.map((column) => header[column] ?? ""),
  };
}
