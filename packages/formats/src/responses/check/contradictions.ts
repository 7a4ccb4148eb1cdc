import { type Answers, dot, filterAnswers, mention } from "@thetakit/irt-core/internal";
import { quoted } from "../../names.js";
import type { ChoiceTally } from "../choice-tally.js";
import {
  codedFromOne,
  type Drift,
  itemRivals,
  itemsAlike,
  locationDrifts,
  type Rival,
  slopeDrifts,
  testRivals,
} from "./rivals.js";
import { Sample, SampleFit } from "./sample-fit.js";

/** Sound answers give a rival a likelihood ratio of R at most once in R files, by Markov's inequality. */
const STRONG = Math.log(100_000);
/** Codes from 1 are common, and are suspected only where nobody has a 0, so less will do. */
const STRONG_FOR_CODES = Math.log(100);
/** A mistake in a file affects everyone. Help, guessing and drift affect some, or go part of the way. */
const LEAST_SHARE = 0.8;
/** With few items a person, a smaller gain may come from the estimate of the abilities alone. */
const LEAST_GAIN_A_PERSON = 0.03;
/** With fewer answers a person, on average, the items cannot be told from the abilities. */
const LEAST_ITEMS = 3;

/** What people's likelihood ratios say for a rival against the bank. */
class Evidence {
  gain = 0;
  people = 0;
  /** The slope, at LEAST_SHARE, of the log likelihood of the share of people whom the rival describes. */
  private slope = 0;

  add(logRatio: number): void {
    const ratio = Math.exp(Math.min(logRatio, 100));
    this.gain += logRatio;
    this.slope += (ratio - 1) / (LEAST_SHARE * ratio + 1 - LEAST_SHARE);
    this.people++;
  }

  prevails(leastGain: number): boolean {
    return this.gain > leastGain && this.slope > 0;
  }
}

function compare(rival: SampleFit, stated: SampleFit): Evidence {
  const evidence = new Evidence();
  for (const [person, own] of rival.logLikelihoods.entries())
    evidence.add(own - stated.logLikelihoods[person]);
  return evidence;
}

function inWords({ gain, people }: Pick<Evidence, "gain" | "people">): string {
  const ratio = `likelihood ratio 10^${Math.floor(gain / Math.LN10)}`;
  return `${ratio}, from ${people === 1 ? "one person" : `${people} people`}`;
}

export interface Contradiction {
  readonly cause: string;
  /** The figures behind it. */
  readonly grounds: string;
}

function fitOf(sample: Sample, rival: Rival, isTargeted = false): SampleFit | undefined {
  const tables = new Map(sample.items.map((item) => [item, sample.rivalTable(item, rival)]));
  return [...tables.values()].some(Boolean) ? new SampleFit(sample, tables, isTargeted) : undefined;
}

/** Whether polytomous items' codes start at 1, on some dimension or on all. */
export function codesFromOne(samples: readonly Sample[]): Contradiction | undefined {
  const hasZero = ({ bank, sittings }: Sample): boolean =>
    sittings.some(({ items, responses, length }) => {
      for (let k = 0; k < length; k++)
        if (responses[k] === 0 && bank.curves[items[k]].categories > 2) return true;
      return false;
    });
  const each = samples.flatMap((sample) => {
    const fit = hasZero(sample) ? undefined : fitOf(sample, codedFromOne);
    return fit ? [compare(fit, new SampleFit(sample))] : [];
  });
  const all = {
    gain: samples.some(hasZero) ? 0 : each.reduce((sum, { gain }) => sum + gain, 0),
    people: Math.max(...each.map(({ people }) => people)),
  };
  const exceeds = (least: number, { gain, people }: typeof all): boolean =>
    gain > Math.max(least, LEAST_GAIN_A_PERSON * people);
  const found = exceeds(STRONG_FOR_CODES, all) ? all : each.find((one) => exceeds(STRONG, one));
  return found && { cause: codedFromOne.cause, grounds: inWords(found) };
}

/** The bank's fit under each of the two distributions of ability. A rival must beat both. */
interface StatedFits {
  readonly plain: SampleFit;
  readonly items: ReadonlyMap<number, ItemFit>;
  targeted(): SampleFit;
}

function testContradiction(sample: Sample, stated: StatedFits): Contradiction | undefined {
  const found = [...testRivals, itemsAlike(sample.bank, sample.items)].flatMap((rival) => {
    const leastGain = Math.max(
      STRONG,
      rival.leastGain * sample.answers,
      LEAST_GAIN_A_PERSON * sample.sittings.length,
    );
    const plain = fitOf(sample, rival);
    const evidence = plain && compare(plain, stated.plain);
    if (!plain || !evidence?.prevails(leastGain)) return [];
    const beats = (fit?: SampleFit): boolean => !!fit && compare(fit, stated.targeted()).gain > leastGain;
    return beats(plain) || beats(fitOf(sample, rival, true)) ? [{ rival, evidence }] : [];
  });
  const [best] = found.sort((one, other) => other.evidence.gain - one.evidence.gain);
  return best && { cause: best.rival.cause, grounds: inWords(best.evidence) };
}

interface Trial<Of> {
  readonly rival: Of;
  readonly table: Float64Array[];
  readonly evidence: Evidence;
}

/** One item's answers, beside what each person's other answers predict. */
interface ItemFit {
  readonly rivals: Trial<Rival>[];
  readonly drifts: Trial<Drift>[];
  people: number;
  /** Of a right/wrong item: observed less expected right answers, and its variance. */
  residual: number;
  right: number;
  variance: number;
}

function itemFits(fit: SampleFit): Map<number, ItemFit> {
  const { sample } = fit;
  const fits = new Map<number, ItemFit>();
  for (const item of sample.items) {
    const tried = <Each extends Drift>(rivals: readonly Each[]): Trial<Each>[] =>
      rivals.flatMap((rival) => {
        const table = sample.rivalTable(item, rival);
        return table ? [{ rival, table, evidence: new Evidence() }] : [];
      });
    fits.set(item, {
      rivals: tried(itemRivals),
      drifts: tried([...locationDrifts, ...slopeDrifts]),
      people: 0,
      residual: 0,
      right: 0,
      variance: 0,
    });
  }
  fit.forEachAnswer((item, response, posterior) => {
    const own = fits.get(item) as ItemFit;
    const chance = dot(posterior, sample.statedTable(item)[response]);
    for (const trials of [own.rivals, own.drifts])
      for (const { table, evidence } of trials)
        evidence.add(Math.log(dot(posterior, table[response]) / chance));
    own.people++;
    own.right += response;
    own.residual += response === 0 ? chance - 1 : 1 - chance;
    own.variance += chance * (1 - chance);
  });
  return fits;
}

/**
 * Whether the key as a whole is wrong. The scores then look like guessing, which the bank allows. But many items have
 * a favourite other choice, and the items' shares of right answers stray from the bank's by 0.12 or more.
 */
function keyContradiction(
  { bank }: Sample,
  fits: ReadonlyMap<number, ItemFit>,
  tally: ChoiceTally,
): Contradiction | undefined {
  const keyed = [...fits].filter(([item, { people }]) => bank.curves[item].categories === 2 && people >= 3);
  const favourites = keyed.flatMap(([item]) => tally.favouredOverKey(item) ?? []);
  // People who guess may all mark one letter.
  if (favourites.length < Math.max(3, keyed.length / 3) || new Set(favourites).size < 2) return undefined;
  const sumOf = (term: (fit: ItemFit) => number): number =>
    keyed.reduce((sum, [, fit]) => sum + term(fit), 0);
  const chiSquare = sumOf(({ residual, variance }) => residual ** 2 / (variance + 0.25));
  const excess = sumOf(({ residual, variance, people }) => (residual ** 2 - variance) / people);
  // The χ² tail bound of Laurent and Massart (2000).
  const bound = keyed.length + 2 * Math.sqrt(keyed.length * STRONG) + 2 * STRONG;
  if (chiSquare < bound || excess < 0.12 ** 2 * sumOf(({ people }) => people)) return undefined;
  return {
    cause: `the key seems to be another form's, or its rows have slipped. Give this form's ${mention("key")}`,
    grounds: `on ${favourites.length} of ${keyed.length} items, a wrong choice is over twice as common as the right one`,
  };
}

function itemContradictions(sample: Sample, stated: StatedFits): Contradiction[] {
  const plain = stated.items;
  const strong = STRONG + Math.log(sample.items.length);
  const prevailing = (fit?: ItemFit): Trial<Rival>[] => {
    const gainBy = (kind: readonly Drift[]): number =>
      Math.max(
        0,
        ...(fit?.drifts ?? []).map(({ rival, evidence }) => (kind.includes(rival) ? evidence.gain : 0)),
      );
    // GRM and GPCM differ largely in steepness, so no margin over another slope can be asked.
    return (fit?.rivals ?? []).filter(({ rival, evidence }) => {
      const margin = Math.max(strong, rival.leastGain * evidence.people);
      return evidence.prevails(Math.max(gainBy(locationDrifts) + margin, gainBy(slopeDrifts)));
    });
  };
  const suspects = sample.items.filter((item) => prevailing(plain.get(item)).length > 0);
  const targeted = suspects.length > 0 ? itemFits(stated.targeted()) : undefined;
  return suspects
    .filter((item) => prevailing(targeted?.get(item)).length > 0)
    .map((item) => {
      const [best] = prevailing(plain.get(item)).sort(
        (one, other) => other.evidence.gain - one.evidence.gain,
      );
      const cause = `item ${quoted(sample.bank.items[item].id)}: ${best.rival.cause}`;
      return { cause, grounds: inWords(best.evidence) };
    });
}

/** Nearly everyone is right, which the bank does not expect. That is a leak, and no mistake in the file. */
function looksLeaked({ people, right, residual, variance }: ItemFit): boolean {
  return right >= 0.8 * people && residual > Math.max(0.15 * people, 3 * Math.sqrt(variance));
}

function statedFits(sample: Sample): StatedFits {
  let targeted: SampleFit | undefined;
  const plain = new SampleFit(sample);
  return {
    plain,
    items: itemFits(plain),
    targeted(): SampleFit {
      targeted ??= new SampleFit(sample, undefined, true);
      return targeted;
    },
  };
}

/** The likeliest mistake in the whole test, or else those in single items. */
export function contradictionsIn(all: Sample, tally?: ChoiceTally): Contradiction[] {
  const { bank, sittings } = all;
  if (all.answers < LEAST_ITEMS * sittings.length) return [];
  const ofAll = statedFits(all);
  const wrongKey = tally && keyContradiction(all, ofAll.items, tally);
  if (wrongKey) return [wrongKey];
  const leaked = new Set(
    [...ofAll.items].flatMap(([item, fit]) =>
      bank.curves[item].categories === 2 && looksLeaked(fit) ? item : [],
    ),
  );
  const unleaked = (): Answers[] =>
    sittings
      .map((each) => filterAnswers(each, (item) => !leaked.has(item)))
      .filter(({ length }) => length > 0);
  if (leaked.size === all.items.length) return [];
  const sample = leaked.size > 0 ? new Sample(bank, unleaked()) : all;
  const stated = leaked.size > 0 ? statedFits(sample) : ofAll;
  const whole = testContradiction(sample, stated);
  return whole ? [whole] : itemContradictions(sample, stated);
}
