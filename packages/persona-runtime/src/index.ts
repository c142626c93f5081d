export * from "./listener.ts";
export * from "./persona.ts";
export * from "./release.ts";
export * from "./voice.ts";
