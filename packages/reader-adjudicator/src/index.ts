export * from "./offline/index.ts";
export * from "./reader.ts";
