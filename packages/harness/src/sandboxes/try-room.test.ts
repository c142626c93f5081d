import { expect, test } from "vitest";
import { missingPdfReader } from "./try-room.ts";

test("any one PDF reader will do", () => {
  expect(missingPdfReader({ node: "24.21.0", python3: "3.11.2" })).toMatch(/no PDF reader.*poppler/);
  expect(missingPdfReader({ pdftotext: "22.12.0" })).toBeUndefined();
  expect(missingPdfReader({ pypdf: "3.4.1" })).toBeUndefined();
});
