import {
  type FaultList,
  InputError,
  mention,
  PHASES,
  type Phase,
  poolContradiction,
} from "@thetakit/irt-core/internal";
import { FILE_LIMITS } from "../input.js";
import { quoted } from "../names.js";
import { cleanCell, isMissing } from "../table/cells.js";
import type { TableHead, TableRow } from "../table/table.js";
import { BLANK, type CellScorer, INVALID, NOT_GIVEN } from "./cell-scorer.js";
import type { ItemFinder } from "./item-finder.js";
import type { ResponseLayout } from "./layout.js";
import type { ColumnOptions } from "./options.js";
import { IdCheck } from "./person-ids.js";
import { headerRowProblem } from "./platforms.js";
import { Roster } from "./roster.js";
import { secondsIn, timeProblem } from "./seconds.js";

/** An answer in one integer: the item, then 7 bits of score, then 1 if its phase is verification. */
const packAnswer = (item: number, score: number, phase: number): number => (item << 8) | (score << 1) | phase;
export const itemOf = (answer: number): number => answer >>> 8;
export const scoreOf = (answer: number): number => (answer >>> 1) & 127;
export const phaseOf = (answer: number): number => answer & 1;
/** Where choices or times are kept, each answer is followed by two more words, at these offsets. */
export const CHOICE = 1;
export const MILLISECONDS = 2;

const UNSTATED = -1;
const UNREADABLE = -2;
const INITIAL = PHASES.indexOf("initial");
const VERIFICATION = PHASES.indexOf("verification");
const BLANK_ROW = `this proctored item has a row but no answer. If it was shown and skipped, score it 0, as ${mention("omitted")} blank does for an empty cell; if it was never shown, say so with ${mention("notGiven")} blank`;
const NO_EXTRA = Object.freeze({});

export interface RowContext {
  readonly head: TableHead;
  readonly layout: ResponseLayout;
  readonly items: ItemFinder;
  readonly scorer: CellScorer;
  readonly faults: FaultList;
  readonly options: ColumnOptions;
  readonly findsSkips: boolean;
}

/** Reads one row after another into its own fields, and reports what is wrong with each. */
export class RowReader {
  readonly roster = new Roster();
  readonly ids = new IdCheck();
  id = "";
  /** The person's number in the roster. */
  person = -1;
  /** Words for each answer. */
  readonly width: number;
  /** The row's answers fill the first `count`. */
  readonly words: Int32Array;
  count = 0;
  /** People with a proctored cell that is empty for no stated reason. Whoever takes their record removes them. */
  readonly withBlanks = new Set<string>();
  private readonly pools: Int8Array;
  private readonly pretest: Uint8Array;

  constructor(readonly context: RowContext) {
    const { layout, items, options } = context;
    this.width = options.keepChoices || layout.seconds >= 0 ? MILLISECONDS + 1 : 1;
    this.words = new Int32Array(this.width * layout.responses.length);
    this.pools = Int8Array.from(items.catalogue.calibrated, ({ pool }) => PHASES.indexOf(pool as Phase));
    this.pretest = Uint8Array.from(items.catalogue.ids, (id) => Number(items.isPretest(id)));
  }

  /** False if the row names nobody. */
  read(tableRow: TableRow): boolean {
    const { row, cells } = tableRow;
    const { head, layout, scorer, items } = this.context;
    if (layout.platform?.isOwnRow(tableRow, head) || !this.readPerson(tableRow)) return false;
    this.count = 0;
    for (const column of layout.unnamed) {
      if (cells[column].trim() !== "") this.fault(row, -1, `column ${column + 1} has a value but no heading`);
    }
    const phase = layout.phase < 0 ? UNSTATED : this.readPhase(row, cells[layout.phase]);
    const id = layout.item < 0 ? undefined : cleanCell(cells[layout.item]);
    if (id !== undefined && items.isDropped(id)) return true;
    const namedItem = id === undefined ? -1 : items.findOrAdd(id);
    if (id !== undefined && namedItem < 0) {
      if (!items.isPretest(id) && !items.ignores(id))
        this.fault(
          row,
          layout.item,
          `${items.unknown(id)}; ${mention("ignoreUnknown")} passes over such rows`,
        );
      return true;
    }
    const { responses, fullMarks } = layout;
    for (let k = 0; k < responses.length; k++) {
      const item = namedItem < 0 ? layout.items[k] : namedItem;
      if (this.pretest[item] && PHASES[phase] !== "verification") continue;
      const cell = cells[responses[k]];
      const full = fullMarks[k];
      const score = full === undefined ? scorer.score(item, cell) : scorer.scoreMark(item, cell, full);
      if (score === NOT_GIVEN) continue;
      if (score === BLANK) this.noteBlank(row, item, phase);
      else if (score === INVALID) this.fault(row, responses[k], scorer.problem, item);
      else {
        this.words[this.count] = packAnswer(item, score, this.phaseOf(item, row, phase));
        if (this.width > 1) this.readDetails(row, cells, responses[k]);
        this.count += this.width;
      }
    }
    return true;
  }

  extra({ cells }: TableRow): Readonly<Record<string, string>> {
    const { extra } = this.context.layout;
    if (extra.length === 0) return NO_EXTRA;
    return Object.fromEntries(extra.map(([name, column]) => [name, cleanCell(cells[column])]));
  }

  /** Reports a fault of the current person. */
  fault(row: number, column: number, problem: string, item?: number): void {
    const { head, faults, items } = this.context;
    faults.addLazily(() => {
      const which = item === undefined ? "" : `, item ${quoted(items.catalogue.ids[item])}`;
      const about = `person ${quoted(this.id)}${which}`;
      return { file: head.file, row, column: head.header[column], problem: `${about}: ${problem}` };
    });
  }

  private readPerson(tableRow: TableRow): boolean {
    const { row, cells } = tableRow;
    const { layout, head, faults } = this.context;
    const id = layout.person < 0 ? String(row - head.headerRow) : cleanCell(cells[layout.person]);
    if (id === this.id && this.person >= 0) return true;
    const problem = headerRowProblem(tableRow, head, layout.person) ?? this.ids.problemOf(id);
    if (problem) {
      faults.add({ file: head.file, row, column: head.header[layout.person], problem });
      return false;
    }
    const { size } = this.roster;
    this.person = this.roster.enrol(id, row);
    if (this.person === size) this.ids.add(id);
    this.id = id;
    if (this.person < FILE_LIMITS.people) return true;
    throw new InputError({
      file: head.file,
      row,
      problem: `a file may hold at most ${FILE_LIMITS.people} people`,
    });
  }

  private readPhase(row: number, raw: string): number {
    const cell = cleanCell(raw);
    const phase = PHASES.indexOf(cell.toLowerCase() as Phase);
    if (phase >= 0 || isMissing(cell)) return phase;
    this.fault(
      row,
      this.context.layout.phase,
      `the phase must be initial or verification, found ${quoted(cell)}`,
    );
    return UNREADABLE;
  }

  private readDetails(row: number, cells: readonly string[], response: number): void {
    const { layout, scorer } = this.context;
    const seconds = layout.seconds < 0 ? 0 : secondsIn(cells[layout.seconds]);
    if (Number.isNaN(seconds)) this.fault(row, layout.seconds, timeProblem(cells[layout.seconds]));
    this.words[this.count + CHOICE] = scorer.choiceOf(cells[response]);
    this.words[this.count + MILLISECONDS] = Math.round(1000 * seconds);
  }

  private noteBlank(row: number, item: number, stated: number): void {
    const { layout, findsSkips } = this.context;
    const pool = this.pools[item] ?? UNSTATED;
    if (!findsSkips || pool === INITIAL || (stated === UNSTATED ? pool : stated) !== VERIFICATION) return;
    if (layout.item < 0) this.withBlanks.add(this.id);
    else this.fault(row, layout.responses[0], BLANK_ROW, item);
  }

  private phaseOf(item: number, row: number, stated: number): number {
    if (stated === UNREADABLE) return INITIAL;
    const pool = this.pools[item] ?? UNSTATED;
    if (pool !== UNSTATED && (stated === UNSTATED || stated === pool)) return pool;
    const { layout, head, options, items } = this.context;
    if (stated !== UNSTATED) {
      const problem = poolContradiction({ pool: PHASES[pool] }, PHASES[stated]);
      if (problem) this.fault(row, layout.phase, problem, item);
      return stated;
    }
    if (layout.phase >= 0)
      this.fault(row, layout.phase, "the phase is missing, and the item has no pool", item);
    else if (options.requirePhases) {
      throw new InputError({
        file: head.file,
        row,
        problem:
          `nothing says on which occasion item ${quoted(items.catalogue.ids[item])} was answered; ` +
          "add a column phase (initial or verification) here, or a column pool to the bank",
      });
    }
    return 0;
  }
}
