export * from "./grade.ts";
export * from "./leaks.ts";
export * from "./rubric.ts";
