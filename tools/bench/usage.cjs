// Preloaded into a timed program: reports its processor time and peak memory on descriptor 3 as it exits.
process.once("exit", () => {
  const { readFileSync, writeSync } = require("node:fs");
  const usage = process.resourceUsage();
  // On Linux, maxRSS starts from that of the process that launched this one.
  if (process.platform === "linux")
    usage.maxRSS = Number(/VmHWM:\s+(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
  writeSync(3, `${JSON.stringify(usage)}\n`);
});
