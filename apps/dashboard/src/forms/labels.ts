import { wordMentions } from "@thetakit/irt-core/internal";
import { settingLabel } from "@thetakit/report/internal";

/** Fields that a report does not list, or lists under a plainer name. */
const LABELS = new Map(
  Object.entries({
    format: "File format",
    model: "Item model",
    steps: "Steps beside a location",
    columns: "Columns",
    drop: "Items to leave out",
    attributes: "Item attributes",
    prefixIds: "Start each id with its dimension",
    population: "Population file",
    key: "Answer key",
    omitted: "Codes for omitted",
    notGiven: "Codes for not given",
    extra: "Extra columns",
    ignoreUnknown: "Pass over unknown columns",
    trustBank: "Trust the bank and the key",
    phase: "Occasion",
    firstItem: "Opening items",
    start: "Starting ability",
    range: "Score range",
    classify: "Stop at pass or fail",
    pretest: "Pretest items",
    pretestCount: "Pretest items a person",
    shares: "Content shares",
    shareBy: "Attribute of the shares",
    sweep: "Trace each rule's trade-off",
    reserve: "Items set aside",
    overall: "Lift the three safeguards",
    compare: "Compare with other methods",
    sharedPool: "Share one pool",
    occasionSd: "Day-to-day SD",
    maxExposure: "Exposure limit",
    method: "Evidence method",
    final: "No more answers will come",
    plan: "Plan file",
    test: "Test file",
  }),
);

/** The one name of a setting, in forms and in messages. */
export function labelOf(name: string): string {
  return LABELS.get(name) ?? settingLabel(name);
}

/** A message with each setting that it mentions as its field's label. */
export function withLabels(message: string): string {
  return wordMentions(message, (name) => `“${labelOf(name)}”`).join("");
}
