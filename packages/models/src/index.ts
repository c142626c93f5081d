export * from "./spend.ts";
