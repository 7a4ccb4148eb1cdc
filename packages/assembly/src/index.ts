export { Assembler } from "./assembler.js";
export { type CompiledBlueprint, compileBlueprint, type TestOutline } from "./compile.js";
export type { Program } from "./program.js";
export { type Given, Progress } from "./progress.js";
export { type Blueprint, blueprintSchema } from "./schema.js";
export type { TargetShares } from "./shares.js";
export { loadSolver, locateSolver, type Solver } from "./solver.js";
