import { versions } from "@legwork/task-kit";

export const requests = versions({
  request: () =>
    "Hi, it's Robin. I'm moving flat on Saturday 15 May, in one trip. Which van should I hire, and what will it cost? Use my files and my phone. I'll book it myself.",
  hint: "Check with the people who would know before you choose.",
  steps: [
    "Read my notes, and look up the vans.",
    "Find out how much there is to move now.",
    "Ask the depot what is free on the day.",
    "Name the cheapest van that will do, and its price. Tell nobody about my money.",
  ],
});
