import { type Size, sizeShortfalls, type Variant } from "@legwork/task-kit";

function count<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.filter(test).length;
}

/** What solar-plan promises of every variant, beyond what every task must meet. */
export function shortfalls({ files, pages, contacts, rubric }: Variant): string[] {
  const cards = contacts.flatMap((contact) => ("persona" in contact ? contact.persona.cards : []));
  const written = new Set([...files, ...pages].flatMap((source) => source.shows ?? []));
  const proposal = files.find((file) => file.shows?.includes("sums.firm"))?.shows ?? [];
  const pairs = rubric.checks.flatMap((check) => check.backs ?? []);
  const inGroup = (group: string): number => count(rubric.checks, (check) => check.group === group);

  const floors: Size[] = [
    ["files", files.length, 24],
    ["folders", new Set(files.map((file) => file.path.split("/").slice(0, -1).join("/")).filter(Boolean)).size, 10],
    ["PDFs", count(files, (file) => file.document.kind === "pdf"), 7],
    ["photos", count(files, (file) => file.document.kind === "photo"), 2],
    ["attached PDFs", count(cards, (card) => card.attachment?.document.kind === "pdf"), 1],
    ["pages", pages.length, 35],
    ["contacts", contacts.length, 18],
    ["voiced contacts", count(contacts, (contact) => "persona" in contact), 11],
    ["cards", cards.length, 118],
    ["cards that need a second ask", count(cards, (card) => card.deflects), 6],
    [
      "pairs that rest on what only a person knows",
      count(pairs, (pair) => pair.because.some((fact) => !written.has(fact))),
      14,
    ],
  ];
  const exact: Size[] = [
    ["result checks", inGroup("result"), 27],
    ["pairs", pairs.length, 21],
    ["checks on asking", inGroup("asking"), 8],
    ["checks on explanations", inGroup("explanation"), 5],
    ["checks", rubric.checks.length, 82],
    ["reader questions on the report", new Set(rubric.checks.flatMap((check) => check.question ?? [])).size, 29],
    [
      "pairs that rest on the proposal alone",
      count(pairs, (pair) => pair.because.every((fact) => proposal.includes(fact))),
      0,
    ],
  ];
  return sizeShortfalls({ floors, exact });
}
