import type { CompiledBlueprint } from "../compile.js";
import type { AimedPoint } from "./target.js";

/** The solver slows down faster than a bank grows, so it is offered about this many items. Exchanges see them all. */
const SHORTLIST = 1500;

/**
 * Of the items that the blueprint cannot tell apart, those that lower the error variance most.
 * At least `needed` of each kind stay, so the blueprint is no harder to meet.
 */
export function shortlist(
  { program, candidates }: CompiledBlueprint,
  points: readonly AimedPoint[],
  needed: number,
): number[] {
  const { starts, rows, weights, groupsOf } = program;
  const merits = groupsOf.map((_, item) =>
    points.reduce((sum, { weight, information, aim }) => sum + (weight * information[item]) / (aim * aim), 0),
  );
  const kinds = new Map<string, number[]>();
  for (const item of candidates) {
    const [from, to] = [starts[item], starts[item + 1]];
    const key = [groupsOf[item], rows.slice(from, to), weights.slice(from, to)].join(";");
    const kind = kinds.get(key) ?? [];
    kinds.set(key, kind);
    kind.push(item);
  }
  return [...kinds.values()]
    .flatMap((kind) =>
      kind
        .sort((one, other) => merits[other] - merits[one])
        .slice(0, Math.max(needed, Math.ceil((SHORTLIST * kind.length) / candidates.length))),
    )
    .sort((one, other) => one - other);
}
