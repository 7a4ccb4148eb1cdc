import { evidenceMethods } from "@thetakit/detection/internal";
import { estimators } from "@thetakit/estimation/internal";
import type { Settings } from "@thetakit/operations";
import { capitalised } from "@thetakit/report/internal";
import type { ReactNode } from "react";
import { type Choice, Field, namesOf, Tick } from "./fields.js";
import { Fold } from "./form.js";
import { withLabels } from "./labels.js";

const ESTIMATORS = estimators.map(
  ({ name }): Choice => [name, name === "owen" ? "Owen" : name.toUpperCase()],
);

export const CHOICES: Readonly<Record<string, readonly Choice[]>> = {
  estimator: ESTIMATORS,
  finalEstimator: [["", "The same"], ...ESTIMATORS],
  method: namesOf(evidenceMethods),
};

interface Props {
  readonly settings: Settings;
  /** Settings that the form offers elsewhere. */
  readonly except: readonly string[];
}

/** A field for each of the other settings that names no file, with the help that its flag has. */
export function MoreSettings({ settings: all, except }: Props): ReactNode {
  const settings = Object.entries(all).flatMap(([name, { description, value, locate }]) =>
    description && !locate && !except.includes(name)
      ? [{ name, hint: capitalised(withLabels(description)), isTick: !value }]
      : [],
  );
  return (
    <Fold title="More settings" holds={settings.map(({ name }) => name)}>
      {settings.map(({ name, hint, isTick }) =>
        isTick ? (
          <Tick key={name} name={name} hint={hint} />
        ) : (
          <Field key={name} name={name} hint={hint} choices={CHOICES[name]} />
        ),
      )}
    </Fold>
  );
}
