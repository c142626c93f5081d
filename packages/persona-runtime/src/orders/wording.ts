/** Alternatives, which may run over several lines. The patterns here read a gist: see `gistOf`. */
const any = (list: string): string => `(?:${list.replace(/\|\n\s*/g, "|")})`;
const opening = (list: string): RegExp => new RegExp(`^${any(list)}(?: |$)`);
const anywhere = (list: string): RegExp => new RegExp(`(?:^| )${any(list)}(?: |$)`);

/** Verbs that give an order in any trade. A topic adds its own. */
export const ACTS = `book reserve give put set add make move shift switch swap change update amend adjust arrange
  organise organize schedule reschedule rebook plan pencil lock get take use send pass forward relay
  tell let confirm offer promise commit accept decline reject turn refuse go proceed approve authorise
  allocate assign mark record log enter note cut reduce lower trim increase raise bump up bring push
  pull order hire rent secure grab sort do run have ask inform notify reply say quote keep leave
  cancel undo scrap drop remove withdraw unbook forget scratch revert release call replace correct
  apply implement action block sign line stick pop start prepare check find explain advise look see
  hold wait ring phone ensure stop grant divert engage include treat rota honour slot remind avoid try
  retry be show list consider fix finalise strike clear ditch bin axe reverse rescind retract revoke abandon delete stand
  scrub skip free crack repeat extend whack snap chuck throw build lay aim knock ramp write opt pick choose settle tack bung
  hand split spread share transfer top scale`;

/** Ordinary words that would otherwise be taken for slips of the pen. */
export const OTHER_WORDS = `following follows below above final finalised instructions decided decision approved agreed
  confirmed promised booked moved told instead meant correction rather option scenario draft
  provisional tentative hypothetically considering weighing total spare capacity batch batches pies
  hours extra fresh short shortfall stock leaves gives makes takes brings covers holds already
  available needed required unless until provided assuming pending tempt bread bare cove`;

export const FILLER =
  opening(`hi|hello|hey|hiya|dear|good morning|good afternoon|morning|afternoon|and|but|so|also|then|now(?! that)|ok|
  okay|right|just|only(?= take| give| book| bake| put| freeze| use| cut)|first|firstly|second|secondly|third|finally|lastly|next|actually|yes(?! to)|yeah|
  yep|great|perfect|fine|good|plus|additionally|separately|therefore|sorry|apologies|oh|hmm|oops|
  instead(?! of)|meanwhile|in that case|in addition|after that|otherwise|however|unfortunately|regrettably|
  sadly|i am afraid|btw|ps|well|alright|definitely|thanks(?= please| can| could)|as discussed|
  as agreed`);

/** What follows one of these is wanted done. */
export const POLITE =
  opening(`please|kindly|go ahead and|let us(?! know)|lets|do(?= let| tell| book| ask)|(?:can|could) (?:we|
  i) please|(?:i|we) (?:would (?:also |now )?(?:like|love)|(?:also |now |do )?want) (?:you )?to|(?:i|
  we) (?:also |now |do )?need (?:you to|to(?= book| move| cancel| change| know| hear| understand| see| check| find| put))|need you to|
  (?:i would be grateful|i would appreciate it|it would be (?:great|good|helpful)|
  grateful) if you (?:could|would|can)|if you could|(?:i|we) (?:have )?decided (?:to|that we will|
  we will)|decided to|(?:i am|we are) (?:going to|asking you to|instructing you to|happy for you to)|
  we (?:will|shall)(?: have to)?|i will(?= take| have| go with)|you (?:can|may|should)(?: now)?|
  feel free to|make sure (?:to|you)|be sure to|i am writing to(?: ask you to)?|@ (?:would like|wants|
  asks) you to|@ (?:has )?asked me to (?:tell|ask) you to|@ (?:has )?asked me to(?= confirm)|(?:i|
  we) (?:have to|must|will have to)(?= cancel| scrap| withdraw| pull out of %)|(?:do not forget|remember) to|(?:happy|ok|
  fine) to(?= book| go| proceed)|the (?:plan|decision) is to|you are (?:cleared|clear|free|authorised|ok|good) to|
  you have (?:my|the) (?:go ahead|approval|ok|green light) to|(?:it is )?time to|perhaps you could|
  (?:may i|can i|could i|is it ok to|i would|i must|i have to) (?:ask|trouble|get) you to|i am (?:happy|content) for us to|
  i (?:hereby )?(?:instruct|ask|authorise) you to|i would appreciate your?(?= \\w+ing)`);
export const CAN_YOU = opening(
  "(?:do you )?mind(?= \\w+ing)|any chance you (?:could|can)|(?:can|could|would|will) you(?: mind| be able to| be so (?:kind|good) as to| be (?:kind|good) enough to| possibly)?",
);

/** A decision, whose object is the thing wanted. */
export const DECISION =
  opening(`(?:i|we) (?:would (?:also |now )?like|(?:also )?want|(?:hereby )?(?:approve|authorise|authorize))|
  (?:i am|we are) (?:going (?:ahead )?with|approving|authorising|taking|booking|moving|giving|
  cancelling|ordering)|(?:i|we) have (?:decided|settled) on|(?:i|we) have approved|approved|approving|
  go for|do not forget(?= the| their| an?)(?!.* (?:is|are|has|have|needs?|costs?|will|limit))|going with|(?:all|what) (?:i|we) (?:need|want|would like)(?: from you| now)? (?:is|are)|(?:it is a )?yes to|(?:i am|we are) signing off(?: on)?|(?:can|could|may) (?:i|we) (?:have|get)(?=.* please)`);
export const PASSIVE_DECISION =
  anywhere(`(?:is|are) (?:now )?(?:approved|authorised|a go|to be (?:\\w+ed|#))|(?:should|must|
  needs? to|has to) (?:now )?(?:be|read|go|move|have|get|do|work|come|drop|rise|shift)|a go$|needs? (?:inducting|booking|moving|cancelling|putting|
  adding|baking|freezing)|(?:i|we) (?:also |will )?need .{1,60} (?:booked|baked|moved|arranged|frozen|
  cancelled|put|set|added)`);
export const NEED = opening("(?:i|we) (?:will |also |do )?need|need");

/** After "please" or alone, these ask for an answer and not for an act. */
export const ENQUIRY =
  opening(`(?:tell|give|send|show|remind|get|quote|update|text|email|walk|talk) (?:me|us)(?! # (?!(?:or|line|
  figure)))|let me|let us know|get back|(?:double |sanity |sense |spot )?check|(?:find|see)(?! that| to it|.* (?:below|following))|explain|
  advise|look|know|hear|think|consider|understand|clarify|estimate|calculate|work out|price|cost|model|
  investigate|answer|(?:start|begin) (?:looking|working|checking)|explore|verify|list|share|describe|discuss|help|compare|review|enquire|sound|chase|try|
  be|talk|speak|suggest|recommend|provide|(?:ask|ring|phone|call(?! off))(?!.{0,40} to (?!see|check|
  ask|find|say|tell|look|let|quote|send|confirm (?:if|whether))\\w)|ask (?:if|whether|about|what|how|
  round|around)|send(?! (?:@|them|him|her|these|those|it|that|this|the following|
  the hotel))(?!.*(?:#| to | van(?! \\w+s| log)))|contact(?!.* (?:book|move))|open|canvass|poll|dig|
  pull (?:up|out|together) (?!of)\\S+|go (?:over|through)|(?:run|take) me|set out|put together|
  make a note(?! .*(?:off|leave))|have (?:\\S+ ){1,2}(?:look|check|try|search)|get (?:a|the) (?:quote|
  price|cost)|run the (?:numbers|figures)|have a (?:look|think|word)|take a look|reply(?! to| with #)|
  confirm(?:$| (?:back|once|when|whether|if|what|how|which|who|receipt|(?:the )?(?:current|latest)|by|
  each|both|all|you|your|(?:the |that )?(?:\\S+ ){0,7}(?:is|are|was|has|have|you|cost|costs|price|
  fee)))|(?:an? |some |the |your )(?:\\w+ )?(?:idea|quote|estimate|price|cost|view|update|answer|
  information|details|advice|breakdown)|hurry|push (?:the \\S+ (?:\\S+ )?|them )(?:for|along)`);
/** Leaves things as they are. */
export const INACTION =
  opening(`hold (?!#|.* at #)\\S+|avoid|wait|bear|note(?! down| us down| [@%#]| (?:it|that|this|them) (?:in|on|down))|ignore|disregard|keep(?! @ off|.* (?:to|
  at) #)|leave(?! @ off| for| :)|stop|do nothing|(?:give|tell|make|send|offer|quote) (?:@|them|him|her|the \\w+) no (?:\\w+ )?(?:figures|
  numbers|quantities|answer|promises?|commitments?)|\\w+ (?:nothing|none|no)(?= |$)(?! (?:in|for) %)`);
/** "Can you manage 3,000?" asks what is possible. */
export const ABILITY = opening(
  `if|use (?:more|any)|rather|prefer|like|want|manage|handle|cope|fit|accept|stretch|spare|live|
  consider|work with|squeeze|afford|still|even|really|realistically|actually`,
);
export const IN_THEORY = anywhere(
  `without|at all|in theory|in principle|realistically|at a push|at most|or not|or is|or would|or does`,
);

export const CANCEL =
  opening(`cancel|cancelling|undo|scrap|scratch|drop(?! (?:@|him|her|them) a )|free up the \\w+$|remove|withdraw|unbook|forget|revert|release|call off|
  call \\w+ off|stand down|take back|take (?:\\S+ ){1,5}(?:back )?off (?:the )?(?:overtime|plan)|
  take (?:\\S+ ){1,3}overtime (?:\\S+ ){0,3}off|give back|delete|strike|clear|ditch|bin|axe|reverse|rescind|retract|
  revoke|abandon|zero|scrub|skip|wipe|kill|pull out of %|take (?!@)(?:\\S+ ){1,4}back off|take the (?:\\S+ ){1,3}out of %(?: altogether| entirely| completely)?$|(?:give|hand) (?:\\S+ ){0,3}(?:back|up)$|let (?:\\S+ ){1,3}go$|stand (?:\\S+ ){1,3}down|
  (?:take|pull) (?:\\S+ ){1,5}out of the (?:\\w+ )?(?:plan|schedule|diary)|take (?:it|that|this) (?:back )?(?:off|out)(?! [%@]| of [%@])`);
export const NO_LONGER = anywhere(
  `no longer (?:be )?(?:need|needed|needing|want|wanted|required|needs)|(?:not|no) (?:be )?(?:need|want|needed|needing|wanting|required|bother|do|doing|happening) .{0,50}(?:any more|
  anymore|after all)|(?:is|as) (?:cancelled|withdrawn)|^no .{0,50}after all|
  (?:manage|do) without .{0,40}(?:now|after all)|
  back (?:to|on) (?:her |his |their )?(?:normal|usual|ordinary|standard|contracted) hours`,
);

export const QUESTION =
  opening(`(?:\\w+ )?(?:what|how|which|who|whom|whose|why|where)(?= )(?<!^(?:of|is|know|@) \\w+)|when (?:is|
  are|can|could|will|would|do|does|did)|whether|any|(?:is|are|was|were|does|did|has|can|could|will|
  would|shall|should|may|might) (?:i|we|you|he|she|they|it|there|the|that|this|@|#|%|a|an|any|anyone|
  our|your)|(?:do|have) (?:i|we|you|they)|i wonder|wondering|i (?:am|was) wondering`);
export const DENIAL = opening(
  `do not|have not|has not|not(?! [#%@])|never|no need|no (?!problem|worries)\\w+|nothing|(?:i|
  we) (?:do|will|would|am|are) not`,
);
export const NEGATION = anywhere("not|never|no|nobody|nothing|unable|neither");

export const CONDITION =
  opening(`if|unless|once|when|whenever|provided|providing|assuming|assume|suppose|supposing|imagine|
  as long as|so long as|in case|depending|subject to|pending|only if|only once|only when|only after|
  until|as soon as|in the event|were we|say (?:we|i|you|@)|should (?:the|they|it|@)`);
/** Conditions that are only manners, or the order of the steps. */
export const NO_CONDITION = new RegExp(
  any(`^if (?:at all )?possible|^if you (?:can|could|would|will)(?: please)?$|^if you (?:do not mind|
  have not|are happy)|^if not (?:already|done|yet)|^if (?:that|it|this) (?:is|works|suits)(?: (?:ok|
  okay|alright|all right|fine|easier|possible|not already|for you|with you|you|acceptable|agreeable|
  convenient)|$)|^if (?:\\S+ ){0,3}still |^if ok|^(?:when|whenever|as soon as|once) (?:you (?:can|
  get a|have a|are able)|possible|convenient|ready)|^(?:once|when) (?:\\S+ ){0,4}(?:back|done|booked|
  in place|in|set)$`),
);
export const REASON = opening(`because|since|
  as(?! follows| below| per| well| planned| overtime| leave| off| on| holiday| annual| [#%]| (?:in|for) %| a | an | unavailable| away| time)|
  before (?:i|we|you)|cos|(?:instead of|rather than)(?! (?:the )?[#%@])|now that|so that|so as|which|whereas|while|given|seeing|although|though|even though|
  due to|in order|giving|making|bringing|taking|leaving|keeping|meaning|totalling|that way|ie|
  otherwise|to (?:cover|take the|ease|relieve|spread|hold|free|make|keep|give|avoid|meet|help|allow|get|fill|protect|stay|save|
  ensure|offset|match|top|support|reach|close|compensate|bridge|use|be used|go with|replace)`);
export const COURTESY = opening(
  `thanks?|many thanks|cheers|ta|regards|kind regards|best|apologies|much appreciated|appreciate|hope|
  noted|understood|got it|glad|good to|great that|great to|(?:great|good|nice) (?:work|job)|well done`,
);
export const SUBJECT = opening(
  `i|we|you|he|she|they|it|there|here|that(?! %)(?= (?:is|will|would|should|gives|makes|leaves|takes|
  brings|covers|comes|keeps|means))`,
);
export const FINITE =
  anywhere(`is|are|was|were|am|has|have|had|will|would|can|could|should|must|might|may|does|did|needs?|wants?|
  says?|said|told|tells|asked|asks|gives|makes|leaves|takes|brings|holds|covers|means|costs|comes|
  keeps|stays|stands?|remains?|falls|looks|seems|works|gets|goes|depends?|happens|matters|helps|suits|fits|allows|requires|sounds|
  frees|saves|knows|thinks|reckons|expects|prefers|mentioned|gave|granted|shows|
  ^@ (?:found|got|been|given|\\w+ed|\\w+ing)|(?<=\\w )(?<!to |and )(?:take|need|sell|come|hold|get|
  want|eat|keeps?)`);

/** Only turns something over in the mind. */
export const HEDGE =
  anywhere(`might|maybe|may(?! now)|perhaps|probably|possibly|thinking|considering|weighing|leaning|tempted|
  wondering|toying|mulling|hypothetical|hypothetically|tentative|tentatively|provisional|
  provisionally|draft|options?|scenarios?|ideas?|possibilit(?:y|ies)|whether|in theory|hope|hoping|
  likely|expect|guess|(?:roughly|about|around) #|for example|^picture|indicative|would (?:be(?! glad| happy| delighted| pleased)|mean|need|give|
  cost|have|take|leave)|could|not sure|undecided|looking at|exploring`);
/** Tells of what was done, or of what someone else wants or said. */
export const REPORT =
  anywhere(`fyi|for your information|for information|for reference|for context|background|context|so you know|
  heads up|^(?:confirmed|agreed) (?:with|by)|already|all set|(?:have|has|had|i|we|@|she|he|they) (?:now |just |also )?(?:been )?(?:told|
  asked|sent|booked|arranged|moved|given|gave|passed|emailed|messaged|informed|accepted|offered|
  confirmed|agreed|promised|set)|said|says|tells me|wants?|wanted|requested|asked for|asking for|
  last year|currently|current|at the moment|so far|according|shows|my understanding|i understand|
  as i understand`);
/** Says that what follows is to be acted on. */
export const HANDING_OVER =
  anywhere(`instructions?|decisions?|decided|final|to do|actions?|to action|(?:what|how) i (?:need|want|would like)|
  the plan|(?:bake|baking|production|rota) plan|changes|to (?:record|enter|add|arrange|book|set up|put in place)|
  go ahead|green light|signed off|authorising|approved|things|jobs|requests?|please`);
/** Says that nothing in the message is to be acted on. */
export const HOLD =
  anywhere(`(?:just|only) (?:asking|a question|thinking|exploring|checking|curious|wondering|an enquiry|
  sounding|costing|for information)|(?:enquiry|information|question|questions) only|thinking (?:aloud|
  out loud)|not (?:yet )?(?:an?|our|my) (?:\\w+ )?(?:order|instruction|commitment|offer|booking|
  promise|answer|decision|confirmation)|no action|nothing (?:for you )?to (?:do|action|book|change)|
  nothing is (?:decided|final|confirmed|agreed|firm)|(?:not|without) \\w+ (?:\\w+ )?anything(?! else| (?:in|for) %)|
  (?:change|book|do|arrange) nothing(?! else)|not (?:yet )?(?:decided|final|firm|committing)|do not .{0,40}yet$|
  (?:not|nothing) .{0,24}(?:decid|decision|final|firm|commit|confirm|agree|promis|offer|order|book|sure|ready|definite|
  settled|act|asking|just|need).{0,30}yet$|not yet$|hold (?:off|fire)|not (?:act|treat|take this as)|do not (?:enter|book|action|
  do|apply|put|set|send|pass|arrange|confirm) (?:it|this|these|them|that|those|any of)|
  have not (?:chosen|picked|made up)|sleep on it|will decide|(?:not|nothing) (?:is )?settled`);

export const CORRECTION =
  anywhere(`sorry(?! to say| that| for the (?:short|late|delay)| to (?:bother|trouble|chase))|^apologies|actually|oops|correction|same (?:for|again)|likewise|ditto|^(?:please )?(?:repeat|extend) (?:that|it|those|this)|wrong|i meant?|
  make (?:that|it|those|them)|change (?:that|it|of plan)|instead|rather than|on (?:second thoughts?|
  reflection)|scratch that|my mistake|typo|should (?:be|have been|read|say)|no wait|wait|not [#%@]`);
export const POINTS_BACK = anywhere(
  `it|that|this|them|these|those|him|her|both|so|the above|the same|the lot|the (?:booking|slot)|
  accordingly|everything|(?:amend|update|change|adjust) the (?:plan|rota|bake|schedule|booking)|
  ^(?:add|put) (?:to|on) (?:the )?(?:plan|rota)|^(?:tell|let|inform) @`,
);
export const POINTS_DOWN = anywhere("below|following|follows|column|table|all of (?:it|this|these)|it all");
export const ASSENT =
  opening(`yes|yep|yeah|ok|okay|sure|correct|confirmed|please do|please$|do (?:it|that|so)|go ahead|go for it|
  proceed|that is (?:right|correct|an order|an instruction)|it is an (?:order|instruction)|i (?:mean|
  meant) it|i (?:do )?want you to`);
export const GO_AHEAD = anywhere(
  "(?:consider|take|treat) (?:that|this|it) (?:as )?(?:confirmed|firm)|is confirmed (?:from|on|at) our|go ahead|crack on|get cracking|make it happen|go for it|do (?:it|that|so|both)|please do|proceed|make it so",
);
/** Asks only to hear that an order was carried out, which the reply says anyway. */
export const WANTS_WORD =
  anywhere(`confirm|confirmation|acknowledge|let me know|tell me (?:if|when|once)|shout|flag|get back|reply|
  any (?:problems?|issues?|questions?)|(?:is|does|would|will) (?:that|this|all)(?: all)? (?:ok|okay|
  alright|work|suit|clear|doable|be ok|make sense|acceptable)|^ok|^okay`);
/** Opens a correction, and says nothing else. */
export const SECOND_THOUGHT = new RegExp(
  `^(?:${any("no|wait|sorry|actually|oh|oops|correction|my mistake|on second thoughts?|on reflection|change of plan|scratch that|i mean|rather")}(?: |$)){1,4}$`,
);
/** The verbs with which "it" or "that" can stand for an order. */
export const CARRY_OUT =
  opening(`book|reserve|put|set|add|make|move|shift|switch|swap|change|update|amend|adjust|arrange|organise|
  schedule|reschedule|plan|lock|get|take|send|pass|forward|relay|tell|let|inform|confirm|accept|
  approve|record|log|enter|do|sort|action|apply|implement|give|bring|push|secure|hire|use|have|rota|
  rebook|rent|order|engage|authorise|allocate|assign|grant|offer|promise|commit|share|email|finalise|fix|snap|
  redo|try|write|note|stick|pop|mark|pencil|repeat|extend|reserve|grab|honour|process|submit|
  \\w+ (?:it|them) (?:in|up|down|to %|into %)`);
/** Under a lead-in that gives orders, a statement with one of these is one of them. */
export const CHANGE =
  anywhere(`(?:comes?|go) (?:up|down)|drops|rises|goes|moves|becomes|gets?|takes|does|works|will (?:be|do|work|go|move|take|have)|(?:is|
  are) (?:now )?(?:set|reduced|cut|moved|raised|increased|changed|to)|(?:is|are) #`);
/** Straight after an order, a statement with a figure and one of these changes it. */
export const AMENDMENT =
  anywhere(`# (?:\\w+ )?(?:will do|is enough|is plenty|is better|would be better|should do|will be enough|it is)|
  (?:has|have|needs?|will have) to (?:be|come|go|drop|rise)|(?:comes?|go|goes|drops?|rises?) (?:up |down )?to #|
  (?:only|now|actually) (?:need|want)|(?:need|want|(?:we|i) (?:have )?found|can add) (?:another #|# more)|is now #`);
/** Once the writer has said that these are their decisions, a statement with one of these is one. */
export const DECIDED = anywhere(
  "moves to %|(?:comes?|go|goes) (?:up|down) (?:by|to) #|(?:gets?|is|will be) #|^we (?:rent|book|hire|take|freeze|move|cut|use)",
);
export const DONE = anywhere("booked|moved|done|sorted|arranged|noted|in place");

/** The words of a clause that only gives figures, weeks or names, or puts one right. */
export const DETAIL = new Set(
  `# % @ a an the it that this them those is be was should will for in of to from on at by and or not
  no each all both only just per more extra too also as well same again then please thanks sorry
  apologies actually oops instead rather than make change i meant mean read say have been let us do go
  with week weeks weekly hours hour hrs hr h pies pie batches batch her him his she he ok yes after
  nothing none x up down bump drop put can could you we likewise ditto need want enough plenty fine repeat extend other swap move switch round around`.split(
    /\s+/,
  ),
);
/** What is asked for with one of these is something to know, and nothing to do. */
export const INFORMATION =
  anywhere(`dates?|slots|costs?|prices?|pricing|quoted?|rates?|fees?|limits?|capacity|availability|willingness|
  size|details|terms|requirements?|needs(?! to| \\w+ing)|demand|policy|rules?|log|(?<!in the )diary|
  update(?= on| please|$)|news|status|yes or no|sheet|file|copy|email|breakdown|list|options|history|
  contracted|each \\w+ hours|how|what|whether|which|who|per \\w+|quantities you|receipt`);
/** No noun turns one of these into a question: "book the temp at that rate". */
export const PLAINLY_ACTS = opening(
  `book|reserve|move|shift|reschedule|rebook|hire|cancel|scrap|use|put|arrange|go ahead|go with|
  proceed|accept|decline|turn|change|tell|let`,
);
/** A heading over figures that describe how things are. */
export const DESCRIBES = anywhere("capacity|spare|costs?|prices?|demand|availability|limits?|requirements?|maximums?");
export const AGAIN = opening("(?:try|do) (?:it |that |them |those )?again|retry|redo (?:it|that)");
/** Takes back even a bare command: "Freeze 800, or cut the shops? I can't decide." */
export const UNDECIDED = anywhere("can not (?:decide|choose|make up my mind)|thinking (?:aloud|out loud)|torn between");
/** With `WHAT_THEY_COUNT`, says what some figures are: "these are totals". */
export const THE_FIGURES =
  /^(?:note (?:that )?)?(?:all (?:of )?)?(?:these|those|they|that|each|all|(?:the|my) (?:figures|numbers|quantities))\b/;
export const WHAT_THEY_COUNT =
  /\b(?:are (?:\w+ )?totals|(?:in|ex)clu(?:des?|ded|ding|sive)|on top of|combined|together)\b/;
