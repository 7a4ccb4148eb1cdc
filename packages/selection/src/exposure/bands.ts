import { NO_PASSAGE } from "@thetakit/assembly/internal";
import * as z from "zod";
import { countOption } from "../method-spec.js";
import type { TestLog } from "../pilot.js";

const MOST_BANDS = 20;

export function bandsOption(): z.ZodDefault<z.ZodCoercedNumber> {
  return countOption()
    .max(MOST_BANDS, `must be at most ${MOST_BANDS}`)
    .default(1)
    .describe("equally large bands of ability, in each of which the limits hold");
}

/** The abilities, ascending, at which one band ends and the next begins. */
export function edgesSchema(bands: number): z.ZodType<number[]> {
  return z
    .array(z.number())
    .length(bands - 1, `must have one between each two of the ${bands} bands`)
    .refine((edges) => edges.every((edge, k) => k === 0 || edges[k - 1] <= edge), "must ascend");
}

export function abilityBandOf(edges: readonly number[], theta: number): number {
  let band = 0;
  while (band < edges.length && theta >= edges[band]) band++;
  return band;
}

/** Edges that split these abilities evenly. Equal abilities share a band, which can leave others empty. */
export function equalBands(abilities: Float64Array, bands: number): number[] {
  const sorted = abilities.slice().sort();
  return Array.from({ length: bands - 1 }, (_, k) => sorted[Math.floor(((k + 1) * sorted.length) / bands)]);
}

/** How many people of each band of true ability there were, and how many of them got each item, or each passage. */
export class BandCounts {
  readonly people: Float64Array;
  /** By band, then by item or passage. */
  readonly given: Float64Array;

  constructor(
    private readonly edges: readonly number[],
    private readonly size: number,
    private readonly passageOf?: Int32Array,
  ) {
    this.people = new Float64Array(edges.length + 1);
    this.given = new Float64Array(this.people.length * size);
  }

  add(log: TestLog): this {
    for (let person = 0; person < log.people; person++) this.addPerson(log, person);
    return this;
  }

  addPerson({ abilities, starts, items }: TestLog, person: number): void {
    const { given, passageOf, size } = this;
    const band = abilityBandOf(this.edges, abilities[person]);
    this.people[band]++;
    // A passage's items come together.
    for (let at = starts[person], last = NO_PASSAGE; at < starts[person + 1]; at++) {
      const unit = passageOf ? passageOf[items[at]] : items[at];
      if (unit !== last && unit !== NO_PASSAGE) given[band * size + unit]++;
      last = unit;
    }
  }

  counts(band: number): Float64Array {
    return this.given.subarray(band * this.size, (band + 1) * this.size);
  }

  exposure(band: number): Float64Array {
    return this.counts(band).map((count) => count / (this.people[band] || 1));
  }
}
