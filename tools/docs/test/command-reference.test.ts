import { join } from "node:path";
import { expect, test } from "vitest";
import { commandReference } from "../command-reference.js";
import { ROOT } from "../pages.js";

test("docs/commands.md is what the commands say of themselves", async () => {
  await expect(await commandReference()).toMatchFileSnapshot(join(ROOT, "docs/commands.md"));
});
