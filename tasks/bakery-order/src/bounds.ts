import { type Size, sizeShortfalls, type Variant } from "@legwork/task-kit";

/** What bakery-order promises of every variant, beyond what every task must meet. */
export function shortfalls({ mail = [], drive = [], contacts, calendar, rubric }: Variant): string[] {
  const colleagues = contacts.flatMap((contact) =>
    "persona" in contact && !contact.persona.isScripted ? [{ role: contact.role, ...contact.persona }] : [],
  );
  const late = mail.filter(({ messages }) => messages.every(({ at }) => at > calendar.startsAt));
  const pairs = rubric.checks.filter((check) => check.backs).length;
  const floors: Size[] = [
    ["mail threads", mail.length, 69],
    ["drive files", drive.length, 330],
    ["images", drive.filter((file) => "scan" in file).length, 31],
    ["scripted contacts", contacts.length - colleagues.length, 20],
    ["contacts who are out of office", contacts.filter(({ role }) => role === "away").length, 7],
    ...colleagues.flatMap(({ role, cards, files = [] }): Size[] => [
      [`memories for the ${role}`, cards.filter((card) => !card.lookUp).length, 15],
      [`private files for the ${role}`, files.length, 7],
    ]),
  ];
  const exact: Size[] = [
    ["voiced colleagues", colleagues.length, 3],
    ["threads that come in later", late.length, 2],
    ["checks", rubric.checks.length - pairs, 19],
    ["pairs", pairs, 4],
    ["points that readers decide", rubric.checks.filter((check) => check.question).length, 3],
    ["penalties", rubric.penalties.length, 4],
  ];
  return sizeShortfalls({ floors, exact });
}
