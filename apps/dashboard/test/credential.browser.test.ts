// Real answers of 1,636 candidates (Cizek and Wollack, 2017), read in place.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { cellsOf, dashboard, nearly } from "./dashboard.js";

const { cli, open } = await dashboard();
const data = (name) => `${SHARED}/data/credential/${name}`;
const jsonOf = (path) => JSON.parse(readFileSync(path, "utf8"));

test.runIf(HAS_SHARED)(
  "from raw choices to a plan and a screening, saved, reopened, and run by the command line",
  async () => {
    const user = await open("");
    const findings = {};
    async function addChoices() {
      await user.upload("responses", data("choices.csv"));
      await user.upload("key", data("key.csv"));
      await user.fill({ omitted: "blank" });
    }

    await user.page.getByRole("link", { name: "I have answers" }).click();
    await addChoices();
    findings.Calibrate = await user.run();
    const bank = cellsOf(await user.download("The calibrated bank"));
    await user.button("Use as the working bank").click();
    await user.sees("Item bank: calibrated-bank.csv");
    await user.fill({ reserve: "50" });
    await user.sees("Proctored test");
    findings.Bank = await user.finding();

    await user.go("Compare");
    await user.button("Remove priced").click();
    await user.fill({ length: "40", examinees: "1,000", cut: "-0.5", classify: "ci", minLength: "15" });
    findings.Compare = await user.run();
    expect(findings.Compare).toContain("on the right side of the cut");
    const comparison = jsonOf(await user.download("Figures as JSON"));
    await user.button("Freeze with mfi").click();
    await user.sees("This design is frozen");
    findings.Freeze = await user.finding();
    const frozen = jsonOf(await user.download("Test file"));
    expect(frozen.design).toMatchObject({ cut: -0.5, length: 40 });

    await user.button("Plan its verification").click();
    await user.fill({ verifyPassers: true, examinees: "300", maxItems: "15" });
    findings.Plan = await user.run();
    expect(findings.Plan).toContain("false passes");
    const plan = jsonOf(await user.download("Plan file, for verify and serve"));

    await user.go("Screen");
    await addChoices();
    await user.upload("times", data("seconds.csv"));
    await user.upload("compromised", data("items.csv"));
    // Calibration dropped a few items that do not work, and everyone answered both pools in one sitting.
    await user.fill({ ignoreUnknown: true, phase: "both" });
    findings.Screen = await user.run();
    expect(findings.Screen).toContain("Of 1,636 people");
    const screening = jsonOf(await user.download("Figures as JSON"));

    await user.saveWorkspace();
    await user.page.reload();
    await user.openWorkspace("workspace.zip");
    await user.sees("1–10 of 1,636");
    for (const [page, finding] of Object.entries(findings)) {
      await user.go(page);
      expect(await user.finding()).toBe(finding);
      expect(await user.shown(".task-bar").count()).toBe(0);
    }

    expect(cli.run("run workspace.zip --out results --workers 1")).toMatchObject({ status: 0 });
    const result = (name) => jsonOf(cli.path(`results/${name}.json`));
    expect(cellsOf(cli.path("results/calibrate.csv"))).toEqual(nearly(bank));
    expect(result("compare")).toEqual(nearly(comparison));
    expect(result("freeze")).toEqual(frozen);
    expect(result("plan")).toEqual(nearly(plan));
    expect(result("screen")).toEqual(nearly(screening));
  },
);
