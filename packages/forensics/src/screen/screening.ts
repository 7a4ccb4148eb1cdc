import type { PairMatch } from "../similarity/pair-match.js";

export const EVIDENCE_KINDS = [
  "speed",
  "rapid-guessing",
  "person-fit",
  "preknowledge",
  "similarity",
] as const;
export type EvidenceKind = (typeof EVIDENCE_KINDS)[number];

/** A statistic, with what a report needs to put it in words. */
export type Measure =
  /** τ: the person takes exp(−τ) of the usual time. */
  | { readonly kind: "speed"; readonly statistic: number }
  /** The share of timed answers that were rapid. `right` counts the rapid ones that were right. */
  | {
      readonly kind: "rapid-guessing";
      readonly statistic: number;
      readonly timed: number;
      readonly rapid: number;
      readonly right: number;
    }
  /** lz*: misfit is negative. */
  | { readonly kind: "person-fit"; readonly statistic: number }
  /** Σ max(z, 0)² of the signed ratios from scores and times. `speedGap` is τ on listed items less τ on the others. */
  | {
      readonly kind: "preknowledge";
      readonly statistic: number;
      readonly fromScores: number | null;
      readonly fromTimes: number | null;
      readonly speedGap: number | null;
    }
  /** ω with the closest partner. Both are null if nobody is closer than chance would bring someone. */
  | { readonly kind: "similarity"; readonly statistic: number | null; readonly partner: string | null };

export type Finding = Measure & {
  /** Allows for every kind of evidence and every partner that was tried. Null if this kind could not be judged. */
  readonly p: number | null;
  readonly flagged: boolean;
};

export interface ScreenedPerson {
  readonly person: string;
  readonly group?: string;
  /** The number of items answered. */
  readonly items: number;
  readonly flagged: boolean;
  /** The least among the findings. */
  readonly p: number | null;
  readonly findings: readonly Finding[];
}

export interface ScreenedPair extends Omit<PairMatch, "first" | "second"> {
  readonly first: string;
  readonly second: string;
  /** As a finding's. */
  readonly p: number;
  readonly flagged: boolean;
}

/** People who are linked by a chain of flagged pairs. */
export interface Cluster {
  readonly people: readonly string[];
  readonly pairs: number;
  /** Of its closest pair. */
  readonly p: number;
}

export interface ScreenedGroup {
  readonly name: string;
  readonly people: number;
  readonly flagged: number;
  readonly rate: number;
  readonly byKind: Partial<Record<EvidenceKind, number>>;
  /** The chance of so many at the whole cohort's rate, times the number of groups. */
  readonly p: number;
}

export interface KindSummary {
  readonly kind: EvidenceKind;
  /** What its p rests on: the larger of the cohort's and the theory's, or the theory's alone. Null if not judged. */
  readonly basis: "cohort" | "theory" | null;
  /** Why it was not judged. */
  readonly lacks?: "times" | "list" | "people";
  /** How many have this statistic. */
  readonly people: number;
  readonly flagged: number;
  /** How many the theory alone would flag. */
  readonly flaggedInTheory: number;
}

/** It is plain data. */
export interface Screening {
  readonly falseAlarm: number;
  /** The fewest people from whom a null is estimated. */
  readonly fewestPeople: number;
  /** Whether similarity compared raw choices, or only scores. */
  readonly usesChoices: boolean;
  readonly kinds: readonly KindSummary[];
  /** In the order given. */
  readonly people: readonly ScreenedPerson[];
  /** The flagged pairs, the closest first. */
  readonly pairs: readonly ScreenedPair[];
  /** The largest first. */
  readonly clusters: readonly Cluster[];
  readonly groups: readonly ScreenedGroup[];
  /** The pair that was asked for, flagged or not. */
  readonly pair?: ScreenedPair;
}
