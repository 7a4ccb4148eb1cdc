// Bias and coverage of pretest items that were seeded into adaptive tests, for docs/calibration.md:
// node --import=tsx tools/studies/pretest.ts [2PL|3PL] [REPLICATIONS]
import { calibrate, ResponseMatrixBuilder } from "@thetakit/calibration/internal";
import { ItemBank, Random } from "@thetakit/irt-core";
import { simulate } from "@thetakit/sim";

const [model = "2PL", replications = 50] = process.argv.slice(2);
const [OPERATIONAL, PRETEST] = [300, 20];
const Z = 1.96;

const sums = { items: 0, bias: 0, squares: 0, a: 0, b: 0, mean: 0, sd: 0 };
for (let seed = 1; seed <= Number(replications); seed++) {
  const random = new Random(seed, "pretest");
  const bank = new ItemBank(
    Array.from({ length: OPERATIONAL + PRETEST }, (_, k) => ({
      id: `q${k}`,
      model,
      a: 1.4 * Math.exp(0.25 * random.normal()),
      b: 0.5 + random.normal(),
      c: model === "3PL" ? 0.1 + 0.2 * random.uniform() : 0,
      D: 1,
    })),
  );
  const ids = bank.items.map(({ id }) => id);
  const builder = new ResponseMatrixBuilder();
  await simulate(
    bank,
    {
      rule: ["mfi"],
      length: 20,
      pretest: ids.slice(OPERATIONAL),
      pretestCount: 5,
      examinees: 4000,
      mean: 0.5,
      sd: 1.1,
      seed,
    },
    {
      onResponses({ people, starts, items, responses }): void {
        for (const person of people.keys()) {
          const [start, end] = [starts[2 * person], starts[2 * person + 2]];
          builder.add({
            length: end - start,
            items: items.subarray(start, end),
            responses: responses.subarray(start, end),
          });
        }
      },
    },
  );
  const { items, groups } = await calibrate(builder.build(ids), {
    models: [model],
    known: bank.items.slice(0, OPERATIONAL),
  });
  for (const { id, a, b, se } of items.filter(({ fixed }) => !fixed)) {
    const truth = bank.items[bank.indexOf(id)];
    const error = Number(b) - Number(truth.b);
    sums.items++;
    sums.bias += error;
    sums.squares += error ** 2;
    sums.a += Number(Math.abs(a - truth.a) < Z * Number(se?.a));
    sums.b += Number(Math.abs(error) < Z * Number(se?.b));
  }
  sums.mean += groups[0].mean / Number(replications);
  sums.sd += groups[0].sd / Number(replications);
}
console.table({
  "pretest items": sums.items,
  "bias of b": sums.bias / sums.items,
  "its standard error": Math.sqrt(sums.squares) / sums.items,
  "coverage of a": sums.a / sums.items,
  "coverage of b": sums.b / sums.items,
  "mean ability": sums.mean,
  "SD of ability": sums.sd,
});
