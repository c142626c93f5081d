import { stemSet } from "./words.ts";

const QUESTION = "what which who whom whose when where why how";
const HELPING = "is are was were am do does did can could will would shall should may might must have has had";
const PERSONAL = "i we you he she they it there";
const POINTING = "the a an this that these those my our your his her their its any some each every both either";
const LINKING = "of for on in at to from with by about into onto over under per as than without within through between";

export const QUESTION_WORDS = stemSet(QUESTION);
export const HELPING_VERBS = stemSet(HELPING);
export const SUBJECTS = stemSet(PERSONAL);
export const DETERMINERS = stemSet(POINTING);
export const PREPOSITIONS = stemSet(LINKING);

/** Words that hold a sentence together. A heap of keywords has few of them. */
export const GRAMMAR_WORDS = stemSet(`${QUESTION} ${HELPING} ${PERSONAL} ${POINTING} ${LINKING}
  me us him them be been being not no if whether so and or but also please up out off too very just then yet still @ # $`);

/** Words that may come before the start of a clause. */
export const OPENING_FILLERS = stemSet(`hi hello hey hiya dear also and or but so ok okay just then first firstly second
  secondly third thirdly finally lastly btw oh now roughly approximately exactly specifically plus well mate additionally
  separately meanwhile actually honestly anyway again importantly ideally otherwise um yes yeah ps eg ie`);

/** Words that turn up in questions on any subject, and so don't show that a question is about something unfamiliar. */
export const EVERYDAY_SPELLINGS = `${QUESTION} ${HELPING} ${PERSONAL} ${POINTING} ${LINKING}
  me us him them be been being not no yes if whether so and or but also please up out off too very just then yet still
  able above according accurate across actual actually additional address advice advise after again against ago ahead all
  allow almost alone along already alright altogether always amount another answer anybody anyone anything anyway apart
  applicable apply appreciate appreciated approximate approximately around ask assistant assume assuming available average aware
  away back bad ballpark based basic basically because before begin behalf believe best better big bit bother bottom breakdown brief briefly
  bring business call came case certain chance check cheers choose clarify clear come coming company compare complete completely
  concern confirm consider considering correct couple curious current currently customer date day decide decision definitely describe detail
  details different direct directly does doing dollar done down earlier early easy else end enough entire especially estimate etc even ever
  everything exact exactly example existing expect expected explain extra fact fairly far feel few figure final finally find fine firm
  first folks follow following forward full fully further gave general generally get give given glad go goes going gone good got grateful great
  guess guy half hand handle happen happy hear heard hello help helpful here hey hi himself home homeowner honest honestly hope house idea important
  include including indeed indication indicative information instead interested involve involved item job keen keep kind kindly knew know
  last later latest least leave less let like likely line list little long look lot made main make many mate matter maybe mean mention
  message mind moment month more morning most much myself name near necessary need needed never new next nice normal normally note nothing
  now number offer often ok okay once one only option other otherwise outline overall own owner part particular people perhaps person place
  plan plus point possible possibly precise precisely prefer present pretty probably process project proper properly property propose provide
  put query question quick quickly quite range rather ready real realistic realistically really reason recall recent recently reckon regard
  regarding relevant remember remind reply require right rough roughly run said same say see seem send sense separate separately set share
  short should show side simple simply since situation small some somebody someone something soon sorry sort sound specific specifically
  specify stand standard state straight stuff such suggest suppose sure take talk team tell term thank thanks thing think though thought three
  time today together told tomorrow total true try two type typical typically understand until use used usual usually versus via view want way
  week well went whatever while whole wise wish wonder wondering word work worried worry year yours yourself yourselves four five six ten
  absolutely add agree amongst apparently appear arrive basis bear became become behind beyond bother broadly care carry cause
  chosen comes common confident continue count deal decent depend desire despite determine discuss due effect eventually fair
  familiar felt fill forget gather grasp guidance guide held hold imagine initial insight intend known large largely lead
  learn least lie light manage meant meet mostly move nearly notice obviously obtain occur ought ours past pick picture
  plain plenty potential practice prepare previous prior promise purpose reach receive refer related remain request respect
  result return review satisfy seen sent several shortly similar sit size somewhere spell stage start stay step suit summarise
  summary supply taken tend therefore toward towards truly turn upon valid various verify welcome whereas willing worth
  afternoon evening asap inc incl gst tax vs re eg ie damage looking talking apologies urgent written writing`
  .trim()
  .split(/\s+/);

export const EVERYDAY_WORDS = stemSet(`${EVERYDAY_SPELLINGS.join(" ")} @ # $`);
