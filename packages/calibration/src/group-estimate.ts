export interface GroupEstimate {
  readonly name: string;
  readonly people: number;
  readonly mean: number;
  readonly sd: number;
  /** 0 for the group that sets the scale. */
  readonly se?: { readonly mean: number; readonly sd: number };
}
