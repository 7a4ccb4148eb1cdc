import type { Highs, InitOptions, Model } from "highs";
import { Branching } from "./branching.js";
import type { Problem } from "./problem.js";

/** Where HiGHS's WebAssembly is, for a program that bundles it. */
export type SolverSource = Pick<InitOptions, "locateFile" | "wasmBinary" | "wasmModule">;

// Limits count nodes, never seconds, so that a result does not depend on the machine.
const ROUNDS = [20, 40, 80, 160];
const NODES_TO_IMPROVE = 200;
const NODES_TO_FIND = 20_000;
const NO_LIMIT = 2 ** 31 - 1;
/** After the rounds, a solution this near the bound is kept: a quarter of one item's merit at most. */
const NEAR_ENOUGH = 0.25;

/**
 * Solves small 0–1 programs on HiGHS. Its integer solver takes milliseconds to start, and most relaxations here
 * are whole or nearly so. So a short search over relaxations comes first, and the integer solver gets what that
 * leaves. Every solve starts cold: its result depends on the problem alone.
 */
export class Solver {
  private readonly model: Model;

  constructor(private readonly highs: Highs) {
    this.model = highs.createModel();
    this.model.options.set({
      output_flag: false,
      simplex_scale_strategy: 0,
      mip_rel_gap: 0,
      mip_abs_gap: NEAR_ENOUGH,
      mip_heuristic_run_feasibility_jump: false,
    });
  }

  /** The best solution, or undefined if there is none. A rough one is the first found near the bound. */
  solve(problem: Problem, isRough = false): Float64Array | undefined {
    const { model } = this;
    const { objectiveSense, modelStatus } = this.highs.constants;
    model.options.set("presolve", "off");
    model.passModel({ ...problem, sense: objectiveSense.maximize });
    const branching = new Branching(model, modelStatus, problem);
    for (const nodes of ROUNDS) {
      branching.narrow();
      branching.search(nodes);
      if (branching.gap <= (isRough ? NEAR_ENOUGH : 0)) break;
    }
    return branching.gap <= NEAR_ENOUGH ? branching.best : this.solveInFull(problem, branching.best);
  }

  private solveInFull(problem: Problem, known: Float64Array | undefined): Float64Array | undefined {
    const { model } = this;
    const { objectiveSense, modelStatus, solutionStatus } = this.highs.constants;
    const integrality = new Int32Array(problem.numCols).fill(1, 0, problem.binaries);
    for (const [nodes, solutions] of [
      [NODES_TO_IMPROVE, NO_LIMIT],
      [NODES_TO_FIND, 1],
    ]) {
      model.options.set({ presolve: "on", mip_max_nodes: nodes, mip_max_improving_sols: solutions });
      model.passModel({ ...problem, sense: objectiveSense.maximize, integrality });
      if (known) model.setSolution({ colValue: known });
      const isInfeasible = model.run().modelStatus === modelStatus.infeasible;
      if (model.info.get("primal_solution_status") === solutionStatus.feasible)
        return model.getSolution().colValue;
      if (known || isInfeasible) break;
    }
    return known;
  }
}

let source: SolverSource = {};
let loading: Promise<Solver> | undefined;

/** Call it on each thread, before a design with a blueprint is prepared. Node needs no call. */
export function locateSolver(where: SolverSource): void {
  source = where;
}

/** The thread's one solver, which all its tests share. HiGHS is fetched on the first call. */
export function loadSolver(): Promise<Solver> {
  loading ??= import("highs")
    .then(async ({ default: load }) => new Solver(await load({ ...source })))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
