import type { Decision, Plan, VerificationResult } from "@thetakit/engine";
import { clamp, firstSpelling, spellingKey } from "@thetakit/irt-core/internal";

const MOST_LISTED = 50;
/** Groups past this many are counted together. */
const MOST_GROUPS = 10_000;
/** Evidence is counted in steps of 1, and anything past this in the outermost. */
export const EVIDENCE_REACH = 12;

export interface CohortRow extends VerificationResult {
  readonly person: string;
  readonly extra?: Readonly<Record<string, string>>;
}

export interface RetestCounts {
  decided: number;
  retests: number;
}

export interface GroupCounts {
  people: number;
  /** By the plan's bands of initial scores. */
  readonly bands: RetestCounts[];
}

export function pooled(counts: readonly RetestCounts[]): RetestCounts {
  const sum = (field: keyof RetestCounts): number => counts.reduce((total, one) => total + one[field], 0);
  return { decided: sum("decided"), retests: sum("retests") };
}

/** Sums up the rows of `verify` in constant memory. */
export class CohortTally {
  people = 0;
  /** People with a proctored answer. Only they count in `evidence`. */
  weighed = 0;
  readonly decisions: Record<Decision, number> = { confirmed: 0, retest: 0, continue: 0, incomplete: 0 };
  /** Entry k counts log Bayes factors above k − `EVIDENCE_REACH`, up to the next whole number. */
  readonly evidence: number[] = new Array(2 * EVIDENCE_REACH).fill(0);
  /** How many decisions took 0, 1, 2, … answers. */
  readonly lengths: Record<"confirmed" | "retest", number[]>;
  readonly bands: RetestCounts[];
  /** The first people asked to retest, in the order given. */
  readonly retests: CohortRow[] = [];
  /** By the text in `groupColumn`, which is empty for a blank cell. */
  readonly groups = new Map<string, GroupCounts>();
  readonly inFurtherGroups: GroupCounts;
  private readonly spellings = new Map<string, string>();
  /** Set it if `verifyPeople` reports a contradiction: reports then rely on none of the plan's rates. */
  contradictsPlan = false;

  /** `groupColumn` names the entry of each row's `extra` by which retest rates are compared. */
  constructor(
    readonly plan?: Plan,
    readonly groupColumn?: string,
  ) {
    const lengths = (): number[] => new Array((plan?.maxItems ?? 0) + 1).fill(0);
    this.lengths = { confirmed: lengths(), retest: lengths() };
    this.bands = this.nobody().bands;
    this.inFurtherGroups = this.nobody();
  }

  add(rows: readonly CohortRow[]): this {
    for (const row of rows) {
      this.people++;
      const group = this.groupOf(row);
      if (group) group.people++;
      if (row.verificationItems > 0) this.weigh(row.logBayesFactor);
      if (row.decision !== null) this.decisions[row.decision]++;
      if (row.decision === "confirmed" || row.decision === "retest") this.decide(row, row.decision, group);
    }
    return this;
  }

  private nobody(): GroupCounts {
    return { people: 0, bands: (this.plan?.bands ?? []).map(() => ({ decided: 0, retests: 0 })) };
  }

  private groupOf({ extra }: CohortRow): GroupCounts | undefined {
    const { groups, groupColumn } = this;
    if (groupColumn === undefined) return undefined;
    const stated = (extra?.[groupColumn] ?? "").trim();
    if (groups.size >= MOST_GROUPS && !this.spellings.has(spellingKey(stated))) return this.inFurtherGroups;
    const name = firstSpelling(this.spellings, stated);
    if (!groups.has(name)) groups.set(name, this.nobody());
    return groups.get(name);
  }

  private weigh(logBayesFactor: number): void {
    this.weighed++;
    this.evidence[clamp(Math.ceil(logBayesFactor) - 1 + EVIDENCE_REACH, 0, this.evidence.length - 1)]++;
  }

  private decide(row: CohortRow, decision: "confirmed" | "retest", group?: GroupCounts): void {
    const [lengths, answers] = [this.lengths[decision], row.decidedAfter ?? 0];
    while (lengths.length <= answers) lengths.push(0);
    lengths[answers]++;
    const score = row.initialScore ?? 0;
    const band = this.plan?.bands.findIndex(({ to }) => score < (to ?? Infinity)) ?? -1;
    for (const counts of [this.bands.at(band), group?.bands.at(band)]) {
      if (counts) counts.decided++;
      if (counts && decision === "retest") counts.retests++;
    }
    if (decision === "retest" && this.retests.length < MOST_LISTED) this.retests.push(row);
  }
}
