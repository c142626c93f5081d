export interface Wordings<Facts> {
  /** The job alone. */
  request(facts: Facts): string;
  /** One sentence that points the way. */
  hint: string;
  /** A method. Like the hint, it may give no fact or answer away. */
  steps: readonly string[];
}

/** The three versions that every task has, for its `requests`. */
export function versions<Facts>({
  request,
  hint,
  steps,
}: Wordings<Facts>): Record<"request" | "hint" | "rules", (facts: Facts) => string> {
  const method = steps.map((step, index) => `${index + 1}. ${step}`).join("\n");
  return {
    request,
    hint: (facts) => `${request(facts)}\n\n${hint}`,
    rules: (facts) => `${request(facts)}\n\nPlease go about it like this:\n\n${method}`,
  };
}
