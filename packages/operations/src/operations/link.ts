import { LINK_METHODS, type Link, linkBanks } from "@thetakit/calibration/internal";
import { marginals } from "@thetakit/estimation/internal";
import { type BankReading, writeBank } from "@thetakit/formats/internal";
import { InputError, ItemBank, mention } from "@thetakit/irt-core/internal";
import { bankSettings, loadBank } from "../inputs/bank.js";
import { defineOperation, type Reading } from "../operation.js";
import { choice, file, list, positiveNumber, toggle } from "../settings/kinds.js";
import type { Values } from "../settings/setting.js";

const settings = {
  ...bankSettings,
  bank: { ...file("the new bank, which is to change its scale"), isRequired: true },
  to: { ...file("the old bank, whose scale is kept"), isRequired: true },
  toScale: positiveNumber("scaling constant of the old bank, 1 or 1.7, if it does not state it", "D"),
  method: choice(LINK_METHODS, `${LINK_METHODS.join(", ")} (default: ${LINK_METHODS[0]})`),
  anchors: list("ids", "the items that may serve as anchors (default: all that both banks hold)"),
  keepDrifted: toggle("use every anchor, even one that has drifted"),
};

/** Of the settings that say how to read a bank, only `toScale` is about the old one. */
async function loadOldBank(
  { to, toScale }: Values<typeof settings>,
  { files, warn }: Reading,
): Promise<BankReading> {
  if (to === undefined) throw new InputError(`name the old bank with ${mention("to")} FILE`);
  try {
    return await loadBank(
      { bank: to, scale: toScale },
      {
        files: { ...files, read: (path) => files.read(path, "to") },
        warn: (message, options) => warn(`the old bank: ${message}`, options),
      },
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const aboutOldBank = (problem: string): string => {
      const others = Object.keys(bankSettings).filter((name) => name !== "scale");
      return others.some((name) => problem.includes(mention(name)))
        ? `${problem}. For the old bank, give that to \`thetakit bank\`, and link to the CSV file that it writes`
        : problem.replaceAll(mention("scale"), mention("toScale"));
    };
    throw new InputError(error.faults.map((fault) => ({ ...fault, problem: aboutOldBank(fault.problem) })));
  }
}

export default defineOperation({
  settings,
  examples: [
    "link --bank new.csv --to old.csv --out linked.csv --report link.html",
    "link --bank new.csv --to old.csv --method haebara --anchors q1,q2,q3,q4,q5",
  ],
  about:
    "Finds the line that takes abilities on a new bank's scale to an old one's, from the items that both hold, and writes the whole new bank on the old scale. Common items that have drifted are set aside first.",
  fields: {
    "slope, intercept": "An ability θ on the new scale is `slope`·θ + `intercept` on the old one.",
    "slopeSe, interceptSe": "Their standard errors, by the jackknife over anchors.",
    "anchors, drifted": "Ids of the common items that set the scale, and of those that were set aside.",
    "method, methods": "The method used, and what each method gives on the same anchors.",
    comparisons:
      "For each common item, its `old` and `linked` slope and location, and the root mean square `distance` between its two curves.",
    "items, population":
      "The new bank on the old scale, and the `mean` and `sd` that the old bank states, which stay the default prior.",
    warnings: "Doubts about the link.",
  },
  async run(values, context): Promise<Link> {
    const { bank } = await loadBank(values, context);
    const { bank: old, population } = await loadOldBank(values, context);
    return linkBanks(bank, old, { ...values, populations: population && marginals(population) });
  },
  warnings: ({ warnings }) => warnings,
  json: (output) => output,
  csv({ items, population }) {
    const bank = ItemBank.of(items);
    const { dimensions } = bank;
    return writeBank(
      bank,
      population && { dimensions, mean: [population.mean], covariance: [[population.sd ** 2]] },
    );
  },
  report: ({ output }, { linkReport }) => ({ report: linkReport(output) }),
  afterword: ({ output: { slope, intercept, anchors, drifted } }, { out }) => [
    out !== undefined &&
      `Linked with slope ${slope.toFixed(3)} and intercept ${intercept.toFixed(3)}, on ${anchors.length} anchors. Set aside as drifted: ${drifted.length}.`,
  ],
});
