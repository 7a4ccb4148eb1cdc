import { problemOf, unlistedFaults, wordMentions } from "@thetakit/irt-core/internal";
import { capitalised, count } from "@thetakit/report/internal";
import type { ReactNode } from "react";
import { labelOf } from "../forms/labels.js";
import type { Failure } from "../work/protocol.js";

/** Unfolds a setting's field and moves there. Of several, it takes the one for this file, then this page's. */
function goToField(name: string, file?: string): void {
  const pageOf = (field: HTMLElement): HTMLElement => field.closest("[data-page]") as HTMLElement;
  const fit = (field: HTMLElement): number =>
    2 * Number(file !== undefined && field.closest<HTMLElement>("[data-file]")?.dataset.file === file) +
    Number(!pageOf(field).hidden);
  const [field] = [...document.getElementsByName(name)].sort((one, other) => fit(other) - fit(one));
  // What the other pages lack belongs to the bank.
  location.hash = (field && pageOf(field).dataset.page) ?? "bank";
  if (!field) return;
  pageOf(field).querySelector<HTMLElement>('.settings-switch[aria-expanded="false"]')?.click();
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  setTimeout(() => field.focus(), 50);
}

/** A problem's text, in which each setting that it names leads to its field. */
function Problem({ text, file }: { text: string; file?: string }): ReactNode {
  let mentions = 0;
  return wordMentions(capitalised(text), (name) => (
    <button type="button" className="link" key={mentions++} onClick={(): void => goToField(name, file)}>
      {labelOf(name)}
    </button>
  ));
}

function headline({ faults, total, isInternal }: Failure, files: readonly string[]): string {
  if (isInternal) return "Something went wrong in thetakit";
  const found = total === 1 ? "one fault" : `${count(total)} faults`;
  if (files.length === 1 && faults.every(({ file }) => file)) return `${files[0]} has ${found}`;
  return files.length > 1 ? `These files have ${found}` : "This cannot run as it is set";
}

/** What was refused, by file, row and column. */
export function Faults({ failure, note }: { failure: Failure; note?: string }): ReactNode {
  const { faults, total } = failure;
  const files = [...new Set(faults.flatMap(({ file }) => file ?? []))];
  const places = (["file", "row", "column"] as const).filter((place) =>
    place === "file" ? files.length > 1 : faults.some((fault) => fault[place] !== undefined),
  );
  const rest = unlistedFaults(faults, total) > 0 && `These are the first ${faults.length}.`;
  return (
    <div className="faults tk-card" role="alert">
      <h2>{headline(failure, files)}</h2>
      <table className="tk-table">
        <thead className={places.length > 0 ? undefined : "unseen"}>
          <tr>
            {[...places, "problem"].map((heading) => (
              <th scope="col" key={heading}>
                {capitalised(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {faults.map((fault) => (
            <tr key={JSON.stringify(fault)}>
              {places.map((place) => (
                <td key={place}>{fault[place] ?? "–"}</td>
              ))}
              <td>
                <Problem text={problemOf(fault)} file={fault.file} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {(rest || note) && (
        <p className="tk-caption">
          {rest} {note}
        </p>
      )}
    </div>
  );
}
