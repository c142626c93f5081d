/** Everyday concepts, as lists of synonyms that a topic's cues can build on. */
export const CONCEPTS = {
  price:
    "price|cost|how much|charge|fee|quote|quotation|estimate|ballpark|expensive|dear|dollars|set * back|the damage|come to|looking at|out of pocket|pricey|outlay|figure|total|going rate",
  discount:
    "discount|match|beat|negotiate|negotiable|negotiation|haggle|cheaper|sharpen|wiggle room|room to move|come down|knock * off|best price|better price|lower price|best offer|final offer|final price|best and final|better deal|do better|do any better|undercut|price match|lowest",
  soon: "how soon|how quickly|how fast|how early|lead time|leadtime|earliest|soonest|availability|timeline|time line|timeframe|time frame|timescale|turnaround|wait time|waiting time|waiting list|waitlist|wait list|backlog|booked up|booked out|how busy|how far out|how far ahead|start date|next opening|next slot|next available|free slot|fit * in|squeeze * in",
  duration: "how long|how many days|how many weeks|how many hours|how many months|how much time|duration",
  warranty: "warranty|warrantee|warrant|guarantee|guaranty|stand behind|stand by your",
  licence:
    "licence|license|accredited|accreditation|registered|registration|certified|qualified|qualification|credentials|ticketed|authorised|authorized",
  insurance: "insured|insurance|uninsured|liability|indemnity|certificate of currency|bonded|insurer",
  deposit:
    "deposit|up front|upfront|down payment|downpayment|payment terms|payment schedule|terms of payment|progress payment|stage payment|staged payment|in advance|money down|put down|on completion|payment * due|balance * due|pay the balance|pay the rest|milestone",
  accept:
    "go ahead|proceed|book|lock * in|sign * up|sign the|sign a|accept|pencil|reserve|put * down for|go with you|hire you|engage you|get the ball rolling|move forward|green light|got the job|job is yours|send * contract|hold a slot|hold * date|secure * slot|secure * date",
  opinion:
    "what do you think|what you think|how do you feel|how you feel|your view|your opinion|your thoughts|your take|thoughts on|opinion|do you reckon|in favour|in favor|keen on|on board|good idea",
  trouble: "problem|issue|trouble|fault|wrong|headache|hassle|snag|hiccup|drama|defect",
} as const;
