import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { newRig } from "../../test/rig.ts";

test("doctor plays solar-plan in bubblewrap, which can read its PDFs", async () => {
  const solarPlan = fileURLToPath(new URL("../../../../tasks/solar-plan", import.meta.url));
  const { checks } = await newRig().json(`doctor --play --sandbox bwrap --tasks ${solarPlan}`);
  expect(checks).toContainEqual({ id: "tools", status: "ok", detail: expect.stringContaining("pdftotext") });
  expect(checks).toContainEqual({ id: "play", status: "ok", detail: expect.stringMatching(/1\.000 .* bwrap/) });
});
