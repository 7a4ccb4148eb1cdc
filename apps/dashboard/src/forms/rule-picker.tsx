import { splitMethod, splitRule } from "@thetakit/irt-core/internal";
import { capitalised, keyHtml, ruleStyles, type SeriesStyle } from "@thetakit/report/internal";
import { exposureControls, type MethodDefinition, methodOptions, rules } from "@thetakit/selection/internal";
import { type ReactNode, useRef, useState } from "react";
import { Markup } from "../results/markup.js";
import { Icon } from "../shell/icon.js";
import { Control, namesOf } from "./fields.js";
import { useEnclosingForm } from "./form.js";

/** A method with the options that it cannot do without. */
function starter(registry: readonly MethodDefinition[], name: string): string {
  const example = registry.find((method) => method.name === name)?.example;
  return example ? `${name}:${example}` : name;
}

interface MethodProps {
  /** The setting, by which a message finds the field. */
  readonly name?: string;
  readonly label: string;
  readonly registry: readonly MethodDefinition[];
  /** As in `a-stratified:strata=8`. */
  readonly spec: string;
  readonly unset?: string;
  onChange(spec: string): void;
}

export function MethodFields({
  name: setting,
  label,
  registry,
  spec,
  unset,
  onChange,
}: MethodProps): ReactNode {
  const { name, options } = splitMethod(spec);
  const method = registry.find((entry) => entry.name === name);
  const stated = Object.fromEntries(options);
  const withOption = (option: string, text: string): string => {
    // A comma separates rules, so a decimal comma becomes a point as it is typed.
    const all = Object.entries({ ...stated, [option]: text.replaceAll(",", ".").replace(/[:=+\s]/g, "") });
    return [name, ...all.filter(([, value]) => value).map((pair) => pair.join("="))].join(":");
  };
  return (
    <>
      <Control
        name={setting}
        label={label}
        value={name}
        choices={namesOf(registry, unset)}
        hint={method && capitalised(method.description)}
        onChange={(chosen): void => onChange(starter(registry, chosen))}
      />
      {(method ? methodOptions(method) : []).map((option) => (
        <Control
          key={option.name}
          label={capitalised(option.name.replaceAll("-", " "))}
          value={stated[option.name] ?? ""}
          hint={capitalised(option.description)}
          onChange={(text): void => onChange(withOption(option.name, text))}
        />
      ))}
    </>
  );
}

interface RuleProps {
  readonly spec: string;
  readonly style?: SeriesStyle;
  onChange(spec: string): void;
}

/** One rule, which unfolds to its options and its exposure control. */
export function RuleEditor({ spec, style, onChange }: RuleProps): ReactNode {
  const [rule, control = ""] = splitRule(spec).map(({ text }) => text);
  const change = (...parts: string[]): void => onChange(parts.filter(Boolean).join("+"));
  return (
    <details className="rule">
      <summary>
        {style && <Markup html={keyHtml({ style, mark: "line-point" })} />}
        <span>{spec}</span>
      </summary>
      <div className="fields">
        <MethodFields
          label="Rule"
          registry={rules}
          spec={rule}
          onChange={(next): void => change(next, control)}
        />
        <MethodFields
          label="Exposure control"
          registry={exposureControls}
          spec={control}
          unset="None"
          onChange={(next): void => change(rule, next)}
        />
      </div>
    </details>
  );
}

/** The form's list of rules, each with the mark that it has in the charts. */
export function RulePicker(): ReactNode {
  const { entries, setText } = useEnclosingForm();
  const specs = entries.texts.rule?.split(",") ?? [];
  const styles = ruleStyles(specs);
  const list = useRef<HTMLUListElement>(null);
  // Removing a rule renumbers the rest, so they are folded afresh.
  const [removals, setRemovals] = useState(0);
  const setSpecs = (next: string[]): void => setText("rule", next.join(","));
  const add = (): void => {
    const unused = rules.find(({ name }) => !specs.some((spec) => spec.split(/[:+]/)[0] === name));
    setSpecs([...specs, starter(rules, (unused ?? rules[0]).name)]);
    requestAnimationFrame(() => {
      const added = list.current?.querySelector<HTMLDetailsElement>("li:last-child details");
      added?.setAttribute("open", "");
      added?.querySelector("select")?.focus();
    });
  };
  return (
    <fieldset className="field" name="rule" tabIndex={-1}>
      <legend className="label">Rules</legend>
      <ul className="rules" ref={list} tabIndex={-1}>
        {specs.map((spec, k) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a rule's text changes as it is edited
          <li key={`${removals} ${k}`}>
            <RuleEditor
              spec={spec}
              style={styles.get(spec)}
              onChange={(next): void => setSpecs(specs.with(k, next))}
            />
            {specs.length > 1 && (
              <button
                type="button"
                className="icon-button"
                aria-label={`Remove ${spec}`}
                onClick={(): void => {
                  setSpecs(specs.toSpliced(k, 1));
                  setRemovals(removals + 1);
                  list.current?.focus();
                }}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
      </ul>
      <button type="button" className="link add" onClick={add}>
        <Icon name="plus" /> Add a rule
      </button>
    </fieldset>
  );
}
