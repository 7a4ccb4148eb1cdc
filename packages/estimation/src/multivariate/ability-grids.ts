import {
  evenGrid,
  type ItemBank,
  type ItemCurve,
  type Phase,
  ResponseTable,
} from "@thetakit/irt-core/internal";
import { ForecastTable } from "./forecast-table.js";
import type { NormalMoments } from "./normal.js";
import { PoolRows } from "./pool-rows.js";

/** A grid reaches this many of the population's standard deviations either side of its mean. */
const REACH = 8;
const COARSEST_INTERVALS = 128;
export const FINEST_LEVEL = 5;
/** Numbers kept for all grids together. Past it the rows are dropped, and computed again when needed. */
const MOST_CACHED = 8_000_000;

/** Rows over the nodes of one level. */
interface LevelTables {
  /** ln p(response | θ) */
  readonly initial: ResponseTable;
  /** ln p(response | θ + shift) */
  readonly verification: ResponseTable;
  /** By dimension, p(response | θ + shift). */
  readonly forecasts: (ForecastTable | undefined)[];
}

/** Equally spaced abilities on each dimension. Each level halves the spacing of the one before. */
export class AbilityGrids {
  /** By item. */
  readonly dimensionOf: Int32Array;
  readonly rows: PoolRows;
  private readonly levels: (LevelTables | undefined)[] = [];
  private cached = 0;

  /** `shift` is added to every ability on the verification test. */
  constructor(
    readonly bank: ItemBank,
    private readonly abilities: NormalMoments,
    private readonly shift: number,
  ) {
    this.dimensionOf = Int32Array.from(bank.loadings, (loadings) => loadings[0].dimension);
    this.rows = new PoolRows(bank);
  }

  nodeCount(level: number): number {
    return (COARSEST_INTERVALS << level) + 1;
  }

  origin(dimension: number): number {
    return this.abilities.mean[dimension] - this.reach(dimension);
  }

  spacing(dimension: number, level: number): number {
    return (2 * this.reach(dimension)) / (COARSEST_INTERVALS << level);
  }

  logRow(level: number, phase: Phase, item: number, response: number): Float64Array {
    const tables = this.tables(level);
    return (phase === "initial" ? tables.initial : tables.verification).row(item, response);
  }

  /** For a dimension's verification items. */
  forecastTable(level: number, dimension: number): ForecastTable {
    const { bank } = this;
    const { forecasts } = this.tables(level);
    forecasts[dimension] ??= new ForecastTable(
      bank,
      this.rows.blocks[dimension].items,
      this.nodes(dimension, level),
      (item, theta, response) => {
        this.store(1);
        return bank.curves[item].probability(theta + this.shift, response);
      },
    );
    return forecasts[dimension];
  }

  private nodes(dimension: number, level: number): Float64Array {
    const origin = this.origin(dimension);
    return evenGrid(origin, origin + 2 * this.reach(dimension), this.nodeCount(level));
  }

  private store(numbers: number): void {
    this.cached += numbers;
    if (this.cached <= MOST_CACHED) return;
    this.levels.fill(undefined);
    this.cached = 0;
  }

  private reach(dimension: number): number {
    return REACH * Math.sqrt(this.abilities.covariance[dimension][dimension]);
  }

  private tables(level: number): LevelTables {
    this.levels[level] ??= {
      initial: this.table(level, (curve, theta, response) => curve.logProbability(theta, response)),
      verification: this.table(level, (curve, theta, response) =>
        curve.logProbability(theta + this.shift, response),
      ),
      forecasts: [],
    };
    return this.levels[level];
  }

  private table(
    level: number,
    value: (curve: ItemCurve, theta: number, response: number) => number,
  ): ResponseTable {
    return new ResponseTable(this.bank, (curve, response, item) => {
      this.store(this.nodeCount(level));
      return this.nodes(this.dimensionOf[item], level).map((theta) => value(curve, theta, response));
    });
  }
}
