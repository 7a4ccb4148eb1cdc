import { percent } from "@thetakit/report/internal";
import type { ReactNode } from "react";
import type { TaskName } from "../work/protocol.js";
import type { Task, TaskResult } from "../work/use-task.js";
import { Faults } from "./faults.js";

interface Props<Name extends TaskName> {
  readonly task: Task<Name>;
  /** What is being done, as in "Simulating". */
  readonly doing: string;
  /** Whether the form has changed since the result was made. */
  readonly isStale?: boolean;
  /** Said under any faults. */
  readonly faultNote?: string;
  /** Shown before anything has been run. */
  readonly empty?: ReactNode;
  /** Leaves out the outline of the result to come. */
  readonly isCompact?: boolean;
  onRun(): void;
  children(result: TaskResult<Name>): ReactNode;
}

const SKELETON = (
  <div className="skeleton" aria-hidden="true">
    {["line", "line", "figure", "figure", "figure", "figure", "card", "card"].map((shape, k) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a fixed list
      <div key={k} className={shape} />
    ))}
  </div>
);

/** Passes the keyboard to the results when the button that has it goes, as Cancel does at the end of a run. */
function passFocusOn(button: HTMLButtonElement): () => void {
  return () => {
    if (document.activeElement === button)
      button.closest<HTMLElement>(".results")?.focus({ preventScroll: true });
  };
}

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

/** A task's progress, faults or result. */
export function TaskView<Name extends TaskName>(props: Props<Name>): ReactNode {
  const { task, doing, isStale, faultNote, empty, isCompact, onRun, children } = props;
  const { status, progress, result, failure } = task;
  const isRunning = status === "running";
  // Work that has not advanced yet gets the bar that moves by itself.
  const share = progress?.share || undefined;
  const notice =
    status === "cancelled"
      ? `Cancelled.${result ? " The result below is the earlier one." : ""}`
      : status === "done" && isStale && "The settings have changed since this result was made.";
  return (
    <div className="task" data-status={status}>
      <p className="unseen" role="status">
        {isRunning ? doing : notice || (status === "done" && "Done")}
      </p>
      {(isRunning || notice) && (
        <div className="task-bar">
          {isRunning ? (
            <>
              <span>
                <strong>{doing}</strong> <span className="stage">{progress?.label}</span>
              </span>
              <progress aria-label={doing} value={share} />
              <span className="share">{share && percent(share)}</span>
            </>
          ) : (
            <span>{notice}</span>
          )}
          <button
            type="button"
            className="button"
            ref={passFocusOn}
            onClick={isRunning ? task.cancel : onRun}
          >
            {isRunning ? "Cancel" : "Run again"}
          </button>
        </div>
      )}
      {failure && <Faults failure={failure} note={faultNote} />}
      {result ? (
        <div className="outcome" inert={isRunning}>
          {children(result)}
        </div>
      ) : (
        (isRunning && !isCompact && SKELETON) || (status === "idle" && empty)
      )}
    </div>
  );
}
