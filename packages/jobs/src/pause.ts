const LONGEST_UNPAUSED_MS = 200;

let lastPause = performance.now();

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Whether this thread has computed for so long that it should `pause`. */
export function isPauseDue(): boolean {
  return performance.now() - lastPause >= LONGEST_UNPAUSED_MS;
}

/** Lets in messages from other threads, and an interrupt from the user. */
export async function pause(): Promise<void> {
  await sleep(0);
  lastPause = performance.now();
}
