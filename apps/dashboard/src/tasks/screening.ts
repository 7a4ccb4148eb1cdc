import type { Screening } from "@thetakit/forensics/internal";
import type { RowTable } from "./rows.js";

export function sittingTable(output: unknown): RowTable {
  return {
    headings: ["person", "group", "items", "flagged", "reasons"],
    rows: (output as Screening).people.map(({ person, group, items, flagged, findings }) => {
      const reasons = findings.flatMap((finding) => (finding.flagged ? finding.kind.replace("-", " ") : []));
      return [person, group, items, flagged, reasons.join(", ")];
    }),
  };
}
