import { demoText } from "@thetakit/report/internal";
import { rules } from "@thetakit/selection";
import { DEMO_EXAMINEES, designSettingsSchema, runDemo } from "@thetakit/sim/internal";
import { defineOperation } from "../operation.js";
import { fromSchema } from "../settings/from-schema.js";
import { wholeNumber } from "../settings/kinds.js";

export default defineOperation({
  settings: {
    examinees: wholeNumber(100, 100_000, `simulated people in each part (default: ${DEMO_EXAMINEES})`),
    ...fromSchema({ seed: designSettingsSchema.shape.seed }),
  },
  about: "It writes `thetakit-demo.html` unless it is given `--no-report`.",
  fields: {
    results: "As for [simulate](#simulate).",
    groups: "Honest and helped people, each with `group`, `people`, `retestRate` and `meanItems`.",
  },
  examples: ["demo", "demo --seed 2 --no-report"],
  isLong: true,
  reportFile: "thetakit-demo.html",
  run: (settings, { work }) => runDemo(settings, work),
  json: ({ results, groups }) => ({ results, groups }),
  text: demoText,
  report: ({ output }, { demoReport }) => ({ report: demoReport(output, rules), settings: output.settings }),
  afterword: (_result, { report }) => [
    report && `Charts are in ${report}. To try your own bank, run the dashboard or simulate command.`,
  ],
});
