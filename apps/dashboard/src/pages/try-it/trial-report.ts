import {
  capitalised,
  caseFinding,
  count,
  counted,
  decimal,
  estimatePathChart,
  evidencePathChart,
  type Report,
  type Row,
} from "@thetakit/report/internal";
import type { Standing } from "../../tasks/trial.js";

function findingOf({ result, audit, next, evidence }: Standing): string {
  if (evidence && !next) return caseFinding(evidence);
  if (evidence)
    return `Proctored test: the evidence of a change stands at ${decimal(evidence.result.logBayesFactor, 1)}, and ${evidence.result.reason?.replace(/^too few/, "there are too few")}.`;
  const last = audit.findLast((step) => step.phase === "initial");
  if (!last) return "Answer the first item, and watch the estimate move.";
  const { theta, se } = next ? last : (result.composite ?? result);
  if (typeof theta !== "number" || typeof se !== "number") return "There is no estimate yet.";
  const figure = `${decimal(theta, 2)}, with a standard error of ${decimal(se, 2)}`;
  if (!next)
    return `The initial test is over. The ${result.composite ? "composite " : ""}score is ${figure}${result.classification ? `: a ${result.classification}` : ""}.`;
  return `After ${counted(audit.length, "answer")}, the estimate${last.dimension ? ` for ${last.dimension}` : ""} is ${figure}.`;
}

/** Newest first. */
function auditRows({ audit }: Standing): Row[] {
  const rows = audit
    .filter(({ item }) => item !== null)
    .map((step, k): Row => {
      const isInitial = step.phase === "initial";
      return {
        Step: count(k + 1),
        Occasion: isInitial ? "Initial" : "Proctored",
        Item: step.item ?? "",
        Score: String(step.response),
        Estimate:
          isInitial && step.theta !== null ? `${decimal(step.theta, 2)} ±${decimal(step.se, 2)}` : undefined,
        Evidence: isInitial ? undefined : decimal(step.logBayesFactor, 2),
        "What followed": capitalised(step.reason ?? ""),
      };
    });
  return rows.reverse();
}

const ROWS_SHOWN = 12;

export function trialReport(standing: Standing, length: number, minItems = 0): Report {
  const { audit, evidence } = standing;
  const estimates = estimatePathChart(
    audit.filter((step) => step.phase === "initial"),
    length,
  );
  const rows = auditRows(standing).slice(0, ROWS_SHOWN);
  const note =
    "The latest steps, newest first. ± is one standard error. The audit trail under Download has them all.";
  return {
    title: "One person's test",
    finding: findingOf(standing),
    highlights: [],
    sections: [
      {
        title: "Step by step",
        blocks: [
          ...(evidence ? [evidencePathChart(evidence, minItems)] : []),
          estimates,
          ...(rows.length > 0 ? [{ kind: "table" as const, title: "Audit trail", rows, note }] : []),
        ],
      },
    ],
  };
}
