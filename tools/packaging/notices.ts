import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const NOTICES_FILE = "third-party-notices.txt";

const LIBRARY_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const LICENCE_SECTION = /^#* *licen[cs]e\b[\s\S]*copyright[\s\S]*/im;

/** Its licence files, or else the end of its README. The build fails for a library with neither. */
function licenceText(folder: string): string {
  const read = (pattern: RegExp): string =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(join(folder, name), "utf8").trim())
      .join("\n\n");
  const text = read(LICENCE_FILE) || LICENCE_SECTION.exec(read(/^readme/i))?.[0];
  if (!text) throw new Error(`${folder} is bundled, but has no licence text`);
  return text;
}

/** The licences of the libraries that a bundle's input files belong to. */
export function noticesOf(inputs: Iterable<string>): string {
  // A bundler marks the modules that it makes up with a leading NUL.
  const files = [...inputs].filter((input) => !input.startsWith("\0"));
  const folders = new Set(files.flatMap((file) => resolve(file).match(LIBRARY_FOLDER) ?? []));
  // Libraries with one licence text share it.
  const headings = new Map<string, string[]>();
  for (const folder of folders) {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const text = licenceText(folder);
    headings.set(text, [...(headings.get(text) ?? []), `===== ${name} ${version} (${license})`]);
  }
  const notices = [...headings].map(([text, names]) => `${names.sort().join("\n")}\n\n${text}\n`);
  return ["This program includes the libraries below.\n", ...notices.sort()].join("\n");
}
