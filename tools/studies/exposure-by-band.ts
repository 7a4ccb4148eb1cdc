// A cap in every tenth of ability, for docs/choosing-a-rule.md: node --import=tsx tools/studies/exposure-by-band.ts [PEOPLE]
import { readBank } from "@thetakit/formats";
import { simulate } from "@thetakit/sim";
import { inputFile } from "../bench/banks.js";
import { SHARED } from "../test/shared.js";

const LENGTHS = { "banks/naep-1990-math": 20, "banks/naep-2005-reading": 20, "paper-matched/math-622": 30 };
const rule = ["priced", "sympson-hetter"].map((method) => `${method}:max-exposure=0.25:bands=10`);
const examinees = Number(process.argv[2] ?? 100_000);

for (const [name, length] of Object.entries(LENGTHS)) {
  const { bank } = await readBank(inputFile(`${SHARED}/data/${name}.csv`));
  const results = await simulate(bank, { rule, length, examinees });
  console.log(name);
  console.table(results, ["rule", "mse", "mseSe", "likeMaxExposure", "likeOverlap", "overlap"]);
}
