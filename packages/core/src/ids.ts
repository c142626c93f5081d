import { createHash, randomBytes } from "node:crypto";

/** An id that is short enough to type. It is drawn afresh, so it says nothing about a seed. */
export function newId(): string {
  return randomBytes(8).toString("hex");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export function sha256(text: string | Uint8Array): string {
  return createHash("sha256").update(text).digest("hex");
}
