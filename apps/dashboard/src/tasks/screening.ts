import type { Screening } from "@thetakit/forensics/internal";
import { EVIDENCE_KINDS } from "@thetakit/report/internal";
import type { RowTable } from "./rows.js";

export function sittingTable(output: unknown): RowTable {
  return {
    headings: ["person", "group", "items", "flagged", "reasons"],
    rows: (output as Screening).people.map(({ person, group, items, flagged, findings }) => {
      const reasons = findings.flatMap((finding) =>
        finding.flagged ? EVIDENCE_KINDS[finding.kind].name : [],
      );
      return [person, group, items, flagged, reasons.join(", ")];
    }),
  };
}
