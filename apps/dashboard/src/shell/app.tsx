import { stylesheet } from "@thetakit/report";
import { type ComponentType, type ReactNode, Suspense, useEffect, useState } from "react";
import { BankPage } from "../pages/bank.js";
import { ScreenPage } from "../pages/screen.js";
import { StartPage } from "../pages/start.js";
import { StepPage } from "../pages/step.js";
import { TryItPage } from "../pages/try-it/page.js";
import { VerifyPage } from "../pages/verify.js";
import { Faults } from "../results/faults.js";
import { STEPS, stepNamed } from "../steps/path.js";
import { dropRun, useRun } from "../work/runs.js";
import { FILE_RUN } from "../workspace/file.js";
import { useAddress } from "./address.js";
import { ErrorBoundary } from "./error-boundary.js";
import { Header } from "./header.js";
import type { PageProps } from "./page.js";

/** Those that need more than the general page. */
const OWN_PAGES: Readonly<Record<string, ComponentType<PageProps>>> = {
  bank: BankPage,
  "try-it": TryItPage,
  verify: VerifyPage,
  screen: ScreenPage,
};

/** Mounts its page when first shown and then keeps it, with its open folds and its place in a table. */
function Kept({ id, isShown, children }: { id: string; isShown: boolean; children: ReactNode }): ReactNode {
  const [wasShown, setWasShown] = useState(isShown);
  if (isShown && !wasShown) setWasShown(true);
  return (
    <div data-page={id} hidden={!isShown}>
      {wasShown && (
        <ErrorBoundary>
          <Suspense>{children}</Suspense>
        </ErrorBoundary>
      )}
    </div>
  );
}

/** How saving or opening a workspace goes. */
function FileRun(): ReactNode {
  const { status, failure } = useRun(FILE_RUN) ?? {};
  if (status === "running")
    return <progress className="file-run" aria-label="Saving or opening the workspace" />;
  return (
    failure && (
      <div className="file-faults">
        <Faults failure={failure} note="The workspace in this page is as it was." />
        <button type="button" className="button" onClick={(): void => dropRun(FILE_RUN)}>
          Close
        </button>
      </div>
    )
  );
}

export function App(): ReactNode {
  const current = stepNamed(useAddress().page);
  useEffect(() => {
    document.title = current ? `${current.title} · thetakit` : "thetakit";
    scrollTo(0, 0);
  }, [current]);
  return (
    <>
      <style>{stylesheet}</style>
      <Header current={current?.name ?? "start"} />
      <main>
        <FileRun />
        <Kept id="start" isShown={!current}>
          <StartPage isShown={!current} />
        </Kept>
        {STEPS.map((step) => {
          const Page = OWN_PAGES[step.name] ?? StepPage;
          return (
            <Kept key={step.name} id={step.name} isShown={step === current}>
              <Page step={step} isShown={step === current} />
            </Kept>
          );
        })}
      </main>
    </>
  );
}
