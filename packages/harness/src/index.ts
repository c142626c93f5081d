export * from "./check-program.ts";
export * from "./read-report.ts";
export * from "./run-command.ts";
export * from "./workspace.ts";
