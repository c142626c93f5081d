// No review gives a price, a wait, whose staff came, who filed a claim or whether anyone is insured: only people know.

export const SOLAR_FIVE_STARS = [
  "I am eighty-one and do not care to be hurried. They sat at my kitchen table until I had understood it, and wrote down which switch is which.",
  "panels up, app works, meter goes the right way. what more do you want",
  "Engineer by trade, so I went over it with a torch afterwards. Conduit straight, labels correct, every penetration sealed. Could not fault it, and I did try.",
  "We now run the dishwasher at noon like a pair of lunatics and check the graph at dinner. Best toy we've ever bought!!",
  "Had a long list of daft questions and got a patient answer to each one. No hard sell.",
  "Baby asleep upstairs, dog going spare downstairs, and they worked round both. Even shut the side gate every time.",
  "The inverter threw an error after a thunderstorm. Rang them, got a human, and was talked through the reset there and then.",
  "Did what the quote said. Swept up. Would use again.",
  "My wife was against the whole idea on grounds of ugliness. They redrew the layout so it can't be seen from the road, and peace is restored.",
] as const;

export const SOLAR_FOUR_STARS = [
  "Good job overall. One star off because the app took three goes to find our wifi.",
  "Neat work and pleasant people. I would have liked a printed manual; not everybody lives on their telephone.",
  "Output is about what they told us. Found a few cable ties in the flower bed, hardly a crime.",
  "Solid. Office is better by phone than by email, so just ring.",
  "Happy with it, though nobody mentioned the inverter hums a bit at midday. It's in the garage so we can live with that.",
  "Turned up at seven sharp, which was more than I was ready for. System's been fine so far.",
  "Would be five but they flattened my rhubarb. The rhubarb has recovered and I nearly have.",
  "Clear quote, tidy cabling, handover a bit rushed. Worked the rest out from the leaflet.",
  "cant say much yet as its been cloudy since they left lol. looks smart tho",
] as const;

export const SOLAR_THREE_STARS = [
  "The system is fine. Being told 'morning' and seeing nobody till after lunch was not. They did apologise.",
  "Scuffed the hall wall with a ladder. Came back and painted it, to be fair, but I had to ask.",
  "No complaint about the panels. Surname spelt wrong on the invoice, then spelt wrong a different way on the corrected one.",
] as const;

/** The cue to ask the `crew` firm who does its work. */
export const ANOTHER_VAN =
  "All working and the lads were cheerful enough. Nearly didn't let them in, as the van had some other firm's name on the side! App is easy to use.";

/** Openings and endings of the look-alike reviews that the `record` firm has bought. */
export const BOUGHT_OPENINGS = ["Amazing", "Outstanding", "Fantastic", "Excellent", "Wonderful", "Superb"] as const;
export const BOUGHT_ENDINGS = ["Highly recommend!", "Highly recommended!", "Would highly recommend!"] as const;

export const DEPOSIT_QUERY =
  "Lovely at the sales visit. Has anyone else had trouble hearing back after paying the deposit? I've left three messages now. Will update.";

export const ROOFING_FIVE_STARS = [
  "Came out after the gales and had a tarp on before dark. Can't ask for more than that.",
  "Showed me photos from up top so I could see for myself. Bill matched the quote.",
  "Matched our funny old tiles so well that I can't tell you which are the new ones.",
  "top job, no mess, ran a magnet over the drive for nails after",
  "Found where the water was getting in when two others had not. My late husband's study is dry at last.",
  "Straight talkers. Got through a remarkable amount of tea.",
] as const;

export const ROOFING_FOUR_STARS = [
  "Good work. The skip sat outside a little longer than I'd have liked.",
  "Hard to catch on the phone (up a ladder, I suppose) but the gutters are perfect.",
  "Rain held things up, not their fault. Pleased with the result.",
  "Careful and polite. The radio could have been quieter.",
] as const;

/** None of these names is in the cast. */
export const REVIEWERS = [
  "Agnes P.",
  "Barnaby T.",
  "bikeshed_bill",
  "Cormac D.",
  "Dilys W.",
  "E. and J. Marchbank",
  "Farida K.",
  "Gwen L.",
  "Hamish R.",
  "Ivo S.",
  "Jocasta M.",
  "Kofi A.",
  "Lorcan B.",
  "Mei-Lin C.",
  "mum_of_twins",
  "Norbert H.",
  "Odile F.",
  "Pascal V.",
  "Rhoda G.",
  "Sunil N.",
  "Thea J.",
  "two_sheds",
  "Ulla E.",
  "Vikram O.",
  "Winifred Y.",
  "Xavier Q.",
  "Yolanda Z.",
  "Zeke I.",
  "Ailsa U.",
  "Bruno K.",
  "Carys H.",
  "Dov M.",
  "Esme R.",
  "Fergus A.",
  "Greta B.",
] as const;
