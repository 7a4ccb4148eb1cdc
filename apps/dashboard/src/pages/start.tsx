import type { Result } from "@thetakit/operations";
import { type ReactNode, useMemo } from "react";
import { Blocks } from "../results/blocks.js";
import { useReported } from "../results/reported.js";
import { MANUAL } from "../shell/address.js";
import { bank } from "../steps/items.js";
import { PATH } from "../steps/path.js";
import type { Step } from "../steps/step.js";
import { changesSince, ownResult } from "../workspace/inputs.js";
import { useStore } from "../workspace/store.js";
import { type Workspace, workspace } from "../workspace/workspace.js";
import { useOpeningRun } from "./step.js";

function BankChart({ figures, isExample }: { figures: Result; isExample: boolean }): ReactNode {
  const { report } = useReported(bank, figures, isExample);
  const blocks = useMemo(() => report.sections[0].blocks.slice(0, 1), [report]);
  return (
    <section aria-label="The working bank">
      <Blocks blocks={blocks} />
      <p className="aside">{isExample ? "The built-in synthetic bank." : "Your working bank."}</p>
    </section>
  );
}

function StepLink({ state, step }: { state: Workspace; step: Step }): ReactNode {
  const result = ownResult(state, step.name);
  return (
    <li>
      <a href={`#${step.name}`}>{step.title}</a>
      {result && (
        <span className="badge">
          {changesSince(state, step).length > 0 ? "Inputs changed" : "Has a result"}
        </span>
      )}
      <p>{step.purpose}</p>
    </li>
  );
}

export function StartPage({ isShown }: { isShown: boolean }): ReactNode {
  const state = useStore(workspace);
  useOpeningRun(bank, isShown);
  const { figures, example } = state.results.bank ?? {};
  return (
    <div className="results start" tabIndex={-1}>
      <div className="welcome">
        <div>
          <h1>From people's answers to an adaptive test whose scores you can verify</h1>
          <p>
            thetakit calibrates items, designs and scores computerized adaptive tests, checks a score earned
            at home with a short proctored test, and watches for leaked items. Every page opens on built-in
            synthetic data, and yours is read in this browser and sent nowhere.
          </p>
          <div className="offers">
            <a className="button primary" href="#calibrate">
              I have answers
            </a>
            <a className="button" href="#bank">
              I have an item bank
            </a>
            <a className="button" href={MANUAL} target="_blank" rel="noreferrer">
              Read the manual
            </a>
          </div>
          <p className="aside">
            Answers need a row for each person, with the column person and one for each item. A bank needs a
            row for each item, with the columns id, a, b and D, or can be another program's own file. Nothing
            is stored in the browser, so save the workspace before you close this page.
          </p>
        </div>
        {figures ? <BankChart figures={figures} isExample={example !== undefined} /> : <section />}
      </div>
      <ol className="path">
        {PATH.map(({ title, steps }, k) => (
          <li key={title} className="tk-card">
            <h2>
              <span aria-hidden="true">{k + 1}</span> {title}
            </h2>
            <ul>
              {steps.map((step) => (
                <StepLink key={step.name} state={state} step={step} />
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </div>
  );
}
