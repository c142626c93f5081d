const MAX_DRAWS = 10_000;

/** Draws until a draw is acceptable, which is how a generator avoids a near tie. */
export function redraw<T>(what: string, draw: () => T, isAcceptable: (drawn: T) => boolean): T {
  for (let count = 0; count < MAX_DRAWS; count += 1) {
    const drawn = draw();
    if (isAcceptable(drawn)) return drawn;
  }
  throw new Error(`None of ${MAX_DRAWS} draws of ${what} was acceptable. Widen its ranges.`);
}
