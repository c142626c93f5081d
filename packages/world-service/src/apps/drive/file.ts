import type { Document, WorldDate } from "@legwork/core";
import type { TableRow } from "@legwork/documents";
import type { Tells } from "../tells.ts";

export interface DrivePage extends Tells {
  text(): string;
}

export interface DriveSheet extends Tells {
  name: string;
  rows(): readonly TableRow[];
}

export type DriveFile = {
  /** As `Production/Plan 2026.xlsx`. */
  path: string;
  modified: WorldDate;
} & (
  | { pages: readonly DrivePage[] }
  | { sheets: readonly DriveSheet[] }
  /** Download only, and found by its path alone. */
  | ({ scan: Document } & Tells)
);
