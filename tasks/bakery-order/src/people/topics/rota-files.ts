import type { Role } from "@legwork/task-kit";
import { CHECK, SEND } from "./concepts.ts";
import { AGENCY, BREAD } from "./rota-words.ts";

/** What the rota lead looks up. */
export const ROTA_FILES = {
  "rota.other-line": {
    topic: "the hours that a pie baker works on the bread line",
    asks: [
      "How many hours does she do on the bread line?",
      "Can you look up the bread hours?",
      "What does the bread rota show?",
    ],
    cues: [
      `how many hours|how many|what hours|exact hours|number of hours|how much time|how long|how much|exactly + ${BREAD} + !limit|count|borrow|lend|how many bakers|how many people|how many of`,
      `${CHECK}|${SEND} + ${BREAD} + hours|rota|shifts|timesheet + !limit|count towards`,
      "bread rota|bread line rota|bread hours|bread line hours|hours on bread|hours on the bread + !limit|count|include|cap|anyone|anybody",
      `total hours|hours in all|hours altogether|combined hours + ${BREAD}|all lines + !limit|count`,
      "look them up|look those up|look up the hours|look the hours up",
    ],
  },
  "file.pie-rota": {
    topic: "a copy of the pie line's rota",
    asks: ["Can you send me the pie rota?", "Could I have a copy of the rota?", "Please share December's rota."],
    cues: [
      `${SEND}|have the|get the|print + rota|roster|schedule|timetable + !${BREAD}|off|leave|holiday|overtime`,
      "rota file|rota sheet|rota spreadsheet|rota document|rota itself|actual rota|copy of * rota",
    ],
    hints: ["pie rota|pie line rota"],
  },
  "file.holidays": {
    topic: "the holiday book",
    asks: ["Can you check the holiday book?", "What's in the leave calendar?", "Have any holiday forms come in?"],
    cues: [
      "the holiday book|your holiday book|the leave book|your leave book|^holiday book|holiday record|leave record|holiday log|leave log|holiday calendar|leave calendar|holiday diary|leave diary|holiday form|leave form|holiday sheet|holiday planner|holiday file|holiday chart|holiday tracker|leave tracker|leave register|holiday register|absence book",
      `the holiday book|your holiday book|the leave book|holiday record|leave record|leave calendar|holiday calendar + ${CHECK}|${SEND}|anyone|anything|off|december`,
    ],
  },
  "file.agency": {
    topic: "a copy of the agency's contract",
    asks: [
      "Can you send the agency contract?",
      "What does our agreement with the agency say?",
      "Could I see the agency's paperwork?",
    ],
    cues: [
      `contract|agreement|paperwork|small print|terms of business|written terms|document + ${AGENCY}|temp`,
      `contract|agreement|paperwork|small print|written terms + ${AGENCY}|temp + ${SEND}|${CHECK}|say`,
    ],
    hints: ["the contract"],
  },
  "file.training": {
    topic: "the bakers' hygiene certificates",
    asks: [
      "Are the hygiene certificates up to date?",
      "Can you check the training records?",
      "When do their food safety certs expire?",
    ],
    cues: [
      "certificate|cert|certified|certification|training record|training log|food hygiene|hygiene + !temp|induction",
      "food safety|food handling|hygiene + certificate|cert|expire|valid|in date|up to date|qualification|current|ticket + !temp|induction",
    ],
  },
  "file.uniform": {
    topic: "the uniform order",
    asks: ["What's on the uniform order?", "Have the new aprons been ordered?", "When do the whites arrive?"],
    cues: [
      "uniform|apron|whites|workwear|overalls|oven gloves|hairnet|chef jacket|tunic|work clothes + !wash|launder|laundry|colour|temp",
    ],
  },
  "file.party": {
    topic: "the staff party",
    asks: ["When is the staff party?", "Is there a Christmas do?", "Where is the party this year?"],
    cues: [
      "party|staff christmas do|our christmas do|a christmas do|the christmas do|xmas do|staff do|works do|night out|christmas dinner|staff meal|christmas meal|knees up|staff social|get together|celebration + !third party",
    ],
  },
} satisfies Role<string>["topics"];
