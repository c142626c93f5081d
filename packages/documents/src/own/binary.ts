import { type Document, InputError, sha256 } from "@legwork/core";

export interface OwnImageOptions {
  /** What can be seen and read in a picture, or in a PDF that is a scan. It serves the checks, and no agent gets it. */
  words?: string;
}

function saved(kind: "pdf" | "photo", bytes: Buffer, text: string | undefined): Document {
  if (!text?.trim())
    throw new InputError("It has no text for the checks to go by. Give ownFile { words } for what it shows.");
  return { kind, digest: sha256(bytes), text: () => text, render: async () => bytes };
}

export async function ownPdf(bytes: Buffer, { words }: OwnImageOptions): Promise<Document> {
  const { extractText, getDocumentProxy } = await import("unpdf");
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }));
  return saved("pdf", bytes, [...text, words ?? ""].join("\n\n").trim());
}

export async function ownImage(bytes: Buffer, { words }: OwnImageOptions): Promise<Document> {
  const { default: sharp } = await import("sharp");
  await sharp(bytes).metadata();
  return saved("photo", bytes, words);
}
