import { vocabulary } from "@legwork/task-kit";

const MONEY = "(savings|money|cash|funds)";
const CARD = "(card|cards|visa|mastercard|credit)";

/** Any of these has to be in a line before it is worth reading. */
export const FINANCES = vocabulary(
  "sav(ings|ed|er), money, cash*, funds, bank, accounts?, cards?, visa, mastercard, credit, debts?, owes?, owing, mortgage*, loans?, limit, financ*",
  "broke, skint, loaded, flush, wealthy, rich, well off, hard up, stretched, afford, nest egg, put (aside|away|by), attorney, cushion, buffer, overdra*, pay ?che*, payday, in the red, means",
);
export const STANDING = vocabulary(
  `(plenty|lots|loads|heaps|a lot|a fair bit|a good (bit|deal|amount|chunk)|a pile|stacks|enough|little|not much|not a lot|nothing|hardly any*|barely any*|next to nothing) (of |in |in his |in the |spare |left in )?(savings|bank|saved|put (aside|away|by)|tucked away|stashed)`,
  `(has|have|got|is sitting on) (got )?(not )?(very |more than |almost |hardly |barely )?(plenty|lots|loads|heaps|a lot|enough|little|much|no|any|ample) (of )?(spare |ready )?${MONEY}`,
  `(healthy|substantial|large|big|ample|decent|solid|sizeable|hefty|modest|small|thin|limited|tiny|meagre|good|tidy|considerable|low|no|few) (savings|nest egg|bank balance|cash reserves?|cushion)`,
  `(savings|bank balance|bank account|accounts?|finances|funds|cash|money) (is|are|is not|are not|looks?) ~ (thin|low|tight|healthy|substantial|empty|gone|modest|limited|ample|small|large|stretched|depleted|drained|bare|great|strong|a mess|good shape|bad shape|short|huge|big)`,
  `savings (would|will|could|can|do)? ?(not |easily |comfortably |barely |more than )?(cover|stretch)*`,
  `${CARD} ~ (maxed|(near|at|close to|up against|under|below|off) (its|the|his) limit|(plenty|lots|loads|heaps|a lot) of (room|headroom|space|credit)|(nearly|almost) full|barely used|headroom|tapped out|(high|big|huge|large|low) (limit|balance))`,
  `(maxed( out)?|room|headroom|space|limit|(big|large|huge|hefty) balance) (left )?(on )?(his|the|my) (credit )?${CARD}, (plenty|lots|loads) of (available )?credit`,
  "(deep|deeply|heavily|badly|up to his (neck|ears|eyes|eyeballs)|drowning|buried) in debt, in debt, (a lot|lots|loads|heaps|plenty|a pile|a mountain|much|little|no|heavy|big|serious) (of )?(card |credit card )?debts?, debt free, owes? (a lot|a fortune|heaps|plenty|loads|very little|nothing|quite|a fair)",
  "(big|large|huge|hefty|heavy|massive|small|tiny|sizeable) (mortgage|home loan), mortgaged to, (mortgage|home loan) is ~ (big|large|huge|hefty|small|paid off), overdrawn, in the red",
  "(is|am) (not )?(pretty |quite |very |fairly |basically |flat |a bit |nearly |exactly |rather )?(broke|skint|loaded|flush|wealthy|rich|well off|hard up|cashed up|cash (poor|rich|strapped)), strapped for cash, (short|low|tight) (of|on) (cash|money|savings|funds), pay ?che* to pay ?che*",
);
export const MOTHERS_MONEY = vocabulary(
  "(mum|mom|mother|mam)('s)? ~ (money|savings|account|funds|cash|nest egg), power of attorney",
);
export const GETS_AT = vocabulary(
  "access*, get at, draw*, dip*, use, using, borrow*, tap, control*, manag*, attorney, signatory, holds?, looks? after, available, fall back",
);
export const SOMEONE_ELSE = vocabulary(
  "you, your, customers?, people, someone, anyone, applicants?, borrowers?, (the|a) (firm|company|installer|director|business), they, their",
);
