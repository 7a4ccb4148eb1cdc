export { refuseConflicts } from "./conflict.js";
export { type AssembledForms, assembleForms, PARALLEL } from "./forms/assemble-forms.js";
export { TARGET_TOLERANCE, type TargetPoint } from "./forms/target.js";
export * from "./index.js";
export { itemSets } from "./item-sets.js";
export { NO_PASSAGE } from "./passages.js";
export { type Constraint, constraintSchema, MOST_CONSTRAINTS, type Shares, sharesSchema } from "./schema.js";
export { resolveShares, sharesAsConstraints } from "./shares.js";
export { unavoidableItems, unavoidablePassages } from "./unavoidable.js";
