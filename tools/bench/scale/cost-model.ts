// What each piece of work should cost, in terms: a term is one node of a posterior, updated in the bare loop.
import type { BankShape } from "../banks.js";
import type { ScoresWork, TestsWork } from "../library-work.js";
import { figure } from "../suite.js";
import { bareLoopRate } from "../workloads.js";

const NODES = 81;
/** An item's curve at one θ, with its exponential and divisions. */
const CURVE = 8;
/** The nodes that hold a posterior's mass. */
const LIVE_NODES = 10;
const NEWTON_STEPS = 4;
/** Reading or writing a byte of a table. */
export const BYTE = 4;
/** Checking an item and tabulating it on a posterior's nodes. */
export const ITEM_SET_UP = 2000;
/** About how many tests tune a rule or an exposure control. */
export const PILOT_TESTS = 25_000;

/** Rules that weigh every item at each step, and the terms for each of an item's thresholds. */
const SCANS: Readonly<Record<string, number>> = {
  progressive: 1,
  proportional: 1,
  mei: LIVE_NODES,
  mepv: LIVE_NODES,
  kl: LIVE_NODES,
  mlwi: LIVE_NODES,
  mpwi: LIVE_NODES,
  "kl-likelihood": LIVE_NODES,
  "kl-posterior": LIVE_NODES,
};

function thresholds({ graded }: BankShape): number {
  return graded ? 4 : 1;
}

function jointMode(bank: BankShape, answers: number): number {
  return NEWTON_STEPS * (answers * CURVE * thresholds(bank) + (bank.dimensions ?? 1) ** 3 / 6);
}

export function testCost({ bank, rule, length }: Omit<TestsWork, "kind" | "estimator">): number {
  const estimate = bank.dimensions ? jointMode(bank, length / 2) : NODES;
  const [name] = rule.split(/[:+]/);
  const scan = SCANS[name];
  // `priced` follows the population's posterior too, and takes a mean over it.
  const posterior = name === "priced" ? 2 * NODES : 0;
  // A ranked rule walks past the items already given.
  const choice = scan ? scan * bank.size * thresholds(bank) : length / 2;
  return length * (estimate + posterior + choice + CURVE * thresholds(bank));
}

/** A request follows the answers so far, half a test's on average, and makes one choice. */
export function requestCost(design: Omit<TestsWork, "kind" | "estimator">): number {
  return testCost({ ...design, rule: "fixed" }) / 2 + testCost(design) / design.length;
}

export function scoreCost({ bank, length }: Pick<ScoresWork, "bank" | "length">): number {
  return bank.dimensions ? jointMode(bank, length) : length * NODES;
}

let secondsPerTerm: number | undefined;

export function secondsFor(terms: number): number {
  secondsPerTerm ??= 1 / (bareLoopRate() * 30 * NODES);
  return terms * secondsPerTerm;
}

/** An order of magnitude stands out. */
export function distance(seconds: number, expected: number): string {
  const text = `${figure(seconds / expected, 2)}×`;
  return seconds >= 10 * expected ? `**${text}**` : text;
}
