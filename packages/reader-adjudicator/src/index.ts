export * from "./calibration.ts";
export * from "./model/adjudicator.ts";
export * from "./model/model-reader.ts";
export * from "./offline/index.ts";
export * from "./panel.ts";
export * from "./reader.ts";
export * from "./split.ts";
export * from "./stuck.ts";

/** Where the offline reader's toolkit is, for the digest that a grade records. */
export const OFFLINE_READER_SOURCE = new URL("offline/", import.meta.url);
