/** Each time that the statistic passed all its earlier values. */
export type Records = readonly { readonly answers: number; readonly z: number }[];

/**
 * Zhang's (2014) test of one item: the share right in its last `window` answers, against that in all the earlier
 * ones. Here it starts when these are as many, and pools their variance, which keeps its cut low.
 */
export function movingWindow(responses: readonly number[], window: number): Records {
  const records: { answers: number; z: number }[] = [];
  let [all, recent, highest] = [0, 0, 0];
  for (let answers = 1; answers <= responses.length; answers++) {
    all += responses[answers - 1];
    recent += responses[answers - 1] - (answers > window ? responses[answers - 1 - window] : 0);
    const earlier = answers - window;
    if (earlier < window) continue;
    const variance = (all / answers) * (1 - all / answers) * (1 / window + 1 / earlier);
    const z = (recent / window - (all - recent) / earlier) / Math.sqrt(variance);
    if (!(z > highest)) continue;
    highest = z;
    records.push({ answers, z });
  }
  return records;
}
