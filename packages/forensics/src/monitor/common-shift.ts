/** It follows about this many of the latest people. */
const MEMORY = 50;

/**
 * What the residuals of a dimension's items have in common, as a shift in ability. With errors in the bank, the
 * scale moves a little when the people change or an item stops measuring, and that is no change in the other items.
 */
export class CommonShift {
  value = 0;
  private residuals = 0;
  private slopes = 0;
  /** Of the latest people's slopes, with weights that decay. */
  private information = 0;

  /** `slope` is that of the expected score against ability. */
  add(residual: number, slope: number): void {
    this.residuals += residual;
    this.slopes += slope;
  }

  /** A step of Robbins and Monro (1951). */
  endPerson(): void {
    if (this.slopes === 0) return;
    this.information += this.information > 0 ? this.slopes - this.information / MEMORY : MEMORY * this.slopes;
    this.value += this.residuals / this.information;
    this.residuals = 0;
    this.slopes = 0;
  }
}
