export * from "./index.js";
export { type AnchorComparison, type Link, linkBanks } from "./link/link.js";
export { LINK_METHODS } from "./link/methods.js";
export { rescaleItem } from "./link/rescale.js";
export {
  answersAt,
  type ResponseMatrix,
  ResponseMatrixBuilder,
  responseMatrix,
  selectItems,
} from "./response-matrix.js";
