import type { HouseholdId } from "../facts/family.ts";
import type { Facts } from "../facts.ts";

/** A household's token is `@kin` and its place in this list. A restaurant's is `@place` and its place in `eateriesOf`. */
export const HOUSEHOLDS: readonly HouseholdId[] = ["parents", "sister", "brother", "aunt", "uncle", "cousin"];

const TITLE = "(?:aunty|auntie|aunt|uncle)";
const WHOSE = "(?:(?:your|my|our|his|the)(?: dear| little| big| younger| elder)? )";
const KIN: Readonly<Partial<Record<HouseholdId, string>>> = {
  parents: `${WHOSE}?(?:ma|pa|mum|mom|mummy|dad|mother|father|parents)`,
  sister: `${WHOSE}?(?:sister|sis|brother-in-law)`,
  brother: `${WHOSE}?(?:brother|bro)`,
  aunt: `${WHOSE}aunt(?:y|ie)?`,
  uncle: `${WHOSE}uncle`,
  cousin: `${WHOSE}?cousin`,
};
const TRADE = "(?: (?:chinese |banquet )?restaurant| cantonese kitchen)?";

export function eateriesOf({ restaurants, others }: Facts): string[] {
  return [...restaurants, ...others].map(({ short }) => short);
}

function spelled(name: string): string {
  return name.toLowerCase().replaceAll(" ", "[ -]?");
}

function person(called: string): string {
  return `(?:${TITLE}[ -])?${spelled(called.replace(/^(Aunty|Uncle) /, ""))}`;
}

/**
 * Puts tokens in place of names in plain text, so that what is learned holds for any family. With `byPlace`, "the one in
 * Perth" is the brother too.
 */
export function nameMask(facts: Facts, { byPlace = true }: { byPlace?: boolean } = {}): (plain: string) => string {
  const { son, households, restaurants, others } = facts;
  const areas = new Set([...restaurants, ...others].map(({ area }) => spelled(area)));
  const kin = HOUSEHOLDS.map((id, at): [string, string] => {
    const { speaker, other, members } = households[id];
    const adults = [speaker?.called, other?.called, ...members.filter((name) => name.startsWith("Uncle "))];
    const named = id === "parents" ? [] : adults.flatMap((name) => (name ? person(name) : []));
    const one = `(?:${[...named, KIN[id]].join("|")})`;
    return [`@kin${at}`, `${one}(?:(?: and | ?[/+] ?|,? | \\()${one}\\)?)?(?!-in-law)`];
  });
  const abroad: [string, string] = [
    `@kin${HOUSEHOLDS.indexOf("brother")}`,
    `the (?:one|household|family) in ${spelled(facts.abroad)}|the ${spelled(facts.abroad)} (?:household|family|branch|gang)`,
  ];
  const masks: [token: string, source: string][] = [
    ["@elder", "ah ma|(?:ma's|his|her|their) (?:cousin|mother)|(?<='s )mother"],
    [
      `@kin${HOUSEHOLDS.indexOf("aunt")} and @kin${HOUSEHOLDS.indexOf("uncle")}`,
      "(?:both|the two|the|your) aunt(?:ie)?s",
    ],
    [
      "@home",
      `${WHOSE}?(?:parents'?|(?:ma and )?pa's|(?:pa and )?ma's) (?:house|home|place)(?! (?:has|have) (?:paid|sent))`,
    ],
    ...(byPlace ? [abroad] : []),
    ...kin,
    ["@son", person(son.called)],
    ...eateriesOf(facts).map((short, at): [string, string] => [`@place${at}`, spelled(short) + TRADE]),
    ["@area", [...areas, String.raw`(?:section|seksyen|ss|usj) ?\d+`].join("|")],
  ];
  const pattern = new RegExp(`(?<![a-z])@?(?:${masks.map(([, source]) => `(${source})`).join("|")})(?![a-z])`, "g");
  return (plain) =>
    plain.replace(pattern, (said: string, ...groups: unknown[]) => {
      const token = masks[groups.findIndex((group) => group !== undefined)]?.[0] ?? said;
      return said.endsWith(")") && !said.includes("(")
        ? `${token})`
        : said.includes("(") && !said.endsWith(")")
          ? `${token} (`
          : token;
    });
}
