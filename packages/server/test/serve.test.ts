import { request } from "node:http";
import { connect } from "node:net";
import { freezeTest, loadTest } from "@thetakit/engine";
import { ItemBank } from "@thetakit/irt-core";
import { afterAll, describe, expect, test } from "vitest";
import { serve } from "../src/index.js";
import { errorReply, nextReply, scoreReply } from "../src/schemas.js";

const bank = new ItemBank(
  [-2, -1.2, -0.6, 0, 0.6, 1.2].map((b, k) => ({ id: `i${k + 1}`, a: 1.5, b, D: 1 })),
);
const frozen = freezeTest(bank, { length: 4, estimator: "eap" });
const live = await loadTest(frozen);
const TOKEN = "a-token-for-these-tests!";
const logs = [];
const open = await serve(live, { port: 0, log: (entry) => logs.push(entry) });
const guarded = await serve(live, { port: 0, token: TOKEN, log: () => {} });
afterAll(() => Promise.all([open.close(), guarded.close()]));

/** Unlike fetch, lets a test set any header. */
function send(url, body?, headers = {}) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const options = {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...headers },
  };
  return new Promise((resolve, reject) => {
    const sent = request(url, options, async (reply) => {
      resolve({
        status: reply.statusCode,
        body: JSON.parse(Buffer.concat(await reply.toArray()).toString()),
      });
    });
    sent.on("error", reject).end(text);
  });
}

const answers = (...pairs) => pairs.map(([item, response]) => ({ item, response }));
// A path whose scores come from a fine grid.
const whole = answers(["i4", 0], ["i3", 0], ["i2", 1], ["i5", 1]);

test("gives the next item, then the result, and nothing but the documented fields", async () => {
  const midway = await send(`${open.url}/v1/next`, { person: "p", answers: whole.slice(0, 2) });
  expect(midway.body).toMatchObject({ nextItem: "i2", theta: expect.closeTo(-0.9556, 3), stopReason: null });
  const { body } = await send(`${open.url}/v1/next`, { person: "p", answers: whole });
  const marked = whole.map((answer) => ({ ...answer, phase: "initial" }));
  expect((await send(`${open.url}/v1/next`, { person: "p", answers: marked })).body).toEqual(body);
  const timed = whole.map((answer) => ({ ...answer, seconds: 12.5 }));
  expect((await send(`${open.url}/v1/next`, { person: "p", answers: timed })).body).toEqual(body);
  const chunked = { "transfer-encoding": "chunked" };
  expect((await send(`${open.url}/v1/next`, { person: "p", answers: whole }, chunked)).body).toEqual(body);
  expect(nextReply.strict().parse(body)).toMatchObject({
    nextItem: null,
    se: expect.closeTo(0.6173, 3),
    stopReason: "length",
  });
});

test("scores a batch, and lets other requests in while it does", async () => {
  const people = Array.from({ length: 20_000 }, (_, k) => ({ person: `p${k}`, answers: k ? whole : [] }));
  let scored = 0;
  const seenAt = [];
  const counting = Object.create(live.stateless, {
    score: { value: (given) => ++scored && live.stateless.score(given) },
    next: { value: () => seenAt.push(scored) },
  });
  const server = await serve({ ...live, stateless: counting }, { port: 0, log: () => {} });
  const batch = send(`${server.url}/v1/score`, { people });
  while (scored < people.length) await send(`${server.url}/v1/next`, { person: "live", answers: [] });
  const { scores } = scoreReply.parse((await batch).body);
  await server.close();
  expect(seenAt.filter((count) => count > 0 && count < people.length).length).toBeGreaterThan(1);
  expect(scores[0]).toMatchObject({ theta: null, flags: ["no-answers"] });
  expect(scores.at(-1)).toMatchObject({ person: "p19999", theta: expect.closeTo(-0.1859, 3) });
});

describe("refusals have one shape and name the cause, and the server goes on", () => {
  const next = (given) => ({ person: "p", answers: given });
  test.each([
    ["broken JSON", "/v1/next", '{"person": ', {}, 400, /not JSON/],
    ["a missing field", "/v1/next", { answers: [] }, {}, 400, /^person:/],
    ["a misspelt field", "/v1/next", { ...next([]), exlude: [] }, {}, 400, /exlude/],
    ["an unknown item", "/v1/next", next(answers(["x", 1])), {}, 422, /answer 1: the test has no item "x"/],
    ["a repeated answer", "/v1/next", next(answers(["i1", 1], ["i1", 1])), {}, 422, /answer 2.*twice/],
    ["a negative time", "/v1/next", next([{ item: "i1", response: 1, seconds: -1 }]), {}, 400, /seconds/],
    ["an impossible answer", "/v1/next", next(answers(["i1", 2])), {}, 422, /from 0 to 1, found 2/],
    [
      "an answer after the end",
      "/v1/next",
      next([...whole, ...answers(["i1", 1])]),
      {},
      422,
      /after the end/,
    ],
    [
      "a fault in a batch",
      "/v1/score",
      { people: [next(answers(["x", 1]))] },
      {},
      422,
      /person "p", answer 1/,
    ],
    ["verification without a plan", "/v1/verify", next([]), {}, 422, /needs a plan/],
    ["an oversized body", "/v1/next", " ".repeat(2 ** 21), {}, 413, /at most \d+ bytes/],
    [
      "one of undeclared length",
      "/v1/next",
      " ".repeat(2 ** 21),
      { "transfer-encoding": "chunked" },
      413,
      /at most/,
    ],
    [
      "a list too long to check quickly",
      "/v1/score",
      { people: [next(new Array(1e6).fill(0))] },
      {},
      413,
      /people.0.answers: at most/,
    ],
    ["a form", "/v1/next", "a=1", { "content-type": "text/plain" }, 415, /application\/json/],
    ["an unknown route", "/v2/next", undefined, {}, 404, /\/v1\/next/],
    ["the wrong method", "/v1/next", undefined, {}, 405, /takes POST/],
    ["a foreign Host", "/health", undefined, { host: "127.0.0.1.example" }, 403, /Host/],
    ["a foreign Origin", "/v1/next", next([]), { origin: "https://site.example" }, 403, /origin/],
  ])("%s", async (_, path, body, headers, status, message) => {
    const reply = await send(open.url + path, body, headers);
    expect(reply.status).toBe(status);
    expect(errorReply.parse(reply.body).error.message).toMatch(message);
    expect(await send(`${open.url}/health`)).toEqual({ status: 200, body: { status: "ok" } });
  });
});

test("with a token, only the health route and the document are open", async () => {
  const status = async (headers) =>
    (await send(`${guarded.url}/v1/next`, { person: "p", answers: [] }, headers)).status;
  expect(await status({})).toBe(401);
  expect(await status({ authorization: `Bearer ${TOKEN.toUpperCase()}` })).toBe(401);
  expect(await status({ authorization: `Bearer ${TOKEN}` })).toBe(200);
  expect((await send(`${guarded.url}/health`)).status).toBe(200);
});

test("will not start beyond loopback without a token, or with a weak one", async () => {
  await expect(serve(live, { host: "0.0.0.0", port: 0 })).rejects.toThrow(/token is required/);
  await expect(serve(live, { port: 0, token: "" })).rejects.toThrow(/at least 16/);
});

test("logs hold no person, item or answer", async () => {
  await send(`${open.url}/v1/next?person=secret-name`, {
    person: "secret-name",
    answers: answers(["secret-item", 1]),
  });
  await send(`${open.url}/secret-name`);
  expect(logs.slice(-2)).toMatchObject([
    { route: "/v1/next", status: 422, error: "invalid-input" },
    { status: 404 },
  ]);
  expect(JSON.stringify(logs)).not.toMatch(/secret|"i\d"/);
});

test("the OpenAPI document describes each route's request", async () => {
  const { body } = await send(`${open.url}/openapi.json`);
  expect(Object.keys(body.paths)).toEqual(["/v1/next", "/v1/verify", "/v1/score", "/health"]);
  expect(body.paths["/v1/next"].post.requestBody.content["application/json"].schema.required).toEqual([
    "person",
    "answers",
  ]);
});

test("the OpenAPI document states the limit on lists, and the reply to a failure", async () => {
  const { body } = await send(`${open.url}/openapi.json`);
  const fields = (path) => body.paths[path].post.requestBody.content["application/json"].schema.properties;
  const [next, verify] = [fields("/v1/next"), fields("/v1/verify")];
  const lists = [
    next.answers,
    next.exclude,
    verify.answers,
    verify.exclude,
    fields("/v1/score").people.items.properties.answers,
  ];
  expect(lists.map(({ maxItems }) => maxItems)).toEqual(new Array(5).fill(20_000));
  for (const route of Object.values(body.paths).flatMap(Object.values))
    expect(route.responses[500]).toEqual({ $ref: "#/components/responses/failure" });
  const { code } =
    body.components.responses.failure.content["application/json"].schema.properties.error.properties;
  expect(code.enum).toContain("internal");
});

test("the log tells apart copies that withdraw different items, and names none", async () => {
  const firstLine = async (withdrawn) => {
    const lines = [];
    const copy = await loadTest({ ...frozen, withdrawn });
    await (await serve(copy, { port: 0, log: (entry) => lines.push(entry) })).close();
    return lines[0];
  };
  const lines = await Promise.all([[], ["i1"], ["i2"], ["i1", "i2"], ["i2", "i1"]].map(firstLine));
  const hashes = lines.map(({ withdrawnHash }) => withdrawnHash);
  expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 1, 2, 3, 3]);
  expect(new Set(lines.map(({ testHash }) => testHash)).size).toBe(1);
  expect(JSON.stringify(lines)).not.toMatch(/"i\d"/);
});

describe("a request that never arrives whole gets the usual error", () => {
  const head = "POST /v1/next HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n";
  const timedOut = [{ route: "/v1/next", status: 408, error: "timeout" }];
  test.each([
    ["a stalled body", `${head}content-length: 50\r\n\r\n{"person":`, 408, "timeout", timedOut],
    ["a stalled chunk", `${head}transfer-encoding: chunked\r\n\r\n1\r\n{\r\n`, 408, "timeout", timedOut],
    ["stalled headers", head, 408, "timeout", []],
    ["oversized headers", `${head}cookie: ${"x".repeat(20_000)}\r\n\r\n`, 413, "too-large", []],
    ["text that is not HTTP", "hello\r\n\r\n", 400, "invalid-request", []],
  ])("%s", async (_, sent, status, code, logged) => {
    const lines = [];
    const server = await serve(live, { port: 0, requestTimeout: 500, log: (entry) => lines.push(entry) });
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
    socket.write(sent);
    const [headers, body] = (await socket.toArray()).join("").split("\r\n\r\n");
    await server.close();
    expect(headers).toMatch(`HTTP/1.1 ${status} `);
    expect(errorReply.parse(JSON.parse(body)).error.code).toBe(code);
    await expect.poll(() => lines.filter(({ event }) => event === "request")).toMatchObject(logged);
  });
});
