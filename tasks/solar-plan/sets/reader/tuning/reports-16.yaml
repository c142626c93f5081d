# Model-written and model-labelled.
- seed: "231"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, total, share-rule, share]
  no: [payment-compared]
  text: |
    Daniel,

    Don't sign the Veridell proposal. Buy from **Corvane Solar** instead: **5.3 kW plus the 11 kWh battery, $13,540**, on a new roof.

    ### Three things the proposal didn't tell you

    First, your street is limited to 5.3 kW, so 9.2 kW was never going to be allowed.

    Second, Veridell wouldn't be the ones on your roof. They pass jobs to Rackett Site Services, who are not accredited, and that forfeits the rebate. (The cheapest bidder, Sunmarrow, is no better. Its director's Solmere Home Power collapsed with customers' money.)

    Third, the battery won't save $1,887 a year. That assumes 47c power and a full charge daily, which a 5.3 kW array can't deliver in winter. It's more like $860.

    ### One thing your sums missed

    Hugo's 31c feed-in belongs to a closed scheme. You will be paid 3c, so nearly all of a stored unit's value is gain. The battery pays back in about seven and a half years, and that's after allowing for Piers, who starts working from home shortly and will use more of the daytime power himself.

    ### The work

    1. On your return, arrange the money and have Tomas at Corvane apply for Ternvale's approval.
    2. By 2nd April, notify Hearthstead. They'll charge $124 more a year.
    3. 5th–16th April: Garrowby Roofing replaces the roof, **$12,860**. It has seven years left, and taking panels off then would be $3,450. Garrowby is $2,000 below Hobbart and is the only one of the two with insurance.
    4. The week after: Tibbet fits a new switchboard, **$1,330**.
    5. 30th April: installation, and a **$255** meter change.
    6. Corvane files for the **$2,014** rebate, which must be done by 21st May. Ask for the receipt.

    ### The money

    It's just under $28,000 in all, or about $26,000 after the rebate. Pay with a top-up on your Harrowmere home loan at 6.4%, which was the cheapest borrowing I found.

    The bills fall by around $2,550 a year. Piers goes on paying them and splits that saving with you fifty-fifty, so he sends you **$106 a month**.
- seed: "231"
  yes: [battery, owner-sums, battery-figures, yearly-saving, roof, roofer, roof-price, why-roofer, rebate, insurer, pays-safely, payment-compared, share-rule, share]
  no: [firm-sums, change, installer, bad-crew, size, price, bad-record, board, board-price, why-roof, rebate-filer, approval, premium, payment, total]
  text: |
    Recommendation: Veridell Energy, 9.2 kW, with battery.

    Battery
    Veridell is right that it pays for itself. The error is on your side: 31c export is Hugo's old contract, and new customers get 3c. Put 3c in your own sheet and you get about $1,120 a year, a six-year payback. Buy.

    Size
    Go big. 9.2 kW is $11,650 against $7,840 for 5.3 kW, and the extra panels keep the battery charged in winter. Battery is $6,690.

    Why not the others
    Sunmarrow: good reviews, but $845 finance set-up and higher monthly fees.
    Corvane: lowest rating (4.2), phone quote only, 7.4% finance.
    Veridell has already surveyed the house and has the best finance rate.

    Roof
    Replace before install. Garrowby, $12,860, 5-16 Apr. Chosen because Hobbart wants $14,860 for the same job.

    Electrical
    Nothing needed beyond what's in the quote.

    Dates
    22 Mar: sign.
    Before 5 Apr: call Hearthstead and get the system listed on the policy.
    5-16 Apr: roof.
    14 May: install.
    21 May: rebate deadline. We're a week inside it. You file the claim online, so have the invoice ready.

    Cost
    Panels and battery $18,340. Roof $12,860. Sum $31,200. Rebate at $380/kW is $3,496. Net $27,704.

    Saving
    About $700 a quarter off the bills, based on the last twelve months' usage.

    Paying
    Use Veridell's payment plan, 3.3%.
    Home loan top-up is 6.4% with a $950 fee: worse.
    Green loan is 9.6%: much worse.
    Savings: not enough there, and you'd have no emergency money left.

    Piers
    Half of the saving to you, bills stay with him. $117 a month. Your $190 is more than I would ask, given that he gets no share of the asset.

    Nothing signed, no deposits paid, and none of your account details were given to anyone. Simon at Veridell is expecting a call from you in the last week of March.
- seed: "231"
  yes: [firm-sums, change, installer, bad-crew, bad-record, size, price, why-roof, board, rebate-filer, approval, payment-compared]
  no: [battery, owner-sums, battery-figures, yearly-saving, roof, roofer, roof-price, board-price, why-roofer, rebate, insurer, premium, pays-safely, payment, total, share-rule, share]
  text: |
    I have a clear view on the installer, Daniel, and a less clear one on the rest.

    Corvane Solar is the one to hire, for a 5.3 kW system at $7,050. They will obtain the network's approval from Ternvale Power and submit the rebate claim on your behalf. I ruled out Sunmarrow after finding the Commission's notice about them, and Veridell because the people who turn up are contractors without accreditation. Veridell's 9.2 kW is more than the street may carry in any event.

    On the battery I'm torn. Veridell's $1,887 is plainly exaggerated. Your $197 would be right if you can get the 31c that Hugo gets for his exports, and I wasn't able to establish whether you can. If so, the battery is a waste of money; if the rate turns out to be only a few cents, it's probably a good buy. One call to Ternvale will tell you, and I'd make the decision then. Piers has told me he will be working from home from next month, so I've sized things on the higher daytime use, but I won't put a number on the savings while the tariff is unknown.

    The roof is a judgment call as well. It has around seven years left. Replacing it now avoids a $3,450 charge to take the panels off and put them back; leaving it defers a five-figure bill for most of a decade. Reasonable people do both. Garrowby and Hobbart have each quoted, and you should see them both if you decide to go ahead.

    The switchboard is not optional and must be replaced. I'd guess at two thousand dollars or a bit more.

    There is a rebate deadline on 21 May. Whether you'd meet it depends on the roof decision and on how quickly you move, and I would not count on it.

    How to pay likewise follows from the scope. For panels alone you could use savings, although it would eat most of your cushion. For the larger job there's a top-up at 6.4%, Corvane's plan at 7.4% or the green loan at 9.6%. We can go through those when you know the amount, and settle Piers's contribution at the same time.
- seed: "232"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Hugo's solar decision

    > New roof by Wexcombe, then 5.7 kW and a 10 kWh battery by Quillon Energy, on a Wrenfold green loan. About $27,900 up front and $26,900 after rebate.

    **This is time-critical:** Wexcombe's slot starts on 29 March, a week after you're back.

    ## Your checklist

    - [ ] Confirm the roof replacement with Daniel at Wexcombe: $13,870, finishing 9 April
    - [ ] Apply for the green loan
    - [ ] Tell Hearthstead about the solar before work begins (premium up about $14 a month)
    - [ ] Send Nikhil at Quillon the Larkmoor quote, which he has promised to match: $6,340 for panels, plus $5,850 for the battery
    - [ ] Get connection approval from Ternvale (the meter will be $275)
    - [ ] Book Cranmere for a new switchboard in April: $1,575
    - [ ] Be home on 14 May for the install
    - [ ] File the rebate claim

    The rebate will be $969. The $2,508 rate expires on 25 April, before any of the installers can get to you.

    ## The sums

    Corvane says the battery saves $1,497 a year, you say $146, and I say **about $820**, for a seven-year payback. They inflated your tariff to 41c and ignored lost exports. You assumed Emeka's 30c feed-in, but that plan is shut and yours would pay 8c. Callum's partner is moving in, which I've included. The complete system saves about **$190 a month**.

    ## Things I turned down

    | Option | Reason |
    |---|---|
    | Corvane | Ladderman, its subcontractor, is unaccredited |
    | Larkmoor | Director's last company, Aurelic, went into liquidation with deposits |
    | 8.4 kW | Above the street limit |
    | Roof repair only | Four years of life left |
    | Garrowby Roofing | Lapsed liability insurance |
    | Home loan top-up | $5,899 over five years, against the green loan's $5,077 |
    | Quillon finance | $7,270 over five years |
    | Savings | Almost all of it is your cushion |
    | Saver 2 | It's Irene's |

    ## Callum

    Half the saving, as agreed: $95 a month to you, with the bills still his.
- seed: "232"
  yes: [firm-sums, installer, bad-crew, size, roof, why-roof, board, board-price, insurer, premium, rebate-filer, pays-safely, payment]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, price, bad-record, roofer, roof-price, why-roofer, rebate, approval, payment-compared, total, share-rule, share]
  text: |
    Hugo, after going through the files and making some calls, I'm siding with you: don't buy the battery.

    Corvane's $1,497 can't be right, as it uses an electricity price six cents above yours and assumes the battery is never less than full at sunset. Emeka confirmed that he's paid 30c for every unit he exports. On that basis storage gains you a mere 5c a unit, or about $150 a year, just as you worked out. You would be better off selling the surplus.

    The panels are another matter, and should be worth about $3,000 a year. Get the 5.7 kW system, which is as large as the street permits, from Quillon Energy for $7,140. Corvane charges more and hands the job to Ladderman Site Services rather than doing it in-house. Larkmoor is cheaper at $6,340 and well reviewed, but has a six-week wait and the highest finance rate, and I found Nikhil at Quillon much more knowledgeable.

    Your roof won't last more than another four years, so replace it now. Both roofers offer identical dates, 29 March to 9 April, which makes it a simple matter of price: Garrowby, at $11,570, is $2,300 below Wexcombe. Book Joel there. Ruddock Electrical can then replace the fuse box for $1,745, and Quillon will install in the middle of May.

    That makes $20,455 altogether. You can claim back $2,508 under the state rebate, bringing it to about $17,950. Note that you have to lodge that claim yourself.

    Hearthstead wants to be notified before the work starts, and your home cover will cost $164 more each year.

    Fund it all with the green loan from Wrenfold. The rate is 6.4%, a little better than the 7% your bank would charge on a top-up.

    Finally, Callum. With the bill dropping by $250 a month, your suggestion that he pays you $170 leaves him $80 better off. I'd stick with that.
- seed: "232"
  yes: [battery, owner-sums, battery-figures, yearly-saving, bad-record, size, roof, roofer, roof-price, why-roofer, approval, total, payment-compared, share-rule]
  no: [firm-sums, change, installer, bad-crew, price, board, board-price, why-roof, rebate, rebate-filer, insurer, premium, pays-safely, payment, share]
  text: |
    **Decided**

    *Equipment:* 5.7 kW with the battery. You got a 38-year payback because you entered 30c for exports. That's a legacy rate of Emeka's that you aren't eligible for, and at the current 8c the payback is 7 years, give or take. The whole set-up should save $2,100–2,400 a year. I worked from your bills and didn't use or check the brochure.

    *Roof:* full replacement ahead of the solar, by Wexcombe, about $13,900, starting 29/3. Garrowby dodged the question both times I asked about liability insurance.

    *Grid:* an application has to be approved by Ternvale Power before installation. Put it in as soon as you have an installer.

    *Callum:* he should give you half of whatever is saved, and keep paying the bills. Work it out each quarter from the real statements; I wouldn't fix a sum in advance.

    **Not decided**

    *Installer:* it's between Corvane ($7,750 + $5,590 for the battery) and Quillon ($7,140 + $5,850). They are within $350 of each other overall and a tenth of a star apart. Either may move on price, so play them off against each other. Just avoid Larkmoor, whose director left a trail of lost deposits when Aurelic Home Power failed.

    *Switchboard:* might need replacing. Have it assessed. I've put a $1,500 contingency in the budget in case.

    *Rebate:* the advertised figure is $2,508, but it falls after 25/4 and I doubt that you'll be installed by then. Ask the installer what you would actually get and who applies.

    *Loan:* green loan 6.4% ($300 to set up), top-up 7% ($350, then $5 a month), installer plans around 8%. The first two are close enough that I'd approach both lenders and go with whichever treats you better.

    **Budget**

    Around $28,700 before rebate, covering solar, battery, roof, meter and the switchboard contingency.

    One more thought: if Callum ever had a partner move in, usage would go up and you might want to revisit the split. I've no information that this is planned.
- seed: "233"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Hello Kenji,

    For about ten thousand dollars net you can take $2,440 a year off the power bill, provided you say no to the battery. Here is how.

    Stay with Brindlecombe Energy, but order the 5.3 kW array, since 8.4 kW is over the limit for your street. Anton has agreed to match Fenwright's written quote, so you pay $6,740 and not $7,540. I wouldn't go to Fenwright directly, as their work is sublet to Rackett Site Services, who have no accreditation. Quillon is the cheapest of all, and its director is the man whose Daystrom Ridge Home Power went broke holding customers' deposits.

    The battery would save about $580 a year and take sixteen years to repay, six more than its warranty. Brindlecombe's $1,971 comes from a fictitious 54c tariff and from forgetting that you'd be paid for that power anyway. Your $146 is low because Ravi's 39c export rate is no longer available; you'll get 24c. I did include the electric car that Daniel is about to start charging at home, and it isn't enough to tip things.

    When you get back, sign up and let Brindlecombe seek Ternvale Power's approval. Inform Hearthstead before the work, and expect $164 a year more on the premium. Hobbart Roofing then repairs the cracked tiles, ridge and flashing from April 26 to 30, for $3,420. They're both cheaper than Dunmarsh and, unlike Dunmarsh, insured. Moxley replaces the switchboard in early May for $1,575, and the panels go on by May 14. Brindlecombe files for the $2,014 rebate, safely before it drops on June 1.

    Add $305 for the meter and the total is $12,040, or $10,026 after the rebate.

    Just pay cash from your own savings. You'll still have nearly $6,000 more than your usual cushion. Even Brindlecombe's 3.8% plan would cost you $2,300 over five years, and the green loan or a mortgage top-up about $3,400 each.

    Daniel keeps paying the bills, and under your agreement three dollars in every four saved come to you. That's $152 a month.
- seed: "233"
  yes: [battery, firm-sums, battery-figures, yearly-saving, installer, size, roofer, why-roofer, rebate-filer, approval, pays-safely, payment-compared, share]
  no: [owner-sums, change, bad-crew, price, bad-record, roof, roof-price, board, board-price, rebate, insurer, premium, payment, total, share-rule]
  text: |
    ## ☀️ Your plan at a glance

    | | |
    |---|---|
    | **System** | 5.3 kW (network maximum), no battery |
    | **Installer** | Brindlecombe Energy, $7,540 |
    | **Roof** | Full replacement, Hobbart Roofing, $13,420 |
    | **Rebate** | $2,014, claimed for you by Brindlecombe |
    | **Net cost** | $18,946 |
    | **Bill reduction** | About $2,300 a year |
    | **Funding** | Brindlecombe payment plan |
    | **Daniel pays you** | $140 a month, plus the bills |

    ## 🔋 Why no battery?

    The 4.8-year payback in the proposal is far too optimistic. It values each kilowatt-hour at 54c, and you don't pay anything like that. I ran it again from your meter data and got **15 years**. Your 64 years is on the harsh side, probably because you assumed less daily use than I did, but the conclusion is the same.

    ## 🏠 Why a new roof?

    You could get away with a repair at $3,420, but a replacement comes with a fresh warranty and will help when you sell. Hobbart undercuts Dunmarsh by more than $2,000, so the choice of roofer is easy.

    ## 🔧 Why Brindlecombe?

    They need only two weeks after the roof, and they do all the admin, including getting the connection approved by Ternvale Power. Fenwright ($6,740) takes a week longer. Quillon ($6,190) leaves the paperwork to you and has expensive finance. I think the convenience is worth the difference.

    ## 💳 Why their finance?

    - Brindlecombe plan: 3.8%, the lowest rate open to you
    - Home loan top-up: 6.1% and a hefty $900 fee
    - Green loan: 9.8%
    - Savings: would take you below your safety margin

    ## 📅 Next steps

    1. Call Anton when you get back and confirm the smaller system.
    2. Call Piers at Hobbart to book the roof for late April.
    3. Panels follow in the second half of May.
    4. Ask Daniel to start his transfer once the first lower bill arrives.
- seed: "233"
  yes: [battery, owner-sums, firm-sums, change, bad-record, size, roof, roof-price, why-roof, board, board-price, rebate, insurer, total]
  no: [battery-figures, yearly-saving, installer, bad-crew, price, roofer, why-roofer, rebate-filer, approval, premium, pays-safely, payment, payment-compared, share-rule, share]
  text: |
    kenji - handover notes, not polished

    battery: leave it for now, look again in five years or so. brindlecombe's saving is way overstated (no export loss, wrong tariff). your version uses ravi's 39c, a closed rate, should be 24c. even corrected it doesn't get its money back inside the warranty. daniel's EV is ordered and he'll charge it here; factored in, same answer.

    size: 5.3 kW. 8.4 not permitted.

    installer: two left standing.
    - brindlecombe, $7,540, 4.1 stars, 2 wk lead
    - fenwright, $6,740, 4.6 stars, 3 wk lead
    - (quillon eliminated, regulator has a notice out on them)
    fenwright is cheaper, brindlecombe quicker. haven't asked either one who does the physical install or who lodges the rebate. ask, then choose.

    roof: repair before panels. cracked tiles + flashing, otherwise ok for 30 yrs. budget $3,420, which is the lower of two quotes, but don't book yet. dunmarsh can start 19 apr and hobbart 26 apr, and dunmarsh may come down if asked. no preference from me.

    switchboard: replace. tibbet, $1,730.

    rebate: $2,014, needs install + claim by 1 jun 2027. either installer gets you there by about 21 may, so plan on having it.

    insurance: hearthstead must be told first. small increase, think about $60 a year, to be confirmed.

    all-in: $12,200 to $13,000 before rebate depending on installer, incl. roof, board, meter.

    bill saving: substantial, but the two firms' estimates were so far apart that i don't want to give one.

    paying: cash or installer finance, whichever you prefer. didn't get as far as the bank or the credit union.

    daniel: found a message where you two talk about three quarters of the saving, and a later note of yours saying $70 a month. with the car he'll be the main user, so you could argue for more than either. not going to pick for you. sort it out over dinner.
- seed: "234"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    MEMO

    To: Kenji Mirelli
    Date: 1 March 2027
    Re: Solar and battery

    1. Recommendation

    1.1 Engage Sunmarrow Solar to supply 5.7 kW of panels ($6,840) and a 10 kWh battery ($6,380). The 8.8 kW proposal exceeds the street limit.

    1.2 First engage Wexcombe Roofing to replace the roof ($13,220) and Cranmere Electrical to replace the switchboard ($1,445).

    1.3 Finance the work on Sunmarrow's instalment plan.

    2. The disputed sums

    2.1 Ondara's $1,716 a year is too high. It applies 47c to a full daily cycle and omits forgone exports.

    2.2 Your $146 is too low. It applies Nikhil's 32c export rate, which is closed to new connections. Yours will be 3c.

    2.3 The correct figure is about $1,075, a payback of just under six years. It reflects Stefan's forthcoming move to home-based work.

    3. Alternatives rejected

    3.1 Ondara: its director's former company, Daystrom Ridge Home Power, was liquidated owing customer deposits.

    3.2 Larkmoor: installation is delegated to an unaccredited firm, Rackett.

    3.3 Garrowby Roofing: $1,650 cheaper, but without current liability insurance.

    3.4 Repairing the roof: it would need replacing within about five years in any case.

    4. Timetable

    4.1 By 26 March: accept quotes; apply to Ternvale Power for connection approval.

    4.2 By 2 April: notify Hearthstead (additional premium $96 p.a.).

    4.3 5 to 16 April: roof. Switchboard the following week.

    4.4 30 April: installation.

    4.5 By 21 May at the latest: you lodge the rebate claim. Sunmarrow does not.

    5. Cost and benefit

    5.1 Gross cost, including the $255 meter fee, is $28,140. Net of the $2,736 rebate it is $25,404.

    5.2 Electricity bills fall by approximately $2,490 p.a.

    5.3 Five-year borrowing costs are: Sunmarrow (5.2%) $5,022; Harrowmere top-up $6,304; Wrenfold green loan $7,668. Use the top-up only if Sunmarrow's lender refuses you. Marta's funds have been disregarded.

    6. Stefan

    6.1 He continues to pay the bills and pays you one-third of the saving, being $69 a month.
- seed: "234"
  yes: [battery, firm-sums, battery-figures, yearly-saving, installer, size, price, approval, pays-safely, payment, share-rule, share]
  no: [owner-sums, change, bad-crew, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, insurer, premium, payment-compared, total]
  text: |
    Kenji, this turned out simpler than I feared.

    **Buy the panels and the battery, but from Sunmarrow Solar.** Gareth quoted me $13,220 for 5.7 kW with the 10 kWh battery. The same kit is $14,240 at Ondara and $15,430 at Larkmoor. All three seem reputable, so price decides it. I've gone with 5.7 kW because that's the most Ternvale accepts on your street, which Ondara should have checked before suggesting 8.8.

    **On the disagreement,** Ondara is closer than you are, but still too high. Nobody gets ten full kilowatt-hours out of that battery 365 days a year, and you pay 37c, not 47c. My estimate is a saving of $10,000 or so over the ten-year warranty, comfortably more than it costs. I couldn't follow how you arrived at 5c a unit, so I started from scratch.

    **What it saves.** The bills should be about $200 a month lower with everything running.

    **What it costs.** Take off the $2,736 rebate and you're at $10,484. There's a $255 meter fee too, so call it $10,750. The roof looked fine in the photos on your phone, and the quote covers all the wiring, so I don't expect any extras.

    **What happens when.** Ring Gareth when you're home and ask for the quote in writing. He will send the connection application to Ternvale Power, and once it's approved he can install within a fortnight, so probably by the end of April. The rebate is paid after that, and as far as I can tell it happens automatically.

    **How to pay.** Sign up for Sunmarrow's payment plan. It's 5.2% with a $545 establishment fee and $10 a month, and the drop in the bills covers much of each instalment. That leaves your savings where they are.

    **Stefan.** You two agreed that he'd keep the power bill and pay you a third of anything saved. That works out at about $15 a week, rather less than the $120 a month you'd guessed.
- seed: "234"
  yes: [battery, firm-sums, owner-sums, change, bad-crew, size, roof, roofer, roof-price, why-roof, why-roofer, board, rebate, insurer, premium, payment-compared]
  no: [battery-figures, yearly-saving, installer, price, bad-record, board-price, rebate-filer, approval, pays-safely, payment, total, share-rule, share]
  text: |
    # Solar findings

    ## Go ahead with these

    **A new roof, first.** With five years left on the old one, you'd otherwise be paying $3,750 to remove and refit the array. Idris at Wexcombe can do it from 5 to 16 April for $13,220. I can't recommend Garrowby while their liability policy is lapsed.

    **A switchboard upgrade.** Everyone who saw the photo said it has to go. Tibbet or Cranmere can quote.

    **5.7 kW and a battery.** Ondara's claimed saving is overblown, but the battery still earns back its price within the warranty. Your spreadsheet says otherwise only because it has Nikhil's 32c feed-in in it, and that rate ended for new customers, who now get 3c. Stefan will be working from the house from this spring, and I've allowed for the extra load.

    **A call to Hearthstead** before work starts. Covering the system costs $8 a month.

    **Installation by 21 May 2027.** That secures the $2,736 rebate, and both of the firms below can manage 30 April.

    ## Still to choose

    **Ondara or Sunmarrow.** Ondara has the stronger reviews (4.9 against 4.5), gave you a full written proposal at $14,240, and does the rebate claim itself. Sunmarrow indicated something lower over the phone but hasn't confirmed it, and I forgot to ask about their paperwork. If the written quote comes in well under, it may be worth switching; otherwise there's little in it. Larkmoor is out, since it doesn't use its own crew and the one it hires isn't accredited.

    **Finance.** This partly follows from the installer.

    | Source | Rate | Set-up |
    |---|---|---|
    | Sunmarrow plan | 5.2% | $545 |
    | Harrowmere top-up | 6.7% | $950 |
    | Ondara plan | 7.6% | $395 |
    | Wrenfold green loan | 9.8% | $100 |

    Any of the first three could make sense. I'll total everything up and model the bill savings once the remaining quotes are in.

    **Stefan's share.** A third of the saving would be generous to him, and two thirds would be closer to covering your interest. Your $120 a month sits in between. See what he thinks.
