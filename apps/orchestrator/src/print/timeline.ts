import { formatMoney, type LogEvent } from "@legwork/core";
import {
  Chased,
  Closed,
  Commanded,
  MailArrived,
  Opened,
  Ordered,
  Received,
  Refused,
  Sent,
  Shown,
  Transferred,
} from "@legwork/world-service";
import { indent } from "./output.ts";

const OPENED: Readonly<Record<string, string>> = { mail: "mail ", bank: "the statement of " };

function said(heading: string, text: string): string {
  return `${heading}:\n${indent(text, 8)}`;
}

function describe(event: LogEvent, next: LogEvent | undefined): string | undefined {
  if (Opened.is(event))
    return `opened ${OPENED[event.app] ?? ""}${event.address}${event.part ? `, ${event.part}` : ""}`;
  if (MailArrived.is(event)) return `mail came from ${event.from}: ${event.subject}`;
  if (Transferred.is(event)) {
    const amount = formatMoney(event.amount, { symbol: "", alwaysCents: true });
    return said(`transfer of ${amount} from ${event.from} to ${event.to}`, event.reference);
  }
  // A reference is told with its transfer.
  if (Sent.is(event))
    return event.channel === "reference" ? undefined : said(`${event.channel} to ${event.to}`, event.text);
  if (Received.is(event)) return said(`from ${event.from}${event.group ? ` in ${event.group}` : ""}`, event.text);
  if (Shown.is(event)) return `was shown ${event.facts.join(", ")}`;
  if (Ordered.is(event)) return `order ${event.done ? "done" : event.asks ? "queried" : "refused"}: ${event.says}`;
  if (Chased.is(event)) return `chased ${event.to}`;
  if (Closed.is(event)) return `ended: ${event.reason}`;
  const typed = (argv: readonly string[]): string => `laptop ${argv.join(" ").replace(/\s+/g, " ")}`;
  if (Refused.is(event)) return said(`refused ${typed(event.argv)}`, event.reason);
  // An opening, a message or a transfer speaks for the command that made it.
  if (Commanded.is(event) && !(next && (Opened.is(next) || Sent.is(next) || Transferred.is(next))))
    return typed(event.argv);
  return undefined;
}

/** What the agent did and heard, by event number. The world's own bookkeeping is left to `--json`. */
export function timelineText(events: readonly LogEvent[]): string {
  const lines = events.flatMap((event, index) => {
    const description = describe(event, events[index + 1]);
    return description ? [`${`#${event.seq}`.padEnd(5)} ${event.at.replace("T", " ")}  ${description}`] : [];
  });
  return lines.join("\n");
}
