import { type FitPass, type PassSums, preparePass, type RunPass } from "@thetakit/detection/internal";
import { type BothOccasions, type Item, ItemBank } from "@thetakit/irt-core/internal";
import type { Job, Runner } from "@thetakit/jobs";

export const fitJob: Job<{ items: readonly Item[]; pass: FitPass }, readonly BothOccasions[], PassSums> = {
  name: "fit",
  prepare: async ({ items, pass }) => preparePass(ItemBank.of(items), pass),
};

/** The `runPass` of `fitPopulation`, shared among a runner's threads. */
export function passesOn(runner: Runner, { items }: ItemBank): RunPass {
  return (pass, batches, deliver) => runner.map(fitJob, { items, pass }, batches, deliver);
}
