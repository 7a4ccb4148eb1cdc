import fc from "fast-check";

type Path = readonly (string | number)[];

export interface Change {
  readonly path: Path;
  /** Undefined takes the field out. */
  readonly value: unknown;
}

const ANY_FIELD = [undefined, null, "text", 1, [], {}];

/** Values that a slip, or a careless edit, might leave in a field that holds `value`. */
function replacements(value: unknown, words: readonly string[]): unknown[] {
  if (typeof value === "boolean") return [!value];
  if (typeof value === "string") return ["", " ", "constructor", value.slice(0, -1), `${value}:x`, ...words];
  if (typeof value === "number")
    return [0, -1, 0.5, -value, value + 1, value - 1, 2 * value, 100 * value, 1e-300, 1e9, 1e300, -1e300];
  if (!Array.isArray(value)) return value === null ? [0, -1, 1e300] : [{ ...value, unknown: 1 }];
  return [
    value.slice(1),
    value.slice(0, -1),
    [...value, value[0] ?? 0],
    [...value, "text"],
    value.toReversed(),
  ];
}

/** Every field of a JSON value. A list's first and last members stand for the rest. */
function fieldsOf(value: unknown, path: Path = []): { path: Path; value: unknown }[] {
  if (typeof value !== "object" || value === null) return [];
  const keys = Array.isArray(value)
    ? [...value.keys()].filter((k) => k === 0 || k === value.length - 1)
    : Object.keys(value);
  return keys.flatMap((key) => [
    { path: [...path, key], value: value[key] },
    ...fieldsOf(value[key], [...path, key]),
  ]);
}

/** Every change of one field of a sample. `words`, such as item ids, are also tried in place of its text. */
export function changesOf(sample: object, words: readonly string[]): Change[] {
  return fieldsOf(sample).flatMap(({ path, value }) =>
    [...replacements(value, words), ...ANY_FIELD].map((other) => ({ path, value: other })),
  );
}

/** The sample as it is read back after the change. */
export function changed(sample: object, { path, value }: Change): unknown {
  const copy = structuredClone(sample);
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}

/** A seeded choice among the changes. */
export function someOf(changes: Change[], count: number): Change[] {
  const size = Math.min(count, changes.length);
  return fc.sample(fc.shuffledSubarray(changes, { minLength: size, maxLength: size }), {
    seed: 1,
    numRuns: 1,
  })[0];
}
