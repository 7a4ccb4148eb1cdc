import { type Design, prepareDesign } from "@thetakit/engine";
import { type Item, ItemBank } from "@thetakit/irt-core";
import type { Chunk, Job } from "@thetakit/jobs";
import { PlantedRespondent } from "../planting/planted-respondent.js";
import type { Planting } from "../planting/settings.js";
import { giveTests, type StudyLog } from "./give-tests.js";
import { loadOwnRules } from "./own-rules.js";
import { createRespondent, type People } from "./people.js";

export interface TestsSetup {
  readonly items: readonly Item[];
  /** The same items as people answer them, if that is otherwise. */
  readonly trueItems?: readonly Item[];
  readonly design: Design;
  readonly people: People;
  readonly seed: number;
  readonly ruleModules?: readonly string[];
  /** Items that nobody is given. */
  readonly withdrawn?: readonly number[];
  readonly planting?: Planting;
}

export const testsJob: Job<TestsSetup, Chunk, StudyLog> = {
  name: "tests",
  async prepare(setup): Promise<(chunk: Chunk) => StudyLog> {
    const { items, trueItems, design, people, seed, ruleModules, withdrawn } = setup;
    const run = await prepareDesign(ItemBank.of(items), design, {
      seed,
      rules: await loadOwnRules(ruleModules),
    });
    const respondent = createRespondent(
      run,
      people,
      seed,
      "",
      withdrawn,
      trueItems && ItemBank.of(trueItems),
    );
    if (!setup.planting) return (chunk) => giveTests(run, respondent, chunk);
    const planted = new PlantedRespondent(run, respondent, setup.planting, seed);
    return (chunk) => ({ ...giveTests(run, planted, chunk), sittings: planted.sittings.splice(0) });
  },
};
