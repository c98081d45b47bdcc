import { setImmediate as letOthersRun } from "node:timers/promises";
import type * as z from "zod";
import { LIMITS } from "~/platform/limits";
import type { Paged, Pagination } from "~/platform/lists/paging";
import { streamOf } from "../stream.server";

/** A page of texts that are too long together to be held at once. */
export type LongPage<Row> = { rows: AsyncIterable<Row>; pagination: Pagination };

/** Puts each row's whole record in its place. `read` gives nothing for one that has gone meanwhile. */
export function withTexts<Row extends { content: string }>(
  { rows, pagination }: Paged<{ id: number }>,
  read: (id: number) => Row | undefined,
): Paged<Row> | LongPage<Row> {
  async function* oneByOne(): AsyncIterable<Row> {
    for (const { id } of rows) {
      await letOthersRun();
      const row = read(id);
      if (row) yield row;
    }
  }

  const whole: Row[] = [];
  let room = LIMITS.articleBytes;
  for (const { id } of rows) {
    const row = read(id);
    if (!row) continue;
    room -= row.content.length;
    if (room < 0) return { rows: oneByOne(), pagination };
    whole.push(row);
  }
  return { rows: whole, pagination };
}

/** The same JSON as any list's, a row at a time. */
export function streamedPage<Item extends z.ZodType>(
  collection: string,
  item: Item,
  { rows, pagination }: LongPage<z.input<Item>>,
): Response {
  async function* json(): AsyncIterable<string> {
    yield `{"success":true,"data":{"${collection}":[`;
    let separator = "";
    for await (const row of rows) {
      yield separator + JSON.stringify(item.parse(row));
      separator = ",";
    }
    yield `],"pagination":${JSON.stringify(pagination)}}}`;
  }
  // The front server streams what has a disposition, and would gather anything else to compress it.
  const headers = { "Content-Type": "application/json", "Content-Disposition": "inline" };
  return new Response(streamOf(json()), { headers });
}
