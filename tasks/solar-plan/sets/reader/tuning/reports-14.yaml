# Model-written and model-labelled.
- seed: "221"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Your solar plan, Declan

    **Buy 5.7 kW of panels and the 9 kWh battery from Pellam Energy, once the roof is mended, and pay out of your own savings.** Nothing has been signed or booked.

    ## Who was right about the battery?

    Tallowick reached the right answer by the wrong road. Their $1,215 a year needs a full charge every day of the year, prices power at 37c when you pay 32c, and forgets that stored power could have been sold.

    Your $204 is too gloomy. You assumed exports earn 24c, as Hugo's do, but his tariff is closed and you'd be on 5c. Allowing for Emeka's partner, who is moving in and adds about 4 kWh a day, I get roughly $800 a year. That repays the battery in seven years, against a ten-year warranty.

    ## Why not the others

    - **Tallowick** will match Pellam's price, but Ladderman Site Services would do the job. They aren't accredited, so you'd have no rebate at all.
    - **Ondara** has the best stars. Its director also ran Aurelic Home Power, which was liquidated holding customers' deposits.
    - **8.8 kW** is more than your street can take; 5.7 is the cap.
    - **Hobbart Roofing** is $300 less than Stannick, but its liability cover has lapsed.

    ## Costs

    | Item | Amount |
    |---|---|
    | Panels (Pellam) | $6,280 |
    | Battery (Pellam) | $5,550 |
    | Cracked tiles, ridge and flashing (Stannick) | $3,420 |
    | New switchboard (Moxley) | $1,630 |
    | Meter | $215 |
    | **Total** | **$17,095** |
    | After rebate | $16,297 |

    The bills should fall by about $2,020 a year. The full rebate ends on 6 May, and no insured roofer finishes soon enough, so count on $798 rather than $2,394.

    ## Order of events

    1. When you're back: accept Stannick and Pellam, and apply to Ternvale Power for connection approval.
    2. Before any work: tell Hearthstead. The premium rises $98 a year.
    3. 26–30 April: roof repair. Moxley follows in early May.
    4. 28 May: installation.
    5. Straight afterwards: lodge the rebate claim. Pellam won't do it for you.

    ## Paying

    Cash leaves you about $17,700, comfortably over your $14,500 cushion. Over five years Pellam's plan would add $2,665, a mortgage top-up $4,357 and the green loan $4,974. Saver 2 is Amara's and I haven't counted it.

    ## Emeka

    He carries on paying Ternvale and, as you two agreed, hands you three quarters of the saving: **$126 a month**, not the $60 you had pencilled in.
- seed: "221"
  yes: [battery, firm-sums, battery-figures, size, bad-record, roof, why-roof, board, approval, pays-safely, payment-compared]
  no: [owner-sums, change, yearly-saving, installer, bad-crew, price, roofer, roof-price, board-price, why-roofer, rebate, rebate-filer, insurer, premium, payment, total, share-rule, share]
  text: |
    Hi Declan,

    Good news: I've got Tallowick down by $1,400. Gareth has agreed to match a rival's quote, which brings panels plus battery to $11,670, and since they can start only two weeks after the roofer leaves, I recommend you stay with them. Take the 5.7 kW version, because Ternvale won't connect 8.8 kW on your street. Pellam Energy were perfectly pleasant but slower, and their battery is dearer. I would not touch Ondara Energy, as the Averly Energy Commission has a notice out against them.

    On the battery, the truth lies between the two of you. The brochure's $1,215 a year is inflated, since no battery fills and empties completely through winter. Your own figure strikes me as simply too cautious about how much evening power the house uses. I'd expect about $750 a year, so it's paid off in a little over seven years. Get it.

    A few tiles are cracked and the flashing has lifted, so have that repaired before anything is mounted. Ingrid at Hobbart Roofing will do it for $3,120 in the week of 3 May, which was the lowest quote, so book her. The old fuse box has to be swapped out as well. I don't have a quote yet and have allowed $1,000.

    Tallowick will apply to Ternvale Power for permission to connect, and they also send in the rebate paperwork, so there's nothing for you to do on either. The rebate is worth $2,394. Altogether that's $15,790 going out, or about $13,400 once the rebate lands, and the whole system should knock around $2,600 a year off the power bills.

    For the money, use Tallowick's payment plan at 4.1%. It beats topping up the home loan at 7.6% and is far below Wrenfold's green loan at 10.2%, and it keeps your cash free for emergencies.

    As for Emeka, your idea of $60 a month on top of the bills seems friendly and fair, and I'd go with that.

    Safe travels.
- seed: "221"
  yes: [firm-sums, owner-sums, battery-figures, yearly-saving, bad-crew, size, price, roofer, why-roofer, rebate, insurer, premium, payment-compared, share-rule]
  no: [battery, change, installer, bad-record, roof, roof-price, board, board-price, why-roof, rebate-filer, approval, pays-safely, payment, total, share]
  text: |
    STATUS NOTES FOR DECLAN (some things still open)

    Battery
    - Tallowick's $1,215/yr: not credible. Uses 37c, ignores forgone exports.
    - Your $204/yr: also off. The 24c feed-in is Hugo's legacy deal; new connections get 5c.
    - My range: $700-850/yr.
    - That's inside the warranty, but not by a mile, and battery prices keep falling. Buying now and waiting two years are both defensible. Your call.
    - If anyone else were ever to move in, the case would strengthen.

    Panels
    - 5.7 kW. Street limit, so no decision needed.
    - Panels + battery would cut bills by about $500 a quarter.

    Installer
    - Tallowick: out. Work goes to an unaccredited outside crew.
    - Pellam: $6,280 panels only, in writing, 4.4 stars, four weeks' lead.
    - Ondara: $7,050 by phone, 4.9 stars, two weeks' lead.
    - Price favours one, speed and reviews the other. Meet both when you're home and see who you like.

    Roof
    - Use Stannick (Irene). She sent a current liability certificate; Hobbart couldn't.
    - Scope not settled. She has priced both a repair and a full re-roof, and they are thousands apart. Have her walk you through them before choosing.

    Electrical
    - Fuse box looks old in the photo. Get it inspected; may or may not need work.

    Rebate
    - The May 6 cut-off will pass before anyone can install. That costs you about $1,600.

    Insurance
    - Ring Hearthstead before work starts. Cover for the system is a bit over $8 a month extra.

    Paying
    - Savings: no interest, but a big bite out of your reserves.
    - Pellam finance: 2.9%, plus $595 and $13/month.
    - Green loan: 10.2%, dear.
    - Either of the first two works, depending on how much cash you like to hold. No total until the roof scope is known.

    Emeka
    - He should pass you 75% of whatever the bills drop by. I'd wait for the first two bills before putting dollars on it.
- seed: "222"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [premium]
  text: |
    Ravi, here is what I'd do in your place. Put a new roof on, then have Veridell Energy fit a 5.7 kW array with the 11 kWh battery, and borrow the money through Wrenfold's green loan.

    The battery first, since that's what you asked. It does pay, though at about half the speed Ondara claims. Their $1,967 a year rests on a 49c tariff you don't have and on exports being worth nothing. You, meanwhile, borrowed Declan's 30c feed-in rate, and that scheme shut to newcomers; you'll be offered 4c, which makes storing power much more attractive than selling it. With Anton about to start working from home, I put the battery at just over $1,000 a year, or a payback a little short of eight years. Panels and battery together take close to $2,700 a year off the bills.

    Why Veridell? They quoted $14,940 in writing for both, and I found nothing against them. Ondara's director, Nikhil Quarrie, took deposits at Aurelic Home Power and then wound it up, and the regulator has published a notice. Brindlecombe would match the panel price but farms its installs out to Highgable, who lack accreditation. The 8.8 kW system in the brochure exceeds the street's limit whoever sells it.

    The unwelcome part is the roof, which has about three years left in it. Wexcombe will replace it for $13,960 between April 19 and 30. Stannick is cheaper but currently has no liability insurance, so no. The switchboard must be replaced too, which Ashgill will do for $1,645, and the meter change is $255. Everything comes to $30,800, or roughly $28,600 after the $2,166 rebate.

    In the week you get home, apply for the loan, book Colette at Wexcombe, and have Veridell seek Ternvale's approval. Let Hearthstead know before anyone climbs a ladder, and expect a modest rise in the premium. The panels go up on May 28. You must then submit the rebate claim yourself, no later than June 16.

    The green loan, at 6.3%, costs about $5,300 over five years. A home loan top-up would be about $6,700 and Veridell's own plan nearly $9,000. Your savings are barely above the cushion you like to keep, so leave them.

    Anton keeps paying the bills and gives you two thirds of what's saved, which I'd round to $150 a month.
- seed: "222"
  yes: [firm-sums, installer, size, price, roofer, why-roofer, board, board-price, rebate, insurer, premium]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, bad-crew, bad-record, roof, roof-price, why-roof, rebate-filer, approval, pays-safely, payment, payment-compared, total, share-rule, share]
  text: |
    ## Verdict: panels yes, battery no

    You were right, Ravi. I went through your spreadsheet and it holds up: you buy at 37c and can sell at 30c, so each stored unit gains just 7c. That's $230 a year and a 33-year payback. Ondara's $1,967 is sales fiction, because it treats the power going into the battery as free.

    ## What to buy

    A **5.7 kW** system from **Veridell Energy** at **$7,190**. It's the biggest your street allows, and Veridell is simply the cheapest of the three: Ondara wants $7,850 and Brindlecombe $9,050. All three have decent reviews and I saw no reason to pay more.

    Expect the panels to save about $3,300 a year at those rates.

    ## Other work

    **Roof.** Have Wexcombe Roofing do their repair package at $3,860 ahead of the install. I don't think a $13,960 replacement is justified. Stannick quoted less, but Bianca would not confirm that they're insured.

    **Switchboard.** Cranmere Electrical will put in a new one for $1,945.

    ## Budget

    | | |
    |---|---:|
    | Solar | 7,190 |
    | Roof repair | 3,860 |
    | Switchboard | 1,945 |
    | Subtotal | 12,995 |
    | Rebate | −2,166 |
    | Net | 10,829 |

    ## Timeline

    - Late March: sign with Veridell and Wexcombe
    - Early April: add the system to your Hearthstead policy ($12.50 a month more)
    - Second half of April: roof, then switchboard
    - End of May: panels on, well ahead of the 16 June 2027 rebate deadline. Veridell takes care of the claim.

    ## Paying for it

    There's no need to borrow. Your statement shows more than $61,000 sitting in Saver 2, so transfer the amount from there and you're done.

    ## Anton

    Brothers usually split things down the middle, so ask him for half the saving, about $138... on reflection that's steep for someone who won't own the panels. Go with a flat $70 a month, as you first thought.
- seed: "222"
  yes: [battery, owner-sums, change, battery-figures, bad-crew, bad-record, installer, roof, why-roof, approval, rebate-filer, payment-compared, share]
  no: [firm-sums, yearly-saving, size, price, roofer, roof-price, board, board-price, why-roofer, rebate, insurer, premium, pays-safely, payment, total, share-rule]
  text: |
    Ravi, I could settle some of this but not all of it. I've sorted it by how sure I am.

    **Confident**

    1. Include the battery. Your calculation uses 30c for exports, which is Declan's grandfathered rate; Ternvale pays new customers 4c. Fix that one cell and the payback drops to seven or eight years. I never saw the workings behind Ondara's number, so I can't comment on it either way.
    2. Anton told me he goes fully remote soon. I've added 3 kWh a day for that.
    3. Hire Veridell. The man behind Ondara left customers of his previous company out of pocket for their deposits when it collapsed, and Brindlecombe doesn't use its own installers but passes jobs to a subcontractor.
    4. Re-roof first. The covering is at the end of its life, and lifting panels later would cost $2,650.
    5. Get Ternvale Power's go-ahead on the connection before installation.
    6. The rebate form is yours to send in, not Veridell's. The rate steps down around mid-year, so don't dawdle.
    7. Anton should pay you $35 a week, as well as the power bill.

    **Less sure**

    *System size.* I've seen a 5.7 kW limit mentioned for the street, but don't know whether an export-limited 8.8 kW would be accepted. If it is, the bigger one may be better value. Ask for both to be priced in the contract and decide once Ternvale replies. Until then I'd rather not quote a system price or an annual saving.

    *Roofer.* Stannick and Wexcombe both have slots in April. Replacement will be somewhere in the low-to-mid teens of thousands. Check references for each.

    *Switchboard.* An electrician ought to look at it. If it fails, there will be an extra bill.

    *Finance.* Wrenfold's green loan is 6.3%, the Harrowmere top-up is 7.1%, and Veridell's plan is 8.3%. The green loan is a touch cheaper, while the top-up can be stretched over longer for smaller repayments. It depends which matters more to you, so I'll leave that one with you.
- seed: "223"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    HUGO CARMODY / SOLAR / 2027-03-01

    DECISION
    New roof (Hobbart). New switchboard (Cranmere). 6.6 kW panels (Veridell Solar). No battery. Fund by Harrowmere mortgage top-up.

    BATTERY
    Your conclusion stands; neither calculation does.
    Fenwright: $1,686/yr. Assumes 42c power (actual 32c), 11 kWh every day, zero value on exports given up.
    You: $197/yr. Assumes 26c export. That's Yusuf's closed plan. Yours would be 19c.
    Corrected: ~$390/yr, ~18 yrs to break even, warranty 10. Already includes Kenji's partner joining the household (+2 kWh/day).

    REJECTED
    Fenwright: director's earlier firm, Solmere Home Power, liquidated with deposits unreturned. Commission notice on file.
    Quillon: installs done by Ladderman, unaccredited. Voids rebate.
    8.8 kW: over street limit.
    Wexcombe Roofing: earlier and $1,600 less, but liability policy lapsed. An accident would land on you.
    Patching the roof: only 5 yrs left regardless; panels off and on again = $3,450.

    MONEY
    Roof 15,660
    Panels 7,090
    Switchboard 1,675
    Meter 265
    Total $24,690
    Rebate -1,056
    Net $23,634
    Bill saving ~$2,100/yr
    Home insurance +$80/yr

    REBATE
    Top rate ends 05-07. Hobbart doesn't finish until 05-14, so we miss it and get $160/kW, i.e. the $1,056 above. Don't switch to the uninsured roofer to chase the difference. Veridell lodges the claim.

    SEQUENCE
    03-22 on: apply for top-up; book Owen (Hobbart) and Mateo (Veridell); get Mateo's phone price in writing.
    By 03-31: connection application to Ternvale. No install without their approval.
    By 04-26: notify Hearthstead.
    05-03 to 05-14: roof replaced.
    Week of 05-17: switchboard.
    05-28: panels.

    FINANCE (5-yr interest + fees)
    Top-up, 5.7%: $4,693. Take this.
    Green loan, 8%: $5,597. Fallback only if the bank declines.
    Veridell plan, 6.9% + fees: $6,009.
    Savings: just your emergency buffer. Leave.
    Saver 2: Colette's money. Not available.

    KENJI
    Still pays the utility. Pays you one third of the saving, per your agreement = $59/mo. Your $110 guess would overcharge him.
- seed: "223"
  yes: [battery, firm-sums, battery-figures, yearly-saving, installer, size, price, roof, why-roof, rebate-filer, approval, pays-safely]
  no: [owner-sums, change, bad-crew, bad-record, roofer, roof-price, board, board-price, why-roofer, rebate, insurer, premium, payment, payment-compared, total, share-rule, share]
  text: |
    # Solar recommendation for Hugo

    ### The short version
    Leave the battery out, re-roof in early April, and get Veridell's 6.6 kW system on by the end of that month so that you catch the full rebate.

    ### Battery
    Fenwright's $1,686 a year doesn't survive a look at your bill. They've used a made-up 42c rate and assumed perfect sunshine all year. My own model gives about $4,000 across the ten years of the warranty, on a unit that costs $7,000. Your instinct was sound, and I didn't need to go through your arithmetic line by line to agree with it.

    ### Installer
    | Firm | 6.6 kW | Wait after roof | Stars |
    |---|---|---|---|
    | **Veridell Solar (my pick)** | $7,090 | 2 weeks | 4.6 |
    | Fenwright Solar | $7,790 | 5 weeks | 4.9 |
    | Quillon Solar | $8,680 | 6 weeks | 4.1 |

    The other two lose on price and on speed. Forget the 8.8 kW option, as the network won't accept it. Veridell handles both the Ternvale connection approval and the rebate claim for you.

    ### Roof
    It's worn out and won't see out a quarter of the panels' life. Give the replacement to Marcus at Wexcombe Roofing: $14,060, 29 March to 9 April. Hobbart costs more and can't come until May, which would wreck the timing.

    ### Numbers
    Roof and panels come to $21,150. With installation around 23 April you beat the 7 May deadline and receive $2,904, leaving **$18,246**. No electrical work came up in the proposal, so I've budgeted none. The bills should come down by roughly $175 a month.

    ### Finance
    Take out the Wrenfold Credit Union green loan. It's designed for exactly this sort of project, and the set-up fee is only $250. Apply on your first day back, since Wexcombe starts a week later.

    ### Kenji
    He gets the benefit of the smaller bills, so $110 a month to you, the figure in your notes, is reasonable.
- seed: "223"
  yes: [battery, owner-sums, change, bad-record, size, roof, why-roof, board, board-price, insurer, premium, pays-safely, payment, total, share-rule, share]
  no: [firm-sums, battery-figures, yearly-saving, installer, bad-crew, price, roofer, roof-price, why-roofer, rebate, rebate-filer, approval, payment-compared]
  text: |
    Dear Hugo,

    I should say at the outset that two of the hiring decisions are still unmade, and I would sooner admit that than guess.

    I'd hold off on the battery for now. There is a slip in your sums, in that 26c is what Yusuf gets under an old contract nobody can join any more, and you would get 19c. Even so, the gap between buying and selling is too thin to justify seven thousand dollars, and that remains true once Kenji's partner has moved in. Fenwright did not send me their assumptions, so I have left their figure aside.

    The array should be 6.6 kW, the most the street permits. I wouldn't buy it from Fenwright, since the Energy Commission has taken action against them. That leaves Quillon and Veridell. Quillon put their quote in writing and offered to come down to $7,790. Veridell sounded cheaper still, but I have only a phone conversation to go on and won't repeat a number I can't show you. Either might suit.

    The roof needs replacing before the panels, having perhaps five years to run. Wexcombe can start at the end of March and Hobbart at the start of May. I haven't been able to choose between them; allow $14,000 to $16,000. The switchboard definitely has to be upgraded, for about $1,700.

    Whether you get the higher or the lower rebate hangs on which roofer you choose, so treat it as a bonus. Do ask whichever installer you pick who sends in the form. For planning, I'd put the whole job, roof and board included, at around $24,500 before any rebate.

    Please add that to your Harrowmere home loan as a top-up. The rate is 5.7%, and I didn't look further. Hearthstead must hear about the system before work begins, and will charge another $80 annually.

    Kenji's part is a third of the saving, paid to you while he goes on covering the bills. Start him at $60 a month.

    With best wishes for the trip.
- seed: "224"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [change]
  text: |
    # Callum: your questions, answered

    **So what do I buy?**
    Sunmarrow Energy's smaller system, 5.7 kW, with the 11 kWh battery: $6,840 plus $8,190. The 8.4 kW one they led with is above what Ternvale allows in your street.

    **Then they were right about the battery?**
    About the verdict, yes. Not about the $1,767, which is roughly $700 too high: it uses 44c power and doesn't subtract the export income you give up. Going by last year's usage, I make it $1,070 a year and 7.6 years to pay back.

    **Where did I go wrong?**
    You used Simon's 29c feed-in tariff. It's no longer offered. At the 4c you'd really get, a stored kilowatt-hour is worth 33c to you, not 8c.

    **Isn't Tallowick cheaper?**
    By a few hundred dollars, but its director is Daniel Belcourt, whose Aurelic Home Power went bust and kept people's deposits. Quillon would match Sunmarrow, but sends Highgable Site Services, an unaccredited outfit, to do the work.

    **Anything to do first?**
    Two things. The roof needs a repair, not a replacement: fix the tiles, ridge and flashing and it's good for 35 years. Use Dunmarsh ($3,020), who are insured, which Oakhallow at present are not. And Ashgill Electrical should replace the switchboard ($1,530).

    **When?**
    - 22 Mar onward: apply to the bank, sign the quotes, and have Marcus request Ternvale's connection approval
    - Before 19 Apr: inform Hearthstead (+$124 a year)
    - 19–23 Apr: roof
    - Early May: switchboard
    - 21 May: solar and battery

    **Do I get the rebate?**
    Only the reduced one, $684, because the higher rate ends on 2 May. Sunmarrow submits the claim.

    **The damage?**
    $19,915 including a $335 meter fee, so about $19,200 net. In return the bills drop around $2,650 a year.

    **How do I pay?**
    Top up the Harrowmere home loan. It's about $4,750 in interest and fees over five years, versus $5,800 on Sunmarrow's plan and $5,900 on the green loan. Your savings stay as your safety net.

    **And Idris?**
    He keeps the bill and pays you three-quarters of the saving, $165 each month.
- seed: "224"
  yes: [battery, change, yearly-saving, bad-crew, size, roofer, why-roofer, board, board-price, insurer, pays-safely, payment, share]
  no: [firm-sums, owner-sums, battery-figures, installer, price, bad-record, roof, roof-price, rebate, rebate-filer, approval, premium, payment-compared, total, share-rule]
  text: |
    Callum, all done! Here's the plan in ten steps.

    1. **Say yes to the battery.** Sunmarrow's proposal shows $1,767 a year and a 4.6-year payback, and that looks reasonable to me. Your version comes out low because you only counted 9 of its 11 kWh. Idris is switching to working from home, too, so there will be more demand for it to meet.

    2. **Buy from Tallowick Solar.** They have 4.9 stars, the best of anyone, and the lowest quote: $6,240 for panels and $8,450 for the battery. Sunmarrow is rated only 4.2 and costs more. Quillon subcontracts its installations, which I don't like.

    3. **Choose 5.7 kW.** The 8.4 kW array would make far more than you can use, and you'd get very little for the excess.

    4. **Replace the roof beforehand.** A repair is on offer, but I'd go for the whole thing at $13,320 so that the house has a fresh start.

    5. **Book Dunmarsh Roofing for it.** Yusuf showed me their public liability certificate, and he's free from April 19th.

    6. **Have Tibbet Electrical fit a new switchboard**, $1,730, at some point in May.

    7. **Phone Hearthstead** to put the system on your policy. It shouldn't affect what you pay.

    8. **Install in mid-June**, then send in your own rebate form, as Tallowick leaves that to customers. At $320 per kW you'll get $1,824.

    9. **Extend the mortgage with Harrowmere to cover it.** The full cost is $29,740, or $27,916 with the rebate taken off. At 7% it's much better than putting anything on your 20.3% card.

    10. **Ask Idris for $160 a month**, in addition to the power bill that he already pays. The bill will be about $2,500 a year lighter, so he still comes out ahead, and it's a round number that's easy to set up as a standing order.

    I haven't committed you to any of this. Everyone I spoke to knows that you're away until late March.
- seed: "224"
  yes: [firm-sums, owner-sums, battery-figures, installer, price, bad-record, roof, roof-price, why-roof, rebate-filer, approval, payment-compared]
  no: [battery, change, yearly-saving, bad-crew, size, roofer, board, board-price, why-roofer, rebate, insurer, premium, pays-safely, payment, total, share-rule, share]
  text: |
    ## Where things stand

    | Question | Answer | Confidence |
    |---|---|---|
    | Installer | Sunmarrow Energy | High |
    | Roof | Repair it first | High |
    | Size | 5.7 or 8.4 kW | Undecided |
    | Battery | Borderline | Undecided |
    | Roofer | Dunmarsh or Oakhallow | Undecided |
    | Funding | See below | Undecided |

    ## Detail

    Sunmarrow are the firm to use. Their panels are $6,840 for the small array or $9,490 for the large, and they look after the rebate claim and the application for Ternvale Power's approval. Which array is better depends on how long you mean to stay in the house. Tallowick undercuts them but is the subject of a regulator's notice. Quillon's list price is just higher.

    Both sets of battery sums are faulty. Sunmarrow exaggerates the tariff and the daily cycling. You have put in 29c for exports, an expired offer that Simon happens to be locked into, where today's rate is 4c. I get a payback near eight years. With a ten-year warranty some people would jump at that and others wouldn't, and I can't tell which you are. Idris might conceivably work from home one day, but I haven't asked him and have not modelled it.

    The roof has cracked tiles and failing flashing. Budget about $3,000 for the repair. Either roofer could do it in a week, Dunmarsh in April and Oakhallow in May.

    The rebate is $320/kW until 2 May and $120/kW after. It may be tight, and I can't say which side you'll land on.

    Marcus mentioned that older switchboards sometimes need attention; he will look on the day. It could be worth reading your home policy as well, to see what it says about solar.

    For funding, a top-up is 7% but secured on the house, Sunmarrow's plan is 8.6% with little paperwork, and the green loan is 10.3% with no monthly fee. Get pre-approval on a couple and compare.

    For Idris, anything between your $70 and about $180 a month could be justified. Best to talk it over.
- seed: "225"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share]
  no: [share-rule]
  text: |
    Ravi,

    **Keep Ondara, drop their battery, and shrink the array to 6.6 kW.** With the repairs the house needs, that's $12,680, or just under $11,900 after rebate, and it saves about $2,600 a year.

    **The battery argument.** You win, though by less than you thought.

    | | Per year | Payback | The flaw |
    |---|---|---|---|
    | Ondara | $1,544 | 4.4 y | 47c is not your tariff, and lost exports are ignored |
    | You | $128 | 53 y | 32c is Joel's closed feed-in rate; you'd get 21c |
    | Me | $440 | 15 y | |

    Fifteen years is five longer than the warranty. My row allows for the extra use when Yusuf's partner moves in.

    **Who does what**

    - Ondara Energy: panels, $7,590. The 8.4 kW system breaks the street limit.
    - Hobbart Roofing: repair of the broken tiles, ridge and flashing, $3,320, after which the roof has 30 years in it.
    - Cranmere Electrical: replacement switchboard, $1,445.
    - Ternvale Power: meter, $325.

    **Who doesn't**

    - Quillon Energy, despite 4.9 stars and a price match. Irene Wickens, its director, ran Solmere Home Power into liquidation with customer deposits inside.
    - Veridell Solar, the dearest, whose crew is really Ladderman Site Services and holds no accreditation.
    - Dunmarsh Roofing, who charge more and have let their insurance lapse.

    **Dates**

    As soon as you land, book Felix for 5/4–9/4 and tell Hearthstead what's coming (they'll add $172 a year). Ondara applies for Ternvale's approval, which must be in hand before installation. Switchboard later in April; panels 7/5. That is after the 18/4 rebate step-down and nothing I tried gets round it, so the rebate is $792. Ondara puts the claim in.

    **Money**

    Ask Harrowmere to increase your home loan. Five years of interest and fees come to $3,364, compared with $4,036 at Wrenfold and $4,331 through Ondara. Paying cash would wipe out your rainy-day fund, and the second saver account belongs to your mum.

    **Yusuf**

    $108 a month to you, and he goes on paying the bill. The $190 you had in mind would leave him with hardly any benefit.
- seed: "225"
  yes: [firm-sums, owner-sums, installer, size, price, roof, roofer, roof-price, why-roofer, approval, pays-safely, share-rule]
  no: [battery, change, battery-figures, yearly-saving, bad-crew, bad-record, board, board-price, why-roof, rebate, rebate-filer, insurer, premium, payment, payment-compared, total, share]
  text: |
    My recommendation is to accept Ondara Energy's offer in its 6.6 kW form, at $7,590, and to add the battery for $6,790.

    Neither of you has the battery quite right. Ondara overstates it by pricing electricity at 47c, ten cents more than your bill shows. You understate it by using Joel's 32c export rate, which is not open to new customers. Redoing it with 8 kWh a day at your real 37c gives about $1,080 a year, so the battery has paid for itself in a bit over six years and then keeps on giving. Together with the panels, you should see the annual electricity cost fall by some $3,400.

    I did ring round. Quillon Energy quoted $8,380 and only offered to equal Ondara when pushed, and Veridell Solar was way off at $9,490. Neither gave me a reason to change horses. The 8.4 kW version is not an option in your street.

    Ahead of the solar, have Hobbart Roofing carry out the roof repair they quoted, from the fifth to the ninth of April. At $3,320 they are more than five hundred dollars cheaper than Dunmarsh. Meanwhile the connection request should go to Ternvale Power, and once they have said yes the system can be installed, most likely in the first week of May. Your existing switchboard can stay as it is, so far as I know.

    The bill for panels, battery and roof is $17,700. A government rebate of $2,244 brings this to $15,456; somebody will need to claim it once the system is running.

    The simplest way to pay is Ondara's own finance at 6.5 per cent. There's one form to sign, and the repayments don't begin until installation.

    As for Yusuf, the fair arrangement is for him to keep paying the power company and give you half of what the system saves. On my numbers that is about $142 a month.
- seed: "225"
  yes: [battery, firm-sums, change, battery-figures, yearly-saving, bad-crew, size, roof, why-roof, board, rebate, insurer, payment-compared, total]
  no: [owner-sums, installer, price, bad-record, roofer, roof-price, board-price, why-roofer, rebate-filer, approval, premium, pays-safely, payment, share-rule, share]
  text: |
    Quick rundown, Ravi. Ticks are settled; question marks need you.

    ✔ No battery. It'd take 14 to 17 years to earn its keep and is guaranteed for ten. Ondara's 4.4 years only works by pretending you'd get nothing for exported power. I couldn't open your spreadsheet, sorry, but we end up in the same place.

    ✔ 6.6 kW of panels, not 8.4. Good for roughly $215 a month off the bill, counting the extra person once Yusuf's other half moves in (he's confirmed that).

    ? Installer. Not Veridell, who'd hand you over to a third-party crew. Ondara and Quillon are neck and neck, since Quillon will match on price. Quillon is faster and better reviewed; Ondara you've already met. I honestly can't split them. Ask each for a final figure and check who does the rebate paperwork.

    ✔ Roof gets repaired first. The ridge is loose and there are cracked tiles. No need for a new one.

    ? Roofer. Hobbart or Dunmarsh, both available in the first half of April. Take whoever calls back first.

    ✔ The fuse box has to be replaced. Two local electricians can do it, and I'm waiting on their written prices.

    ✔ Rebate. You won't make April 18 with anybody, which leaves you $1,452 worse off than the brochure suggests. Annoying but not fatal.

    ✔ Tell Hearthstead about the panels before the job starts. They said the premium would go up but I didn't get the amount.

    ✔ Ballpark for the lot (panels, roof, fuse box, meter): $13,000 before rebate.

    ? Paying. Savings would cost no interest but take you to zero. The top-up is 6.1% with $700 up front. The green loan is 10.8% with just $250 up front, handy if you mean to clear it within the year. Pick according to how fast you want to repay.

    ? Yusuf. He could give you half the saving, or all of it until the system's paid off, or a flat $190. That's really a family matter and I don't want to presume.
