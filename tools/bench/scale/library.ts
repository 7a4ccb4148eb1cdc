import { estimators } from "@thetakit/estimation/internal";
import { rules } from "@thetakit/selection";
import { LibraryWork } from "../library.js";
import type { ScoresWork, TestsWork } from "../library-work.js";
import { figure, type Grid } from "../suite.js";
import { distance, scoreCost, secondsFor, testCost } from "./cost-model.js";
import { DIMENSIONS, SHAPES } from "./shapes.js";

const HEADINGS = SHAPES.map(({ heading }) => heading);
/** Only a case that passes this says how much memory it took. */
const NOTABLE_MEGABYTES = 300;

/** In a large bank tables fill for longer, and some rules test only a few people a second. */
async function cell(work: TestsWork | ScoresWork): Promise<string> {
  if (work.estimator === "owen" && work.bank.graded) return "";
  const running = await LibraryWork.start(work);
  try {
    const isLarge = work.kind === "tests" && work.bank.size > 1000;
    await running.spell(isLarge ? 2 : 0.5);
    const { rate, megabytes } = await running.spell(isLarge ? 1 : 0.2);
    const expected = secondsFor(work.kind === "tests" ? testCost(work) : scoreCost(work));
    const memory = megabytes > NOTABLE_MEGABYTES ? `, ${figure(megabytes, 2)} MB` : "";
    return `${figure(rate, 2)} (${distance(1 / rate, expected)}${memory})`;
  } finally {
    running.stop();
  }
}

async function row(label: string, estimator: string, rule?: string, dimensions?: number): Promise<string[]> {
  const cells = [label];
  for (const shape of SHAPES) {
    const common = { bank: { ...shape.bank, dimensions }, length: shape.length, estimator };
    cells.push(await cell(rule ? { kind: "tests", rule, ...common } : { kind: "scores", ...common }));
  }
  return cells;
}

export const scaleRules: Grid = {
  name: "scale-rules",
  headings: ["Rule", ...HEADINGS],
  async *rows(): AsyncIterable<string[]> {
    for (const { name, dimensions } of rules) {
      yield dimensions === "several"
        ? row(`\`${name}\`, ${DIMENSIONS} dimensions`, "map", name, DIMENSIONS)
        : row(`\`${name}\``, "wle", name);
    }
    yield row("`mei` with EAP", "eap", "mei");
    yield row("`mei:information=item-fisher`", "wle", "mei:information=item-fisher");
  },
};

export const scaleEstimators: Grid = {
  name: "scale-estimators",
  headings: ["Estimator", ...HEADINGS],
  async *rows(): AsyncIterable<string[]> {
    for (const { name } of estimators) yield row(`\`${name}\`, in \`mfi\` tests`, name, "mfi");
    for (const { name } of estimators) yield row(`\`${name}\`, scoring`, name);
    yield row(`\`map\`, scoring ${DIMENSIONS} dimensions`, "map", undefined, DIMENSIONS);
  },
};
