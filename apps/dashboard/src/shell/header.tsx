import type { ReactNode } from "react";
import { PAPERS, PATH } from "../steps/path.js";
import { openWorkspace, saveWorkspace } from "../workspace/file.js";
import { useStore } from "../workspace/store.js";
import { hasUnsavedWork, lastSaved, workspace } from "../workspace/workspace.js";
import { MANUAL } from "./address.js";
import { Icon } from "./icon.js";
import { showResults } from "./page.js";

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

/** On a phone the links scroll sideways. */
function keepInView(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: "nearest", inline: "center" });
}

function PageLink({ name, title, current }: { name: string; title: string; current: string }): ReactNode {
  const isCurrent = name === current;
  return (
    <a
      href={`#${name}`}
      aria-current={isCurrent ? "page" : undefined}
      ref={isCurrent ? keepInView : undefined}
    >
      {title}
    </a>
  );
}

export function Header({ current }: { current: string }): ReactNode {
  const isUnsaved = hasUnsavedWork(useStore(workspace), useStore(lastSaved));
  return (
    <header className="top">
      <button type="button" className="button skip" onClick={showResults}>
        Skip to the results
      </button>
      <span className="brand">
        <img src="./icon.svg" alt="" width="26" height="26" />
        thetakit
      </span>
      <span className="privacy">
        <Icon name="lock" /> Your files stay on this machine
      </span>
      <a className="manual" href={MANUAL} target="_blank" rel="noreferrer">
        Manual
      </a>
      <label className="button">
        <input
          type="file"
          name="workspace"
          className="unseen"
          aria-label="Open a workspace"
          onChange={({ target }): void => {
            if (target.files?.[0]) void openWorkspace(target.files[0]);
            target.value = "";
          }}
        />
        <Icon name="upload" /> Open
      </label>
      <button
        type="button"
        className={isUnsaved ? "button primary" : "button"}
        aria-label="Save the workspace"
        onClick={saveWorkspace}
      >
        <Icon name="download" /> Save<span className="roomy"> the workspace</span>
      </button>
      <button
        type="button"
        className="icon-button"
        aria-label="Switch between light and dark"
        onClick={switchTheme}
      >
        <Icon name="theme" />
      </button>
      <nav aria-label="Pages">
        <PageLink name="start" title="Start" current={current} />
        {[...PATH, PAPERS].map(({ title, steps }) => (
          <div key={title}>
            <small>{title}</small>
            {steps.map((step) => (
              <PageLink key={step.name} name={step.name} title={step.title} current={current} />
            ))}
          </div>
        ))}
      </nav>
    </header>
  );
}
