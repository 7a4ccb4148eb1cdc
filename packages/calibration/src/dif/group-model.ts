import { clamp } from "@thetakit/irt-core/internal";
import { AnswersByItem } from "../analysis/answers-by-item.js";
import {
  type Curves,
  logDensities,
  nodesFor,
  type Population,
  Posterior,
  pooledPopulation,
} from "../analysis/posterior.js";
import type { ResponseMatrix } from "../response-matrix.js";
import { StudiedItem } from "./studied-item.js";

/** Bounds the lengthening of a step where answers say little of ability. */
const LEAST_RELIABILITY = 0.4;
/** People are matched in strata this many SDs wide, out to four SDs on each side. */
const STRATUM_WIDTH = 0.125;
const STRATA = 64;

/** Each group's population and each item's curves, on one dimension. Group 0 is the reference. */
export class GroupModel {
  readonly populations: Population[];
  /** By the matrix's item. */
  readonly items: readonly (StudiedItem | undefined)[];

  /** `members` lists each group's people. */
  constructor(
    readonly matrix: ResponseMatrix,
    private readonly curves: Curves,
    private readonly members: readonly Int32Array[],
    start: Population,
  ) {
    this.populations = members.map(() => start);
    this.items = curves.map((curve) => curve && new StudiedItem(curve, start, members.length));
  }

  /** Reads all the answers, and moves the populations. Returns their largest move, in SDs. */
  pass(): number {
    return Math.max(...this.members.map((_, group) => this.passGroup(group)));
  }

  /**
   * By group and item, counts of each score in each stratum of ability. People are matched on their posterior mean
   * under a prior that all share, with the studied item in it (Holland and Thayer, 1988) at the reference group's curve.
   */
  matchedCounts(): (Int32Array | undefined)[][] {
    const { starts, items, responses } = this.matrix;
    const { mean: centre, sd } = pooledPopulation(this.populations);
    const nodes = nodesFor(this.matrix, this.curves, this.populations);
    const logPrior = logDensities({ mean: centre, sd }, nodes);
    return this.members.map((people, group) => {
      const chances = this.items.map((item) => item?.chances(group, nodes));
      const toReference = chances.map((own, k) =>
        own && this.items[k]?.freed.has(group)
          ? this.items[k].chances(0, nodes).map((chance, at) => chance / own[at])
          : undefined,
      );
      const counts = this.curves.map((curve) => curve && new Int32Array(STRATA * curve.categories));
      const posterior = new Posterior(this.matrix, nodes, chances);
      for (const person of people) {
        posterior.load(person, logPrior);
        for (let at = starts[person]; at < starts[person + 1]; at++) {
          const [table, factors] = [counts[items[at]], toReference[items[at]]];
          if (!table) continue;
          const ability = factors ? posterior.meanTimes(factors, responses[at]) : posterior.mean;
          const stratum = Math.floor((ability - centre) / (sd * STRATUM_WIDTH) + STRATA / 2);
          table[clamp(stratum, 0, STRATA - 1) * (table.length / STRATA) + responses[at]]++;
        }
      }
      return counts;
    });
  }

  private passGroup(group: number): number {
    const { starts, responses } = this.matrix;
    const before = this.populations[group];
    const nodes = nodesFor(this.matrix, this.curves, [before]);
    const logPrior = logDensities(before, nodes);
    const chances = this.items.map((item) => item?.chances(group, nodes));
    const sums = chances.map((table, k) => table && this.items[k]?.sums(group, nodes, table));
    const posterior = new Posterior(this.matrix, nodes, chances);
    const answers = new AnswersByItem(this.matrix, posterior, (item, at) =>
      sums[item]?.add(posterior, responses[at]),
    );
    let [people, total, squares, variances] = [0, 0, 0, 0];
    for (const person of this.members[group]) {
      posterior.load(person, logPrior);
      if (posterior.answers === 0) continue;
      people++;
      total += posterior.mean - before.mean;
      squares += (posterior.mean - before.mean) ** 2;
      variances += posterior.variance;
      for (let at = starts[person]; at < starts[person + 1]; at++) answers.add(at);
      answers.endPerson();
    }
    answers.flush();
    for (const [k, each] of sums.entries()) if (each) this.items[k]?.keep(group, each);
    if (people === 0) return 0;
    // EM's steps fall short by the reliability ρ for the mean, and by ρ² for the variance.
    const reliability = Math.max(1 - variances / people / before.sd ** 2, LEAST_RELIABILITY);
    const shift = total / people / reliability;
    const ratio = ((squares + variances) / people - (total / people) ** 2) / before.sd ** 2;
    const stretch = clamp(ratio ** (0.5 / reliability ** 2), 0.5, 2);
    this.populations[group] = { mean: before.mean + shift, sd: before.sd * stretch };
    return Math.max(Math.abs(shift) / before.sd, Math.abs(stretch - 1));
  }
}
