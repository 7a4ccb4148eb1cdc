export * from "./index.js";
export {
  answersAt,
  type ResponseMatrix,
  ResponseMatrixBuilder,
  responseMatrix,
  selectItems,
} from "./response-matrix.js";
