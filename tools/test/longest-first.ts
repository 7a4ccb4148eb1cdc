import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The test files that take half a minute or more, the longest first. */
const LONGEST = [
  "cli/test/reproduce.shared",
  "sim/test/priced.shared",
  "cli/test/content.shared",
  "sim/test/plan.shared",
  "detection/test/fit.shared",
  "docs/test/samples.shared",
  "packaging/test/program",
  "packaging/test/libraries",
  "detection/test/calibration.shared",
  "cli/test/report.browser",
  "dashboard/test/firefox.browser",
  "cli/test/live.shared",
];

/** Starts those first, so that no core is left idle while the last of them ends. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => {
      const place = LONGEST.findIndex((name) => moduleId.endsWith(`${name}.test.ts`));
      return place < 0 ? LONGEST.length : place;
    };
    return (await super.sort(files)).sort((left, right) => rank(left) - rank(right));
  }
}
