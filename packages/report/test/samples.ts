export const HOSTILE = `<script>alert("1")</script>'><img src=x>&amp;`;

/** A made-up result of a three-item test. */
export function ruleResult(rule, mse, overlap) {
  const band = (ability) => ({
    ability,
    people: 300,
    rmse: Math.sqrt(mse),
    rmseSe: 0.01,
    bias: -0.02 * ability,
    biasSe: 0.01,
  });
  return {
    ...{ rule, examinees: 900, mse, mseSe: 0.001, bias: 0, biasSe: 0.01, overlap, overlapSe: 0.001 },
    ...{ mseByStage: [1, 0.4, mse], mseByStageSe: [0.02, 0.01, 0.001], byAbility: [-1, 0, 1].map(band) },
    ...{
      meanLength: 3,
      meanLengthSe: 0,
      lengths: [0, 0, 0, 900],
      stopReasons: { length: 900 },
      unused: 0,
      chiSquare: 1,
      chiSquareSe: 0.1,
    },
    ...{ maxExposure: 0.9, maxExposureSe: 0.01, exposure: { A: 0.9, B: 0.8, C: 0.7, D: 0.6 } },
  };
}
