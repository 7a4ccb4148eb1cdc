import {
  AnswerList,
  InputError,
  type ItemBank,
  mention,
  PHASES,
  type Phase,
  type ResponseColumns,
} from "@thetakit/irt-core/internal";
import type { RowContext } from "../row-reader.js";
import { type Contradiction, codesFromOne, contradictionsIn } from "./contradictions.js";
import { Sample } from "./sample-fit.js";

/** The file is judged on so many people before anyone is given out, and on a sample of all at the end. */
const OPENING_PEOPLE = 1000;
/** A sample is halved when it passes either. */
const MOST_SITTINGS = 1500;
const MOST_ANSWERS = 60_000;

/** The answers on one occasion to the items of one dimension, from evenly spaced people. */
class Part {
  sittings: AnswerList[] = [];
  private answers = 0;
  private met = 0;
  private step = 1;

  /** @param isCrossLoading Its items measure other dimensions too, so one ability describes them only roughly. */
  constructor(
    readonly name: string,
    readonly isCrossLoading: boolean,
  ) {}

  /** The list for the next person's answers, if they are in the sample. */
  next(): AnswerList | undefined {
    if (this.met++ % this.step !== 0) return undefined;
    this.answers += this.sittings.at(-1)?.length ?? 0;
    const { length } = this.sittings;
    if (length % 2 === 0 && (length >= MOST_SITTINGS || this.answers >= MOST_ANSWERS)) {
      this.sittings = this.sittings.filter((_, k) => k % 2 === 0);
      this.answers = this.sittings.reduce((sum, answers) => sum + answers.length, 0);
      this.step *= 2;
    }
    const answers = new AnswerList();
    this.sittings.push(answers);
    return answers;
  }
}

/** Samples a file's answers in bounded memory. A person's ability may differ between parts, as it does after help. */
class Sampler {
  private readonly parts = new Map<number, Part>();
  /** By item: twice its main dimension, plus 1 if it is cross-loading. */
  private readonly kinds: Int32Array;
  private readonly hasOneKind: boolean;

  constructor(
    private readonly bank: ItemBank,
    private readonly phases: readonly Phase[],
  ) {
    this.kinds = Int32Array.from(bank.loadings, (loadings) => {
      const main = loadings.reduce((best, each) => (each.weight > best.weight ? each : best));
      return 2 * main.dimension + Number(loadings.length > 1);
    });
    this.hasOneKind = new Set(this.kinds).size === 1;
  }

  get sampled(): Part[] {
    return [...this.parts.values()];
  }

  add(columns: ResponseColumns): void {
    const { starts, items, responses } = columns;
    const [kinds, lists] = [this.kinds, new Array<AnswerList | undefined>(2 * this.bank.dimensions.length)];
    const metIn = new Int32Array(lists.length).fill(-1);
    for (let sitting = 0; sitting < starts.length - 1; sitting++) {
      if (starts[sitting] === starts[sitting + 1] || !this.phases.includes(PHASES[sitting & 1])) continue;
      for (let k = starts[sitting]; k < starts[sitting + 1]; k++) {
        if (items[k] >= kinds.length) continue;
        const kind = kinds[items[k]];
        if (metIn[kind] !== sitting) lists[kind] = this.partOf(kind, sitting & 1).next();
        metIn[kind] = sitting;
        if (this.hasOneKind && !lists[kind]) break;
        lists[kind]?.push(items[k], responses[k]);
      }
    }
  }

  private partOf(kind: number, phase: number): Part {
    const known = this.parts.get(2 * kind + phase);
    if (known) return known;
    const { dimensions } = this.bank;
    const name = `${PHASES[phase] === "initial" ? "" : "proctored "}answers${dimensions.length > 1 ? ` on ${dimensions[kind >> 1]}` : ""}`;
    const part = new Part(name, kind % 2 === 1);
    this.parts.set(2 * kind + phase, part);
    return part;
  }
}

const OR_TRUST = `If the bank and the key are right all the same, add ${mention("trustBank")}`;

function problemsOf(parts: readonly Part[], bank: ItemBank, { scorer, options }: RowContext): string[] {
  const { lowestScore, trustBank } = options;
  const orTrust = ([first, ...rest]: string[]): string[] => (first ? [`${first}. ${OR_TRUST}`, ...rest] : []);
  const keyProblems = trustBank ? [] : (scorer.tally?.impossibleKeys() ?? []);
  if (keyProblems.length > 0) return orTrust(keyProblems);
  const inWords = (name: string, { cause, grounds }: Contradiction): string =>
    `the ${name} contradict the bank (${grounds}): ${cause}`;
  const samples = parts.map(({ sittings }) => new Sample(bank, sittings));
  const fromOne = lowestScore === 1 ? undefined : codesFromOne(samples);
  // Whoever states that such codes start at 0 has accepted the misfit that follows.
  if (fromOne) return lowestScore === 0 ? [] : [inWords("answers", fromOne)];
  if (trustBank) return [];
  return orTrust(
    parts.flatMap(({ name, isCrossLoading }, k) =>
      isCrossLoading ? [] : contradictionsIn(samples[k], scorer.tally).map((found) => inWords(name, found)),
    ),
  );
}

/**
 * The same batches, if their answers could have come from the bank's items under the key.
 * @throws InputError with the likely cause, before the first batch or after the last.
 */
export async function* checkedAgainstBank(
  batches: AsyncIterable<ResponseColumns>,
  bank: ItemBank,
  context: RowContext,
  phase: Phase | "both" = "both",
): AsyncGenerator<ResponseColumns> {
  const sampler = new Sampler(bank, phase === "both" ? PHASES : [phase]);
  const judge = (): void => {
    // A faulty cell or scores read as choices explain more, and are reported when the file ends.
    if (!context.faults.isEmpty || context.scorer.keyedScores) return;
    const problems = problemsOf(sampler.sampled, bank, context);
    if (problems.length > 0)
      throw new InputError(problems.map((problem) => ({ file: context.head.file, problem })));
  };
  let held: ResponseColumns[] | undefined = [];
  let unjudged = 0;
  for await (const columns of batches) {
    sampler.add(columns);
    unjudged += columns.people.length;
    if (!held) yield columns;
    else if (held.push(columns) && unjudged >= OPENING_PEOPLE) {
      judge();
      yield* held;
      [held, unjudged] = [undefined, 0];
    }
  }
  if (unjudged > 0) judge();
  yield* held ?? [];
}
