/** In logits for each SD of ability. Below it, an item correlates about 0.14 with ability at most. */
export const LEAST_SLOPE = 0.3;
