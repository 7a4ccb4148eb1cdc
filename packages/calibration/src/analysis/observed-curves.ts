import { clamp, sum } from "@thetakit/irt-core/internal";
import type { ResponseMatrix } from "../response-matrix.js";
import { CorrelationSums } from "./correlation-sums.js";
import type { NodeTable, Posterior } from "./posterior.js";

const MOST_BANDS = 10;
const PEOPLE_IN_A_BAND = 40;
const MOST_CHOICES = 8;

/** The people who answered an item, at about one ability. */
export interface Band {
  readonly ability: number;
  readonly people: number;
  /** Mean scores, as shares of the highest. A dropped item has no expected one. */
  readonly observed: number;
  readonly expected: number | null;
}

/** A raw choice or, without a key, a score. */
export interface Choice {
  readonly choice: string;
  readonly kind: "key" | "wrong" | "omitted" | "score";
  readonly share: number;
  /** With ability, as estimated from the other answers. */
  readonly correlation: number | null;
  /** In each band. */
  readonly shares: readonly number[];
}

/** What one item's answers hold. */
export interface AnswerTally {
  people: number;
  total: number;
  highest: number;
  /** By the code of a raw choice. */
  readonly choices: Map<number, { people: number; readonly isKey: boolean }>;
}

export function tallyAnswers({ itemIds, items, responses, choices }: ResponseMatrix): AnswerTally[] {
  const tallies = itemIds.map((): AnswerTally => ({ people: 0, total: 0, highest: 1, choices: new Map() }));
  for (let at = 0; at < items.length; at++) {
    const tally = tallies[items[at]];
    tally.people++;
    tally.total += responses[at];
    if (responses[at] > tally.highest) tally.highest = responses[at];
    if (!choices) continue;
    const choice = tally.choices.get(choices.codes[at]);
    if (choice) choice.people++;
    else tally.choices.set(choices.codes[at], { people: 1, isKey: responses[at] > 0 });
  }
  return tallies;
}

/** Where each band of nodes ends, so that they hold about as many people each. */
function bandEnds(byNode: readonly number[]): number[] {
  const people = sum(byNode);
  const size = people / clamp(Math.round(people / PEOPLE_IN_A_BAND), 3, MOST_BANDS);
  const ends: number[] = [];
  for (let node = 0, held = 0, left = people; node < byNode.length - 1; node++) {
    held += byNode[node];
    left -= byNode[node];
    if (held + byNode[node + 1] / 2 < size || held < size / 2 || left < size / 2) continue;
    ends.push(node + 1);
    held = 0;
  }
  return [...ends, byNode.length];
}

/** How one item's scores and choices vary with ability. Each person is spread over the nodes by their posterior. */
export class ObservedCurves {
  /** Of the score, and the ability that the other answers give. */
  readonly withAbility = new CorrelationSums();
  private readonly counts: NodeTable;
  private readonly reciprocals: NodeTable | undefined;
  /** The commonest choices, or else the scores. */
  private readonly codes: readonly number[];
  private readonly byCode: readonly { people: number; abilities: number; readonly counts: Float64Array }[];

  /** A dropped item has no `chances`, and no part in the posteriors. */
  constructor(
    private readonly tally: AnswerTally,
    private readonly categories: number,
    private readonly nodes: Float64Array,
    chances?: NodeTable,
  ) {
    this.counts = new Float64Array(categories * nodes.length);
    this.reciprocals = chances?.map((chance) => 1 / chance);
    const commonest = [...tally.choices].sort(([, one], [, other]) => other.people - one.people);
    const scores = categories > 2 ? [...new Array(categories).keys()] : [];
    this.codes = commonest.length > 0 ? commonest.slice(0, MOST_CHOICES).map(([code]) => code) : scores;
    this.byCode = this.codes.map(() => ({ people: 0, abilities: 0, counts: new Float64Array(nodes.length) }));
  }

  add(posterior: Posterior, response: number, code: number): void {
    const ability = this.reciprocals ? posterior.meanTimes(this.reciprocals, response) : posterior.mean;
    this.withAbility.add(response, ability);
    posterior.addTo(this.counts, response);
    const place = this.codes.indexOf(code);
    if (place < 0) return;
    const choice = this.byCode[place];
    choice.people++;
    choice.abilities += ability;
    posterior.addTo(choice.counts, 0);
  }

  /** `means` is the model's mean score at each node. */
  summary(raw: ResponseMatrix["choices"], means?: Float64Array): { bands: Band[]; choices: Choice[] } {
    const { nodes, counts, categories, withAbility } = this;
    if (withAbility.count === 0) return { bands: [], choices: [] };
    const [byNode, scores] = [0, 1].map((power) =>
      Array.from(nodes, (_, node) =>
        sum(Array.from({ length: categories }, (_k, k) => k ** power * counts[k * nodes.length + node])),
      ),
    );
    const ends = bandEnds(byNode);
    const totals = (values: readonly number[]): number[] =>
      ends.map((end, k) => sum(values.slice(ends[k - 1] ?? 0, end)));
    const people = totals(byNode);
    const averages = (values: readonly number[]): number[] =>
      totals(values).map((total, k) => total / people[k]);
    const weighted = (values: Float64Array): number[] =>
      averages(byNode.map((count, node) => count * values[node]));
    const [abilities, observed, expected] = [weighted(nodes), averages(scores), means && weighted(means)];
    const choices = this.codes.map((code, place): Choice => {
      const own = this.byCode[place];
      const kind = !raw
        ? "score"
        : this.tally.choices.get(code)?.isKey
          ? "key"
          : raw.omitted.includes(code)
            ? "omitted"
            : "wrong";
      return {
        choice: raw?.names[code] ?? String(code),
        kind,
        share: own.people / withAbility.count,
        correlation: withAbility.pointBiserial(own.people, own.abilities),
        shares: averages([...own.counts]),
      };
    });
    return {
      bands: people.map((count, k) => ({
        ability: abilities[k],
        people: count,
        observed: observed[k] / (categories - 1),
        expected: expected ? expected[k] / (categories - 1) : null,
      })),
      choices: choices.sort(
        (one, other) =>
          Number(one.kind === "omitted") - Number(other.kind === "omitted") ||
          one.choice.localeCompare(other.choice, "en", { numeric: true }),
      ),
    };
  }
}
