import { readFileSync } from "node:fs";
import { STANDARD } from "./banks.js";
import { measureProgram, scratchFile, thetakit } from "./programs.js";
import { type Finding, type Suite, withinTime } from "./suite.js";
import { bankFile, responsesFile } from "./workloads.js";

export const itemAudit: Suite = {
  name: "item-audit",
  async *run(): AsyncIterable<Finding> {
    const [bank, out] = [bankFile(), scratchFile("audit.csv")];
    const lines = readFileSync(responsesFile(STANDARD, 60, 20_000), "utf8")
      .trim()
      .split("\n");
    const grouped = lines.map((line, row) => `${line},${row === 0 ? "set" : row % 2}`).join("\n");
    const responses = ["--responses", scratchFile("groups.csv", grouped), "--group", "set"];
    const dif = measureProgram(thetakit("dif", "--bank", bank, ...responses, "--out", out));
    yield withinTime("CLI: `dif` of 60 items on 20,000 people, processor time", dif.cpuSeconds, 5);
    const link = measureProgram(thetakit("link", "--bank", bank, "--to", bank, "--out", out));
    yield withinTime(`CLI: \`link\` on ${STANDARD.size} anchors, processor time`, link.cpuSeconds, 5);
  },
};
