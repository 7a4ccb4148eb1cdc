import { percent } from "@thetakit/report/internal";
import type { ReactNode } from "react";
import { cancelRun, useRun } from "../work/runs.js";
import { Faults } from "./faults.js";

interface Props {
  /** The name of the run. */
  readonly name: string;
  /** What has changed since the result was made. */
  readonly staleness?: string;
  /** Said under any faults. */
  readonly faultNote?: string;
  /** Shown while there is neither a result nor a run. */
  readonly empty?: ReactNode;
  /** Leaves out the outline of the result to come. */
  readonly isCompact?: boolean;
  /** The result, if there is one. */
  readonly children?: ReactNode;
  onRun?(): void;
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
      <div>{children}</div>
    </div>
  );
}

/** A run's progress or faults, above the last result. */
export function TaskView({
  name,
  staleness,
  faultNote,
  empty,
  isCompact,
  onRun,
  children,
}: Props): ReactNode {
  const { status = "done", progress, failure } = useRun(name) ?? {};
  const isRunning = status === "running";
  // Work that has not advanced yet gets the bar that moves by itself.
  const share = progress?.share || undefined;
  const earlier = children ? "The result below is the earlier one." : "";
  const notice = status === "cancelled" ? `Cancelled. ${earlier}` : status === "done" && staleness;
  return (
    <div className="task" data-status={status}>
      <p className="unseen" role="status">
        {isRunning ? "Working" : notice || (status === "done" && children && "Done")}
      </p>
      {(isRunning || notice) && (
        <div className="task-bar">
          {isRunning ? (
            <>
              <span>
                <strong>Working</strong> <span className="stage">{progress?.label}</span>
              </span>
              <progress aria-label="Working" value={share} />
              <span className="share">{share && percent(share)}</span>
            </>
          ) : (
            <span>{notice}</span>
          )}
          {(isRunning || onRun) && (
            <button
              type="button"
              className="button"
              ref={passFocusOn}
              onClick={isRunning ? (): void => cancelRun(name) : onRun}
            >
              {isRunning ? "Cancel" : "Run again"}
            </button>
          )}
        </div>
      )}
      {failure && <Faults failure={failure} note={faultNote ?? earlier} />}
      {children ? (
        <div className="outcome" inert={isRunning}>
          {children}
        </div>
      ) : (
        (isRunning && !isCompact && SKELETON) || (status === "done" && empty)
      )}
    </div>
  );
}
