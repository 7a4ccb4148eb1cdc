import { InputError, type ItemCatalogue, mention } from "@thetakit/irt-core";
import { quoted } from "../names.js";
import { cleanCell, isMissing, parseNumber } from "../table/cells.js";
import { type AnswerKey, canonicalCode } from "./answer-key.js";
import type { ResponseOptions } from "./options.js";

export const NOT_GIVEN = -1;
/** Empty or NA, with no option that says what that means. */
export const BLANK = -2;
export const INVALID = -3;
const UNSEEN = -4;
/** Cells of one ASCII character or none, which nearly all are, have their scores remembered. */
const REMEMBERED = 128;

const NAME_THE_CODE = `if it is a code, name it with ${mention("omitted")} or ${mention("notGiven")}`;

function kindOf(code: string): string {
  if (!Number.isNaN(parseNumber(code))) return code[0] === "-" ? "a negative number" : "a number";
  return /[\p{L}\p{N}]/u.test(code) ? "text" : "a symbol";
}

/** Turns a response file's cells into scores. */
export class CellScorer {
  /** Why the last cell was INVALID. */
  problem = "";
  /** Every choice that `choiceOf` has met, as `canonicalCode` gives it. */
  readonly choices: string[] = [];
  private readonly choiceByCell = new Map<string, number>();
  private readonly codes = new Map<string, number>();
  private remembered = new Int8Array(0);
  private sawScoreLikeChoice = false;
  private sawOtherChoice = false;
  private keyHasOtherChoices = false;

  constructor(
    private readonly catalogue: ItemCatalogue,
    private readonly key: AnswerKey | undefined,
    { omitted = [], notGiven = [] }: ResponseOptions,
  ) {
    for (const [score, codes] of [
      [0, omitted],
      [NOT_GIVEN, notGiven],
    ] as const) {
      for (const code of codes.map((each) => canonicalCode(each.trim()))) {
        if ((this.codes.get(code) ?? score) !== score) {
          throw new InputError(`the code ${quoted(code)} cannot mean both omitted and not given`);
        }
        this.codes.set(code, score);
        if (code === "BLANK") this.codes.set("", score);
      }
    }
    for (const [id, choices] of key ?? []) {
      const clash = choices.find((choice) => this.codes.has(choice));
      if (clash !== undefined)
        throw new InputError(`the code ${quoted(clash)} is also the key of item ${quoted(id)}`);
    }
  }

  /** The item's score, NOT_GIVEN, BLANK or INVALID. */
  score(item: number, cell: string): number {
    const character =
      cell.length === 0 ? 0 : cell.length === 1 ? cell.charCodeAt(0) : cell === "NA" ? 1 : REMEMBERED;
    if (character >= REMEMBERED) return this.workOut(item, cell);
    const slot = item * REMEMBERED + character;
    // A catalogue may grow, and what was remembered is soon worked out again.
    if (slot >= this.remembered.length) this.remembered = new Int8Array(2 * slot + REMEMBERED).fill(UNSEEN);
    if (this.remembered[slot] < BLANK) this.remembered[slot] = this.workOut(item, cell);
    return this.remembered[slot];
  }

  /** The cell's index in `choices`. */
  choiceOf(cell: string): number {
    const known = this.choiceByCell.get(cell);
    if (known !== undefined) return known;
    const code = canonicalCode(cleanCell(cell));
    const choice = this.choiceByCell.get(code) ?? this.choices.push(code) - 1;
    this.choiceByCell.set(cell, choice).set(code, choice);
    return choice;
  }

  /** Whether the cells read so far were scores, which a key would turn into nonsense. */
  get keyedScores(): boolean {
    return this.sawScoreLikeChoice && !this.sawOtherChoice && this.keyHasOtherChoices;
  }

  private workOut(item: number, raw: string): number {
    const cell = cleanCell(raw);
    const code = canonicalCode(cell);
    const coded = this.codes.get(code);
    if (coded !== undefined) return coded;
    if (isMissing(cell)) return this.codes.get("") === NOT_GIVEN ? NOT_GIVEN : BLANK;
    const categories = this.catalogue.categories(item);
    const right = this.key?.get(this.catalogue.ids[item]);
    if (right || (this.key && categories === 2)) return this.mark(right, cell, code);
    const score = code === "TRUE" ? 1 : code === "FALSE" ? 0 : parseNumber(cell);
    if (Number.isInteger(score) && score >= 0 && score < categories) return score;
    const [scores, otherwise] =
      categories === 2
        ? ["0 or 1", `for raw choices give ${mention("key")}`]
        : [`0 to ${categories - 1}`, "scores that count from 1 must be recoded"];
    return this.invalid(`the score must be ${scores}, found ${quoted(cell)}; ${NAME_THE_CODE}; ${otherwise}`);
  }

  private mark(right: readonly string[] | undefined, cell: string, choice: string): number {
    if (!right)
      return this.invalid("the key has no entry for this item; if it is scored already, its key is 1");
    if (!right.some((each) => kindOf(each) === kindOf(choice))) {
      return this.invalid(
        `the key is ${kindOf(right[0])}, but the choice is ${quoted(cell)}; ${NAME_THE_CODE}`,
      );
    }
    const isScoreLike = (code: string): boolean => code === "0" || code === "1";
    this.keyHasOtherChoices ||= !right.some(isScoreLike);
    this.sawScoreLikeChoice ||= choice === "0";
    this.sawOtherChoice ||= !isScoreLike(choice);
    return right.includes(choice) ? 1 : 0;
  }

  private invalid(problem: string): number {
    this.problem = problem;
    return INVALID;
  }
}
