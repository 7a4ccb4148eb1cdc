import { existsSync } from "node:fs";
import { blueprintSchema } from "@thetakit/engine/internal";
import { readBlueprint, readDocument, withPassageAttributes } from "@thetakit/formats/internal";
import { designSettingsSchema } from "@thetakit/sim/internal";
import { inputFile } from "./banks.js";
import { libraryRates } from "./library.js";
import type { ShadowWork } from "./library-work.js";
import { beside } from "./programs.js";
import { type Finding, type Suite, withinTime } from "./suite.js";

/** TestDesign's science example, which is not in this repository. */
export const SCIENCE = beside("../../../shared/data/banks/science");
export const EXAMPLE = beside("../../examples/blueprint");

async function science(): Promise<ShadowWork> {
  const blueprint = await readBlueprint(inputFile(`${SCIENCE}-blueprint/constraints.csv`));
  const attributes = `${SCIENCE}-blueprint/attributes.csv`;
  return { kind: "shadow", bank: `${SCIENCE}.csv`, attributes, blueprint, length: 30 };
}

async function example(): Promise<ShadowWork> {
  const study = await readDocument(
    inputFile(`${EXAMPLE}/study.yaml`),
    designSettingsSchema.pick({ length: true, blueprint: true }).loose(),
  );
  const passages = inputFile(`${EXAMPLE}/passages.csv`);
  const blueprint = await withPassageAttributes(blueprintSchema.parse(study.blueprint), passages);
  return { kind: "shadow", bank: `${EXAMPLE}/bank.csv`, blueprint, length: Number(study.length) };
}

export const shadow: Suite = {
  name: "shadow",
  async *run(): AsyncIterable<Finding> {
    const [label, load] = existsSync(`${SCIENCE}.csv`)
      ? ["1,000 items and 36 constraints", science]
      : ["the example blueprint", example];
    const { steps } = await libraryRates({ steps: await load() });
    yield withinTime(`Median step of a shadow test, ${label}`, 1 / steps, 0.025);
  },
};
