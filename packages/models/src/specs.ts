// What it takes to check a model's name, key and price. It loads without the AI SDK or a server.
export { EFFORTS } from "./effort.ts";
export { familyOf } from "./family.ts";
export { missingKey } from "./key.ts";
export { costUsd, worstCaseUsd } from "./prices.ts";
export { PROTOCOLS, type Protocol, type Providers, providersSchema } from "./providers.ts";
export { type ModelSpec, type Patience, resolveModel } from "./resolve-model.ts";
export * from "./spend.ts";
