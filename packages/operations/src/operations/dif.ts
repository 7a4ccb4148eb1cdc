import { type Dif, findDif } from "@thetakit/calibration/internal";
import { csvTable, fieldColumns } from "@thetakit/formats/internal";
import { InputError, mention } from "@thetakit/irt-core/internal";
import { loadResponseMatrix } from "../inputs/response-matrix.js";
import { answerSettings } from "../inputs/responses.js";
import { loadSource, sourceSettings } from "../inputs/source.js";
import { defineOperation } from "../operation.js";
import { file, share, text } from "../settings/kinds.js";

const COLUMNS = fieldColumns([
  ...(["item", "group", "effect", "effectSe", "p", "size", "q", "flagged", "slopeEffect", "slopeP"] as const),
  ...(["logits", "logitsSe", "people", "referencePeople", "mhDelta", "mhDeltaSe", "mhP"] as const),
]);

export default defineOperation({
  settings: {
    ...sourceSettings,
    population: file(
      "for a bank on a reporting scale: roughly the mean and covariance of abilities, in JSON or YAML",
    ),
    ...answerSettings,
    group: {
      ...text("column", "the column of the responses that names each person's group"),
      isRequired: true,
    },
    reference: text("name", "the group with which the others are compared (default: the largest)"),
    falseDiscoveryRate: share(
      "the share of flags that may be false, over all items and groups (default: 0.05)",
    ),
  },
  examples: [
    "dif --bank bank.csv --responses answers.csv --group language --report dif.html",
    "dif --test test.json --responses answers.csv --group country --reference USA --out dif.csv",
  ],
  about:
    "Finds items that work differently for equally able people of different groups, on a fixed form or an adaptive test. It gives a likelihood test with purified anchors, and Mantel and Haenszel's test with ETS's classes. The JSON is a list, with an entry for each item in each group but the reference.",
  fields: {
    "item, group, dimension": "What is compared with the reference group.",
    "effect, effectSe, p":
      "How much higher the item's difficulty is for the group, and the likelihood test of that. The effect is null if the item hardly discriminates.",
    "logits, logitsSe": "The effect times the slope, which every item has.",
    "slopeEffect, slopeP": "The same for its discrimination.",
    "q, flagged, differsIn":
      "The least false discovery rate at which either effect is a discovery, whether that is below the stated rate, and which effects are: `difficulty`, `slope`.",
    size: "ETS's class: `A` is negligible, `B` moderate and `C` large. Null if Mantel and Haenszel's test cannot be made.",
    mantelHaenszel:
      "Its `chiSquare` and `p`; `delta` (MH D-DIF) and `deltaSe` for a right/wrong item; and the `standardisedDifference` of scores. Both effects are negative if the item is harder for the group.",
    isAnchor: "Whether the item helped to put the group on the reference group's scale.",
    "people, referencePeople": "How many of each group answered it.",
  },
  isLong: true,
  async run(settings, context): Promise<Dif> {
    if (settings.group === undefined)
      throw new InputError(`name the column of people's groups with ${mention("group")} COLUMN`);
    const { bank, test, population } = await loadSource(settings, context);
    const matrix = await loadResponseMatrix(settings, context, { bank, design: test?.design });
    return findDif(matrix, bank, { ...settings, population }, context.work);
  },
  warnings: ({ warnings }) => warnings,
  json: ({ rows }) => rows,
  csv: ({ rows }) =>
    csvTable(
      COLUMNS.headings,
      rows.map(({ mantelHaenszel: matched, ...row }) =>
        COLUMNS.cells({ ...row, mhDelta: matched?.delta, mhDeltaSe: matched?.deltaSe, mhP: matched?.p }),
      ),
    ),
  report: ({ output }, { difReport }) => ({ report: difReport(output) }),
});
