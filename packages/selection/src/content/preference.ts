import type { Assembler, Program } from "@thetakit/assembly";
import { type ItemSet, NO_ITEM, type SelectionState, type Selector } from "../selector.js";

/** The most picks that a rule without merits is asked for at one step. */
const MOST_PICKS = 256;

/** What a rule, with its exposure control, thinks of each open item. */
export class Preference {
  /** By item: from 0 to 1, or far below for one that is held back, so that it is used only if it must be. */
  readonly merits: Float64Array;
  private readonly classOf: Int32Array;
  private readonly rooms: Float64Array;
  private readonly isUnpicked: Uint8Array;
  private readonly pickable: ItemSet;

  constructor(
    private readonly rule: Selector,
    private readonly candidates: Int32Array,
    private readonly length: number,
    private readonly program: Program,
    private readonly assembler: Assembler,
  ) {
    this.merits = new Float64Array(program.itemCount);
    this.classOf = new Int32Array(program.itemCount);
    for (const [index, members] of program.classes.entries())
      for (const item of members) this.classOf[item] = index;
    this.rooms = new Float64Array(program.classes.length);
    this.isUnpicked = new Uint8Array(program.itemCount);
    this.pickable = {
      has: (item): boolean => this.isUnpicked[item] === 1 && this.rooms[this.classOf[item]] > 0,
    };
  }

  update(state: SelectionState, isOpen: Uint8Array): void {
    const { candidates, merits } = this;
    if (this.rule.merits) this.rule.merits(state, merits);
    else this.meritsFromPicks(state, isOpen);
    let least = Infinity;
    let most = -Infinity;
    for (let k = 0; k < candidates.length; k++) {
      const merit = merits[candidates[k]];
      if ((merit >= least && merit <= most) || !isOpen[candidates[k]] || !Number.isFinite(merit)) continue;
      if (merit < least) least = merit;
      if (merit > most) most = merit;
    }
    const span = most > least ? most - least : 1;
    for (let k = 0; k < candidates.length; k++) {
      const item = candidates[k];
      if (!isOpen[item]) continue;
      if (Number.isFinite(merits[item])) merits[item] = (merits[item] - least) / span;
      else merits[item] = merits[item] > 0 ? 2 : -this.length - 1 - state.random.atStep(state.step, ~item);
    }
  }

  /** Asks the rule for its pick, then for its pick among the rest, and so on. Earlier picks have more merit. */
  private meritsFromPicks(state: SelectionState, isOpen: Uint8Array): void {
    const { merits, rooms, isUnpicked, program } = this;
    for (let index = 0; index < rooms.length; index++)
      rooms[index] = this.assembler.room(program.classes[index][0]);
    isUnpicked.set(isOpen);
    for (const item of this.candidates) merits[item] = state.random.atStep(state.step, ~item) / MOST_PICKS;
    for (let place = 1; place <= MOST_PICKS; place++) {
      const item = this.rule.select(state, this.pickable);
      if (item === NO_ITEM) break;
      merits[item] = 1 / Math.sqrt(place);
      isUnpicked[item] = 0;
      rooms[this.classOf[item]]--;
    }
  }
}
