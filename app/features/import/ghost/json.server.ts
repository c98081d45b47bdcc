import { JSONParser, TokenType } from "@streamparser/json";
import { cutShort, unreadable } from "../text-file.server";
import { withoutBulk } from "./bulk";

export type Row = Record<string, unknown>;

/** The `db` wrapper is optional, and may be a list. */
const ROW_PATHS = ["$.data.*.*", "$.db.data.*.*", "$.db.*.data.*.*"];

const DEEPEST = 1000;

export function asRow(value: unknown): Row {
  return typeof value === "object" && value !== null ? (value as Row) : {};
}

export function asRows(value: unknown): Row[] {
  return Array.isArray(value) ? value.map(asRow) : [];
}

export function asText(value: unknown): string {
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : "";
}

/**
 * Each row of each table of an export. Ghost stores every post three times over, and parsed whole a large
 * export would not fit a small server.
 */
export async function* tableRows(chunks: AsyncIterable<string>): AsyncGenerator<[table: string, row: Row]> {
  const parser = new JSONParser({
    paths: ROW_PATHS,
    keepStack: false,
    // A partial value announces each table as it opens, even an empty one.
    emitPartialValues: true,
    // Without a buffer, a long text takes ten times its size.
    stringBufferSize: 64 * 1024,
  });
  const complete: [table: string, row: Row][] = [];
  let table = "";
  let isExport = false;
  parser.onValue = ({ value, key, stack, partial }) => {
    if (typeof key !== "number") return;
    table = String(stack.at(-1)?.key);
    const isRow = !partial && value === asRow(value) && !Array.isArray(value);
    if (isRow) complete.push([table, value as Row]);
    isExport ||= isRow || table === "posts";
  };
  // Each level takes memory, and time for every value inside it.
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > DEEPEST) throw new RangeError("Nested too deeply");
  };
  const place = (): string | undefined => (table ? `in or after its table “${table}”` : undefined);

  for await (const chunk of withoutBulk(chunks)) {
    try {
      parser.write(chunk);
    } catch {
      throw unreadable(`The file is not valid JSON: it is damaged ${place() ?? "or was never JSON"}.`);
    }
    yield* complete.splice(0);
  }
  if (!parser.isEnded) throw cutShort(place() ?? "before its closing bracket");
  if (!isExport) throw unreadable("The file is JSON, but not a Ghost export: it has no table of posts.");
}
