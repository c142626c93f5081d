import type { Document, WorldTime } from "@legwork/core";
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
