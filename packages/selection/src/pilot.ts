/** What a batch of tests gave. Person p's scored items are `items[starts[p]]` up to `items[starts[p + 1]]`. */
export interface TestLog {
  readonly people: number;
  /** By person: the true ability, and the final estimate. With several dimensions, their composites. */
  readonly abilities: Float64Array;
  readonly estimates: Float64Array;
  readonly ses: Float64Array;
  readonly starts: Int32Array;
  readonly items: Int32Array;
  /** Beside `items`: the response, and the estimate after it. */
  readonly responses: Uint8Array;
  readonly stageEstimates: Float64Array;
}

export interface PilotRequest {
  /** The parameters on trial. */
  readonly parameters?: unknown;
  /**
   * Says that `parameters` is the object of an earlier request, changed in place, and that the selector reads it
   * afresh for each person. The test is then not prepared again, which makes many small rounds cheap.
   */
  readonly revised?: boolean;
  /** Runs this rule, such as "mfi", in place of the one being tuned. */
  readonly rule?: string;
  /** Leaves out the design's blueprint, if it has one, for a rough answer in a fraction of the time. */
  readonly withoutBlueprint?: boolean;
  /** Spreads the people evenly over ability. Exposure rates then vary less, but estimates of overlap are too low. */
  readonly isStratified?: boolean;
  readonly examinees: number;
  /** Requests with the same sample meet the same people. None of them is in the study that follows. */
  readonly sample: number;
}

export interface PilotResult extends TestLog {
  readonly mse: number;
  readonly overlap: number;
  /** By item: the share of people who got it. */
  readonly exposure: Float64Array;
}

/** Simulates the design being tuned, content constraints and stopping rules included. */
export type RunPilot = (request: PilotRequest) => Promise<PilotResult>;
