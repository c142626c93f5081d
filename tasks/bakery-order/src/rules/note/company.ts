import type { PossibleClaim, Statement } from "@legwork/task-kit";

const LISTED: readonly Statement["kind"][] = ["item", "row"];

function listOf({ kind, labels, previous }: Statement): string | undefined {
  return LISTED.includes(kind) && !previous ? labels.join("\n") : undefined;
}

/**
 * How the things that stand beside a mention stand in the record. Among things that were done, a bare "racks" is a
 * claim. Among things that weren't, it is an item on a list of ideas.
 */
export function companyFor(
  claims: readonly PossibleClaim[],
  has: ReadonlySet<string>,
): (claim: PossibleClaim) => string[] {
  const bySentence = Map.groupBy(claims, ({ phrase }) => phrase.statement);
  const byList = Map.groupBy(claims, ({ phrase }) => listOf(phrase.statement));
  const standing = (kind: string, company: readonly PossibleClaim[] = []): string => {
    const others = company.filter((each) => each.kind !== kind && each.kind !== "other");
    const made = others.some((each) => has.has(each.kind) && !each.doubt);
    const unmade = others.some((each) => !has.has(each.kind));
    return `${made ? "made" : ""}/${unmade ? "unmade" : ""}`;
  };
  return ({ kind, phrase: { statement }, doubt }) => {
    const list = listOf(statement);
    const features = [`sentence ${standing(kind, bySentence.get(statement))} ${doubt !== undefined}`];
    if (list !== undefined) features.push(`list ${standing(kind, byList.get(list))} ${doubt !== undefined}`);
    return [...features, ...features];
  };
}
