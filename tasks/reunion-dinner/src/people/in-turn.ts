/** Every phrase made of one synonym from each concept, in order. A cue's concepts can't say which comes first. */
export function inTurn(...concepts: readonly string[]): string {
  return concepts
    .map((concept) => concept.split("|"))
    .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => `${start} ${end}`)))
    .join("|");
}
