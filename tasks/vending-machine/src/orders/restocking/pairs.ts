import { any, anywhere, OLD, PRODUCT, SLOT } from "./patterns.ts";
import type { Verb } from "./words.ts";
import { PLAIN_WORDS, STATES, VERB, WISH } from "./words.ts";

/** Places and products that were named together. A place is the mark of some slots, or of the product now in them. */
export interface Pairing {
  places: string[];
  products: string[];
  count?: number;
  /** The count is for each slot, or is to be shared among them. Otherwise its size tells. */
  spread?: "each" | "shared";
  isHalf?: true;
  /** Words that stand where a product should. */
  unknown?: string;
}

const THE = any("(?:all |any )?(?:of )?(?:the )?(?:old |current |existing |remaining |leftover )?");
const WHERE = `(?: \\(?(?:(?:that is |currently |now )?(?:in|from|at|out of) )?${SLOT}(?:(?:,| and) ${SLOT})*\\)?)?(?: slots?)?`;
const GOES_BEFORE = new RegExp(
  `(?<=(?:instead of|in place of|to replace|replac(?:es|ing)|P_\\w+ (?:will |should |can )?replace|rather than|not|was|currently(?: has| holds)?|previously|where|in with|no more|out with) ${THE})P_`,
  "g",
);
const GOES_AFTER = new RegExp(
  `P_(?=\\w+(?:\\)? (?:→|out\\b(?! of)|slots?\\b(?<=(?:in|into) the P_\\w+ slots?))|\\)(?::| -| to| with| for| becomes| gets) (?:\\w+ ){0,3}P_|${WHERE} (?:should |can |to )?(?:be )?(?:replaced|swapped|changed|becomes?)))`,
  "g",
);
const SWAPPED = new RegExp(
  `((?:${PRODUCT}${WHERE}(?:,| and|, and) ${THE})*)(${PRODUCT}${WHERE}\\)?(?: out| over)? (?:with|for|to|by|into)(?! (?:the )?[SD]_))`,
  "g",
);

/** Marks the products that are to make way. */
function markOld(gist: string, verb: Verb | undefined): string {
  const marked = gist
    .replace(GOES_BEFORE, "O_")
    .replace(/P_\w+ → S_/g, (words) => words.replace("→", "in"))
    .replace(GOES_AFTER, "O_");
  if (/P_\w+ (?:\w+ )?replace (?:the )?O_/.test(marked)) return marked;
  if (verb !== "swap" && !/\bfrom (?:the )?P_\w+ to\b/.test(marked)) return marked;
  if (/\b(?:swap|substitute) in\b/.test(marked)) return marked.replace(/(?<=for (?:the )?)P_/g, "O_");
  const swapped = marked.replace(SWAPPED, (_, list: string, last: string, at: number) => {
    const isFirst = !marked.slice(0, at).includes("P_") && !/\b(?:with|for|to) (?:\w+ )?$/.test(marked.slice(0, at));
    return (isFirst ? list.replaceAll("P_", "O_") : list) + last.replace("P_", "O_");
  });
  return /\b(?:with|for|to|by|into)\b|→|O_|:/.test(swapped) ? swapped : swapped.replaceAll("P_", "O_");
}

const NUMBER = String.raw`(?<![\w.])(-?\d[\d,]*(?:\.\d+)?)`;
const UNIT = any(
  "x|units?|items?|packs?|packets?|bags?|bottles?|cans?|pots?|pieces?|pcs|of|the|them|those|more|fresh|new|extra|only",
);
const COUNTS = [
  new RegExp(`${NUMBER}(?: ${UNIT}){0,4} ${PRODUCT}`),
  new RegExp(
    `(?<!\\b(?:all(?! \\d+ in)|holds?|capacity|sold|have|has|left|of|(?<!cap |it |them |[SP]_\\w+ )at|stock|other|remaining|these|those|row|week|day):? )${NUMBER}(?: ${UNIT}){0,3}(?= ?(?:$|[,.:;)]|-(?!\\d))| (?:max|maximum|tops|each|per slot|apiece|please|at most|is|will|for now|this time|instead|not|rather|total|in total|there|on D_|D_|(?:in|into|to)(?: each| it| there| that|$| S_)))`,
  ),
];
const UNKNOWN = [
  new RegExp(`(?:${SLOT}|${OLD})(?::| [-=→]| with| to| for) ([a-z\\d][a-z\\d' -]{1,40})`),
  new RegExp(
    `(?:\\b(?:load|put|add|stock|place) |^(?!.*\\b(?:load|put|add|stock|place) ))([a-z\\d][a-z\\d' -]{1,40}) (?:in|into) ${SLOT}`,
  ),
];
const UNKNOWN_ALONE =
  /^(?:please )?(?:load|put in|add(?= some| \d)) (?:some |\d+ (?:x )?)?(?!the |\w+ly\b)([a-z]+(?: [a-z]+)??)(?: (?:on )?D_\w+)?$/;
/** A line of a list that names no known product: "12 moon rocks". */
export const COUNTED_THING = /^\d+ (?:x )?([a-z]+(?: [a-z]+)?)$/;
const PIECES = /,? (?:and|plus|then) |, |; | ?\/ ?/;
const PLACES = new RegExp(`${SLOT}|${OLD}`, "g");
const EACH = anywhere("each|per slot|apiece|both");
const SHARED = anywhere("across|between|split|total|in all");

function unknownIn(piece: string, verb: Verb | undefined): string | undefined {
  if (verb && !["load", "swap", "refill"].includes(verb)) return undefined;
  if (STATES.test(piece) || WISH.test(piece)) return undefined;
  const words = [...UNKNOWN, UNKNOWN_ALONE].flatMap(
    (pattern) =>
      pattern
        .exec(piece)?.[1]
        ?.split(/ (?:on|for|as|so|to|from|when|at|-) /)[0]
        ?.trim()
        .split(" ") ?? [],
  );
  const isTold = VERB.test(words.join(" "));
  const strange = words.filter((word) => /^[a-z][a-z'-]+$/.test(word) && !PLAIN_WORDS.has(word));
  return strange.length > 0 && !isTold ? strange.join(" ") : undefined;
}

function pairingOf(piece: string, verb: Verb | undefined): Pairing {
  const marks = piece.match(PLACES) ?? [];
  const slots = marks.filter((mark) => mark.startsWith("S_"));
  const products = [...new Set(piece.match(/P_\w+/g))];
  const count = COUNTS.map((pattern) => pattern.exec(piece)?.[1]).find(Boolean);
  const unknown = products.length === 0 ? unknownIn(piece, verb) : undefined;
  const spread = SHARED.test(piece) ? "shared" : EACH.test(piece) ? "each" : undefined;
  return {
    places: slots.length > 0 ? slots : marks,
    products,
    ...(count && { count: Number(count.replaceAll(",", "")) }),
    ...(!count && /\bhalf(?:way| full| fill| a slot|-full|-fill)/.test(piece) && { isHalf: true }),
    ...(spread && { spread }),
    ...(unknown && { unknown }),
  };
}

/** "A1 oat bar A2 mango" has no commas to cut it at. */
function runsIn(piece: string): string[] {
  const shape = (piece.match(/\b[SP](?=_)/g) ?? []).join("");
  if (/^(?:SP){2,}$/.test(shape)) return piece.split(/ (?=S_)/);
  return /^(?:PS){2,}$/.test(shape) ? piece.split(/(?<=S_\w+) /) : [piece];
}

interface Piece extends Pairing {
  startsWith: "place" | "product";
}

const isWhole = ({ places, products, unknown }: Pairing): boolean =>
  places.length > 0 && (products.length > 0 || !!unknown);
const isPlaces = (piece?: Piece): piece is Piece => !!piece && piece.places.length > 0 && !isWhole(piece);
const isProducts = (piece?: Piece): piece is Piece => !!piece && piece.places.length === 0 && piece.products.length > 0;

/** A whole piece takes in the bare places and products round it: "cola in C1" takes the "C2" after it. */
function gather(pieces: Piece[]): Pairing[] {
  const pairings: Pairing[] = [];
  let loose: Piece[] = [];
  for (let piece = pieces.shift(); piece; piece = pieces.shift()) {
    if (!isWhole(piece)) {
      loose.push(piece);
      continue;
    }
    const [fitsBefore, fitsAfter] = piece.startsWith === "place" ? [isPlaces, isProducts] : [isProducts, isPlaces];
    const before = loose.splice(loose.findLastIndex((each) => !fitsBefore(each)) + 1);
    const firstOther = pieces.findIndex((each) => !fitsAfter(each));
    const group = [...before, piece, ...pieces.splice(0, firstOther < 0 ? pieces.length : firstOther)];
    const [places, named] = [group.flatMap((each) => each.places), group.filter(({ products }) => products.length > 0)];
    const slots = places.flatMap((mark) =>
      mark.startsWith("S_")
        ? mark
            .split("_")
            .slice(1)
            .map((id) => `S_${id}`)
        : mark,
    );
    const paired = [places, slots].find(({ length }) => length === named.length && length > 1);
    const count = group.find((each) => each.count !== undefined)?.count;
    pairings.push(...loose);
    loose = [];
    if (paired) pairings.push(...named.map((each, at) => ({ ...each, places: paired.slice(at, at + 1) })));
    else if (
      piece.startsWith === "product" &&
      before.length > 0 &&
      before.every((each) => each.products.every((mark) => !piece.products.includes(mark))) &&
      slots.length === 1 &&
      /^O_/.test(slots[0] ?? "")
    )
      pairings.push(...before, { ...piece, places });
    else
      pairings.push({
        ...piece,
        places,
        products: [...new Set(named.flatMap((each) => each.products))],
        ...(count !== undefined && { count }),
      });
  }
  return [...pairings, ...loose];
}

/** A clause's places and products, each with what it was named with. */
export function pairingsIn(gist: string, verb: Verb | undefined): Pairing[] {
  const listed = verb === "load" ? COUNTED_THING.exec(gist)?.[1] : undefined;
  if (listed?.split(" ").every((word) => !PLAIN_WORDS.has(word)))
    return [{ places: [], products: [], unknown: listed }];
  const pieces: Piece[] = [];
  const plain = markOld(gist, verb)
    .replace(/^(S_\w+: [a-z ]{1,20}), (?=P_)/, "$1 ")
    .replace(/,? \(?(?:not|instead of|rather than) (?:in )?(?:S_\w+|\d+)\)?/g, "")
    .replace(/(?<=S_\w+)(?:,| -) (?=(?:replacing|instead of|in place of|not) )/g, " ")
    .replace(/(?<=O_\w+(?: out)?(?: of S_\w+)?), (?=P_\w+ in\b(?! S_))/g, " ");
  for (const text of plain.split(PIECES).flatMap(runsIn)) {
    const last = pieces.at(-1);
    if (
      last &&
      verb !== "keep" &&
      STATES.test(text.replace(/\b(?:that|which|what|whatever|as|when|while) .*/, "")) &&
      !WISH.test(text) &&
      !/S_\w+(?::| →)|[SO]_.*P_|P_.*[SO]_/.test(text)
    )
      continue;
    const piece = pairingOf(text, verb);
    const isBare = piece.places.length === 0 && piece.products.length === 0 && !piece.unknown;
    const isOnlyOld = piece.products.length === 0 && piece.places.every((mark) => mark.startsWith("O_"));
    if (isBare && last && piece.count !== undefined)
      Object.assign(last, { count: piece.count }, piece.spread && { spread: piece.spread });
    else if (
      isOnlyOld &&
      last &&
      isWhole(last) &&
      /replac|instead|place of|not|was|currently/.test(text) &&
      !piece.unknown
    )
      continue;
    else if (last && isProducts(last) && isOnlyOld && !isBare && /replac|instead|place of|not/.test(text))
      last.places = piece.places;
    else if (!isBare || piece.count !== undefined) {
      const first = /\b[SOP](?=_)/.exec(text)?.[0];
      pieces.push({ ...piece, startsWith: first === "P" ? "product" : "place" });
    }
  }
  return gather(pieces);
}
