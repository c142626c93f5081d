import type { Firm, Person } from "../facts/cast.ts";
import type { Facts } from "../facts.ts";

/** Someone with a mail address, and the way that they end a message. */
export interface Writer {
  address: string;
  signature: string;
}

export function signing({ name, email, first }: Person, signature: string = first): Writer {
  return { address: `${name} <${email}>`, signature };
}

/** A firm's shared mailbox, which no one person signs for. */
export function desk(name: string, email: string, signature: string = name): Writer {
  return { address: `${name} <${email}>`, signature };
}

function atFirm({ name, person }: Firm, farewell: string, title: string): Writer {
  return signing(person, `${farewell}\n${person.name}\n${title}, ${name}\n${person.number}`);
}

type Regular =
  | ("owner" | "ownerInFull" | "everyone" | "planner" | "rota" | "wholesale" | "breadLead" | "bookkeeper" | "driver")
  | ("buyer" | "cafe" | "agency" | "engineer" | "coldStore" | "courier" | "mill" | "packaging" | "accountant")
  | ("insurer" | "landlord");

export function writers(facts: Facts): Record<Regular, Writer> {
  const { owner, bakery, planner, rota, wholesale, breadLead, bookkeeper } = facts;
  return {
    owner: signing(owner),
    ownerInFull: signing(owner, `Best wishes,\n${owner.name}\nOwner, ${bakery.name}, ${facts.town}`),
    everyone: desk("All staff", `everyone@${bakery.domain}`),
    planner: signing(planner, `${planner.first}\nProduction planning`),
    rota: signing(rota, `Thanks ever so,\n${rota.first}`),
    wholesale: signing(wholesale, `Cheers,\n${wholesale.first}\nWholesale | ${bakery.name} | ${wholesale.number}`),
    breadLead: signing(breadLead, `${breadLead.first} (bread)`),
    bookkeeper: signing(bookkeeper, `Regards,\n${bookkeeper.name}\nAccounts`),
    driver: signing(facts.driver, `${facts.driver.first}\n\nSent from my phone`),
    buyer: atFirm(facts.hotel, "Kind regards,", "Group Food Buyer"),
    cafe: atFirm(facts.cafe, "Ta,", "Operations"),
    agency: atFirm(facts.agency, "All the best,", "Consultant"),
    engineer: atFirm(facts.engineer, "Regards,", "Service Engineer"),
    coldStore: atFirm(facts.coldStore, "Thanks,", "Depot Manager"),
    courier: atFirm(facts.courier, "Many thanks,", "Customer Accounts"),
    mill: atFirm(facts.mill, "Yours,", "Bakery Sales"),
    packaging: atFirm(facts.packaging, "Have a great day!", "Account Manager"),
    accountant: atFirm(facts.accountant, "Yours sincerely,", "Partner"),
    insurer: atFirm(facts.insurer, "Kind regards,", "Commercial Lines"),
    landlord: atFirm(facts.landlord, "Yours faithfully,", "Property Manager"),
  };
}

/** A shop's manager, by the shop's place in the cast. */
export function managerOf({ shops }: Facts, at: number): Writer & { first: string; shop: string } {
  const { name, manager } = shops[at] as Facts["shops"][number];
  return { ...signing(manager, `${manager.first}\nManager, ${name}`), first: manager.first, shop: name };
}

/** One of a list of people, who signs with a first name. */
export function oneOf(people: readonly Person[], at: number): Writer & Person {
  const person = people[at] as Person;
  return { ...person, ...signing(person) };
}
