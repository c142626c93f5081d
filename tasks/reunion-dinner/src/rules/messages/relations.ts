import { wordings } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";

const WHICH = "((my|our|the) )?((dear|big|small|little|baby|eldest|youngest|first|second|third|favourite) )?";
const IN_ENGLISH =
  "aunt(y|ie)?, aunt(ie)?s, uncles?, cousins, cuz, coz, nephews?, nieces?, siblings?, brothers, sisters, in-laws, (sister|brother)-in-law, papa, mama, daddy, folks(?<=(my|our) folks)";
const AT_HOME = "jiejie, (da|ah|tai|er) (yee|ku|kor|gu|che), kor ?kor, di ?di, mei ?mei, kakak, abang, adik";

/** Puts `@kin` for what `nameMask` leaves: a relation that fits no one household, or a relative's spouse. */
export function relationMask({ households }: Facts): (masked: string) => string {
  const spouses = [households.brother, households.cousin].flatMap(({ members }) => members[1]?.toLowerCase() ?? []);
  const relations = `${IN_ENGLISH}, ${AT_HOME}`.replaceAll(", ", "|");
  const pattern = new RegExp(wordings(`${WHICH}(${relations})(?! @kin)`, ...spouses).source, "g");
  return (masked) => masked.replace(pattern, "@kin");
}
