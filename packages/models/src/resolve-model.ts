import { InputError, quote, unknownName } from "@legwork/core";
import { familyOf } from "./family.ts";
import { catalogueAt, costUsd, NO_USAGE, type Priced } from "./prices.ts";
import { BUILT_IN_PROVIDERS, isBaseUrl, type Protocol, type Providers } from "./providers.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** How long a provider's faults are borne. */
export interface Patience {
  retries: number;
  /** The first wait. Each one after it is twice as long. */
  backoffSeconds: number;
  /** The longest single wait, whatever `Retry-After` says. */
  maxWaitSeconds: number;
  /** A call that sends nothing for this long has stalled. */
  stallSeconds: number;
}

/** All that is needed to call a model, but for its key. */
export interface ModelSpec extends Priced {
  /** `PROVIDER/NAME`. */
  id: string;
  provider: string;
  family: string;
  /** The best first. */
  protocols: readonly Protocol[];
  url: string;
  /** A provider without one is called with no key. */
  keyVariable: string | undefined;
  /** Without a price, neither a cost cap nor a budget can be enforced. */
  isPriced: boolean;
  concurrency: number | undefined;
  patience: Patience;
}

export function resolveModel(id: string, providers: Providers = {}, env: Environment = process.env): ModelSpec {
  const [, provider, name] = /^([^/\s]+)\/([^\s\p{C}]+)$/u.exec(id) ?? [];
  if (!provider || !name) {
    throw new InputError(`${quote(id)} is not a model. Write PROVIDER/NAME, such as anthropic/claude-sonnet-4-5.`);
  }
  const known = Object.keys({ ...BUILT_IN_PROVIDERS, ...providers });
  if (!known.includes(provider)) throw unknownName("provider", provider, known);

  const settings = { ...BUILT_IN_PROVIDERS[provider], ...providers[provider] };
  const { protocol = ["chat"], keyVariable, prices = {}, concurrency } = settings;
  const { retries = 8, backoffSeconds = 1, maxWaitSeconds = 120, stallSeconds = 600 } = settings;
  const url = (settings.url ?? localUrl(id, env)).replace(/\/+$/, "");
  const priced = {
    name,
    rates: Object.hasOwn(prices, name) ? prices[name] : undefined,
    catalogue: settings.catalogue ?? catalogueAt(url),
  };
  return {
    ...priced,
    id,
    provider,
    family: familyOf(id),
    protocols: protocol,
    url,
    keyVariable,
    isPriced: costUsd(priced, NO_USAGE) !== null,
    concurrency,
    patience: { retries, backoffSeconds, maxWaitSeconds, stallSeconds },
  };
}

function localUrl(id: string, env: Environment): string {
  const url = env.LOCAL_MODEL_URL?.trim();
  if (url && isBaseUrl(url)) return url;
  const cause = url ? "is not a plain http or https URL" : "is not set";
  throw new InputError(`${id} needs LOCAL_MODEL_URL, which ${cause}. Set it like http://127.0.0.1:8080/v1.`);
}
