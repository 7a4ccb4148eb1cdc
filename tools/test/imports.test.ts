import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));
const core = ["irt-core", "estimation", "assembly", "selection", "detection"];

/** The layers of docs/architecture.md. */
const MAY_IMPORT = {
  "irt-core": [],
  estimation: ["irt-core"],
  jobs: [],
  assembly: ["irt-core"],
  selection: ["irt-core", "estimation", "assembly"],
  detection: ["irt-core", "estimation"],
  calibration: ["irt-core", "estimation", "jobs"],
  forensics: ["irt-core", "estimation", "detection", "jobs"],
  engine: core,
  sim: [...core, "engine", "jobs"],
  formats: ["irt-core", "engine"],
  report: ["irt-core"],
  operations: [...core, "engine", "jobs", "calibration", "forensics", "sim", "formats", "report"],
  server: ["engine"],
};

const namesIn = (source) => ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);

function importsOf(file) {
  const text = readFileSync(file, "utf8");
  const compiled = ts.transpile(text, { module: "esnext", target: "esnext", verbatimModuleSyntax: true });
  const atRunTime = namesIn(compiled);
  return namesIn(text).map((name) => ({ name, typeOnly: !atRunTime.includes(name) }));
}

test.each(readdirSync(packages))(
  "%s imports only its own files, the layers below it and what it declares",
  (name) => {
    const source = join(packages, name, "src");
    const { dependencies = {}, devDependencies = {} } = JSON.parse(
      readFileSync(join(packages, name, "package.json"), "utf8"),
    );
    const isAllowed = (file, imported) => {
      if (imported.name.startsWith("."))
        return !relative(source, resolve(dirname(file), imported.name)).startsWith("..");
      // Everything but the server runs in a browser.
      if (imported.name.startsWith("node:")) return name === "server";
      const [library] = imported.name.match(/^(@[^/]+\/)?[^/]+/);
      if (!(library in dependencies || (imported.typeOnly && library in devDependencies))) return false;
      if (!library.startsWith("@thetakit/")) return true;
      return (
        MAY_IMPORT[name].includes(library.slice("@thetakit/".length)) ||
        (name === "report" && imported.typeOnly)
      );
    };
    const files = readdirSync(source, { recursive: true }).filter((file) => /(?<!\.d)\.ts$/.test(file));
    const forbidden = files.flatMap((file) =>
      importsOf(join(source, file))
        .filter((imported) => !isAllowed(join(source, file), imported))
        .map((imported) => `${file} imports ${imported.name}`),
    );
    expect(forbidden).toEqual([]);
  },
);

/** Each circle that a depth-first search meets, as its members in order. */
function circlesIn(graph: Map<string, string[]>) {
  const circles = [];
  const seen = new Set();
  const visit = (node, path) => {
    if (path.includes(node)) circles.push([...path.slice(path.indexOf(node)), node].join(" → "));
    else if (seen.size < seen.add(node).size)
      for (const next of graph.get(node) ?? []) visit(next, [...path, node]);
  };
  for (const node of graph.keys()) visit(node, []);
  return circles;
}

test("a circle is found", () => {
  expect(circlesIn(new Map(Object.entries({ a: ["b", "d"], b: ["c", "d"], c: ["b"] })))).toEqual([
    "b → c → b",
  ]);
});

test("no packages, and no files, import each other in a circle, even for types", () => {
  const root = dirname(packages);
  const [ofFiles, ofPackages] = [new Map(), new Map()];
  const stem = (file) => relative(root, file).replace(/\.(js|tsx?)$/, "");
  for (const parent of ["packages", "apps"]) {
    for (const name of readdirSync(join(root, parent))) {
      const source = join(root, parent, name, "src");
      ofPackages.set(`@thetakit/${name}`, []);
      for (const each of readdirSync(source, { recursive: true }).filter((file) => /\.tsx?$/.test(file))) {
        const file = join(source, each);
        const names = namesIn(readFileSync(file, "utf8"));
        ofFiles.set(
          stem(file),
          names.filter((path) => path.startsWith(".")).map((path) => stem(resolve(dirname(file), path))),
        );
        ofPackages
          .get(`@thetakit/${name}`)
          .push(...names.flatMap((path) => path.match(/^@thetakit\/[^/]+/) ?? []));
      }
    }
  }
  expect([...circlesIn(ofPackages), ...circlesIn(ofFiles)]).toEqual([]);
});
