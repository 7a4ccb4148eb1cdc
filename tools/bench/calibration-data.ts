import { appendFileSync, writeFileSync } from "node:fs";
import { type Calibration, calibrate, responseMatrix } from "@thetakit/calibration";
import { type Answers, drawResponse, ItemBank, type ItemInput, Random } from "@thetakit/irt-core/internal";

export interface CalibrationShape {
  readonly model: "2PL" | "3PL" | "GRM";
  readonly people: number;
  readonly items: number;
  /** How many of them, drawn at random, each person answers. Default: all. */
  readonly length?: number;
}

const ROWS_AT_ONCE = 2000;

/** Synthetic items of ordinary slope: D = 1, a log-normal about 1.2, b ~ N(0, 1), and five categories if graded. */
export function calibrationBank({ model, items }: CalibrationShape): ItemBank {
  const random = new Random(items, "bench");
  return new ItemBank(
    Array.from({ length: items }, (_, k): ItemInput => {
      const common = { id: `i${k + 1}`, model, a: 1.2 * Math.exp(0.3 * random.normal()), D: 1 };
      const b = random.normal();
      if (model === "GRM") return { ...common, thresholds: [b - 1.2, b - 0.4, b + 0.4, b + 1.2] };
      return { ...common, b, c: model === "3PL" ? 0.1 + 0.15 * random.uniform() : 0 };
    }),
  );
}

/** The answers of people from N(0, 1). Each lasts until the next is asked for. */
export function* calibrationAnswers(shape: CalibrationShape): Generator<Answers> {
  const { curves } = calibrationBank(shape);
  const { people, length = curves.length } = shape;
  const random = new Random(1, "bench");
  const items = Int32Array.from(curves.keys());
  const responses = new Uint8Array(length);
  for (let person = 0; person < people; person++) {
    const theta = random.normal();
    for (let k = 0; k < length; k++) {
      const other = length < items.length ? k + random.integer(items.length - k) : k;
      [items[k], items[other]] = [items[other], items[k]];
      responses[k] = drawResponse(curves[items[k]], theta, random.uniform());
    }
    yield { length, items, responses };
  }
}

/** Writes them with a row for each person or, if `isLong`, for each answer. */
export function writeCalibrationAnswers(file: string, shape: CalibrationShape, isLong = false): string {
  const ids = calibrationBank(shape).items.map(({ id }) => id);
  writeFileSync(file, isLong ? "person,item,response\n" : `person,${ids}\n`);
  const rows: string[] = [];
  let person = 0;
  for (const { length, items, responses } of calibrationAnswers(shape)) {
    const name = `p${++person}`;
    const cells: (number | string)[] = isLong ? [] : ids.map(() => "");
    for (let k = 0; k < length; k++) {
      if (isLong) cells.push(`${name},${ids[items[k]]},${responses[k]}\n`);
      else cells[items[k]] = responses[k];
    }
    rows.push(isLong ? cells.join("") : `${name},${cells}\n`);
    if (rows.length === ROWS_AT_ONCE || person === shape.people)
      appendFileSync(file, rows.splice(0).join(""));
  }
  return file;
}

/** A function that fits the answers as calibration.R does, with the same priors and grid, and no standard errors. */
export function calibrationFit(shape: CalibrationShape): () => Promise<Calibration> {
  const ids = calibrationBank(shape).items.map(({ id }) => id);
  const matrix = responseMatrix(ids, calibrationAnswers(shape));
  const priors = shape.model === "3PL" ? { a: { mean: 1, sd: 2 }, c: { mean: -1.4, sd: 0.5 } } : {};
  return () => calibrate(matrix, { models: [shape.model], priors, nodes: 61, standardErrors: false });
}
