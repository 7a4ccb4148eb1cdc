import { numbersIn, type ParameterValues } from "@thetakit/irt-core/internal";

/**
 * An item's standard errors, as a program printed them. It prints 0 for a parameter that the model lacks or that was
 * held fixed, and stars for one that it could not compute: those are left out.
 */
export function printedErrors(errors: ParameterValues): ParameterValues | undefined {
  const known = Object.entries(errors).filter(([, value]) => {
    const numbers = numbersIn(value);
    return numbers.every((error) => error >= 0 && error < Infinity) && numbers.some((error) => error > 0);
  });
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}
