import { InputError, type ItemCatalogue, isNominal, mention } from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";
import { cleanCell, isMissing, parseNumber } from "../table/cells.js";
import type { AnswerKey } from "./answer-key.js";
import { canonicalCode, kindOf, readingsOf } from "./choice.js";
import { ChoiceTally } from "./choice-tally.js";
import type { ResponseOptions } from "./options.js";

export const NOT_GIVEN = -1;
/** Empty or NA, with no option that says what that means. */
export const BLANK = -2;
export const INVALID = -3;
const UNSEEN = -4;
/** Cells of one ASCII character or none, which nearly all are, have their scores remembered. */
const REMEMBERED = 128;

const NAME_THE_CODE = `if it is a code, name it with ${mention("omitted")} or ${mention("notGiven")}`;

const OR_DROP = `if the item was annulled, leave it out with ${mention("drop")}`;
/** Marks are rounded to two decimals. */
const MARK_ROUNDING = 0.011;
/** Longer cells whose scores are remembered, for each item. */
const REMEMBERED_TEXTS = 32;

/** Turns a response file's cells into scores. */
export class CellScorer {
  /** Why the last cell was INVALID. */
  problem = "";
  /** Every choice that `choiceOf` has met, as `canonicalCode` gives it. */
  readonly choices: string[] = [];
  /** Of the choices made, if there is a key. */
  readonly tally?: ChoiceTally;
  private readonly lowestScore: number;
  private readonly rememberedTexts: Map<string, number>[] = [];
  private readonly choiceByCell = new Map<string, number>();
  private readonly codes = new Map<string, number>();
  private remembered = new Int8Array(0);
  private sawScoreLikeChoice = false;
  private sawOtherChoice = false;
  private keyHasOtherChoices = false;

  constructor(
    private readonly catalogue: ItemCatalogue,
    private readonly key: AnswerKey | undefined,
    { omitted = [], notGiven = [], lowestScore = 0 }: ResponseOptions,
  ) {
    this.lowestScore = lowestScore;
    this.tally = key && new ChoiceTally(catalogue, key, this.codes);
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
      const clash = choices.find((choice) => this.codes.has(canonicalCode(choice)));
      if (clash !== undefined)
        throw new InputError(`the code ${quoted(clash)} is also the key of item ${quoted(id)}`);
    }
  }

  /** The item's score, NOT_GIVEN, BLANK or INVALID. */
  score(item: number, cell: string): number {
    const score = this.recall(item, cell);
    if (score >= 0) this.tally?.add(item, cell);
    return score;
  }

  private recall(item: number, cell: string): number {
    const character =
      cell.length === 0 ? 0 : cell.length === 1 ? cell.charCodeAt(0) : cell === "NA" ? 1 : REMEMBERED;
    if (character >= REMEMBERED) return this.scoreText(item, cell);
    const slot = item * REMEMBERED + character;
    // A catalogue may grow, and what was remembered is soon worked out again.
    if (slot >= this.remembered.length) this.remembered = new Int8Array(2 * slot + REMEMBERED).fill(UNSEEN);
    if (this.remembered[slot] < BLANK) this.remembered[slot] = this.workOut(item, cell);
    return this.remembered[slot];
  }

  /** As `score`, for a cell that holds a mark out of `fullMarks`. */
  scoreMark(item: number, raw: string, fullMarks: number): number {
    const cell = cleanCell(raw);
    const mark = parseNumber(cell);
    if (Number.isNaN(mark) || this.codes.has(canonicalCode(cell))) return this.score(item, raw);
    if (this.key || this.lowestScore > 0)
      return this.invalid(
        `these are marks, which take neither ${mention("key")} nor ${mention("lowestScore")}`,
      );
    const top = this.catalogue.categories(item) - 1;
    const score = Math.round((mark / fullMarks) * top);
    if (score >= 0 && score <= top && Math.abs(mark - (score * fullMarks) / top) < MARK_ROUNDING)
      return score;
    return this.invalid(
      `a mark of ${cell} out of ${fullMarks} is none of the item's ${top + 1} scores; ${mention("drop")} leaves the item out`,
    );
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

  private scoreText(item: number, cell: string): number {
    this.rememberedTexts[item] ??= new Map();
    const texts = this.rememberedTexts[item];
    const known = texts.get(cell);
    if (known !== undefined) return known;
    const score = this.workOut(item, cell);
    if (score !== INVALID && texts.size < REMEMBERED_TEXTS) texts.set(structuredClone(cell), score);
    return score;
  }

  private workOut(item: number, raw: string): number {
    const cell = cleanCell(raw);
    const code = canonicalCode(cell);
    const coded = this.codes.get(code);
    const known = this.catalogue.calibrated[item];
    if (coded === 0 && known && isNominal(known))
      return this.invalid(
        `an omitted answer scores 0, but this item is nominal, and its category 0 is a choice like any other; give omissions a category of their own, or name the code with ${mention("notGiven")}`,
      );
    if (coded !== undefined) return coded;
    if (isMissing(cell)) return this.codes.get("") === NOT_GIVEN ? NOT_GIVEN : BLANK;
    const categories = this.catalogue.categories(item);
    const right = this.key?.get(this.catalogue.ids[item]);
    if (right || (this.key && categories === 2)) return this.mark(right, cell, code);
    const { lowestScore } = this;
    const number = parseNumber(cell);
    const score = /^(true|false)$/i.test(cell) ? Number(code === "T") : number - lowestScore;
    if (Number.isInteger(score) && score >= 0 && score < categories) return score;
    const scores = `${lowestScore} ${categories === 2 ? "or" : "to"} ${lowestScore + categories - 1}`;
    const isNew = item >= this.catalogue.calibrated.length;
    const remedies = [
      NAME_THE_CODE,
      (categories === 2 || (isNew && !this.key)) && `for raw choices give ${mention("key")}`,
      isNew && `if the column is no item, name it with ${mention("extra")}`,
      score === categories && lowestScore === 0 && `if scores count from 1, give ${mention("lowestScore")} 1`,
      number === 0 && `if scores count from 0, leave out ${mention("lowestScore")}`,
    ];
    return this.invalid(
      `the score must be ${scores}, found ${quoted(cell)}; ${remedies.filter(Boolean).join("; ")}`,
    );
  }

  private mark(spelt: readonly string[] | undefined, cell: string, choice: string): number {
    if (!spelt)
      return this.invalid(
        `the key has no entry for this item; if it is scored already, its key is 1; ${OR_DROP}`,
      );
    const right = spelt.map(canonicalCode);
    if (!right.some((each) => kindOf(each) === kindOf(choice))) {
      return this.invalid(
        `the key is ${kindOf(right[0])}, but the choice is ${quoted(cell)}; ${NAME_THE_CODE}; ${OR_DROP}`,
      );
    }
    const isRight = right.includes(choice);
    const readings = isRight ? [] : readingsOf(cell);
    const alike = spelt.find((key) => readingsOf(key).some((reading) => readings.includes(reading)));
    if (alike !== undefined) {
      return this.invalid(
        `the choice ${quoted(cell)} may or may not mean the key ${quoted(alike)}; spell the key as the choices are spelt, joining several spellings with |`,
      );
    }
    const isScoreLike = (code: string): boolean => code === "0" || code === "1";
    this.keyHasOtherChoices ||= !right.some(isScoreLike);
    this.sawScoreLikeChoice ||= choice === "0";
    this.sawOtherChoice ||= !isScoreLike(choice);
    return isRight ? 1 : 0;
  }

  private invalid(problem: string): number {
    this.problem = problem;
    return INVALID;
  }
}
