import type { TestRun } from "@thetakit/engine";
import type { TestTaker } from "@thetakit/irt-core/internal";
import { NO_ITEM } from "@thetakit/selection/internal";

/** Answers each item of a test, or of a verification, that has been started. */
export function takeTest(run: Pick<TestRun, "next" | "record">, answer: TestTaker): void {
  for (let item = run.next(); item !== NO_ITEM; item = run.next()) run.record(item, answer(item));
}
