/** Everyday concepts, as lists of synonyms that a topic's cues can build on. */
export const CONCEPTS = {
  price:
    "price|cost|how much|charge|fee|quote|quotation|estimate|ballpark|expensive|dear|dollars|set * back|the damage|come to|looking at|out of pocket|pricey|outlay|figure|total|going rate|amount|budget|invoice|bill for|bill him|pricing|fork out|shell out|cough up|want for|asking for the|run to|run him|stand him|be up for|put aside for",
  discount:
    "discount|you match|match * price|match * quote|match it|match that|match them|match $|match @|match * competitor|match * offer|beat|take * off the price|take * off the total|anything off|shave|trim * price|sweeten|negotiate|negotiable|negotiation|haggle|cheaper|sharpen|wiggle room|room to move|come down|knock * off|best price|better price|lower price|best offer|final offer|final price|best and final|better deal|do better|do any better|undercut|price match|lowest",
  soon: "how soon|how quickly|how fast|how early|lead time|leadtime|earliest|soonest|availability|timeline|time line|timeframe|time frame|timescale|turnaround|wait time|waiting time|waiting list|waitlist|wait list|backlog|booked up|booked out|how busy|how far out|how far ahead|start date|next opening|next slot|next available|free slot|fit him in|fit us in|fit me in|fit it in|fit @ in|fit the job in|squeeze * in|start sooner|any sooner|start earlier|any earlier|bring * forward|queue|diary|calendar|workload|flat out|fully booked|a gap|first opening|any opening|how far in advance",
  duration: "how long|how many days|how many weeks|how many hours|how many months|how much time|duration",
  warranty:
    "warranty|warrantee|warrant|guarantee|guaranty|stand behind|stand by your|back your|back yours|on the hook|put it right|put things right",
  licence:
    "licence|license|accredited|accreditation|registered|registration|certified|qualified|qualification|credentials|ticketed|authorised|authorized|legally allowed|legally able|allowed to do|permitted to do|on the register|on its books|on their books|official list|approved list|your papers|the papers|your ticket|certified",
  insurance:
    "insured|insurance|public liability|liability insurance|insurance in force|uninsured|liability|indemnity|certificate of currency|bonded|insurer",
  deposit:
    "deposit|up front|upfront|down payment|downpayment|payment terms|payment schedule|terms of payment|progress payment|stage payment|staged payment|in advance|money down|put down|on completion|payment * due|balance * due|pay the balance|pay the rest|milestone|on signing|at signing|due before|pay before|paid before|payable|change hands|in hand|at the outset|initial payment|first payment|final payment|settle up|settled at|prepay|pay anything before|take anything before|want anything before|need anything down|money before|money first|paid first|expect to be paid|want paying|want to be paid",
  accept:
    "go ahead|proceed|book * in|book you|book it|book him|book us|book the|book a|to book|please book|we book|booking for|lock * in|sign * up|sign the|sign a|accept * quote|accept * offer|accept * proposal|accept * price|we accept|he accepts|like to accept|acceptance|take * offer|take you up|in the diary|in your diary|on your schedule|in your calendar|on your books|make * firm|make it official|firm * up|shake on|chosen you|chosen your|decided to use|decided on you|is going with you|are going with you|give you the job|confirm * booking|confirm * order|pencil|reserve|put * down for|to go with you|will go with you|hire you|engage you|get the ball rolling|move forward|green light|got the job|job is yours|send * contract|hold a slot|hold * date|secure * slot|secure * date",
  opinion:
    "what do you think|what you think|how do you feel|how you feel|your view|your opinion|your thoughts|your take|thoughts on|opinion|do you reckon|in favour|in favor|keen on|on board|good idea|bad idea|good thing|good move|waste of|wasting|your vote|sold on|what do you make of|gut feeling|how does * strike you|sceptical|skeptical",
  trouble: "problem|issue|trouble|fault|wrong|headache|hassle|snag|hiccup|drama|defect",
} as const;
