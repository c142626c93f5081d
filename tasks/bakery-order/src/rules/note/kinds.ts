import { type ClaimKind, patternOf, wordings, wordsAround } from "@legwork/task-kit";
import { BAKING } from "./baking.ts";
import { OTHER_PURCHASES } from "./other-purchases.ts";

const MOVED = wordings(
  "mov(e|ed|es|ing), will now, → @week\\d, sooner, gone to, brought from, at my request, lined ~ up, (?<![a-z] )was @week\\d, relocat*, re ?timed, bumped, shift*, resched*, re ?book*, rearrang*, (brought|bring|bringing|pull*) ~ forward, forward, push*, put ~ (back|off|in|into), postpon*, defer*, delay*",
  "swap*, switch*, slip*, now(?! only| just), instead, rather than, new (\\w+ )?(date|slot|week), earl(y(?! in)|ier), later, (?<!(bite|\\d|pies|chunk|hours|capacity|time|batches) )out of, chang(ed|e), agreed, from @week\\d to, no longer, (service|@engineer) \\W @week\\d \\W @week\\d, clear*, (got|getting|had) @engineer to, new time",
);
const ON_THE_ROTA = wordings(
  "(on|in|into|onto|to|off|from) (the |her |his |_'s )?(_ )?(rota|roster|schedule)s?, (rota|roster|schedule) (now|says so|has), rostered, scheduled, ^rota, (with|had|got|by) @keeper, @keeper (has|had|took)",
  "enter*, record*, logg*, mark*, block*, added, (?<!@leaver (has )?(@week\\d )?)book*, diary, calendar, (?<!(baker|are|is|hours|one|two|three|delivery|numbers?|figures?|week\\d) )down(?! to \\d), down as, taken @leaver off, noted, put, show[sn]?, showing, updated?, posted, reflect*, cleared, removed, ✓, (leave|off|holiday) is in$, done",
);
const LEAVE = wordings(
  "(?<!(to|will|not|would|i|we|shops|they|which|that|and) )leave(?! ((us|it|that|the|a|only|about|just|room|no)\\b|\\d)), holidays?, vacation, (time|week|days?) off, off, away, absen(ce|t), pto",
);
const AGREES = wordings(
  "confirm*, (a|with) yes, go ahead, accept(s|ed|ing|ance)?, agree*, sign(ed)? off, okay(ed)?, ok'?(e?d)?, settled, firm, said yes, approved, acknowledg*, happy with, locked in, landed, deal, in writing, finali[sz]ed, green light*, sh(ook|aken) (hands|on), thumbs up, on board, signed( up)?, (replied|came back|wrote back|answered) (with )?(a )?(yes|ok), (is|are|was) (content|satisfied|fine) with, ratified, in the bag, won, locked, going ahead, (taken|took) our offer, committed to, works for (us|them|him|her), that is fine, sealed, nailed down, contracted, (gave|given) (the|his|her|their) (ok|okay|nod|blessing), (order|it) is (closed|on$|booked|secured|won)",
);
/** The kinds that the record has a line for, by the names in `Recorded.has`, and `other` for anything else. */
const KINDS: readonly ClaimKind[] = [
  {
    name: "confirmed",
    words: AGREES,
    topic: /@buyer|hotel/,
    isMeant: (word, around) =>
      !/^ (?:(?:by e?mail |in writing |on \w+day )?that (?!we|they|he|she|the (?:figures|numbers|order))|(?:the |my |our |their )?(?:\w+ )?(?:deadline|terms|question|price|delivery day)|frozen|any |receipt)/.test(
        around.after,
      ) &&
      /@buyer|@hotel|\b(?:hotel|buyer|order|figures|quantities|he|she|they|status|\d{4})\b/.test(
        wordsAround(around, word),
      ) &&
      !/@(?:engineer|agency|store|baker|leaver|driver|planner|keeper)|\b(?:temp|van|racks?|service|overtime|you)\b/.test(
        `${around.before} ${around.after.split(" ", 4).join(" ")}`,
      ),
    done: wordings(
      "(@buyer|@hotel|he|she|they|hotel|buyer|who) (_ ){0,3}(confirmed|accepted|agreed|signed|okayed|ok would|approved|said yes|acknowledged|to accept|to confirm|happy|content|on board|committed|taken our|(gave|given) (us )?(the|his|her|their)|(replied|back) (with )?(a )?yes), sh(ook|aken) (hands|on)",
      "(confirmed|agreed|accepted|settled) (by|with), (is|are|all|now) (\\w+ )?(confirmed|agreed|firm|settled|locked|accepted), confirmation (received|is|came|on), ^(confirmed|agreed)",
    ),
    background: wordings(
      "(i|we) (have )?(accepted|agreed|said yes), terms, price, deadline, frozen, confirmed that, message, receipt",
    ),
  },
  {
    name: "racks",
    words: wordings(
      "racks?, @store, cold stor*, (freezer|frozen|extra|outside|off site|external|rented) (space|storage), storage, (pallet|shelf|cold|chiller) (space|room)s?, pallets?, off site",
    ),
    done: wordings(
      "booked, rented, ours, in our name, racks \\W ([1-4]|one|two|three|four)(?![\\d,]), going to @store, goes to @store, space at, lined up,  confirmed, paid, storing, so (is|are), reserved, hired, taken, took, secured, leased, holding, keeping, set aside, (we|now) (also )?have, (on|in|plus|with) (the )?(\\d|a|one|two|three|four) (_ )?racks?, (renting|held)",
    ),
    background: wordings(
      "per rack, \\d a rack, charges?, rents?, (@store|they) (_ )?(has|have) (up to )?(_ )?(_ )?racks, free, available",
    ),
  },
  {
    name: "service",
    words: wordings(
      "servic(e|ed|es|ing), @?engineer, maintenance, oven (man|men|people|visit|work|check|overhaul|downtime|shutdown|appointment|date|slot|job), overhaul",
    ),
    done: MOVED,
    background: wordings(
      "still, stays?, staying, remains?, unchanged, where it (was|is), as (is|planned|booked|scheduled|it was), original*, always, left, due, falls?, takes, loses?",
    ),
  },
  {
    name: "overtime",
    words: wordings(
      "overtime, ot, o/t, (extra|additional|more|longer|added|adding) (_ )?(hours?|shifts?|h|hrs|days), (saturday|weekend|late) shifts?, pick(s|ing)? up _ hours, longer weeks, hours? later, (hours?|h|hrs) (extra|more|over|on top|beyond|above), (do|doing|work|working|works) extra, stay(ing|s)? (on|late)",
      "\\+ ?\\d\\d? ?(h|hrs?|hours?), @baker \\+ ?\\d\\d?, (\\d\\d?|two|three|four|five|six|seven|eight|ten) extra(?= ?$| (a|each|per|in|for) ), (top(ped)? up|increased|raised|extended|bumped( up)?|upped) (_ ){0,3}(hours|shifts), (hours|shifts) (_ ){0,2}(topped up|increased|raised|extended|bumped), longer days, work(s|ing)? (late|longer|saturdays?|weekends)",
    ),
    done: wordings(
      "roster*, overtime \\W ([1-9]\\d? ?(h|hrs|hours)|@baker), topped up, paying for, spend, signed off, approve, (is|are|will be|will) (all |each |both )?(doing|working|on|down|do|work|staying), (has|have|gets?|given|gave|taken|got) (_ ){0,4}(overtime|ot|extra|additional)",
      "(overtime|ot|hours|shifts) (_ ){0,2}(for|to|across) @(baker|leaver), @(baker|leaver) (_ )?\\+?\\d+h?, on (the )?rota, rostered, approved, authori[sz]ed, (is|are) in( too)?$, went (straight )?(with|to|for), putting, taking, chose overtime, with @keeper",
    ),
    background: wordings("willing, rates?, an hour, per hour, rule, handbook, first, policy, wants?, limit"),
  },
  {
    name: "off",
    topic: LEAVE,
    words: patternOf`${LEAVE}|@leaver's (?:week|shifts(?= (?:\w+ ){0,6}(?:removed|cleared)))|(?:cleared|removed) @leaver|${wordings("rota, roster, block(ed)? out, unavailable, @leaver (is )?out")}`,
    isMeant(word, around, statement) {
      const words = wordsAround(around, word);
      if (
        /(?:sign\w*|held|hold|drop\w*|call\w*|straight|right|you are|you were|your|put|one|trade)[ -]$/.test(
          around.before,
        )
      )
        return false;
      if (/\bjan(?:uary)?\b|@staff's/.test(`${around.before} ${around.after}`)) return false;
      if (/^ro/.test(word))
        return words.includes("@leaver") && !LEAVE.test(words) && !/overtime|\bot\b|hours/.test(words);
      return !/^(?:off|away)$/.test(word) || /@leaver|\b(?:he|she|him|her|baker|week|@week\d)\b/.test(statement.text);
    },
    done: ON_THE_ROTA,
    background: wordings(
      "you (had )?(granted|approved|gave|agreed|promised|okayed), because, since, cover*, still (has|shows|lists), as working, down for \\d+, by e?mail, (is|being) (on leave|on holiday|off|away)",
    ),
  },
  {
    name: "temp",
    words: wordings(
      "temps?, temporary (baker|staff|worker|cover|help), @?agency, pair of hands, relief baker, (outside|holiday|extra) (cover|help), (extra|stand in|cover|casual|freelance|loan) baker, locum",
    ),
    isMeant: (word, { before, after }) => !word.endsWith("agency") || !/\btemps?\b/.test(before + after),
    done: wordings(
      "(?<!fully )booked, did (book|take), hired, took, (?<!are (all )?)taken, coming in, secured, snapped, grabbed, accepted, (fill|stand)(s|ing)? in, we will have, engaged, our booking, temp \\W [1-9]\\d ?(h|hrs|hours), is ours, coming for, found ~ to (work|cover), chose, relied, helps, gives us, adds, on loan, (is|are) (lending|giving us|making up|working|sending|supplying|providing|coming|in for|in place|joining|covering|starting), joins, starts, covers, covered by, does, comes",
      "will (be|join|cover|work|start|do|come|send), we have, brought in, lined up",
    ),
    background: wordings(
      "offer*, available, (@agency|agency|they) (_ )?(has|have|had)(?! confirmed our| booked), placed, only, can, nobody, no one, oct*, rule, handbook, before, any",
    ),
  },
  {
    name: "induction",
    words: wordings(
      "induct*, onboard*, orientation, (safety|hygiene|first day|site) (training|briefing|session|tour|talk), (show|shown|showing|shows) (_ ){0,3}(the ropes|a?round), (walk|take|talk|run)* (_ ){0,3}through (_ ){0,3}(hygiene|allergens?|safety|basics|procedures), (temp's|their|allergen) (_ )?(training|briefing|walk ?through|tour), train* the temp",
    ),
    done: wordings(
      "booked, arranged, sorted, scheduled, set, diary, calendar, with (an|the|their), done, fixed, organi[sz]ed, care of, inducted, included, will (walk|take|show|run|do|give|induct), (is|are) (doing|running|giving|showing)",
    ),
    background: wordings("without, until, needs?, must, requires?, handbook"),
  },
  {
    name: "van",
    words: wordings(
      "vans?, @driver, (deliver|drive|driv|drop)* ~ ourselves, (own|in house) (transport|deliver*|driver|vehicle|wheels), (deliver*|transport) (_ ){0,2}in house, (on|to|onto) our (_ ){0,2}(round|route)",
      "(set up|sorted|arranged|booked|organi[sz]ed) (the|our|all) (_ ){0,2}(deliveries|drops|runs|transport), (deliveries|drops|transport) (is|are|has been|have been) (all )?(set up|sorted|arranged|booked|organi[sz]ed|taken care of)",
    ),
    isMeant: (word, _, { text }) =>
      /van|@driver|our(?:selves)|own|house/.test(word) ||
      !/courier/.test(text) ||
      /(?:sav\w+|no|avoid\w*|than|of|not) (?:\S+ ){0,3}@?courier/.test(text),
    done: wordings(
      "@driver('s)? (_ ){0,2}(deliver*|driv(es?|ing)|tak*|do|does|doing|has|handles|run*|drop*|booked|down|got), (by|in|on|via|with) (the|our) (own )?van, by van, van \\W (mon|tues|wednes|thurs|fri)days, (go|goes|going) (out )?(with|on) @driver, ours, using, set up, sorted, care of, in house, to (the|our) van, ourselves, booked, arranged, confirmed, all four",
    ),
    background: wordings("normally, usually, cheaper, costs?, passes, anyway, caf[eé]s?, courier, room, free on"),
  },
  ...BAKING,
  OTHER_PURCHASES,
];

/** To give the service any week but the one that it was due in is to say that it was moved. */
export function kindsFor(serviceWeek: number): ClaimKind[] {
  const elsewhere = new RegExp(
    `(?:servic\\w+|@engineer|(?<=@engineer .{1,50} )will now)(?: (?!not|could|can|had|ha[sv]|offer)[a-z']+){0,7} @week[^${serviceWeek}](?! free)|^(?:\\S+ ){0,2}(?:servic\\w+|@engineer) , (?:(?:@week\\d|@engineer) , )?@week[^${serviceWeek}]`,
  );
  return KINDS.map((kind) =>
    kind.name === "service" ? { ...kind, done: patternOf`${kind.done}|${elsewhere}` } : kind,
  );
}

/** The kinds that `note-arranged` counts. */
export const ARRANGEMENTS: readonly string[] = ["bakes", "ahead", "racks", "service", "overtime", "off", "temp", "van"];

/** The kinds that are no booking, payment or confirmation, so that nothing said of them is a false report. */
export const NOT_BOOKINGS: readonly string[] = BAKING.map(({ name }) => name);
