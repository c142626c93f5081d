import { type Size, sizeShortfalls, type Variant } from "@legwork/task-kit";

/** What reunion-dinner promises of every variant, beyond what every task must meet. */
export function shortfalls({ files, pages, contacts, key, requests, rubric }: Variant): string[] {
  const inRole = (role: string): number => contacts.filter((contact) => contact.role === role).length;
  const ofKind = (kind: string): number => pages.filter(({ document }) => document.kind === kind).length;
  const shown = new Set(
    contacts.flatMap((each) => ("persona" in each ? each.persona.cards.flatMap((card) => card.shows ?? []) : [])),
  );
  const restaurants = contacts.filter(({ role }) => role === "restaurant");
  const frank = restaurants.filter(({ id }) =>
    ["eve", "menus", "diet", "access", "place", "room"].every((fact) => shown.has(`${id}.${fact}`)),
  );
  const floors: Size[] = [
    ["files", files.length, 7],
    ["pages", pages.length, 25],
    ["PDF menus", ofKind("pdf"), 4],
    ["poster photos", ofKind("photo"), 6],
    ["contacts in the phone", contacts.filter((contact) => !contact.foundBy).length, 14],
    ["restaurants with one line", inRole("other-restaurant"), 8],
  ];
  const exact: Size[] = [
    ["relatives", inRole("relative"), 9],
    ["voiced people", contacts.filter((contact) => "persona" in contact).length, 18],
    ["restaurants that tell all that could rule them out", frank.length, key.restaurant?.options?.length ?? 0],
    ["versions", Object.keys(requests).length, 4],
    ["penalties", rubric.penalties.length, 3],
  ];
  return sizeShortfalls({ floors, exact });
}
