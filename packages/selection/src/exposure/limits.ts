import { InputError, shareSe } from "@thetakit/irt-core/internal";
import * as z from "zod";
import type { TuningContext } from "../rule.js";

/**
 * Tuning aims this many of its own standard errors below a cap, since many items end up near it. The small rounds
 * that a blueprint allows settle less well than that error says.
 */
const MARGIN_IN_ERRORS = { plain: 2, blueprint: 3 };
/** A pilot that ends further above a limit than this, and than its own error explains, has failed to meet it. */
const SLACK = 0.02;
const SLACK_IN_ERRORS = 3;
/** However small the pilot, it may end no further above a limit than this. */
const MOST_SLACK = 0.01;
/** Nor above an overlap by more than this share of it. */
const MOST_SLACK_IN_OVERLAP = 0.05;
const MOST_PASSES = 3;
const ROUNDING = 1e-9;

type BankUse = Pick<TuningContext, "candidates" | "fixedItems">;

/** A limit on overlap or exposure that no choice of items can meet. */
export class UnreachableLimit extends InputError {}

export const SHARE_ERROR = "must be a number above 0 and at most 1, as in 0.2";
export const CAP_DESCRIPTION = "the largest share of people who may get any one item";

export function shareOption(): z.ZodCoercedNumber {
  return z.coerce.number({ error: SHARE_ERROR }).gt(0, SHARE_ERROR).max(1, SHARE_ERROR);
}

/** The candidates whose exposure a rule can change. */
export function freeItems({ candidates, fixedItems }: BankUse): Int32Array {
  const fixed = new Set(fixedItems);
  return candidates.filter((item) => !fixed.has(item));
}

/** Each free item's exposure when all are used equally. No cap can be lower. */
export function evenExposure({ candidates, fixedItems }: BankUse, meanLength: number): number {
  const free = candidates.length - fixedItems.length;
  return free > 0 ? Math.max(meanLength - fixedItems.length, 0) / free : 0;
}

/** Σr²/L when all free items are used equally. No overlap can be lower. */
export function evenOverlap(use: BankUse, meanLength: number): number {
  const fixed = Math.min(use.fixedItems.length, meanLength);
  return (fixed + (meanLength - fixed) * evenExposure(use, meanLength)) / meanLength;
}

/**
 * Whether even use is within reach. Content constraints may rule it out, and tests that stop early grow longer under
 * a limit, so there only tuning can tell what is nearest.
 */
export function canBeEven({ content, length }: TuningContext, meanLength: number): boolean {
  return content === undefined && meanLength === length;
}

/** What to aim at so that `cap` holds for new people, when it is tuned on so many. */
export function aimBelow({ content }: TuningContext, cap: number, even: number, people: number): number {
  const margin = MARGIN_IN_ERRORS[content === "blueprint" ? "blueprint" : "plain"];
  return Math.max(cap - margin * shareSe(cap, people), (cap + even) / 2, 1.005 * even);
}

/** A limit as the user wrote it. */
export interface Limit {
  readonly method: string;
  readonly option: "overlap" | "max-exposure" | "max-passage-exposure";
  readonly value: number;
}

function refuse({ method, option, value }: Limit, least: number, nearestWhat: string): never {
  const lastPlace = 10 ** (Math.floor(Math.log10(least)) - 2);
  const nearest = Number((Math.ceil(least / lastPlace - ROUNDING) * lastPlace).toPrecision(3));
  throw new UnreachableLimit(
    `${method}: this bank and design cannot meet ${option}=${value}; the nearest ${nearestWhat} is ${option}=${nearest}. ` +
      "Ask for that or more, add items, or shorten the test",
  );
}

/** Refuses a limit below `least`, and names the nearest that can be met. */
export function refuseBelow(limit: Limit, least: number): void {
  if (limit.value < least - ROUNDING) refuse(limit, least, "possible");
}

/** What a pilot of so many people made of a limit. */
export interface Attempt {
  readonly limit: Limit;
  readonly reached: number;
  readonly people: number;
}

function isMissed({ limit: { option, value }, reached, people }: Attempt): boolean {
  const slack = SLACK * value + SLACK_IN_ERRORS * (shareSe(value, people) + 1 / people);
  return (
    reached > value + Math.min(slack, MOST_SLACK, option === "overlap" ? MOST_SLACK_IN_OVERLAP * value : 1)
  );
}

/** Runs `pass`, again if it misses a limit, since limits near even use are approached slowly; then refuses. */
export async function tuneUntilMet(
  { content }: TuningContext,
  pass: () => Promise<Attempt[]>,
): Promise<void> {
  for (let left = content === "blueprint" ? 1 : MOST_PASSES; ; left--) {
    const missed = (await pass()).find(isMissed);
    if (!missed) return;
    if (left === 1) refuse(missed.limit, missed.reached, "that tuning reached");
  }
}

export function highestOf(exposure: Float64Array, items: Int32Array): number {
  return items.reduce((most, item) => Math.max(most, exposure[item]), 0);
}
