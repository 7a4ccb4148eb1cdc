import type { ModelData } from "highs";

/**
 * Maximise costs·x, with x from 0 to `colUpper`. The columns are items, then passages and sets, which like items
 * must be 0 or 1, then any shortfalls. An item's cost is on a scale on which the rule's merits span 1.
 */
export interface Problem extends ModelData {
  readonly items: number;
  readonly binaries: number;
}
