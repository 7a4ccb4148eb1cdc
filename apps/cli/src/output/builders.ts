// A namespace of the package's own index would load its charts with anything else that is imported from it.
export * from "@thetakit/report/internal";
