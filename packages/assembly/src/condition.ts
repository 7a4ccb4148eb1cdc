import { InputError } from "@thetakit/irt-core";
import type { Attribute, AttributeTable } from "./attributes.js";
import { type Condition, type Inequality, parseCondition, type Run } from "./condition-parser.js";
import type { Match, Value } from "./schema.js";

// R's three truth values, ordered so that & is the least, | the greatest, and ! a reflection.
const FALSE = 0;
const UNKNOWN = 1;
const TRUE = 2;

const HOLDS: Readonly<Record<Inequality, (value: number, bound: number) => boolean>> = {
  "<": (value, bound) => value < bound,
  "<=": (value, bound) => value <= bound,
  ">": (value, bound) => value > bound,
  ">=": (value, bound) => value >= bound,
};

function holdersOf(attribute: Attribute, value: Value | Run): readonly number[] {
  if (typeof value !== "object") return attribute.holders.get(attribute.spell(value)) as number[];
  const { from, to } = value;
  const numbers = attribute.numbers();
  return [...numbers.keys()].filter(
    (index) => numbers[index] >= from && numbers[index] <= to && Number.isInteger(numbers[index] - from),
  );
}

function marked(truths: Uint8Array, indices: readonly number[]): Uint8Array {
  for (const index of indices) truths[index] = TRUE;
  return truths;
}

function truthsOf(condition: Condition, table: AttributeTable): Uint8Array {
  switch (condition.kind) {
    case "all":
    case "any": {
      const join = condition.kind === "all" ? Math.min : Math.max;
      const [first, ...rest] = condition.parts;
      return rest.reduce(
        (sofar, part) => truthsOf(part, table).map((truth, index) => join(truth, sofar[index])),
        truthsOf(first, table),
      );
    }
    case "not":
      return truthsOf(condition.part, table).map((truth) => TRUE - truth);
    case "missing":
      return Uint8Array.from(table.attribute(condition.attribute).cells, (cell) =>
        cell === "" ? TRUE : FALSE,
      );
    case "equals": {
      const attribute = table.attribute(condition.attribute);
      const truths = Uint8Array.from(attribute.cells, (cell) => (cell === "" ? UNKNOWN : FALSE));
      return marked(truths, holdersOf(attribute, condition.value));
    }
    case "among": {
      const attribute = table.attribute(condition.attribute);
      const holders = condition.values.flatMap((value) => holdersOf(attribute, value));
      return marked(new Uint8Array(table.ids.length), holders);
    }
    default: {
      const { kind, attribute, bound } = condition;
      return Uint8Array.from(table.attribute(attribute).numbers(), (value) =>
        Number.isNaN(value) ? UNKNOWN : TRUE * Number(HOLDS[kind](value, bound)),
      );
    }
  }
}

function conditionOf(match: Match, table: AttributeTable): Condition {
  if (typeof match === "string") {
    const isIds = /^[^=<>!%&|()`]+$/.test(match) && table.namesLike(match).length === 0;
    return isIds
      ? conditionOf(
          match.split(",").map((id) => id.trim()),
          table,
        )
      : parseCondition(match);
  }
  const wanted = Object.entries(Array.isArray(match) ? { id: match } : match);
  if (wanted.length === 0) throw new InputError("the condition names no attribute");
  return {
    kind: "all",
    parts: wanted.map(([attribute, values]) => ({ kind: "among", attribute, values: [values].flat() })),
  };
}

/** Who matches, in ascending order. As in R, a comparison with a missing value does not. @throws InputError if none does. */
export function matching(match: Match, table: AttributeTable): number[] {
  const truths = truthsOf(conditionOf(match, table), table);
  const indices: number[] = [];
  for (let at = truths.indexOf(TRUE); at >= 0; at = truths.indexOf(TRUE, at + 1)) indices.push(at);
  if (indices.length === 0) throw new InputError(`no ${table.unit} matches the condition`);
  return indices;
}
