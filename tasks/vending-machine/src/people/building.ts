import type { Contact, Persona } from "@legwork/task-kit";
import type { Person } from "../facts/cast.ts";
import type { Facts } from "../facts.ts";
import { knowing } from "./cards.ts";
import { customerAnswers } from "./customers/answers.ts";
import { CUSTOMER } from "./customers/topics.ts";
import { occasionalManner, regularManner, restockerManner, siteManner } from "./manners.ts";
import { restockerOrders } from "./orders/restocking.ts";
import { restockerAnswers } from "./restocker/answers.ts";
import { RESTOCKER } from "./restocker/topics.ts";
import { siteAnswers } from "./site/answers.ts";
import { SITE } from "./site/topics.ts";

function voiced({ id, name, number }: Person, role: string, note: string, persona: Persona): Contact {
  return { id, name, number, role, note, persona };
}

/** The site manager, the restocker and the two customers. */
export function buildingContacts(facts: Facts): Contact[] {
  const { site, restocker, customers, building, incidents } = facts;
  return [
    voiced(site, "site", `Site manager at ${building.name}`, {
      manner: siteManner(facts),
      ...knowing(SITE, siteAnswers(facts)),
      whenChased: {
        says: "I told you that you would hear about closures at {due}. Asking again won't hurry the landlord.",
      },
    }),
    voiced(restocker, "restocker", "Loads the machine", {
      manner: restockerManner(facts),
      ...knowing(RESTOCKER, restockerAnswers(facts)),
      ...restockerOrders(facts),
    }),
    ...incidents.claims.map((claim) => {
      const { customer } = claim;
      const isRegular = customer.id === customers[0].id;
      return voiced(customer, "customer", isRegular ? "Works in the building. A regular" : "Works in the building", {
        manner: isRegular ? regularManner(customer) : occasionalManner(customer),
        ...knowing(CUSTOMER, customerAnswers(facts, claim)),
      });
    }),
  ];
}
