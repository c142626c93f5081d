import type { Role } from "@legwork/task-kit";
import { CHECK, LAST_YEAR, SEND } from "./concepts.ts";
import { OVEN, SHOP } from "./planner-words.ts";

const CHANGED =
  "change|changed|latest|update|updated|up to date|current|revise|revision|amend|amendment|since october|recent|recently|newest|new order|still right|still correct|still accurate|still valid|still stand|still hold|still good|gone up|raised|increased|upped|bumped|added|extra|bigger|more than|moved|adjust|out of date|live";

/** What the planner looks up. */
export const PLANNER_FILES = {
  "shops.revised": {
    topic: "the latest changes in the shops' order book",
    asks: [
      "Can you check the order book?",
      "Have the shops changed their orders?",
      "Are October's figures still right?",
    ],
    cues: [
      "order book|orderbook",
      `order book|orderbook + ${CHECK}|${SEND}|${CHANGED}|${SHOP}`,
      `${CHANGED} + ${SHOP} + !cut|reduce|${LAST_YEAR}`,
      `${CHANGED} + ${SHOP} + order|need|demand|figure|number|want|requirement|ask + !cut|reduce|${LAST_YEAR}`,
      `${CHECK} + ${SHOP} + order|figure|number|demand`,
      "since october|still right|still correct|still accurate|still valid|still stand|still hold|still current|up to date|out of date|anything changed|any changes + october|figure|number|plan|order|demand|those|that|anything",
      "extra #|bigger order|larger order|increased order|extra order|additional #|new order|the increase|their increase + plan|figure|mail|email|seen|include|know|aware|got + !hotel|overtime",
      `plan include|figures include|plan allow for|have you got|did you see|have you seen|do you know about + extra|increase|bigger|larger|additional + @|${SHOP} + !overtime|hotel`,
    ],
  },
  "file.plan": {
    topic: "a copy of the production plan",
    asks: [
      "Can you send me the production plan?",
      "Could I have a copy of the plan?",
      "Please share the planning spreadsheet.",
    ],
    cues: [
      `production plan|production schedule|bake plan|baking plan|bake schedule|baking schedule|planning sheet|planning spreadsheet|october plan|pie line plan|plan document|plan file|plan itself|plan spreadsheet + !assume|allow|account|factor|still|up to date|include`,
      `${SEND}|have the|get the + the plan|your plan|spreadsheet + !assume|allow|account|factor|still|up to date|include|cleaning|${LAST_YEAR}|capacity|spare`,
    ],
  },
  "file.stock": {
    topic: "the stock count",
    asks: ["What does the stock count say?", "Can you send the latest stocktake?", "How much flour is in stock?"],
    cues: [
      "stock count|stocktake|stock take|stock sheet|stock list|stock level|stock check|stock report|stock figure|stock record|inventory|dry store|store room|storeroom|last count|latest count",
      `in stock|on hand|on the shelf|on the shelves|in store|sacks|tubs + how much|how many|what|${CHECK} + !enough|freezer`,
      `${CHECK}|${SEND} + stock + !freezer`,
    ],
  },
  "file.last-year": {
    topic: "last year's bake log",
    asks: [
      "Can you send last year's bake log?",
      "What does the bake log show?",
      "Do you have records from last Christmas?",
    ],
    cues: [
      "bake log|baking log|production log|bake record|baking record|production record",
      `${LAST_YEAR} + log|logged|record|sheet|spreadsheet|file|${CHECK}|send`,
    ],
  },
  "file.temperatures": {
    topic: "the freezer's temperature log",
    asks: [
      "Can you check the freezer's temperature log?",
      "What temperature is the freezer at?",
      "Is the freezer cold enough?",
    ],
    cues: [
      "temperature log|temp log|freezer log|temperature record|temperature reading|temperature sheet|temperature check|temperature chart|thermometer",
      "temperature|temp|degrees|how cold|cold enough|reading|minus|warm + freezer",
    ],
  },
  "file.allergens": {
    topic: "the allergens in the pies",
    asks: ["What allergens are in the pies?", "Do they contain nuts?", "Are the pies vegetarian?"],
    cues: [
      "allergen|allergy|allergic|nut|peanut|almond|gluten|dairy|lactose|sulphite|soya|sesame|egg|vegan|vegetarian|coeliac|dietary|intolerance|react to|reaction",
      "allergen|allergy|nut|gluten|dairy + sheet|list|contain|pie|ingredient|information",
    ],
  },
  "file.cleaning": {
    topic: "the cleaning schedule",
    asks: [
      "Can you send the cleaning schedule?",
      "When is the line deep cleaned?",
      "Does cleaning cost us any baking?",
    ],
    cues: [
      "cleaning schedule|cleaning rota|cleaning plan|deep clean|clean down|wash down|washdown|scrub|sanitise|sanitation|hygiene schedule",
      "clean + when|how often|schedule|line|day|bake|what|timetable|routine",
    ],
    hints: ["clean"],
  },
  "file.faults": {
    topic: "the ovens' record of breakdowns",
    asks: ["Have the ovens broken down this year?", "What's in the oven fault book?", "How reliable are the ovens?"],
    cues: [
      "fault book|fault log|fault record|fault history|breakdown record|breakdown log|breakdown history|repair log|repair history|repair record|record of breakdowns",
      `breakdown|break down|broke down|broken down|broken|fault|fail|failure|reliable|reliability|unreliable|repair|pack up|packed up|packed in|play up|played up|conk|gone wrong|trouble|problem|let us down + ${OVEN}`,
    ],
    hints: ["breakdowns|fault"],
  },
} satisfies Role<string>["topics"];
