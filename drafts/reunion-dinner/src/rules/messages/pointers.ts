import { wordings } from "@legwork/task-kit";

const AWAY =
  "(melbourne|sydney|perth|brisbane|adelaide|australia|aussie|auckland|london|uk|toronto|vancouver|singapore|hong kong|taipei|dubai|penang|ipoh|melaka|johor|jb|seremban|kuantan|klang|overseas|outstation|down under|abroad)";
const PARTY =
  "(ones?|lot|side|branch|gang|crew|folks?|contingent|households?|family|people|relatives?|clan|team|boy|couple)";
const POINTER = new RegExp(
  wordings(
    `(the|our|my) ${AWAY} ${PARTY}, (team|the|our|my) (${PARTY} )?((flying |coming )?(in from|in|from) )?${AWAY}(?= (has|have|is|are|still)|'s|$|,), (the|our|my) (\\w+ )?${PARTY} ((flying|coming|living|who lives?) )?((in from|in|from) )?${AWAY}`,
    `((my|our|the) )?((dear|big|small|little|eldest|youngest|first|second|third|favourite) )?(aunt(y|ie)?|uncle|cuz|coz|nephew|niece|sibling|jie ?jie|(da|ah) (jie|yee|ku|kor|gu)|kor ?kor|di ?di|mei ?mei|papa|mama|daddy)(?! @kin), (my|our) (youngest|eldest|in-laws), (?<=(money|transfer|payment|share|nothing) (yet )?from )${AWAY}(?=$|[.!]| yet| so far), the (newlyweds|baby of the family)`,
  ).source,
  "g",
);

/** Puts `@kin` for a relative or household that is pointed at without a name, as in "the Melbourne lot". */
export function withPointers(text: string): string {
  return text.replace(POINTER, "@kin");
}
