// biome-ignore-all lint: scratch
import { calibrationFit } from "./calibration-data.js";

const shapes: any = {
  a: { model: "2PL", people: 20000, items: 100 },
  g: { model: "GRM", people: 20000, items: 40 },
};
const f = calibrationFit(shapes[process.argv[2]]);
await new Promise((r) => setTimeout(r, 100));
console.log("START");
const t = [];
for (let k = 0; k < (+process.argv[3] || 4); k++) {
  const s = process.cpuUsage();
  const c = await f();
  const e = process.cpuUsage(s);
  t.push(Math.round((e.user + e.system) / 1000));
  if (k == 0) t.push(`(${c.passes} ${c.logLikelihood})`);
}
console.log(t.join(" "));
