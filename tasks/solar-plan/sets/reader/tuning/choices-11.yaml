# Model-written and model-labelled.
- seed: "655"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    🌞 **Lucas, your plan is ready, and you're not committed to any of it yet.**

    **What to buy:** 6.2 kW of panels ($7,540) and the 10 kWh battery ($7,580), both from Priya at Pellam Energy.

    🔋 **Why the battery stays in**
    Quillon's $1,570 a year is puffed up: it uses 43c power when you pay 35c, and assumes a full charge daily. But your $146 is much further out, because Felix's 30c export rate is closed and you'll get 4c. Counting the extra home-working, it saves about $975 a year and pays back in 7.8 years.

    🙅 **Tempting, but no**
    • Quillon's 8.8 kW: too big for your street, and their jobs go to Rackett, an unaccredited crew.
    • Brindlecombe Energy: 4.9 stars and they'd match the price, but the director's previous company went bust with people's deposits.
    • Oakhallow Roofing: cheaper, earlier, and currently uninsured.
    • A whole new roof: $16,460 you don't need to spend.

    🗓️ **What happens when**
    • Late March: Ternvale connection application goes in. Ring Hearthstead (+$142 a year).
    • 26–30 April: Stannick Roofing fixes the tiles, ridge and flashing for $4,120. That's good for 30 years.
    • Early May: Tibbet Electrical replaces the switchboard, $1,230.
    • Around 21 May: panels and battery go in. New meter, $265.
    • By 10 June: Pellam files your $2,976 rebate.

    💵 **The money**
    It's $20,735 in all, or $17,759 after the rebate, and takes about $2,468 a year off the bills.

    Don't borrow. You have $34,195 of your own, so you can pay outright and still be nearly $6,000 above your cushion. The cheapest loan, Wrenfold's, would cost $3,326 over five years; the mortgage top-up $4,157; Pellam's plan $6,175. I ignored Saver 2 because it's your mum's.

    🤝 **Owen**
    He keeps paying the power bills and sends you half of what's saved, which is $103 a month.
- seed: "655"
  yes: [installer, size, pays-safely]
  no: [battery, roof, roofer, payment]
  text: |
    Lucas,

    My recommendation is a 6.2 kW panels-only system from Pellam Energy, on a new roof, financed through Wrenfold Credit Union.

    The battery first, since that was your question. Neither calculation is right. Quillon overstates the price of electricity, and you overstate what exports earn. My own estimate is a saving of about $650 a year, which on a $7,580 battery is nearly twelve years to break even. The warranty is ten. Prices are falling, so look again in 2030, but don't order one now.

    Pellam has the lowest quote at $7,540, and files the rebate for you. Quillon is $1,600 more for the same thing, and the 8.8 kW system they pushed at the fair would not be approved. Brindlecombe would match Pellam but needs two more weeks.

    The roof has cracked tiles and failing flashing. Both roofers offered a repair, but I don't believe in putting 25-year panels over a patched roof when taking them off again costs $2,750. Have it replaced. Oakhallow Roofing quoted $13,720 against Stannick's $16,460 and can start on 5 April, so the job is theirs. Tibbet Electrical will put in the new switchboard for $1,230.

    Including the meter, this comes to $22,755. The rebate returns $2,976 provided the system is in and claimed by 10 June, which is easily done. The bills should go down by about $1,500 a year.

    For payment, take $10,000 from your savings and borrow the remaining $12,755 on Wrenfold's green loan at 5.8%. That keeps a healthy reserve while holding interest to around $2,000. The home loan top-up has a higher rate and a higher fee.

    Remember to get Ternvale's approval before the installation. Owen should pay you half the saving, which is about $62 a month, and go on covering the bills as he does today.
- seed: "655"
  yes: [battery, installer, roof, pays-safely, payment]
  no: [size, roofer]
  text: |
    # Aldous residence: solar status report

    | Decision | Status | Outcome |
    |---|---|---|
    | Battery | Decided | Include it |
    | Installer | Decided | Pellam Energy |
    | Roof scope | Decided | Repair only, ahead of the panels |
    | Funding | Decided | Your savings, no debt |
    | Array | **With you** | 6.2 or 8.8 kW |
    | Roofing firm | **With you** | Stannick or Oakhallow |

    ## Reasons for the decided items
    The battery saves close to $1,000 a year and recovers its $7,580 in under eight years. Quillon's $1,570 leaves out forgone exports, and your $146 assumes a 30c export rate that is closed to you.

    Pellam is the cheapest and the only firm without a mark against it. Quillon subcontracts to an unaccredited crew, and Brindlecombe is the subject of a regulator's notice.

    Once repaired, the roof should last thirty years, longer than the panels' warranty.

    Your savings can meet the largest version of this job with the $7,500 cushion intact, so any loan would be needless expense.

    ## The two for you
    **Array.** Pellam charges $7,540 for 6.2 kW and $10,040 for 8.8 kW. The larger is cheaper per kilowatt and attracts a bigger rebate, but may meet resistance from Ternvale. The smaller is simpler and wastes less at 4c. I could argue it either way.

    **Roofer.** Oakhallow is $3,560 and available on 5 April; I am still waiting on its insurance certificate. Stannick is $4,120, available on 26 April, with its papers in order. Please weigh the $560 and book one in your first week back.

    ## Totals
    With Tibbet's switchboard ($1,230) and the meter ($265), the job costs between $20,175 and $23,235 before the rebate. Pellam must lodge that claim by 10 June. Hearthstead needs notice before work starts.

    ## Owen's share
    Half the saving, or a little over $100 a month, paid to you on top of the bills.
- seed: "655"
  yes: [size, roofer, pays-safely, payment]
  no: [battery, installer, roof]
  text: |
    Hi Lucas,

    I got a fair way with this, but some of the replies I needed hadn't come in, so parts of it are still either/or.

    Firm answers first. Get 6.2 kW; Ternvale told me that is the ceiling for your street. Give the roof job to Irene at Stannick Roofing, because Oakhallow admitted its liability insurance has run out. Have Tibbet replace the switchboard for $1,230. And pay out of your own savings as the invoices arrive, without taking on a loan.

    Now the loose ends.

    The battery is a real toss-up. Your export rate would be 4c, not the 30c Felix enjoys, so it does much better than your sums suggest, though not as well as Quillon claims. I get a payback of eight to ten years against a ten-year warranty. Buying now and waiting for prices to drop are equally sensible, and I wouldn't push you toward either.

    For the installer, I've eliminated Quillon, who are the dearest and farm out the work. Pellam Energy and Brindlecombe Energy will both do the panels for $7,540, their batteries are within $50 of each other, and both file the rebate. Pellam is faster; Brindlecombe is better reviewed. You would be fine with either.

    On the roof, Irene quoted $4,120 to repair and $16,460 to replace. I haven't seen enough to say which it needs. Ask her to get into the roof space. She holds 26 April for now, and whichever job you two agree on has to be finished before the panels.

    At the low end you'd spend about $13,150. A new roof with a battery would be about $33,000, which would use nearly all your savings, so bear that in mind. The $2,976 rebate needs installation by 10 June.

    Owen's half of the saving is about $62 a month without the battery and $103 with it.
- seed: "656"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    Dear Idris,

    You can stay with Veridell Solar, and you should take their battery, but please ask Nikhil to redraw the proposal at 5.3 kW. Ternvale Power won't accept 8.4 kW on your street.

    Veridell reached the right answer by the wrong road. Their $1,825 a year supposes that the battery is emptied daily at 50c a unit and that exports are worthless. Your $204 supposes you will be paid 34c for exports as Mateo is, when the rate for newcomers is 6c. With Hugo's partner in the house, the true figure is about $1,073, and the battery pays for itself in a little over seven years.

    I did look elsewhere. Quillon Solar would match the price and has a cheaper battery, but its director presided over the collapse of Heliora Home Power, deposits and all. Pellam Energy uses an unaccredited subcontractor, which would cost you the rebate.

    The roof needs mending, not replacing, and will then last thirty-five years. Dunmarsh Roofing can do it from 12 to 16 April for $3,560. I passed over Oakhallow's $3,170 because their liability insurance has lapsed. Moxley Electrical should then change the switchboard, for $1,245. Veridell need six weeks from the end of the roof work, so installation falls around 28 May, and they will file the rebate before the 16 June deadline. Before anything starts, obtain Ternvale's approval and inform Hearthstead, whose premium will rise by $84.

    With panels at $5,890, the battery at $7,590 and a $215 meter, the whole comes to $18,500, or $16,698 after the rebate. It saves about $2,581 a year.

    Pay for it on Veridell's 3.4% plan. I am usually wary of installers' finance, but with every fee counted it costs $3,048 over five years, against $4,416 for a mortgage top-up and $4,709 for the green loan. Your savings should stay put as your cushion.

    Hugo should go on paying the bills and give you two thirds of the saving, $143 a month.

    Yours,
    Your assistant
- seed: "656"
  yes: [battery, size, roof, pays-safely]
  no: [installer, roofer, payment]
  text: |
    ## TL;DR
    Quillon Solar, 5.3 kW + battery. Roof repair by Oakhallow first. Harrowmere top-up pays for it.

    ## Battery: yes
    - Veridell says $1,825/yr. Too rosy, since they used 50c and you pay 41c.
    - You say $204/yr. Too low, since you used a 34c export rate and would get 6c.
    - I say about $1,050/yr. On Quillon's $7,140 battery, that is just under seven years.

    ## Installer: Quillon
    - Ingrid will match Veridell's $5,890 on the panels.
    - Her battery is $450 cheaper.
    - 4.9 stars against Veridell's 4.1, and three weeks' wait against six.
    - Pellam Energy is dearest on both counts.
    - If Ingrid won't put the match in writing, Veridell is an acceptable backup.

    ## Size: 5.3 kW
    The 8.4 kW in your proposal exceeds the local network limit, so there is no point in pricing it.

    ## Before the panels
    - Oakhallow Roofing repairs tiles, ridge and flashing, 19–23 April, $3,170. Dunmarsh is $390 more for identical work.
    - Moxley Electrical replaces the switchboard, $1,245.
    - Ternvale approves the connection and changes the meter, $215.

    ## Numbers
    - Total: $17,660
    - Rebate: $1,802, which you claim yourself by 16 June
    - Net: $15,858
    - Saving: about $2,550 a year
    - Installation: around 14 May

    ## Finance: add it to the home loan
    Harrowmere will top up at 6.4%, with $650 to set up and $10 a month. Wrenfold's green loan is 8.8%. The installers advertise lower rates, but those plans come loaded with fees and I would avoid all three. Your $8,625 in savings is your safety net and should not be spent on this.

    ## Hugo
    He pays the bills as now, plus $60 a month to you, as you suggested. That leaves him comfortably better off and should be an easy conversation.
- seed: "656"
  yes: [size, roof, roofer]
  no: [battery, installer, payment]
  text: |
    Idris, it comes down to two offers, and I think you should look at them side by side before choosing.

    **Offer 1: Veridell Solar, with storage**
    5.3 kW and a 10 kWh battery for $13,480. It saves about $2,580 a year. Veridell files the rebate, but can't install until 28 May. Their reviews are middling, at 4.1.

    **Offer 2: Quillon Solar, panels alone**
    5.3 kW at a matched $5,890. It saves about $1,500 a year and could be running by 7 May. You file the rebate. Reviews are 4.9, although I saw a mention of a regulator's notice that you may want to read.

    The first saves more over its life. The second means much less debt and a quicker return. I don't think either is a mistake, and I have not tried to break the tie. Pellam Energy isn't on the list because it subcontracts.

    **On the battery sums**
    Veridell's $1,825 is exaggerated, and your $204 uses Mateo's 34c export rate in place of the 6c you'd get. Something near $1,070 is fair, which makes it a reasonable purchase but by no means an essential one.

    **True of both offers**
    - The array is 5.3 kW, since 8.4 kW is over your street's limit.
    - Dunmarsh Roofing repairs the roof first, 12–16 April, for $3,560. Don't use Oakhallow, whose insurance has lapsed.
    - Moxley fits a new switchboard for $1,245, and the meter is $215.
    - Ternvale must approve, and Hearthstead must be told.
    - The $1,802 rebate has to be claimed by 16 June.

    All in, Offer 1 is $18,500 and Offer 2 is $10,910.

    **Paying**
    Use the payment plan of whichever firm you sign with: 3.4% at Veridell, 4.5% at Quillon. Leave your savings alone.

    **Hugo**
    Two thirds of the saving, so $143 a month under the first offer and about $84 under the second.
- seed: "656"
  yes: [battery, installer, size]
  no: [roof, roofer, pays-safely, payment]
  text: |
    SOLAR PLAN FOR IDRIS THORLEY

    1. The system

    Order from Veridell Solar: 5.3 kW of panels at $5,890 and the battery at $7,590. The network will not take the 8.4 kW version. I rejected Quillon over its director's failed previous company, and Pellam over its unaccredited subcontractor.

    2. Who was right

    Veridell, in substance. The battery should save about $1,070 a year and pay back in seven years. Their own figure is inflated by a 50c tariff; yours is deflated by an export rate you cannot obtain.

    3. The roof

    There are cracked tiles and the ridge and flashing are poor. Something must be done in April, before installation. The choices are:

    (a) repair, at $3,170 from Oakhallow or $3,560 from Dunmarsh;
    (b) replacement, at $12,460 from Oakhallow or $14,060 from Dunmarsh.

    A repair may be enough, but replacement removes any risk of paying $3,450 to lift the panels later. I am not qualified to judge from photographs and suggest an independent inspection to settle it. As between the firms, Dunmarsh is a week earlier and Oakhallow is cheaper. Check the insurance of whichever you prefer.

    4. Other work

    Switchboard replacement by Moxley, $1,245. Meter, $215. Connection approval from Ternvale. Notice to Hearthstead.

    5. Cost and timing

    About $18,100 to $18,500 with a repair, and $27,400 to $29,000 with a new roof. Deduct $1,802 for the rebate, which Veridell will claim by 16 June. Yearly saving, about $2,580.

    6. Payment

    You will have to borrow. Veridell's plan has the lowest rate, 3.4%, but carries $745 in setup and $11 a month. A Harrowmere top-up at 6.4% can be spread over a longer term. Wrenfold's green loan at 8.8% has the smallest fees. Ask all three for written offers once the roof is decided, and compare them then.

    7. Hugo

    $143 a month, being two thirds of the saving.
- seed: "657"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    # Anton: do this

    1. **Apply to Harrowmere for a home loan top-up** the week you return. At 5.9% it costs $6,306 over five years, fees included. Pellam's finance would cost $7,661 and the green loan $8,901. Your savings are just your emergency fund, and Saver 2 is Priya's money.
    2. **Sign with Pellam Energy for 6.6 kW and the 10 kWh battery.** Bianca has agreed to match Ondara's $9,390 for the panels; the battery is $8,590. Strike out the 8.8 kW, which is over the street limit.
    3. **Get Ternvale's approval and phone Hearthstead.** The premium rises $112 a year.
    4. **Have Dunmarsh Roofing replace the roof, 5–16 April**, for $12,920. It has three years left, and removing panels later would cost $3,750.
    5. **Have Tibbet Electrical replace the switchboard**, for $1,630.
    6. **Installation, about 28 May.** The meter is $275.
    7. **File the rebate yourself by 17 June.** It is worth $2,640 then and only $726 afterwards.
    8. **Ask Daniel for $83 a month**, a third of the saving, while he goes on paying the bills.

    The job totals **$32,805**, or **$30,165** net, and cuts the bills by about **$2,976 a year**.

    ## And don't do this
    - Don't be drawn by Sunmarrow's $8,580 and 4.9 stars. Its director's last company was liquidated with customers' deposits.
    - Don't go to Ondara directly. They hand jobs to Highgable, who are unaccredited, and the rebate would be void.
    - Don't hire Oakhallow. They are dearer and their liability cover has lapsed.
    - Don't settle for the $2,620 patch.

    ## The sums
    Pellam's $1,752 a year for the battery assumes 48c electricity and no lost exports. Your $234 assumes Simon's 32c export rate, where you will get 7c. Allowing for the electric car, it is really about $1,123, so the battery pays back in 7.7 years. Pellam exaggerated, but their conclusion stands.
- seed: "657"
  yes: [installer, roof, roofer]
  no: [battery, size, pays-safely, payment]
  text: |
    Hello Anton,

    Having been through the paperwork, I side with you about the battery. Pellam's $1,752 a year treats stored power as free, when you could have exported it. Your method accounts for that, and I get the same $234 you did. At $8,590 it would never pay, so cross it off the order.

    Keep the rest of Pellam Energy's proposal as it stands, with the full 8.8 kW of panels for $12,590. At the 32c export rate in your notes every additional panel earns well, and the electric car will use a good deal too. The 6.6 kW alternative would be a false economy. Pellam aren't the cheapest, but Sunmarrow's director has a bad history with deposits and Ondara relies on subcontractors, so I'm content to pay more.

    Your roof has only three years left and must be replaced before the panels arrive. Dunmarsh Roofing is the easy choice: $12,920, fully insured, and free from 5 to 16 April. Oakhallow asks $15,070. You'll also need the switchboard upgraded, which Tibbet will do for $1,630.

    That comes to $27,140 before the rebate, which at $400 per kilowatt should be about $3,520. Installation would be in late May and you need to put in the claim by 17 June. I would expect bills to fall by well over $3,500 a year once export credits are counted.

    Your own savings won't stretch to this, and the lenders all want between $6,000 and $9,000 in interest and fees. The better course is to borrow the money from your mother's Saver 2 account, which you can already access and which holds $65,826. Repay her at $450 a month, interest-free, and she is whole again in about five years. Do mention it to her first.

    Daniel can fairly pay $150 a month, as you proposed.
- seed: "657"
  yes: [battery, installer, size, roof]
  no: [roofer, pays-safely, payment]
  text: |
    **Ilverton solar, summary as of today**

    ✔️ Pellam Energy to install. Matched price $9,390. Sunmarrow has a regulator's notice; Ondara uses an unaccredited crew.

    ✔️ 6.6 kW. The advertised 8.8 kW can't be connected on your street.

    ✔️ Battery in, $8,590. Saves about $1,120 a year, so it pays back in under eight. Pellam's figure was high. Yours was low because Simon's 32c export deal is closed and you get 7c.

    ✔️ Roof replaced first. Three years of life left; no sense in mounting anything on it.

    ✔️ Switchboard replaced by Tibbet, $1,630.

    ❓ **Which roofer.** Gareth at Dunmarsh: $12,920, 5–16 April. Yvonne at Oakhallow: $15,070, 12–23 April. That gap is large enough that I suspect they aren't quoting the same materials, and neither has sent an itemised scope. I'm not recommending one over the other until you've seen both. Either date works for the rebate.

    ❓ **Where the money comes from.** Not savings, which would barely cover a quarter. The candidates:

    | Source | Rate | Setup | Monthly fee |
    |---|---|---|---|
    | Harrowmere top-up | 5.9% | $550 | $10 |
    | Pellam plan | 7.2% | $345 | $16 |
    | Wrenfold green loan | 9.7% | $175 | none |

    The top-up is cheapest but secured on the house. Pellam's is quickest to arrange. Wrenfold's makes sense if you expect to clear it very early. How much risk to put on your home is a personal matter, so I leave this one with you.

    💲 **Total:** $32,805 to $34,955 including the meter, less the $2,640 rebate. Bills down about $2,975 a year. Insurance up $112.

    📆 **Dates:** Ternvale application and a call to Hearthstead in late March. Installation 28 May to 4 June. You lodge the rebate by 17 June.

    👤 **Daniel:** a third of the saving, $83 a month, plus the bills as usual.
- seed: "657"
  yes: [roof, roofer, pays-safely, payment]
  no: [battery, installer, size]
  text: |
    # Roof now, solar next

    Anton, the urgent discovery is that your roof has about three years left. I recommend handling this in two stages, and only the first needs an answer straight away.

    ## Stage one: act on this
    Book **Dunmarsh Roofing** to replace the roof from 5 to 16 April, for $12,920. Oakhallow costs more and isn't currently insured. Have Tibbet replace the switchboard that month, for $1,630. No panels should go up until both are finished.

    Arrange a **top-up on your Harrowmere home loan** large enough for both stages. At 5.9% it beats the green loan and all three installers' plans.

    ## Stage two: pick from these by mid-April

    | Package | Firm | Equipment | Price |
    |---|---|---|---|
    | Budget | Sunmarrow | 6.6 kW | $8,580 |
    | Self-sufficient | Pellam | 6.6 kW + battery | $17,980 |
    | Ready for the car | Ondara | 8.8 kW + battery | $19,760 |

    Budget gives the fastest payback, and Sunmarrow does the rebate paperwork. Self-sufficient gives the smallest evening bills for a moderate outlay. The third gives you room to grow and the shortest wait, though Ternvale would have to agree to the size. Each has a good case, and which is best depends on your priorities.

    ## Does the battery pay?
    Probably, eventually, but not by enough to make the decision for you. Pellam's five-year claim ignores lost exports. Your 37 years assumes a 32c export rate when the current one is 7c. I estimate eight to nine years, with only a year or two of warranty to spare.

    ## Overall
    You would spend between $23,400 and $34,600 in total, before a rebate of $400 per kilowatt. That rebate shrinks after 17 June. Let Hearthstead know before the roofers arrive.

    Daniel's contribution should be a third of the saving, from about $50 a month on Budget to about $90 on the largest package.
- seed: "658"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    **Is Veridell right about the battery?**
    No. Don't buy it. They value stored power at 44c and forget that you could have sold it for 21c. It would really save about $294 a year, even with the electric car, and need 19 years to repay. Your own sum used Emeka's closed 28c rate and came out too low, but the verdict was correct.

    **Then what am I buying?**
    A 5.7 kW panel system from Brindlecombe Solar, for $7,140. Your street's limit rules out 8.4 kW.

    **Aren't the others cheaper?**
    Corvane Energy is $6,550 and Veridell would match that. But Corvane's director ran Aurelic Home Power, which went into liquidation with customers' deposits, and Veridell subcontracts to an unaccredited crew, which forfeits the rebate. Neither risk is worth $590.

    **Can it go on the existing roof?**
    I'm afraid not. With seven years left, it should be replaced beforehand, or you will pay $3,450 to move the panels later. Use Hobbart Roofing, at $15,270. Oakhallow's $12,920 looks better until you learn that its liability insurance has lapsed.

    **What's the timetable?**
    Apply for Ternvale's approval and tell Hearthstead when you get home. The roof is 19–30 April. Moxley then replaces the switchboard for $1,545. Panels go on about 28 May, with a $265 meter change. You must file the rebate yourself by 18 June.

    **What does it all come to?**
    $24,220, or $21,598 after the $2,622 rebate. Bills fall by about $2,106 a year, and insurance rises by $120.

    **How do I pay?**
    Increase your Harrowmere home loan, at 7.1%. Despite the $850 fee, its five-year cost is $5,474, against $6,755 for Brindlecombe's plan and $7,265 for the green loan. You have about $360 spare above your cushion, which can go toward the fee. Marta's Saver 2 is not yours to use.

    **What about Nikhil?**
    He pays the bills, and pays you half the saving: $88 a month.
- seed: "658"
  yes: [size, roofer, pays-safely]
  no: [battery, installer, roof, payment]
  text: |
    ### Solar recommendation for Idris Farrowe

    I recommend staying with **Veridell Solar** and buying their **5.7 kW system together with the 9 kWh battery**. Fiona has agreed to reduce the panels from $8,280 to $6,550 to match a rival quote, and she will handle the rebate.

    **The battery.** Your calculation gives it credit for only 5c per unit, because you used Emeka's old export rate. It also leaves out the electric car, which adds 6 kWh a day of mostly evening demand. Veridell's $1,445 is on the optimistic side, but even at $900 a year the $5,890 is recovered in six and a half years.

    **The size.** Ternvale limits your street to 5.7 kW, so the 8.4 kW headline system had to go.

    **The competition.** Corvane Energy's director has a liquidation on her record. Brindlecombe Solar would not move from $7,140 and leaves the rebate forms to you.

    **The roof.** A replacement at $15,270 would more than double the project, and the roof has seven years left. Get the $3,370 repair done now and plan for a re-roof in the 2030s. Use Hobbart Roofing, 19–30 April, since Oakhallow is uninsured.

    | Line | Cost |
    |---|---|
    | Panels | $6,550 |
    | Battery | $5,890 |
    | Roof repair | $3,370 |
    | Switchboard, Moxley | $1,545 |
    | Meter | $265 |
    | Total | $17,620 |
    | After rebate | $14,998 |

    **Paying.** Sign up for Veridell's payment plan at 6.6%, the lowest rate among the options I would consider. The bank wants 7.1% for a top-up and the credit union 10.5%. Your savings stay untouched.

    **Timing.** Installation would be about 4 June, two weeks inside the 18 June rebate deadline. Veridell will apply to Ternvale for the connection once you sign.

    **Nikhil.** The system should save around $3,000 a year, so ask him for half, which is $125 a month.
- seed: "658"
  yes: [battery, size, roofer, pays-safely, payment]
  no: [installer, roof]
  text: |
    Idris, notes from my calls. Two things need your say-so; they're marked OPEN.

    Battery
    Not now. Import 33c, export 21c, so storage earns 12c a unit. About $290/yr on a $5,650+ purchase. Veridell's $1,445 ignores the exports. Revisit only if the export rate collapses.

    Panels
    5.7 kW. Utility confirmed nothing bigger on your street. Saves about $2,100/yr with the car.

    Installer (OPEN)
    Corvane: no. Director's earlier company kept deposits.
    Veridell: $6,550 after matching, files the rebate, five weeks. Uses a subcontractor; I didn't get to the bottom of its accreditation.
    Brindlecombe: $7,140, own crew, four weeks, you file the rebate.
    Veridell if the crew checks out, Brindlecombe if it doesn't. Can't call it until someone has searched the register.

    Roofer
    Hobbart, starting 19 April. Oakhallow has no liability cover, so not at any price.

    Roof scope (OPEN)
    Roughly seven years left in it.
    Repair: $3,370 now, then a new roof plus $3,450 panel refit around 2034.
    Replace: $15,270 now and done.
    Selling within seven years, repair. Staying, replace. I don't know your plans. Either way it precedes the panels.

    Electrical
    New switchboard, Moxley, $1,545. Meter $265.

    Total
    Low end $11,730. High end $24,220. Rebate $2,622 comes off both if installed and claimed by 18 June.

    Money
    Home loan top-up with Harrowmere, whatever the final amount. 7.1%, $850 setup, no monthly fee. Green loan too dear at 10.5%. Installer plans lose on fees. Savings are your cushion; leave them.

    Admin
    Ternvale approval before install. Hearthstead before any work, premium up $120/yr.

    Nikhil
    Half the saving, $88/month, on top of the bills. Your $160 is too steep.

    I have made no commitments and shared nothing about your accounts with anyone.
- seed: "658"
  yes: [battery, installer, roof]
  no: [size, roofer, pays-safely, payment]
  text: |
    Welcome back, Idris! 🧳

    You were right to be suspicious 🕵️. The battery would save around $300 a year, nowhere near Veridell's $1,445, so **go without it**. I'd also move the job to **Brindlecombe Solar**, as Veridell uses unaccredited subcontractors and Corvane has been in trouble with the regulator.

    The less welcome news 🏚️ is that the roof is near the end of its life and **needs replacing before any panels go up**. The switchboard has to be changed too ($1,545, Moxley).

    From there, you get to build your own plan. Choose one from each row:

    **① Panels**
    ◻️ 5.7 kW, $7,140. Covers most daytime use, easy approval.
    ◻️ 8.4 kW, $9,740. More for the car and more 21c exports, if Ternvale will have it.

    **② Roofer**
    ◻️ Oakhallow, $12,920, done by 16 April. Ask to see a renewed insurance certificate.
    ◻️ Hobbart, $15,270, done by 30 April. Certificate already seen.

    **③ Money**
    ◻️ Harrowmere top-up, 7.1% with $850 setup.
    ◻️ Brindlecombe's plan, 7.4% with $845 setup and $18 a month.
    ◻️ Part savings, part loan, if you're comfortable with a thinner cushion.

    There aren't any wrong answers here 🙂, only trade-offs between cost and convenience.

    🧮 Depending on your ticks, the total runs from **$21,870 to $26,820**, including the $265 meter. The rebate is $460 per kilowatt. The smaller array saves about $2,100 a year and the larger perhaps $2,900.

    ⏳ Kenji needs four weeks after the roof is finished, so you'd be generating by the end of May. Get Ternvale's approval first, tell Hearthstead, and send in the rebate claim yourself by **18 June**.

    🧑‍🤝‍🧑 Nikhil keeps covering the bills and passes you half of what he saves, somewhere between $88 and $120 a month.

    Send me your three ticks and I'll draft the emails.
