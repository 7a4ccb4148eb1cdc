import type { Chunk, Job } from "@thetakit/jobs";
import { createExaminee } from "./examinee.js";
import type { GroupSetup } from "./outcomes-job.js";
import { verificationRun } from "./prepared-runs.js";

/** By person: 1 if confirmed and 0 if not, or NaN if the cheating did not give the score that it aimed at. */
type Confirmations = { readonly byPerson: { readonly confirmed: Float64Array } };

/** Lets each person try a way of cheating once, and verifies those for whom it worked. */
export const cheatingJob: Job<GroupSetup, Chunk, Confirmations> = {
  name: "cheating",
  async prepare(setup): Promise<(chunk: Chunk) => Confirmations> {
    const examinee = await createExaminee(setup);
    const run = verificationRun(setup.items, setup.rules);
    return ({ from, count }) => ({
      byPerson: {
        confirmed: Float64Array.from({ length: count }, (_, person) => {
          if (!examinee.attempt(setup.group, from + person)) return Number.NaN;
          examinee.verify(run);
          return Number(run.verdict === "confirmed");
        }),
      },
    });
  },
};
