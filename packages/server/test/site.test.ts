import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { serveSite } from "../src/internal.js";

const folder = mkdtempSync(join(tmpdir(), "thetakit-"));
mkdirSync(join(folder, "site/assets"), { recursive: true });
writeFileSync(join(folder, "site/index.html"), "the page");
writeFileSync(join(folder, "site/assets/solver.wasm"), "the solver");
writeFileSync(join(folder, "bank.csv"), "beside the site");
const server = await serveSite(join(folder, "site"), { port: 0, policy: "default-src 'none'" });
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike fetch, it sends the path and the Host header as they are written. */
const ask = (path, options = {}) =>
  new Promise((resolve) =>
    request(server.url, { path, ...options }, async (reply) =>
      resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) }),
    ).end(),
  );

test("the site is served on loopback, with its types and its policy", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  const page = await ask("/?from=terminal");
  expect(page).toMatchObject({ status: 200, body: "the page" });
  expect(page.headers["content-type"]).toMatch(/^text\/html/);
  expect(page.headers["content-security-policy"]).toBe("default-src 'none'; frame-ancestors 'none'");
  expect((await ask("/assets/solver.wasm")).headers["content-type"]).toBe("application/wasm");
});

test.each(["/../bank.csv", "/%2e%2e/bank.csv", "/assets", "/%"])(
  "%s is not a file of the site",
  async (path) => {
    expect((await ask(path)).status).toBe(404);
  },
);

test("it takes no uploads, and answers no other site", async () => {
  expect((await ask("/", { method: "POST" })).status).toBe(405);
  expect((await ask("/", { headers: { host: "other.example" } })).status).toBe(403);
  expect((await ask("/", { headers: { origin: "http://other.example" } })).status).toBe(403);
});
