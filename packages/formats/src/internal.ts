export { readAbilities } from "./abilities.js";
export { type ItemLabels, readItemLabels } from "./bank/attributes.js";
export { formatOfBank } from "./bank/read-bank.js";
export { STEP_FORMS } from "./bank/steps.js";
export { readBlueprint, withPassageAttributes } from "./blueprint/read-blueprint.js";
export { readCompromised } from "./compromised.js";
export { savedJson } from "./document/saved-json.js";
export { writeDocument } from "./document/write-document.js";
export { formsCsv, readForm } from "./forms.js";
export * from "./index.js";
export { checkSize, FILE_LIMITS } from "./input.js";
export { canonicalCode } from "./responses/choice.js";
export { oneOccasion, readTimedAnswers } from "./responses/read-responses.js";
export { withGroupColumn } from "./results/group-column.js";
export { chengLiouCsv, segallCsv } from "./results/papers-csv.js";
export { fieldColumns, withExtraColumns } from "./results/person-columns.js";
export { keyCsv, responsesCsv } from "./results/responses-csv.js";
export { screeningCsv } from "./results/screening-csv.js";
export { exposureCsv, personResultsCsv, studyCsv } from "./results/study-csv.js";
export { csvTable } from "./table/cells.js";
export {
  readWorkspace,
  type SavedEntries,
  type SavedResult,
  WORKSPACE_INDEX,
  writeWorkspace,
} from "./workspace.js";
