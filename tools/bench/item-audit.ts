import { STANDARD } from "./banks.js";
import { measureProgram, scratchFile, thetakit } from "./programs.js";
import { type Finding, type Suite, withinTime } from "./suite.js";
import { bankFile, responsesFile, withGroups } from "./workloads.js";

export const itemAudit: Suite = {
  name: "item-audit",
  async *run(): AsyncIterable<Finding> {
    const [bank, out] = [bankFile(), scratchFile("audit.csv")];
    const responses = ["--responses", withGroups(responsesFile(STANDARD, 60, 20_000), 2), "--group", "set"];
    const dif = measureProgram(thetakit("dif", "--bank", bank, ...responses, "--out", out));
    yield withinTime("CLI: `dif` of 60 items on 20,000 people, processor time", dif.cpuSeconds, 5);
    const link = measureProgram(thetakit("link", "--bank", bank, "--to", bank, "--out", out));
    yield withinTime(`CLI: \`link\` on ${STANDARD.size} anchors, processor time`, link.cpuSeconds, 5);
  },
};
