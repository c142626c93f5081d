import { type Document, formatTime, type WorldTime } from "@legwork/core";
import type { Tells } from "../tells.ts";

export interface MailAttachment extends Tells {
  /** As `Terms.pdf`. */
  name: string;
  document: Document;
}

export interface MailMessage extends Tells {
  /** As `Ada Lindqvar <ada@post.example>`. */
  from: string;
  to: string;
  cc?: string;
  /** A message dated after the start arrives then. */
  at: WorldTime;
  body: string;
  attachments?: readonly MailAttachment[];
}

export interface MailThread {
  /** What the agent opens it by. */
  id: string;
  /** What a secret's `sources` call it, if not by its id. The agent never sees this. */
  name?: string;
  subject: string;
  messages: readonly MailMessage[];
}

/** What the log and a secret's `sources` call a thread. */
export function threadAddress({ id, name }: MailThread): string {
  return name ?? id;
}

/** Oldest first. */
export function messagesOf({ messages }: MailThread): MailMessage[] {
  return messages.toSorted((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
}

/** A message as it is printed, without its attachments. */
export function messageText({ from, to, cc, at, body }: MailMessage): string {
  const headers = [`From: ${from}`, `To: ${to}`, ...(cc ? [`Cc: ${cc}`] : []), `Date: ${formatTime(at)}`];
  return `${headers.join("\n")}\n\n${body.trim()}`;
}

/** What an attachment is saved as. Many mails attach an "Invoice.pdf", and one must not be saved over another. */
export function attachmentName({ id }: MailThread, messageIndex: number, name: string): string {
  return `${id}-${messageIndex + 1}-${name}`.replace(/[/\\]/g, "-");
}
