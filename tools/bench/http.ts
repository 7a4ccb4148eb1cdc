import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type FrozenTest, loadTest, type PhasedAnswer } from "@thetakit/engine";
import { ItemBank } from "@thetakit/irt-core";
import { builtInTest } from "@thetakit/sim";
import autocannon from "autocannon";
import { type BankShape, People, patterns, STANDARD, syntheticBank } from "./banks.js";
import { onCore, scratchFile, thetakit, timeProgram } from "./programs.js";
import { type Finding, perSecond, quantile, type Suite, withinTime } from "./suite.js";
import { designFlags, mfiTests, type TestCase } from "./workloads.js";

const PEOPLE = 100;
/** The different requests for the next item. */
const STEPS = 3000;
const REQUESTS = 100_000;
const JSON_BODY = { "content-type": "application/json" };

interface Service {
  readonly url: string;
  readonly child: ChildProcess;
}

async function withService<Result>(
  files: string[],
  measure: (service: Service) => Promise<Result>,
): Promise<Result> {
  const [program, ...args] = onCore(0, thetakit("serve", ...files, "--port", 0));
  const child = spawn(program, args, {
    stdio: ["ignore", "ignore", "pipe"],
    env: { ...process.env, THETAKIT_TOKEN: undefined },
  });
  try {
    let url: string | undefined;
    while (url === undefined) url = /http:\/\/[\d.:]+/.exec(String(await once(child.stderr, "data")))?.[0];
    return await measure({ url, child });
  } finally {
    child.kill();
  }
}

/** The service's CPU seconds and resident megabytes so far, from Linux's /proc. */
function usage({ pid }: ChildProcess): { seconds: number; megabytes: number } {
  const nanoseconds = Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]);
  const kilobytes = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  return { seconds: nanoseconds / 1e9, megabytes: kilobytes / 1024 };
}

/** Requests for each second that the service was busy, so that a slower client does not flatter the ratio. */
async function rate(
  { url, child }: Service,
  requests: autocannon.Request[],
  amount: number,
): Promise<number> {
  const before = usage(child).seconds;
  const { non2xx, errors } = await autocannon({
    url,
    connections: 16,
    amount,
    requests,
    timeout: 120,
    sampleInt: 50,
  });
  if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests failed`);
  return amount / (usage(child).seconds - before);
}

/** The request at every step of some people's tests, or of their verifications. */
async function bodiesOf(frozen: FrozenTest, plan?: unknown, count = PEOPLE): Promise<string[]> {
  const live = await loadTest(frozen, { plan });
  const bank = new ItemBank(frozen.items);
  const people = new People(bank);
  const bodies: string[] = [];
  for (let k = 0; k < count; k++) {
    people.next();
    const person = `p${k}`;
    const session = live.start(person);
    const answers: Partial<PhasedAnswer>[] = [];
    const answerAll = (measured: boolean): void => {
      for (let item = session.nextItem; item !== null; item = session.nextItem) {
        if (measured) bodies.push(JSON.stringify({ person, answers }));
        const response = people.answer(bank.indexOf(item));
        answers.push({ item, response, phase: plan ? session.phase : undefined });
        session.answer(item, response);
      }
    };
    answerAll(!plan);
    if (!plan) continue;
    session.startVerification();
    answerAll(true);
  }
  return bodies;
}

interface NextItemRates {
  readonly next: number;
  readonly health: number;
  /** Of an average request. */
  readonly bytes: number;
  /** Resident memory after the requests, and before all but a warm-up. */
  readonly megabytes: number;
  readonly megabytesBefore: number;
}

export function testFile(design: TestCase): string {
  const test = scratchFile("test.json");
  timeProgram(thetakit("build", ...designFlags(design), "--out", test));
  return test;
}

/** Serves a test, and asks twice `amount` times for the next item. */
export async function nextItemRates(design: TestCase, amount: number): Promise<NextItemRates> {
  const test = testFile(design);
  const bodies = await bodiesOf(
    JSON.parse(readFileSync(test, "utf8")),
    undefined,
    Math.ceil(STEPS / design.length),
  );
  const steps = bodies.map(
    (body): autocannon.Request => ({ method: "POST", path: "/v1/next", headers: JSON_BODY, body }),
  );
  const checks = [{ path: "/health" }];
  return withService([test], async (service) => {
    await rate(service, [...steps, ...checks], amount / 2);
    const megabytesBefore = usage(service.child).megabytes;
    const [first, health, second] = [
      await rate(service, steps, amount),
      await rate(service, checks, amount),
      await rate(service, steps, amount),
    ];
    return {
      next: 2 / (1 / first + 1 / second),
      health,
      bytes: bodies.join("").length / bodies.length,
      megabytes: usage(service.child).megabytes,
      megabytesBefore,
    };
  });
}

/** The server's seconds for one request that scores so many people, and that request's size. */
export function batchScoring(
  bank: BankShape,
  length: number,
  count: number,
): Promise<{ seconds: number; bytes: number }> {
  const synthetic = syntheticBank(bank);
  const people = patterns(synthetic, length, count).map(({ responses }, k) => ({
    person: `p${k}`,
    answers: Array.from(responses, (response, item) => ({ item: synthetic.items[item].id, response })),
  }));
  const body = JSON.stringify({ people });
  const requests: autocannon.Request[] = [{ method: "POST", path: "/v1/score", headers: JSON_BODY, body }];
  return withService([testFile(mfiTests(bank))], async (service) => ({
    seconds: 1 / (await rate(service, requests, 32)),
    bytes: body.length,
  }));
}

async function* nextItem(): AsyncIterable<Finding> {
  const { next, health, megabytes, megabytesBefore } = await nextItemRates(mfiTests(STANDARD), REQUESTS);
  yield {
    work: "HTTP next item, 30-item test",
    measured: perSecond(next, "requests"),
    against: "the health route",
    ratio: next / health,
    atLeast: 1 / 3,
  };
  yield {
    work: "Server memory after 200,000 of them",
    measured: `${megabytes.toFixed(0)} MB`,
    against: "before",
    ratio: megabytes / megabytesBefore,
    atMost: 1.1,
  };
}

async function verification({ url }: Service): Promise<Finding> {
  const { test, plan } = builtInTest();
  const times: number[] = [];
  for (const body of await bodiesOf(test, plan)) {
    const start = performance.now();
    const reply = await fetch(`${url}/v1/verify`, { method: "POST", headers: JSON_BODY, body });
    if (!reply.ok) throw new Error(await reply.text());
    await reply.json();
    times.push(performance.now() - start);
  }
  return withinTime(
    "HTTP verification step, full battery, 99th percentile",
    quantile(times, 0.99) / 1000,
    0.01,
  );
}

export const http: Suite = {
  name: "http",
  async *run(): AsyncIterable<Finding> {
    if (process.platform === "linux") yield* nextItem();
    yield withService([], verification);
  },
};
