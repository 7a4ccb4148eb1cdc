import type { TestRun } from "@thetakit/engine";
import { indexItems } from "@thetakit/engine/internal";
import { Random, simulatedTaker, type TestTaker } from "@thetakit/irt-core/internal";
import type { Respondent } from "../simulation/people.js";
import { takeTest } from "../simulation/take-test.js";
import { drawItemTraits, drawWrongOption, type ItemTraits } from "./item-traits.js";
import { PLANTING_DEFAULTS, type Planting } from "./settings.js";

const SPEED_SD = 0.2;
const EXTRA_TIME = 1.5;

export type Role = "leak" | "copier" | "source" | "extra-time";

/** What one person did. Lists have an entry for each answer, pretest items included. */
export interface PlantedSitting {
  readonly roles: Role[];
  readonly items: number[];
  readonly responses: number[];
  /** The option chosen, from 0, or −1. Empty unless choices are recorded. */
  readonly options: number[];
  /** Empty unless times are recorded. */
  readonly seconds: number[];
  /** How many of the items they knew beforehand. */
  known: number;
  /** For someone who knew of the leak, their result had they not. */
  unaided?: { readonly theta: number | null; readonly passed: boolean };
}

const emptySitting = (roles: Role[]): PlantedSitting => ({
  roles,
  items: [],
  responses: [],
  options: [],
  seconds: [],
  known: 0,
});

/**
 * Simulated people with planted behaviour. Each kind has its own stream of random numbers, so that everyone keeps
 * the ability and the luck that they have in a plain study.
 */
export class PlantedRespondent implements Respondent {
  /** Those begun since the list was last emptied. */
  readonly sittings: PlantedSitting[] = [];
  private readonly traits: readonly ItemTraits[];
  private readonly leaked: ReadonlySet<number>;
  private readonly streams: Record<"leak" | "copying" | "choices" | "times" | "pretest", Random>;
  private readonly pretestTaker: TestTaker;
  private readonly pairs: Random;
  private sitting = emptySitting([]);
  private source?: PlantedSitting;
  private knows = false;
  private speed = 0;

  constructor(
    private readonly run: TestRun,
    private readonly honest: Respondent,
    private readonly planting: Planting,
    seed: number,
  ) {
    this.traits = drawItemTraits(run.bank, run.catalogue.ids, seed, planting.choices);
    this.leaked = new Set(indexItems(run.catalogue, planting.leak ?? [], "leak"));
    const stream = (purpose: string): Random => new Random(seed, `planted ${purpose}`);
    const [leak, copying, choices, times, pretest] = ["leak", "copying", "choices", "times", "pretest"].map(
      stream,
    );
    this.streams = { leak, copying, choices, times, pretest };
    this.pretestTaker = simulatedTaker(run.bank, honest.abilities, () => pretest.uniform());
    this.pairs = stream("pairs");
  }

  get abilities(): Float64Array {
    return this.honest.abilities;
  }

  start(index: number): void {
    const { run } = this;
    const isPaired = this.isPaired(index);
    let source: PlantedSitting | undefined;
    if (isPaired && index % 2 === 1) {
      source = this.begin(index - 1, isPaired);
      takeTest(run, this.answer);
    }
    this.begin(index, isPaired, source);
    if (this.knows) {
      this.knows = false;
      takeTest(run, this.answer);
      const { theta, classification } = run.result();
      this.begin(index, isPaired, source).unaided = { theta, passed: classification === "pass" };
    }
    this.sittings.push(this.sitting);
  }

  readonly answer = (item: number): number => {
    const { sitting, source, planting, streams } = this;
    const { copiedShare = PLANTING_DEFAULTS.copiedShare, knownTime = PLANTING_DEFAULTS.knownTime } = planting;
    const traits = this.traits[item];
    let response =
      traits.answeredAs === item ? this.honest.answer(item) : this.pretestTaker(traits.answeredAs);
    const isKnown = this.knows && this.leaked.has(item);
    const seen = source && !isKnown ? source.items.indexOf(item) : -1;
    const isCopied = source !== undefined && streams.copying.uniform() < copiedShare && seen >= 0;
    if (isKnown) response = this.run.bank.curves[item].categories - 1;
    else if (isCopied) response = source.responses[seen];
    sitting.items.push(item);
    sitting.responses.push(response);
    sitting.known += Number(isKnown);
    if (planting.choices) {
      const wrong = drawWrongOption(traits, streams.choices.uniform());
      sitting.options.push(isCopied ? source.options[seen] : response === 1 ? traits.key : wrong);
    }
    if (planting.timed) {
      const seconds = Math.exp(traits.intensity - this.speed + this.timeError() / traits.discrimination);
      sitting.seconds.push(Math.min(Math.ceil(10 * seconds * (isKnown ? knownTime : 1)) / 10, 86_400));
    }
    return response;
  };

  /** People sit in twos, and in some the second copies from the first. */
  private isPaired(index: number): boolean {
    const { copiers = 0, people } = this.planting;
    if (copiers === 0 || (index % 2 === 0 && index + 1 === people)) return false;
    this.pairs.restart(String(Math.floor(index / 2)));
    return this.pairs.uniform() < 2 * copiers;
  }

  private begin(index: number, isPaired: boolean, source?: PlantedSitting): PlantedSitting {
    const { planting, streams, abilities } = this;
    const { leakFrom = PLANTING_DEFAULTS.leakFrom, leakShare = PLANTING_DEFAULTS.leakShare } = planting;
    const { people, drift = 0, speedDrift = 0, extraTime = 0, timed } = planting;
    const progress = index / Math.max(people - 1, 1);
    this.honest.start(index);
    for (let k = 0; k < abilities.length; k++) abilities[k] += drift * progress;
    for (const stream of Object.values(streams)) stream.restart(String(index));
    this.source = source;
    this.knows = this.leaked.size > 0 && index + 1 >= leakFrom && streams.leak.uniform() < leakShare;
    const roles: Role[] = this.knows ? ["leak"] : [];
    if (isPaired) roles.push(source ? "copier" : "source");
    if (timed) {
      const hasExtraTime = streams.times.uniform() < extraTime;
      if (hasExtraTime) roles.push("extra-time");
      this.speed =
        SPEED_SD * streams.times.normal() + speedDrift * progress - (hasExtraTime ? Math.log(EXTRA_TIME) : 0);
    }
    this.sitting = emptySitting(roles);
    return this.sitting;
  }

  /** Normal or Student's t, with variance 1. */
  private timeError(): number {
    const { times } = this.streams;
    const { timeTails: df } = this.planting;
    if (df === undefined) return times.normal();
    let chiSquare = 0;
    for (let k = 0; k < df; k++) chiSquare += times.normal() ** 2;
    return times.normal() * Math.sqrt((df - 2) / chiSquare);
  }
}
