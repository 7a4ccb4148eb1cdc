import { HAS_SHARED, SHARED } from "../test/shared.js";
import { scratchFile, thetakit, timeProgram } from "./programs.js";
import { type Finding, type Suite, withinTime } from "./suite.js";

export const assemble: Suite = {
  name: "assemble",
  async *run(): AsyncIterable<Finding> {
    const work = "CLI: `assemble` three forms, 1,000 items and 36 constraints";
    if (!HAS_SHARED) return yield { work, measured: "", against: "../shared", ratio: undefined };
    const science = `${SHARED}/data/banks/science`;
    const files = [
      ...["--bank", `${science}.csv`, "--attributes", `${science}-blueprint/attributes.csv`],
      ...["--blueprint", `${science}-blueprint/constraints.csv`, "--out", scratchFile("forms.csv")],
    ];
    yield withinTime(work, timeProgram(thetakit("assemble", ...files, "--forms", 3)).seconds, 30);
  },
};
