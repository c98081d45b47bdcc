import type { ReactNode } from "react";
import { SelectAll, SelectRow } from "./selection";

export type Column<Row> = {
  header: string;
  cell: (row: Row) => ReactNode;
  /** `main` says what the row is and `actions` holds its buttons; on a phone neither gets a label. */
  kind?: keyof typeof CELLS;
  className?: string;
};

type Props<Row> = {
  rows: Row[];
  columns: Column<Row>[];
  /** Adds checkboxes, for use inside a `SelectionProvider`. */
  select?: { path: string; nameRow: (row: Row) => string };
};

const CELLS = {
  main: "wrap-anywhere",
  date: "tabular-nums lg:whitespace-nowrap",
  number: "tabular-nums lg:whitespace-nowrap",
  actions: "-mt-1 flex gap-x-4 max-lg:flex-wrap lg:justify-end",
};

/** A word of any length may break, but a short one is not squeezed by a long neighbour. */
const TEXT = "wrap-anywhere lg:min-w-20";

const alignment = ({ kind }: Pick<Column<never>, "kind">): string =>
  kind === "number" || kind === "actions" ? "lg:text-right" : "";

export function DataTable<Row extends { id: number }>({ rows, columns, select }: Props<Row>): ReactNode {
  return (
    <div className="relative lg:overflow-x-auto">
      <table className="data-table">
        <thead>
          <tr>
            {select && (
              <th scope="col" className="select-cell lg:w-10">
                <SelectAll path={select.path} />
              </th>
            )}
            {columns.map((column) => (
              <th key={column.header} scope="col" className={alignment(column)}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {select && (
                <td className="select-cell">
                  <SelectRow id={row.id} name={select.nameRow(row)} />
                </td>
              )}
              {columns.map(({ header, cell, kind, className = "" }) => (
                <td
                  key={header}
                  data-label={kind === "main" || kind === "actions" ? undefined : header}
                  className={`${alignment({ kind })} ${className}`}
                >
                  <div className={kind ? CELLS[kind] : TEXT}>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
