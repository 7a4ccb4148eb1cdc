import { type Operation, type Reported, type Result, reportOf } from "@thetakit/operations/internal";
import * as builders from "@thetakit/report/internal";
import { useMemo } from "react";
import type { Step } from "../steps/step.js";
import { useOperation } from "../steps/use-operation.js";

/** For an operation that has no report: what it prints, and the settings that it ran with. */
function plainReport(step: Step, operation: Operation, { output, settings, warnings }: Result): Reported {
  const [finding = step.purpose] = (operation.text?.(output) ?? []).filter(
    (block) => typeof block === "string",
  );
  const blocks = [{ kind: "definitions", entries: builders.settingEntries(settings) } as const];
  return {
    report: {
      title: step.title,
      finding,
      ...step.summary?.(output),
      highlights: [],
      warnings,
      sections: [{ title: "Settings", blocks }],
    },
    settings,
  };
}

/** Its title says so if the data is built in, also once it is downloaded. */
export function useReported(step: Step, figures: Result, isExample: boolean): Reported {
  const operation = useOperation(step.command);
  return useMemo(() => {
    const reported = operation.report
      ? reportOf(operation, figures, builders)
      : plainReport(step, operation, figures);
    const { report } = reported;
    return isExample
      ? { ...reported, report: { ...report, title: `${report.title} (built-in synthetic data)` } }
      : reported;
  }, [step, operation, figures, isExample]);
}
