import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { operations } from "@thetakit/operations";
import { expect, test } from "vitest";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));

test("every setting that a message mentions belongs to an operation", async () => {
  const loaded = await Promise.all(operations.map(async ({ load }) => (await load()).default));
  const known = [
    "report",
    ...loaded.flatMap(({ settings, outputs }) => Object.keys({ ...settings, ...outputs })),
  ];
  const mentioned = readdirSync(packages).flatMap((name) =>
    readdirSync(join(packages, name, "src"), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .flatMap((file) => [
        ...readFileSync(join(packages, name, "src", file), "utf8").matchAll(/mention\("(\w+)"\)/g),
      ])
      .map(([, setting]) => setting),
  );
  expect(mentioned).toContain("scale");
  expect(mentioned.filter((setting) => !known.includes(setting))).toEqual([]);
});
