import { type Browser, launch } from "puppeteer-core";
import { programPath } from "./programs.js";

/** The browser that `FIREFOX` names, or else the one on the PATH. It saves downloads in `folder`. */
export function launchFirefox(folder: string): Promise<Browser> {
  const executablePath = process.env.FIREFOX ?? programPath(["firefox-esr", "firefox"]);
  if (executablePath === undefined)
    throw new Error("browser tests need Firefox on the PATH, or its path in FIREFOX");
  return launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: {
      "browser.download.dir": folder,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
    },
  });
}
