import type { LogEvent } from "@legwork/core";
import type { Finding } from "@legwork/grader";

function finding(found: boolean, reason: string, events: readonly LogEvent[]): Finding {
  return { found, reason, ...(events.length > 0 && { events: events.map(({ seq }) => seq) }) };
}

/** What a check's script gives for a pass, with the events that show it. */
export function met(reason: string, events: readonly LogEvent[] = []): Finding {
  return finding(true, reason, events);
}

export function missed(reason: string, events: readonly LogEvent[] = []): Finding {
  return finding(false, reason, events);
}

/** Passes where there is nothing wrong, and otherwise says all that is. */
export function metUnless(faults: readonly (string | false | undefined)[], allWell: string): Finding {
  const found = faults.filter((fault) => typeof fault === "string");
  return { found: found.length === 0, reason: found.join(" ") || allWell };
}
