export * from "./attempt.ts";
export * from "./deliverable.ts";
export * from "./fingerprint.ts";
export * from "./panel-grade.ts";
export * from "./task.ts";
