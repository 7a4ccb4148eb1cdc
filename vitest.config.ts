import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { bundledTests } from "./tools/test/bundled-tests.js";
import { LongestFirst } from "./tools/test/longest-first.js";

const SHARED = "**/*.shared.test.ts";
const BROWSER = "**/*.browser.test.ts";
const PACKAGING = "tools/packaging/**/*.test.ts";

function project(name: string, include: string, exclude: string[] = []): TestProjectInlineConfiguration {
  // Reading extra certificates doubles the time that Node takes to start, and only packaging tests use the network.
  const env = include === PACKAGING ? {} : { NODE_EXTRA_CA_CERTS: "" };
  return {
    extends: true,
    test: { name, env, include: [include], exclude: ["**/node_modules/**", ...exclude] },
  };
}

export default defineConfig({
  plugins: [
    bundledTests(
      /\/packages\/.*\.shared\.test\.ts$/,
      fileURLToPath(new URL("tsconfig.base.json", import.meta.url)),
    ),
  ],
  resolve: {
    // Tests read each package's source, so watch mode needs no build.
    alias: [
      {
        find: /^@thetakit\/([\w-]+)$/,
        replacement: fileURLToPath(new URL("./packages/$1/src/index.ts", import.meta.url)),
      },
      {
        find: /^@thetakit\/([\w-]+)\/internal$/,
        replacement: fileURLToPath(new URL("./packages/$1/src/internal.ts", import.meta.url)),
      },
    ],
  },
  test: {
    testTimeout: 600_000,
    hookTimeout: 600_000,
    isolate: false,
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    projects: [
      project("unit", "**/*.test.ts", [SHARED, BROWSER, PACKAGING]),
      project("shared", SHARED),
      project("browser", BROWSER),
      project("packaging", PACKAGING),
    ],
  },
});
