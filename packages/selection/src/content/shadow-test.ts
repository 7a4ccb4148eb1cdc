import {
  Assembler,
  type CompiledBlueprint,
  type Given,
  NO_PASSAGE,
  Progress,
  type Solver,
  type TestOutline,
} from "@thetakit/assembly/internal";
import { type ItemSet, NO_ITEM, type SelectionState, type Selector } from "../selector.js";
import { KeptShadow } from "./kept-shadow.js";
import { Preference } from "./preference.js";

/** What the engine asks about a blueprint, besides the next item. */
export interface BlueprintCheck {
  /** Whether these items meet every constraint, so that the test may end with them. */
  isMet(given: Given): boolean;
  /** Whether `item` belongs to the passage of the latest item given. */
  continuesPassage(given: Given, item: number): boolean;
}

/**
 * Before each item, assembles the best whole test that meets the blueprint and holds the items given, and gives
 * the best of its other items. The rest of that test remains a way to finish, so every test meets the blueprint.
 * @see van der Linden and Reese (1998), Applied Psychological Measurement 22, 259–270.
 */
export class ShadowTest implements Selector, BlueprintCheck {
  private readonly progress: Progress;
  private readonly assembler: Assembler;
  private readonly preference: Preference;
  private readonly isOpen: Uint8Array;
  private readonly kept: KeptShadow | undefined;

  constructor(
    private readonly blueprint: CompiledBlueprint,
    private readonly outline: TestOutline,
    rule: Selector,
    solver: Solver,
    keepsShadows = false,
  ) {
    const { program, sequence, candidates } = blueprint;
    this.progress = new Progress(program);
    this.assembler = new Assembler(program, sequence.passageOf, this.progress, solver);
    this.preference = new Preference(rule, candidates, outline.length, program, this.assembler);
    this.isOpen = new Uint8Array(program.itemCount);
    this.kept = keepsShadows ? new KeptShadow(candidates, program.itemCount) : undefined;
  }

  select(state: SelectionState, eligible: ItemSet): number {
    const { isOpen, progress } = this;
    const { sequence, candidates } = this.blueprint;
    const { merits } = this.preference;
    const { answers } = state.ability;
    progress.moveTo(answers);
    for (let k = 0; k < candidates.length; k++) isOpen[candidates[k]] = eligible.has(candidates[k]) ? 1 : 0;
    sequence.closePassed(answers, isOpen);
    this.preference.update(state, isOpen);
    const shadow = this.kept?.rest(state, isOpen, merits) ?? this.assemble(state);
    if (shadow.length === 0) return NO_ITEM;
    // A test that may stop early first gives what the blueprint is owed.
    const owed = new Set(this.outline.mayStopEarly ? shadow.filter((item) => progress.isOwed(item)) : []);
    shadow.sort(
      (left, right) =>
        Number(owed.has(right)) - Number(owed.has(left)) || merits[right] - merits[left] || left - right,
    );
    return sequence.next(answers, shadow);
  }

  private assemble(state: SelectionState): number[] {
    const { assembler, isOpen } = this;
    const { merits } = this.preference;
    // Only withdrawn items, or answers to items that were not asked for, can leave no way to finish.
    const shadow = assembler.complete(isOpen, merits) ?? assembler.nearest(isOpen, merits);
    this.kept?.keep(state, shadow, merits);
    return shadow;
  }

  isMet(given: Given): boolean {
    this.progress.moveTo(given);
    return this.progress.isMet;
  }

  continuesPassage(given: Given, item: number): boolean {
    const { sequence } = this.blueprint;
    const passage = sequence.passageAfter(given);
    return passage !== NO_PASSAGE && sequence.passageOf[item] === passage;
  }
}
