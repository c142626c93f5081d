import { Phrases } from "./phrases.ts";

/** Politeness that would otherwise be taken for a question about time, or for a condition. */
export const PADDING =
  new Phrases(`when you get a chance|when you have a chance|when you get a moment|when you have a moment|
  when you get a minute|when you have a minute|when you get a sec|when you have a sec|when you have time|when convenient|
  if you do not mind me asking|if you do not mind my asking|if you do not mind sharing|if you do not mind|if possible|
  if i may|if that is ok|if that is okay|if it is not too much trouble|at your earliest convenience|by the way|by any chance|
  out of interest|out of curiosity|in the meantime|on a different note|on another note|one more thing|one last thing|
  quick one|quick question|good morning|good afternoon|good evening|hi there|hello there|if any|if so|if not|if yes|
  on behalf of|to be honest|for the record|of course|in general|as well as possible|just in case`);

/** Makes a request of any clause. */
export const REQUEST =
  new Phrases(`please|kindly|let me know|let us know|let @ know|tell me|tell us|wonder|curious|whether|
  like to know|want to know|need to know|love to know|keen to know|good to know what|helpful to know|useful to know|help to know|
  like to * understand|want to understand|need to understand|trying to understand|trying to find|trying to work out|trying to figure|
  like to hear|love to hear|keen to hear|want to hear|like to ask|want to ask|need to ask|have to ask|meant to ask|asking about|ask about|
  asked me to ask|asked me to find|asked me to check|is asking|like to check|want to check|need to check|to double check|^checking if|^checking that|
  like to confirm|want to confirm|need to confirm|like to see|love to see|want to see|need to see|like to get|need to get|hoping to get|
  like to find|want to find|need to find|hoping to|hoping you|hoping for|would appreciate|be grateful|be great to|be good to|be helpful|be useful|
  would help|would * help|be handy|be great if|be appreciated|interested in your|interested to|interested in how|interested in what|
  interested in knowing|interested in hearing|i need|we need|i * need|^need|^to know|^to hear|^to see|i would * like|we would * like|he would like|she would like|@ would like|
  i want|we want|i would love|he would love|@ would love|would welcome|would value|i am after|we are after|he is after|looking for|not sure|unsure|
  no idea|do not know|unclear|enquire|inquire|enquiring|inquiring|question is|question about|question on|can you|could you|would you|
  is worried|am worried|are worried|is concerned|am concerned|are concerned|i assume|i presume|i take it|^presumably`);

export const IMPERATIVE =
  new Phrases(`^tell|^send|^give|^confirm|^explain|^describe|^list|^quote|^provide|^advise|^share|^remind|
  ^show|^clarify|^outline|^talk me|^walk me|^run me|^name|^forward|^email|^text me|^book|^go ahead|^add|^put|^sign|^lock|^proceed|^order|
  ^cancel|^reserve|^make|^change|^update|^pencil|^schedule|^consider|^let us|^any|^anything|^got any|^ever`);

/** Thanks, patience and goodbyes: whatever such a clause mentions, it isn't asking for it. */
export const COURTESY =
  new Phrases(`thank|cheers|^ta|appreciate it|appreciate you|appreciate the|appreciate that|much appreciated|^appreciate|^really appreciate|
  no rush|no hurry|no pressure|no worries|no problem|no need|not urgent|take your time|whenever|is fine|be fine|is perfect|is great|is good|
  works for|works fine|works well|^tomorrow works|suits|sounds good|sounds great|look forward|look out for|keep an eye|will wait|happy to wait|can wait|
  not chasing|not chase|not remind|not * reminder|no reminder|not * nudge|no nudge|no chasing|no nagging|congratulations|congrats|not bother|not pester|not nag|do not worry|do not need|not asking|not hurrying|not rushing|^noted|^understood|^got it|^great|^perfect|
  ^brilliant|^lovely|^will do|regards|best wishes|speak soon|talk soon|have a good|have a great|have a nice|have a lovely|hope you are|hope you have|hope you had|hope all|hope this|
  ^sorry|^apologies|how are you|how is it going|how are things|^enjoy|^good to know|^legend|^awesome`);

/** Takes the haste out of a whole message. */
export const PATIENCE =
  new Phrases(`no rush|no hurry|no pressure|not urgent|take your time|tomorrow is fine|morning is fine|
  tomorrow works|happy to wait|will wait|can wait|not chasing|not chase|no need to|whenever|when you can|when you are ready|when ready|
  when you get a|when you have a|when you have time|when convenient|at your convenience|in your own time|yes please|as promised|as you offered|
  as you said|as planned|is perfect|look forward|send * tomorrow|send * in the morning|for offering|for the offer`);

/** Marks a first ask for something, as against a reply to an offer of it. */
export const FIRST_ASK = new Phrases("a|an|any|one of|how|what");

/** A request that can't be background. */
export const PLAIN_REQUEST =
  new Phrases(`please|kindly|know|tell|wonder|curious|whether|ask|confirm|explain|can you|could you|would you|
  ^what|^how|^when|^who|^which|^is|^are|^do|^does|^give|^send|appreciate|grateful|question`);

/** Asks in words that would otherwise pass for thanks. */
export const WISH = new Phrases(
  "would appreciate the|would appreciate your|would be grateful for * advice|would be grateful for * details|would be grateful for a",
);

/** Says who is writing, or agrees to go on. */
export const INTRODUCTION = new Phrases(
  "assistant|i am helping|i am writing|i am contacting|my name is|enquiry only|enquiring only|inquiry only|^yes please",
);

/** Says what the message is not. */
export const DISCLAIMER = new Phrases(
  "enquiry only|inquiry only|only an enquiry|just an enquiry|information only|not an order|not a booking|not a commitment",
);

/** Says that questions follow. */
export const ANNOUNCEMENT = new Phrases(
  "question|query|ask|few things|couple of things|# things|two things|three things|four things",
);

/** Says that the sender can be asked for more, or will be in touch. */
export const OFFER =
  new Phrases(`if you need|if you have any question|if you want|if you would like|if you require|need anything from|
  anything * need from|i will let you know|we will let you know|will get back|will be in touch|do not hesitate|feel free`);

const ACTS = "do change add alter amend update book order reserve cancel sign send make take process".split(" ");

/** Forbids an act in the form of a command: "please change nothing", "make no booking". */
export const REFUSAL = new Phrases(
  ...["^", "please ", "kindly ", "can you ", "could you "].flatMap((opening) =>
    ACTS.flatMap((act) => ["nothing", "none", "no"].map((object) => `${opening}${act} ${object}`)),
  ),
);

/** Tells the hearer what not to do, or what to bear in mind. */
export const CAUTION =
  new Phrases(`^do not|please do not|please not|please note|^note that|bear in mind|can not commit|can not accept|can not sign|
  can not book|not authorised|not committing|not booking|not ready to|no commitment|enquiry only|only an enquiry|just an enquiry|information only`);

/** Starts a clause that sets the scene for a question. */
export const SCENE =
  new Phrases(`^if|^since|^because|^given|^as|^once|^assuming|^suppose|^supposing|^although|^though|^while|^unless|
  ^before|^after|^for|^on|^regarding|^re|^about|^with|^in|^to|^based on|^according to|^following|^further to|^apart from|^besides|
  ^aside from|^other than|^now that|^having|^considering|^from|^at|^until|^not|^excluding|^without|^including|^rather than|^whenever`);

/** Asks after something awaited, whatever else the message says. */
export const CHASE =
  new Phrases(`any news|any update|any sign|any word|any luck|any progress|any joy|any movement|an update|still waiting|
  still need|still after|still have not|still has not|still not|still no|still nothing|still coming|still sending|still going to send|still planning to send|
  still on for|still on track|not received|not arrived|not come through|not seen|not heard|not got|not turned up|nothing yet|nothing has|
  have you sent|did you send|have you found|did you find|have you checked|did you check|have you looked|did you look|did you manage|have you managed|
  had a chance|did you get a chance|had time to|had a look|got round to|got around to|get round to|get around to|did you forget|have you forgotten|
  do not forget|not forgotten|where is|where are we|what became of|were you able to|that figure yet|hurry|speed * up|sooner|any earlier|any faster|any quicker|how much longer|taking so long|
  hold up|holdup|send * now|send * today|send * tonight|send * right away|send * asap|send * straight away|send * earlier|send * this afternoon|send * this evening|
  need it now|need it today|need it tonight|need it asap|need that now|need that today|have it now|have it today|get it today|get it now|
  check now|check * now|look now|look * now|do it now|do it today|dig * now|can not wait|ready yet|checked yet|found yet|looked yet|it yet|that yet|done yet|sent yet|anything yet|
  on its way|when will you send|when can you send|when are you sending|when will i get|when will i have|when can i expect|when will you know|when will you have|
  how is * coming|reminder|reminding you|remind you|nudge|chasing|bump|you promised|you said you would|instead of tomorrow|rather than tomorrow|before tomorrow|before nine|before #|too late|within the hour|right now|right away|straight away|need * now|need * today|need * tonight|how is the check|how is the search|how is the dig|^eta|any eta|
  forward * now|a priority|earlier answer|earlier reply|stuck without|^got that|^got the`);

/** Asks after something only in a message that has no question of its own. */
export const NUDGE =
  new Phrases(`follow up|checking in|check in|checking on|checking back|circling back|touching base|are you there|you there|
  still there|did you get my|did you see my|my last message|my earlier message|ping|^waiting|am waiting|^update|^news|^status|asap|urgent|urgently|
  send it|send that|send them|send over|send through`);

/** Speaks of the awaited thing's coming without asking for it. */
export const LATER = new Phrases("when you send|once you send|after you send|when it comes|when it arrives");

/** Asks whether something is urgent, which hurries nobody. */
export const HOW_URGENT = new Phrases(
  "^is * urgent|^are * urgent|^how urgent|^does * urgent|^would * urgent|^does * urgently",
);

/** Words for an awaited thing that don't say which. */
export const AWAITED =
  new Phrases(`figure|number|amount|document|doc|file|pdf|copy|paperwork|attachment|email|answer|dig|dug|sent|inbox|
  pester|nag|pushy|pain|bug|tonight|hour|minute|wait|promise|app|friendly|gentle|arrive|received|finish|finalise|report|deadline|come on|through|
  get|got|give|have|send|forward|share|check|look|find|chance|possible|maybe|perhaps|bit|little|quick|quickly|really|now|today|morning|afternoon|
  evening|going|coming|said|earlier|again|sorry|need|want|wonder|know|let|see|able|make|ready|already|thing|information|all|ok|rough|bank|please|kindly|way|along|rather|instead|than|three|two|one|few|speed|even|only|first|request|case|buried|soon|hi|back|next|yesterday|supposed|meant|last|time|longer|long|much|confirm|early|sure|hope|expect|decide|
  possibly|tomorrow|better|keen|handy|stuck|without|priority|reply|guess|though|late`);

/** Says that the last answer wasn't one. */
export const PRESS =
  new Phrases(`not an answer|not * answer|not what i asked|yes or no|straight answer|direct answer|clear answer|proper answer|
  answer the question|answer my question|dodge|dodging|evasive|avoiding|sidestep|vague|ask again|asking again|repeat my question|be specific|more specific|
  be straight|be honest|be frank|be clear|level with me|spit it out|out with it|insist|press you|i mean it|not good enough`);

/** Asks for more of the last answer, in a message that names no topic. */
export const PROMPT =
  new Phrases(`go on|come on|tell me more|say more|elaborate|expand|more detail|the details|specifics|specifically|exactly|
  what do you mean|meaning what|like what|such as|what is it|what was it|what were they|what happened|what is that|what is the story|what is going on|
  try to remember|try and remember|do you remember|can you remember|think back|have a think|need to know|like to know|want to know|it matters|
  is important|does matter|it does|^please|^really|^seriously|^and|^so|^well|are you sure|you can tell me|do tell|just tell me|please tell me|
  between us|stay between|will not tell|clarify|explain|confirm|spill|which is it|are you or|do you or|is it or|is that a yes|is that a no`);

/** Asks for everything at once. */
export const CATCH_ALL =
  new Phrases(`everything|anything else|what else|anything * should know|anything * need to know|anything * ought to know|
  anything * be aware|anything * relevant|anything * useful|anything * important|anything at all|anything * missed|anything * missing|anything * overlooked|
  anything to add|anything more|anything further|anything you can|anything you think|anything worth|all you know|all you have|all you can|all that you|all you got|
  all the details|all details|all * information|all the facts|all relevant|all there is|all about|all of it|tell me all|every detail|full details|full picture|full story|whole story|
  whole picture|complete picture|the lot|every fact|every piece|every bit|every single|full download|full run|full brief|full account|complete rundown|something further|something else|anything * left out|what have not you|what * not told|not mentioned|leave nothing out|nothing out|all of that|all and any|any and all|as much * as you can|as much detail|everything else|what would you be asking|ought to be aware|should be aware|rundown|run down|lowdown|low down|overview|brain dump|dump|fill me in|brief me|briefing|up to speed|catch me up|
  what should i know|what should we know|what should he know|what should @ know|what * need to know|what * be aware|what can you tell me|what do you know|what have you got|
  whatever you|whatever information|whatever details|any other information|any information|more information|any other details|other questions|should * be asking|should i ask|am i missing|have i missed|not asked|not thought`);

/** Words of deciding and supposing. No rule reads them here, but like every signal they are known to be spelt right. */
export const DELIBERATION =
  new Phrases(`ordering|accept|never|suppose|supposing|hypothetically|assuming|in case|might|maybe|thinking of|considering|hold off|
  whether|were to|wonder|unless|possible`);
