import { clamp, evenGrid, type ItemBank, normalWeights, sum } from "@thetakit/irt-core/internal";
import { ColumnTable } from "../unidimensional/column-table.js";
import type { NodeWeights } from "../unidimensional/normalised-posterior.js";
import { WeightedColumns } from "../unidimensional/weighted-columns.js";

/** A normal posterior's standard deviation is rounded to this part of the nodes' spacing. */
const SD_STEPS = 3;
/** In those steps: the least that the nodes resolve, and more than any posterior has. */
const WIDTHS = { least: 2, most: 40 };
/** It is summed over this many standard deviations either side. */
const REACH = 4;

/**
 * The probability of every response to some items, at the nodes of an even grid. A node's probabilities lie side by
 * side, so that all the items are forecast in one pass over a posterior.
 */
export class ForecastTable {
  /** By item, in the table's order. */
  private readonly categories: Int32Array;
  /** Without response 0, which is what the others leave. */
  private readonly columns: WeightedColumns;
  private readonly means: Float64Array;
  /** By width and node: what a normal posterior expects of every response. */
  private readonly normals: (Float64Array | undefined)[];
  private readonly height: number;

  constructor(
    bank: ItemBank,
    items: readonly number[],
    private readonly nodes: Float64Array,
    probability: (item: number, ability: number, response: number) => number,
  ) {
    this.categories = Int32Array.from(items, (item) => bank.curves[item].categories);
    this.height = sum(this.categories);
    this.means = new Float64Array(this.height - items.length);
    this.columns = new WeightedColumns(
      new ColumnTable(this.means.length, (node, column) => {
        let row = 0;
        for (const [k, item] of items.entries())
          for (let response = 1; response < this.categories[k]; response++)
            column[row++] = probability(item, nodes[node], response);
      }),
    );
    this.normals = new Array((WIDTHS.most + 1) * nodes.length).fill(undefined);
  }

  /** Writes what a posterior expects of every response, from row `from` on. Weight i is that of node i·`stride`. */
  expect(posterior: NodeWeights, stride: number, into: Float64Array, from = 0): void {
    const { categories, means } = this;
    this.columns.use(posterior, 0, stride);
    this.columns.all(means);
    for (let k = 0, row = from, source = 0; k < categories.length; k++) {
      let rest = 1;
      for (let response = categories[k] - 1; response > 0; response--) {
        into[row + response] = means[source + response - 1];
        rest -= into[row + response];
      }
      into[row] = Math.max(rest, 0);
      row += categories[k];
      source += categories[k] - 1;
    }
  }

  /** Likewise for a normal posterior, which is read from a table, between the nodes on either side of its mean. */
  expectNormal(mean: number, variance: number, into: Float64Array, from = 0): void {
    const { nodes, normals } = this;
    const spacing = nodes[1] - nodes[0];
    const position = clamp((mean - nodes[0]) / spacing, 0, nodes.length - 2);
    const node = position | 0;
    const width = clamp(((SD_STEPS * Math.sqrt(variance)) / spacing + 0.5) | 0, WIDTHS.least, WIDTHS.most);
    const below = normals[width * nodes.length + node] ?? this.tabulateNormal(width, node);
    const above = normals[width * nodes.length + node + 1] ?? this.tabulateNormal(width, node + 1);
    const share = position - node;
    // Two rows at a time, since the loop costs more than the arithmetic. With an odd number, one is written twice.
    for (let row = 0, mirror = below.length - 1; row <= mirror; row++, mirror--) {
      const first = below[row];
      const second = below[mirror];
      into[from + row] = first + share * (above[row] - first);
      into[from + mirror] = second + share * (above[mirror] - second);
    }
  }

  private tabulateNormal(width: number, node: number): Float64Array {
    const { nodes } = this;
    const sd = width / SD_STEPS;
    const first = Math.max(Math.ceil(node - REACH * sd), 0);
    const last = Math.min(Math.floor(node + REACH * sd), nodes.length - 1);
    const weights = new Float64Array(nodes.length);
    weights.set(normalWeights(evenGrid((first - node) / sd, (last - node) / sd, last - first + 1)), first);
    const column = new Float64Array(this.height);
    this.expect({ weights, first, last }, 1, column);
    this.normals[width * nodes.length + node] = column;
    return column;
  }
}
