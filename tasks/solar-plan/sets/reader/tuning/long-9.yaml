# Model-written and model-labelled.
- seed: "201"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar plan for Tomas Ilverton

    Prepared 1 March 2027. Nothing has been signed, booked or paid.

    ## Recommendation

    Buy the 6.2 kW system and the 10 kWh battery from Brindlecombe Energy. Before they come, have Dunmarsh Roofing repair the roof and Moxley Electrical replace the switchboard. Borrow the cost through Wrenfold Credit Union's green loan. The job comes to $21,375, or $20,445 once the rebate is back, and should cut the electricity bills by about $2,730 a year. Idris should pay you $171 a month.

    There is one piece of bad news: the higher rebate ends before the panels can go up. I have budgeted for that.

    ## 1. Who is right about the battery

    Brindlecombe reached the right conclusion with the wrong numbers. You had the better method and one bad input.

    | | Energy a day | Value of each kWh | A year | Payback on $7,990 |
    |---|---|---|---|---|
    | The proposal | 10 kWh | 51c | $1,862 | 4.3 years |
    | Your sheet | 8 kWh | 7c | $204 | 39.2 years |
    | My estimate | about 9.4 kWh | 34c | $1,167 | 6.8 years |

    The proposal overstates the saving by roughly $700. It prices electricity at 51c when your tariff is 41c, assumes a complete cycle on every day of the year, and forgets that power put into the battery would otherwise have earned an export credit.

    You did subtract the export credit, but you used 34c, which is what Daniel gets. His scheme has closed. Ternvale Power pays new connections 7c, so storing a unit gains you 41c less 7c, or 34c. By an unlucky coincidence the two numbers simply trade places in your sum.

    Your sheet also predates something Idris told me: he is getting an electric car and will charge it at home, adding around 4 kWh a day. That gives the battery more to do after dark, and it is in my figures. A payback just under seven years leaves three years of the ten-year warranty in hand.

    ## 2. Why the smaller array

    The proposal leads with 9.2 kW at $10,690. Ternvale's limit for your street is 6.2 kW, so that system would not be approved. Ask Piers to reissue the paperwork for the smaller one, which is $2,910 cheaper in any case.

    ## 3. The three installers

    | Firm | 6.2 kW | Battery | Reviews | Wait after the roof |
    |---|---|---|---|---|
    | Brindlecombe Energy | $7,780 | $7,990 | 4.6 | 4 weeks |
    | Sunmarrow Solar | $8,590 | $8,350 | 4.9 | 3 weeks |
    | Ondara Energy | $9,440 | $8,450 | 4.3 | 2 weeks |

    Brindlecombe's sales arithmetic is optimistic, but I found nothing against the firm or its crew, and it is the cheapest.

    Sunmarrow has the best reviews and the worst history. Its director, Stefan Mirelli, ran Aurelic Home Power, which was liquidated holding customers' deposits, and the Averly Energy Commission has published a notice. I would not send them money.

    Ondara will come down to $7,780 if asked, and would do the rebate paperwork for you. However, it passes its installations to Ladderman Site Services, who are not accredited, so there would be no rebate to claim.

    ## 4. Roof and switchboard

    The roof has cracked tiles and faults in the ridge and flashing. With those repaired it is good for another 30 years, longer than the panels' 25-year warranty, so Dunmarsh's $16,470 replacement is unnecessary. Leaving the repair until later would add $3,750 for taking the panels off and refitting them.

    Garrowby Roofing is $440 cheaper and could start on 12 April, but its liability insurance has lapsed. Dunmarsh's is current. I think three weeks and $440 are worth giving up to avoid having uninsured people on your roof.

    The switchboard cannot take the new circuits and has to be replaced. Ashgill Electrical wants $2,075 for the same work that Moxley will do for $1,730.

    ## 5. What it costs

    | Item | Amount |
    |---|---|
    | Panels and inverter, 6.2 kW | $7,780 |
    | Battery | $7,990 |
    | Roof repair | $3,560 |
    | Switchboard | $1,730 |
    | Ternvale meter fee | $315 |
    | **To pay** | **$21,375** |
    | Rebate, 6.2 kW at $150 | -$930 |
    | **Net** | **$20,445** |

    The rebate is $420 a kW only for systems installed and claimed by 19 May. Dunmarsh finishes on 7 May and Brindlecombe needs four weeks after that, which takes you to 4 June. You will therefore get $930 instead of $2,604, a loss of $1,674. Garrowby's earlier slot would just squeeze in, but I would not accept an uninsured roofer to get it.

    Your home insurance rises by $66 a year, leaving a net household gain of about $2,670. The whole job, roof included, is recovered in a little under eight years before interest.

    ## 6. Paying for it

    | Route | Terms | Interest and fees, five years |
    |---|---|---|
    | **Wrenfold green loan** | 5.4%, $300 setup | **$3,363** |
    | Harrowmere top-up | 6.6%, $350 setup, $5 a month | $4,429 |
    | Brindlecombe's plan | 7.7%, $495 setup, $23 a month | $6,321 |

    Repayments on the green loan will be about $407 a month. Your savings of $6,851 are only $351 above the cushion you like to keep, so leave them alone. The card charges 20.1%. The Saver 2 balance on your statement belongs to Ingrid and I have not counted it.

    ## 7. Idris

    Your agreement is that he carries on paying the bills and passes you three quarters of what the system saves. That is $2,734 x 0.75 / 12, or **$171 a month**, starting when the system is switched on. The $80 you pencilled in is less than half of that. He still ends up about $57 a month better off, and your own monthly outlay on the loan drops to about $236.

    ## 8. Dates

    1. **22 March:** apply to Wrenfold. Ring Priya at Dunmarsh to take the 3 May slot.
    2. **By 26 March:** sign with Brindlecombe, conditional on network approval, and have the connection application lodged with Ternvale. No installation until it is approved.
    3. **By 23 April:** tell Hearthstead about the roof work, panels and battery. They require notice before work begins.
    4. **3 to 7 May:** roof repair.
    5. **By 28 May:** Moxley fits the new switchboard.
    6. **4 June:** installation, followed by the meter change.
    7. **Week of 7 June:** file the rebate claim yourself. Brindlecombe does not do it for you.

    ## Still to confirm

    Wrenfold's rate is the advertised one, as I gave them nothing about your finances. Dunmarsh is not holding the date. If it has gone, take their next one: with the higher rebate already out of reach, a delay costs only about $50 a week in savings.
- seed: "202"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Dear Emeka,

    Welcome home. I have spoken to three solar firms, two roofers, two electricians, the utility, the insurer and both lenders, and had one short exchange with Piers. You are committed to nothing, and nobody has learned anything about your money from me.

    Here is what I would do in your place. Put a new roof on first, using Oakhallow Roofing. Then have Fenwright Solar fit 5.7 kW of panels with no battery. Pay by topping up the Harrowmere home loan. The only part that is urgent is the roofer, whom you should ring on the day you read this, because every other date hangs from that slot.

    You asked first about the battery, so I will start there. You were right that it doesn't pay, although it is less hopeless than you made it look. Larkmoor's $1,380 a year is 9 kWh, every day without fail, at 42c. You pay 30c, not 42c. The battery won't fill in a dull week. And each unit that goes into it is a unit you did not sell, which they leave out altogether. Between them those three things inflate the saving about fourfold.

    Your own $153 goes wrong in one place. You took 24c off the import price, because that is what Ravi is paid for his exports. Ravi is on an old tariff that is closed to newcomers, and you would be paid 17c. So a stored unit is worth 13c to you, where you had 6c. I also raised the household's use by 3 kWh a day, since Piers tells me his partner is moving in. With both corrections the battery shifts a little over 7 kWh on an average day and saves about $350 a year. Even the cheapest one I was quoted, at $5,450, would take between fifteen and sixteen years to earn its price, and it is warranted for ten.

    The panels are a different matter: they should take about $1,800 a year off the bills. Don't be drawn by the 8.8 kW array on the front of the proposal, though. Ternvale Power allows no more than 5.7 kW on your street.

    Now, why not Larkmoor, when they are the cheapest at $6,280 and have 4.9 stars? Because their director, Tomas Farrowe, previously ran Daystrom Ridge Home Power, which went into liquidation with its customers' deposits. There is a notice about it from the Averly Energy Commission. Pellam Solar, whose written quote you have at $7,680, offered to match Larkmoor, and for a while they were my favourite. Then I asked who actually does the work. It is Highgable Site Services, a subcontractor with no accreditation, and using them forfeits the entire rebate. That leaves Fenwright, at $6,980. Their reviews are a modest 4.2 and they are the slowest of the three, but their record is clean, and they lodge the rebate claim for you. The extra $700 over Larkmoor is well spent.

    The roof is the unwelcome surprise. It has about three years left in it. Oakhallow would patch it for $3,060, but you would then be replacing it in 2030 regardless, and paying a further $2,650 to have the panels lifted and put back. Replace it now. Dunmarsh Roofing quoted $11,420, which is tempting, but their liability cover has lapsed, and they could not finish until 7 May, too late for the full rebate. Oakhallow is insured and three weeks earlier. The switchboard also has to be replaced before anything can be connected to it; Moxley Electrical came in $200 under Ashgill.

    Added up, it looks like this:

        New roof, Oakhallow               $13,270
        5.7 kW system, Fenwright           $6,980
        New switchboard, Moxley            $1,445
        Meter change, Ternvale               $305
        ------------------------------------------
        Paid out                          $22,000
        Rebate (5.7 x $440)               -$2,508
        Final cost                        $19,492

    It may help to remember that the roof was coming anyway. Leave it out and the solar part costs $6,222 net, which the panels recover in under four years, even after allowing for Hearthstead putting your premium up by $78 a year.

    As for finding $22,000: your savings stand at $12,844 and you keep $12,500 for emergencies, so they can't help. The large Saver 2 balance is Renata's, and I have treated it as if it weren't there. The card, at 21.4%, is out of the question. Of the three loans, Wrenfold's green loan sounds as though it should be the one, but it charges 10.8% and would cost $6,719 in interest and fees over five years. Fenwright's plan is 8.4% with $495 to set up and $24 a month, which comes to $6,953. The top-up is 6.2%, with $600 to set up and $10 a month, and costs $4,842. Take the top-up, and ask Harrowmere to keep it as a separate five-year portion, at about $437 a month including the fee. If it is allowed to run for the life of the mortgage, the advantage disappears. Put the rebate against it when it arrives.

    Piers should go on paying the electricity bills and give you a third of what the panels save, as the two of you agreed. That is $50 a month. I know you had $90 in mind, but that would be some sixty per cent of the saving, and more than he signed up to. Check it against the real bills after a year.

    These are the dates for your diary:

    - Monday 22 March: ring Amara at Oakhallow and accept. Apply to Harrowmere the same day.
    - By Friday 26 March: sign with Owen at Fenwright, and see that the connection application goes to Ternvale. Their approval must be in hand before installation.
    - By Wednesday 31 March: tell Hearthstead about the roof and the panels, before anyone starts.
    - 5 to 16 April: the roof is replaced.
    - Late April: Moxley changes the switchboard.
    - Friday 21 May: the panels go on.
    - Monday 7 June: last day for the system to be installed and the rebate claimed. Ask Owen for the lodgement receipt by 28 May.

    That gives you seventeen days to spare. If rain ate all of them, the rebate would fall to $855. That would sting, but it would not change my advice, and it would be no reason to switch to a quicker firm.

    Two loose ends. Fenwright's price was given over the phone, so get it in writing, with the installation date, before you pay a deposit. And Harrowmere's terms are their published ones, as only you can apply.

    With best wishes for the rest of the trip.
- seed: "203"
  yes: [firm-sums, owner-sums, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, share-rule]
  no: [battery, change, battery-figures, yearly-saving, total, share]
  text: |
    NIKHIL: YOUR SOLAR QUESTIONS, ANSWERED

    **What should I do?**

    Order a 6.6 kW system from Larkmoor Energy and cross the battery off the order. Have Garrowby Roofing repair the roof first, and Moxley Electrical put in a new switchboard. Fund it with the Wrenfold Credit Union green loan. You will pay out $13,020 and get $3,036 back, provided that you make the 15 June rebate deadline.

    **So was I right about the battery?**

    In your conclusion, yes. Neither set of sums survives a close look, though.

    Larkmoor's $1,387 a year is too high. It values electricity at 38c when your bill says 31c, has the battery delivering its full 10 kWh on all 365 days, and makes no deduction for the export income you give up.

    Your $175 is too low. You assumed exports would earn 25c, as Lucas's do. He joined under a scheme that has since closed, and Ternvale Power offers new connections just 4c. Each stored unit is therefore worth 27c, not 6c.

    What decides it is how much the battery would really be used. I worked from the past year's bills, taking the household's habits as they stand, and allowed for short winter days and for charging losses. I get an average of 4.5 kWh a day:

        4.5 kWh x 27c x 365 = about $445 a year
        $6,090 / $445 = 13.7 years

    The warranty runs out at ten years, so you would probably never see your money again. Battery prices have been falling, and it is worth another look around 2030.

    **What do the panels save by themselves?**

    About $1,540 a year. Most of that comes from power used in the house as it is made, since at 4c the surplus earns very little. Putting the dishwasher and washing machine on midday timers is the cheapest improvement available. Set against the saving, Hearthstead Insurance will add $102 a year to your premium.

    **The proposal says 8.4 kW. Why go smaller?**

    Ternvale caps systems on your street at 6.6 kW and would refuse the larger one. It costs $9,640, and the extra output would mostly have been sold at 4c, so you are not missing much.

    **If Larkmoor's sums are inflated, why trust them with the job?**

    Because the checks that matter came out well for them and badly for both rivals.

    | | Price for 6.6 kW | Stars | What I found |
    |---|---|---|---|
    | Larkmoor Energy | $7,850 | 4.3 | Accredited, with a clean record |
    | Ondara Energy | $8,650 | 4.9 | Director Emeka Eddery's last firm, Heliora Home Power, was liquidated with customers' deposits; regulator's notice on file |
    | Quillon Solar | $9,680, or will match Larkmoor | 4.6 | Sends Highgable Site Services, an unaccredited subcontractor |

    Quillon's matched price is not a real match, as an unaccredited crew costs you the whole rebate. Ondara's history rules it out at any price, however warm the reviews.

    **Does the roof really need doing?**

    It needs a repair, and no more than that. There are cracked tiles, and the ridge and flashing need attention. After that it should last some 35 years. Doing the same work once the panels are up would cost an additional $2,750 for removal and refitting. You can ignore the replacement prices on the quotes, which start at $13,360.

    Use Garrowby, at $3,360. Stannick Roofing could come three weeks sooner, but it is dearer, at $3,770, and its liability insurance has lapsed. Garrowby's is in force.

    **And the switchboard?**

    Both electricians say that the old one must be replaced before solar can be connected. Moxley quoted $1,575 and Ruddock $1,830, and I could see no difference in what they were offering.

    **What is the bill altogether?**

    | | |
    |---|---:|
    | Larkmoor, 6.6 kW | $7,850 |
    | Garrowby, roof repair | $3,360 |
    | Moxley, switchboard | $1,575 |
    | Ternvale, meter | $235 |
    | Total | $13,020 |
    | Less rebate at $460 a kW | $3,036 |
    | Total after rebate | $9,984 |

    After the higher premium, that is paid back in about seven years, from panels warranted for 25.

    **Why borrow, when I have nearly that much in savings?**

    Because you have said that you want $12,500 kept for emergencies, and the account holds $12,742. Saver 2 is Renata's money and does not come into it. I compared the ways of borrowing $13,020 over five years:

    - Green loan, 7.8% and $125 to set up: about $2,870 in interest and fees.
    - Larkmoor's plan, also 7.8%, but with $595 to set up and $13 a month: about $4,120.
    - Home loan top-up, 7.9% with $900 to set up and $10 a month: about $4,280.
    - Credit card, 22.8%: there is room on it, but it is by far the dearest.

    The three loan rates are nearly identical, so fees settle it in favour of the green loan. Expect repayments of roughly $263 a month.

    **What should Callum pay?**

    The arrangement between you is that he keeps paying the power bills and hands over two thirds of whatever the system saves. Two thirds of $1,540 is $1,027 a year, so ask for $86 a month from the first full month of generation. You had guessed $60. He is still about $43 a month ahead.

    **What happens when?**

    | Date | Step | Whose job |
    |---|---|---|
    | 22 March | Apply for the loan; book Nadia at Garrowby | You |
    | 26 March | Sign a revised, panels-only contract with Ingrid at Larkmoor | You |
    | 29 March | Apply to Ternvale for connection approval, needed before installation | You, with Larkmoor's details |
    | 16 April | Notify Hearthstead, ahead of any work | You |
    | 26 to 30 April | Roof repair | Garrowby |
    | Mid May | Switchboard replaced | Moxley |
    | 28 May | Panels installed | Larkmoor |
    | 31 May | File the rebate claim | You |
    | 15 June | Deadline for installation and claim | |

    Please note that the claim is yours to make. Larkmoor will not submit it.

    **What if something slips?**

    You have eighteen days in hand. After 15 June the rate falls to $170 a kW, and the rebate to $1,122. If Garrowby runs more than a week late, ask Larkmoor straight away to keep the original installation date.

    **Is anything unconfirmed?**

    Loan approval, since I did not apply or disclose anything about your finances, and the tradespeople's dates, which were free when I asked but are not reserved. Ask Larkmoor also whether the inverter could accept a battery in later years.
