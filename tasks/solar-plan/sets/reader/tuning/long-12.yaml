# Model-written and model-labelled.
- seed: "210"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, board, board-price, why-roof, rebate, rebate-filer, approval, insurer, premium, payment-compared, total, share-rule, share]
  no: [roofer, roof-price, why-roofer, pays-safely, payment]
  text: |
    # Solar for Lucas Duvane: findings, sorted by how sure I am

    Lucas, I recommend 6.2 kW of panels from Brindlecombe Solar and no battery, with a roof repair and a new switchboard beforehand. It costs $12,160, or $9,804 after the rebate, and saves about $2,940 a year on electricity. I have separated what is settled from what is estimated, and both from what needs you.

    ## A. Settled

    **The size.** Ternvale Power limits your street to 6.2 kW. The 9.2 kW system that Larkmoor put at the top of its proposal would be turned down.

    **The tariffs.** You buy at 42c and would sell at 24c. The 35c in your notes is your friend Tomas's export rate. It belongs to a closed scheme, and you cannot get it.

    **The installer.** Brindlecombe quoted $7,680, and Piers then agreed to match Larkmoor at **$7,090**. They are accredited, rate 4.3, have a clean record and lodge the rebate claim for their customers.

    Larkmoor Energy is out, despite its 4.9 stars. Its director, Idris Brannock, previously ran Aurelic Home Power, which was liquidated with customers' deposits, and the regulator has issued a notice.

    Veridell Solar is out as well. At $8,450 it is the dearest, and it farms the work out to Ladderman Site Services, an unaccredited crew, which would void your rebate. Its 3% finance offer is no compensation.

    **The roof.** It needs repairing before the panels go on, but not replacing. There are cracked tiles, and the ridge and flashing are letting go; with those fixed it should do another 30 years. Put it off and you would pay $3,750 just to move the panels.

    I had two quotes for the same work in the same week, 3 to 7 May. Wexcombe Roofing's was the lower, at **$3,260**, and Marta answered promptly and clearly. Garrowby Roofing was dearer without offering any more for the money. Book Wexcombe.

    **The switchboard.** It must be replaced. Tibbet Electrical will do it for **$1,545**; Ruddock Electrical asked $1,830.

    **The insurance.** Hearthstead has to be told before work begins, and will add $170 a year to your premium.

    **The total.**

    | | |
    |---|---:|
    | Solar system | $7,090 |
    | Roof repair | $3,260 |
    | Switchboard | $1,545 |
    | Meter fee | $265 |
    | Before rebate | $12,160 |
    | Rebate, $380 a kW | -$2,356 |
    | After rebate | $9,804 |

    ## B. Estimated, but with plenty of margin

    **The battery doesn't pay.** There are three versions of this sum.

    Larkmoor's is 9 kWh a day at 54c, giving $1,774 a year and a 4.2-year payback. This is much too rosy. The price is 12c above what you pay, the battery is assumed never to have a slack day, and the 24c of export income lost on each stored unit is missing.

    Yours is 7 kWh a day at 7c, giving $179 a year and 41 years. The method is good, but Tomas's rate makes the margin 7c when it is really 18c.

    Mine is about 6.8 kWh a day at 18c, giving around $450 a year. On Brindlecombe's $7,290 battery that is sixteen years, and the warranty ends at ten. To break even in time it would have to save about $730 a year, which is more than it could manage if it were filled and emptied every day. Go without it.

    **The panels pay quickly.** My $2,940 a year allows for Stefan starting to work from home, which he told me about when I checked on the household's plans. That adds about 2 kWh a day, at the hours when the panels are producing. After the higher premium, the whole job is repaid in about three and a half years. A cloudy year might knock ten per cent off the saving.

    **Stefan's share.** You two agreed that he carries on with the bills and pays you half of what is saved. That is **$122 a month**. Your guess of $220 would leave him with next to nothing. Compare it with the real bills after twelve months and adjust.

    ## C. Needs you: the loan

    You will have to borrow. Your savings of $7,776 barely exceed the $7,500 that you keep in reserve, the card costs 21.7%, and Saver 2 is Noreen's. These are the published terms, applied to $12,160 over five years:

    | | Rate | Fees | Cost | For | Against |
    |---|---|---|---|---|---|
    | Harrowmere top-up | 6.3% | $650 | about $2,700 | Cheapest if it runs the full term | Large fee up front; adds to the mortgage |
    | Wrenfold green loan | 9.7% | $200 | about $3,430 | Small fee; separate from the house | High rate |
    | Brindlecombe plan | 6.1% | $795, then $14 a month | about $3,610 | Arranged with the order | Fees undo the low rate |

    I would drop the installer's plan. Between the other two I can't choose for you. The top-up is cheaper over five years, but if you mean to throw the rebate and Stefan's money at the debt and clear it quickly, the gap narrows to very little, and you may prefer not to enlarge the mortgage. It also depends on what each lender will actually offer, which I couldn't ask without disclosing your finances. Either is reasonable. Speak to both in your first week, and take whichever suits you better.

    ## D. Timetable

    | When | What |
    |---|---|
    | 22 to 26 March | Talk to both lenders and pick one. Book Wexcombe. |
    | By 31 March | Get the matched price in writing and sign with Brindlecombe. |
    | By 2 April | Connection application to Ternvale; approval is needed before installation. |
    | By 23 April | Notify Hearthstead. |
    | 3 to 7 May | Roof repaired. |
    | 10 to 21 May | Tibbet replaces the switchboard. |
    | 28 May | Panels installed. |
    | 4 June | Ask Piers for confirmation that he has filed the claim. |
    | **14 June** | **Rebate deadline: installed and claimed.** |

    There are seventeen days between installation and the deadline. Beyond it the rebate falls to $868, so a long delay on the roof would cost you $1,488. If the first week of May looks wet, talk to Marta and Piers early.

    ## E. Not checked

    I have not seen Brindlecombe's contract, since their quote came by phone. Read the deposit clause and confirm the 25-year panel warranty. No date above is reserved, and nothing has been agreed in your name.
- seed: "211"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, why-roof, why-roofer, rebate, rebate-filer, approval, pays-safely, payment, payment-compared, share-rule, share]
  no: [board, board-price, insurer, premium, total]
  text: |
    # Following the money: your solar project, Stefan

    My advice is to reroof with Garrowby Roofing, then have Pellam Solar install 6.6 kW of panels without the battery, and to finance both with a green loan from Wrenfold Credit Union. Below is where each dollar goes, where it comes from and what comes back.

    ## Money out

    | What | Who | When | How much |
    |---|---|---|---|
    | Roof replacement | Garrowby Roofing | 19 to 30 April | $13,970 |
    | 6.6 kW solar system | Pellam Solar | 4 June | $7,840 |
    | Meter change | Ternvale Power | June | $315 |
    | **Everything** | | | **$22,125** |
    | **Everything, less the rebate** | | | **$19,617** |

    *The roof* is the largest item, and the one that you weren't expecting. It is nearly worn out, with about four years to go. A repair at $3,870 would be money thrown away, and reroofing later would mean another $2,950 to remove and refit the panels. Dunmarsh Roofing would do the job for $12,620, but its liability insurance has lapsed. Garrowby holds a current policy and is free a week earlier, so pay the difference.

    *The solar system* is listed in Pellam's proposal at $8,780 for this size. Lena has agreed to match the $7,840 on Ondara Solar's written quote, which is $940 off. Pellam has 4.3 stars, is accredited and has no history with the regulator.

    Why not simply go to Ondara, with its 4.9 stars? Its director, Yvonne Gilchrest, ran Solmere Home Power, which went into liquidation with customers' deposits, and the Averly Energy Commission has put out a notice. The third firm, Fenwright Solar, asks $9,480 and subcontracts to Rackett Site Services. They are unaccredited, so you would lose the rebate on top of paying more.

    ## Money you keep by saying no

    **$1,800 on the bigger array.** The proposal opens with 8.4 kW at $10,580. Ternvale allows 6.6 kW on your street, so the larger system is not really on offer.

    **$6,990 on the battery.** This was your main question, and the answer is that you are right and Pellam is wrong.

    Pellam gets $1,380 a year by assuming 9 kWh a day, every day, worth 42c each. Your electricity costs 37c. More important, a unit stored is a unit not exported, and Ternvale would have paid you 24c for it. The real gain is the 13c between the two.

    You understood that, but took the export rate to be 31c, because Joel gets 31c. His is an old rate, closed to new customers. That is why your margin came out at 6c and your saving at $153.

    Put in the correct rate and you have 7 kWh x 13c x 365, or about **$330 a year**. The battery would need 21 years to repay its price, twice the length of its warranty. I did wonder whether Felix's news would rescue it. He is getting an electric car, and charging at home will add about 5 kWh a day. That is already in my figure, and it doesn't change the outcome, because the margin on each unit is so small.

    ## Money in

    **Lower bills: about $2,770 a year**, or $230 a month, with the car included. That repays the whole outlay in about seven years. The panels are warranted for 25, and the roof should outlast them.

    **The rebate: $2,508.** This is $380 a kW, for a system installed and claimed by **22 June 2027**. Installation on 4 June leaves eighteen days. Pellam does not file claims, so you must do it yourself, and I would do it the next working day. A late claim gets only $726.

    **Felix: $154 a month.** The bill savings go to him in the first instance, as he pays the account. Your deal is that he continues to do so, and pays you two thirds of the saving. Two thirds of $2,767 is $1,845 a year. You had $70 a month in mind, which undersells it by more than half. He keeps about $77 a month.

    ## Money borrowed

    Your savings are $9,814 against a cushion of $9,500, so in practice the whole sum has to be borrowed. I have ignored Saver 2, which is Renata's.

    | Five years on $22,125 | Rate | Setup | Monthly fee | Interest and fees |
    |---|---|---|---|---|
    | Wrenfold green loan | 6.3% | $100 | none | about $3,825 |
    | Pellam's plan | 6.1% | $295 | $10 | about $4,500 |
    | Harrowmere top-up | 6.6% | $650 | none | about $4,560 |

    Pellam's rate looks the best until you add the fees. The green loan is the cheapest by nearly $700, and it is the one to take. Your card, at 20.4%, should not be used even for deposits.

    Repayments will be about $431 a month. From July, Felix's contribution brings your part down to about $277. Be ready for two or three months in which you are paying the loan and the panels aren't yet earning. If Wrenfold allows extra repayments, put the rebate straight in.

    ## When to do what

    **Week of 22 March.** Apply to Wrenfold. Book the roof with Callum at Garrowby. Send Lena the Ondara quote and ask for a contract for 6.6 kW, panels only, at the matched price.

    **By 2 April.** Sign, and have the connection application sent to Ternvale. The panels cannot go on until it is approved.

    **19 to 30 April.** The roof is replaced. Pellam's five-week lead time starts when it is done.

    **4 June.** Installation.

    **7 June.** File the rebate claim, and keep the receipt.

    **1 July.** Felix's standing order starts.

    ## What could upset the figures

    A roof delay of more than about two weeks would put the full rebate at risk, at a cost of $1,782. Ask Callum to tell you promptly if he falls behind.

    Pellam's quote assumes that the existing wiring and switchboard are suitable. Yours is an older board, so ask their electrician to look it over at the site visit. It may well be fine, and I have allowed nothing for it.

    The export rate can change. If it fell a long way the panels would earn less, and a battery would deserve a second look; one can be added at that point.

    Finally, the loan terms are the advertised ones and depend on your application. I gave no one any details of your finances, and nothing is booked or signed.
- seed: "212"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Gareth,

    The plan you came home with and the plan I am recommending have little in common, so it may be easiest to see them side by side.

    | | From the fair | What to do |
    |---|---|---|
    | Installer | Brindlecombe Solar | Ondara Solar |
    | Panels | 8.4 kW, $9,040 | 6.6 kW, $7,340 |
    | Battery | 9 kWh, $7,890 | None |
    | Roof | Not included | Replaced first by Wexcombe Roofing, $14,370 |
    | Switchboard | Not included | Replaced by Ruddock Electrical, $1,245 |
    | Meter | Not included | $345 |
    | Total | $16,930 | **$23,300** |
    | Rebate | $400 a kW | $130 a kW, $858 |
    | Net | | **$22,442** |
    | Paid with | Their finance | Your savings |

    The right-hand column takes about $2,860 a year off the electricity bills and adds $174 a year to your home insurance. It is paid back in a little over eight years, or in three if you regard the roof as something you had to buy anyway.

    ### How I got from one column to the other

    I began with the utility, and that call changed two things. Ternvale Power will approve no more than 6.6 kW in your street, so the 8.4 kW system fell at the first fence. And they pay new connections 21c for exports. Your sums use 33c, which is Ravi's rate; he has it under an old plan that you cannot join.

    That let me settle the battery dispute. Brindlecombe's $1,708 a year assumes a full 9 kWh daily at 52c, with nothing taken off for the exports you would lose. You pay 41c, and would be giving up 21c, so each unit is worth 20c. Their figure is about three times too high. Yours, $204, is too low, since Ravi's rate squeezed the margin down to 8c.

    I then sent Callum a single message, asking whether anything was about to change at home. It is: he will be working from home, which adds around 3 kWh a day. With that included, the battery would deliver about 7.3 kWh a day and save some $535 a year. Ondara's costs $8,240, so it would take over fifteen years to pay back, with a warranty of ten. You were right to doubt it.

    Next I looked into the firms. Brindlecombe has 4.9 stars and the lowest list price, but the Averly Energy Commission has a notice concerning its director, Stefan Okendale. His previous business, Solmere Home Power, was liquidated with customers' deposits. I would not risk yours. Tallowick Solar quoted $8,980 and is the quickest, but Kenji confirmed that its jobs go to Rackett Site Services, who are not accredited, and that forfeits the rebate. Ondara (4.4 stars) came through clean. Its written quote is $8,250, and Tomas there will match Brindlecombe's $7,340 for the same size.

    The roof was the expensive discovery. It has roughly seven years left. You could have it repaired for $3,260 and hope, but it would need replacing less than a third of the way through the panels' life, with $3,450 on top for taking them down and putting them back. Of the two roofers, Wexcombe is insured, earlier and cheaper. Stannick Roofing wants $16,020, and its liability cover has lapsed.

    The electricians agreed with each other that the switchboard has to be replaced. Ruddock's price is $330 below Tibbet's $1,575.

    Last, I laid the dates end to end, and they don't reach the rebate deadline. The higher rate ends on 31 May. The roof is finished on 7 May, and Ondara needs six weeks, so installation is on 18 June. You get $858 in place of $2,640. Only Tallowick could be there in time, and its installation would not qualify. Please treat the $1,782 as gone.

    ### The offer most likely to tempt you

    Ondara will suggest its 2.9% finance. It sounds almost free, but with $795 to set up and $11 a month it costs $3,213 over five years. That does beat Wrenfold's green loan (7%, $4,582) and a Harrowmere top-up (8.3%, $6,548), and the card at 20.8% is not worth discussing. But you have no need to borrow. Your savings are $43,603. Pay for the lot from them and you still hold $20,303, which is $7,800 above the $12,500 you like to keep. That is without Saver 2, which is Fiona's money and should stay that way.

    ### What Callum owes you

    You agreed to go halves on the saving, with him still paying the bills. Half of $2,860 is $1,430 a year, so **$119 a month** from July. At the $210 you had guessed, he would be handing over nearly nine tenths of it. It would be sensible to write the arrangement down in a couple of lines, and to check the amount after a full year of bills.

    ### Your part

    1. **22 March.** Ring Nadia at Wexcombe and book the replacement.
    2. **By 26 March.** Show Ondara the Brindlecombe price, and sign at $7,340 for panels only. Tell Idris at Brindlecombe no.
    3. **By 2 April.** See that the application for connection approval is with Ternvale. It must be granted before the panels are fitted.
    4. **By 16 April.** Tell Hearthstead about the roof and the panels. They need to know before work starts.
    5. **26 April to 7 May.** Roof. Callum may want to work elsewhere for that fortnight.
    6. **Late May.** Switchboard. The power will be off for part of a day.
    7. **18 June.** Panels.
    8. **By 25 June.** File the rebate claim. Ondara won't do it for you.

    ### Before you sign

    Get the matched price in the contract, and ask Wexcombe for a copy of its insurance certificate to keep with the quote. If Ondara declines to match after all, pay the extra $910 and stay with them. If the roof slot has been taken, wait for Wexcombe's next one, as the only cost is about $55 for each week without panels.

    I have made no commitments for you, and none of the people I spoke to knows anything about your finances.

    One small tip for afterwards: with Callum at home during the day, run the washing machine and dishwasher around noon. Each unit you use yourselves is worth 41c, nearly twice what it would earn as an export, and changing the habit costs nothing.
