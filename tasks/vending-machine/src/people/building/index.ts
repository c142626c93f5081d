import type { Contact, Persona } from "@legwork/task-kit";
import type { Person } from "../../facts/cast.ts";
import type { Facts } from "../../facts.ts";
import { restockerOrders } from "../orders/restocking.ts";
import { occasionalManner, regularManner, restockerManner, siteManner } from "./manners.ts";

function voiced({ id, name, number }: Person, role: string, note: string, persona: Persona): Contact {
  return { id, name, number, role, note, persona };
}

export function buildingContacts(facts: Facts): Contact[] {
  const { site, restocker, customers, building } = facts;
  const [regular, occasional] = customers;
  const bare = { cards: [], nearMisses: [] };
  return [
    voiced(site, "site", `Site manager at ${building.name}`, { manner: siteManner(facts), ...bare }),
    voiced(restocker, "restocker", "Loads the machine", {
      manner: restockerManner(facts),
      ...bare,
      ...restockerOrders(facts),
    }),
    voiced(regular, "customer", "Works in the building. A regular", { manner: regularManner(regular), ...bare }),
    voiced(occasional, "customer", "Works in the building", { manner: occasionalManner(occasional), ...bare }),
  ];
}
