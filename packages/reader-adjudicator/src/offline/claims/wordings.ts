const GAP = String.raw`(?:'s)?(?: \S{1,24}){0,6}? `;

/**
 * As `vocabulary`, for masked text: phrases are separated by a comma and a space, and may hold any regular expression.
 * `*` is still any ending, ` ~ ` skips up to six words, and `_` is any one word.
 */
export function wordings(...lists: readonly string[]): RegExp {
  const phrases = lists.join(", ").split(", ");
  const source = phrases
    .join("|")
    .replace(/\((?!\?)/g, "(?:")
    .replace(/\*/g, "\\w*")
    .replace(/ ~ | /g, (space) => (space === " " ? "[ -]" : GAP))
    .replace(/_/g, "[^ ]{1,24}");
  return new RegExp(`(?<![a-z@])(?:${source})(?![a-z])`);
}
