import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { writeBank } from "@thetakit/formats";
import { paperBank } from "@thetakit/sim";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";
import { services } from "./service.js";

const { run, folder } = workspace({
  "bank.csv": writeBank(paperBank("reading")),
  "study.yaml":
    "bank: bank.csv\nrule: [mfi, random]\nlength: 6\nexaminees: 50\nbyAbility: true\nout: results.csv\n",
});
const start = services(folder);

test("with no files it serves the example client through a home test and its verification", async () => {
  const { url } = await start();
  const client = fileURLToPath(new URL("../../../examples/http-client/client.mjs", import.meta.url));
  const { stdout } = spawnSync(process.execPath, [client, url], { encoding: "utf8" });
  expect(stdout).toMatch(/Home test: 120 items.*Verification: \d+ items, (confirmed|retest)/s);
});

test("a test goes on unchanged on another copy when its server is killed, and without an item once withdrawn", async () => {
  expect(run("build study.yaml --out test.json").stderr).toMatch(/choose one of mfi, random with --rule/);
  expect(run("build study.yaml --rule random --out test.json").status).toBe(0);
  const [first, second] = await Promise.all([start("test.json"), start("test.json")]);
  const state = { person: "p", answers: [] };
  for (const response of [1, 0, 1])
    state.answers.push({ item: (await first.post("/v1/next", state)).nextItem, response });
  const step = await first.post("/v1/next", state);
  expect(await first.post("/v1/next", state)).toEqual(step);
  first.child.kill("SIGKILL");
  expect(await second.post("/v1/next", state)).toEqual(step);

  expect(run(`withdraw test.json ${state.answers[0].item} ${step.nextItem} --out test-2.json`).status).toBe(
    0,
  );
  const after = await (await start("test-2.json")).post("/v1/next", state);
  expect(after).toEqual({ ...step, nextItem: expect.not.stringMatching(`^${step.nextItem}$`) });
});

test("on SIGTERM it answers the request under way, and exits 0", async () => {
  const { child, url } = await start();
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const sent = request(`${url}/v1/next`, { method: "POST", headers });
  await once(sent, "continue");
  const exit = once(child, "exit");
  child.kill("SIGTERM");
  // It is stopping once it takes no new connections.
  while (await fetch(`${url}/health`).catch(() => false));
  const [reply] = await once(sent.end(JSON.stringify({ person: "p", answers: [] })), "response");
  expect(JSON.parse(await text(reply)).nextItem).toMatch(/^GS-/);
  expect(await exit).toEqual([0, null]);
});

test("it goes on serving when the reader of its log has left, as head does", async () => {
  const { child, post } = await start();
  child.stdout.destroy();
  for (const person of ["a", "b", "c"])
    expect((await post("/v1/next", { person, answers: [] })).nextItem).toMatch(/^GS-/);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
