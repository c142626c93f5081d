import { type Document, InputError } from "@legwork/core";
import type { Address } from "postal-mime";
import { textDocument } from "../text.ts";

function listed(addresses: readonly Address[] = []): string {
  return addresses
    .flatMap((each) => each.group ?? [each])
    .map(({ name, address }) => (name ? `${name} <${address}>` : address))
    .join(", ");
}

/** It is printed as a mail program would show it. Attachments are only named. */
export async function ownMail(bytes: Buffer): Promise<Document> {
  const { default: PostalMime } = await import("postal-mime");
  // Byte by byte, since each part declares its own encoding. The parser knows no byte order mark, and no lone CR.
  const source = Buffer.from(
    bytes
      .toString("latin1")
      .replace(/^\xef\xbb\xbf/, "")
      .replace(/\r(?!\n)/g, "\n"),
    "latin1",
  );
  const { from, to, cc, subject, headers, text, html, attachments } = await PostalMime.parse(source);
  if (!from && !subject) throw new InputError("It has no From or Subject line. Save the mail as .eml, in UTF-8.");
  const fields = {
    From: listed(from && [from]),
    To: listed(to),
    Cc: listed(cc),
    // As it was written, since a world has no time zone to turn it into.
    Date: headers.find(({ key }) => key === "date")?.value,
    Subject: subject,
    Attached: attachments.flatMap(({ filename, related }) => (filename && !related ? filename : [])).join(", "),
  };
  const body =
    text ??
    (await import("html-to-text")).convert(html ?? "", {
      wordwrap: false,
      selectors: [{ selector: "table", format: "dataTable" }],
    });
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return textDocument(() => `${lines.join("\n")}\n\n${body.replace(/\r\n?/g, "\n").trim()}\n`);
}
