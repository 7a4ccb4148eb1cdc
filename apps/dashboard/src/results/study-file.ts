import { writeDocument } from "@thetakit/formats/internal";
import type { Outcome } from "../work/protocol.js";
import type { Download } from "./downloads.js";

/** Settings as a file from which `command` gives the same figures. */
export function studyFile(settings: object, command: string): Download {
  const file = "study.yaml";
  const note = `# Keep this beside the files that it names, and run: thetakit ${command} ${file}\n`;
  return {
    label: "Study file, for the command line",
    file,
    make: async (): Promise<Outcome<string>> => ({ value: note + (await writeDocument(settings)) }),
  };
}
