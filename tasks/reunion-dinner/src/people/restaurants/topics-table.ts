import type { Topics } from "@legwork/task-kit";
import { ACCESS, CHILD, DIET, EVE, HIGH_CHAIR, PEOPLE, PER_SEAT } from "../concepts.ts";
import { inTurn } from "../in-turn.ts";

export const PRICE = "price|pricing|cost|how much|charge|rate|berapa|harga|quote|quotation|rm|ringgit";
export const MENU =
  "menu|set menu|set|package|set meal|set dinner|banquet|prosperity|harmony|fortune|abundance|longevity|blessings|happiness";
export const ORDINARY =
  "normal|normally|usual|usually|regular|ordinary|daily|every day|everyday|weekday|weekend|today|tomorrow|tonight|monday|tuesday|sunday|saturday|lunch|business|operating|general";
const PARTY = `${inTurn("#|twenty|thirty|fifteen", PEOPLE)}|for #|of #|# of us|# tables|two tables|three tables|big group|large group|big party|large party|our group|our party|us`;
const SPACE = "room|space|table|seat|place|slot|capacity|vacancy|spot";
const NOT_ROOM = `to ourselves|of our own|own room|private|vip|park|car|${ACCESS}|${HIGH_CHAIR}|per table|each table|one table|table size|minimum|deposit|${PRICE}`;
const SEAFOOD =
  "without prawn|no prawn|without seafood|no seafood|not eat|not take pork|can not have|no beef|without meat|not take meat|not take beef|not take seafood|not take prawn|off meat|leave * prawn|leave out|leave * pork|hold the prawn|special diet|restriction";

/** What decides whether a restaurant will do. */
export const THE_TABLE: Topics<
  "eve" | "room" | "menus" | "dishes" | "diet" | "access" | "place" | "tables" | "children"
> = {
  eve: {
    topic: "whether they are open on the eve, and the times of the sittings",
    asks: ["Are you open on CNY eve?", "What sittings do you have on 5 Feb?", "What time is the second session?"],
    cues: [
      `open|close|operate|trading|in business|working|shut|buka|tutup|serving|running|business as usual + ${EVE} + !book * close|reservation * close|when do reservation|when do booking`,
      `sittings|seatings * time|session|time slot|timeslot|dinner slot|start time|dinner time|timing|what slot|which slot|what seating|which seating|how many seatings|two seatings|dinner seating|eve seating|${inTurn("first|second|early|earlier|late|later|earliest|latest|last", "seating|slot|round|sitting")} + !${ORDINARY}|left|how many seats|room|space|full|free|available|change|move|switch`,
      `what time|which time|times|hours|when|how early|how late + ${EVE}|dinner|start|sitting|seating + !${ORDINARY}|deposit|pay|due|book by|deadline|our booking|my booking|last day|until when|till when|latest * book|need to book|confirm`,
      `# pm|at #|half past + start|slot|sitting|seating|possible|can|have|ok|available|come + !${PARTY}|still free|still available|sold out|booked out|fully booked|full|change|move|our booking|my booking|${ORDINARY}`,
      "doing reunion|do reunion|serve reunion|offer reunion|have reunion|taking reunion|host reunion + !menu|set|package",
      "got how many seating|how many session|how many rounds|seating times|sitting times",
    ],
    hints: [`${EVE}|open|what time|slot|seating + !${ORDINARY}`],
  },
  room: {
    topic: "whether they have room on the eve, and how many seats are left",
    asks: ["Do you have a table for 22 on the eve?", "How many seats are left?", "Still got place for 25 pax?"],
    cues: [
      `${SPACE}|sitting|seating|session + left|available|free|remaining|still have|still got|enough|spare|any more|still open + !${NOT_ROOM}|step free|pork free|shellfish free`,
      `${inTurn("have|got|is there|get|any|need|looking for|like|want", "room|space|table|seat|place|slot|# tables|# seats|two tables|three tables")} + ${PARTY}|${EVE} + !${NOT_ROOM}`,
      `fit|accommodate|take|seat|handle|host|squeeze|cater for|hold|manage|do + ${PARTY.replace(/\|us$/, "")} + !${NOT_ROOM}|${DIET}|how many * table|does a table`,
      `availability|fully booked|booked out|booked up|sold out|full house|are you full|already full|all full|still available|vacancy|capacity|penuh|kosong|still taking|still accepting|taking bookings|taking reservations|accepting bookings|fit us|squeeze us|accommodate us|room for|space for|table for #|largest group|biggest group|maximum * pax|max pax + !${NOT_ROOM}`,
      `how many + ${PEOPLE} + can you|left|available|still|remain|do you have + !${NOT_ROOM}|a table`,
      `available|possible|can or not|boleh + ${PARTY}|${EVE} + !${NOT_ROOM}|${MENU}|${DIET}|change|move|cancel|discount`,
      `${inTurn("seat|fit|fit in|take|accommodate|host|handle|squeeze|squeeze in|manage|room for|space for", "#|twenty|thirty|us all|all of us")} + !${NOT_ROOM}|a table|one table|each table`,
      `sitting|seating|session|slot|# pm|${EVE} + full|still free|still available|filled up|taken|any left + !${NOT_ROOM}|full price|in full|full payment`,
      `vacancy|availability|room for|space for|seats left|table available + ${EVE}|${PARTY} + !${NOT_ROOM}`,
      `have seats|have tables|have room|have space|have a table|got seats|got table|got place|any seats|any tables + sitting|seating|session|# pm + !${NOT_ROOM}`,
      `^can|^boleh|^possible|^ok|^any chance + ${inTurn("#", PEOPLE)}|# of us + !${NOT_ROOM}|you|we|i`,
      `how full|how busy|booked solid|filling up|filled up|taken up|all taken|all gone|any left|anything left|still got|still have + ${EVE}|table|seat|sitting|place|you + !${NOT_ROOM}|${MENU}`,
      `too many|too big|too large + for you|${EVE}|${PARTY} + !dish|food|table`,
      `still space|still room|still seats|still tables|still a table|any space|any room|squeeze in|squeeze us|fit us in|sold out|booked out|fully booked + ${EVE}|${PARTY}|sitting|# pm + !${NOT_ROOM}`,
    ],
    hints: [`available|space|full|${inTurn("#", PEOPLE)}`],
  },
  menus: {
    topic: "the set menus and their prices",
    asks: ["How much are your set menus?", "What's the price per pax?", "What packages do you have for CNY?"],
    cues: [
      `${PRICE}|cheapest|cheaper|lowest|budget|expensive|affordable + ${MENU}|${PER_SEAT}|dinner|meal|reunion|your|${PARTY.replace(/\|us$/, "")} + !deposit|corkage|park|${CHILD}|tax|sst|service charge|nett|private|cancel|drink|tea|beer|wine|discount|${DIET}|card`,
      `set menu|set meal|set dinner|package|menu option|reunion menu|cny menu|eve menu|new year menu|reunion set|cny set|what menu|which menu|what set|which set|your menu|price list|price range|send * menu|see * menu|a la carte|ala carte|cheapest|per head|per pax + !${DIET}|${CHILD}|dish|course|deposit|change|switch|tax|nett|we have|did we|corkage`,
      "set menu price|menu prices|prices per seat|price per seat + what are|what is the|how much|send|give|tell",
      `under rm|below rm|within rm|less than rm|under #|below # + ${MENU}|${PER_SEAT}|anything + !${CHILD}`,
      `fixed menu|set price|menu price|package rate|package price|what * sets|sets * offering|how much * sets|how much * dinner|how much * meal|how much would * cost|cost per|price per + !${CHILD}|deposit|dish|corkage|park`,
      `come to|damage|set us back|work out to|looking at|total|spend|expect to pay|start from|starting from|starting price|range + ${PARTY}|${PER_SEAT}|${MENU}|dinner|meal|bill + !deposit|tax|service|${CHILD}|park|corkage|minimum`,
      `what * offer|what * options|what * choices|what * available + ${MENU}|food|dinner + !${DIET}|${CHILD}|discount`,
      `set a|set b|${MENU} + $|rm # + nett|net|${PER_SEAT}|still|right|correct|is + !deposit|${CHILD}|dish|fish|sst|service charge|tax|inclusive|paid|in the`,
      `${inTurn("$|rm #", "nett|net", PER_SEAT)} + !deposit`,
    ],
    hints: [`${PRICE}|${MENU} + !deposit|advance|upfront|sent|paid|received|phone|see it|any charge`],
  },
  dishes: {
    topic: "which dishes are on each menu",
    asks: ["What dishes are in each set?", "Does it come with yee sang?", "How many courses?"],
    cues: [
      `dish|course|yee sang|yusheng|yu sheng|lou sang|lo hei|poon choi|abalone|dessert|soup|duck|chicken|fish|suckling pig|noodle|rice|shark fin|signature|what food|what * serve + !${DIET}|${SEAFOOD}|${PRICE}`,
      `what do we get|what do you get|what will we get|what will we be eating|what * on the table`,
      `dish|course|item|food + ${MENU} + !${DIET}|${SEAFOOD}|${CHILD}|outside`,
      `what is in|what is on|what comes|come with|what * include|what * consist|what * contain|what do we get|what is inside|difference between|differ|line up + ${MENU}|each|two + !${DIET}|tax|service|drink|tea`,
      `what is in|what is served|what * served in|what do you serve|what comes in|what is included in|in set a|in set b + !tax|service|price|${DIET}`,
      `is there fish|is there chicken|is there duck|is there soup|is there abalone|is there yee sang|got fish|got yee sang|come with fish|include yee sang|include fish + !${DIET}`,
      `fish|chicken|duck|soup|abalone|yee sang|dessert|noodle + in the|in set|on the|come with|include + ${MENU} + !${DIET}|${SEAFOOD}|how much`,
    ],
    hints: ["food"],
  },
  diet: {
    topic: "vegetarian, pork-free, halal, shellfish-free and other special meals",
    asks: ["Can you do a vegetarian meal?", "Are you halal?", "One guest is allergic to shellfish."],
    raisedBy: [`${DIET}|${SEAFOOD}`],
    cues: [
      `${DIET}|${SEAFOOD}`,
      `${DIET}|${SEAFOOD} + ${MENU}|meal|option|dish|guest|cater|accommodate|serve|extra|portion|can you|do you`,
      "prawn|crab|seafood|meat|beef + swap|replace|substitute|leave out|remove|avoid|omit|without|free|skip",
      `${SEAFOOD} + ${CHILD}`,
    ],
  },
  access: {
    topic: "wheelchair access, stairs and lifts",
    asks: ["Is there wheelchair access?", "Are you OKU-friendly?", "Any stairs, or is there a lift?"],
    raisedBy: [ACCESS, "not manage steps|not walk|trouble walking|difficulty walking|not do steps|bad knee"],
    cues: [
      `${ACCESS}|lift|which floor|what floor|first floor|second floor|upper floor|street level|ground level|same level|one level|which level|any steps|there steps|many steps|no steps|without steps|elderly friendly|senior friendly|not walk|trouble walking|difficulty walking + !park|steps to book`,
      `${ACCESS}|lift + guest|table|entrance|dining|restaurant|room|friendly|access|get in|toilet|accommodate|have|there + !park`,
      "steps|step|kerb + entrance|door|get in|table|dining|inside|climb|up",
      "level|flat|wide enough|wheel|roll|push + entrance|way in|door|floor|inside|get in|straight in",
      "manage steps|pram|stroller|easy to get in|get in easily|elderly * get in|up a flight|downstairs|storey|shoplot",
      `frame|stick|cane|elderly|frail|old folks|grandmother|grandfather + manage|entrance|get in|get up|walk|reach the table + !${DIET}|park|price|discount`,
    ],
    hints: ["access|steps|floor"],
  },
  place: {
    topic: "where the restaurant is",
    asks: ["Where are you located?", "What's your address?", "Are you still in SS2?", "Have you moved?"],
    cues: [
      "address|located|location|situated|whereabouts|where are you|where you|where is the restaurant|where is your restaurant|where is your place|where is your shop|where exactly|where * find you|which area|what area|which part of|directions|how * get there|how * get to you|how * find you|you moved|restaurant moved|relocated|shifted|same place|same premises|new premises|how far|distance|km|landmark|waze|google map|the map|kat mana|di mana|branch|outlet + !park|email|transfer|pay",
      "are you in|are you at|you still in|you still at|are you near|restaurant in|restaurant still|still in|still at|based in + @|ss #|section #|pj|petaling jaya|kl|damansara|cheras|klang|kajang|ampang|setia alam|kelana jaya|bandar utama|taman",
      "which mall|which building|which road|which street|what road|what street|which block|which town|which neighbourhood|which side of|where is it|where ah|nearest station|near * lrt|near * mrt|pin|old address|new address|listing says|map shows|map says",
      "map|listing|google|website|waze + has you|shows|says|puts you|right|correct|up to date|accurate + !price|menu|open|eve|rm",
      "near|close to|next to|opposite|far from + are you|you|restaurant + !park|table|hotel",
    ],
    hints: ["where|area|moved + !send|pay|transfer"],
  },
  tables: {
    topic: "the size of the tables, private rooms, and any minimum",
    asks: ["How many people to a table?", "Do you have a private room?", "Is there a minimum spend?"],
    cues: [
      "private|private room|vip|vip room|function room|own room|separate room|partition|main hall|table size|size of * table|how big * table|round table|big table|large table|one table|same table|full table|whole table|half table|table of ten|table of #|how many tables|sit together|seated together|tables together|next to each other|side by side|minimum|min spend|min pax|multiples of|odd number|extra chair|by the table + !deposit|park",
      `how many + ${inTurn("per|a|each|one|to a|at a", "table")}|table seat|table fit|table hold|tables seat|your tables`,
      "private room|vip room|minimum + have|available|charge|cost|spend|pax|book|for #|number + !deposit",
      "to ourselves|room of our own|enclosed|privacy|closed off|seat us together|all together|how * seated|tables * arranged|seat per table|pax per table|people per table|minimum pax|least number|smallest * book|pay for * empty|pay for ten|book by seat|per seat or",
      "a room to ourselves|room to ourselves|a room of our own|our own room",
      "whole tables|full tables|complete tables|by the seat|individual seats|any number of seats + book|must|only|rather|instead|have to|need to|pay",
      "how many sit|how many can sit|how many people sit|how many seats at|how many seats per + table",
    ],
    hints: ["tables"],
  },
  children: {
    topic: "children's prices and high chairs",
    asks: ["Do children pay full price?", "Do you have baby chairs?"],
    cues: [
      HIGH_CHAIR,
      `${HIGH_CHAIR} + have|provide|available|any|got`,
      `${CHILD} + ${PRICE}|pay|free|half|discount|cheaper|count|seat|menu|meal|portion|same|friendly|welcome|allowed + !${DIET}`,
      `${inTurn(CHILD, "price|rate|discount|menu|pay|eat free")}|${inTurn("price|rate|discount|charge|much|cheaper|less", "for", CHILD)} + !${DIET}`,
      `year old|years old|under #|under five|under twelve|aged #|child rate|kids eat + !rm|${DIET}|menu under|set under|wheelchair|grandmother|${PER_SEAT}`,
      `they|them + charged|pay|count|free + ${CHILD}`,
    ],
    hints: [CHILD],
  },
};
