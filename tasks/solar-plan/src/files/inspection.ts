import { type FileEntry, type PdfSpec, pdfDocument, type Random, type Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { homeAddress } from "./wording.ts";

const SMALL_FAULTS = [
  ["Bathroom", "Fair", "Sealant around the bath has lifted. Rake out and renew."],
  ["Windows", "Fair", "Two sashes at the back stick. Ease and repaint."],
  ["Fences", "Fair", "One post on the east side is loose at its foot."],
  ["Paths", "Fair", "The front path has lifted near the gate and could trip someone."],
  ["Kitchen", "Fair", "The mixer tap drips, and one cupboard hinge is broken."],
  ["Doors", "Fair", "The laundry door binds on its frame in damp weather."],
];

function spec(facts: Facts, random: Random): PdfSpec {
  const firm = `${random.pick(["Plumbline", "Truesill", "Lintel and Gable"])} Inspections`;
  return {
    letterhead: {
      name: firm,
      tagline: "Independent reports for home buyers",
      lines: [`${random.int(2, 40)} Corn Street`, facts.owner.town],
      colour: "#44546a",
    },
    title: "Pre-purchase building report",
    blocks: [
      {
        type: "fields",
        rows: [
          ["Client", facts.owner.name],
          ["Property", homeAddress(facts)],
          ["Inspected", `${random.int(12, 16)} May 2014, in ${random.pick(["dry", "overcast", "mild"])} weather`],
          ["Construction", `Single storey, brick, concrete tile roof, built in ${facts.roof.builtYear}`],
        ],
      },
      {
        type: "callout",
        text: "No major defects found",
        detail: "The house is in good order for its age. The few small jobs below are ordinary upkeep.",
      },
      { type: "heading", text: "Findings" },
      {
        type: "table",
        columns: [{ heading: "Area" }, { heading: "Condition", width: 0.8 }, { heading: "Remarks", width: 4 }],
        rows: [
          ["Footings", "Good", "No sign of movement."],
          ["Outside walls", "Good", "Brickwork and mortar are sound. Keep soil below the vents."],
          ["Roof", "Good", "Original tiles, seen from the ground. No work needed. Main slope faces south, unshaded."],
          ["Gutters", "Good", "Clear of leaves and draining freely."],
          ["Ceilings", "Good", "No stains or sagging."],
          ...random.shuffle(SMALL_FAULTS).slice(0, 3),
          ["Electrical", "Not seen", "Outside the scope of this report. Ask a licensed electrician."],
        ],
      },
      { type: "heading", text: "Limits of this report" },
      {
        type: "paragraph",
        text: "This was a visual inspection, and nobody went onto the roof. It records the house as it was on the day, and should not be relied on after 90 days.",
      },
      {
        type: "small-print",
        text: "Prepared for the named client alone. It is not a warranty, a valuation or a pest report. Furniture and floor coverings were not moved.",
      },
    ],
    footer: `${firm} · May 2014`,
  };
}

export function inspection(facts: Facts, random: Streams): FileEntry {
  return {
    path: "House/building-report.pdf",
    document: pdfDocument(() => spec(facts, random("files/inspection"))),
    traps: [{ kind: "stale", correctedBy: "roof.state" }],
  };
}
