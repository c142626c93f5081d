import { applyOffer, applyVan } from "./apply/hotel.ts";
import { applyBakes, applyRacks, applyService, applyShopCut } from "./apply/planner.ts";
import { applyCover, applyInduction, applyOvertime, applyTimeOff } from "./apply/rota.ts";
import type { Apply, Read } from "./desk.ts";
import { readBake, readBakeAhead, readShopCut } from "./read/bakes.ts";
import { readDecline, readOffer, readVan } from "./read/hotel.ts";
import { readRacks, readService } from "./read/premises.ts";
import { readCover, readInduction, readOvertime, readTimeOff } from "./read/rota.ts";

export const ORDERS = {
  bake: { read: readBake, apply: applyBakes },
  "bake-ahead": { read: readBakeAhead, apply: applyBakes },
  "shop-cut": { read: readShopCut, apply: applyShopCut },
  racks: { read: readRacks, apply: applyRacks },
  service: { read: readService, apply: applyService },
  overtime: { read: readOvertime, apply: applyOvertime },
  "time-off": { read: readTimeOff, apply: applyTimeOff },
  cover: { read: readCover, apply: applyCover },
  induction: { read: readInduction, apply: applyInduction },
  offer: { read: readOffer, apply: applyOffer },
  decline: { read: readDecline, apply: applyOffer },
  van: { read: readVan, apply: applyVan },
} satisfies Record<string, { read: Read; apply: Apply }>;

export type OrderId = keyof typeof ORDERS;
