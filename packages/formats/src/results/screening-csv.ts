import { csvTable } from "../table/cells.js";

interface ScreeningRows {
  readonly kinds: readonly { readonly kind: string; readonly people: number }[];
  readonly clusters: readonly { readonly people: readonly string[] }[];
  readonly people: readonly {
    readonly person: string;
    readonly group?: string;
    readonly flagged: boolean;
    readonly p: number | null;
    readonly findings: readonly {
      readonly kind: string;
      readonly statistic: number | null;
      readonly p: number | null;
      readonly flagged: boolean;
      readonly partner?: string | null;
    }[];
  }[];
}

/** A row for each person, with each kind's statistic and p. Clusters are numbered from 1. */
export function screeningCsv({ kinds, clusters, people }: ScreeningRows): string {
  const measured = kinds.filter((summary) => summary.people > 0).map(({ kind }) => kind);
  const clusterOf = new Map(
    clusters.flatMap((cluster, k) => cluster.people.map((person) => [person, k + 1])),
  );
  const hasGroups = people.some(({ group }) => group !== undefined);
  const headings = measured.flatMap((kind) => [kind, `${kind}_p`].map((name) => name.replace("-", "_")));
  const rows = people.map(({ person, group, flagged, p, findings }) => [
    person,
    ...(hasGroups ? [group] : []),
    flagged,
    findings.flatMap((finding) => (finding.flagged ? finding.kind : [])).join(" "),
    p,
    ...measured.flatMap((kind) => {
      const finding = findings.find((own) => own.kind === kind);
      return [finding?.statistic, finding?.p];
    }),
    findings.find(({ partner }) => partner)?.partner,
    clusterOf.get(person),
  ]);
  const header = [
    "person",
    ...(hasGroups ? ["group"] : []),
    "flagged",
    "reasons",
    "p",
    ...headings,
    "partner",
    "cluster",
  ];
  return csvTable(header, rows);
}
