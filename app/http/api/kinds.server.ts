import * as z from "zod";
import { IMAGE_UPLOAD } from "~/features/media/images.server";
import { addImage } from "~/features/media/mutations.server";
import type { App } from "~/platform/app.server";
import { changeInBatches } from "~/platform/database/batches.server";
import { recordDownload } from "~/platform/database/events.server";
import type { Admin } from "~/platform/identity";
import { ids, selection } from "~/platform/input/fields";
import { LIMITS } from "~/platform/limits";
import type { CsvFile } from "~/platform/lists/csv.server";
import type { WithSelection } from "~/platform/lists/filters.server";
import type { Paged, PageRequest } from "~/platform/lists/paging";
import type { TableName } from "~db/tables";
import type { Delete } from "../deletion.server";
import { tableOf } from "../deletion.server";
import { CSV, type Declaration } from "./call.server";
import { type LongPage, streamedPage } from "./long-page.server";
import { integer, record, text } from "./records";

// The kinds of call that several features have.

type ForAdmin = { admin: Admin };

/** Out of range is harmless here, so it is brought into range. */
function clamped(label: string, initial: number, most: number): z.ZodType<number> {
  return z
    .preprocess(
      (value) =>
        typeof value === "string" && /^-?\d+$/.test(value)
          ? Math.min(Math.max(Number(value), 1), most)
          : value,
      z.int(`${label} must be a whole number`).min(1).max(most),
    )
    .default(initial);
}

const LAST_PAGE = 1_000_000_000;

const pagination = record("Pagination", {
  currentPage: integer,
  totalPages: integer,
  totalCount: integer,
  hasPrev: z.boolean(),
  hasNext: z.boolean(),
});

type Listing<Granted, Filter extends z.ZodObject, Item extends z.ZodType> = {
  /** The name of the list in `data`. */
  collection: string;
  item: Item;
  filter: Filter;
  pageSize?: number;
  list(
    given: { app: App } & Granted,
    filter: z.output<Filter>,
    page: PageRequest,
  ): Paged<z.input<Item>> | LongPage<z.input<Item>> | Promise<Paged<z.input<Item>>>;
};

export function listing<Granted, Filter extends z.ZodObject, Item extends z.ZodType>({
  collection,
  item,
  filter,
  pageSize = 10,
  list,
}: Listing<Granted, Filter, Item>): Declaration<Granted> {
  return {
    input: filter.extend({
      page: clamped("Page", 1, LAST_PAGE),
      limit: clamped("Limit", pageSize, LIMITS.pageSize),
    }),
    returns: z.object({ [collection]: z.array(item), pagination }),
    async handle(given) {
      const { page, limit, ...chosen } = given.input as Omit<PageRequest, "pastEnd">;
      const { rows, pagination } = await list(given, chosen as z.output<Filter>, {
        page,
        limit,
        pastEnd: "empty",
      });
      return Array.isArray(rows)
        ? { [collection]: rows, pagination }
        : streamedPage(collection, item, { rows, pagination });
    },
  };
}

export function exporting<Filter extends z.ZodObject>(
  filter: Filter,
  exportRows: (app: App, admin: Admin, filter: WithSelection<z.output<Filter>>) => CsvFile,
): Declaration<ForAdmin> {
  return {
    input: filter.extend({ ids: ids.optional() }),
    returns: CSV,
    handle({ app, admin, input }) {
      const file = exportRows(app, admin, input as WithSelection<z.output<Filter>>);
      recordDownload(app, admin, `exported ${file.filename}`);
      return file;
    },
  };
}

export const deleted = record("Deleted", { deletedCount: integer });

export const updated = record("Updated", { updatedCount: integer });

export function deletingOne(remove: Delete): Declaration<ForAdmin, z.ZodObject, typeof deleted> {
  return { returns: deleted, handle: ({ app, admin, id }) => ({ deletedCount: remove(app, admin, [id]) }) };
}

export function deletingMany(
  name: TableName,
  remove: Delete,
): Declaration<ForAdmin, typeof selection, typeof deleted> {
  return {
    input: selection,
    returns: deleted,
    handle: async ({ app, admin, input }) => ({
      deletedCount: await changeInBatches(app, tableOf(name), input, (batch) => remove(app, admin, batch)),
    }),
  };
}

export const uploadingImage: Declaration<ForAdmin> = {
  limits: { files: { image: IMAGE_UPLOAD } },
  returns: record("Image", { imageUrl: text }),
  creates: true,
  message: "Image uploaded successfully",
  handle: async ({ app, admin, uploads }) => ({ imageUrl: (await addImage(app, admin, uploads.image)).url }),
};
