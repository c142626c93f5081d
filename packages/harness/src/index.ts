export * from "./check-program.ts";
export * from "./harness.ts";
export * from "./read-report.ts";
export * from "./run-command.ts";
export * from "./sandbox.ts";
export * from "./workspace.ts";
export * from "./sandboxes/index.ts";
