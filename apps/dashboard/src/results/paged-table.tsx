import { kebabCase } from "@thetakit/irt-core/internal";
import { capitalised, count, decimal } from "@thetakit/report/internal";
import { type ReactNode, useEffect, useState } from "react";
import { type Choice, Control } from "../forms/fields.js";
import { type Cell, type ColumnKind, PAGE_SIZE, type RowPage, type RowQuery } from "../tasks/rows.js";
import type { Outcome } from "../work/protocol.js";
import { holderOf } from "../workspace/run-step.js";
import type { StepResult } from "../workspace/workspace.js";
import { Faults } from "./faults.js";

export interface Column {
  readonly title?: string;
  cell?(value: Cell): ReactNode;
}

export interface TableLayout {
  /** The columns to show, by their headings in the file. Otherwise all are shown. Empty ones never are. */
  readonly columns?: Readonly<Record<string, Column>>;
  readonly filter?: { readonly heading: string; readonly choices: readonly Choice[] };
  readonly note?: string;
}

const TITLES = new Map([
  ["theta", "Ability"],
  ["se", "Standard error"],
  ["scaledSe", "Its standard error"],
]);

function titleOf(heading: string): string {
  return (
    TITLES.get(heading) ??
    capitalised(/^[a-z]+[A-Z]/.test(heading) ? kebabCase(heading).replaceAll("-", " ") : heading)
  );
}

function cellText(value: Cell, kind: ColumnKind): string {
  const numberText = (number: number): string => (kind === "decimal" ? decimal(number, 2) : String(number));
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const parts = [value ?? []].flat().map((part) => (typeof part === "number" ? numberText(part) : part));
  return parts.join(", ") || "–";
}

interface Props extends TableLayout {
  readonly result: StepResult;
  /** What a row is. */
  readonly noun: string;
}

/** A result's table, of any size. The page only ever holds the rows in view. */
export function PagedTable({ result, noun, columns, filter, note }: Props): ReactNode {
  const [asked, setAsked] = useState<{ result: StepResult; query: RowQuery }>({
    result,
    query: { search: "", from: 0 },
  });
  // Another result keeps the search and the order, and starts at its first page.
  if (asked.result !== result) setAsked({ result, query: { ...asked.query, from: 0 } });
  const { query } = asked;
  const [found, setFound] = useState<Outcome<RowPage>>();
  useEffect(() => {
    let isCurrent = true;
    void holderOf(result)
      .perform("rowPage", { rows: result.rows as File, query })
      .then((outcome) => isCurrent && setFound(outcome));
    return (): void => {
      isCurrent = false;
    };
  }, [result, query]);
  if (found?.failure) return <Faults failure={found.failure} />;
  const change = (changes: Partial<RowQuery>): void =>
    setAsked({ result, query: { ...query, from: 0, ...changes } });
  const { headings = [], kinds = [], rows = [], total = 0, from = 0 } = found?.value ?? {};
  const shown = (columns ? Object.keys(columns) : headings)
    .map((heading) => ({ heading, at: headings.indexOf(heading), ...columns?.[heading] }))
    .filter(({ at }) => at >= 0 && kinds[at] !== "empty")
    .map((column) => ({ ...column, className: kinds[column.at] === "text" ? undefined : "tk-number" }));
  const title = `Every ${noun}`;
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
          label="Search"
          placeholder="Search"
          value={query.search}
          onChange={(search): void => change({ search })}
        />
        {filter && (
          <Control
            label={capitalised(filter.heading)}
            choices={filter.choices}
            value={query.only?.value ?? ""}
            onChange={(value): void => change({ only: { heading: filter.heading, value } })}
          />
        )}
      </div>
      <div className="tk-scroll">
        <table className="tk-table" aria-label={title}>
          <thead>
            <tr>
              {shown.map(({ heading, title: words = titleOf(heading), className }) => {
                const order = query.sortBy === heading ? query.order : undefined;
                return (
                  <th scope="col" key={heading} className={className} aria-sort={order}>
                    <button
                      type="button"
                      onClick={(): void =>
                        change({ sortBy: heading, order: order === "ascending" ? "descending" : "ascending" })
                      }
                    >
                      {words}
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={String(row[0])}>
                {shown.map(({ heading, at, cell, className }) => {
                  const content = cell?.(row[at]) ?? cellText(row[at], kinds[at]);
                  return at === 0 ? (
                    <th key={heading} scope="row">
                      {content}
                    </th>
                  ) : (
                    <td key={heading} className={className}>
                      {content}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="paged-foot">
        <span role="status">
          {total > 0
            ? `${count(from + 1)}–${count(from + rows.length)} of ${count(total)}`
            : found && "Nothing matches."}
        </span>
        {turn("Previous", query.from - PAGE_SIZE)}
        {turn("Next", query.from + PAGE_SIZE)}
      </div>
      {note && <p className="tk-caption">{note}</p>}
    </div>
  );
}
