/** Someone's text as one JSON string, so that nothing in it can pass for a part of the prompt. */
export function quoted(text: string): string {
  return JSON.stringify(text.replace(/[\s\p{Cc}]+/gu, " ").trim()).replaceAll("<", "‹");
}

/** The same, cut to a size. Bytes are counted, because a token is at least one and a character may be several. */
export function quotedWithin(text: string, maxBytes: number): string {
  let kept = text.slice(0, maxBytes);
  const cut = (): string => quoted(kept === text ? text : `${kept.toWellFormed()}…`);
  while (kept !== "" && Buffer.byteLength(cut()) > maxBytes) kept = kept.slice(0, Math.floor(kept.length * 0.9));
  return cut();
}
