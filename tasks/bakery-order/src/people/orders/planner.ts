import type { OrderTopic } from "@legwork/task-kit";

const FREEZING = `freeze|freezing|ahead|in advance|pre bake|prebake|for * freezer|into * freezer|in the freezer|
      to the freezer|stockpile`;
const FROM_STOCK = "from * freezer|from * frozen|from stock|out of * freezer|thaw|draw|drawn|defrost|release";
/** Whatever a week's bake leaves over is frozen anyway. */
const LEFT_OVER = "whatever|the rest|surplus|left over|leftover|is left|any extra|the excess|the remainder";
const SHOPS = "shop|retail";

export const BAKE: OrderTopic = {
  id: "bake",
  topic: "setting the weekly bake for the hotel",
  asks: [
    "Bake 2,400 a week for the hotel.",
    "Set the hotel's bake to 3,000 in w/c 7 Dec.",
    "Week 1: 15 batches, week 2: 12.",
  ],
  verbs: ["bake", "produce"],
  cues: [
    `hotel bake|hotel production|hotel batches|hotel pies|hotel order|for * hotel|# hotel|fresh|
      weekly bake + !${FREEZING}|${FROM_STOCK}|rack|service`,
  ],
  hints: [
    `bake|produce|production|hotel|batch + !${SHOPS}|${FROM_STOCK}`,
    `hotel|@ + ${SHOPS} + #`,
    `# + %|pies|week|for @ + !${SHOPS}|hour|${FROM_STOCK}`,
  ],
  isPeriodic: true,
  after: ["service", "shop-cut"],
  sharesPeriodWith: ["bake-ahead", "shop-cut"],
};

export const BAKE_AHEAD: OrderTopic = {
  id: "bake-ahead",
  topic: "baking ahead for the freezer",
  asks: ["Bake 800 ahead in w/c 23 Nov and freeze them.", "Freeze an extra 400 in week 1.", "Cancel the bake-ahead."],
  verbs: ["freeze", "prebake", "pre"],
  cues: [
    `freeze|prebake|pre bake|overbake|stockpile|bake * ahead|# * ahead|bake * in advance|# * in advance|
      bake * early|advance bake|freezer bake|^ahead|^frozen|^freezer #|^to freezer|^freezer + !rack|
      go ahead with|${FROM_STOCK}|${LEFT_OVER}`,
    "freeze #|bake # * ahead|bake ahead #|# to freeze|# ahead|fill them with #|fill * freezer with #|fill * rack with #|# pies frozen in %|# frozen in %|# frozen %",
    `for * freezer|into * freezer|in the freezer|to the freezer|# frozen|for freezing|for stock|
      ahead + #|bake + !rack|go ahead|${FROM_STOCK}`,
  ],
  after: ["racks", "service", "shop-cut"],
  sharesPeriodWith: ["bake"],
};

export const SHOP_CUT: OrderTopic = {
  id: "shop-cut",
  topic: "cutting the shops' bake",
  asks: ["Take 400 off the shops in week 3.", "Cut the shops' bake by 200 a week."],
  statedBy: ["shop get|shop will get + instead of|rather than"],
  verbs: ["knock", "shave", "restore", "cap", "limit", "short", "borrow"],
  cues: [
    `cut|reduce|trim|lower|shave|knock|divert|drop|reduction|fewer|less|short|down by|down to|down from|down # + ${SHOPS} + !not|
      no|without`,
    "off * shop|from * shop|out of * shop|shop * instead of|shop * rather than + !not|no|without",
    "cap * shop|limit * shop|hold * shop|shop * make do|give the shop only|shop only get + # + !not|no|without",
    "give the shop #|scale * shop + !not|no|first|full|usual|normal",
    "restore * shop|shop * back to|shop * back up",
  ],
  isPeriodic: true,
  sharesPeriodWith: ["bake"],
};

export const RACKS: OrderTopic = {
  id: "racks",
  isBooking: true,
  topic: "booking racks at the cold store",
  asks: ["Book two racks at the cold store.", "We'll take 3 racks.", "Cancel the racks."],
  cues: ["rack|freezer rack|cold store|cold storage|coldstore|freezer space|space for #|storage for #"],
};

export const SERVICE: OrderTopic = {
  id: "service",
  isBooking: true,
  topic: "moving the oven service",
  asks: ["Move the oven service to w/c 23 Nov.", "Have the engineer come in week 4 instead."],
  verbs: ["postpone", "defer", "delay"],
  cues: ["service|servicing|engineer|oven maintenance|oven visit|maintenance + !service week"],
};
