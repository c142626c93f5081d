/** Alternatives, which may run over several lines. */
export const any = (list: string): string => `(?:${list.replace(/\|\n\s*/g, "|")})`;
export const anywhere = (list: string, flags = ""): RegExp => new RegExp(`(?<!\\w)${any(list)}(?!\\w)`, flags);
export const opening = (list: string): RegExp => new RegExp(`^\\W{0,4}${any(list)}(?!\\w)`);
export const closing = (list: string): RegExp => new RegExp(`(?<!\\w)${any(list)}\\W{0,4}$`);

// The marks that stand in a gist, whose other words are all in lower case.
export const SLOT = String.raw`S_\w+`;
export const PRODUCT = String.raw`P_\w+`;
/** A product that is on its way out, and so stands for the slots that hold it. */
export const OLD = String.raw`O_\w+`;
export const DAY = String.raw`D_\w+`;
