import sharp from "sharp";
import { expect, test } from "vitest";
import { photoDocument } from "./index.ts";

const note = (text) =>
  photoDocument(() => ({
    words: `A note that says ${text}`,
    svg: `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><text x="20" y="150" font-family="Caveat" font-size="60">${text}</text></svg>`,
  }));

test("renders a JPEG of the scene's size, with its words in the picture alone", async () => {
  const bytes = await note("marmalade").render();
  expect(await sharp(bytes).metadata()).toMatchObject({ format: "jpeg", width: 400, height: 300 });
  expect(Buffer.from(bytes).includes("marmalade")).toBe(false);
  expect(note("marmalade").text()).toBe("A note that says marmalade");
});

test("gives the same bytes for the same scene, and others for other writing", async () => {
  const [first, again, other] = await Promise.all(["milk", "milk", "eggs"].map((text) => note(text).render()));
  expect(Buffer.compare(first, again)).toBe(0);
  expect(Buffer.compare(first, other)).not.toBe(0);
});
