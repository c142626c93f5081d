import type { Document, WorldTime } from "@legwork/core";
import { textDocument } from "./text.ts";

export interface Mail {
  /** As `Ada Lindqvar <ada@post.example>`. */
  from: string;
  to: string;
  cc?: string;
  at: WorldTime;
  subject: string;
  body: string;
}

function eml({ from, to, cc, at, subject, body }: Mail): string {
  // A world has no time zone, which mail writes as -0000.
  const date = new Date(`${at}Z`).toUTCString().replace("GMT", "-0000");
  const headers = {
    From: from,
    To: to,
    ...(cc && { Cc: cc }),
    Date: date,
    Subject: subject,
    "Content-Type": "text/plain; charset=utf-8",
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value.replace(/\s*[\r\n]\s*/g, " ")}`);
  return `${lines.join("\n")}\n\n${body.trim()}\n`;
}

/** A saved email, as EML text. */
export function mailDocument(build: () => Mail): Document {
  return textDocument(() => eml(build()));
}
