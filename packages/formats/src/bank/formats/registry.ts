import type { BankFormat } from "../format.js";
import { bilogFormat } from "./bilog.js";
import { catrFormat } from "./catr.js";
import { flexmirtFormat } from "./flexmirt.js";
import { irtqFormat } from "./irtq.js";
import { jscatFormat } from "./jscat.js";
import { mirtFormat } from "./mirt.js";
import { parscaleFormat } from "./parscale.js";
import { plainFormat } from "./plain.js";
import { tamFormat } from "./tam.js";
import { testDesignFormat } from "./testdesign.js";
import { winstepsFormat } from "./winsteps.js";

/** The first that recognises a file reads it. Those that are not tables come first, and `plain` last. */
export const bankFormats: readonly BankFormat[] = [
  parscaleFormat,
  bilogFormat,
  flexmirtFormat,
  winstepsFormat,
  jscatFormat,
  irtqFormat,
  testDesignFormat,
  tamFormat,
  mirtFormat,
  catrFormat,
  plainFormat,
];
