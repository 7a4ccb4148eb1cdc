// biome-ignore-all lint: scratch
// @ts-nocheck
import fs from "node:fs";
import { writeBank } from "@thetakit/formats";
import { ItemBank } from "@thetakit/irt-core";
import { People, syntheticBank } from "./banks.js";
import { calibrationBank, writeCalibrationAnswers } from "./calibration-data.js";
import { thetakit, timeProgram } from "./programs.js";
import { bankFile, responsesFile, withGroups } from "./workloads.js";

const mk = (n, f) => {
  const d = `/tmp/scratch/once/in/${n}`;
  fs.mkdirSync(d, { recursive: true });
  fs.writeFileSync(d + "/args", f(d) + " --workers 1");
};
const cal = (n, shape, model, g = 0) =>
  mk(n, (d) => {
    const f = writeCalibrationAnswers(d + "/r.csv", shape);
    if (g) fs.copyFileSync(withGroups(f, g), f);
    return `calibrate --responses ${f} --model ${model}` + (g ? " --group set" : "");
  });
cal("x-cal-wide100", { model: "2PL", people: 2000, items: 100 }, "2PL");
cal("x-cal-wide1000", { model: "2PL", people: 2000, items: 1000 }, "2PL");
cal("x-cal-nrm", { model: "GRM", people: 5000, items: 30 }, "NRM");
cal("x-cal-rsm", { model: "GRM", people: 5000, items: 30 }, "RSM");
cal("x-cal-grm250", { model: "GRM", people: 3000, items: 250 }, "GRM");
cal("x-cal-4pl", { model: "3PL", people: 5000, items: 50 }, "4PL");
cal("x-cal-1pl", { model: "2PL", people: 5000, items: 500, length: 30 }, "1PL");
cal("x-cal-groups50", { model: "2PL", people: 20000, items: 40 }, "2PL", 50);
for (const [n, shape, g] of [
  ["x-dif-g40", { model: "3PL", people: 20000, items: 60 }, 40],
  ["x-dif-i600", { model: "3PL", people: 5000, items: 600 }, 2],
  ["x-dif-sparse2000", { model: "3PL", people: 50000, items: 2000, length: 30 }, 2],
] as any)
  mk(n, (d) => {
    fs.writeFileSync(d + "/b.csv", writeBank(calibrationBank(shape)));
    const f = writeCalibrationAnswers(d + "/r.csv", shape);
    fs.copyFileSync(withGroups(f, g), f);
    return `dif --bank ${d}/b.csv --responses ${f} --group set`;
  });
for (const [n, cmd, size, len, people] of [
  ["x-mon-6000", "monitor", 6000, 30, 30000],
  ["x-scr-6000", "screen", 6000, 30, 3000],
  ["x-scr-long", "screen", 600, 600, 1000],
  ["x-mon-long", "monitor", 600, 600, 3000],
] as any)
  mk(n, (d) => {
    fs.copyFileSync(bankFile({ size }), d + "/b.csv");
    timeProgram(
      thetakit(
        "simulate",
        "--bank",
        d + "/b.csv",
        "--rule",
        "random",
        "--length",
        len,
        "--examinees",
        people,
        "--timed",
        "--workers",
        1,
        "--responses-out",
        d + "/r.csv",
      ),
    );
    return `${cmd} --bank ${d}/b.csv --responses ${d}/r.csv`;
  });
mk("x-fit-5d", (d) => {
  const { items } = syntheticBank({ size: 150, dimensions: 5 });
  const bank = new ItemBank(items.map((it, k) => ({ ...it, pool: k < 100 ? "initial" : "verification" })));
  const p = new People(bank);
  fs.writeFileSync(d + "/b.csv", writeBank(bank));
  fs.writeFileSync(
    d + "/r.csv",
    [
      ["person", ...items.map((i) => i.id)],
      ...Array.from({ length: 2000 }, (_, k) => {
        p.next();
        return [`p${k}`, ...items.map((_, i) => p.answer(i, i < 100 && k % 10 == 0 ? 1.5 : 0))];
      }),
    ].join("\n"),
  );
  return `fit --bank ${d}/b.csv --responses ${d}/r.csv`;
});
