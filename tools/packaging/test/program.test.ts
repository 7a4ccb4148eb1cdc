import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  emptyFolder,
  installInto,
  manifestOf,
  PUBLISHED,
  publintErrors,
  ROOT,
  run,
  tarballOf,
} from "./project.js";

/** Takes the first open item, and leaves a file for each thread on which it picks one. */
const TELLTALE_RULE = `
import { writeFileSync } from "node:fs";
import { threadId } from "node:worker_threads";
let told = false;
export default {
  name: "telltale",
  description: "The first open item",
  create: ({ candidates }) => ({
    select(_, eligible) {
      if (!told) writeFileSync("thread-" + threadId, "");
      told = true;
      return candidates.find((item) => eligible.has(item)) ?? -1;
    },
  }),
};`;

test("the program's tarball passes publint, and has its README and licence", async () => {
  expect(await publintErrors("apps/cli")).toEqual([]);
  const files = run(ROOT, "tar", "-tf", tarballOf("apps/cli")).split("\n");
  expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
});

test("an install from git gets the same solver as the tarball", () => {
  expect(manifestOf(".").dependencies).toEqual(manifestOf("apps/cli").dependencies);
});

function fromTarballs(folder) {
  installInto(folder, Object.fromEntries(PUBLISHED.map((source) => [manifestOf(source).name, "*"])));
}

/** The README's line. */
function fromGit(folder) {
  run(
    folder,
    "sh",
    "-c",
    'npm install -g --prefix . "$(npm pack --silent "$0")"',
    `git+${pathToFileURL(ROOT)}`,
  );
}

describe.each([
  ["the tarballs", fromTarballs, "node_modules/.bin/thetakit"],
  ["a git URL, at the last commit", fromGit, "bin/thetakit"],
])("installed from %s", (_, install, path) => {
  const folder = emptyFolder();
  const program = join(folder, path);
  const thetakit = (...args) => run(folder, program, ...args);
  const blueprint = join(ROOT, "examples/blueprint");
  beforeAll(() => install(folder));

  test("demo prints its tables and draws its report", () => {
    expect(thetakit("demo")).toMatch(/priced[\s\S]*Honest/);
    expect(readFileSync(join(folder, "thetakit-demo.html"), "utf8")).toContain("<svg");
  });

  test("a simulation uses a second worker, and gives the figures of one", () => {
    writeFileSync(join(folder, "telltale.mjs"), TELLTALE_RULE);
    const study = "--rule-module telltale.mjs --rule telltale --length 20 --examinees 300000 --json".split(
      " ",
    );
    const [one, two] = ["1", "2"].map((workers) =>
      thetakit("simulate", "--bank", join(blueprint, "bank.csv"), ...study, "--workers", workers),
    );
    expect(readdirSync(folder).filter((name) => name.startsWith("thread-"))).toEqual([
      "thread-0",
      "thread-1",
    ]);
    expect(two).toBe(one);
  });

  test("shadow tests meet a blueprint", () => {
    const { results } = JSON.parse(thetakit("simulate", join(blueprint, "study.yaml"), "--json"));
    expect(results.map(({ blueprintMet }) => blueprintMet)).toEqual([1, 1]);
  });

  test("the dashboard serves its page and its script", async () => {
    const child = spawn(program, ["dashboard", "--port", "0"], { cwd: folder });
    onTestFinished(() => void child.kill());
    const [first] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    const url = String(first).trim();
    const [, path] = (await (await fetch(url)).text()).match(/<script[^>]* src="([^"]+)"/);
    const script = await fetch(new URL(path, url));
    expect(script.headers.get("content-type")).toContain("javascript");
    expect(await script.text()).toContain("thetakit");
  });

  test.each([
    [".", ["commander", "seedrandom", "zod", "d3-scale"]],
    ["dashboard", ["react", "@fontsource/inter", "highs", "quickselect", "d3-scale"]],
  ])("the notices in %s cover what is bundled there", (place, libraries) => {
    const notices = readFileSync(
      join(dirname(realpathSync(program)), place, "third-party-notices.txt"),
      "utf8",
    );
    for (const library of libraries) expect(notices).toContain(`===== ${library} `);
  });
});
