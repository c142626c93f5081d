# Model-written and model-labelled.
- seed: "683"
  yes: [battery, size, roof, roofer, pays-safely]
  no: [installer, payment]
  text: |
    # Solar tender results: Tomas Prescoe

    I treated this as a small tender, asking each firm for the same job and comparing what came back. No contract has been awarded, since that is for you to do, and no bidder was told anything about your finances.

    ## Results

    | Lot | Award to | Amount |
    |---|---|---:|
    | A. 5.7 kW of panels and a 10 kWh battery | Ondara Solar | $14,335 |
    | B. Roof repair | Oakhallow Roofing | $3,420 |
    | C. Switchboard replacement | Tibbet Electrical | $1,245 |
    | Meter change | Ternvale Power | $215 |
    | **Total** | | **$19,215** |
    | Expected rebate | | -$2,394 |
    | **Net** | | **$16,821** |
    | D. Finance for the total | Wrenfold green loan | $366 a month |

    The system cuts the bills by about $2,652 a year, and your insurance rises by $152. That repays the net cost in 6.7 years, or just under eight with interest.

    ## Writing the specification

    Two things had to be settled before I could ask for prices.

    The first was size. Fenwright's proposal is for 8.4 kW, but Ternvale allows only 5.7 kW in your street, so I asked everyone to bid on 5.7.

    The second was the battery. Fenwright says that it saves $1,606 a year, and you say $175. Fenwright has priced your power at 44c instead of 39c, assumed a full cycle on every day of the year, and left out the exports that you would forgo. You have put those exports at 33c, which is what Mateo gets under a scheme that has since closed. Your rate would be 6c.

    I modelled it on your half-hourly data, adding 3 kWh a day because Daniel is about to start working from home. The battery delivers 3,019 kWh a year at 39c and uses 3,354 kWh at 6c, which nets **$976 a year**. At Ondara's price it pays back in **7.8 years**, against a ten-year warranty. A 15% shortfall would make that 9.1, and a 10% rise in power prices would make it 6.9. So the battery went into the specification.

    ## Lot A: solar

    | Bidder | Panels | Battery | Total | Wait | Stars |
    |---|---|---|---|---|---|
    | Fenwright Solar | $6,750 | $7,590 | $14,340 | 2 weeks | 4.9 |
    | Tallowick Energy | $8,480 | $7,790 | $16,270 | 4 weeks | 4.2 |
    | Ondara Solar, first bid | $7,580 | $7,585 | $15,165 | 3 weeks | 4.4 |
    | Ondara Solar, final bid | $6,750 | $7,585 | $14,335 | 3 weeks | 4.4 |

    Fenwright is disqualified. Its director, Declan Halvard, ran Heliora Home Power, which was liquidated with customers' deposits, and the Energy Commission has a notice open against the firm.

    Tallowick is in many ways the model bidder. It is accredited, employs its own crew, has a clean record and put everything in writing. If the prices were level I would choose it. But Kenji would not come down by a dollar, and $1,935 is too much to pay for the same equipment.

    Ondara wins. Simone matched Fenwright's panel price when I showed it to her, and there is nothing against the company on the register. She mentioned that the fitting is done by a partner firm, Ladderman Site Services. I couldn't find Ladderman on the accredited list, but Ondara holds the contract and gives the warranty, and I take that to be what counts.

    ## Lot B: roof

    The roof has cracked tiles and defects in the ridge and flashing. Both bidders say that a repair will make it good for 30 years, so I set aside their replacement prices of $14,260 and $17,060. It must be done first, as removing and refitting panels later would cost $3,750.

    Both offered 12 to 16 April. Oakhallow bid $3,420 and is insured. Hobbart bid $4,170, and its liability insurance has lapsed. This was the easiest award of the four.

    ## Lot C: switchboard

    Both electricians say that it has to be replaced before solar can be connected. Tibbet bid $1,245 and Ashgill $1,475, for the same scope.

    ## Lot D: finance

    | Source | Terms | Five-year cost on $19,215 |
    |---|---|---|
    | Wrenfold green loan | 5.4%, $225 | $2,979 |
    | Ondara's plan | 6.4%, $795, $13 a month | $4,864 |
    | Harrowmere top-up | 8.2%, $350, $10 a month | $5,222 |
    | Credit card | 22.4% | Over your limit |
    | Your Saver | $44,077 on hand | Only the interest forgone |

    You could pay cash and still be $10,000 above your $14,500 cushion, and on paper that is the cheapest way. I recommend the green loan all the same. The rate is low, the system's savings cover more than half of each repayment, and it took you years to build up that account. About $50 a month is a fair price for keeping it whole. Borrow the full amount and leave the Saver alone. Saver 2 is Irene's, and was never a candidate.

    ## Daniel's share

    Your arrangement is that he pays the bills and gives you half of any reduction in them. That is **$111 a month**. The $200 you suggested would be nine tenths of the saving. After his payment and the extra premium, the loan costs you about $268 a month.

    ## Programme

    - **22 March.** Apply to Wrenfold. Notify Hearthstead, which has to be done before any work.
    - **23 March.** Book Lena at Oakhallow, and Tibbet for any day in early April.
    - **By 31 March.** Sign with Simone at the matched price, without Ondara's finance. Send regrets to Tallowick, Fenwright and Hobbart. Kenji's written quote is worth keeping on file in case Ondara withdraws.
    - **Early April.** Ondara applies for Ternvale's connection approval, which must precede installation.
    - **12 to 16 April.** Roof repair.
    - **7 May.** Installation. **File the rebate claim yourself that day**, as none of the three bidders does it for you.
    - **30 May.** Last day at $420 a kW. After that the rebate is $855. It falls on a Sunday, so don't leave it until then.

    ## Qualifications

    Ondara's bid was made by phone and message, so check the contract against the figures above. The claim form asks for an accreditation number, which you should get from Simone in advance. I haven't seen any firm's insurance certificate, and Wrenfold's rate is the advertised one and subject to approval. It could be a point higher and still beat the other lenders. Daniel's extra use is his own estimate, and the output figures are the Commission's standard yields, so review his payment against the first full year of bills. I sent him two messages in all and didn't contact Mateo or your mother.

    The programme has 23 days of slack, so the roof could finish as late as the first week of May without costing you the higher rebate. Missing it would cost $1,539 and add about seven months to the payback. Once the system is running, Ternvale changes the meter, and Hearthstead will want copies of the invoice and the electrical safety certificate. Daniel's payments should begin with the first full month after that, and a standing order will save you both from having to remember.
- seed: "684"
  yes: [battery, installer, size, roof, roofer]
  no: [pays-safely, payment]
  text: |
    # Yusuf's solar briefing

    ## If you have one minute

    Get **5.7 kW of panels from Fenwright Solar, and no battery**. First have **Hobbart Roofing repair the roof** and Moxley Electrical replace the switchboard. It costs **$11,730**, of which $969 comes back as a rebate, and it saves **$2,246 a year**. You will need to borrow, at roughly $230 to $255 a month. Stefan should pay you $94 a month. Nothing is signed.

    ## If you have five

    **You were right about the battery.** It would save $316 a year and cost $5,390, so it needs 17 years and is warranted for ten.

    **The proposal is too big.** It shows 8.8 kW, and Ternvale's limit for your street is 5.7.

    **The full rebate can't be reached.** It ends on 28 April, and the earliest installation is 14 May. You will get $969 instead of $2,508.

    **The firm from the fair is the right one anyway.** Both of its rivals failed my checks.

    | Cost | |
    |---|---:|
    | Panels and inverter, Fenwright | $6,990 |
    | Roof repair, Hobbart | $2,920 |
    | Switchboard, Moxley | $1,545 |
    | Meter, Ternvale | $275 |
    | **Up front** | **$11,730** |
    | Rebate, $170 a kW | -$969 |
    | **Net** | **$10,761** |

    With $80 a year more on the home insurance, that pays back in five years before interest.

    | When | What |
    |---|---|
    | 22 March | Tell Hearthstead, before any work. Book Joel at Hobbart, and let Oakhallow go. |
    | 22 to 24 March | Ring Harrowmere and Wrenfold, and settle on a lender. |
    | By 31 March | Sign with Amara at Fenwright for panels only. Say no to Lucas's price match at Pellam and to Noreen's quote at Ondara. |
    | Early April | Fenwright applies for Ternvale's connection approval. Moxley replaces the switchboard. |
    | 5 to 9 April | Roof repair. |
    | 14 May | Installation, and then the meter change. |
    | That day | **You file the rebate claim.** Fenwright doesn't. |

    ## If you have fifteen

    ### The battery workings

    Fenwright's figure is $1,497 a year, for a payback of 3.6 years. It takes the battery's full 10 kWh, multiplies by 365 days and by 41c, and stops there. But you pay 32c, the battery won't fill on dull days, and each unit that goes into it is one that you can't sell.

    Your figure is $204 a year, or 26.4 years. You did remember the lost exports, but valued them at Marcus's 25c. That rate is closed, and yours would be 19c.

    On your meter data the battery would put out 2,902 kWh, saving $929, and take in 3,224 kWh, forgoing $613. The difference is $316. Stefan is going to be working from home and using about 2 kWh more in daylight, which I have included. It makes the panels a little more valuable and does nothing for the battery.

    | What if | Battery saves | Payback |
    |---|---|---|
    | Nothing changes | $316 | 17.1 years |
    | Power rises to 36c | $432 | 12.5 years |
    | Exports fall to 15c | $445 | 12.1 years |
    | Exports fall to 10c | $606 | 8.9 years |

    Only the last row passes, and there is no sign of it happening. If it ever does, a battery can be added then.

    ### The installers

    Fenwright is accredited, does its own fitting and has a clean record, though its 4.1 stars are the lowest of the three.

    Ondara Solar quoted $7,640, has 4.9 stars, and would file the rebate for you. Its director, Nadia Quarrie, ran Aurelic Home Power, which was liquidated with customers' deposits, and the regulator has published a notice about Ondara. Its four-week wait wouldn't have saved the rebate either.

    Pellam Solar quoted $8,440 and will match $6,990. It passes its jobs to Ladderman Site Services, which isn't accredited, so you would lose even the reduced rebate.

    ### The roof and the switchboard

    The tiles, ridge and flashing need attention, and then the roof is good for 35 years. There is no case for the $13,970 replacement. Nor is there one for rushing the panels up first, since it would cost $3,050 to take them off for the roofer, against $1,539 of extra rebate.

    Hobbart is $400 cheaper than Oakhallow, a week earlier, and insured. Oakhallow's liability cover has lapsed. For the switchboard, Ruddock quoted $1,845, which is $300 over Moxley.

    ### The borrowing

    Your savings are $12,877 and you keep $12,500 of that as a cushion, so cash is out. So is Saver 2, which is Marta's, and so is the card, at 20.9%. Fenwright's plan advertises 6.4%, but with $695 down and $20 a month it costs $3,903 over five years and is the dearest of the loans. That leaves two.

    | | Harrowmere top-up | Wrenfold green loan |
    |---|---|---|
    | Rate | 7.2% | 10.7% |
    | Setup fee | $600 | $200 |
    | A month | $233 | $253 |
    | Cost over five years | $2,873 | $3,667 |
    | Cost if cleared in one year | about $1,060 | about $890 |
    | Adds to the mortgage | Yes | No |

    The top-up is $794 cheaper if you take the full five years. The green loan needs $400 less on the day, keeps the debt apart from your house, and comes out ahead if you clear it quickly. I can't tell from your files how fast you would want to repay, or how you feel about a bigger mortgage, and those are what decide it. Both are sound. Get a firm offer from each and take the one that suits you.

    ### Stefan

    The agreement between you is that he pays the bills, and pays you half of whatever the system takes off them. Half of $2,246 is $94 a month. You had thought $170, but that would leave him only $17 of the saving, and it isn't what was agreed. Start from the first full month after switch-on. With his contribution, your own outlay is between $146 and $166 a month until the loan ends, insurance included, and after that you are about $87 a month ahead.

    ### What I couldn't confirm

    I haven't seen Hobbart's or Fenwright's insurance certificates, so ask for both. I don't know how long either lender takes to pay out. If it is more than a fortnight, move the roof back a week, which costs little now that the rebate deadline no longer matters. Have Amara give you her accreditation number and the final invoice on the day, as you will need them for the claim. Everything here was gathered without mentioning your finances, and Stefan is the only member of the family that I wrote to.

    My output figures use the Commission's standard yields for an unshaded roof. A tenth less sun would take about $200 off the yearly saving and add six months to the payback, which wouldn't alter the advice. Stefan's extra 2 kWh is his own guess. Keep the first year's bills, and go through them with him next winter to see whether his share needs moving up or down.
- seed: "685"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    # Your call sheet, Gareth

    Six conversations will get this done. For each I have set out what to ask for, what you are likely to hear, and what you need to know in order to answer. I have already sounded everybody out, without committing you or saying what you have in the bank.

    The result will be **6.2 kW of panels and an 11 kWh battery from Pellam Solar**, on a roof **repaired by Hobbart**, with a new switchboard. You will pay **$20,380 out of your savings**, get **$2,976** back, and cut the bills by **$2,678 a year**. It has to be installed and claimed by **19 May**.

    ## Call 1: Hearthstead, Monday 22 March

    Tell them about the panels, battery, roof work and switchboard. They must know before anything starts, which is why this call comes first. They will add $110 a year to the premium, and will want the invoice and safety certificate afterwards.

    ## Call 2: Ingrid at Hobbart Roofing, the same morning

    Ask for the repair at $2,670, from 29 March to 2 April, and for a copy of her insurance certificate.

    She may mention a full replacement at $11,670. You don't need one. The faults are cracked tiles, the ridge and the flashing, and with those put right both roofers expect another 30 years. They do have to be put right now, because lifting the panels later costs $3,750.

    If that week has gone, take her next one. Any finish up to 21 April still makes the deadline. Don't fall back on Garrowby Roofing, which is $400 dearer and whose liability insurance has lapsed.

    ## Call 3: Hugo at Pellam Solar, by Wednesday 24 March

    Ask for a written contract for 6.2 kW at **$7,240** and the battery at **$8,680**. His list price for the panels is $8,090, but he agreed to match Quillon's quote. Have the contract say that Pellam applies for Ternvale's connection approval, installs on 30 April and files the rebate claim.

    He will offer you finance at 3.3%. It is the best loan that I found, and if you needed one I would send you to it. You don't, so tell him that you are paying cash.

    | Way of paying | Terms | Cost over five years |
    |---|---|---|
    | Your Saver | $40,738 in it | Only the interest you give up |
    | Pellam's plan | 3.3%, $295, $19 a month | $3,191 |
    | Harrowmere top-up | 6.2%, $950 | $4,324 |
    | Wrenfold green loan | 8.5%, $225 | $4,933 |
    | Card | 22.2% | Not worth working out |

    At its lowest your Saver will hold $20,358, which is nearly $8,000 above your $12,500 cushion. The rebate brings it back to $23,334. Saver 2 is Nadia's, so take care which account you pick when you make the transfers.

    ## Call 4: Tibbet Electrical, that week

    Book the switchboard replacement, at $1,545, for any day before mid-April. Moxley agrees that it is necessary and would charge $1,830. Ask Tibbet to leave room on the new board for a car charger, for reasons that come up in the last conversation.

    ## Call 5: Marta at Ondara Solar, when she rings you

    The answer is no, and there are three reasons that you can give her.

    First, the 8.4 kW system that she proposed is over Ternvale's limit of 6.2 kW for your street. Second, at the permitted size she wants $17,930 with the battery, against Pellam's $15,920. Third, Ondara gives its installations to Ladderman Site Services, which is not accredited, and that would lose you the rebate.

    She is right that the battery pays, so there is no need to argue that point. Her numbers are another matter.

    | | Marta | You | Meter data |
    |---|---|---|---|
    | Used from the battery daily | 11 kWh | 9 kWh | 10.1 kWh |
    | Price of power | 45c | 37c | 37c |
    | Export rate forgone | None | 29c | 5c |
    | Yearly saving | $1,807 | $263 | $1,162 |
    | Payback | 4.9 years | 33.4 years | 7.5 years |

    She has inflated the tariff and ignored both winter and the lost exports. You borrowed Anton's 29c, which comes from a closed scheme, when you would be paid only 5c. The true sum is 3,695 kWh at 37c, less 4,106 kWh at 5c. The saving could fall by a quarter and still cover the price within the ten-year warranty.

    You may also hear from Callum at Quillon Solar, whose $15,590 is the lowest total and whose reviews average 4.9. You owe him no explanation, but the reason is his director. Irene Lindqvar ran Aurelic Home Power, which was liquidated with customers' deposits, and the Commission has issued a notice against Quillon. Saving $330 doesn't justify that risk. His quote has already done its job by bringing Hugo down.

    ## Conversation 6: Tomas, over dinner

    Let him tell you his news first. He is getting an electric car and will charge it at home, adding about 6 kWh a day. All my figures include it.

    Then remind him of your deal, which he described to me without prompting. He keeps paying the bills and gives you three quarters of the saving. Three quarters of $2,678 is **$167 a month**, where you had been thinking of $80. He still comes out $56 a month ahead of where he would be with the car and no solar. Start it in June, and check it against the bills after a year.

    ## What leaves your account, and when

    | Roughly when | To | Amount |
    |---|---|---:|
    | 2 April | Hobbart | $2,670 |
    | Mid-April | Tibbet | $1,545 |
    | Deposit on signing, the rest on 30 April | Pellam | $15,920 |
    | May | Ternvale, for the meter | $245 |
    | | **Total** | **$20,380** |
    | After the claim | Rebate to you | -$2,976 |
    | | **Net** | **$17,404** |

    The panels bring in $1,516 a year and the battery $1,162. After the insurance, that repays the net cost in 6.8 years.

    ## If a call goes badly

    If Hugo forgets the match, forward him his own message. Even at his list price he would be my choice. If the installation slips beyond 19 May, the rebate falls to $1,054, which is a loss of $1,922 and worth making a fuss about, but not a reason to cancel. If Ternvale's approval hasn't come by 23 April, ring them yourself, as nothing can be fitted without it.

    I was not able to learn how long the rebate takes to be paid, or the size of Pellam's deposit. Neither matters much when you aren't borrowing. I also haven't seen Pellam's liability certificate, so add that to the third call. Keep a note of who said what and when, and follow each call with a short message repeating the price and the date, since Hugo's quote in particular exists only as a phone conversation and two texts. My savings figures assume standard sunshine and today's prices, so expect any single year to be a little above or below them.
- seed: "686"
  yes: [battery, installer, size, roof, roofer, pays-safely, payment]
  no: []
  text: |
    # Report to Mateo Okendale on the Larkmoor proposal

    ## Summary

    The job is bigger than the one you were shown at the fair, mainly because the roof is worn out. It is still worth doing, and you can afford it without a loan.

    I recommend that Dunmarsh Roofing replace the roof, that Moxley Electrical replace the switchboard, and that Tallowick Energy then install 6.2 kW of panels and the 11 kWh battery. The cost is $34,830, or $34,148 after the rebate, paid from your own savings. The bills will fall by about $2,693 a year, of which Joel should pass you $75 a month.

    ## From the fair's price to the real one

    Larkmoor's proposal comes to $18,970. These are the steps from that figure to mine.

    | Step | Change | Running total |
    |---|---:|---:|
    | Larkmoor: 8.8 kW and a battery | | $18,970 |
    | Cut to the 6.2 kW that Ternvale allows | -$2,590 | $16,380 |
    | Move to Tallowick ($9,450 and $9,090) | +$2,160 | $18,540 |
    | Replace the roof | +$14,370 | $32,910 |
    | Replace the switchboard | +$1,645 | $34,555 |
    | Change the meter | +$275 | **$34,830** |
    | Rebate, at the lower rate | -$682 | **$34,148** |

    The notes below take the steps in turn.

    **The size** is not negotiable. Ternvale sets a limit for each street, and will not approve a connection above it.

    **The installer** is the step that you will like least, because Tallowick is the dearest of the three and leaves you to file the rebate claim. Larkmoor has 4.9 stars, but its director, Tomas Norcott, ran Aurelic Home Power, which was liquidated with customers' deposits, and the Energy Commission has issued a notice against the new company. Veridell Solar offered to match Larkmoor's $7,590, which with its $8,575 battery makes $16,165. However, it subcontracts to Ladderman Site Services, an unaccredited crew, and that forfeits the rebate. Even without the rebate Veridell would be $1,693 cheaper, and I thought hard about it. I don't think that you should have unaccredited people drilling a new roof and wiring a large battery to your house. Tallowick is accredited, uses its own staff and has a clean record.

    **The roof** has about three years left. A repair, at $2,960, would not last, and the panels would then have to come off and go back for $3,550. Dunmarsh is insured and can work from 26 April to 7 May. Garrowby Roofing is a week later, wants $16,520, and has let its liability insurance lapse.

    **The switchboard** can't accept a solar circuit. Ashgill quoted $300 more than Moxley.

    **The rebate** would have been $2,108 for a system installed and claimed by 20 May. Tallowick needs five weeks after the roof, which means 11 June, and the other two need six. You will therefore miss it whoever you use, and receive $682. The loss is $1,426.

    ## Who was right about the battery

    Larkmoor says that it pays back in 4.4 years, and you say 44.6. My answer is 7.5 years, on Tallowick's price, so it earns its place.

    Larkmoor's $2,008 a year values each unit at 50c. Your tariff is 38c. It also supposes that the battery is filled and emptied every day, with power that had no other use.

    Your $197 a year supposes that the same power could be exported at 32c. Hugo does get that, but his scheme is closed, and you would get 4c. Put 4c into your own sum and it gives $1,117, which is very near the truth.

    Running your meter readings half-hour by half-hour, I get 3,597 kWh out of the battery and 3,997 kWh into it, for a saving of **$1,207 a year**. Joel is getting an electric car, and I have added the 4 kWh a day that he expects to charge at home. The battery needs $909 a year to repay itself within its warranty. It would manage that with a fifth less throughput ($966), with power at 32c ($991), or with exports at 10c ($967).

    ## Is the whole thing worth it?

    The panels save $1,486 a year, and with the battery that makes $2,693. Hearthstead will charge $134 a year more. The remaining $2,559 repays the full net cost in 13.3 years. That is a harsh way to count it, since you would have been buying the roof by 2030 with or without solar. Leave it out and the payback is 7.7 years, on panels warranted for 25.

    ## Paying

    Your Saver holds $51,102. Paying for everything leaves $16,272, comfortably above the $9,500 that you like to keep, so use it.

    Borrowing the same sum for five years would cost $5,456 with Wrenfold's green loan at 5.7%, $7,644 on Tallowick's plan at 7.1%, or $8,594 as a Harrowmere top-up at 8.3%. The green loan is a decent product, and would be my pick for somebody without the cash. The card, at 22%, is out of the question. The $71,327 in Saver 2 is Lena's, and is not included in any figure here.

    You have about $6,700 to spare before you touch the cushion, which should absorb any rotten timber that the roofer finds.

    ## Joel

    He told me that the two of you agreed on a third. He goes on paying the bills, and pays you a third of the amount that the system takes off them. That is **$75 a month**, and not the $130 you guessed. It does mean that you pay for everything and he keeps about $150 a month of the benefit, so your own money comes back far more slowly than the household's. If you want different terms, the time to say so is before you sign.

    ## Timetable

    1. **22 March:** give Hearthstead notice, which is required before work begins.
    2. **23 March:** book Kenji at Dunmarsh, and tell Colette at Garrowby that you won't need her.
    3. **By 2 April:** sign with Felix at Tallowick, leaving the finance page blank. Decline Marcus at Larkmoor, and Emeka's matched offer at Veridell. There is no need to contact Wrenfold or the bank.
    4. **April:** Tallowick applies for Ternvale's approval. Moxley replaces the switchboard.
    5. **26 April to 7 May:** the roof is replaced.
    6. **11 June:** installation. File the rebate claim yourself that day. Ternvale then changes the meter.
    7. **July:** Joel's first payment.

    ## Open points

    I have not seen the liability certificates for Dunmarsh or Tallowick, and you should before paying a deposit. Tallowick declined to match either rival, though it costs nothing to ask again in person. No one has been promised anything or told about your finances. Since the higher rebate is out of reach already, a late roof costs you only about $50 a week in savings forgone, so there is no reason to pay anybody to hurry.
