import type { Role } from "@legwork/task-kit";
import { AFTER, COST, FROZEN, HOW_MANY, PIE } from "./concepts.ts";
import { AHEAD, FREEZER, INGREDIENT, MOVE, OUTSIDE, OVEN, SERVICE } from "./planner-words.ts";

/** These name the cold store only to set it aside, or to ask about something else. */
const NOT_RACKS =
  "without racks|without any racks|without extra racks|without the cold store|without renting|no racks|apart from * racks|apart from the cold store|aside from * racks|aside from the cold store|aside|never mind|regardless of|whether or not|excluding|not counting|ignoring|pies in the cold store|pies from the cold store|oven rack|cooling rack|while|until|once you|meanwhile";

/** What the planner is asked about the oven service, the freezers and baking ahead. */
export const PLANNER_PREMISES = {
  "service.date": {
    topic: "when the oven service is and how much output it loses",
    asks: ["When is the oven service?", "How many pies does the service lose us?", "Is any maintenance planned?"],
    cues: [
      `service|servicing|ovens down|maintenance|overhaul|downtime|shutdown + !${MOVE}|fee`,
      `${SERVICE} + when|which week|what week|date|due|booked|scheduled|planned|lose|lost|loss|impact|affect|effect|hit|output|capacity|${PIE}|knock|reduce + !${MOVE}|fee`,
      `lose|lost|loss + output|capacity|${PIE}|production|${HOW_MANY} + ${SERVICE} + !${MOVE}`,
      "knock off|take off|which week|what week + engineer + !other|else|free|open|move",
      "knock off the bake|knock off output|knock off production",
      `the service|oven service|the servicing|oven maintenance + !${MOVE}|fee`,
    ],
    hints: ["lose|lost"],
  },
  "service.slots": {
    topic: "whether the oven service can be moved, to which weeks and for what fee",
    asks: [
      "Can the oven service be moved?",
      "What other weeks can the engineer do?",
      "What would it cost to reschedule the service?",
    ],
    cues: [
      `${MOVE} + ${SERVICE}`,
      `${SERVICE} + ${MOVE}|fee|available|availability|what weeks|which other|have to be|have to happen`,
      `fee|charge|${COST} + move|reschedule|rebook|rearrange|postpone`,
      `${SERVICE} + out of w|out of week|out of that week|out of december|be done in|happen in|go in|earlier|sooner|later|option|choice|avoid|elsewhere + can|could|is there|are there|what|any + !lose|lost`,
    ],
    hints: ["reschedule|rebook|postpone|other weeks|slot|move it|be moved"],
  },
  "freezer.own": {
    topic: "the room in the bakery's own freezer",
    asks: ["How much room is in our freezer?", "How many pies can we freeze?", "What freezer space do we have?"],
    cues: [
      `${FREEZER} + room|space|capacity|hold|fit|${HOW_MANY}|full|empty|free|spare|size|big|take|store|left + !${OUTSIDE}|temperature|log|how long|extra|additional|more freezer|more space|more room`,
      `our freezer|own freezer|our own freezer|bakery freezer|in house|on site|onsite|our walk in + room|space|capacity|hold|fit|${HOW_MANY}|full|free|store|storage + !temperature|log`,
      `${HOW_MANY} + freeze|store|keep frozen|hold frozen|storage + !${OUTSIDE}|how long`,
      `hold * frozen|keep * frozen|store * frozen|frozen stock + ${HOW_MANY} + !${OUTSIDE}|how long`,
    ],
    hints: [`^freezer|about the freezer|about our freezer|storage + !${OUTSIDE}`],
  },
  "freezer.racks": {
    topic: "renting extra freezer space at the cold store",
    askedOutright: true,
    isErrand: true,
    hints: ["rack|cold store|cold storage"],
    asks: [
      "Can we rent more freezer space?",
      "What do racks at the cold store cost?",
      "Please ask the cold store about racks.",
    ],
    cues: [
      `rack|cold store|coldstore|cold storage + ${HOW_MANY}|${COST}|${AFTER}|available|availability|space|room|size|hold|capacity|free|spare|any|option|possible|ask|ring|call|phone|contact|try|check|find out|enquire|quote|details|about|rent|hire|can we|could we|can i|is there|are there|offer|what * have|what * say|yet + !${NOT_RACKS}`,
      `would it cost|will it cost|would that cost|would we pay|the cost|how much would + rack|cold store + !${NOT_RACKS}|${INGREDIENT}|${PIE}`,
      `^rack|^cold store|^cold storage + !${NOT_RACKS}`,
      `${OUTSIDE} + ${FREEZER}|space|storage|store|frozen|${COST}|${HOW_MANY}|available|availability + !our own|own freezer|without|no racks|pies in the cold store|pies from the cold store|apart from|aside from|leaving aside|excluding|not counting|staff|baker|temp|${OVEN}|kitchen`,
      "extra freezer|more freezer|additional freezer|another freezer|second freezer|extra storage|more storage|additional storage|extra frozen storage|more frozen storage|extra cold|more cold|anywhere else * store|anywhere else * freeze|somewhere else * store|somewhere else * freeze",
      `extra space|more space|additional space|more room|extra room + ${FREEZER}|freeze|frozen + get|find|buy|arrange|source`,
      "^ring them|^call them|^phone them|^give them a ring|^give them a call|please ring them|please call them|please give them|can you ring them|could you ring them|can you call them|could you call them + !engineer|service",
      `get more|rent more|hire more|find more + ${FREEZER} + !pies|output|bake`,
      `${AFTER} + storage|extra space|extra freezer + !our own|own freezer|our freezer`,
      `^how many|^size|^fee|^price|^cost|^availability + ring the cold store|call the cold store|ask the cold store|phone the cold store + !${NOT_RACKS}|when|after|thanks|if`,
    ],
  },
  "ahead.rules": {
    topic: "how baking ahead works and how early it can start",
    asks: ["Can we bake ahead and freeze?", "How early can we start baking?", "How does baking ahead work?"],
    cues: [
      `${AHEAD} + !spare capacity`,
      `${AHEAD} + how|when|earliest|start|week|work|rule|possible|${FROZEN} + !spare capacity`,
      `how early|how soon|earliest|how far ahead|how far in advance|first week|this week|next week|before the #|start now + start|begin|bake|freeze|make + !${SERVICE}`,
      "bake|make + quiet week|quieter week|earlier week|for later|later week",
      `held back|hold * back|held over|carry over|carried over|carry forward|put by|put aside|set aside|save * for + ${PIE}|made|bake|week + !what|waste`,
      "be made in|be baked in|bake * in|make * in + for week|for later|for december|for the last week",
      "before the order|before the hotel|before week|ahead of the order|ahead of week|before they need + start|begin|bake|get going|make",
      `soonest|earliest|how soon|how early|when can|when could + start + ${FREEZER}|freezing|baking + !${SERVICE}`,
    ],
    hints: ["ahead|in advance|early"],
  },
  "pies.keep": {
    topic: "how long the pies keep, and whether frozen ones will do",
    asks: ["What's the shelf life?", "How long do the pies keep?", "Are frozen pies all right for the hotel?"],
    cues: [
      "shelf life|shelflife|use by|best before|go stale|go off|stay fresh|stay good|keep well|freeze well|freezable|expiry|go soggy|keep for",
      `how long|how many days|how many months + keep|last|stay|good for|fresh|${FROZEN}|store`,
      `${FROZEN} + ok|okay|all right|alright|acceptable|accept|fine|good|quality|suitable|will do|allowed|as good|hold up|suffer|texture|difference|go to the hotel|hotel take|send|sell|use|safe|survive|be frozen + !room|space|${OUTSIDE}|temperature|log|${HOW_MANY}`,
      "can * be frozen|can we freeze|can you freeze + !ahead|how many",
      "after freezing|after being frozen|once thawed|once defrosted|still be good|still be fresh|still good next|taste the same|taste as good|taste different",
      "any worse|worse for|as nice|as good as fresh|deteriorate|dry out",
      "does freezing|will freezing|would freezing",
    ],
    hints: ["frozen|fresh|thaw|stale"],
  },
} satisfies Role<string>["topics"];
