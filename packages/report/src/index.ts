export * from "./caveats.ts";
export * from "./result.ts";
export * from "./summarise.ts";
