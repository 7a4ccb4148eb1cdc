import type { ItemBank, ResponseColumns } from "@thetakit/irt-core";
import { drawItemTraits } from "./item-traits.js";
import type { PlantedSitting } from "./planted-respondent.js";
import type { PlantingSettings } from "./settings.js";

const letterOf = (option: number): string => String.fromCharCode(65 + option);

/** The right choice of each item that is recorded as a choice, by id. */
export function simulatedKey(
  bank: ItemBank,
  ids: readonly string[],
  seed: number,
  choices: number,
): Map<string, string> {
  return new Map(
    drawItemTraits(bank, ids, seed, choices).flatMap(({ key }, item) =>
      key < 0 ? [] : [[ids[item], letterOf(key)] as const],
    ),
  );
}

/** As a file of responses is read. */
export function responseColumns(
  bank: ItemBank,
  sittings: readonly PlantedSitting[],
  from: number,
  { choices = 0, timed }: PlantingSettings,
): ResponseColumns {
  const starts = new Int32Array(2 * sittings.length + 1);
  for (const [p, { items }] of sittings.entries())
    starts.fill(starts[2 * p] + items.length, 2 * p + 1, 2 * p + 3);
  const joined = <List extends Int32Array | Float64Array>(
    Kind: new (length: number) => List,
    field: "items" | "responses" | "options" | "seconds",
  ): List => {
    const all = new Kind(starts[2 * sittings.length]);
    for (const [p, sitting] of sittings.entries()) all.set(sitting[field], starts[2 * p]);
    return all;
  };
  const responses = joined(Int32Array, "responses");
  const scores = bank.curves.reduce((most, { categories }) => Math.max(most, categories), 0);
  const names = Array.from({ length: choices + scores }, (_, code) =>
    code < choices ? letterOf(code) : String(code - choices),
  );
  const codeOf = (option: number, k: number): number => (option < 0 ? choices + responses[k] : option);
  return {
    people: sittings.map((_, p) => ({ person: String(from + p + 1), row: from + p + 1, extra: {} })),
    starts,
    items: joined(Int32Array, "items"),
    responses,
    choices: choices > 0 ? { codes: joined(Int32Array, "options").map(codeOf), names } : undefined,
    seconds: timed ? joined(Float64Array, "seconds") : undefined,
  };
}
