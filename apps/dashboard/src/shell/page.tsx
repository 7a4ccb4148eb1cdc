import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Step } from "../steps/step.js";
import { Icon } from "./icon.js";

export interface PageProps {
  readonly step: Step;
  readonly isShown: boolean;
}

const TYPING_PAUSE_MS = 200;

/** `value`, once it has stopped changing. */
export function usePause<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Takes the eye and the keyboard to the top of the results. */
export function showResults(): void {
  const results = document.querySelector<HTMLElement>("[data-page]:not([hidden]) .results");
  results?.focus({ preventScroll: true });
  results?.scrollIntoView();
}

interface LayoutProps {
  readonly title: string;
  readonly settings: ReactNode;
  /** On a narrow screen the settings are folded away, unless this says otherwise. */
  readonly startsOpen?: boolean;
  readonly children: ReactNode;
}

/** Settings beside their results. */
export function Layout({ title, settings, startsOpen = false, children }: LayoutProps): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen);
  const settingsSwitch = useRef<HTMLButtonElement>(null);
  return (
    <div className="layout">
      <h1 className="unseen">{title}</h1>
      <button
        type="button"
        ref={settingsSwitch}
        className="settings-switch"
        aria-expanded={isOpen}
        onClick={(): void => setIsOpen(!isOpen)}
      >
        <Icon name="sliders" /> Files and settings
      </button>
      <div
        className="settings"
        data-open={isOpen}
        onSubmit={(): void => {
          setIsOpen(startsOpen);
          // A narrow screen folds the form away from under the keyboard. A wide one has no switch to focus.
          settingsSwitch.current?.focus();
          scrollTo(0, 0);
        }}
      >
        {settings}
      </div>
      <div className="results" tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}
