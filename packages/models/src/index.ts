export { type ApiModelOptions, apiModel } from "./api-model.ts";
export type { Cap, Caps } from "./gateway/meter.ts";
export { type Gateway, type GatewayOptions, type Outcome, openGateway } from "./gateway/open-gateway.ts";
export { type Door, languageModel } from "./language-model.ts";
export * from "./specs.ts";
