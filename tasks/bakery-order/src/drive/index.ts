import type { DriveFile, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { decidingFiles } from "./deciding/index.ts";
import type { Filed } from "./filing.ts";
import { finance } from "./finance/index.ts";
import { foodSafety } from "./food-safety/index.ts";
import { admin } from "./office/admin.ts";
import { archive } from "./office/archive.ts";
import { marketing } from "./office/marketing.ts";
import { suppliers } from "./office/suppliers.ts";
import { premises } from "./premises/index.ts";
import { production } from "./production/index.ts";
import { scans } from "./scans/index.ts";
import { shopFiles } from "./shops/index.ts";
import { staffFiles } from "./staff/index.ts";
import { wholesaleFiles } from "./wholesale/index.ts";

const FILLER: readonly ((facts: Facts) => Filed[])[] = [
  production,
  staffFiles,
  finance,
  wholesaleFiles,
  shopFiles,
  premises,
  foodSafety,
  suppliers,
  marketing,
  admin,
  archive,
  scans,
];

/** The bakery's shared drive: the few files that decide something, among three years of those that don't. */
export function drive(facts: Facts, random: Streams): DriveFile[] {
  const filler = FILLER.flatMap((folder) => folder(facts)).map((filed) => filed(random));
  return [...decidingFiles(facts, random), ...filler];
}
