import type { Operation, Result } from "@thetakit/operations";
import { memo, type ReactNode } from "react";
import { filled, joined, NO_ENTRIES, uploadsIn } from "../forms/entries.js";
import { labelOf } from "../forms/labels.js";
import { stepNamed } from "../steps/path.js";
import type { Offer, Step } from "../steps/step.js";
import { useOperation } from "../steps/use-operation.js";
import type { Outcome } from "../work/protocol.js";
import { performOnce } from "../work/workers.js";
import { holderOf, inputsIn, runStep } from "../workspace/run-step.js";
import { editForm, type StepResult } from "../workspace/workspace.js";
import { type Download, DownloadMenu, downloadOf } from "./downloads.js";
import { PagedTable, type TableLayout } from "./paged-table.js";
import { ReportView } from "./report-view.js";
import { useReported } from "./reported.js";
import { Empty } from "./task-view.js";

export interface ResultProps {
  readonly step: Step;
  readonly result: StepResult;
}

function figureDownloads(
  { name }: Step,
  { csv, json, outputs }: Operation,
  { figures, made }: StepResult,
): Download[] {
  if (!figures) return [];
  const asJson = (): string => `${JSON.stringify(json?.(figures.output), null, 2)}\n`;
  return [
    csv &&
      !made.csv && { label: "Figures as CSV", file: `${name}.csv`, make: (): string => csv(figures.output) },
    json && !outputs?.out && { label: "Figures as JSON", file: `${name}.json`, make: asJson },
  ].filter((download) => typeof download === "object");
}

function downloadsOf(step: Step, operation: Operation, result: StepResult): Download[] {
  const { command, asked, example = NO_ENTRIES, made, rows, isOpened } = result;
  const labels = step.makes?.(asked) ?? {};
  const people = operation.hasRows &&
    rows && {
      label: "Every person",
      file: `${step.name}-people.csv`,
      make: (): Promise<Outcome<string>> => holderOf(result).perform("rowsCsv", rows),
    };
  const study = !isOpened && {
    label: `Study file, for thetakit ${command}`,
    file: "study.yaml",
    make: async (): Promise<Outcome<string>> =>
      performOnce("studyFile", { command, entries: await inputsIn(result) }),
  };
  return [
    ...Object.entries(made).map(([output, file]) => downloadOf(labels[output]?.label ?? file.name, file)),
    people,
    ...figureDownloads(step, operation, result),
    !operation.arguments && study,
    ...uploadsIn(example).map(([name, { files }]) =>
      downloadOf(`Synthetic input: ${labelOf(name)}`, files[0]),
    ),
  ].filter((download) => typeof download === "object");
}

function accept({ to, entries, keeps = [] }: Offer): void {
  location.hash = to;
  if (!entries) return;
  editForm(to, (old) =>
    joined(
      filled(old, (name) => keeps.includes(name)),
      entries,
    ),
  );
  const step = stepNamed(to);
  if (step?.action) void runStep(step);
}

interface Props extends ResultProps {
  readonly table?: TableLayout;
  /** The title of a section that the table makes needless. */
  readonly omit?: string;
}

function Figures({
  step,
  result,
  figures,
  downloads,
  table,
  omit,
}: Props & { figures: Result; downloads: Download[] }): ReactNode {
  const { report, ...provenance } = useReported(step, figures, result.example !== undefined);
  const isOfPeople = step.name !== "bank";
  const source = result.example ? undefined : result.asked.uploads[step.needs?.at(-1) ?? "bank"];
  const title = [report.title, source?.files.map(({ name }) => name).join(", ")].filter(Boolean).join(": ");
  const offers = step.offers?.(result) ?? [];
  const actions = offers.length > 0 && (
    <div className="offers">
      {offers.map((offer) => (
        <button
          type="button"
          key={offer.label}
          className={offers.length > 1 ? "button" : "button primary"}
          onClick={(): void => accept(offer)}
        >
          {offer.label}
        </button>
      ))}
    </div>
  );
  const rows = result.rows && <PagedTable result={result} noun={isOfPeople ? "person" : "item"} {...table} />;
  return (
    <>
      <ReportView
        {...provenance}
        report={{ ...report, title }}
        downloads={downloads}
        actions={actions}
        omit={omit}
      >
        {isOfPeople && rows}
      </ReportView>
      {!isOfPeople && rows}
    </>
  );
}

/** A step's result: its report, its table, its files, and where it can be taken next. */
export const ResultView = memo((props: Props): ReactNode => {
  const { step, result } = props;
  const downloads = downloadsOf(step, useOperation(step.command), result);
  if (result.figures) return <Figures {...props} figures={result.figures} downloads={downloads} />;
  return (
    <Empty title="Saved by another version of thetakit">
      <p>
        This result's files are kept, and the other pages use them. Its report comes back when you run it
        again.
      </p>
      <div className="offers">
        <button type="button" className="button" onClick={(): void => void runStep(step)}>
          Run again
        </button>
        <DownloadMenu downloads={downloads} />
      </div>
    </Empty>
  );
});
