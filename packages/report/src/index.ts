export * from "./bounds.ts";
export * from "./caveats.ts";
export * from "./costs.ts";
export * from "./result.ts";
export * from "./summarise.ts";
