import { chengLiouCsv, segallCsv } from "@thetakit/formats/internal";
import { InputError, mention } from "@thetakit/irt-core";
import { rules } from "@thetakit/selection";
import {
  type ChengLiouResult,
  type OwnBank,
  PAPER_EXAMINEES,
  paperSettingsSchema,
  reproduceChengLiou,
  reproduceSegall,
  type SegallResult,
} from "@thetakit/sim/internal";
import { bankFiles, bankReading, loadBank } from "../inputs/bank.js";
import { tableSettings } from "../inputs/tables.js";
import { defineOperation } from "../operation.js";
import { fromSchema } from "../settings/from-schema.js";
import { choice, list } from "../settings/kinds.js";
import { idleWhen, needing } from "../settings/setting.js";

const PAPERS = [
  { name: "segall", description: "Segall (2001): detecting help on an unproctored battery" },
  { name: "cheng-liou", description: "Cheng and Liou: precision and exposure under six selection rules" },
] as const;

const BUILT_IN = "has no effect: segall runs on its built-in battery. To study your own, use `thetakit plan`";

export default defineOperation({
  settings: {
    paper: choice(
      PAPERS.map(({ name }) => name),
      "whose study to run",
    ),
    ...fromSchema(paperSettingsSchema.shape, {
      examinees: {
        value: "count",
        description: `people in each group or condition (default: ${PAPER_EXAMINEES.usual})`,
      },
    }),
    ...idleWhen(({ paper }) => paper === "segall" && BUILT_IN, {
      smallBank: bankFiles("for cheng-liou, a bank in place of the synthetic 203 items; tests have 20"),
      largeBank: bankFiles("one in place of the synthetic 622 items; tests have 30"),
      ...needing(["smallBank", "largeBank"], {
        firstItem: list(
          "ids",
          "the item that opens each bank's tests, as SMALL,LARGE (default: START, or the item of median difficulty)",
        ),
        ...bankReading,
      }),
      ...tableSettings,
    }),
  },
  arguments: { paper: "<paper>" },
  lists: { Papers: PAPERS },
  about: "See [Reproductions](reproductions.md). Its CSV is the main table.",
  fields: {
    "paper, examinees, seed": "What was run.",
    rows: "For `segall`. Each has `battery`, `method`, `maxItems`, `threshold`, `authenticItems`, `enhancedItems`, `falseAlarms`, `roc` and the `published` figures.",
    hitRates: "For `segall`: the hit rates at which `falseAlarms` are measured.",
    "gains, correlations": "For `segall`: what help added, and how scores correlate.",
    conditions:
      "For `cheng-liou`. Their `results` are those of [simulate](#simulate), with `publishedChiSquare` and `sortedExposure`.",
    "claims, earlyStage, warnings":
      "For `cheng-liou`: the paper's claims, each with its `verdict`, the errors after few items, and warnings.",
  },
  examples: [
    "reproduce segall --examinees 2500 --report segall.html",
    "reproduce cheng-liou --json",
    "reproduce cheng-liou --small-bank reading.csv --large-bank math.csv --first-item R12,M40",
  ],
  isLong: true,
  async run(settings, context): Promise<SegallResult | ChengLiouResult> {
    const { paper, smallBank: small, largeBank: large, firstItem = [] } = settings;
    if (paper === "segall") return reproduceSegall(settings, context.work);
    if (firstItem.length > [small, large].filter(Boolean).length) {
      const problem = `takes at most one id for each of ${mention("smallBank")} and ${mention("largeBank")} given`;
      throw new InputError({ setting: "firstItem", problem });
    }
    const own = async (bank: typeof small, firstItem?: string): Promise<OwnBank | undefined> =>
      bank === undefined
        ? undefined
        : { bank: (await loadBank({ ...settings, bank }, context)).bank, name: `${bank}`, firstItem };
    const [smallBank, largeBank] = [await own(small, firstItem.at(0)), await own(large, firstItem.at(-1))];
    return reproduceChengLiou(settings, { ...context.work, smallBank, largeBank });
  },
  warnings: (output) => (output.paper === "segall" ? [] : output.warnings),
  json: (output) => output,
  csv: (output) => (output.paper === "segall" ? segallCsv(output) : chengLiouCsv(output)),
  report: ({ settings, output }, { segallReport, chengLiouReport }) => ({
    report: output.paper === "segall" ? segallReport(output) : chengLiouReport(output, rules),
    seed: output.seed,
    settings: { ...settings, examinees: output.examinees },
  }),
});
