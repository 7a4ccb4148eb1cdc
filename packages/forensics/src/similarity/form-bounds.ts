import { type AnswerModel, countBits, LEVELS, matchChance } from "./answer-model.js";
import { mismatchDistribution } from "./match-tests.js";

const MOST_FORMS = 16;
/** A form may have this many times the items that one of its people answered. */
const SLACK = 1.2;
/** Filling a form's table costs about as much as testing all pairs of this many people. */
const FEWEST_PEOPLE = 50;
const UNKNOWN = -2;

const sizeOf = (mask: Int32Array): number => mask.reduce((sum, word) => sum + countBits(word), 0);

/** The sets of items that many people took, each with its people. */
function commonForms({
  people,
  words,
  planes,
  bits,
}: AnswerModel): { mask: Int32Array; members: number[] }[] {
  const forms: { mask: Int32Array; members: number[] }[] = [];
  const own = new Int32Array(words);
  const take = (person: number): number => {
    for (let word = 0; word < words; word++) own[word] = bits[(person * words + word) * planes];
    return sizeOf(own);
  };
  const sizes = Array.from({ length: people }, (_, person) => take(person));
  for (const person of [...sizes.keys()].sort((one, other) => sizes[other] - sizes[one])) {
    const most = SLACK * take(person);
    const form = forms.find(
      ({ mask }) => mask.reduce((sum, word, k) => sum + countBits(word | own[k]), 0) <= most,
    );
    if (form) {
      for (let word = 0; word < words; word++) form.mask[word] |= own[word];
      form.members.push(person);
    } else if (forms.length < MOST_FORMS) forms.push({ mask: own.slice(), members: [person] });
  }
  return forms.filter(({ members }) => members.length >= FEWEST_PEOPLE);
}

/**
 * For people who took common forms of one dimension: the most mismatches with which a pair's GBT can be within a limit.
 * It is worked out once for each two forms and ability levels, on all the items that the forms share. A pair that
 * shares fewer is only likelier to have so few mismatches, so the bound holds for it too.
 */
export class FormBounds {
  /** By person: their form and level as one number, or −1. */
  readonly cells: Int32Array;
  private readonly masks: Int32Array[];
  private readonly table: Int32Array;

  constructor(
    private readonly model: AnswerModel,
    private readonly limit: number,
  ) {
    const forms = model.dimensions === 1 ? commonForms(model) : [];
    this.masks = forms.map(({ mask }) => mask);
    this.cells = new Int32Array(model.people).fill(-1);
    for (const [form, { members }] of forms.entries())
      for (const person of members) this.cells[person] = form * LEVELS + model.levels[person];
    this.table = new Int32Array((forms.length * LEVELS) ** 2).fill(UNKNOWN);
  }

  /** −1 if no pair in these cells can be within the limit. */
  mostMismatches(cell: number, other: number): number {
    const { table } = this;
    const width = this.masks.length * LEVELS;
    if (table[cell * width + other] === UNKNOWN)
      table[cell * width + other] = table[other * width + cell] = this.workOut(cell, other);
    return table[cell * width + other];
  }

  private workOut(cell: number, other: number): number {
    const [mask, otherMask] = [cell, other].map((each) => this.masks[Math.floor(each / LEVELS)]);
    const chances: number[] = [];
    for (let item = 0; item < this.model.dimensionOf.length; item++) {
      if (((mask[item >> 5] & otherMask[item >> 5]) >>> (item & 31)) & 1)
        chances.push(matchChance(this.model, item, cell % LEVELS, other % LEVELS));
    }
    // The limit is under ½, and so is passed by the expected number of mismatches, rounded up.
    const expected = Math.ceil(chances.reduce((sum, p) => sum + 1 - p, 0));
    const distribution = mismatchDistribution(Float64Array.from(chances), expected);
    let most = -1;
    for (let tail = distribution[0]; tail <= this.limit; tail += distribution[most + 1]) most++;
    return most;
  }
}
