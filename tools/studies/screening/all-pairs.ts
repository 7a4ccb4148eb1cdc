// Whether `screen` flags the pairs that the exact GBT of every pair would, on the credential exam in ../shared:
// node --import=tsx tools/studies/screening/all-pairs.ts
import { createReadStream } from "node:fs";
import { screenCohort } from "@thetakit/forensics/internal";
import { readBank } from "@thetakit/formats";
import type { Files } from "@thetakit/operations";
import { Abilities } from "../../../packages/forensics/src/screen/sitting.js";
import { fitAnswerModel } from "../../../packages/forensics/src/similarity/answer-model.js";
import { matchPair } from "../../../packages/forensics/src/similarity/pair-match.js";
import { loadSittings } from "../../../packages/operations/src/inputs/sittings.js";
import { inputFile } from "../../bench/banks.js";
import { SHARED } from "../../test/shared.js";

const folder = `${SHARED}/data/credential`;
const files: Files = {
  read: async (name) => inputFile(`${folder}/${name}`),
  stream: async (name) => ({ name, chunks: createReadStream(`${folder}/${name}`) }),
};
const drop = ["i015", "i021", "i159"];
const { bank } = await readBank(inputFile(`${folder}/mirt-2pl.csv`), { drop });
const sittings = await loadSittings(
  { responses: "choices.csv", key: "key.csv", drop },
  { files, warn: console.warn },
  { bank },
);

const { pairs, falseAlarm } = await screenCohort(bank, sittings);
// In this cohort, a pair's p is its GBT times a constant.
const limit = (falseAlarm * pairs[0].gbt) / pairs[0].p;
const abilities = new Abilities(bank);
const thetas = sittings.map((sitting) => [abilities.estimate(sitting)]);
const model = fitAnswerModel(bank, sittings, thetas);
const exact = new Set<string>();
for (let first = 0; first < sittings.length; first++) {
  for (let second = first + 1; second < sittings.length; second++) {
    if (matchPair(bank, model, thetas, first, second).gbt <= limit)
      exact.add(`${sittings[first].person} ${sittings[second].person}`);
  }
}
const both = pairs.filter(({ first, second }) => exact.has(`${first} ${second}`)).length;
console.log(
  `screen flags ${pairs.length} pairs, the exact GBT of all pairs ${exact.size}, and both ${both}.`,
);
