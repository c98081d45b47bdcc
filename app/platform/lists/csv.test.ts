import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect } from "vitest";
import { test, textOf } from "~tests/support/app";
import { awkwardText, holds } from "~tests/support/property";
import { exportCsv, restoreCell } from "./csv.server";

function exportTexts(app, texts) {
  const rows = texts.map((text, index) => ({ id: texts.length - index, text }));
  return exportCsv(app, {
    name: "things",
    columns: { id: (row) => row.id, text: (row) => row.text },
    batches: [rows],
  });
}

test("any text comes back unchanged, and no cell starts a formula", async ({ app }) => {
  await holds(
    fc.asyncProperty(fc.array(awkwardText), async (texts) => {
      const cells = parse(await textOf(exportTexts(app, texts)), { bom: true, columns: true }).map(
        (row) => row.text,
      );
      for (const cell of cells) expect(cell).not.toMatch(/^\s*[=+\-@]/);
      expect(cells.map(restoreCell)).toEqual(texts);
    }),
  );
});

test.for([249, 250, 251, 500])(
  "an export of %i rows has each once, after a byte-order mark",
  async (rows, { app }) => {
    const file = exportTexts(app, Array(rows).fill("x"));
    const text = await textOf(file);
    expect(file.filename).toBe("things_2030-06-15.csv");
    expect(text.startsWith("\uFEFFid,text\r\n")).toBe(true);
    expect(parse(text, { from: 2 }).map(([id]) => Number(id))).toEqual(
      Array.from({ length: rows }, (_, index) => rows - index),
    );
  },
);
