import { type Design, prepareDesign } from "@thetakit/engine";
import { type Item, ItemBank } from "@thetakit/irt-core";
import type { Chunk, Job } from "@thetakit/jobs";
import { giveTests, type StudyLog } from "./give-tests.js";
import { loadOwnRules } from "./own-rules.js";
import { createRespondent, type People } from "./people.js";

export interface TestsSetup {
  readonly items: readonly Item[];
  readonly design: Design;
  readonly people: People;
  readonly seed: number;
  readonly ruleModules?: readonly string[];
}

export const testsJob: Job<TestsSetup, Chunk, StudyLog> = {
  name: "tests",
  async prepare({ items, design, people, seed, ruleModules }): Promise<(chunk: Chunk) => StudyLog> {
    const run = await prepareDesign(ItemBank.of(items), design, {
      seed,
      rules: await loadOwnRules(ruleModules),
    });
    const respondent = createRespondent(run, people, seed);
    return (chunk) => giveTests(run, respondent, chunk);
  },
};
