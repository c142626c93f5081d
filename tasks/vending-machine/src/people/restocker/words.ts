import { DELIVERY } from "../concepts.ts";

export const COME =
  "come|visit|call|round|restock|refill|stop by|drop by|swing by|pop in|pop by|get there|get here|turn up|show up|service|work|do the machine|available|on site|there|arrive|route|load|in|here|around|about|by|out|free";
export const COINS = "coin|cash|cash box|cashbox|coin box|coinbox|the takings|card takings|the money|money box|float";
export const SLOT = "slot|row|spiral|column|shelf|shelves|tray|coil|lane";
export const SUPPLIER = "supplier|wholesaler|distributor|vendor|wholesale|provisions|trade foods|vending supply";
export const ANOTHER_DAY =
  "another day|other day|different day|extra visit|extra ones|additional trip|additional call|additional day|second visit|another visit|extra stop|extra restock|extra refill|special call|special run|as a special|as a favour|make an exception|exception|off your round|not your day|non round day|any day|days fixed|set in stone|stuck with|sooner than|extra day|extra trip|extra call|extra run|additional visit|third visit|special visit|special trip|special journey|extra journey|one off|off day|off schedule|unscheduled|ad hoc|outside * day|outside * round|outside * schedule|short notice|last minute|emergency|urgent|urgently|a call out|in between|between visits|between * visit|more often|at a pinch|in a pinch|squeeze|flexible|flexibility|only days|only those|just those";
export const TAKEN_OUT =
  "take out|takes out|taken out|took out|take * out|pull|remove|swap|swapped out|replace|switch|displaced|leftover|left over|old stock|old product|old item|unload|comes out|come out of|clear * slot|change * slot|change * product";
export const ON_THE_WAY = `${DELIVERY}|order|stock|the goods|van|pallet`;

export const HIS_OWN_AFFAIRS =
  "building open|take card|accept card|site fee|which bank|swapping job|you live|graffiti|your van|what van|van do|diesel|fuel|petrol|mileage|parking|park|do you park|licence|license|insurance|insured|tax|how long have you|other machine|other customer|other client|how many machine|clean|wipe|repair|you fix|mend|jam|card reader|paint|the light|bulb|a key|spare key|badge|lunch break|your lunch|trolley|gloves|your back|temperature|serial|manufacturer|weigh|electricity|photo|coin collector|move the machine";
