export type { BankPopulation } from "./bank/bank-population.js";
export type { BankFormat } from "./bank/format.js";
export { bankFormats } from "./bank/formats/registry.js";
export {
  type BankFileOptions,
  type BankOptions,
  type BankPart,
  type BankReading,
  readBank,
} from "./bank/read-bank.js";
export type { StepForm } from "./bank/steps.js";
export { writeBank } from "./bank/write-bank.js";
export { readDocument } from "./document/read-document.js";
export type { InputFile, InputStream } from "./input.js";
export { readPopulation } from "./population.js";
export type { OccasionOptions, PersonAnswers, ResponseOptions, ResponseRecord } from "./responses/options.js";
export { readAnswers, readResponseColumns, readResponses } from "./responses/read-responses.js";
export type { PersonColumns } from "./results/person-columns.js";
export { type CsvCell, csvRow } from "./table/cells.js";
export { readTable, type Table, type TableOptions, type TableRow } from "./table/table.js";
