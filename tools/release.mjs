// Behind `npm run release`. All packages share a version, so their changesets make one changelog, at the root.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const STATUS = "node_modules/.cache/changesets.json";

execSync(`changeset status --output ${STATUS}`);
/** @type {{ changesets: { summary: string }[], releases: { type: string, newVersion: string }[] }} */
const { changesets, releases } = JSON.parse(readFileSync(STATUS, "utf8"));
rmSync(STATUS);
const version = releases.find(({ type }) => type !== "none")?.newVersion;
if (version === undefined) throw new Error("there is no changeset to release");

const [title, ...earlier] = readFileSync("CHANGELOG.md", "utf8").trimEnd().split("\n\n");
const entries = changesets.map(({ summary }) => summary);
writeFileSync("CHANGELOG.md", `${[title, `## ${version}`, ...entries, ...earlier].join("\n\n")}\n`);
execSync(`changeset version && npm pkg set version=${version}`, { stdio: "inherit" });
