// `npm run bench -- [NAME…]` prints Markdown tables, for the suites or groups named. Run it on an idle machine.
import { cpus } from "node:os";
import { lookUp } from "@thetakit/irt-core/internal";
import { calibrate, calibrateLarge } from "./calibration.js";
import { demo, long } from "./commands.js";
import { dashboard } from "./dashboard.js";
import { assemble } from "./forms.js";
import { http } from "./http.js";
import { interfaces } from "./interfaces/grid.js";
import { itemAudit } from "./item-audit.js";
import { monitor } from "./monitoring.js";
import { peerVersions } from "./peers.js";
import { scaleCommands } from "./scale/commands.js";
import { scaleInterfaces } from "./scale/interfaces.js";
import { scaleEstimators, scaleRules } from "./scale/library.js";
import { score } from "./scoring.js";
import { screen, screenLarge } from "./screening.js";
import { shadow } from "./shadow.js";
import { rules, simulate, workers } from "./simulation.js";
import { duration, type Finding, figure, type Grid, type Suite } from "./suite.js";
import { plan, tuning } from "./waits.js";

const usual: readonly Suite[] = [
  simulate,
  rules,
  workers,
  score,
  shadow,
  assemble,
  calibrate,
  demo,
  plan,
  tuning,
  http,
  dashboard,
  screen,
  itemAudit,
  monitor,
];
const scale: readonly Grid[] = [scaleRules, scaleEstimators, scaleCommands, scaleInterfaces];

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function cellsOf({ work, measured, against, ratio, atLeast, atMost }: Finding): string[] {
  const target = [atLeast && `≥ ${figure(atLeast)}`, atMost && `≤ ${figure(atMost)}`].filter(Boolean).join();
  if (ratio === undefined) return [work, measured, `${against} is not installed`, target, ""];
  const met = ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Infinity);
  return [work, measured, `${figure(ratio)} × ${against}`, target, target && (met ? "met" : "**missed**")];
}

const groups: Readonly<Record<string, readonly (Suite | Grid)[]>> = {
  usual,
  simulation: [simulate, rules, workers, shadow],
  waits: [plan, tuning],
  scale,
};
const names = process.argv.slice(2).flatMap((name) => groups[name]?.map((each) => each.name) ?? name);
const chosen =
  names.length > 0
    ? names.map((name) =>
        lookUp([...usual, long, calibrateLarge, screenLarge, interfaces, ...scale], name, "suite"),
      )
    : usual;
const suites = chosen.filter((each) => "run" in each);

const machine = [
  cpus()[0].model.trim(),
  `${cpus().length} cores`,
  `Node ${process.versions.node}`,
  peerVersions,
];
console.log(machine.filter(Boolean).join(", "));
if (suites.length > 0) console.log("\n| Work | Measured | Ratio | Target | |\n|---|--:|---|--:|---|");
for (const suite of suites) {
  const start = performance.now();
  try {
    for await (const finding of suite.run()) printRow(cellsOf(finding));
  } catch (error) {
    console.error(error);
    printRow([`The \`${suite.name}\` suite`, "", "", "", "**failed**"]);
    process.exitCode = 1;
  }
  console.error(`(${suite.name}: ${duration((performance.now() - start) / 1000)})`);
}
for (const { headings, rows } of chosen.filter((each) => "rows" in each)) {
  console.log();
  printRow(headings);
  printRow(headings.map((_, k) => (k === 0 ? "---" : "--:")));
  for await (const cells of rows()) printRow(cells);
}
