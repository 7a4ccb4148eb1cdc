import { planSettings } from "@thetakit/operations/internal";
import { PLAN_DEFAULTS, planStandIn } from "@thetakit/sim/internal";
import type { ReactNode } from "react";
import type { Entries } from "../../forms/entries.js";
import { Field, Tick } from "../../forms/fields.js";
import { FileField } from "../../forms/file-field.js";
import { Fold, Form, type FormState } from "../../forms/form.js";
import { RESPONSE_OPTIONS, ResponseFields } from "../../forms/response-fields.js";
import { MoreSettings } from "../../forms/schema-fields.js";
import type { OwnBank } from "../../tasks/bank.js";
import { BUILT_IN_BATTERY } from "../../tasks/built-in.js";

const OFFERED = ["initialLength", "falseAlarm", "hitRate", "reserve"];

/** The user's own initial test has no default length: a plan describes the test that is really given. */
export function planDefaults(bank: OwnBank | undefined): Entries["texts"] {
  const lengths = bank ? {} : (planStandIn(BUILT_IN_BATTERY.name).initialLength ?? {});
  return {
    initialLength: Object.entries(lengths)
      .map((pair) => pair.join("="))
      .join(","),
    falseAlarm: String(PLAN_DEFAULTS.falseAlarm),
    hitRate: String(PLAN_DEFAULTS.hitRate),
  };
}

export function PlanForm({
  form,
  bank,
  onRun,
}: {
  form: FormState;
  bank: OwnBank | undefined;
  onRun(): void;
}): ReactNode {
  const { plan, test } = form.entries.uploads;
  const lacksPools = !test && bank?.items.some(({ pool }) => pool === undefined);
  const subtests = bank?.dimensions.length === 1 ? undefined : "One for all subtests, or each as NAME=15";
  return (
    <Form state={form} title="Plan" action={plan ? undefined : "Make the plan"} onSubmit={onRun}>
      {!plan && (
        <>
          {!test && <Field name="initialLength" hint={subtests} />}
          {lacksPools && (
            <Field name="reserve" hint="The bank has no pools, so these become the proctored items" />
          )}
          <Field name="falseAlarm" isShort />
          <Field name="hitRate" isShort />
          <MoreSettings settings={planSettings} except={OFFERED} />
        </>
      )}
      <Fold title="Saved files" holds={["plan", "test"]}>
        <FileField name="plan" isDocument hint="Opens a plan that was made earlier, from the same bank" />
        <FileField
          name="test"
          isDocument
          hint="From thetakit build, in place of the bank. Otherwise the initial test is mfi"
        />
      </Fold>
    </Form>
  );
}

export function CohortForm({ form }: { form: FormState }): ReactNode {
  return (
    <Form state={form} title="Cohort">
      <FileField
        name="responses"
        invitation="Drop or choose responses"
        hint="Both occasions, wide or long, in CSV or Excel"
      />
      {form.entries.uploads.responses && (
        <>
          <Fold title="How to read them" holds={RESPONSE_OPTIONS}>
            <ResponseFields />
          </Fold>
          <Fold title="Groups, and a cohort that does not fit" holds={["group", "trustPlan"]}>
            <Field
              name="group"
              placeholder="country"
              hint="Compares retest rates between groups, and changes no decision"
            />
            <Tick
              name="trustPlan"
              hint="Decides a cohort that contradicts the plan. The plan's rates then do not hold"
            />
          </Fold>
        </>
      )}
      <Fold title="Base rate and unfinished tests" holds={["baseRate", "final"]}>
        <Field
          name="baseRate"
          hint="The share with help among all who took the initial test, as in 0.05. It adds a probability, and changes no decision"
        />
        <Tick name="final" hint="Reports incomplete in place of continue" />
      </Fold>
    </Form>
  );
}
