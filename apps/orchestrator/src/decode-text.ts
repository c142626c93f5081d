import { InputError } from "@legwork/core";

/** YAML's own rule: a byte order mark, or else the zero byte of a first character that is ASCII. */
function encodingOf(bytes: Buffer): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0) return "utf-16le";
  return (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0 ? "utf-16be" : "utf-8";
}

/** A file that a person saved, with its lines ending in `\n`. `subject` begins the line that refuses it. */
export function decodeText(bytes: Buffer, subject: string): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new InputError(`${subject} is not UTF-8 or UTF-16. Save it as UTF-8.`);
  }
}
