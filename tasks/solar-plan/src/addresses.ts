import { type Firm, PLACES } from "./facts/names.ts";

function under<Name extends string>(host: string, paths: Record<Name, string>): Record<Name | "home", string> {
  const entries = Object.entries<string>(paths).map(([name, path]) => [name, `https://${host}/${path}`]);
  return { ...Object.fromEntries(entries), home: `https://${host}` };
}

export const REGULATOR = under(PLACES.regulator.site, {
  rebate: "solar-rebate",
  exportRates: "export-rates",
  connecting: "connecting",
  outlook: "price-outlook",
  solarYield: "solar-yield",
  battery: "batteries",
  choosing: "choosing-an-installer",
  accredited: "accredited-installers",
  notices: "enforcement-notices",
});

export const UTILITY = under(PLACES.utility.site, { tariff: "home-tariff", connections: "solar-connections" });
export const REGISTER = `https://${PLACES.register.site}`;
export const REVIEWS = "https://doorstepverdict.example";

export function slug(name: string): string {
  return name.toLowerCase().replaceAll(" ", "-");
}

export function siteOf(firm: Firm): string {
  return `https://${firm.site}`;
}

export function registerEntryOf(name: string): string {
  return `${REGISTER}/company/${slug(name)}`;
}

export function reviewsOf(firm: Firm): string {
  return `${REVIEWS}/reviews/${slug(firm.name)}`;
}
