import type { PdfBlock } from "@legwork/task-kit";
import { BATTERY_WARRANTY_YEARS, PANEL_WARRANTY_YEARS } from "../facts/energy.ts";
import type { Installer } from "../facts/installers.ts";
import type { Facts } from "../facts.ts";

const PANEL_WATTS = 440;

export const OFFERS_VALID_TO = "31 July 2027";

export function installerIn({ installers }: Facts, slot: Installer["slot"]): Installer {
  const found = installers.find((each) => each.slot === slot);
  if (!found) throw new Error(`No installer has the slot "${slot}".`);
  return found;
}

export function panelCount(kw: number): number {
  return Math.round((kw * 1000) / PANEL_WATTS);
}

/** Every firm fits the same equipment, so it can't decide between them. */
export function equipmentTable({ batteryKwh }: Facts, firm: Installer): PdfBlock {
  return {
    type: "table",
    columns: [{ heading: "Item" }, { heading: "Specification", width: 3.4 }, { heading: "Warranty", align: "right" }],
    rows: [
      ["Panels", `Solenne ${PANEL_WATTS} W monocrystalline, black frame`, `${PANEL_WARRANTY_YEARS} years`],
      ["Inverter", "Invara hybrid, single phase, with app monitoring", "10 years"],
      ["Battery", `Cellwick, ${batteryKwh} kWh usable, 90% round trip`, `${BATTERY_WARRANTY_YEARS} years`],
      ["Workmanship", "Mounting, cabling and commissioning", `${firm.workmanshipYears} years`],
    ],
  };
}
