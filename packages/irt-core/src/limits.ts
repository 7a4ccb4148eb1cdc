/** No ability, difficulty or cut score may lie further from 0. */
export const LARGEST_ABILITY = 10_000;

/** Sizes past which a bank is refused. All are far above real use. */
export const BANK_LIMITS = {
  items: 200_000,
  dimensions: 100,
  categories: 101,
  /** D·a */
  slope: 1000,
  /** |b| */
  location: LARGEST_ABILITY,
} as const;

/** Of one response. In milliseconds, it still fits a 32-bit integer. */
export const MOST_SECONDS = 2_000_000;
