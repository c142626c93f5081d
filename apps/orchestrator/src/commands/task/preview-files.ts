import type { Variant } from "@legwork/attempt";
import type { Document } from "@legwork/core";
import { mailDocument, textDocument, workbookDocument } from "@legwork/task-kit";
import { type DriveFile, type MailThread, messagesOf, threadAddress } from "@legwork/world-service";

/** A folder for the thread, with every message, arrived or not, and its attachments. */
export function threadFiles(thread: MailThread): [path: string, document: Document][] {
  const { id, subject } = thread;
  return messagesOf(thread).flatMap((message, index): [string, Document][] => [
    [`mail/${id}/${index + 1}.eml`, mailDocument(() => ({ ...message, subject }))],
    ...(message.attachments ?? []).map(({ name, document }): [string, Document] => [
      `mail/${id}/${index + 1}-${name}`,
      document,
    ]),
  ]);
}

/** The whole file, where an agent gets one page or sheet at a time. */
export function driveFile(file: DriveFile): [path: string, document: Document] {
  const ending = (extension: string): string => `drive/${file.path}${file.path.endsWith(extension) ? "" : extension}`;
  if ("scan" in file) return [ending(""), file.scan];
  if ("sheets" in file) {
    return [ending(".xlsx"), workbookDocument(() => file.sheets.map((sheet) => ({ ...sheet, rows: sheet.rows() })))];
  }
  const pages = file.pages.map((page, index) => `== Page ${index + 1} ==\n${page.text().trimEnd()}\n`);
  return [ending(".txt"), textDocument(() => pages.join("\n"))];
}

/** A document, with its place in the preview's folder and the address by which facts and secrets know it. */
export interface Written {
  path: string;
  address: string;
  document: Document;
}

export function documentsOf({ files, pages, mail = [], drive = [] }: Variant): Written[] {
  return [
    ...files.map(({ path, document }) => ({ path: `files/${path}`, address: path, document })),
    ...pages.map(({ url, document }) => {
      const name = url.replace(/^https?:\/\//, "").replace(/[^\w.-]+/g, "_");
      return { path: `pages/${name}${document.kind === "text" ? ".txt" : ""}`, address: url, document };
    }),
    ...mail.flatMap((thread) =>
      threadFiles(thread).map(([path, document]) => ({ path, address: threadAddress(thread), document })),
    ),
    ...drive.map((file) => {
      const [path, document] = driveFile(file);
      return { path, address: file.path, document };
    }),
  ];
}
