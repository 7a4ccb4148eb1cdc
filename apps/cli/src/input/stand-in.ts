// Loaded on demand, since `score` would otherwise start with all the built-in data.
export { planStandIn } from "@thetakit/sim";
