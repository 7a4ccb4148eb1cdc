import { splitRule } from "@thetakit/irt-core/internal";
import { type ColourName, colour } from "./theme.js";

/** Outlines around the origin, about 10 pixels across. */
export const SYMBOLS = {
  circle: "M-4.5,0a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0 -9,0Z",
  square: "M-4,-4h8v8h-8Z",
  triangle: "M0,-5.5L5.2,4H-5.2Z",
  diamond: "M0,-6L4.6,0L0,6L-4.6,0Z",
  cross: "M-1.8,-5h3.6v3.2h3.2v3.6h-3.2v3.2h-3.6v-3.2h-3.2v-3.6h3.2Z",
  star: "M0,-6L1.7,-2L5.8,-1.8L2.7,1L3.6,5L0,2.8L-3.6,5L-2.7,1L-5.8,-1.8L-1.7,-2Z",
  wye: "M-1.6,5V1L-5.1,-1.1L-3.5,-3.9L0,-1.8L3.5,-3.9L5.1,-1.1L1.6,1V5Z",
} as const;

/** Colour is never the only cue: a series also has its own dash and symbol. */
export interface SeriesStyle {
  readonly colour: string;
  readonly dash: string;
  readonly symbol: keyof typeof SYMBOLS;
}

export type SeriesStyles = ReadonlyMap<string, SeriesStyle>;

const COLOUR_ORDER: readonly ColourName[] = [
  "blue",
  "vermilion",
  "green",
  "pink",
  "amber",
  "sky",
  "slate",
  "grey",
];
const DASHES = ["none", "7 3", "2 2.5", "9 3 2 3", "4 3", "12 3", "6 2 1.5 2 1.5 2"];
const SYMBOL_ORDER = Object.keys(SYMBOLS) as SeriesStyle["symbol"][];

/** Eight colours against seven dashes and symbols: 56 series pass before a style comes round again. */
export function nthStyle(index: number): SeriesStyle {
  // On each round of the colours the dashes move on, so that like colours do not meet with like dashes.
  const cue = index + Math.floor(index / COLOUR_ORDER.length);
  return {
    colour: colour(COLOUR_ORDER[index % COLOUR_ORDER.length]),
    dash: DASHES[cue % DASHES.length],
    symbol: SYMBOL_ORDER[cue % SYMBOL_ORDER.length],
  };
}

export const PLAIN: SeriesStyle = { colour: colour("slate"), dash: "none", symbol: "diamond" };
export const NEUTRAL: SeriesStyle = { colour: colour("grey"), dash: "4 3", symbol: "circle" };

/** These keep their style in every report. */
const USUAL_RULES = ["priced", "mfi", "nn", "oid", "a-stratified", "mm", "mei", "random"];

/** A rule's name without its options or exposure control. */
export function ruleFamily(rule: string): string {
  return splitRule(rule)[0].name;
}

/** A style for each rule. Work it out once for all the rules on a page, and give it to each chart. */
export function ruleStyles(rules: Iterable<string>): SeriesStyles {
  const names = [...new Set(rules)];
  const slots = new Map<string, number>();
  const taken = new Set<number>();
  const claim = (name: string, slot: number): void => {
    if (slot < 0 || slots.has(name) || taken.has(slot)) return;
    slots.set(name, slot);
    taken.add(slot);
  };
  for (const name of names) claim(name, USUAL_RULES.indexOf(name));
  for (const name of names) claim(name, USUAL_RULES.indexOf(ruleFamily(name)));
  let next = 0;
  for (const name of names) while (!slots.has(name)) claim(name, next++);
  return new Map(names.map((name) => [name, nthStyle(slots.get(name) as number)]));
}
