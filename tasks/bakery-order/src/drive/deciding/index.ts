import type { DriveFile, Streams } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { costing } from "./costing.ts";
import { freezerCount } from "./freezer.ts";
import { handbook } from "./handbook.ts";
import { ovenContract } from "./oven-contract.ts";
import { payRates } from "./pay-rates.ts";
import { plan } from "./plan.ts";
import { priceList } from "./price-list.ts";
import { recipe } from "./recipe.ts";
import { breadRota, pieRota } from "./rotas.ts";
import { transport } from "./transport.ts";

const FILES: readonly ((facts: Facts, random: Streams) => DriveFile)[] = [
  plan,
  recipe,
  ovenContract,
  freezerCount,
  pieRota,
  breadRota,
  handbook,
  payRates,
  costing,
  priceList,
  transport,
];

/** The files that `DRIVE` names. */
export function decidingFiles(facts: Facts, random: Streams): DriveFile[] {
  return FILES.map((write) => write(facts, random));
}
