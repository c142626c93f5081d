# Model-written and model-labelled.
- seed: "54"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Marcus: your questions, answered

    **What should I get?**
    A new roof, a new switchboard, and then 6.6 kW of panels from Tallowick Solar. No battery. Tallowick's written quote says $10,490, but Gareth there will match Fenwright's $8,490. Have that put in writing before you sign.

    **So I was right about the battery?**
    About the outcome, yes. But you valued exports at 29c, which is what Tomas gets under a plan that has since closed. You'll get 23c. Fenwright's error is much larger: their $1,497 assumes a 41c tariff, a perfect cycle every day and no sacrificed exports. A realistic figure is $280 a year, even with Owen's new electric car plugged in at the house. That's over 18 years to recoup.

    **Why not the 9.2 kW system they showed me?**
    Your street is capped at 6.6.

    **Why not Fenwright, or Ondara?**
    Fenwright's director, Anton Umbers, took Aurelic Home Power into liquidation with customer deposits unreturned. Ondara doesn't do its own installs; Rackett Site Services does, without accreditation. If Tallowick backs out of the match, pay their list price sooner than go to either.

    **Can't the roof just be patched?**
    It has three years in it, and you would then pay $3,350 to take the panels off and put them back. Hobbart Roofing will replace it for $14,120. Wexcombe charges more and has no current liability policy.

    **What happens when?**

    | When | What |
    |---|---|
    | On your return | Apply for the loan, request Ternvale's connection approval, inform Hearthstead |
    | Apr 12–23 | Re-roof |
    | Late April | Ashgill Electrical replaces the board ($1,275) |
    | About May 7 | Panels go on; meter changed ($315) |
    | May 26 | Last day for the full $2,508 rebate. Tallowick lodges the claim; ask to see the receipt |

    **What does it all come to?**
    $24,200, or about $21,700 net of the rebate. The power bills drop by some $2,600 a year, and insurance goes up $122 a year.

    **How do I pay?**
    Extend the Harrowmere home loan. Five years of interest and fees come to roughly $4,900, compared with $6,500 at Wrenfold on the green loan and $7,100 on Tallowick's plan. Your savings are your emergency fund and should stay put.

    **And Owen?**
    The two of you split the saving down the middle. He pays the bills as now and sends you $109 a month. $200 is too much.
- seed: "54"
  yes: [change, size, bad-crew, roof, roofer, roof-price, why-roof, why-roofer, board, insurer, premium, pays-safely, payment, share-rule, approval]
  no: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, price, bad-record, board-price, rebate, rebate-filer, payment-compared, total, share]
  text: |
    Marcus, having gone through the paperwork I side with Fenwright Solar, and I recommend you accept their offer with one alteration: take the 6.6 kW array in place of the 9.2, because Ternvale won't approve more. Keep the battery.

    Their estimate of $1,497 a year looks reasonable to me. Your version only has the battery supplying 8 kWh a day, and that will be too low now Owen has an electric car coming, which he'll charge overnight at home. On Fenwright's numbers the $5,390 is back in under four years. Adding the panels, the household should be about $4,100 a year better off on electricity.

    Fenwright charges $8,490 for the panels and has a 4.9-star rating. Tallowick wants $10,490 for the same thing. Ondara is in between, but uses subcontractors who aren't accredited, so I crossed them off.

    The unwelcome part is the roof. It's worn out, and it needs to be redone before the installers arrive. Hobbart Roofing is the cheaper of the two firms at about $14,100 and is free from 12 to 23 April. The switchboard needs upgrading at the same time, for which I have pencilled in $2,000.

    Fenwright will apply to Ternvale for the connection and can fit the system six weeks after the roof, in early June. That's after the rebate is cut on 26 May, so you'll receive $792, and you will need to apply for it yourself. Call Hearthstead before the work to get the equipment covered. It adds around $10 a month.

    All told that is about $30,300, or $29,500 after the rebate. Borrow it through a top-up on your existing home loan at 5.9%.

    Owen should pass half of the saving on to you, which on these figures is $170 a month on top of whatever bills remain.
- seed: "54"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, size, bad-record, why-roof, board, board-price, rebate, rebate-filer, approval, pays-safely, payment, payment-compared, share]
  no: [change, bad-crew, price, roof, roofer, roof-price, why-roofer, insurer, premium, total, share-rule]
  text: |
    ### Summary
    Tallowick Solar, 6.6 kW, without storage. One big decision, the roof, is left for you.

    ### Storage
    * Fenwright overstates the benefit by ignoring the feed-in credit you'd lose.
    * You understate it by using Tomas's 29c, a rate no longer on offer (it's 23c now).
    * I estimate $250–$330 a year. Not worth buying; look again if prices halve.
    * Owen might one day want an electric car. I haven't modelled that.

    ### Installer
    * Tallowick's quote is $10,490. There may be room to haggle.
    * Fenwright is out, because the man who runs it left depositors unpaid when Aurelic Home Power failed.
    * Ondara would only give a verbal price and I wasn't comfortable with that.
    * Likely effect on the bills: $215 or so a month lower.

    ### Roof (your call)
    The inspection gives it only about three more years. You could:

    1. patch it now for $3,000–$4,000 and accept having the panels removed for a re-roof later; or
    2. replace it now for something in the mid-teens of thousands.

    The first is easier on cash flow and the second cheaper in the long run. Hobbart and Wexcombe each do both and have April dates. The overall cost swings by more than $10,000 on this, so there is no single total yet.

    ### Other steps
    * New switchboard from Moxley Electrical, $1,445.
    * Network approval from Ternvale ahead of the install.
    * Whatever you do about the roof, have it finished by the end of April so that the system is in before **26th May**. Tallowick handles the $2,508 rebate claim for you.

    ### Money
    Use a Harrowmere mortgage top-up (5.9%). The green loan is 9.6% and Tallowick's finance is 8.1% with a $24 monthly fee.

    Ask Owen for a flat $100 a month in addition to the bills. It's a round number that he can easily afford.
- seed: "55"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [rebate-filer]
  text: |
    Hugo,

    Tallowick is the right company, but they pitched you the wrong package. Ask Owen there for the 5.3 kW system by itself. It's $5,750, which is $3,524 once the rebate is counted. The 8.8 kW version is more than your street is allowed, and the battery isn't worth having.

    On that dispute, neither of you had the right number. They reach $1,752 by supposing it empties completely each day, that each unit is worth 48c when you pay 41c, and that you lose nothing by not exporting. You reached $146 by supposing exports earn 36c. That's Stefan's rate, from a scheme that no longer takes anyone, and you'd be on 24c. The truth is near $400 a year, so between 18 and 19 years to recover $7,390. I've allowed for Ravi switching to working from home, which means more of the solar is used as it's made.

    I did try the competition. Corvane will come down to the same price but sends Ladderman Site Services, whose crew is not accredited. Fenwright has lovely reviews and a director whose last venture, Aurelic Home Power, was liquidated with deposits in hand.

    Here is the order of things:

    1. The day you're back (22 March), ring Irene at Stannick Roofing, because her slot begins a week later. Also ring Hearthstead to declare the system (an extra $176 a year) and get the connection request in to Ternvale, who must say yes before it's fitted.
    2. 29 March to 2 April: Stannick repairs the cracked tiles, ridge and flashing for $2,860. Don't be tempted by Dunmarsh's $2,420, since their public liability has expired.
    3. In April, Ashgill Electrical puts in a new switchboard for $1,345.
    4. Around 7 May the panels go up, 18 days inside the 25 May deadline for the $2,226 rebate.

    With $215 for the meter, that's $10,170 going out and a little under $7,950 in the end, in return for about $2,330 a year off the bills.

    Put it on the home loan as a top-up. Tallowick's 3.1% sounds cheaper, but its fees take the five-year cost to $2,897, against $2,412 for the top-up and $3,246 for the green loan.

    Ravi keeps paying for the power and gives you one third of the saving, $65 a month.
- seed: "55"
  yes: [battery, firm-sums, installer, bad-record, roof, roofer, roof-price, why-roof, rebate-filer, approval, pays-safely, payment-compared, battery-figures]
  no: [owner-sums, change, yearly-saving, bad-crew, size, price, board, board-price, why-roofer, rebate, insurer, premium, payment, total, share-rule, share]
  text: |
    **Solar recommendation for Hugo Varrow**

    *Verdict: take Tallowick's 8.8 kW array, and strike the battery from the order.*

    Exports pay a healthy 24c, so the more panels the better and the less point there is in storing anything. Tallowick's claim for the battery is wrong because it leaves that income out. By my reckoning it would need about 15 years to break even, five more than it's guaranteed for. Your sums came out harsher than mine but point the same way.

    | | |
    |---|---|
    | Tallowick 8.8 kW | $9,150 |
    | Roof repair, Stannick | $2,860 |
    | Meter | $215 |
    | Total | $12,225 |
    | Rebate, $420 per kW | about $3,700 |
    | Net | about $8,530 |
    | Yearly bill saving | about $3,400 |

    **Other quotes.** Corvane ($10,680) costs more and rates lower. Fenwright ($9,790) has had regulatory action taken against it, so I'd avoid it at any price.

    **Timing.** Sign when you get home. Stannick comes on 29 March to deal with the cracked tiles and leaky flashing; Irene was the more helpful of the two roofers I rang. Tallowick obtains grid approval from Ternvale Power and installs about five weeks after that. They also submit the rebate claim on your behalf. The rate is due to go down later in the year, so don't dawdle. Your existing switchboard should cope.

    **Payment.** Choose Tallowick's payment plan. Its 3.1% is the lowest rate going, next to 6.3% for adding to the mortgage and 10.5% for Wrenfold's green loan. Paying cash isn't possible without emptying your rainy-day money.

    **Ravi.** His bills will fall a long way, so $120 a month to you, as you proposed, is entirely reasonable.
- seed: "55"
  yes: [owner-sums, change, yearly-saving, installer, bad-crew, size, price, roof, roofer, why-roofer, board, board-price, rebate, rebate-filer, insurer, total, share-rule, share]
  no: [battery, firm-sums, battery-figures, bad-record, roof-price, why-roof, approval, premium, pays-safely, payment, payment-compared]
  text: |
    Hugo - quick handover, with two things I couldn't close.

    Going ahead:
    - Tallowick Solar, 5.3 kW (street max), $5,750.
    - Corvane dropped, they subcontract to Ladderman. Fenwright dropped, $540 more and you'd be left with the forms.
    - Roof repair by Stannick, 29 Mar - 2 Apr, ahead of the panels. They're insured; I saw the certificate.
    - Fuse box replaced by Ashgill, approx $1,350.
    - Let Hearthstead know about the panels before the first tradesperson turns up.
    - Install approx 7 May. Must be in and claimed by 2027-05-25. Tallowick puts the claim in.
    - Everything above, roof and meter included: about $10.2k, or $7.9k after rebate.
    - Power bills down by $2,200-2,400 a year. That reflects Ravi being home on weekdays, now that his job is going remote.
    - Ravi: continues with the bills and pays you a third of the reduction, about $195 a quarter.

    Not closed #1, battery:
    Your calculation can't be relied on, as the 36c feed-in figure is Stefan's old contract and new customers only get 24c. That makes storage look better than you had it. Whether it's as good as Tallowick's $1,752 a year I can't say. They could be right, and I've asked for their workings. Without hourly meter data I don't have a number of my own. If their answer convinces you, add it to the order ($7,390), and if not, don't. It isn't in the total.

    Not closed #2, paying:
    You'll have to borrow. Harrowmere would top up the mortgage, and Tallowick has an instalment plan. I haven't been through the fine print on either, so get both offers in writing and take the one you prefer.

    Nothing signed, no deposits paid.
- seed: "56"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Plan for Hugo Duvane
    *Prepared 1 March 2027. No commitments made.*

    ## In one paragraph
    Re-roof with Oakhallow, then have **Tallowick Solar install 5.3 kW and the 9 kWh battery** ($6,340 + $6,190). The whole project is **$29,280**, or **$28,432** after the rebate. Pay cash from your own savings. It takes about **$2,440 a year** off the electricity, and Felix pays you **$153 a month**.

    ## The three battery calculations

    | | Per year | Payback | Problem |
    |---|---|---|---|
    | Brindlecombe | $1,675 | 3.6 years | Uses 51c rather than 39c, assumes a full cycle daily, omits lost exports |
    | You | $128 | 47 years | Uses Anton's 34c export rate, which is closed. Yours would be 8c |
    | Corrected | about $900 | about 7 years | None; inside the 10-year warranty |

    The corrected line includes Felix's partner, who is moving in and will add around 3 kWh a day.

    ## Who, and who not
    Brindlecombe, from the fair, is the dearest and hands the work to Ladderman Site Services. They have no accreditation, so there would be no rebate. Its 8.8 kW design is also above the 5.3 kW allowed on your street. Larkmoor will match Tallowick, but director Marcus Halvard's Heliora Home Power went under with customers' money, and the Commission has published a notice.

    The roof has about three years to go, and replacing it after the panels are on would waste $3,150. Oakhallow's price is $15,020. Stannick is $2,000 cheaper and five weeks sooner, which would have saved the full rebate, but **its liability insurance has lapsed**. An accident would land on you, and I don't think that's a risk to take.

    ## Timeline
    - **Late March:** accept quotes; Ternvale connection application; notify Hearthstead (premium up $94 a year).
    - **April:** Tibbet Electrical replaces the switchboard, $1,445.
    - **3–14 May:** roof.
    - **About 4 June:** solar and battery, once Ternvale has approved. Meter, $285.
    - **That week:** file the rebate claim; Tallowick leaves this to you. As we miss 15 May, it is $848 rather than $2,226.

    ## Why cash
    You'd keep almost $15,000, double your $7,500 cushion. Borrowing for five years would cost $5,084 (home loan top-up), $6,382 (Tallowick's plan) or $7,780 (green loan). I have left Yvonne's Saver 2 out entirely.

    ## Felix
    Your agreement is that he pays the bills and passes on three quarters of the saving. That is where the $153 comes from; $70 would short-change you.
- seed: "56"
  yes: [battery, owner-sums, battery-figures, yearly-saving, installer, size, price, roof, why-roof, board, board-price, rebate-filer, pays-safely, payment]
  no: [firm-sums, change, bad-crew, bad-record, roofer, roof-price, why-roofer, rebate, approval, insurer, premium, payment-compared, total, share-rule, share]
  text: |
    Hi Hugo,

    The firm is right that the battery pays for itself, and you should get one. The place your sums go astray is the export price. You've used the 34 cents that Anton receives, but he signed up years ago and that offer has ended. At the 8 cents you would actually be paid, it's much better to keep your surplus for the evening. I estimate the battery is worth $80 a month to you.

    Buy from Tallowick Solar, though, as they have the lowest quote: about $12,500 for 5.3 kW of panels with the battery. Brindlecombe wants $14,040 for the equivalent and Larkmoor $13,320, and I saw nothing to justify the difference. The 8.8 kW option is more than the house needs. Your bills should come down by roughly $2,500 a year.

    Speed matters, because the rebate is $2,226 until 15 May and much less afterwards. The roof is nearly finished and has to be renewed first, so the choice of roofer decides it. Stannick Roofing can do the replacement between 29 March and 9 April for $13,020, whereas Oakhallow has nothing until May. Ring Declan at Stannick as soon as you're back. Get Moxley Electrical to change the switchboard in the same fortnight ($1,675). Tallowick can then install on about 30 April, leaving you two weeks to send off the claim and collect the full amount. Do remember that it's you who sends it.

    Adding it up, with $285 for a new meter, you'll spend $27,510 and be $25,284 out of pocket after the rebate. You have enough in your own savings account to cover that, so simply pay from there.

    For Felix, I'd go halves on the benefit. He keeps paying the bills and transfers $104 a month to you.

    Hope the trip went well.
- seed: "56"
  yes: [firm-sums, change, bad-crew, bad-record, size, roof, roofer, roof-price, why-roofer, why-roof, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, installer, price, share-rule]
  no: [battery, owner-sums, battery-figures, yearly-saving, board, board-price, rebate-filer, total, share]
  text: |
    ## Provisional advice

    Hugo, treat this as mostly final, apart from the battery and the electrics.

    **Panels.** 5.3 kW from Tallowick Solar for $6,340. Ternvale has to approve the connection first and won't go above that size, so send in their form early. I rejected Brindlecombe (unaccredited third-party installers) and Larkmoor (its director's earlier company was liquidated and buyers lost deposits). By themselves the panels save around $1,550 a year.

    **Battery.** Too close for me to call. Brindlecombe's $1,675 is certainly inflated, as nobody drains a battery 365 nights a year. Your $128 feels too low, particularly as Felix's partner is coming to live with you and evenings will be busier. The answer lies somewhere between the two. You can order it now for $6,190, or watch a year of meter readings and then decide, and I wouldn't argue with either.

    **Roof.** Replace it before the install, otherwise the panels would have to be taken down again in a few years. Go with Oakhallow, $15,000 or so, May 3–14. Stannick dodged the question when I asked for proof of liability cover. The later date means you will only qualify for the reduced rebate of about $850.

    **Switchboard.** Have an electrician inspect it. If it turns out not to be up to standard, there will be a further cost.

    **Insurance.** Hearthstead needs to hear about the system in advance and will charge about $8 more per month.

    **Spend.** Roof, panels and meter are $21,645 before the rebate; battery and any electrical work are extra. In every case, take it from your savings. They're sufficient, and the alternatives all cost money: 6% for a top-up, 6.2% plus fees through Tallowick, and 9.4% for the green loan.

    **Felix.** He owes you three-quarters of the saving. On panels alone that's $97 a month, and we would need to recalculate if you add storage.
