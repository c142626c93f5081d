import type { Topic } from "../listener.ts";

/** A word or a mark, with its place in the sentence. */
export interface Word {
  /** In lower case and spelt out. A number is `#`, a sum of money `$` and a name `@`. */
  text: string;
  stem: string;
  start: number;
  end: number;
  isCapitalised: boolean;
  /** Set if it is part of a topic's own phrase. The words of one saying of the phrase share one object. */
  phrase?: { topic: Topic };
}

/** Drops inflections only. A full stemmer would make one word of "installer" and "install", or "general" and "generate". */
export function stemOf(word: string): string {
  if (word.length <= 3 || KEPT_WHOLE.has(word)) return word;
  const singular = word.replace(/(?<=..)ie[sd]$/, "y").replace(/(?<![su])s$/, "");
  if (KEPT_WHOLE.has(singular)) return singular;
  const bare = singular.replace(/(?<=[aeiouy].*)(?:ing|(?<!e)ed)$/, "");
  if (bare === "us") return "use";
  if (/...eed$/.test(bare)) return bare.slice(0, -1);
  const single = bare === singular ? bare : bare.replace(/(?<=..)([bdgmnprt])\1$/, "$1");
  return single.length > 3 ? single.replace(/(?<!e)e$/, "") : single;
}

/** Words that would otherwise lose a false ending, or turn into another word. */
const KEPT_WHOLE = new Set(
  "this yours ours does news note noted here whose these those evening morning anything everything something nothing during rating quite site plane care fine".split(
    " ",
  ),
);

const SHORTHAND = new Map(
  `u=you,ya=you,yu=you,ur=your,yr=year,yrs=years,r=are,pls=please,plz=please,thx=thanks,thanx=thanks,ty=thanks,wat=what,wot=what,
  wht=what,hw=how,hav=have,wen=when,whn=when,abt=about,n=and,&=and,cud=could,wud=would,shud=should,b4=before,tmrw=tomorrow,
  whats=what is,wats=what is,wots=what is,whos=who is,hows=how is,whens=when is,wheres=where is,thats=that is,theres=there is,
  im=i am,ive=i have,youre=you are,youve=you have,youd=you would,hes=he is,dont=do not,doesnt=does not,didnt=did not,
  isnt=is not,arent=are not,havent=have not,hasnt=has not,cant=can not,cannot=can not,wont=will not,wouldnt=would not,
  can't=can not,won't=will not,let's=let us,gonna=going to,wanna=want to,lmk=let me know,approx=roughly,info=information,
  teh=the,wer=were,ther=there,dose=does,wich=which,whcih=which,y=why,ne=any,anythin=anything,mch=much,tel=tell,wil=will,wks=weeks,w/c=week,w/b=week,d'you=do you`
    .split(/,\s*/)
    .map((pair) => pair.split("=") as [string, string]),
);

const CONTRACTIONS: Record<string, string> = { d: "would", ll: "will", re: "are", ve: "have", m: "am" };
const TAKES_IS = /^(what|who|how|when|where|that|there|here|it|he|she)$/;
const TOKEN =
  /\bb4\b|\bw\/[cb]\b|[$£€] ?\d[\d,.]*(?<![,.])k?|\d[\d,.:]*(?<![,.:])|\p{L}{1,40}(?:'\p{L}{1,3}\b)?|[,;:()&/+—–]|(?<!\S)-+(?!\S)/giu;

function spellOut(token: string): string[] {
  if (/^[$£€]/.test(token)) return ["$"];
  if (/^\d/.test(token)) return ["#"];
  if (/^[—–-]/.test(token)) return [":"];
  const known = SHORTHAND.get(token);
  if (known) return known.split(" ");
  const [base = "", ending] = token.split("'");
  if (ending === undefined) return [token];
  if (ending === "t") return [base.slice(0, -1), "not"];
  if (ending === "s") return TAKES_IS.test(base) ? [base, "is"] : [base];
  return [base, CONTRACTIONS[ending] ?? ending];
}

export function wordsOf(sentence: string): Word[] {
  return [...sentence.replace(/[’‘`]/g, "'").matchAll(TOKEN)].flatMap(({ 0: token, index: start }) =>
    spellOut(token.toLowerCase()).map((text) => ({
      text,
      stem: stemOf(text),
      start,
      end: start + token.length,
      isCapitalised: /^\p{Lu}\p{Ll}/u.test(token),
    })),
  );
}

export function isMark(word: Word): boolean {
  return ",;:()/+".includes(word.text);
}

/** The stems of a list of words that are separated by spaces. */
export function stemSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/).map(stemOf));
}
