import { setFlagsFromString } from "node:v8";
import { type LiveTest, loadTest } from "@thetakit/engine";
import {
  type Context,
  defineOperation,
  file,
  loadTestFile,
  readPlan,
  ruleModule,
  ruleModules,
  text,
  type Values,
  wholeNumber,
} from "@thetakit/operations/internal";
import { serve } from "@thetakit/server";
import { builtInTest, loadOwnRules, olderPlanNote } from "@thetakit/sim/internal";

const settings = {
  test: file("a file from `thetakit build` (default: a built-in test and plan)"),
  plan: file("a file from `thetakit plan --test`, for /v1/verify"),
  ruleModule: {
    ...ruleModule,
    whyIdle: ({ test }: Values): string | false => test === undefined && "has no effect on the built-in test",
  },
  port: wholeNumber(0, 65_535, "port to listen on; 0 takes any that is free (default: 8080)", "number"),
  host: text("address", "any but loopback needs a token in THETAKIT_TOKEN (default: 127.0.0.1)"),
};

async function liveTest(values: Values<typeof settings>, { files, warn }: Context): Promise<LiveTest> {
  if (values.test === undefined) {
    warn("no test was named, so this serves the synthetic stand-in battery and its plan");
    const { test, plan } = builtInTest();
    return loadTest(test, { plan });
  }
  const source = await loadTestFile(values.test, files);
  const plan = values.plan === undefined ? undefined : (await readPlan(values.plan, source, files)).plan;
  const older = plan && olderPlanNote(plan);
  if (older) warn(older);
  return loadTest(source.test, { plan, rules: await loadOwnRules(ruleModules(values, files)) });
}

export default defineOperation({
  settings,
  arguments: { test: "[test]", plan: "[plan]" },
  about: "It runs until it is stopped. See [Over HTTP](going-live.md#over-http).",
  examples: ["serve", "serve test.json plan.json --port 9000"],
  async run(values, context): Promise<void> {
    const { host, port } = values;
    const server = await serve(await liveTest(values, context), {
      host,
      port,
      token: process.env.THETAKIT_TOKEN,
    });
    // V8 doubles its young heap whenever the bytes that ever outlived a collection add up to its size. The requests
    // under way add a few each time, so memory would step up under load, though nothing is kept.
    setFlagsFromString("--semi-space-growth-factor=1");
    console.error(`Listening on ${server.url}; its routes are described at ${server.url}/openapi.json`);
    // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on.
    await new Promise((stop) => process.on("SIGTERM", stop).on("SIGINT", stop));
    await server.close();
  },
});
