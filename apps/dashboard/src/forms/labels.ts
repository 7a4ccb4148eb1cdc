import { wordMentions } from "@thetakit/irt-core/internal";
import { settingLabel } from "@thetakit/report/internal";
import { STEPS } from "../steps/path.js";

/** Fields that a report does not list, or lists under a plainer name. */
const LABELS = new Map(
  Object.entries({
    format: "File format",
    model: "Item model",
    steps: "Steps beside a location",
    columns: "Columns",
    drop: "Items to leave out",
    attributes: "Item attributes",
    prefixIds: "Prefixed ids",
    population: "Population file",
    key: "Answer key",
    omitted: "Codes for omitted",
    notGiven: "Codes for not given",
    extra: "Extra columns",
    ignoreUnknown: "Ignore unknown columns",
    trustBank: "Trust the bank",
    phase: "Occasion",
    firstItem: "Opening items",
    start: "Starting ability",
    range: "Score range",
    classify: "Pass/fail stopping rule",
    pretest: "Pretest items",
    pretestCount: "Pretest items a person",
    shares: "Content shares",
    shareBy: "Attribute of the shares",
    sweep: "Trace the trade-off",
    reserve: "Items set aside",
    overall: "No safeguards",
    compare: "Compare with other methods",
    sharedPool: "Share one pool",
    occasionSd: "Day-to-day SD",
    maxExposure: "Exposure limit",
    method: "Method",
    final: "All answers are in",
    plan: "Plan file",
    test: "Test file",
    items: "Items of the form",
    to: "Older bank",
    toScale: "Its scaling constant D",
    reference: "Reference group",
    times: "Response times",
    compromised: "Compromised items",
    forms: "Number of forms",
    target: "Target information",
    reportScale: "Reporting scale",
    verifyPassers: "Verify those who pass",
    pilot: "Pilot responses",
    check: "Plan to measure again",
    replaces: "The working bank stands for",
  }),
);

/** The one name of a setting, in forms and in messages. */
export function labelOf(name: string): string {
  return LABELS.get(name) ?? settingLabel(name);
}

/** A message without the command line's words: a command becomes its page, and a flag's placeholder goes. */
export function forPages(message: string): string {
  return message.replace(/(?<=⟧) (FILE|PLAN|N)\b/g, "").replace(/`thetakit (\w+)[^`]*`/g, (whole, name) => {
    const step = STEPS.find(({ command }) => command === name);
    return step ? `the ${step.title} page` : whole;
  });
}

/** A message with each setting that it mentions as its field's label. */
export function withLabels(message: string): string {
  return wordMentions(forPages(message), (name) => `“${labelOf(name)}”`).join("");
}
