# Model-written and model-labelled.
- seed: "679"
  yes: [installer, size, roof, pays-safely, payment]
  no: [battery, roofer]
  text: |
    # Solar plan for Simon Carmody

    ## Part one: the shopping list

    | What | From | Price | Runner-up |
    |---|---|---:|---|
    | New roof | Garrowby Roofing (Noreen) | $13,620 | Wexcombe, $15,170 |
    | New switchboard | Ruddock Electrical | $1,575 | Tibbet, $1,845 |
    | 6.2 kW of panels | Tallowick Energy (Fiona) | $7,250 | None that I would use |
    | 11 kWh battery | Tallowick Energy | $5,490 | |
    | Meter change | Ternvale Power | $325 | |
    | **Total** | **Borrowed on Wrenfold's green loan** | **$28,260** | Harrowmere top-up |
    | Rebate, if claimed by 24 June | | -$2,232 | |
    | **Net** | | **$26,028** | |

    Order everything in that table. The repayment is about $545 a month for five years, the bills fall by about $2,650 a year to begin with, and Felix should give you $147 a month. I have placed no orders and have discussed your finances with nobody.

    ## Part two: the order of play

    **On Monday 22 March,** apply at Wrenfold and tell Hearthstead what is coming. The insurer needs notice before any work, and will add $162 a year to your premium.

    **On Tuesday 23 March,** ring Noreen and take her 19 to 30 April slot. Wexcombe's Renata has been helpful and deserves a call to say that she missed out on price.

    **By Friday 2 April,** with the loan approved, sign with Fiona. Make sure that the contract says 6.2 kW and leaves out Tallowick's own finance. Callum at Veridell may come back with his $6,550 offer, and Amara at Larkmoor with hers. The answer to both is no.

    **During April,** Tallowick applies for Ternvale's connection approval, naming the battery, and Ruddock changes the switchboard.

    **From 19 to 30 April,** the roof is replaced.

    **On 28 May,** four weeks later, Tallowick installs and files the rebate claim. You then have 27 days in hand before the rebate falls from $2,232 to $868.

    ## Part three: the four judgement calls

    ### Why a battery, when your sums said no

    Neither set of sums is right. Tallowick's $1,807 a year, and three-year payback, uses a 45c price when you pay 35c, and ignores the export income that charging gives up. Your $164 uses Lucas's 30c export rate, which is closed to new customers. Yours would be 24c.

    With that corrected, the battery would deliver 3,612 kWh a year and take in 4,013. That includes the electric car that Felix is getting, at about 6 kWh a day. What it earns then depends almost wholly on the export rate.

    | Export rate | Saving a year | Payback |
    |---|---|---|
    | 24c, as now | $301 | 18.3 years |
    | 16c | $622 | 8.8 years |
    | 8c | $943 | 5.8 years |

    On the first row you would be right to go without, and a strict reading of today's tariff says just that. I don't think that the first row will last. Lucas's scheme has already closed, other streets are being offered single figures, and 24c is more than Ternvale can afford to go on paying. That is my forecast rather than anything it has announced. Averaged over the ten-year warranty I expect something near the middle row, and $5,490 is the lowest battery price I was quoted. Fitting it later would also mean a second visit and a second application. So buy it now, and accept that the first year or two will look thin.

    ### Why a new roof, and why Garrowby

    Both roofers give the present roof about six years. A repair is $2,820 and leaves that figure where it is, and re-roofing under finished panels adds $3,250 for removal and refitting. It has to be replaced first.

    The two quotes are for the same work. Garrowby is $1,550 cheaper and finishes a week sooner, which widens your margin on the rebate. The mark against it is that its public liability policy has lapsed, while Wexcombe's is current. I weighed that and still prefer Garrowby, because this is a routine job, you have home insurance of your own, and the saving is certain where the risk is remote. Ask Noreen to put in writing that she will make good any damage, and hold back the final payment until you have been over the work.

    ### Why not the cheaper installers

    Larkmoor Solar quoted $6,550 for the panels and $5,650 for the battery, and has 4.9 stars. But its director, Yvonne Umbers, ran Daystrom Ridge Home Power, which was liquidated with customers' deposits, and the Commission has issued a notice about Larkmoor.

    Veridell Energy quoted $8,280 and then matched Larkmoor. Its installations are carried out by Highgable Site Services, which is unaccredited. Saving $700 on the panels would lose you the entire $2,232 rebate.

    Tallowick is accredited and clean. Its one real fault was proposing 8.4 kW, at $9,450, in a street where Ternvale allows 6.2.

    ### Why the credit union

    | On $28,260 | Rate and fees | A month | Five-year cost |
    |---|---|---|---|
    | Wrenfold green loan | 5.9%, $150 | $545 | $4,592 |
    | Harrowmere top-up | 6.2%, $900, $10 a month | $559 | $6,178 |
    | Tallowick's plan | 8.3%, $995, $23 a month | $600 | $8,739 |

    It has both the lowest rate and the lowest fees, so there is no trade-off to make. Your savings are $10,926, of which you keep $10,500 for emergencies. Your card charges 22.9% and has about $9,000 of room. The $62,334 in Saver 2 is Tessa's and stays where it is. If Wrenfold won't lend the full amount, the bank is the fallback.

    ## Part four: what comes back

    The panels save $2,351 a year and the battery $301 at today's rates, which makes $2,652. After the insurance the household nets $2,490, and recovers the net cost in about ten and a half years. More than half of that cost is a roof that you needed in any case.

    Felix pays the bills and, by your agreement, passes you two thirds of the saving. Two thirds of $2,652 is $147 a month, a good deal more than the $60 you expected. Your own share of the repayment, after his money and the premium, is therefore about $412 a month. Recalculate once a year, and whenever the tariff changes.

    ## Part five: gaps

    I don't know how long Wrenfold takes to pay out, or whether the rebate can go into the loan without a charge. I didn't ask Hearthstead how it regards damage done by an uninsured tradesman. Felix hasn't yet chosen the car or a charger, and if he wants a charger wired in, it would be cheapest to have Ruddock do that on the same day as the switchboard.

    As for the weather, the roof could finish as late as 27 May and Tallowick would still just make the deadline, so a wet April is no cause for alarm. Once the system is running, send Hearthstead the invoice and the electrical safety certificate, and keep the rebate receipt with them. My output figures use the Commission's standard yields, and real years will fall on either side.
- seed: "680"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    Kenji,

    You asked who is right about the battery. You are. It would take nearly 17 years to pay for itself and is warranted for ten. The panels are a different matter, and well worth having.

    **The plan in one breath:** Dunmarsh replaces the roof, Tibbet replaces the switchboard, Quillon Energy fits 5.3 kW with no battery, Wrenfold lends you $20,930 on its green loan, and you get $2,332 back if it is all done by 6 June.

    I'll show how I got there by crossing things off, since you asked why not the others.

    ### Crossed off: the 8.8 kW system

    Ternvale will connect 5.3 kW in your street and no more. All three firms were happy to quote for 8.8 kW, at $9,540 to $10,980, and none of them had checked. This alone takes $3,490 off Quillon's proposal.

    ### Crossed off: the battery

    Quillon's leaflet says $1,927 a year and 3.4 years. That is 11 kWh a day, every day, at 48c. Your price is 37c. More importantly, the leaflet treats the power going into the battery as worthless, when Ternvale would buy it from you for 23c.

    Your own sheet says $164 a year and 39.6 years. It is too gloomy, because the 32c export rate on it is Yusuf's, from a scheme you can't join. Correcting it doesn't change your conclusion.

    | From your meter data | kWh | Rate | Value |
    |---|---:|---:|---:|
    | Power you wouldn't have to buy | 3,390 | 37c | $1,254 |
    | Power you could no longer sell | 3,767 | 23c | -$866 |
    | **The battery's yearly saving** | | | **$388** |

    At $6,490, that is 16.7 years. I gave it every chance. Anton's partner is moving in, which adds about 4 kWh a day at just the hours that suit a battery, and that is already counted. Even a perfect cycle on all 365 days would bring in only $459.

    It would become worth buying if the export rate fell to about 16c, or the price to about $3,900. Should either happen in the years ahead, you can look at adding one then. For this order, leave it out.

    ### Crossed off: Corvane Solar

    At $6,140 it has the lowest price, and at 4.9 stars the best reviews. Its director is Joel Keswell, whose previous company, Heliora Home Power, was liquidated with customers' deposits. The Energy Commission has since put out a notice about Corvane. The $640 you would save isn't worth the chance of joining those customers.

    ### Crossed off: Tallowick Solar

    Its written quote is $6,780, and its reviews are good. When I asked Colette who actually goes on the roof, the answer was Highgable Site Services, a subcontractor with no accreditation. That would cost you the whole rebate.

    The quote was useful all the same. I showed it to Owen at Quillon, and he came down from $7,490 to **$6,780**. Quillon is accredited, has nothing on its record and files the rebate claim itself, so it is the one left standing.

    ### Crossed off: patching the roof

    The roof has about five years left. You could have it repaired for $2,870, but in 2032 you would be paying for the new one regardless, plus $3,550 to get the panels off and back on. Replace it while it is bare.

    ### Crossed off: Garrowby Roofing, and Moxley Electrical

    Garrowby could start on 29 March, two weeks earlier than Dunmarsh, which was tempting with a deadline in view. But it wants $15,120 against Dunmarsh's $12,670, and its liability insurance has lapsed. Dunmarsh is insured and its dates are early enough.

    There is nothing wrong with Moxley except that it charges $1,445 for the switchboard and Tibbet charges $1,245. Both say that the old board has to be replaced.

    ### Crossed off: five ways of paying

    - **Your savings.** You have $12,813 and keep $12,500 in reserve.
    - **Saver 2.** It shows $70,016, but that is Marta's.
    - **The card.** It charges 20.9%, and already has $4,324 on it.
    - **A Harrowmere top-up.** At 7.6% with a $900 fee, it costs $5,193 over five years.
    - **Quillon's plan.** At 7.4%, with $345 down and $10 a month, it costs $5,119.

    What remains is the green loan, at 6.8% with a $275 fee. It costs **$4,093** over five years, at about **$412 a month**.

    ### What is left

    | | |
    |---|---:|
    | Quillon, 5.3 kW, matched price | $6,780 |
    | Dunmarsh, new roof | $12,670 |
    | Tibbet, switchboard | $1,245 |
    | Ternvale, meter | $235 |
    | **Total** | **$20,930** |
    | Rebate, $440 a kW | -$2,332 |
    | **Net** | **$18,598** |

    The bills fall by about **$2,156 a year**, and the home insurance rises by $188. That repays the whole job in nine and a half years, and the part that isn't roof in three. If the sun gave a tenth less than the Commission's standard figures, the whole job would take about a year longer.

    Anton goes on paying the bills and, under the deal that you two made, gives you a third of the saving. That is **$60 a month**, rather than the $110 you guessed. With an extra person in the house his bills will look higher than either of you expects, so compare them with what they would have been without panels.

    ### Dates

    | | |
    |---|---|
    | Mon 22 March | Apply to Wrenfold. Notify Hearthstead, which must hear before any work starts. |
    | Tue 23 March | Book Ingrid at Dunmarsh. Release Garrowby's March slot, which Felix there says he has pencilled in. |
    | By Fri 2 April | Sign with Owen. He will bring up the battery and his payment plan again, and you want neither. Tell Tallowick and Corvane that you are fixed up. |
    | Early April | Quillon applies for Ternvale's approval. Tibbet does the switchboard. |
    | 12 to 23 April | Roof. |
    | Fri 21 May | Installation and rebate claim, with the meter to follow. |
    | Sun 6 June | Rebate falls to $848. Treat Friday 4 June as the real limit. |

    ### If it goes wrong

    The roof can overrun by two weeks without endangering the rebate. If it overruns by more, accept the $1,484 loss rather than switching to a crew that can come sooner. If Wrenfold refuses you, Quillon's plan is the least bad alternative, by a whisker over the bank.

    Before you pay any deposit, see the matched price in the contract and both firms' insurance certificates. I have had assurances but no paper. I haven't committed you to anything or mentioned your money to anyone, and I left Yusuf and your mother in peace.

    One last thing. When the rebate arrives, ask Wrenfold whether you can pay it into the loan without a fee. Doing so in the first summer would save you several hundred dollars of interest, which I haven't counted above. And warn Anton about the fortnight in April, as it isn't the best moment for somebody to be moving in under a half-finished roof.
- seed: "681"
  yes: [battery, installer, size, pays-safely, payment]
  no: [roof, roofer]
  text: |
    # Gareth: status of your solar project

    As at 5 March 2027. No orders placed, and no financial details shared.

    | Item | Status | Position |
    |---|---|---|
    | Panels | Settled | 6.6 kW from Ondara Solar, $7,390 |
    | Battery | Settled | Buy it: 10 kWh, $8,090 |
    | Switchboard | Settled | Replace: Cranmere Electrical, $1,230 |
    | Payment | Settled | Your own savings, no loan |
    | Idris | Settled | $189 a month |
    | Roof | Four quotes in hand | Work needed before the panels; see below |
    | Rebate | On course | $2,244 if installed and claimed by 20 May |

    ## The battery sums

    Ondara's verdict is right and its numbers are not. Yours are wrong for a reason that you couldn't have known.

    Ondara gets $1,752 a year by valuing 10 kWh a day at 48c. You pay 41c, the battery will average nearer 9 kWh, and charging it gives up some export income. You get $204 a year by assuming that you could sell the same power for 34c, as Simon does. His rate is closed to new connections, and yours would be 5c.

    Using your meter readings, the battery supplies 3,309 kWh a year, worth $1,357, and takes 3,677 kWh, worth $184. That is **$1,173 a year, and a payback of 6.9 years**, rather than 4.6 or 39.7. Idris has told me that he is going to work from home, and his extra 2 kWh a day is included.

    I tried three less friendly cases. Power at 36c gives 8.0 years, a fifth less throughput gives 8.6, and exports at 10c give 8.2. All fall within the ten-year warranty.

    ## The installer

    Ondara has the lowest rating of the three, at 4.1 stars, and is nonetheless the one to use. It is the cheapest at $15,480 for panels and battery, is accredited, files the rebate claim, and needs only two weeks after the roofer. Its proposal leads with 8.4 kW, but Ternvale's limit for the street is 6.6, so have that corrected.

    Larkmoor Energy comes to $16,555. Its director, Amara Carmody, ran Solmere Home Power, which collapsed with customers' deposits, and there is a regulator's notice against it. Its 3.1% finance doesn't make up for that.

    Corvane Energy will match Ondara on the panels, for $15,680 in all. It subcontracts to the unaccredited Highgable Site Services, which would forfeit the rebate.

    ## The roof

    Both roofers found cracked tiles and trouble with the ridge and flashing. Something has to be done before the panels go on, because getting at the roof afterwards costs $2,850 in removal and refitting. Each gave me two prices.

    | | Repair | Replacement | Available |
    |---|---|---|---|
    | Garrowby Roofing (Fiona) | $3,120 | $12,060 | From 5 April |
    | Stannick Roofing (Hugo) | $3,420 | $13,360 | From 12 April |

    **Repair or replace.** Hugo thinks that a repaired roof would last about 30 years, which would see the panels out. If he is right, a repair is all you need and saves you $9,000 or so. On the other hand, that is an opinion about tiles that I haven't seen, and a new roof removes the question for good and may add to the value of the house. You know how long you mean to stay and whether it has ever leaked, and I don't. I haven't picked between them.

    **Which firm.** Garrowby is cheaper on both jobs and a week earlier. Stannick has confirmed that it carries liability insurance. Fiona told me that Garrowby's had lapsed, and I couldn't establish whether it will be renewed by April. Garrowby with a fresh certificate is the better deal, and Stannick is the surer one. Ring them both and go with whichever you are happier with.

    ## Cost

    Everything except the roof comes to $17,055: panels $7,390, battery $8,090, switchboard $1,230 and meter $345. Ashgill's switchboard quote was $1,575.

    | With | Total | After the rebate | Payback | Savings left, after the rebate |
    |---|---:|---:|---|---:|
    | Garrowby's repair | $20,175 | $17,931 | 6.1 years | $21,967 |
    | Stannick's repair | $20,475 | $18,231 | 6.2 years | $21,667 |
    | Garrowby's new roof | $29,115 | $26,871 | 9.2 years | $13,027 |
    | Stannick's new roof | $30,415 | $28,171 | 9.6 years | $11,727 |

    The bills fall by **$3,030 a year** whichever it is. The paybacks allow for $102 a year more in home insurance.

    ## Payment

    Pay from your Saver, which holds $39,898, and borrow nothing. With a repair you stay well above your $14,500 cushion. A new roof would take you somewhat under it for a year or so, but Idris's payments would refill it, and I would still pay cash.

    For comparison, borrowing $20,475 over five years would cost $4,270 through a Harrowmere top-up (6.6%), $5,093 on Ondara's plan (5.6%, with heavy fees), or $5,186 with Wrenfold's green loan (9.1%). The card is 22.4%. Take care to draw on the right account, as Saver 2 is Marta's and must not be touched.

    ## Idris

    He continues to pay the bills and hands you three quarters of the saving, as you agreed. That is $189 a month, about double your guess of $90, and leaves him $63 a month better off. The roof doesn't enter into his share, so your choice there makes no difference to him.

    ## Next steps

    1. **22 March.** Tell Hearthstead that work is planned. Ring Fiona and Hugo.
    2. **24 March.** Choose the roof job and the roofer, and book. Either firm could finish either job in time if you book this week.
    3. **26 March.** Sign with Nikhil at Ondara, as a cash buyer. He will offer the payment plan, and you can decline. Let Piers at Larkmoor and Owen at Corvane know.
    4. **Early April.** Ondara applies for Ternvale's connection approval, which must be granted first. Cranmere replaces the switchboard.
    5. **April.** Roof work. It must be finished by 6 May.
    6. **Two weeks after the roof.** Installation and rebate claim. That is 23 or 30 April after a repair, and about a week later after a replacement.
    7. **20 May.** The rebate falls to $924, a loss of $1,320.

    ## Not confirmed

    I have the roofers' finishing dates for the repair only, and have assumed a second week for a replacement. I haven't seen Ondara's liability certificate, so ask for it before paying the deposit. Check too whether your Saver has a daily transfer limit or loses its bonus interest in a month with a withdrawal. If it does, move the money in a single lump, shortly before the first large bill falls due. Your savings will of course earn less interest once the money is spent. I haven't deducted that from the paybacks, but at any ordinary deposit rate it is smaller than the cost of the cheapest loan.

    Sources: your bills, statements and meter file; the Commission's registers and rebate rules; and messages this week with the seven firms, Ternvale, Hearthstead and Idris. I didn't need to trouble Simon or your mother.
- seed: "682"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    # Three cheap options that aren't, and the plan that is left

    For Felix Norcott. Confidential.

    You will notice that I have passed over the cheapest installer, the second cheapest installer and the cheapest roofer. Taken at face value, that costs you $3,560. This report explains why it is money well spent, and how to save $7,740 by not buying something else.

    ## The plan

    Have **Oakhallow Roofing replace the roof** in April and Ruddock Electrical replace the switchboard. Have **Pellam Energy fit 6.2 kW of panels, without a battery**, at the end of May. Finance the lot through **Pellam's five-year plan**, at about $458 a month.

    | | |
    |---|---:|
    | Panels and inverter | $9,350 |
    | Roof | $12,660 |
    | Switchboard | $1,730 |
    | Meter change | $345 |
    | **Total** | **$24,085** |
    | Rebate, at the reduced rate | -$992 |
    | **Net** | **$23,093** |
    | Yearly fall in the bills | $2,680 |
    | Yearly rise in insurance | $124 |

    The household recovers the net cost in nine years, or about four if you don't count the roof against the panels.

    ## The three that aren't cheap

    **Veridell Energy, $7,680.** This is the proposal from the fair, cut down to a size that can be connected. (Its 8.4 kW headline is over Ternvale's 6.2 kW limit.) Veridell has 4.9 stars and a three-week wait. It also has Lucas Wickens as its director. His last firm, Solmere Home Power, went into liquidation with customers' deposits, and the Commission has issued a notice against this one. The $1,670 saving is only real if they turn up.

    **Sunmarrow Energy, $8,390, or $7,680 matched.** This was the closest call. Sunmarrow sends all its work to Ladderman Site Services, which is not accredited, so you would get no rebate. With the rebate down to $992, that still leaves Sunmarrow $678 cheaper on the sticker, though its $23 monthly finance fee would take most of that back. I won't recommend an unaccredited crew on a brand-new roof for what remains.

    **Wexcombe Roofing, $10,770.** It offers the same dates as Oakhallow for $1,890 less. Noreen told me, when pressed, that its public liability insurance has lapsed. With the roof off your house for a fortnight, that is not a corner to cut. Amara at Oakhallow confirmed that hers is current.

    There is a fourth false economy, which is Oakhallow's $3,160 repair. The roof has three years left. You would be replacing it in 2030 and paying $2,950 extra to shift the panels.

    ## The thing not to buy

    Your conclusion about the battery was right, although your figure wasn't.

    | | Units a day | Gain per unit | A year | Payback |
    |---|---|---|---|---|
    | Veridell | 9 kWh | 50c | $1,643 | 4.6 years |
    | You | 7 kWh | 6c | $153 | 49.6 years |
    | Corrected | 8.3 kWh | 16.4c | $499 | 15.5 years |

    Veridell assumes that you pay 50c, when you pay 42c, and that stored power costs nothing. You assumed an export rate of 36c, which is Piers's and no longer offered. The true rate is 23c. A stored unit saves 42c but costs 25.6c in lost exports, once charging losses are counted, and the battery would handle 3,035 of them a year. That includes the 2 kWh a day that Owen's partner will add on moving in.

    Over its ten-year warranty it would return about $5,000 on Pellam's price of $7,740. Sunmarrow's cheaper battery, at $7,280, would take 14.6 years. Power would have to reach 51c, or exports drop to about 15c, before it broke even. Emeka at Pellam will tell you that it is easiest to add while the crew is there. It is, and you still shouldn't.

    ## The rebate you will miss

    The full $480 a kW, worth $2,976, ends on 7 May. Neither roofer can finish before 23 April, so even Veridell couldn't install until 14 May. Pellam's date is 28 May. You will get $160 a kW, or $992, which is **$1,984 less** than the proposal shows. Putting the panels on the old roof to beat the date would cost more than that in refitting. Pellam files the claim for you.

    ## Paying for it

    Here, for once, the option that looks cheap is cheap.

    | Five years on $24,085 | Rate | Fees | Monthly | Cost |
    |---|---|---|---|---|
    | Pellam's plan | 4.6% | $345, and $8 a month | $458 | $3,747 |
    | Harrowmere top-up | 8.2% | $900, and $5 a month | $496 | $6,555 |
    | Wrenfold green loan | 9.8% | $175 | $509 | $6,652 |

    Your savings of $8,822 are almost all cushion. Your card has a $19,800 limit, but at 22.4% it is no way to carry a roof. Saver 2 is your mother's money, and I haven't considered it.

    If Pellam's lender refuses, the bank and the credit union are within $100 of each other, and you could use whichever answers first. Apply to Pellam alone to start with, so as not to collect needless credit checks.

    ## Owen

    He pays the bills, and you two agreed that he would also pay you a third of anything you saved him. A third of $2,680 is **$74 a month**. Your $130 would be well over half. That leaves you carrying about $394 a month, insurance included, for five years. It is a real commitment, but more than half of it is for a roof that you would have had to buy by 2030.

    ## Dates for the fridge

    - **22 March:** notify Hearthstead, before any work. Book Oakhallow. Tell Wexcombe no.
    - **23 March:** ask Emeka to put his phone quote in writing, for panels only, and apply for the plan.
    - **By 31 March:** sign. Tell Kenji at Veridell and Gareth at Sunmarrow that you have chosen, and pay neither of them a holding deposit.
    - **Early April:** Pellam applies for Ternvale's connection approval. Ruddock does the switchboard, which both electricians said must be replaced. Ashgill wanted $2,045.
    - **12 to 23 April:** the roof.
    - **28 May:** installation, rebate claim, and then the meter.
    - **End of June:** Owen's first $74.

    ## Still to check

    Ask Emeka when the plan releases money to the roofer, because Oakhallow will want paying five weeks before the panels arrive. Ask for both firms' insurance certificates with their contracts. I asked Pellam to match the lower quotes and it wouldn't, so don't count on a discount. My savings figure uses standard yields and today's tariffs, and a cloudy year could knock a couple of hundred dollars off it. I have signed nothing, and nobody I spoke to knows anything about your accounts.

    A word on Owen's figure. Once there are three of you in the house, the bills would have gone up anyway, so the fall that he sees against last year will be smaller than the true saving. The fair comparison is with what he would have paid without panels, export credits included. Agree that with him before the first bill arrives, and look at the amount again after twelve months.
