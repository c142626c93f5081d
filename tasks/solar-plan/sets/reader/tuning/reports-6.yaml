# Model-written and model-labelled.
- seed: "37"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, payment-compared, total, share-rule, share]
  no: [insurer, premium, pays-safely, payment]
  text: |
    # Report: solar for Piers Gilchrest

    ## 1. What I recommend

    - **System:** 6.2 kW, panels only, from **Corvane Solar** for $6,790.
    - **Beforehand:** a full roof replacement by **Oakhallow Roofing** and a new switchboard from **Moxley Electrical**.
    - **Cost:** $19,965, less a $2,604 rebate, so **$17,361**.
    - **Saving:** about **$2,200 a year**.
    - **Payment:** cash, from your savings.
    - **Mateo:** **$123 a month** to you, on top of the bills.
    - **Date that matters:** 4 June 2027.

    ## 2. The battery does not pay

    You reached the right verdict, but both calculations need correcting.

    Corvane claims $1,413 a year and a 3.9-year payback. To get there it runs the battery from full to empty on all 365 days, credits each unit at 43c when your tariff is 33c, and overlooks the export payment that you give up. Take those out and less than a quarter of the claim is left.

    You calculated $128 a year and 43 years. The method is right, but the 28c export rate came from Idris, whose tariff is closed to new connections. Yours will be 19c.

    | Step | Yearly saving |
    |---|---:|
    | Corvane's claim | $1,413 |
    | At your real 33c tariff | $1,084 |
    | Less 19c of lost exports | $460 |
    | With realistic cycling and losses | **$330** |

    At $5,490, that is a payback of **16 to 17 years** on a product warranted for ten. The last line includes Mateo's new job arrangement: he will be working from home and using about 2 kWh more each day, mostly while the sun is up.

    ## 3. Size and installer

    The 8.8 kW in the proposal exceeds Ternvale's 6.2 kW cap for the street. Corvane's smaller option is the right one, and saves $2,460.

    | Installer | Quote | Rating | Verdict |
    |---|---|---|---|
    | Corvane Solar | $6,790 | 4.6 | **Use.** Cheapest, with accredited employees and no adverse record. |
    | Quillon Energy | $7,550 | 4.9 | Reject. Director Gareth Umbers's last company, Daystrom Ridge Home Power, was liquidated with deposits outstanding. |
    | Fenwright Solar | $8,080, will match | 4.3 | Reject. The work goes to Highgable Site Services, whose lack of accreditation voids the rebate. |

    ## 4. Roof and switchboard

    The roof is within about three years of the end of its life. A repair would cost over $3,000 and change nothing, and re-roofing under panels adds $2,750. Replace it now.

    Oakhallow (Callum) quoted $11,320 and holds current public liability insurance. Hobbart quoted $13,070 and does not. Hobbart's only advantage is a start one week sooner, which you don't need.

    Both electricians said that the present board has to go. Moxley's price is $200 below Ashgill's.

    ## 5. Full cost

    | Item | Cost |
    |---|---:|
    | Roof | $11,320 |
    | Solar | $6,790 |
    | Switchboard | $1,630 |
    | Meter | $225 |
    | **Payable** | **$19,965** |
    | Rebate ($420 × 6.2) | -$2,604 |
    | **Net** | **$17,361** |

    The solar part alone (everything but the roof) nets out at $6,041 and pays back in under three years. Including the roof it is about eight.

    ## 6. How to pay

    | Method | Terms | Cost over five years |
    |---|---|---:|
    | **Cash** | Lost interest only | **Lowest** |
    | Corvane's plan | 5.9%, $795, $10 a month | $4,533 |
    | Home loan top-up | 8.4%, $900 | $5,454 |
    | Green loan | 10.2%, $250 | $5,855 |

    Your Harrowmere statement shows two savings accounts, one with $12,892 and Saver 2 with $74,823. The first is almost exactly the $12,500 emergency cushion that you want to keep, so leave it be and pay all four invoices from Saver 2. That account will still hold more than $57,000 once the rebate is back in it.

    If you had needed to borrow, Corvane's plan would have been the best of the three, but there is no reason to spend $4,500 on it.

    ## 7. Mateo's contribution

    Mateo confirmed what the two of you agreed: the bills remain his, and he pays you two thirds of the amount by which they fall. The fall is about $184 a month, so he pays $123 and keeps $61. Your guess of $60 was about half of what is due. A standing order from July would be simplest.

    ## 8. Order of events

    | When | Action |
    |---|---|
    | 22 to 26 March | Confirm Oakhallow and Moxley. Sign Corvane's contract with the battery struck out. |
    | By 2 April | Connection application to Ternvale Power. Wait for written approval before installing. |
    | 12 to 23 April | Roof replaced. |
    | 26 April to 7 May | Switchboard replaced. |
    | About 14 May | Panels installed, meter changed. |
    | By 4 June | **You** file the rebate claim. Corvane supplies the certificate but does not lodge it. |

    ## 9. Sensitivities and limits

    - **A late finish.** There are three weeks to spare. Beyond that, the rebate is $930 and you lose $1,674.
    - **Lower export rates.** Each cent off the rate costs about $60 a year. The battery would only become worthwhile at about 10c.
    - **Hidden damage.** Oakhallow's price assumes that the timbers are sound.

    I asked for quotes only. No one has been given an order, a deposit or any detail of your finances.
- seed: "38"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roofer, board, board-price, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, share-rule, share]
  no: [roof, roof-price, why-roof, payment-compared, total]
  text: |
    **Piers: your solar plan**

    **Bottom line.** Take Larkmoor Solar's 5.7 kW system at $7,490 and turn down the battery. Have Stannick Roofing do a repair first and Cranmere Electrical change the switchboard. You will spend $12,420 and get $741 back. The bills drop by about $1,930 a year, of which Nikhil passes you $121 a month. Pay by topping up your home loan.

    One disappointment up front: **you will not get the $1,824 rebate shown in the proposal.** It requires installation by 24 May, and no combination of trades that I would trust can manage that. I have budgeted for the lower rate, which is $1,083 less.

    **Who was right about the battery**

    You, by a wide margin, though partly by luck.

    | | Larkmoor | You | Me |
    |---|---|---|---|
    | kWh a day | 11 | 9 | about 8.5 |
    | Import price | 44c | 32c | 32c |
    | Export rate forgone | 0c | 27c | 19c |
    | Saving a year | $1,767 | $164 | **about $390** |
    | Years to repay $6,190 | 3.5 | 38 | **16** |

    Larkmoor's column is wrong in all three inputs, and the worst is the zero: power sent to the battery could have been sold. Your column has one error. The 27c is Owen's rate, under an old contract that isn't offered any more.

    I checked whether Nikhil's electric car changes things, since he has now ordered one and will be charging it in the driveway. It adds about 4 kWh a day and is in my column. Even if the battery were fully used every night of the year, it would earn only about $520, and would still outlast its ten-year warranty before breaking even.

    **Which system, and from whom**

    Ternvale caps your street at 5.7 kW, which rules out the 8.8 kW version.

    1. *Larkmoor Solar, $7,490.* Slow, and optimistic in its sales material, but it employs its own accredited crew and has no marks against it. My choice.
    2. *Pellam Energy, $8,290.* Yvonne would match Larkmoor's price. The installation, however, would be done by Rackett Site Services, an unaccredited subcontractor, and you would lose even the reduced rebate.
    3. *Tallowick Solar, $6,690.* The lowest price and the best reviews. It is also named in a regulator's notice, and its director, Yusuf Aldous, left Daystrom Ridge Home Power's customers out of pocket when that firm was liquidated.

    **The roof**

    Each roofer priced both a repair and a replacement. I have gone with the repair, as spending an additional $9,000 would nearly double the project and add nothing to what it saves.

    | | Repair | Replace | Available from | Liability cover |
    |---|---|---|---|---|
    | Stannick (Anton) | **$3,020** | $12,360 | 19 April | Current |
    | Hobbart (Renata) | $2,620 | $10,870 | 5 April | Lapsed |

    Hobbart is cheaper and sooner, and its dates might even have saved the full rebate. I still would not let an uninsured crew on your house. Book Stannick.

    **The switchboard**

    It must be upgraded before solar can be connected. Cranmere charges $1,645 and Moxley $1,830.

    **Adding it up**

    | | |
    |---|---:|
    | Solar | $7,490 |
    | Roof repair | $3,020 |
    | Switchboard | $1,645 |
    | Meter | $265 |
    | **Total** | **$12,420** |
    | Rebate at $130 per kW | -$741 |
    | **Net** | **$11,679** |

    After an $82 rise in your yearly insurance premium, the household is about $1,850 a year ahead, so the work pays for itself in a little over six years. The panels are warranted for 25.

    **Paying**

    Ask Harrowmere to add $12,420 to your home loan. The rate is 6.7% with a one-off $600 fee and no monthly charge. Have it set up as a separate five-year portion, which makes the repayment about $244 a month and the total cost of borrowing about $2,840. You are already their customer, so the paperwork should be light. I have not approached them in your name. The account marked Saver 2 is Noreen's, and nothing here relies on it.

    **Nikhil**

    Your deal is three quarters of the saving, with the bills staying in his hands. The saving is about $161 a month, so he owes you $121 and not the $50 that you jotted down. That covers about half of your repayment. His bill will rise when the car arrives, so work out the saving against what he would have paid without panels, not against last year's bills.

    **Sequence**

    - Week of 22 March: apply for the top-up, and accept the three quotes once it is approved.
    - By early April: Larkmoor requests connection approval from Ternvale Power.
    - Before 19 April: ring Hearthstead to put the system on your policy.
    - 19 to 23 April: roof repair.
    - May: switchboard.
    - Early June: installation, six weeks after the roof.
    - On completion: claim the $741. That is your job, as Larkmoor doesn't file for customers.

    **Things to watch**

    Don't let anyone talk you into a rushed job to beat 24 May. If power prices rise by 10%, the yearly saving improves by about $90; if the export rate falls by a quarter, it worsens by about $250. Neither alters the plan. Get Larkmoor's revised price in writing before you pay a deposit.
- seed: "39"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, installer, bad-crew, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, share-rule]
  no: [yearly-saving, size, price, total, share]
  text: |
    # Tomas, here's what to do

    > **Spend the money on panels, not storage.** Order Pellam Energy's 8.8 kW system ($10,090) with the battery removed. Get the roof repaired and the switchboard replaced first. Total: **$14,300**, or **$10,252** after the rebate. Bills fall by about **$3,600 a year**. Use the **Wrenfold green loan**. Callum pays you **$100 a month**.

    ## The battery: three answers to one question

    **Pellam says $1,577 a year.** That is 9 kWh, every day without fail, at 48c. Your bills show 39c. More seriously, the calculation pretends that the power going into the battery had no other use, when Ternvale would have bought it from you. The claim is roughly four times too high.

    **You say $204 a year.** You correctly subtracted the export rate, but used 31c. That's Declan's, and he only has it because he signed up before the old scheme closed. The rate for you is 23c.

    **I say about $370 a year.** The margin is 16c a unit, on around 7 kWh a day, less what is lost in charging. On a $7,190 battery the payback is about 19 years, nine years after the warranty ends.

    Callum is about to start working from home, and I've added 3 kWh a day for that. He will be using solar power as it is made, which is an argument for panels rather than for a battery.

    ## Why the larger array

    Because exports pay a healthy 23c, extra panels earn their cost back quickly even when nobody is using the power. Stepping up from Pellam's smaller option adds about $1,050 a year to the saving and also attracts more rebate, which is paid per kilowatt. The roof has room for it. This is the one part of the proposal that I would leave as it is.

    ## The installers

    | | Pellam Energy | Ondara Solar | Sunmarrow Solar |
    |---|---|---|---|
    | 8.8 kW | **$10,090** | $10,980 | $11,580 |
    | Reviews | 4.4 | 4.9 | 4.1 |
    | Who installs | Own staff | Own staff | Highgable Site Services |
    | Regulator | Clear | Notice issued | Clear |

    Ondara offered to match Pellam and has a tempting 3% finance offer. I'd decline both: director Amara Jessop's earlier business, Heliora Home Power, went bust with customers' deposits in hand. Sunmarrow is the most expensive, and because Highgable isn't accredited you would forfeit the rebate as well.

    ## Two jobs to do first

    **Roof repair, $2,520, Wexcombe Roofing.** There are cracked tiles, and the ridge and flashing need attention. With that done the roof has 30 years in it, so ignore the replacement quotes. Dunmarsh was $450 dearer and a fortnight later, and its liability insurance has lapsed.

    **Switchboard replacement, $1,375, Tibbet Electrical.** This isn't optional, and it isn't in Pellam's price. Cranmere quoted $1,645.

    ## The numbers

    | Outlay | |
    |---|---:|
    | 8.8 kW system | $10,090 |
    | Roof repair | $2,520 |
    | Switchboard | $1,375 |
    | Meter | $315 |
    | **Total** | **$14,300** |
    | Rebate, 8.8 × $460 | -$4,048 |
    | **Net** | **$10,252** |

    | Each year | |
    |---|---:|
    | Lower bills and export credits | $3,600 |
    | Higher home insurance | -$154 |
    | **Net benefit** | **$3,446** |

    That's a payback of about three years. In a poor year for sun, expect nearer $3,250 off the bills; in a good one, $3,900.

    ## Paying for it

    You have $6,804 saved and want $6,500 of it kept for emergencies, so savings can't do this. Ingrid's money in Saver 2 is hers, and I haven't considered it. That leaves:

    1. **Green loan, 6.7% and $300: about $2,870 over five years. Choose this.**
    2. Pellam's plan, 7.3%, $545 and $12 a month: about $4,080.
    3. Home loan top-up, 8.4%, $850 and $5 a month: about $4,410.
    4. Your card, at 22.4%: not worth working out.

    Repayments will be about $281 a month. Paying the rebate into the loan would finish it well over a year early.

    ## Callum's part

    You agreed that he would go on paying the electricity and give you a third of the saving. A third of $300 is $100 a month. You had been expecting $130, so adjust your own budget rather than his. Compare it with the real bills after twelve months.

    ## Calendar

    - **22 March:** apply to Wrenfold. Book Owen at Wexcombe, and book Tibbet.
    - **By 31 March:** sign with Pellam and have them submit the grid connection application. Ternvale has to approve it before installation.
    - **By 16 April:** notify Hearthstead, who need to know about the panels before work starts.
    - **19 to 23 April:** roof.
    - **Early May:** switchboard.
    - **21 May:** earliest installation.
    - **7 June 2027:** the system must be in and the rebate claimed. **Pellam won't file it, so you must.** Do it on the day that you get the certificate, as the rate falls to $160 per kW afterwards.

    ## Fine print

    The output figures come from the installers' estimates for your roof, trimmed slightly. Sunmarrow's price is a phone quote. Loan rates are as advertised on 1 March and may move. I've agreed to nothing, and your finances didn't come up in any conversation.
- seed: "40"
  yes: [battery, owner-sums, change, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule]
  no: [firm-sums, battery-figures, yearly-saving, why-roof, share]
  text: |
    # Solar and battery recommendation

    **For:** Kenji Prescoe
    **Status:** quotes gathered; nothing signed, paid or reserved

    ## Executive summary

    Fenwright is right that the battery pays for itself, but you should not buy it from them. Order **5.3 kW of panels and an 11 kWh battery from Larkmoor Energy** for **$12,520**. With a roof repair, a switchboard and the meter, the project costs **$17,370**, or **$15,356** net of the rebate. I expect it to save about **$3,600 a year**. Pay from your own savings. Marcus should contribute **$225 a month**.

    ## A. Reconciling the sums

    The disagreement comes down to one number in your spreadsheet. You assumed that exported power earns 31c, so that storing a unit rather than selling it gains only 6c. That gave $197 a year and a 34-year payback.

    The 31c is your friend Felix's rate. It belongs to a closed scheme, and Ternvale confirmed that a new connection is paid 6c. Your surplus is worth almost nothing unless you keep it.

    | | Yours | Fenwright's |
    |---|---|---|
    | Stored each day | 9 kWh | 11 kWh |
    | Value of a stored kWh | 6c | 49c |
    | Saving a year | $197 | $1,967 |
    | Payback | 34.5 years | 3.5 years |

    I reworked Fenwright's calculation and the arithmetic checks out. Their 49c is a reasonable average for the next decade, given rising prices. Their assumption of a full daily cycle is also fair now that Marcus's partner is moving in, which adds about 2 kWh a day, mostly in the evening. I have therefore adopted their $1,967. Larkmoor's battery is the same size and $90 dearer, so it too pays back in about three and a half years.

    ## B. Size

    Choose 5.3 kW, which is the network's limit for your street. The 8.4 kW system that Fenwright led with cannot be connected there.

    ## C. Supplier

    | Firm | Panels | Battery | Together | Stars |
    |---|---:|---:|---:|---|
    | **Larkmoor Energy** | $5,640 | $6,880 | **$12,520** | 4.5 |
    | Fenwright Solar | $6,350 | $6,790 | $13,140 | 4.9 |
    | Ondara Solar (after matching) | $6,350 | $7,080 | $13,430 | 4.3 |

    Larkmoor is the cheapest and the only one with no red flag.

    Fenwright is the subject of a notice from the Averly Energy Commission. Its director, Idris Ilverton, also directed Solmere Home Power, whose customers lost their deposits when it was liquidated.

    Ondara doesn't install anything itself. It uses Rackett Site Services, which is unaccredited, and that would disqualify you from the rebate.

    Larkmoor's drawback is a five-week wait. Its price was also given by phone, so have Bianca put it in writing.

    ## D. Preparatory work

    **Roof repair: Wexcombe Roofing, $3,370, 5 to 9 April.** Stannick offered the same week at $3,760, but its liability insurance is no longer in force, whereas Wexcombe sent me a current certificate. Ask Lucas for the repair, not the replacement that he also priced.

    **Switchboard replacement: Moxley Electrical, $1,245.** Tibbet's quote was $1,475.

    ## E. Costs and benefits

    | Item | Amount |
    |---|---:|
    | Panels and battery | $12,520 |
    | Roof | $3,370 |
    | Switchboard | $1,245 |
    | Meter | $235 |
    | **Gross** | **$17,370** |
    | Rebate | -$2,014 |
    | **Net** | **$15,356** |

    The panels save about $1,640 a year and the battery $1,967, which makes roughly $3,600. Hearthstead will add about $14 a month to your premium. The net cost is recovered in about four and a half years.

    If the savings came in 15% below this, payback would stretch to a little over five years. If the rebate deadline were missed as well, it would be nearer six. The recommendation holds in both cases.

    ## F. Funding

    Pay cash from your main savings account. It holds $32,984, and after every invoice it will hold $15,614, which is $7,114 more than your $8,500 cushion. Saver 2 is Irene's and is excluded.

    Borrowing would cost the following over five years, all of it avoidable:

    - Wrenfold green loan, 5.4%: $2,764
    - Harrowmere top-up, 5.8%: $3,882
    - Larkmoor's plan, 5.1% but with heavy fees: $4,520

    With some of what remains, I would also pay off the $4,123 on your credit card.

    ## G. Marcus

    He continues to pay the bills and pays you three quarters of the saving, as agreed between you. On $300 a month that is $225, and he keeps $75. This is far above the $70 in your notes, so show him the working before the first payment is due.

    ## H. Programme

    1. **22 to 26 March.** Confirm Wexcombe, Moxley and Larkmoor.
    2. **By 31 March.** Larkmoor applies to Ternvale Power for permission to connect. Installation has to wait for it.
    3. **Before 5 April.** Tell Hearthstead about the panels and the battery.
    4. **5 to 9 April.** Roof repair.
    5. **Later in April.** Switchboard.
    6. **About 14 May.** Installation.
    7. **No later than 5 June 2027.** Lodge the rebate claim. This falls to you, not to Larkmoor, and a late claim gets only $742.

    ## I. Caveats

    Future tariffs are uncertain, and batteries lose some capacity as they age. Check that the written quote includes the ten-year battery warranty and the 25-year panel warranty before you pay a deposit.
- seed: "41"
  yes: [firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, why-roof, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [battery, change, board-price, why-roofer, rebate]
  text: |
    Tomas,

    ## Where I landed

    Get **5.3 kW of solar from Quillon Energy**, who have agreed to match Fenwright's **$6,140**. Repair the roof and replace the switchboard beforehand. Allow about **$11,900** for all of it, or about **$9,460** once the rebate is in, and pay it out of your own savings. The panels should save about **$2,200 a year**, and Mateo should pay you about **$28 a week**.

    The battery is an optional $7,190 on top. It is weak as an investment and valuable as backup, and I have left that choice to you. Quillon will quote either way.

    ## The battery sums

    Neither you nor Fenwright has it right.

    Fenwright's $1,445 a year is badly exaggerated. It values power at 44c when you pay 36c, assumes 9 kWh in and out every day, and counts nothing for the export credits that you would stop receiving.

    Your $153 is too gloomy, because it rests on a 30c feed-in tariff. That is what Daniel gets, on a plan that was withdrawn after he joined. You would be paid 23c.

    With a 13c margin on about 7 kWh a day, less losses, I get **roughly $320 a year, a payback of around 22 years**.

    | For adding it | Against |
    |---|---|
    | Lights and fridge stay on in an outage | Unlikely to repay its cost within the ten-year warranty |
    | Protects you if export rates are cut | Prices are falling |
    | You can afford it without borrowing | Uses most of your spare savings |

    If security of supply matters to you, add it now while the crew is there. If only the return matters, don't. I would be comfortable with either decision. The figures below are for the panels alone, so add $7,190 if you want it.

    Should anyone in the house ever buy an electric car, these numbers would need redoing. I have assumed today's usage.

    ## Size

    Not the 8.4 kW in the proposal. Ternvale's limit on your street is 5.3 kW, and that is what to order.

    ## Installer

    | Firm | Price | Rating | What I found |
    |---|---|---|---|
    | **Quillon Energy** | $7,480, **matched down to $6,140** | 4.1 | Accredited in-house crew; does the rebate claim for you |
    | Fenwright Solar | $6,140 | 4.9 | Regulator's notice; director Emeka Sedgwin's Daystrom Ridge Home Power folded with customers' deposits |
    | Corvane Solar | $6,990 | 4.6 | Subcontracts to Rackett Site Services, unaccredited, so no rebate |

    The two better-reviewed firms are both ruled out by what is in the last column. The match means that you pay nothing extra for the safe one. Lucas gave it over the phone, so send him Fenwright's proposal and get it confirmed in writing.

    ## Roof

    Some tiles are cracked, and the ridge and flashing are letting in water. The structure is sound and should go another 35 years after a repair, so a replacement is unnecessary. Book Idris at **Wexcombe Roofing**, who can do it from 5 to 9 April for **$3,220**.

    ## Switchboard

    Yours still has ceramic fuses and must be replaced before the installation. I don't have an electrician's quote yet, and have allowed $2,200, which is at the cautious end for this kind of job.

    ## Budget

    | | |
    |---|---:|
    | Panels | $6,140 |
    | Roof repair | $3,220 |
    | Switchboard (allowance) | $2,200 |
    | Meter change | $335 |
    | **Total** | **$11,895** |
    | Rebate | -$2,438 |
    | **Net** | **$9,457** |

    Insurance will cost $80 more a year. Net of that, you recover the outlay in about four and a half years. A cloudy year might take $200 off the saving, and a 10% price rise would add about $90.

    ## Paying

    Use your savings. You have $32,038 and keep $13,500 as a cushion, which leaves $18,538 to spend. That is ample for the job as costed.

    For comparison, a home loan top-up is 5.9% with a $700 fee, Quillon's plan is 7.2% with $445 down and $8 a month, and the green loan is 9.9% with a $200 fee. Each would cost between $2,500 and $3,500 over five years, far more than your savings earn. The $66,806 in Saver 2 belongs to Bianca, so don't draw on it.

    ## Mateo

    He keeps the bills and gives you two-thirds of the reduction, which is the understanding that you already have. That is about $28 a week, roughly double what you had guessed. Revisit it when you have a year of bills.

    ## Steps

    1. As soon as you're back, confirm Wexcombe and get two electricians' prices.
    2. Sign with Quillon, telling them whether you want the battery. They then apply for Ternvale's connection approval.
    3. Before the roofers start, call Hearthstead and have the solar system noted on your policy.
    4. Roof repair in early April, and the switchboard later that month.
    5. Installation in mid-May.
    6. Quillon files for the rebate. The rate is due to be reduced later in the year, so don't let things drift.

    I haven't accepted any quote or paid any deposit, and I kept your financial details out of every conversation.
- seed: "42"
  yes: [battery, firm-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, pays-safely, payment-compared, total, share]
  no: [owner-sums, premium, payment, share-rule]
  text: |
    # Callum's solar plan

    ## TL;DR

    | Question | Answer |
    |---|---|
    | Battery? | No |
    | Panels? | Yes, 5.3 kW |
    | Who? | Quillon Solar, not Pellam |
    | Anything first? | New roof (Dunmarsh) and new switchboard (Moxley) |
    | Cost? | About $20,400, or $18,100 after the rebate |
    | Saving? | About $2,300 a year |
    | How to pay? | $8,000 from your savings and the rest on a green loan |
    | Hugo? | $95 a month |
    | By when? | 25 May 2027 |

    ## The battery won't earn its price

    Pellam's brochure promises $1,570 a year and payback in 4.2 years. Don't believe it. The figure needs the battery to deliver its whole 10 kWh daily, winter included, at 43c a unit when your rate is 35c. It also ignores the fact that exported power is paid for, so charging the battery has a cost.

    Your own estimate of $175 was built the right way and is only somewhat on the cautious side. Running your bills through a month-by-month model, I get **about $3,400 over the ten years of the warranty**, against a price of $6,590. You would get back about half of what you paid.

    | Test | Ten-year saving | Covers the price? |
    |---|---:|---|
    | Central estimate | $3,400 | No |
    | Power 10% dearer | $4,300 | No |
    | Export rate down 5c | $4,800 | No |

    Hugo told me that his employer is moving him to home-working. The extra 3 kWh a day is included throughout. It falls in daylight hours, so the panels can supply it directly.

    ## Get the smaller system

    Pellam led with 8.4 kW, but Ternvale Power will only accept 5.3 kW per house on your street.

    ## Use Quillon Solar

    Declan at Quillon quoted **$5,780**, the lowest of the three. Their installers are accredited employees, their record is clean, and they put in the rebate claim on your behalf. Their 4.1 rating is the lowest too, but I found nothing worrying behind it.

    **Not Pellam Solar ($6,480).** Stefan Osgarth, its director, previously ran Daystrom Ridge Home Power, which was liquidated without refunding deposits. The Energy Commission has since published a notice about Pellam. The 4.9 stars don't outweigh that.

    **Not Larkmoor Energy ($6,980, or $6,480 matched).** The work would go to Rackett Site Services. They aren't accredited, and you would lose the $2,332 rebate.

    ## Replace the roof first

    It has about seven years left. You could patch it for $2,920 and put panels on, but you would face the same replacement in 2034, plus $3,250 to take the array off and put it back.

    Dunmarsh Roofing wins on all three counts: it is $2,550 cheaper than Oakhallow, it can start four weeks sooner, and it is insured, whereas Oakhallow's liability cover has expired. Oakhallow's dates would also make you miss the rebate.

    The switchboard needs replacing too. Moxley Electrical is $230 cheaper than Tibbet.

    ## Costs

    | Item | Price |
    |---|---:|
    | Roof replacement | $13,120 |
    | Solar system | $5,780 |
    | Switchboard | $1,245 |
    | Meter | $295 |
    | **Total** | **$20,440** |
    | Rebate | -$2,332 |
    | **After rebate** | **$18,108** |

    Almost two thirds of this is a roof that you would have had to buy anyway. The remainder pays for itself in a little over two years. Insurers usually charge something for panels, so allow perhaps $150 a year.

    ## Paying

    | Route | Terms | Five-year cost on the full amount |
    |---|---|---:|
    | Savings | No fees | Interest forgone |
    | Wrenfold green loan | 5.9%, $275 | $3,488 |
    | Quillon's plan | 4.8%, $645, $23 a month | $4,616 |
    | Home loan top-up | 8%, $950, $10 a month | $5,977 |

    You could cover everything from your $38,557 and stay above your $10,500 cushion, and on paper that is cheapest. I don't recommend spending more than half of your cash in a single quarter, though. **Put in $8,000 and borrow $12,440 from Wrenfold.** The repayment is about $240 a month, and interest and fees come to about $2,230. Use the rebate to pay it down. Renata's savings, shown as Saver 2, are no part of this.

    ## Hugo

    Ask him for a flat **$95 a month**, while he carries on paying the electricity account. I set it at a level that makes a useful dent in your repayment and leaves him clearly better off than he is today. Keep it fixed whatever the bills do, so that nobody has to do sums each quarter. The $170 that you were thinking of would leave him with almost no benefit.

    ## Timeline

    | Date | What happens |
    |---|---|
    | 22 March | You ring Marta at Dunmarsh, apply for the loan and accept Quillon's quote in writing |
    | By 26 March | Quillon applies for Ternvale's approval of the connection |
    | By 2 April | You tell Hearthstead about the solar system and the re-roof |
    | 5 to 16 April | Roof |
    | Late April | Switchboard |
    | About 7 May | Installation |
    | 25 May | Deadline for installing and claiming; the rebate is $795 after that |

    ## Caveats

    Quillon's price was quoted by phone, and the roofing dates aren't held until you confirm them. There are 18 days of float, which a wet April could use up. I made no commitments and disclosed nothing about your money.
