import { type FrozenTest, type LiveTest, loadTest } from "@thetakit/engine";
import { savedJson } from "@thetakit/formats/internal";
import { loadOwnRules } from "@thetakit/sim/internal";
import { readTest } from "../inputs/saved-files.js";
import { ruleModule, ruleModules } from "../inputs/source.js";
import { defineOperation } from "../operation.js";
import { file } from "../settings/kinds.js";

/** Whether a blueprint can be met does not depend on the answers, so one test tells. */
function missesBlueprint({ stateless }: LiveTest): boolean {
  const answers: { item: string; response: number }[] = [];
  for (;;) {
    const { nextItem, flags } = stateless.next({ person: "", answers });
    if (nextItem === null) return flags.includes("off-blueprint");
    answers.push({ item: nextItem, response: 0 });
  }
}

export default defineOperation({
  settings: {
    test: file("a file from `thetakit build`"),
    items: {
      description: "ids of the items to stop giving, in the initial test or in verification",
      parse: (ids): string[] => [ids].flat().map(String),
    },
    ruleModule,
  },
  arguments: { test: "<test>", items: "<items...>" },
  outputs: {
    out: {
      ...file("where to write the new test; its plan and saved sessions still fit it"),
      isRequired: true,
    },
  },
  about: "It writes a test that [no longer gives these items](going-live.md#when-an-item-leaks).",
  examples: ["withdraw test.json M012 M345 --out test-2.json"],
  async run(settings, { files, warn, outputs: { out } = {} }): Promise<{ test: FrozenTest; file?: string }> {
    const { test: path = "", items = [] } = settings;
    const before = await readTest(path, files);
    const test = { ...before, withdrawn: [...new Set([...before.withdrawn, ...items])] };
    if (missesBlueprint(await loadTest(test, { rules: await loadOwnRules(ruleModules(settings, files)) })))
      warn(
        "no test can now meet the blueprint: each will come as near as it can, and be flagged off-blueprint",
      );
    await out?.write(savedJson(test));
    return { test, file: out?.name };
  },
  text: ({ test, file }) => [
    `Wrote ${file}, with ${test.withdrawn.length} withdrawn. Answers to them still count.`,
    "Other items now take their place: measure a plan's rates again with `thetakit plan --check`.",
  ],
});
