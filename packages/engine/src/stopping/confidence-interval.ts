import { normalQuantile } from "@thetakit/irt-core/internal";
import { numberOption } from "@thetakit/selection";
import * as z from "zod";
import { type Classifier, defineClassifier, PROVISIONAL_MARGIN } from "./classifier.js";

/** Kingsbury and Weiss (1983). The level holds for one look, not for the test as a whole. */
export const confidenceInterval = defineClassifier({
  name: "ci",
  description: "Stops when the confidence interval of the estimate no longer holds the cut",
  takesComposite: true,
  options: z.object({ level: numberOption(0.5, 1).default(0.95).describe("confidence level") }),
  create(_context, cut, { level }): Classifier {
    const width = normalQuantile((1 + level) / 2);
    return (ability) => {
      if (PROVISIONAL_MARGIN * Math.abs(ability.theta - cut) < width * ability.provisionalSe()) return null;
      const { theta, se } = ability.estimate();
      if (Math.abs(theta - cut) <= width * se) return null;
      return theta > cut ? "pass" : "fail";
    };
  },
});
