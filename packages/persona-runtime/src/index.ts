export * from "./listener.ts";
export { CONCEPTS } from "./offline-listener/concepts.ts";
export { offlineListener } from "./offline-listener/index.ts";
export * from "./persona.ts";
export * from "./release.ts";
export * from "./voice.ts";
