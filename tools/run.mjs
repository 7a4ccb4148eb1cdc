// Behind `npm start`, `npm test` and the like: installs and builds as needed, with only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const PROGRAM = join(root, "apps/cli/dist/main.js");
const VITEST = join(root, "node_modules/vitest/vitest.mjs");
const BUILT_FROM = join(root, "node_modules/.cache/program-sources");
const SOURCES = ["apps", "packages", "tools/packaging", "pnpm-lock.yaml", "tsconfig.base.json"];
const NOT_SOURCE = /^(\..*|node_modules|dist|test|.*\.md)$/;

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const calledByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };

/**
 * Runs Node, and exits with its code if it fails.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} [stdio]
 * @returns {void}
 */
function node(args, stdio = "inherit") {
  const { status } = spawnSync(process.execPath, args, { cwd: root, env, stdio });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs the pinned pnpm. By default it writes to stderr, so that the program's stdout can be piped.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} [stdio]
 * @returns {void}
 */
function pnpm(args, stdio = ["ignore", 2, 2]) {
  const throughNpm = ["exec", "--yes", "--prefer-offline", `--package=${packageManager}`, "--", "pnpm"];
  node([String(process.env.npm_execpath), ...(calledByPnpm ? [] : throughNpm), ...args], stdio);
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {boolean}
 */
function holds(path, text) {
  return existsSync(path) && readFileSync(path, "utf8") === text;
}

/**
 * @param {string} folder
 * @returns {void}
 */
function remove(folder) {
  rmSync(join(root, folder), { recursive: true, force: true });
}

/** @returns {void} */
function install() {
  const modules = join(root, "node_modules");
  // `npm install` leaves this file, and a tree that the workspace cannot use.
  if (existsSync(join(modules, ".package-lock.json"))) remove("node_modules");
  // Git may check the lockfile out with Windows line ends.
  const wanted = readFileSync(join(root, "pnpm-lock.yaml"), "utf8").replaceAll("\r", "");
  if (holds(join(modules, ".pnpm/lock.yaml"), wanted)) return;
  pnpm(["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"]);
}

/** @returns {void} */
function buildApps() {
  // Turbo restores its cache over what is there, which would keep an older build's chunks.
  for (const name of readdirSync(join(root, "apps")))
    if (!name.startsWith(".")) remove(join("apps", name, "dist"));
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only", "--filter=./apps/*"]);
}

/** @returns {void} */
function buildAll() {
  // Its list of every file goes to stdout.
  pnpm(["exec", "rolldown", "--config"], ["ignore", "ignore", 2]);
  buildApps();
}

/**
 * The name and time of each source file under a path.
 * @param {string} path
 * @returns {string[]}
 */
function fileTimes(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => (NOT_SOURCE.test(name) ? [] : fileTimes(join(path, name))));
}

/**
 * Turbo is asked only after a change: even from its cache it takes a second, prints, and rewrites the files
 * that another run may be reading.
 * @returns {void}
 */
function buildProgram() {
  const sources = SOURCES.flatMap((path) => fileTimes(join(root, path))).join("\n");
  if (existsSync(PROGRAM) && holds(BUILT_FROM, sources)) return;
  buildApps();
  mkdirSync(dirname(BUILT_FROM), { recursive: true });
  writeFileSync(BUILT_FROM, sources);
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const tasks = {
  // In this very process, so that signals and the exit code need no passing on.
  async start(args) {
    buildProgram();
    process.chdir(process.env.INIT_CWD ?? root);
    process.argv = [process.execPath, PROGRAM, ...(args.length > 0 ? args : ["demo"])];
    await import(pathToFileURL(PROGRAM).href);
  },
  vitest(args) {
    buildProgram();
    node([VITEST, ...args]);
  },
  prepare: buildProgram,
  build: buildAll,
  pack() {
    buildAll();
    remove("dist");
    pnpm(["--filter=./packages/*", "--filter=./apps/cli", "pack", "--pack-destination", join(root, "dist")]);
  },
  bench(args) {
    buildAll();
    node(["--import=tsx", "tools/bench/main.ts", ...args]);
  },
  pnpm: (args) => pnpm(args, "inherit"),
};

const [task, ...args] = process.argv.slice(2);
// npm runs `prepare` to install from a git URL. pnpm runs it too, from within `install`.
if (task === "prepare" && calledByPnpm) process.exit();
install();
await tasks[task](args);
