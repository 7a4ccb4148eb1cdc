import { count } from "@thetakit/report/internal";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Upload } from "../forms/entries.js";
import type { OwnBank } from "../tasks/bank.js";
import { Icon } from "./icon.js";

export interface PageProps {
  /** Undefined while the built-in data is in use. */
  readonly bank: OwnBank | undefined;
  onBank(bank: OwnBank | undefined): void;
}

/** Runs once, when the page is first shown. */
export function useOpening(open: () => void): void {
  const onOpen = useEffectEvent(open);
  useEffect(() => onOpen(), []);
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

interface BankInUseProps extends Pick<PageProps, "bank"> {
  readonly builtIn: string;
  /** A frozen test brings its own items. */
  readonly test?: Upload;
}

/** Says which items a page is working on. */
export function BankInUse({ bank, builtIn, test }: BankInUseProps): ReactNode {
  const kind = bank ? `Your bank, ${count(bank.items.length)} items` : "Built-in synthetic data";
  return (
    <div className="bank-in-use">
      <div>
        <strong>{test?.files[0].name ?? bank?.name ?? builtIn}</strong>
        <small>{test ? "Your frozen test, with its own items" : kind}</small>
      </div>
      {!test && <a href="#bank">{bank ? "Change" : "Use your own"}</a>}
    </div>
  );
}
