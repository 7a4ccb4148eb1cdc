import { type CalibrationShape, calibrationFit, writeCalibrationAnswers } from "./calibration-data.js";
import { libraryRates } from "./library.js";
import { type Peer, runR } from "./peers.js";
import { beside, measureProgram, scratchFile, thetakit } from "./programs.js";
import { duration, type Finding, figure, type Suite, withinMemory, withinTime } from "./suite.js";

const PEOPLE = 20_000;
const FORM: CalibrationShape = { model: "2PL", people: PEOPLE, items: 100 };
/** By how much our log-likelihood may fall short of a peer's, for the two to be equally accurate. */
const SHORTFALL = 0.01;

const FITS: readonly [work: string, shape: CalibrationShape, atLeast: Partial<Record<Peer, number>>][] = [
  ["2PL, 20,000 people × 100 items", FORM, { mirt: 40, TAM: 15 }],
  ["3PL, 20,000 × 60", { model: "3PL", people: PEOPLE, items: 60 }, { mirt: 20 }],
  ["graded, 20,000 × 40", { model: "GRM", people: PEOPLE, items: 40 }, { mirt: 20 }],
  [
    "2PL, 20,000 people with 30 of 600 items",
    { model: "2PL", people: PEOPLE, items: 600, length: 30 },
    { mirt: 60 },
  ],
];

function comparison(
  {
    work,
    seconds,
    logLikelihood,
    atLeast,
  }: { work: string; seconds: number; logLikelihood: number; atLeast?: number },
  peer: Peer,
  args: readonly string[],
): Finding {
  const ours = { work, measured: duration(seconds), atLeast };
  const printed = runR(peer, [beside("calibration.R"), ...args]);
  if (printed === undefined) return { ...ours, against: peer, ratio: undefined };
  const [theirs, theirLikelihood] = printed.split(" ").map(Number);
  const lead = logLikelihood - theirLikelihood;
  if (!(lead > -SHORTFALL)) throw new Error(`${work}: the log-likelihood is ${-lead} below ${peer}'s`);
  return {
    ...ours,
    against: `${peer} (${duration(theirs)}; its log-likelihood less ours, ${figure(-lead, 1)})`,
    ratio: theirs / seconds,
  };
}

export const calibrate: Suite = {
  name: "calibrate",
  async *run(): AsyncIterable<Finding> {
    const file = scratchFile("calibration.csv");
    for (const [label, shape, targets] of FITS) {
      const { rate } = await libraryRates({ rate: { kind: "calibration", shape } });
      const { logLikelihood } = await calibrationFit(shape)();
      const ours = { work: `Calibrating ${label}`, seconds: PEOPLE / rate, logLikelihood };
      writeCalibrationAnswers(file, shape);
      for (const peer of Object.keys(targets) as Peer[])
        yield comparison({ ...ours, atLeast: targets[peer] }, peer, [file, peer, shape.model]);
    }
    writeCalibrationAnswers(file, FORM);
    const { cpuSeconds: seconds, stdout } = measureProgram(
      thetakit("calibrate", "--responses", file, "--priors", "none", "--workers", 1, "--json"),
    );
    const work = "CLI: `calibrate` 20,000 × 100, with standard errors and item analysis";
    const { logLikelihood } = JSON.parse(stdout);
    yield comparison({ work, seconds, logLikelihood, atLeast: 15 }, "mirt", [file, "mirt", "2PL", "SE"]);
  },
};

export const calibrateLarge: Suite = {
  name: "calibrate-large",
  async *run(): AsyncIterable<Finding> {
    const file = writeCalibrationAnswers(
      scratchFile("million.csv"),
      { model: "2PL", people: 1_000_000, items: 2000, length: 30 },
      true,
    );
    const command = thetakit(
      "calibrate",
      "--responses",
      file,
      "--workers",
      2,
      "--out",
      scratchFile("bank.csv"),
    );
    const { seconds, megabytes } = measureProgram(command, "0,1");
    const work = "CLI: `calibrate` a million people with 30 of 2,000 items";
    yield withinTime(`${work}, two cores`, seconds, 60);
    yield withinMemory(`${work}, peak memory`, megabytes, 1000);
  },
};
