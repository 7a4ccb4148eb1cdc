export { Assembler } from "./assembler.js";
export { type CompiledBlueprint, compileBlueprint, type TestOutline } from "./compile.js";
export { refuseConflicts } from "./conflict.js";
export { itemSets } from "./item-sets.js";
export { NO_PASSAGE } from "./passages.js";
export type { Program } from "./program.js";
export { type Given, Progress } from "./progress.js";
export {
  type Blueprint,
  blueprintSchema,
  type Constraint,
  constraintSchema,
  MOST_CONSTRAINTS,
  type Shares,
  sharesSchema,
} from "./schema.js";
export { resolveShares, sharesAsConstraints, type TargetShares } from "./shares.js";
export { loadSolver, locateSolver, type Solver } from "./solver.js";
export { unavoidableItems } from "./unavoidable.js";
