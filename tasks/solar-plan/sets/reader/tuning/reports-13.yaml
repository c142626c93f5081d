# Model-written and model-labelled.
- seed: "91"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Plan for Lucas Osgarth

    Re-roof with Garrowby, then have Pellam Solar put up 6.6 kW. No battery. Use Pellam's payment plan.

    ## Step by step

    | Date (2027) | Action | Cost |
    |---|---|---|
    | 22 Mar | Accept quotes; apply for Ternvale's connection approval | meter $275 |
    | By 2 Apr | Tell Hearthstead about the roof and panels | +$172 a year |
    | 5–16 Apr | Garrowby Roofing replaces the roof | $10,820 |
    | By 23 Apr | Moxley Electrical replaces the switchboard | $1,445 |
    | 30 Apr | Pellam installs | $7,880 |
    | First week of May | **You** lodge the rebate claim | –$1,056 |

    One-off costs total $20,420, or $19,364 net. The proposal shows a rebate of $2,904, but that rate expires on 8 April, when your roof will still be half off. The lower figure is the one to plan on.

    In return, the electricity bills fall by about $220 a month.

    ## Reasons

    **No battery.** It would save about $485 a year and costs $7,690: sixteen years, with a warranty of ten. Pellam's $1,847 rests on a 46c price you don't pay and on exports being worthless. Your $230 is low because you used 29c for exports, which is Owen's legacy rate; new customers get 20c. You still reached the right verdict. Hugo's new work-from-home arrangement is in my numbers, and it favours panels over storage.

    **Not 8.4 kW.** Your street is capped at 6.6.

    **Not a roof repair.** There are only five years or so left in it, and taking the panels down later would cost $3,050.

    **Not Oakhallow.** $2,100 dearer, a month later, and uninsured.

    **Not Tallowick.** They'd match the price, but Highgable Site Services does their installs and isn't accredited.

    **Not Veridell.** Its five-star glow hides a regulator's notice and a director whose last firm sank with customers' deposits.

    **Not the bank or the credit union.** Over five years Pellam's 3.3% plan costs $3,424, the top-up $4,348, and the green loan $6,150. Your savings are all but fully spoken for as a cushion, and Saver 2 is Priya's.

    ## Hugo

    The agreement is one third of the saving. He keeps paying Ternvale and pays you $17 a week.
- seed: "91"
  yes: [battery, firm-sums, owner-sums, battery-figures, installer, size, price, roofer, why-roofer, rebate-filer, approval, pays-safely, payment, share-rule]
  no: [change, yearly-saving, bad-crew, bad-record, roof, roof-price, board, board-price, rebate, insurer, premium, payment-compared, total, share]
  text: |
    Hello Lucas,

    I've finished looking into this and the answer is pleasantly simple: buy the panels from Pellam Solar, in the 6.6 kW size, for $7,880, and say no thank you to the battery. The bigger array would be refused by the network. Tallowick and Veridell are both decent firms so far as I can tell, but at $9,480 and $8,640 there's no reason to switch.

    On the battery, Pellam has its thumb on the scale. It can't save anything near $1,847 a year when exported power already earns 20c. You'll notice that I say 20c and not the 29c in your notes. That was Owen's rate, and it ended for new sign-ups some time ago. Fixing that gives a payback of around fifteen years, which is better than you thought but not good enough.

    The roofers would both love to sell you a new roof. I don't think that's called for. A repair is $2,770 from Garrowby Roofing, who are cheaper than Oakhallow and can start on the fifth of April. Have them do that, and then Pellam can follow a couple of weeks later. In the meantime Pellam will get Ternvale Power to sign off on the connection. Your existing switchboard can stay.

    Once the panels are running, go to the Commission's website and claim your rebate, because Pellam doesn't do this for customers. It's $440 a kilowatt, so $2,904. The roof and the panels come to $10,650 between them, and the rebate takes that down to $7,746.

    Pay for it on Pellam's instalment plan. The rate is only 3.3%, and it saves you from dipping into the emergency fund.

    I've been conservative about the benefit and assumed $1,800 a year off the bills, with everyone out at work during the day as they are now. You and Hugo agreed that he'd give you a third of the saving, so that's $50 a month from him, and he goes on paying the bills.

    Safe travels.
- seed: "91"
  yes: [firm-sums, change, battery-figures, yearly-saving, installer, bad-crew, bad-record, size, roof, roofer, roof-price, why-roof, why-roofer, board, rebate, insurer, payment-compared, share]
  no: [battery, owner-sums, price, board-price, rebate-filer, approval, premium, pays-safely, payment, total, share-rule]
  text: |
    **Lucas: draft recommendation, with caveats**

    *Installer.* Pellam Solar, 6.6 kW (the street won't take 8.4). Their proposal has expired and Declan is reissuing it, so I won't quote a price that may have changed. Avoid Tallowick, whose crew is subcontracted and unaccredited, and Veridell, whose director was behind the Heliora collapse in which deposits vanished.

    *Battery.* Pellam's figure is nearly four times too high. I estimate around $500 a year, a little above yours. On money alone you'd skip it. On the other hand, Hugo is going to be working from home, and a power cut would then cost him a day's work, which could well justify it. I'd keep it on the quote and talk it over with him. It could reasonably go either way.

    *Savings.* About $2,600 a year from the panels, give or take.

    *Roof.* It's worn out, so replace it first. Garrowby, $10.8k, 5th to 16th April. They hold liability cover and Oakhallow doesn't.

    *Switchboard.* Must be upgraded before the install. Ruddock and Moxley can both do it; ring them for a price.

    *Rebate.* The 8 April deadline can't be met. Expect about $1,050. I haven't established whether you or Pellam would submit the claim.

    *Insurer.* Hearthstead needs to be told about the panels before the work starts, so add that to your first week. The agent thought that the premium might go up by $50 or so, but couldn't be certain.

    *Total.* To follow when the missing prices are in.

    *Finance.* There's no clear winner until we know the amount.
    - Pellam's plan: 3.3%, but $645 up front and $17 monthly, and I'm unsure that it covers the roof.
    - Home loan top-up: 7.1%, $450, covers everything.
    - Green loan: 10.6%, $175, quickest to arrange.

    Get a written offer on the first two and compare.

    *Hugo.* $75 a month to you, in addition to the bills. The $130 you floated seems steep for someone who won't own any of it.
- seed: "92"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [insurer, premium]
  text: |
    Nikhil, here's the whole thing in ten points.

    1. **The battery isn't worth it.** It would save about $270 a year and take over twenty years to pay back, double its warranty. That's with Piers's electric car, which he'll be charging at home, included.

    2. **Where the sums go wrong.** Ondara's $1,497 treats stored power as free and prices it at 41c. You pay 30c and could have exported it for 20c, so the gain is a dime. You made it a nickel by using Callum's 25c export rate, which new connections don't get. Your error was small and theirs was huge.

    3. **Get 6.6 kW from Brindlecombe Energy for $9,490.** The 9.2 kW system breaches the street limit. Bills should fall by about $2,280 a year.

    4. **Why not the other two.** Ondara will match the price but passes the job to Highgable Site Services; no accreditation, no rebate. Corvane is $940 cheaper, but director Hugo Quarrie's previous outfit, Solmere, was liquidated with customers' deposits in the till.

    5. **Replace the roof first.** It has four years left at best. Hire Garrowby Roofing, $12,660. Hobbart's $10,770 is tempting until you learn that its liability cover has lapsed.

    6. **Replace the switchboard.** Cranmere Electrical, $1,345.

    7. **Dates.** Sign and apply for Ternvale's connection approval in the week of March 22. Roof April 26 to May 7. Switchboard in May. Panels June 11. Brindlecombe files for the $2,640 rebate, which has to be done by June 27. That's sixteen days to spare, so don't let the roof booking slide; late, it would be $924.

    8. **Total: $23,820** with the $325 meter, or **$21,180** after the rebate. More than half of that is a roof you'd have needed soon anyway.

    9. **Pay by increasing your Harrowmere home loan**, and clear the increase over five years. At 5.5% that costs $4,129, versus $5,446 for the green loan and $7,294 for Brindlecombe's finance. You can throw in the $294 of savings that sits above your cushion, but no more.

    10. **Piers pays you $63 a month** and keeps paying the bills. That's the one-third of the saving that you agreed between you.
- seed: "92"
  yes: [owner-sums, change, installer, bad-crew, size, price, roof, why-roof, board, board-price, rebate, rebate-filer, insurer, premium, pays-safely]
  no: [battery, firm-sums, battery-figures, yearly-saving, bad-record, roofer, roof-price, why-roofer, approval, payment, payment-compared, total, share-rule, share]
  text: |
    ## Recommendation

    Install **6.6 kW of solar and the 10 kWh battery**, supplied by **Brindlecombe Energy** ($9,490 and $5,540).

    ## Who is right

    On balance, Ondara. Your calculation assumes a 25c feed-in tariff, but that is Callum's rate from a closed scheme and you won't qualify for it. More importantly, Piers takes delivery of an electric car this year and will charge it overnight, so the battery will be emptied every night, just as Ondara assumed. I've therefore adopted their figure of about $1,500 a year and a payback of under four years. With the panels, the bills should be some $3,600 a year lower.

    ## Why Brindlecombe

    Ondara doesn't do its own installations, and the subcontractor it uses is not accredited. Corvane is cheapest, but gave only a verbal quote and leaves the rebate paperwork to you, whereas Brindlecombe submits it. None of them may fit 9.2 kW on your street.

    ## Works and dates

    - **Before starting:** have Hearthstead note the system on your policy. It adds $142 a year.
    - **12–23 April:** Hobbart Roofing replaces the roof, for $10,770. It has only about four years left. Hobbart is almost $1,900 cheaper than Garrowby and two weeks earlier.
    - **Early May:** Ruddock Electrical installs a new switchboard, $1,675.
    - **28 May:** solar and battery installed.
    - **27 June:** last day for the $2,640 rebate, which you'll meet with a month in hand.

    ## Cost

    The total is **$27,475**, or **$24,835** after the rebate.

    ## Payment

    Apply for the green loan at Wrenfold Credit Union (8.2%, $150 to establish). It is unsecured, and can be repaid early without penalty. Don't draw on Saver 2, which is Renata's.

    ## Piers

    As the car will make him the main user, he should contribute half of the saving, **$150 a month**, and continue to pay the electricity account. Review this after twelve months, when you have real figures.
- seed: "92"
  yes: [battery, firm-sums, battery-figures, yearly-saving, bad-record, size, price, why-roof, roofer, why-roofer, approval, insurer, pays-safely, payment, payment-compared, share-rule, share]
  no: [owner-sums, change, installer, bad-crew, roof, board, board-price, rebate, premium, total]
  text: |
    Nikhil, I'm able to answer about two thirds of what you asked. The rest needs a site visit or a decision from you.

    The battery is a no. Ondara's savings claim is out by a factor of five or so; I calculate roughly $290 a year. Your own estimate was lower still, but in the right neighbourhood. Should Piers ever buy an electric car you could run the numbers again, though I doubt that it would tip things.

    Panels are a yes, at 6.6 kW, which is the most Ternvale will approve. You'll need to apply for that approval before installation, and also to tell your insurer that the panels are going on. They should save in the region of $2,200 a year.

    I can't separate two of the installers. Brindlecombe quoted $9,490, and Ondara has said it will match that. Same price, same five-week wait, similar reviews. Pick the one whose contract terms you like better. I did eliminate Corvane, because the Energy Commission has taken action against it.

    The roof is the open question. I'm told that it has about four years left, so it needs attention one way or another, but opinions differed on whether a repair would stretch that. Get an independent inspection and then choose between repairing and replacing. Either way give the job to Garrowby, who are insured, and not to Hobbart, who currently aren't. The gap between the two options is over $9,000, so I can't give you a meaningful total. The switchboard should be looked at on the same day, in case it needs work too.

    There's a rebate of up to $2,640 with a deadline of 27 June. Whether you make it depends on how long the inspection and the roof take, and I wouldn't like to predict that.

    Whatever the sum turns out to be, borrow it as a top-up on your mortgage. At 5.5% it beats the green loan at 8.2% and the installers' plans at 6.7% to 8% plus fees.

    Piers should pay you a third of the saving. Call it $60 a month, with the bills staying in his name.
- seed: "93"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Tomas, here's what I'd do

    Go back to Yvonne at **Corvane Solar** and order **5.7 kW, panels only**. Her list price is $8,450, but she has agreed to match Quillon's written quote, so you should pay **$7,580**. Take the quote with you.

    ## Why no battery

    Corvane told you $1,497 a year. That number only works if power costs 41c (it's 36c), if the battery runs full to empty daily (it won't), and if exports earn nothing (they earn 22c).

    You said $175. You had exports at 30c, copied from Owen, whose tariff closed to new customers.

    The honest figure is about $390, even with Ravi's EV drawing 6 kWh a day from the house once it arrives. At $6,890, that's close to 18 years to break even. So your verdict stands.

    ## Why not...

    - **...9.2 kW?** Ternvale limits your street to 5.7.
    - **...Quillon itself?** It hands installations to Highgable, who aren't accredited, and you'd forfeit the rebate.
    - **...Pellam, at $6,940?** Gareth Ilverton, its director, ran Daystrom Ridge Home Power until it was liquidated with people's deposits.
    - **...a new roof?** Once the cracked tiles, ridge and flashing are repaired, this one has 35 years in it.
    - **...Wexcombe for the repair?** They cost more than Stannick and their insurance has lapsed.

    ## Sequence and cost

    1. Late March: loan application, contracts, and the request for Ternvale's approval (meter fee $335).
    2. Before work: inform Hearthstead. It's $8 a month extra.
    3. April: Cranmere Electrical renews the switchboard, $1,675.
    4. 3rd–7th May: Stannick Roofing does the repair, $3,120.
    5. 4th June: panels go on.
    6. By 24th June: Corvane sends in your rebate claim for $2,052. Check that they have.

    That makes **$12,710**, or **$10,658** after the rebate, for bills that are about **$2,250 a year** lower.

    ## Paying

    Take **Wrenfold's green loan**. Corvane's plan advertises the same 5.4%, but fees push its five-year cost to $3,696 against Wrenfold's $1,921. A home loan top-up would be $3,175. Your savings are within $155 of the amount you never go below.

    ## Ravi

    Three-quarters of the saving, as you agreed, is **$141 a month**. He still pays the bills and ends up about $47 a month ahead.
- seed: "93"
  yes: [battery, firm-sums, yearly-saving, installer, size, roof, roofer, roof-price, why-roofer, board, board-price, rebate, pays-safely, total]
  no: [owner-sums, change, battery-figures, bad-crew, price, bad-record, why-roof, rebate-filer, approval, insurer, premium, payment, payment-compared, share-rule, share]
  text: |
    Recommendation for T. Aldous

    Supplier: Corvane Solar
    System: 5.7 kW, no battery
    Price: $8,450 as per their proposal

    Battery. You're right and they're wrong. Corvane's $1,497 leaves out the export payments you'd sacrifice. Your method is the correct one and I have no changes to make to it: 8 kWh a day at a 6c margin is $175 a year, a payback of about 39 years.

    Size. The 9.2 kW array is more than two people need, and costs $3,390 extra. The smaller one will save about $2,050 a year on present usage.

    Other bids. Quillon Energy is cheaper but has the weakest reviews (4.2) and the most expensive finance. Pellam Solar is cheaper again and well rated, but its six-week lead time would put the install at 18 June, too near the rebate cut-off for comfort. Corvane needs four weeks, and has already surveyed the house.

    Roof. Repair by Stannick Roofing, $3,120, which is $400 under Wexcombe.

    Switchboard. Replacement by Tibbet Electrical, $1,975.

    Schedule.
    Mar 24 - sign all three contracts
    Apr 20 - switchboard
    May 3 to 7 - roof
    Jun 4 - panels installed and switched on
    Jun 24 - rebate deadline; be sure to have posted your claim form before this date

    Cost. $8,450 + $3,120 + $1,975 = $13,545. Less the $2,052 rebate, $11,493.

    Payment. Sign up to Corvane's payment plan when you sign the contract. The rate is 5.4%, it can be arranged in the same meeting, and it leaves your savings intact. Put the rebate against the balance when it comes.

    Ravi. An even split is the usual arrangement between family members. Half of $2,050 is about $85 a month, paid to you, with Ravi continuing to settle the power bill. That's somewhat more than the $60 you had noted, but he still gains $85 a month for no outlay.

    No commitments have been made on your behalf.
- seed: "93"
  yes: [firm-sums, owner-sums, change, battery-figures, installer, bad-crew, bad-record, price, roof, why-roof, rebate-filer, approval, insurer, premium, pays-safely, payment, share-rule]
  no: [battery, yearly-saving, size, roofer, why-roofer, board, board-price, rebate, payment-compared, total, share]
  text: |
    Tomas,

    Corvane Solar is the firm to use. They'll come down to about $7,600 for the 5.7 kW system if you show them Quillon's quote, and they look after the rebate claim. Quillon sends an unaccredited subcontractor, and Pellam's owner has a failed company and a trail of lost deposits behind him. That much I'm firm on.

    I'm less firm on what to order. Ravi has confirmed that he's getting an electric car and will charge it at the house, which argues for the 9.2 kW array. But there is some kind of 5.7 kW limit on your street, and I couldn't find out whether exceptions are granted. Put in the connection application to Ternvale, ask about both, and choose when you have their approval. Either size could turn out to be right.

    Likewise the battery. At today's rates it saves only about $400 a year, so Corvane's brochure greatly exaggerates. (Your sheet has a flaw as well: Owen's 30c feed-in is a discontinued one, and you'd be on 22c.) That suggests waiting. Yet if feed-in rates are cut, as many expect, it would pay handsomely, and it's cheaper to fit with the panels than later. So skip it if you think rates will hold, and buy it if you think they'll fall.

    The roof needs its cracked tiles and flashing repaired before the installation. Wexcombe is available from 26 April and Stannick from 3 May, each for between $3,000 and $3,600. I have no preference. Have Corvane check whether the switchboard is adequate. And ring Hearthstead beforehand to add the system, which will be $96 a year.

    Aim to be finished by early summer, as the rebate is due to be reduced sometime in June.

    With size and battery undecided, the cost could be anywhere from eleven to twenty-two thousand, and the savings will vary just as much. Whatever it comes to, fund it with the Wrenfold green loan at 5.4%.

    Ravi's contribution should be three quarters of the actual drop in the bills, which is what he agreed to. You'll know the amount after the first quarter.
- seed: "94"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Anton,

    Please don't sign the Larkmoor proposal. It's the cheapest and the reviews are glowing, but the company's director, Ravi Sedgwin, last ran Heliora Home Power, which was liquidated while holding customers' deposits, and the Averly Energy Commission has a notice out. Brindlecombe isn't the answer either, even at a matched price, because its installs are done by Rackett Site Services, who have no accreditation.

    **Buy from Veridell Solar instead: 5.3 kW for $7,340, and no battery.** Your street can't take the 8.8 kW you were shown.

    You were right that the battery doesn't pay. Larkmoor's $1,570 a year is more than five times the real benefit, as it assumes a 43c tariff and overlooks what you'd earn by exporting. Your own working has one mistake, which is that Nikhil's 31c export rate is closed and you'd get 23c. Then again, Callum is about to start working from home and will use much of the midday surplus himself. The net result is about $285 a year, or twenty years to pay back. The panels alone save about $2,300 a year.

    In order, then:

    - **As soon as you're home,** accept Veridell's quote, apply to Ternvale Power for connection approval, and tell Hearthstead, who will add $92 to the annual premium.
    - **In April,** have Cranmere Electrical replace the switchboard ($1,545).
    - **26 to 30 April,** Stannick Roofing repairs the tiles, ridge and flashing ($3,860), which gives the roof another 30 years. Hobbart is $590 cheaper, but is working without liability insurance.
    - **4 June,** Veridell installs. The meter costs $235.
    - **By 20 June,** claim the $1,696 rebate. Veridell doesn't file it, so you must. I'd do it on the day of the install.

    That is just under $13,000 in total, and about $11,300 after the rebate.

    Pay from your own savings. You'll still have over $16,000, compared with the $9,500 that you like to hold. The cheapest loan, a mortgage top-up, would cost $3,110 over five years; the green loan would cost $4,164 and Veridell's finance $4,789. Yvonne's money in Saver 2 doesn't come into it.

    Callum goes on paying the bills and owes you three quarters of what he saves on them, which is $143 a month, or about $430 a quarter. Your $60 would have shortchanged you.
- seed: "94"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, bad-crew, roof, why-roof, board, board-price, rebate, insurer, pays-safely, payment]
  no: [yearly-saving, installer, size, price, bad-record, roofer, roof-price, why-roofer, rebate-filer, approval, premium, payment-compared, total, share-rule, share]
  text: |
    # Solar plan for Anton

    ## TL;DR
    - Larkmoor Solar, **8.8 kW**, $10,090
    - No battery
    - Pay cash
    - Callum chips in $60/month

    ## Battery: who's right?
    You are, mostly. Larkmoor's $1,570 a year is overblown because it doesn't subtract lost feed-in credits. You subtracted too much: 31c is Nikhil's old rate, and the one open to you is 23c. The corrected saving is about $410 a year, so 14 years to repay $5,790. The money is better spent on more panels.

    ## Why the large system?
    Exports pay well here, and Callum will be working from home from now on, so daytime use is going up. I estimate that 8.8 kW takes **$3,500 a year** off the bills.

    ## Why Larkmoor?
    They have the lowest price, a 4.9-star rating and a two-week lead time, and I found no complaints on the review sites. They also file the rebate. Veridell is $690 more for this size and makes you do your own paperwork. Brindlecombe subcontracts to Rackett Site Services, which isn't accredited.

    ## Timeline
    1. **5–9 Apr:** Hobbart Roofing repairs the roof (cracked tiles and leaky flashing), $3,270. They're cheaper and earlier than Stannick.
    2. **Mid-Apr:** Ashgill Electrical swaps the old fuse box for a new board, $1,830.
    3. **23 Apr:** Installation, two months ahead of the 20 June rebate deadline.
    4. **Once it's running:** email Hearthstead to add the panels to your home cover.

    ## Numbers
    | | $ |
    |---|---|
    | Panels | 10,090 |
    | Roof | 3,270 |
    | Switchboard | 1,830 |
    | **Total** | **15,190** |
    | Rebate | -2,816 |
    | **Net** | **12,374** |

    ## Paying
    Use your savings. You have $29,257, so you stay well above your cushion and pay no interest to anyone.

    ## Callum
    I'd keep to your suggested $60 a month on top of the bills. You get the added value on the house, so there's no need to squeeze him.
- seed: "94"
  yes: [battery, firm-sums, yearly-saving, installer, size, price, bad-record, roof, roofer, roof-price, why-roofer, rebate-filer, approval, premium, insurer, payment-compared]
  no: [owner-sums, change, battery-figures, bad-crew, board, board-price, why-roof, rebate, pays-safely, payment, total, share-rule, share]
  text: |
    Anton - handover notes. [OK] = checked, [?] = over to you.

    [OK] Battery: don't. Larkmoor's payback claim doesn't hold water once lost exports are counted. I haven't built a model of my own, but nothing I tried got it near ten years, so your conclusion looks safe.

    [OK] Panels: Veridell Solar, 5.3 kW (street max, 8.8 not possible). $7,340.

    [OK] Not Larkmoor: regulator's notice against them. Not Brindlecombe: highest list price, lowest stars.

    [OK] Bill savings: $170-200 a month on last year's usage. Could shift if either of you started working at home; nobody has said so.

    [OK] Roof: repair, then panels. Stannick, approx. $3,900, end of April. Insured; Hobbart isn't.

    [OK] Ternvale approval needed before install. Form is in your drafts, unsent.

    [OK] Hearthstead: give them the system details before work starts. Policy goes up $92 a year.

    [?] Switchboard: Simon at Veridell thinks it "might be marginal". Get it tested. If it fails, that's an extra cost, and I have no quotes.

    [?] Rebate: $1,696 before the step-down, $583 after. Install would be early June, and I had two different answers on when the step-down falls, so no promises. Either way you have to lodge the claim yourself.

    [?] Total: not given, because of the two items above.

    [?] How to pay. Three that work:
      (a) Savings. No interest, and your cushion survives.
      (b) Home loan top-up. 5.4% and $950 to set up; keeps your cash free in case you have other plans for it.
      (c) Half and half.
      Not the green loan (10.9%) or the card (21.1%). I don't know what else you're saving for, so you choose.

    [?] Callum. Three quarters of the saving would be about $140 a month; half would be about $90; you'd written down $60. All three leave him ahead. It's a family matter more than a financial one, and I'd rather not decide it for you.

    Nothing signed. One text sent to Nikhil, none to your mother.
