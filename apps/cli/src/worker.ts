import { parentPort } from "node:worker_threads";
import { calibrationJobs } from "@thetakit/calibration";
import { forensicsJobs } from "@thetakit/forensics";
import { createJobHost } from "@thetakit/jobs";
import { simJobs } from "@thetakit/sim";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

expose(createJobHost(simJobs, calibrationJobs, forensicsJobs), nodeEndpoint(parentPort));
