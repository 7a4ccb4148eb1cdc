import { InputError, mention, sum } from "@thetakit/irt-core/internal";
import { itemAttributes, listed } from "./attributes.js";
import type { TestOutline } from "./compile.js";
import type { Constraint, Shares } from "./schema.js";

/** Three shares of 0.33 are meant as thirds. */
const ROUNDING = 0.021;
const EXACT = 1e-9;
const NO_AREA = -1;

/** Target shares, matched with a bank. An area is one value of the attribute. */
export interface TargetShares {
  readonly attribute: string;
  /** By area. */
  readonly values: readonly string[];
  /** By area. They are above 0 and sum to 1. */
  readonly targets: readonly number[];
  /** By item; negative for one that the test does not give. */
  readonly areaOf: Int32Array;
}

const fewestOf = (target: number, length: number): number => Math.floor(target * length + EXACT);
const mostOf = (target: number, length: number): number => Math.ceil(target * length - EXACT);

function refuseUnreachable({ attribute, values, targets, areaOf }: TargetShares, outline: TestOutline): void {
  const { bank, candidates, openingItems } = outline;
  const length = Math.min(outline.length, candidates.length);
  const stray = openingItems.find((item) => areaOf[item] === NO_AREA);
  if (stray !== undefined)
    throw new InputError(`the opening item "${bank.items[stray].id}" has a share of 0`);
  for (const [area, target] of targets.entries()) {
    const isOwn = (item: number): boolean => areaOf[item] === area;
    const [held, opening] = [candidates.filter(isOwn).length, openingItems.filter(isOwn).length];
    const [fewest, most] = [fewestOf(target, length), mostOf(target, length)];
    const name = `${attribute} "${values[area]}"`;
    // A test that may stop early seldom reaches its length, and goes on with other areas if one runs out.
    if (held < (outline.mayStopEarly ? 1 : fewest))
      throw new InputError(
        `${name} needs ${fewest} of the ${length} items, but the test can draw on only ${held}`,
      );
    if (opening > most)
      throw new InputError(`${name} may have ${most} of the ${length} items, but ${opening} open the test`);
  }
}

export function resolveShares({ by, targets: stated }: Shares, outline: TestOutline): TargetShares {
  const table = itemAttributes(outline.bank);
  if (by === "content" && table.namesLike(by).length === 0) {
    throw new InputError(
      `shares are of the items' content, which this bank does not state; join a table that does with ${mention("attributes")}, or name another attribute with ${mention("shareBy")}: ${listed(table.names)}`,
    );
  }
  const attribute = table.attribute(by);
  attribute.requireFor(outline.candidates);
  const shares = new Map(
    Object.entries(stated).map(([key, share]) => {
      // YAML reads the key 01 as 1.
      const isNumber = !attribute.holders.has(key) && String(Number(key)) === key;
      return [attribute.spell(isNumber ? Number(key) : key), share];
    }),
  );
  const unlisted = new Set(
    [...outline.candidates].map((item) => attribute.cells[item]).filter((cell) => !shares.has(cell)),
  );
  if (unlisted.size > 0)
    throw new InputError(
      `there is no share for ${attribute.name} ${listed([...unlisted])}; give 0 to leave those items out`,
    );
  const total = sum([...shares.values()]);
  if (![1, 100].some((whole) => Math.abs(total / whole - 1) < ROUNDING))
    throw new InputError(`shares must sum to 1 or to 100, found ${Number(total.toPrecision(6))}`);
  const wanted = [...shares].filter(([, share]) => share > 0);
  const areas = new Map(wanted.map(([value], area) => [value, area]));
  const areaOf = new Int32Array(outline.bank.size).fill(NO_AREA);
  for (const item of outline.candidates) areaOf[item] = areas.get(attribute.cells[item]) ?? NO_AREA;
  const targets = wanted.map(([, share]) => Number((share / total).toPrecision(14)));
  const resolved = { attribute: attribute.name, values: [...areas.keys()], targets, areaOf };
  refuseUnreachable(resolved, outline);
  return resolved;
}

/** Shares of a whole test, for a blueprint: each area's quota, rounded down or up. */
export function sharesAsConstraints(
  { attribute, values, targets }: TargetShares,
  length: number,
): Constraint[] {
  return values.map((value, area) => ({
    name: `the share of ${value}`,
    count: "items",
    where: { [attribute]: value },
    min: fewestOf(targets[area], length),
    max: mostOf(targets[area], length),
  }));
}
