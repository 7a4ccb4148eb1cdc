import type { Progress } from "@thetakit/sim";
import { Presets, SingleBar } from "cli-progress";
import { printable } from "./printable.js";

/** Work that ends sooner than this shows no bar. */
const DELAY_MS = 400;
const STEPS = 1000;

/** A bar on stderr, if that is a terminal. */
export class ProgressBar {
  private readonly began = performance.now();
  private bar: SingleBar | undefined;

  readonly update: Progress = (label, done, total) => {
    if (performance.now() - this.began < DELAY_MS) return;
    if (!this.bar) {
      this.bar = new SingleBar(
        { format: "{bar} {percentage}%  {label}", clearOnComplete: true, linewrap: true, barsize: 30 },
        Presets.shades_classic,
      );
      this.bar.start(STEPS, 0, { label: "" });
    }
    this.bar.update(Math.floor((STEPS * done) / total), { label: printable(label) });
  };

  stop(): void {
    this.bar?.stop();
  }
}
