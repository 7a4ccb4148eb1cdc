import { type ItemCatalogue, mention, nameKey, sum } from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";
import { cleanCell } from "../table/cells.js";
import type { AnswerKey } from "./answer-key.js";
import { canonicalCode, kindOf } from "./choice.js";

const MOST_ANSWERS = 200_000;
/** A key this far beyond every letter or digit that was chosen is no option. */
const BEYOND_OPTIONS = 4;

type Counts = ReadonlyMap<string, number>;

const totalOf = (counts: Counts): number => sum([...counts.values()]);
const isLetter = (code: string): boolean => /^\p{L}$/u.test(code);

/** Whether the choices are the options of a multiple-choice test, A, B, … or 1, 2, …, and `key` is none. */
function isBeyondOptions(key: string, chosen: Counts): boolean {
  const options = [...chosen.keys()].filter((code) => kindOf(code) === kindOf(key));
  if (options.length < 3 || totalOf(chosen) < 10 || options.some(({ length }) => length > 1)) return false;
  if (key.length > 1 || key === "0") return !chosen.has(key);
  return options.every((option) => Math.abs(key.charCodeAt(0) - option.charCodeAt(0)) >= BEYOND_OPTIONS);
}

/** Counts the choices in a file's first answers, to compare them with the key. */
export class ChoiceTally {
  private readonly cells = new Map<number, Map<string, number>>();
  private answers = 0;

  /** @param noChoices The codes for no answer. */
  constructor(
    private readonly catalogue: ItemCatalogue,
    private readonly key: AnswerKey,
    private readonly noChoices: ReadonlyMap<string, unknown>,
  ) {}

  add(item: number, cell: string): void {
    if (this.answers >= MOST_ANSWERS) return;
    const counts = this.cells.get(item) ?? new Map<string, number>();
    this.cells.set(item, counts.set(cell, (counts.get(cell) ?? 0) + 1));
    this.answers++;
  }

  /** A wrong choice that at least three people made, and over twice as many as made the right one. */
  favouredOverKey(item: number): string | undefined {
    const counts = this.choicesOf(item);
    const right = this.keyOf(item).reduce((sum, code) => sum + (counts.get(code) ?? 0), 0);
    const [code, count] = [...counts].sort((one, other) => other[1] - one[1])[0] ?? ["", 0];
    return count >= 3 && count > 2 * right ? code : undefined;
  }

  /** A problem for each key that nobody chose and, by its form, nobody could have chosen. */
  impossibleKeys(): string[] {
    const byItem = new Map(
      [...this.cells.keys()]
        .map((item) => [item, this.choicesOf(item)] as const)
        .filter(([item, { size }]) => size > 0 && this.keyOf(item).length > 0),
    );
    const missed = [...byItem].filter(([item, counts]) =>
      this.keyOf(item).every((code) => !counts.has(code)),
    );
    const chosen = new Map<string, number>();
    for (const counts of byItem.values())
      for (const [code, count] of counts) chosen.set(code, (chosen.get(code) ?? 0) + count);
    const noneMatches = missed.length === byItem.size;
    const impossible = missed.filter(([item, counts]) => {
      const isSpeltOtherwise = (key: string): boolean =>
        kindOf(key) === "text" &&
        [...counts.keys()].every(
          (code) => isLetter(code) !== isLetter(key) || nameKey(code) === nameKey(key),
        );
      const isMistyped = (key: string): boolean =>
        kindOf(key) === "text" && [...counts.keys()].some((code) => nameKey(code) === nameKey(key));
      const hasEnough = noneMatches || totalOf(counts) >= 3;
      return this.keyOf(item).every(
        (key) => isBeyondOptions(key, chosen) || (hasEnough && (isSpeltOtherwise(key) || isMistyped(key))),
      );
    });
    const contrasts = impossible.map(([item, counts]) => {
      const choices = [...counts.keys()].slice(0, 5).sort().map(quoted).join(", ");
      return `item ${quoted(this.catalogue.ids[item])} has the key ${quoted(this.keyOf(item).join("|"))}, and choices such as ${choices}`;
    });
    if (noneMatches && contrasts.length > 0)
      return [
        `no cell can match the key: ${contrasts[0]}. Give a ${mention("key")} that spells the choices as this file does`,
      ];
    return contrasts.map(
      (contrast) =>
        `nobody could choose the right answer: ${contrast}. Correct the key or, if the item was annulled, leave it out with ${mention("drop")}`,
    );
  }

  private choicesOf(item: number): Counts {
    const counts = new Map<string, number>();
    for (const [cell, count] of this.cells.get(item) ?? []) {
      const code = canonicalCode(cleanCell(cell));
      if (!this.noChoices.has(code)) counts.set(code, (counts.get(code) ?? 0) + count);
    }
    return counts;
  }

  private keyOf(item: number): string[] {
    return (this.key.get(this.catalogue.ids[item]) ?? []).map(canonicalCode);
  }
}
