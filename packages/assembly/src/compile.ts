import { FaultList, InputError, type ItemBank } from "@thetakit/irt-core/internal";
import { itemAttributes } from "./attributes.js";
import { findPassages, NO_PASSAGE, type Passages } from "./passages.js";
import { buildProgram, type Program } from "./program.js";
import { RowWriter } from "./rows.js";
import { type Blueprint, type Constraint, kindsOf, unitOf } from "./schema.js";
import { placesBy, Sequence } from "./sequence.js";

const LONGEST_LABEL = 120;

/** What content constraints need to know of a test. */
export interface TestOutline {
  readonly bank: ItemBank;
  /** The items that it may give and score, in ascending order. */
  readonly candidates: Int32Array;
  readonly openingItems: readonly number[];
  readonly length: number;
  /** Whether anything but its length can end it. */
  readonly mayStopEarly: boolean;
}

export interface CompiledBlueprint {
  readonly program: Program;
  readonly sequence: Sequence;
  /** The outline's, less those that the blueprint excludes. */
  readonly candidates: Int32Array;
  readonly required: readonly number[];
  readonly passageIds: readonly string[];
}

/** For example: `C13 (exactly 2 items where OBJECTIVE == "2A")`. */
function labelOf(constraint: Constraint, index: number): string {
  const { name, count, where, per, min, max, exactly } = constraint;
  const [kind] = kindsOf(constraint);
  const text = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  const range = min !== undefined && max !== undefined && `${min} to ${max}`;
  const description = [
    !count && `${kind} ${text(constraint[kind])}`,
    (exactly !== undefined && `exactly ${exactly}`) ||
      range ||
      (min !== undefined && `at least ${min}`) ||
      (max !== undefined && `at most ${max}`),
    count,
    per && `per ${per}`,
    where !== undefined && `where ${text(where)}`,
  ]
    .filter(Boolean)
    .join(" ");
  const short = description.length > LONGEST_LABEL ? `${description.slice(0, LONGEST_LABEL)}…` : description;
  return `${name ?? `constraint ${index + 1}`} (${short})`;
}

/** By item, where an order constraint puts it. Among passages, an item that stands alone and has no value comes last. */
function orderKey(
  constraint: Constraint,
  writer: RowWriter,
  passages: Passages,
  candidates: Int32Array,
): Float64Array {
  const attribute = writer.tableFor(constraint).attribute(constraint.order as string);
  if (unitOf(constraint) === "items") {
    const ordered = [...candidates].filter(
      (item) => !passages.by || passages.passageOf[item] !== NO_PASSAGE || attribute.cells[item] !== "",
    );
    return placesBy(attribute, ordered, constraint.values).map((place) =>
      Number.isNaN(place) ? Infinity : place,
    );
  }
  const own = new Set(
    [...candidates].map((item) => passages.passageOf[item]).filter((passage) => passage !== NO_PASSAGE),
  );
  const places = placesBy(attribute, [...own], constraint.values);
  return Float64Array.from(passages.passageOf, (passage) => places[passage] ?? Infinity);
}

/** Checks a blueprint against a bank. @throws InputError that lists every constraint at fault. */
export function compileBlueprint(blueprint: Blueprint, outline: TestOutline): CompiledBlueprint {
  const { bank, length } = outline;
  const items = itemAttributes(bank);
  const passages = findPassages(blueprint, items);
  const writer = new RowWriter(items, passages, new Set(outline.candidates));
  const faults = new FaultList();
  const forEachThat = (isOrder: boolean, work: (constraint: Constraint, label: string) => void): void => {
    for (const [index, constraint] of blueprint.constraints.entries()) {
      if ((constraint.order !== undefined) !== isOrder) continue;
      const label = labelOf(constraint, index);
      try {
        work(constraint, label);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.add({ ...constraint.source, problem: `${label}: ${error.message}` });
      }
    }
  };
  forEachThat(false, (constraint, label) => writer.add(constraint, label));
  const candidates = outline.candidates.filter((item) => !writer.excluded.has(item));
  const keys: Float64Array[] = [];
  forEachThat(true, (constraint) => keys.push(orderKey(constraint, writer, passages, candidates)));
  faults.throwIfAny();
  const lengthRow = {
    label: `the test's length (${length})`,
    columns: [...outline.candidates],
    lower: length,
    upper: length,
  };
  return {
    program: buildProgram(
      bank.size,
      outline.candidates,
      [...passages.members, ...writer.sets],
      [lengthRow, ...writer.rows],
    ),
    sequence: new Sequence(keys, passages, candidates, outline.openingItems),
    candidates,
    required: [...writer.required],
    passageIds: passages.table.ids,
  };
}
