export * from "./grade.ts";
export * from "./leaks.ts";
export * from "./outcome.ts";
export * from "./range.ts";
export * from "./rubric.ts";

/** Where the grader's code is, for the digest that a grade records. */
export const GRADER_SOURCE = new URL(".", import.meta.url);
