const PAGE_BITS = 14;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** A list of 32-bit integers in pages, so that growing copies nothing and leaves no garbage. */
export class IntList {
  length = 0;
  private readonly pages: Int32Array[] = [];

  push(value: number): void {
    if (this.length >>> PAGE_BITS === this.pages.length) this.pages.push(new Int32Array(PAGE_MASK + 1));
    this.set(this.length++, value);
  }

  get(index: number): number {
    return this.pages[index >>> PAGE_BITS][index & PAGE_MASK];
  }

  set(index: number, value: number): void {
    this.pages[index >>> PAGE_BITS][index & PAGE_MASK] = value;
  }
}
