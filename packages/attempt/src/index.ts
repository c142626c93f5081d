export * from "./attempt.ts";
export * from "./deliverable.ts";
export * from "./fingerprint.ts";
export * from "./task.ts";
