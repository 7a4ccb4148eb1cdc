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

  constructor(
    private readonly blueprint: CompiledBlueprint,
    private readonly outline: TestOutline,
    rule: Selector,
    solver: Solver,
  ) {
    const { program, sequence, candidates } = blueprint;
    this.progress = new Progress(program);
    this.assembler = new Assembler(program, sequence.passageOf, this.progress, solver);
    this.preference = new Preference(rule, candidates, outline.length, program, this.assembler);
    this.isOpen = new Uint8Array(program.itemCount);
  }

  select(state: SelectionState, eligible: ItemSet): number {
    const { isOpen, progress, assembler } = this;
    const { sequence, candidates } = this.blueprint;
    const { merits } = this.preference;
    const { answers } = state.ability;
    progress.moveTo(answers);
    for (const item of candidates) isOpen[item] = Number(eligible.has(item));
    sequence.closePassed(answers, isOpen);
    this.preference.update(state, isOpen);
    // Only withdrawn items, or answers to items that were not asked for, can leave no way to finish.
    const shadow = assembler.complete(isOpen, merits) ?? assembler.nearest(isOpen, merits);
    if (shadow.length === 0) return NO_ITEM;
    // A test that may stop early first gives what the blueprint is owed.
    const owed = new Set(this.outline.mayStopEarly ? shadow.filter((item) => progress.isOwed(item)) : []);
    shadow.sort(
      (left, right) =>
        Number(owed.has(right)) - Number(owed.has(left)) || merits[right] - merits[left] || left - right,
    );
    return sequence.next(answers, shadow);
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
