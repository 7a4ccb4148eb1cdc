import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bilog, parscale } from "../../../packages/formats/test/vendor-files.js";
import { workbook } from "../../../packages/formats/test/workbook.js";
import { bankLines, dashboard, SCRIPT, withScale } from "./dashboard.js";

const { cli, open } = await dashboard({
  "bank.csv": bankLines(60).join("\n"),
  "other.csv": bankLines(30).join("\n"),
  "bad.csv": `id,a,b,c,D\nA,1,0,0.2,1.7\n${SCRIPT},1,0,25,1.7\nC,one,0,0,1.7`,
  "excel.csv": Buffer.from("id;a;b;D\nrätsel;1,2;0,5;1,7", "latin1"),
  "NUM.xlsx": workbook({
    Items: [
      ["id", "a", "b", "D"],
      ["1", 1.2, -0.5, 1.7],
    ],
  }),
  "OLD.csv": "Nr,a,b\no1,1,0\no2,-1,0\n",
  "ONE.csv": "id,a,b,D\nn1,1,0,1\n",
  "NEW.csv": "id,a,b,D\nn1,1,0,1\n",
  "VERB.csv": "id,a,b,D\n1,0.8,0.5,1.7",
  "pools.csv": "id,pool\nNUM-1,initial\nVERB-1,verification",
  "high.yaml": "dimensions: [OLD, NEW]\nmean: [1.5, 1.5]\ncovariance: [[1, 0.5], [0.5, 1]]",
  "large.csv": withScale(bankLines(100_000)),
});

test("a bank is read once its D is given, and the next bank does not inherit that D", async () => {
  const user = await open("bank");
  expect(await user.finding()).toContain("203 items");
  await user.isSound();

  await user.upload("bank", "bank.csv");
  await user.sees("D is not stated", ".faults");
  await user.button("Scaling constant D").click();
  await user.page.locator('[name="scale"]:focus').selectOption("1.7");
  expect(await user.finding()).toContain("60 items");
  await user.sees(SCRIPT, ".paged");
  await user.sees("<script>alert(1)", ".tk-legend");
  await user.isSound();
  expect(readFileSync(await user.download("Figures as CSV"), "utf8")).toBe(
    cli.run("bank bank.csv --scale 1.7 --csv").stdout,
  );
  for (const path of [
    await user.download("Report"),
    await user.save(user.button("Download as SVG: Item curves")),
  ]) {
    expect(readFileSync(path, "utf8")).toMatch(/&(lt|#60);script/);
    expect(readFileSync(path, "utf8")).not.toContain("<script");
  }

  await user.upload("bank", "other.csv");
  await user.sees("D is not stated", ".faults");
  await user.sees("other pages use bank.csv");
});

test("faults are listed by row, and files are read as they were saved", async () => {
  const user = await open("bank", { viewport: { width: 390, height: 844 }, colorScheme: "dark" });
  await user.upload("bank", "bad.csv");
  await user.sees("bad.csv has 2 faults");
  const rows = await user.shown(".faults tbody tr").allInnerTexts();
  expect(rows.map((row) => row.split(/\s+/).slice(0, 2))).toEqual([
    ["3", "c"],
    ["4", "a"],
  ]);
  expect(rows[0]).toContain(SCRIPT);
  await user.isSound();

  await user.upload("bank", "excel.csv");
  await user.sees("UTF-8", ".faults");
  await user.button("Encoding").first().click();
  await user.field("encoding").selectOption("windows-1252");
  await user.sees("rätsel", ".paged");
  // Excel needs the byte-order mark.
  expect(readFileSync(await user.download("Figures as CSV"), "utf8")).toMatch(/^\uFEFFid.*\nrätsel/);

  await user.upload("bank", "NUM.xlsx", "VERB.csv");
  await user.sees(/is also used in NUM.xlsx.*use Prefixed ids to start/, ".faults");
  expect(
    await user.shown(".faults").evaluate((faults) => faults.getBoundingClientRect().top < innerHeight),
  ).toBe(true);
  await user.field("prefixIds").check();
  await user.upload("attributes", "pools.csv");
  await user.sees(/VERB-1.*verification/, ".paged tr");
  await user.isSound();
});

test("columns are named, items dropped, and each file of a battery has its own D and is mended alone", async () => {
  const user = await open("bank");
  await user.upload("bank", "OLD.csv", "NEW.csv");
  await user.sees("no column id", ".faults");
  await user.fill({ columns: "id=Nr", scale0: "1.7" });
  await user.sees("without the faulty item", ".faults");
  await user.field("drop").fill("o2");
  await user.sees("2 items", ".tk-finding");
  await user.upload("population", "high.yaml");
  await user.sees("a normal population with mean 1.5");
  await user.isSound();

  // One file is mended and chosen again.
  cli.write("NEW.csv", "id,a,b,D\nn1,1,0,1\nn2,1,1,1\n");
  await user.upload("bank", "NEW.csv");
  await user.sees(/3 items.*the stated population/, ".tk-finding");
});

test("another program's file of the same name does not inherit D", async () => {
  const user = await open("bank");
  cli.write("TEST.PAR", bilog());
  await user.upload("bank", "TEST.PAR");
  await user.fill({ scale: "1.7" });
  await user.sees("Item bank: TEST.PAR");
  cli.write("TEST.PAR", parscale(7, [0, 0.75, -0.75]));
  await user.upload("bank", "TEST.PAR");
  await user.sees("D is not stated", ".faults");
});

test("reading can be cancelled, and the bank in use stays", async () => {
  const user = await open("bank");
  await user.useBank("ONE.csv");
  await user.upload("bank", "large.csv");
  await user.cancel("progress");
  await user.sees("Item bank: ONE.csv");
  await user.go("Freeze");
  await user.sees("ONE.csv", ".bank-in-use");
});

test("neither the page nor its workers may send anything to another origin", async () => {
  const user = await open("bank");
  await user.finding();
  // The same server under its other name is another origin.
  const elsewhere = user.page.url().replace("127.0.0.1", "localhost");
  const refusal = (url) =>
    new Promise((resolve) => {
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) => resolve(effectiveDirective));
      fetch(url, { mode: "no-cors" }).then(
        () => resolve("sent"),
        () => {},
      );
    });
  for (const place of [user.page, user.page.workers()[0]])
    expect(await place.evaluate(refusal, elsewhere)).toBe("connect-src");
  await user.page.close();
  expect(user.errors.splice(0).filter((error) => !error.includes("Content Security Policy"))).toEqual([]);
});
