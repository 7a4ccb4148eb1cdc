import {
  InputError,
  type ItemBank,
  mention,
  quoted,
  refuseNominalItems,
  suggestion,
} from "@thetakit/irt-core/internal";
import type { StudyPeople } from "../study/study-people.js";
import { type Planting, type PlantingSettings, plantingSchema } from "./settings.js";

/** What a study plants or records; undefined for a plain one. @throws InputError if it cannot be done. */
export function plantingOf(
  bank: ItemBank,
  settings: PlantingSettings,
  { people, count }: StudyPeople,
  isRecorded: boolean,
): Planting | undefined {
  const stated = Object.entries(settings).filter(
    ([name, value]) => name in plantingSchema.shape && value !== undefined,
  );
  if (stated.length === 0 && !isRecorded) return undefined;
  if (people.kind === "recorded")
    throw new InputError(
      `only simulated people's answers can be changed or written; leave out ${mention("responses")}`,
    );
  const { leak = [], leakFrom = 1 } = settings;
  const unknown = leak.find((id) => bank.indexOf(id) < 0);
  if (unknown !== undefined) {
    const hint = suggestion(
      unknown,
      bank.items.map(({ id }) => id),
    );
    throw new InputError({
      setting: "leak",
      problem: `names ${quoted(unknown)}, which is not in the bank${hint}`,
    });
  }
  refuseNominalItems(
    leak.map((id) => bank.items[bank.indexOf(id)]),
    "a leak",
  );
  if (leakFrom > count)
    throw new InputError({ setting: "leakFrom", problem: `is past the last of the ${count} people` });
  return { ...Object.fromEntries(stated), people: count };
}
