import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { type Plugin, rolldown } from "rolldown";
import type { ViteUserConfig } from "vitest/config";

/** Keeps what depends on a module's own place: its `import.meta.url`, and which copy of a library it finds. */
const inPlace: Plugin = {
  name: "in-place",
  resolveId: {
    filter: { id: /^(?!\.|\/|@thetakit\/|node:)/ },
    async handler(name, importer): Promise<{ id: string; external: true } | null> {
      const found = await this.resolve(name, importer);
      return { id: name === "vitest" ? name : (found?.id ?? name), external: true };
    },
  },
  transform: (code, id) => code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(id).href)),
};

/** A module and the source that it imports, as one module of JavaScript. */
export async function bundled(input: string, tsconfig: string): Promise<string> {
  const bundle = await rolldown({
    input,
    tsconfig,
    platform: "node",
    plugins: [inPlace],
    transform: { target: "node20" },
    checks: { ineffectiveDynamicImport: false },
  });
  const { output } = await bundle.generate({ dir: dirname(input), codeSplitting: false });
  await bundle.close();
  return output[0].code;
}

/**
 * Gives Vitest each matching test as one bundle with the source that it imports. Vitest reads every imported name
 * through a chain of getters, which makes a long simulation take half as long again. A failure's line numbers are
 * the bundle's.
 */
export function bundledTests(
  tests: RegExp,
  tsconfig: string,
): NonNullable<ViteUserConfig["plugins"]>[number] {
  return {
    name: "bundled-tests",
    enforce: "pre",
    async transform(_, input): Promise<{ code: string; map: { mappings: "" } } | null> {
      return tests.test(input) ? { code: await bundled(input, tsconfig), map: { mappings: "" } } : null;
    },
  };
}
