import type { Settings } from "@thetakit/operations";
import type { ReactNode } from "react";
import type { Step } from "../steps/step.js";
import { type Inputs, isOfItems } from "../workspace/inputs.js";
import { joined, uploadsIn } from "./entries.js";
import { Fold } from "./form.js";
import { SettingField } from "./setting-field.js";

const MORE = "More settings";
/** The first two stand under each file's name, and a browser runs nobody's code. */
const NEVER = ["encoding", "sheet", "ruleModule"];

/** The names of a form's fields, under the heading of their fold, or under "" if they are in view. */
export type Sections = readonly (readonly [heading: string, names: readonly string[]])[];

/** Whether this setting comes with the items, from another page. */
export function isHandedOn({ items, takes }: Step, name: string): boolean {
  return (items ?? takes) !== undefined && (isOfItems(name) || name === "population");
}

/** Every setting has a field, once it can have an effect. */
export function sectionsOf(step: Step, settings: Settings, { form, asked }: Inputs): Sections {
  const { fields, folds = {}, omits = [], items = [] } = step;
  const saved = { "Saved files": folds["Saved files"] ?? (items.includes("test") ? ["test"] : []) };
  const placed = Object.entries<readonly string[]>({ "": fields, ...folds, ...saved });
  const taken = [...placed.flatMap(([, names]) => names), ...omits, ...NEVER];
  const others = Object.keys(settings).filter(
    (name) => settings[name].description && !taken.includes(name) && !isHandedOn(step, name),
  );
  const hidden = step.hides?.(joined(form, asked)) ?? [];
  const stated = { ...asked.texts, ...Object.fromEntries(uploadsIn(asked).map(([name]) => [name, name])) };
  const isShown = (name: string): boolean =>
    !hidden.includes(name) && (name in stated || !settings[name]?.whyIdle?.(stated));
  // A page reads two entries itself.
  const exists = (name: string): boolean => name in settings || ["plan", "replaces"].includes(name);
  return [...placed, [MORE, others] as const]
    .map(([heading, names]) => [heading, names.filter((name) => exists(name) && isShown(name))] as const)
    .filter(([, names]) => names.length > 0);
}

export function StepFields({
  step,
  settings,
  sections,
}: {
  step: Step;
  settings: Settings;
  sections: Sections;
}): ReactNode {
  return sections.map(([heading, names]) => {
    const fields = names.map((name) => (
      <SettingField
        key={name}
        name={name}
        setting={settings[name]}
        command={step.command}
        isNeeded={step.needs?.includes(name)}
      />
    ));
    return heading === "" ? (
      fields
    ) : (
      <Fold key={heading} title={heading} holds={names}>
        {fields}
      </Fold>
    );
  });
}
