import { textDocument } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { driveFile, threadFiles } from "./preview-files.ts";

test("a thread is written as a mail for each message, with its attachments", () => {
  const message = { from: "Al", to: "Bo", at: "2027-03-01T09:00", body: "Hello." };
  const attachments = [{ name: "a.txt", document: textDocument(() => "A") }];
  const files = threadFiles({ id: "m1", subject: "Rye", messages: [message, { ...message, attachments }] });
  expect(files.map(([path]) => path)).toEqual(["mail/m1/1.eml", "mail/m1/2.eml", "mail/m1/2-a.txt"]);
  expect(files[0][1].text()).toMatch(/^From: Al\n.*Subject: Rye\n.*\n\nHello.\n$/s);
});

test("a drive file is written whole", () => {
  const sheets = ["A", "B"].map((name) => ({ name, rows: () => [[name, 1]] }));
  const [workbookPath, workbook] = driveFile({ path: "Plan.xlsx", sheets });
  expect([workbookPath, workbook.text()]).toEqual(["drive/Plan.xlsx", "== A ==\nA | 1\n\n== B ==\nB | 1\n"]);
  const [textPath, text] = driveFile({ path: "Rules.docx", pages: [{ text: () => "One" }, { text: () => "Two" }] });
  expect([textPath, text.text()]).toEqual(["drive/Rules.docx.txt", "== Page 1 ==\nOne\n\n== Page 2 ==\nTwo\n"]);
});
