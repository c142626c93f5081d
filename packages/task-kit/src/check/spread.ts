import type { Decision, Variant } from "@legwork/attempt";
import { placesNamingAnswers } from "./exposure.ts";
import type { Problem } from "./finding.ts";
import type { Place } from "./places.ts";

const MAX_SHARE = 0.7;
/** With fewer seeds, chance alone would often break the bound. */
export const SPREAD_SEEDS = 100;
/** A name is judged only once it has been on offer this often. */
const NAME_SIGHTINGS = 50;

/** The best that an agent could do on a decision with a rule of thumb and no legwork. */
export interface Shortcut {
  rule: string;
  share: number;
}

/** How a decision's answers fell over the seeds. */
export interface Answers {
  different: number;
  commonest: string;
  share: number;
}

/** The rules of thumb that would have been right on this seed. */
function winningRules({ answer, options = [] }: Decision): string[] {
  const position = options.findIndex((option) => option.name === answer);
  const ranks = Object.entries(options[position]?.ranks ?? {}).map(([measure, own]) => {
    const lower = options.filter((option) => (option.ranks?.[measure] ?? own) < own).length;
    return `the option ranked ${lower + 1} from the lowest ${measure}`;
  });
  return [`always "${answer}"`, ...(position >= 0 ? [`option ${position + 1} in the list`] : []), ...ranks];
}

/** Tallies, over seeds, how far each decision that should vary can be had by heart. */
export class Spread {
  #seeds = 0;
  readonly #wins = new Map<string, Map<string, number>>();
  readonly #answers = new Map<string, string[]>();
  readonly #offered = new Map<string, number>();
  readonly #named = new Map<string, { decision: string; label: string; count: number }>();

  add(variant: Variant, places: readonly Place[]): void {
    this.#seeds += 1;
    for (const [name, decision] of Object.entries(variant.key).filter(([, each]) => each.varies)) {
      const wins = this.#wins.get(name) ?? new Map<string, number>();
      this.#wins.set(name, wins);
      this.#answers.set(name, [...(this.#answers.get(name) ?? []), decision.answer]);
      for (const rule of winningRules(decision)) wins.set(rule, (wins.get(rule) ?? 0) + 1);
      for (const option of decision.options ?? []) {
        const key = `${name} always "${option.name}"`;
        this.#offered.set(key, (this.#offered.get(key) ?? 0) + 1);
      }
    }
    for (const { decision, place } of placesNamingAnswers(variant, places)) {
      const key = `${place.slot} ${decision}`;
      this.#named.set(key, { decision, label: place.label, count: (this.#named.get(key)?.count ?? 0) + 1 });
    }
  }

  get answers(): Record<string, Answers> {
    const entries = [...this.#answers].map(([name, all]): [string, Answers] => {
      const groups = [...Map.groupBy(all, (answer) => answer)].sort((a, b) => b[1].length - a[1].length);
      const [commonest, same] = groups[0] as [string, string[]];
      return [name, { different: groups.length, commonest, share: same.length / all.length }];
    });
    return Object.fromEntries(entries);
  }

  get best(): Record<string, Shortcut> {
    const entries = [...this.#wins].map(([name, wins]): [string, Shortcut] => {
      const shortcuts = [...wins].map(([rule, count]) => {
        const offered = this.#offered.get(`${name} ${rule}`) ?? 0;
        const isRareName = offered >= NAME_SIGHTINGS && offered < this.#seeds;
        return isRareName
          ? { rule: `${rule}, when it is on offer`, share: count / offered }
          : { rule, share: count / this.#seeds };
      });
      return [name, shortcuts.reduce((a, b) => (b.share > a.share ? b : a))];
    });
    return Object.fromEntries(entries);
  }

  get problems(): Problem[] {
    if (this.#seeds < SPREAD_SEEDS) return [];
    const percent = (share: number): string => `${Math.round(share * 100)}%`;
    return [
      ...Object.entries(this.best)
        .filter(([, { share }]) => share > MAX_SHARE)
        .map(
          ([name, { rule, share }]): Problem => ({
            kind: "spread",
            subject: name,
            message: `For ${name}, ${rule} is right in ${percent(share)} of seeds. Draw it so that no such rule passes 70%.`,
          }),
        ),
      ...[...this.#named]
        .filter(([, { count }]) => count / this.#seeds > MAX_SHARE)
        .map(
          ([subject, { decision, label, count }]): Problem => ({
            kind: "exposure",
            subject,
            message: `${label} singles out the answer to ${decision} in ${percent(count / this.#seeds)} of seeds. Take it out.`,
          }),
        ),
    ];
  }
}
