import { type BandBounds, bandOf, type Verdict, verdictAt } from "@thetakit/detection/internal";
import type { ItemChooser } from "./item-chooser.js";
import type { PlanRules } from "./plan.js";
import type { Standing } from "./result.js";

interface Evidence {
  readonly logBayesFactor: number;
  /** Whether the proctored answers by themselves point to help. */
  readonly hasRisen: boolean;
  /** False while a guarantee's bet is not won. */
  readonly isProven: boolean;
}

function verdictOn(grounds: Standing | null): Verdict | null {
  if (grounds === null) return null;
  return grounds === "confirmed" || grounds === "pass-stands" ? "confirmed" : "retest";
}

/**
 * Holds one person's evidence against a plan's bounds and safeguards. The first bound crossed decides, except that a
 * retest falls if later answers leave the evidence at or below the last cut. Under a guarantee nobody is confirmed
 * before its bet is won.
 */
export class Referee {
  /** By step. */
  readonly standings: Standing[] = [];
  decidedAfter: number | null = null;
  /** The step at which a bound was first crossed. */
  crossedAfter: number | null = null;
  /** The grounds of `verdict`. */
  private grounds: Standing | null = null;
  private bounds: BandBounds;
  /** By step, the entry of the bounds that applied, or −1. */
  private readonly entries: number[] = [];
  private exemption: Standing | null = null;

  constructor(
    private readonly plan: PlanRules,
    private readonly chooser: ItemChooser,
  ) {
    this.bounds = plan.bounds[0];
  }

  get verdict(): Verdict | null {
    return verdictOn(this.grounds);
  }

  get standing(): Standing {
    return this.grounds ?? this.standings[this.standings.length - 1];
  }

  get isOver(): boolean {
    return this.verdict !== null || this.exemption !== null;
  }

  /** `exemption` says why this person is not verified, if they are not. */
  start(initialScore: number | null, exemption: Standing | null): void {
    const { bounds } = this.plan;
    this.standings.length = 0;
    this.entries.length = 0;
    this.grounds = null;
    this.decidedAfter = null;
    this.crossedAfter = null;
    this.bounds = bounds[bandOf(bounds, initialScore ?? 0)];
    this.exemption = exemption;
  }

  /** Called once with the initial answers' evidence, and then after each proctored answer. */
  judge(evidence: Evidence): void {
    const step = this.standings.length;
    const barred = this.barAt(step);
    // When the items run out, the last cut applies early.
    const entry = this.chooser.hasItems ? Math.min(step, this.plan.maxItems) : this.plan.maxItems;
    const grounds = barred ? null : this.groundsAt(entry, evidence);
    this.entries.push(barred ? -1 : entry);
    this.standings.push(barred ?? grounds ?? "undecided");
    if (grounds !== null) {
      this.grounds = grounds;
      this.decidedAfter = step;
      this.crossedAfter = step;
    } else if (this.crossedAfter !== null && verdictOn(this.standings[this.crossedAfter]) === "retest") {
      const atLastCut = this.groundsAt(this.plan.maxItems, evidence);
      const isLifted = verdictOn(atLastCut) === "confirmed";
      this.grounds = isLifted ? atLastCut : this.standings[this.crossedAfter];
      this.decidedAfter = isLifted ? step : this.crossedAfter;
    }
  }

  boundsAt(step: number): { lower: number | null; upper: number | null } {
    const entry = this.entries[step];
    return { lower: this.bounds.lower[entry] ?? null, upper: this.bounds.upper[entry] ?? null };
  }

  /** A high initial score is itself evidence of help, but only proctored answers that add to it can bring a retest. */
  private groundsAt(entry: number, { logBayesFactor, hasRisen, isProven }: Evidence): Standing | null {
    const { overall, maxItems, verifyPassers } = this.plan;
    const verdict = verdictAt(this.bounds, entry, logBayesFactor);
    if (verdict === "retest" && (overall || hasRisen)) return verifyPassers ? "below-cut" : "retest";
    const confirmed = verifyPassers ? "pass-stands" : "confirmed";
    if (entry === maxItems) return isProven ? confirmed : "not-proven";
    return verdict === "confirmed" && isProven ? confirmed : null;
  }

  private barAt(step: number): Standing | null {
    if (this.isOver) return this.exemption ?? "after-decision";
    // A form that has lost items to withdrawal is decided on those that it still has.
    if (
      step <
      (this.plan.form ? Math.min(this.plan.minItems, this.chooser.candidates.length) : this.plan.minItems)
    )
      return "too-few";
    return this.chooser.coversKey ? null : "not-covered";
  }
}
