import { type Plan, pretestItemsOf } from "@thetakit/engine/internal";
import { csvTable } from "@thetakit/formats/internal";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Download } from "../../results/downloads.js";
import { Faults } from "../../results/faults.js";
import { ReportView } from "../../results/report-view.js";
import { TaskView } from "../../results/task-view.js";
import type { Move, Standing, Trial } from "../../tasks/trial.js";
import type { Failure } from "../../work/protocol.js";
import { dropRun, startRun } from "../../work/runs.js";
import type { TaskWorker } from "../../work/workers.js";
import { AbilitySlider, ItemFacts, responseNames } from "./item-card.js";
import { trialReport } from "./trial-report.js";

export interface OpenedTrial {
  readonly output: Trial;
  readonly worker: TaskWorker;
}

const PLANNING = "quick-plan";

const AUDIT_COLUMNS = [
  "phase",
  "item",
  "response",
  "dimension",
  "theta",
  "se",
  "logBayesFactor",
  "lower",
  "upper",
  "decision",
  "reason",
];

function auditCsv({ audit }: Standing): string {
  return csvTable(
    AUDIT_COLUMNS,
    audit.map((step) => AUDIT_COLUMNS.map((name) => Reflect.get(step, name))),
  );
}

interface History {
  readonly history: readonly Standing[];
  readonly failure?: Failure;
  move(move: Move): void;
  /** Keeps so many of the first standings. A negative count drops the last. */
  keep(count: number): void;
}

/** Changes are made in turn, so that answers given in quick succession each meet the item that follows. */
function useHistory({ output, worker }: OpenedTrial): History {
  const [state, setState] = useState<Pick<History, "history" | "failure">>({ history: output.history });
  const latest = useRef(Promise.resolve(state));
  const change = (step: (history: History["history"]) => Promise<typeof state>): void => {
    latest.current = latest.current.then(({ history }) => step(history));
    void latest.current.then(setState);
  };
  return {
    ...state,
    move: (move) =>
      change(async (history) => {
        const { saved, next } = history[history.length - 1];
        if (move.kind === "verify" ? next || saved.verification : !next) return { history };
        const { value, failure } = await worker.perform("moveTrial", { saved, move });
        return { history: value ? [...history, value] : history, failure };
      }),
    keep: (count) => change(async (history) => ({ history: [history[0], ...history.slice(1, count)] })),
  };
}

export function TrialView(opened: OpenedTrial): ReactNode {
  const { test, length, plan: given } = opened.output;
  const { history, failure, move, keep } = useHistory(opened);
  const [plan, setPlan] = useState<Plan | undefined>(given);
  const [ability, setAbility] = useState(0.5);
  const standing = history[history.length - 1];
  const { next, saved } = standing;
  const report = useMemo(() => trialReport(standing, length, plan?.minItems), [standing, length, plan]);

  const verify = async (): Promise<void> => {
    const made = plan ? undefined : await startRun(PLANNING, "planTrial", test);
    made?.worker.end();
    const ready = plan ?? made?.output;
    setPlan(ready);
    if (ready) move({ kind: "verify", plan: ready });
  };
  useEffect(() => (): void => dropRun(PLANNING), []);
  // Each try is a new person of that ability.
  const simulated = (most?: number): Move => ({
    kind: "simulate",
    ability,
    most,
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
  });

  // When the buttons change under the keyboard, it goes to the first of the new ones.
  const answers = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (standing !== opened.output.history.at(-1) && document.activeElement === document.body)
      answers.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [standing, opened.output]);

  const button = (label: string, onClick: () => void, isPrimary = false): ReactNode => (
    <button type="button" key={label} className={isPrimary ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
  const isPretesting = pretestItemsOf(test.design).length > 0;
  const place = saved.verification
    ? `Proctored item ${saved.verification.answers.length + 1}`
    : `Item ${saved.answers.length + 1} of the initial test, which has up to ${length}${isPretesting ? " scored items, and some that are not" : ""}`;
  const downloads: Download[] = [
    { label: "Audit trail", file: "audit.csv", make: (): string => auditCsv(standing) },
  ];
  return (
    <ReportView report={report} seed={test.seed} downloads={downloads} className="trial">
      <div className="tk-card answering">
        {next ? (
          <ItemFacts next={next} place={place} />
        ) : (
          <div className="item-facts" aria-live="polite">
            <strong>{saved.verification ? "The proctored test is over" : "Next, the proctored test"}</strong>
            <small>
              {saved.verification
                ? "Undo, and see what other answers would have done."
                : "A few secret items check that the score holds."}
            </small>
          </div>
        )}
        <div className="answers" ref={answers}>
          {next &&
            responseNames(next.categories).map((name, response) =>
              button(name, () => move({ kind: "answer", response }), true),
            )}
          {!next && !saved.verification && button("Start the proctored test", verify, true)}
          {!next && saved.verification && button("Take the test again", () => keep(1), true)}
        </div>
        <div className="shortcuts">
          {next && <AbilitySlider value={ability} onChange={setAbility} />}
          {next && button("One item", () => move(simulated(1)))}
          {next && button("All the rest", () => move(simulated()))}
          <span className="going-back">
            {button("Undo", () => keep(-1))}
            {button("Start over", () => keep(1))}
          </span>
        </div>
      </div>
      {failure && <Faults failure={failure} />}
      {!next && !plan && <TaskView name={PLANNING} isCompact onRun={verify} />}
    </ReportView>
  );
}
