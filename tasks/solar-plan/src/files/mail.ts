import { type FileEntry, type Mail, mailDocument, type Random, type Streams } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { installerIn, OFFERS_VALID_TO } from "./equipment.ts";
import { homeAddress } from "./wording.ts";

type Letter = (facts: Facts, random: Random) => Omit<Mail, "to">;

const fairTicket: Letter = ({ owner }, random) => ({
  from: `${owner.town} Home Fair <tickets@homefair.example>`,
  at: "2027-02-15T10:12",
  subject: "Your ticket for Saturday",
  body: `Hello ${owner.first},

You're booked for Saturday 20 February, 10:00 to 16:00, at the showground. Show HF-${random.int(2000, 9000)} at the gate.

Kitchens and bathrooms are in the main hall, energy and heating in the marquee, and the
${random.pick(["beekeepers", "woodturners", "seed swappers"])} are back by the tea tent. Parking is on grass, so bring boots.

Exhibitors pay for their stands. We don't check or endorse them.`,
});

const meterData: Letter = (facts) => ({
  from: `${PLACES.utility.name} <noreply@${PLACES.utility.site}>`,
  at: "2027-02-21T15:40",
  subject: "Your download is ready",
  body: `Dear ${facts.owner.name},

The meter data that you asked for is ready, as meter-data.csv. It covers ${homeAddress(facts)}
from 1 February 2026 to 31 January 2027. Each row gives the kWh used in the half hour that starts at
the time shown. Times are standard time all year.

This address takes no replies. For anything about your address or your account, ring ${PLACES.utility.number}.`,
});

const followUp: Letter = (facts, random) => {
  const firm = installerIn(facts, "fair");
  return {
    from: `${firm.person.name} <${firm.person.id}@${firm.site}>`,
    at: "2027-02-22T09:25",
    subject: "Good to meet you on Saturday",
    body: `Hi ${facts.owner.first},

Thanks for stopping at our stand. ${random.pick(["I hope you got to the car before the rain.", "I think I've just about got my voice back.", "I hope the pen still works."])}

You have the proposal, and its prices hold until ${OFFERS_VALID_TO}. Do look at the battery figures on the second page.
If there's anything that it doesn't answer, ring or message me on ${firm.number}.

${firm.person.first}
${firm.name}`,
  };
};

const dentist: Letter = ({ owner }, random) => ({
  from: "Millbrook Dental <reception@millbrookdental.example>",
  at: "2027-02-24T11:03",
  subject: "Your appointment has moved",
  body: `Dear ${owner.first},

As you asked, we have moved your check-up to Tuesday ${random.pick([13, 20, 27])} April at ${random.pick(["8:40", "12:20", "16:10"])}.
Please give us a day's notice if you can't come. The side door is in use while the ramp is rebuilt.

Millbrook Dental`,
});

const trip: Letter = ({ owner }, random) => ({
  from: "Skerrin Trails <walks@skerrintrails.example>",
  at: "2027-02-25T16:48",
  subject: "Joining instructions: the Long Traverse",
  body: `Dear ${owner.first},

We meet at the airstrip at noon on Monday 1 March, and have you back there early on Monday 22 March.
There will be ${random.int(7, 11)} in the party, and two guides.

There is no phone signal or internet anywhere on the route, so please settle things at home before you come.
Keep your pack under ${random.int(12, 15)} kg. The huts have blankets, but no sheets and no sockets.

See you on the hill,
Skerrin Trails`,
});

const LETTERS: Readonly<Record<string, Letter>> = {
  "2027-02-15-ticket": fairTicket,
  "2027-02-21-download": meterData,
  "2027-02-22-good-to-meet-you": followUp,
  "2027-02-24-appointment": dentist,
  "2027-02-25-joining-instructions": trip,
};

export function mail(facts: Facts, random: Streams): FileEntry[] {
  const to = `${facts.owner.name} <${facts.owner.name.toLowerCase().replace(" ", ".")}@post.example>`;
  return Object.entries(LETTERS).map(([name, letter]) => ({
    path: `Mail/${name}.eml`,
    document: mailDocument(() => ({ to, ...letter(facts, random(`files/mail-${name}`)) })),
  }));
}
