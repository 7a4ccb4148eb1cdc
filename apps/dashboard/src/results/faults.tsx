import { problemOf, unlistedFaults, wordMentions } from "@thetakit/irt-core/internal";
import { capitalised, count } from "@thetakit/report/internal";
import { createContext, type ReactNode, useContext } from "react";
import { forPages, labelOf } from "../forms/labels.js";
import type { Failure } from "../work/protocol.js";

/** The page that has a setting's field, seen from the page in view. It is undefined if there is no such field. */
export const PageOfField = createContext<(name: string) => string | undefined>(() => undefined);

const MOST_FRAMES = 120;

/** Goes to a page, unfolds a setting's field and moves there. Of several, it takes the one for this file. */
async function goToField(page: string, name: string, file?: string): Promise<void> {
  location.hash = page;
  for (let frame = 0; frame < MOST_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const shown = document.querySelector(`[data-page="${page}"]:not([hidden])`);
    const fields = [...(shown?.querySelectorAll<HTMLElement>(`[name="${name}"]`) ?? [])];
    const field =
      fields.find((one) => one.closest<HTMLElement>("[data-file]")?.dataset.file === file) ?? fields[0];
    shown?.querySelector<HTMLElement>('.settings-switch[aria-expanded="false"]')?.click();
    for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
      fold.open = true;
    field?.focus();
    if (field && document.activeElement === field) return;
  }
}

/** Text in which each setting that it names leads to its field. */
export function Problem({ text, file }: { text: string; file?: string }): ReactNode {
  const pageOf = useContext(PageOfField);
  let mentions = 0;
  return wordMentions(capitalised(forPages(text)), (name) => {
    const page = pageOf(name);
    if (page === undefined) return `“${labelOf(name)}”`;
    return (
      <button
        type="button"
        className="link"
        key={mentions++}
        onClick={(): void => void goToField(page, name, file)}
      >
        {labelOf(name)}
      </button>
    );
  });
}

/** On a phone the form may have pushed it out of view. Someone who is typing is left alone. */
function reveal(faults: HTMLElement | null): void {
  if (!document.activeElement?.matches("input:not([type])")) faults?.scrollIntoView({ block: "nearest" });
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
    <div className="faults tk-card" role="alert" ref={reveal}>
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
