import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { type BankShape, CORRELATION, MEAN } from "./banks.js";
import { beside, onCore, timeProgram } from "./programs.js";
import { type Finding, perSecond } from "./suite.js";
import { bankFile, responsesFile } from "./workloads.js";

export interface PeerWork {
  readonly peer: "mirt" | "mirtCAT";
  /** As peers.R takes it. */
  readonly method: string;
  readonly bank: BankShape;
  /** How many of the bank's items have answers. */
  readonly items: number;
  readonly people: number;
}

const PEERS = ["mirt", "mirtCAT", "TAM"] as const;
export type Peer = (typeof PEERS)[number];

/** Each peer with its version, and the first `Rscript` on the PATH that has it. They need not share one. */
const installed = PEERS.flatMap((peer) => {
  for (const folder of (process.env.PATH ?? "").split(delimiter)) {
    const rscript = join(folder, "Rscript");
    const { stdout: version } = spawnSync(rscript, ["-e", `cat(format(packageVersion("${peer}")))`], {
      encoding: "utf8",
    });
    if (version) return { peer, version, rscript };
  }
  return [];
});

export const peerVersions: string = installed.map(({ peer, version }) => `${peer} ${version}`).join(", ");

/** What a script prints, run on one core by the R that has the peer. Undefined if none has. */
export function runR(peer: Peer, args: readonly string[]): string | undefined {
  const rscript = installed.find((each) => each.peer === peer)?.rscript;
  return rscript && timeProgram(onCore(0, [rscript, ...args])).stdout;
}

/** Compares our rate with a peer's, which is measured once: it takes seconds a run. */
export function againstPeer(work: string, rate: number, atLeast: number, peerWork: PeerWork): Finding {
  const { peer, method, bank, items, people } = peerWork;
  const ours = { work, measured: perSecond(rate), atLeast };
  const args = [bankFile(bank), responsesFile(bank, items, people), MEAN, CORRELATION, method].map(String);
  // mirt's scoring takes its model from mirtCAT too.
  const printed = runR("mirtCAT", [beside("peers.R"), ...args]);
  if (printed === undefined) return { ...ours, against: "mirtCAT", ratio: undefined };
  const theirs = Number(printed);
  return { ...ours, against: `${peer} (${perSecond(theirs)})`, ratio: rate / theirs };
}
