const MAX_DRAWS = 10_000;

/** Like `redraw`, but gives nothing if no draw will do, so that the caller can redraw what the draws rest on. */
export function tryDraws<T>(draw: () => T, isAcceptable: (drawn: T) => boolean): T | undefined {
  for (let count = 0; count < MAX_DRAWS; count += 1) {
    const drawn = draw();
    if (isAcceptable(drawn)) return drawn;
  }
  return undefined;
}

/** Draws until a draw is acceptable, which is how a generator avoids a near tie. A draw of nothing never is. */
export function redraw<T>(
  what: string,
  draw: () => T | undefined,
  isAcceptable: (drawn: T) => boolean = () => true,
): T {
  const found = tryDraws(draw, (drawn) => drawn !== undefined && isAcceptable(drawn));
  if (found === undefined) throw new Error(`None of ${MAX_DRAWS} draws of ${what} was acceptable. Widen its ranges.`);
  return found;
}
