import { evidenceMethods } from "@thetakit/detection/internal";
import { classifiers } from "@thetakit/engine/internal";
import { estimators } from "@thetakit/estimation/internal";
import type { Setting } from "@thetakit/operations";
import { capitalised } from "@thetakit/report/internal";
import type { ReactNode } from "react";
import { REPLACES } from "../steps/papers.js";
import { type Choice, Field, namesOf, Tick } from "./fields.js";
import { FileField } from "./file-field.js";
import { useEnclosingForm } from "./form.js";
import { labelOf, withLabels } from "./labels.js";
import { MethodFields, RuleEditor, RulePicker } from "./rule-picker.js";

const UNSET: Choice = ["", "Default"];
const ESTIMATORS = estimators.map(
  ({ name }): Choice => [name, name === "owen" ? "Owen" : name.toUpperCase()],
);

const CHOICES: Readonly<Record<string, readonly Choice[]>> = {
  estimator: [UNSET, ...ESTIMATORS],
  finalEstimator: [["", "The same"], ...ESTIMATORS],
  [REPLACES]: [
    ["", "Neither of its banks"],
    ["smallBank", "The small bank (tests of 20)"],
    ["largeBank", "The large bank (tests of 30)"],
  ],
};

/** For settings whose help does not show how they are written. */
const SAMPLES: Readonly<Record<string, string>> = {
  reportScale: "mean=500,sd=100",
  levels: "Basic=450,Proficient=550",
  shares: "algebra=0.6,geometry=0.4",
};

/** They take half a row, and their labels say enough. */
const SHORT = ["length", "examinees", "estimator", "seed", "forms"];
/** JSON or YAML, which have no encoding or sheet to choose. */
const DOCUMENTS = ["test", "plan", "check", "population"];

interface Props {
  readonly name: string;
  /** Undefined for an entry that the page itself reads. */
  readonly setting?: Setting;
  /** The step's operation, since two settings of one name can differ. */
  readonly command: string;
  /** A file that the step needs gets a large target. */
  readonly isNeeded?: boolean;
}

/** The field for one of an operation's settings, with the help that its flag has. */
export function SettingField({ name, setting, command, isNeeded }: Props): ReactNode {
  const { entries, setText } = useEnclosingForm();
  const text = entries.texts[name] ?? "";
  const onChange = (next: string): void => setText(name, next);
  const hint = setting?.description && capitalised(withLabels(setting.description));
  if (name === "rule" && command === "simulate") return <RulePicker />;
  if (name === "rule")
    return (
      <fieldset className="field" name={name} tabIndex={-1}>
        <legend className="label">Rule</legend>
        <div className="rules">
          <RuleEditor spec={text} onChange={onChange} />
        </div>
      </fieldset>
    );
  if (name === "classify")
    return (
      <MethodFields
        name={name}
        label={labelOf(name)}
        registry={classifiers}
        spec={text}
        unset="None: give the whole test"
        onChange={onChange}
      />
    );
  if (setting?.locate || DOCUMENTS.includes(name))
    return (
      <FileField
        name={name}
        hint={hint ?? "Opens one that was made earlier, from the same items"}
        isDocument={DOCUMENTS.includes(name)}
        invitation={isNeeded ? "Drop or choose a file" : undefined}
      />
    );
  if (setting && !setting.value) return <Tick name={name} hint={hint} />;
  const listed =
    name === "method" && command === "plan"
      ? evidenceMethods
      : setting?.choices?.map((one) => ({ name: one }));
  const isShort = SHORT.includes(name) && !text.includes("=");
  return (
    <Field
      name={name}
      hint={isShort ? undefined : hint}
      isShort={isShort}
      placeholder={SAMPLES[name] ?? /\(default: ([\d.,-]+)\)/.exec(hint ?? "")?.[1]}
      choices={CHOICES[name] ?? (listed && namesOf(listed, UNSET[1]))}
    />
  );
}
