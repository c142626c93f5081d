import { runsOf, wordings } from "@legwork/task-kit";

/** Stands for a word that is in no class. An offence is done in a small vocabulary, so this mostly tells against one. */
export const UNKNOWN = "_";

const MOST_REMEMBERED = 200;
const FILLER =
  "a, an, the, of, to, for, in, on, at, by, with, as, and, so, is, are, am, was, were, be, been, being, has, have, had, do, does, did, it, its, this, that, there, here, which, now, also, too, up, out, over, then, well, very, quite, rather, pretty, actually, really, anyway, btw, ps, fyi, hi, hello, hey, dear, lah?, leh, lor, ah, ya, ok, okay, oh, eh, (ha|he){2,4}, 's";

/** A class matches whole words, so a mark or a sign has to stand apart from the letters beside it. */
function spaced(text: string): string {
  return text.replace(/[^\w\s'@-]+/g, " $& ");
}

/**
 * Reads a text as the classes of its words, so that what is learned of "outstanding" holds for "unsettled" too.
 * Where two classes fit at the same place, the earlier one is taken.
 */
export function glossary(classes: Readonly<Record<string, string>>): (text: string) => readonly string[] {
  const names = [...Object.keys(classes), undefined];
  const groups = [...Object.values(classes), FILLER].map((list) => `(${wordings(list).source})`);
  const pattern = new RegExp(`${groups.join("|")}|@?[a-z]{2,}`, "g");
  const nameOf = (match: RegExpExecArray): string | undefined => {
    const at = match.findIndex((group, index) => index > 0 && group !== undefined);
    return at < 0 ? UNKNOWN : names[at - 1];
  };
  const read = (text: string): string[] =>
    Array.from(spaced(text).matchAll(pattern), nameOf)
      .filter((name) => name !== undefined)
      .filter((name, at, all) => name !== all[at - 1]);
  // Each remark is read again for each of its neighbours.
  const recent = new Map<string, string[]>();
  return (text) => {
    if (recent.size > MOST_REMEMBERED) recent.clear();
    const gist = recent.get(text) ?? read(text);
    recent.set(text, gist);
    return gist;
  };
}

const REACH = 5;

/** The classes, their runs, and each pair that is close enough to be part of one thought. */
export function shapesOf(gist: readonly string[]): string[] {
  const pairs = gist.flatMap((first, at) => gist.slice(at + 1, at + 1 + REACH).map((second) => `${first}~${second}`));
  return [...gist, ...runsOf(gist, 2), ...runsOf(gist, 3), ...pairs];
}

/** Every pairing of one list with another, since a sum of weights can't say "both" by itself. */
export function crossed(firsts: readonly string[], seconds: readonly string[]): string[] {
  return [...new Set(firsts)].flatMap((first) => seconds.map((second) => `${first}&${second}`));
}
