/** Something that an agent can open. Both methods do their work when called, so a variant stays cheap to make. */
export interface Document {
  /** Text is printed, a table is printed and also saved when long, and a PDF or a photo is saved. */
  kind: "text" | "table" | "pdf" | "photo";
  /** Every word and figure in it. For a PDF or a photo this serves checks and fingerprints; an agent gets the bytes. */
  text(): string;
  /** Of the bytes of a file that an author brought, which its text doesn't fully describe. It is in the fingerprint. */
  digest?: string;
  render(): Promise<Uint8Array>;
}
