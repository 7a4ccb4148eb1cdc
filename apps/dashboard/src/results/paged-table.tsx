import { count } from "@thetakit/report/internal";
import { type ReactNode, useEffect, useState } from "react";
import { type Choice, Control } from "../forms/fields.js";
import { PAGE_SIZE, type RowPage, type RowQuery } from "../tasks/row-page.js";
import type { Outcome } from "../work/protocol.js";

export interface Column<Row> {
  readonly heading: string;
  /** The field that it sorts by. */
  readonly field: keyof Row & string;
  readonly isNumber?: boolean;
  cell(row: Row): ReactNode;
}

interface Props<Row> {
  readonly title: string;
  readonly searchLabel: string;
  /** The first column names each row. */
  readonly columns: readonly Column<Row>[];
  readonly filter?: { readonly label: string; readonly choices: readonly Choice[] };
  readonly note?: string;
  /** Asks the worker that holds the rows. It must keep its identity between renders. */
  load(query: RowQuery): Promise<Outcome<RowPage<Row>>>;
}

/** A table of any size. The page only ever holds the rows in view. */
export function PagedTable<Row>({ title, searchLabel, columns, filter, note, load }: Props<Row>): ReactNode {
  const [query, setQuery] = useState<RowQuery>({ search: "", group: "", from: 0 });
  const [page, setPage] = useState<RowPage<Row>>();
  useEffect(() => {
    let isCurrent = true;
    void load(query).then(({ value }) => isCurrent && setPage(value));
    return (): void => {
      isCurrent = false;
    };
  }, [load, query]);
  const change = (changes: Partial<RowQuery>): void => setQuery({ ...query, from: 0, ...changes });
  const { rows = [], total = 0, from = 0 } = page ?? {};
  const turn = (label: string, to: number): ReactNode => {
    const isPossible = to >= 0 && to < total;
    return (
      <button
        type="button"
        className="button"
        aria-disabled={!isPossible}
        onClick={(): void => {
          if (isPossible) change({ from: to });
        }}
      >
        {label}
      </button>
    );
  };
  return (
    <div className="tk-card paged">
      <div className="paged-head">
        <h3 className="tk-title">{title}</h3>
        <Control
          label={searchLabel}
          placeholder={searchLabel}
          value={query.search}
          onChange={(search): void => change({ search })}
        />
        {filter && <Control {...filter} value={query.group} onChange={(group): void => change({ group })} />}
      </div>
      <div className="tk-scroll">
        <table className="tk-table" aria-label={title}>
          <thead>
            <tr>
              {columns.map(({ heading, field, isNumber }) => {
                const order = query.sortBy === field ? query.order : undefined;
                return (
                  <th
                    scope="col"
                    key={field}
                    className={isNumber ? "tk-number" : undefined}
                    aria-sort={order}
                  >
                    <button
                      type="button"
                      onClick={(): void =>
                        change({ sortBy: field, order: order === "ascending" ? "descending" : "ascending" })
                      }
                    >
                      {heading}
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={String(row[columns[0].field])}>
                <th scope="row">{columns[0].cell(row)}</th>
                {columns.slice(1).map(({ field, isNumber, cell }) => (
                  <td key={field} className={isNumber ? "tk-number" : undefined}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="paged-foot">
        <span role="status">
          {total > 0
            ? `${count(from + 1)}–${count(from + rows.length)} of ${count(total)}`
            : page && "Nothing matches."}
        </span>
        {turn("Previous", query.from - PAGE_SIZE)}
        {turn("Next", query.from + PAGE_SIZE)}
      </div>
      {note && <p className="tk-caption">{note}</p>}
    </div>
  );
}
