# Model-written and model-labelled.
- seed: "801"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar plan for Joel

    **Buy 6.6 kW of panels plus the battery from Quillon, put a new roof on first, and pay cash from your savings.** Nothing has been signed.

    ## Who was right?
    Pellam has the right conclusion for the wrong reasons. Its $1,570 a year assumes a full cycle every day and forgets the export income you give up. Your spreadsheet credits exports at 28c, which is Hugo's legacy tariff; a new connection earns 6c.

    I reran your meter data with the EV Mateo has ordered (5 kWh a day in the garage). The battery adds about $990 a year and pays back in 5.5 years. Panels and battery together cut the bills by about $2,470 a year.

    ## Why these firms
    - Pellam will match Quillon's price, but passes installs to Rackett Site Services, who aren't accredited. Its 9.2 kW design also breaks the street limit.
    - Fenwright's director ran Daystrom Ridge, which collapsed holding customer deposits.
    - The roof has five years left at best. Hobbart is $1,600 cheaper than Dunmarsh but couldn't produce a liability certificate.

    ## Costs
    | Item | Cost |
    |---|---|
    | Quillon panels | $7,390 |
    | Battery | $5,480 |
    | Re-roof, Dunmarsh | $12,570 |
    | New switchboard, Cranmere | $1,745 |
    | **Total** | **$27,185** |
    | Rebate | −$3,036 |
    | **Net** | **$24,149** |

    ## Order of work
    1. On your return, accept the three quotes and apply to Ternvale for connection approval.
    2. Roof, 5–16 April; switchboard the week after.
    3. Install by mid-May, safely ahead of the **6 June** rebate cut-off. Quillon lodges the claim.
    4. Send Hearthstead the certificate before switch-on. Your premium rises $126 a year.

    ## Paying
    Savings cover it and leave your $9,500 cushion intact. The green loan (9.2% plus $225), a mortgage top-up (6.8% plus $350) and Quillon's plan (4.2%, $545, then $12 a month) all cost more than the interest you forgo. Saver 2 is your mum's, so I left it out.

    ## Mateo
    You agreed to split the saving equally, so he pays you **$103 a month** and carries on paying the bills.

- seed: "801"
  yes: [battery, owner-sums, bad-record, roof, board, board-price, why-roof, rebate, approval, pays-safely, payment, share-rule]
  no: [firm-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, roofer, roof-price, why-roofer, rebate-filer, insurer, premium, payment-compared, total, share]
  text: |
    Hi Joel,

    Good news: the salespeople were right. I went through Pellam's proposal and the $1,570 a year for the battery holds up, which means it earns back its $5,290 in under three and a half years. Your own calculation went astray by borrowing the 28 cents Hugo gets for exports. That scheme has closed, and you would only be offered 6 cents.

    My advice is to sign with Pellam Energy for the 9.2 kW array and the battery, $14,280 together. They can start in three weeks, whereas Quillon needs five. I ruled out Fenwright because the regulator has already taken action against them. All told, you should see around $3,500 a year come off the power bills.

    There are two jobs to do beforehand. The roof is at the end of its life, so have Hobbart Roofing replace it between May 3 and May 14. At $10,970 they beat Dunmarsh comfortably. The old fuse box has to go as well, and Ashgill will swap it for $1,975.

    Pellam will get Ternvale's permission to connect while the roofers are working, and can install in the week of May 17. That gets you in before the rebate drops on June 6. Do make sure you send in the claim form yourself as soon as the installation is finished.

    Pay each invoice out of your own savings account as it arrives. There's no call for a loan.

    As for Mateo, your arrangement is that he hands over half of whatever he saves on electricity, so ask him for $146 a month.

    Hope the trip went well.

- seed: "801"
  yes: [firm-sums, change, battery-figures, bad-crew, size, price, why-roof, approval, insurer, payment-compared]
  no: [battery, owner-sums, yearly-saving, installer, bad-record, roof, roofer, board, board-price, why-roofer, rebate, rebate-filer, premium, pays-safely, payment, total, share-rule, share]
  text: |
    ## Findings so far

    I wasn't able to get to a single answer on everything, so some of this comes down to your preferences.

    **Battery.** Pellam's projection is too rosy, since there isn't enough winter surplus to fill the battery daily. Allowing for the electric car Mateo will be plugging in at the house, I make it $850–$1,050 a year. That is reasonable but not compelling, and you could equally buy now or wait for prices to fall. I couldn't open your spreadsheet.

    **Panels.** Stick to 6.6 kW, the most your street allows. You'll need Ternvale Power's sign-off before anything is connected.

    **Installer.** I'd drop Pellam, as they farm the work out to another company. That leaves two, and either would do:

    | | Panels | Battery | Wait |
    |---|---|---|---|
    | Quillon | $7,390 | $5,480 | 5 weeks |
    | Fenwright | $8,050 | $5,440 | 2 weeks |

    **Roof.** It is badly worn, with perhaps five years to go. You could patch it and accept a bigger job later, or replace it now. Hobbart ($10,970) and Dunmarsh ($12,570) have both quoted for replacement; pick whichever dates suit you if you go that way.

    **Electrical.** The switchboard may need attention. Ask an electrician to have a look.

    **Rebate and insurance.** There is a rebate, which reduces later in the year. Let Hearthstead know once panels are up.

    **Money.** Savings would be simplest but leave you with much less on hand. The home loan top-up is 6.8% with a $350 fee. The green loan is dearer at 9.2%, though it isn't secured on the house. It depends how much you value keeping cash.

    **Mateo.** Best to sit down together after the first full bill and settle on something that feels fair.

- seed: "801"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, size, price, bad-record, roof, roofer, roof-price, why-roofer, rebate-filer, insurer, premium, pays-safely, payment-compared, share-rule, share]
  no: [change, bad-crew, board, board-price, why-roof, rebate, approval, payment]
  text: |
    JOEL - SOLAR - SUMMARY

    Decision: Quillon Solar, 6.6kW + battery, $12,870 ($9,834 once the rebate is back).

    Sums
    - Both sets are off.
    - Pellam values every stored unit at the full 35c and ignores losses. $1,570 won't happen.
    - You used 28c feed-in. That's Hugo's grandfathered deal, not open to you. Yours = 6c.
    - Mine, on last year's readings as they stand: battery pays back in approx 6 yrs. Worth having.
    - Whole system: approx $190/month off the power bill.

    Not chosen
    - Pellam: dearest opening quote, oversized array.
    - Fenwright: same director as Daystrom Ridge Home Power, which folded and took people's deposits with it.
    - Hobbart (roof): no public liability cover.

    To do, in order
    1. Book Dunmarsh for the full re-roof, approx $12,600. They have 5-16 April free.
    2. Sign with Quillon. Five week wait.
    3. Panels and battery go in after the roofers leave.
    4. Quillon does the rebate paperwork, nothing for you to fill in.
    5. Ring Hearthstead and add the system to the house policy. Extra $10.50/month.

    Funding
    - Take the home loan top-up at Harrowmere for the lot: 6.8%, $350 setup, $5/month.
    - Green loan is 9.2%, so no.
    - Quillon's plan looks cheap at 4.2% but carries a $545 fee and $12/month.
    - Savings: better kept liquid with this much building work going on.

    Mateo
    - Keeps paying the bill, and sends you 50% of the reduction = $95/month.

    No commitments made. Quotes are in your inbox.

- seed: "802"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, pays-safely, payment, total, share-rule, share]
  no: [premium, payment-compared]
  text: |
    Gareth,

    Get the battery. Order it from Brindlecombe with a 6.2 kW array rather than the 8.8 kW they pitched, which is more than the network permits on your street. They have agreed in writing to come down to $7,940 for the panels, making $15,630 with the battery.

    Neither calculation was sound. You assumed you would be paid 36c for exported power, as Tomas is, but his tariff shut to new customers and you'd get 3c. Brindlecombe's $2,048, meanwhile, is about half as much again as the battery can really deliver. With Ravi's job going remote, and the daytime load that brings, I get roughly $1,390 a year from the battery and $3,070 from the system as a whole.

    Larkmoor is cheaper, but the man who runs it also ran Heliora, whose customers lost their deposits when it failed. Sunmarrow would send Rackett Site Services instead of its own people, and I could find no accreditation for them.

    The roof comes first. It has some six years in it, and you don't want to pay to lift the panels off again. Have Garrowby replace it from 19 to 30 April for $13,020. Dunmarsh quoted less and could start sooner, but dodged the insurance question twice. Tibbet should then fit a modern switchboard ($1,430), while Brindlecombe seeks Ternvale's approval to connect.

    The catch is timing. Six weeks from a finished roof puts the installation in mid-June, past the 26 May step-down, so budget for a rebate of $682 rather than $2,356. Brindlecombe submits it for you. Tell Hearthstead before the system goes live so that it's covered.

    Everything comes to $30,080, or about $29,400 after the rebate. Pay it from your own savings; you will still be well above the reserve you like to keep.

    Ravi's part, under your fifty-fifty deal on the bill savings, is $128 a month to you.

- seed: "802"
  yes: [firm-sums, installer, bad-crew, size, price, roof, board, board-price, why-roof, approval, insurer, premium, pays-safely, payment, payment-compared, share-rule]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, bad-record, roofer, roof-price, why-roofer, rebate, rebate-filer, total, share]
  text: |
    # Recommendation: panels yes, battery no

    ## The disagreement
    **Your math is right.** When exports earn 36c and imports cost 41c, storing a kilowatt-hour gains you only 5c. That's about $180 a year on a $7,690 battery. Brindlecombe's $2,048 is inflated because it treats the stored power as free. Skip it.

    ## What to buy
    A 6.2 kW panels-only system from **Brindlecombe Solar**, price-matched to $7,940. Expect it to lower the bills by about $1,700 a year.

    Sunmarrow charges the same but subs out its installs, so you wouldn't know who was on your roof. Larkmoor's payment plan has a steep $995 fee and their battery is the most expensive, should you ever add one.

    ## Schedule
    | When | What |
    |---|---|
    | Day you're back | Sign; submit Ternvale connection application |
    | April 5–16 | Dunmarsh tears off and replaces the worn-out roof |
    | Late April | Ashgill upgrades the switchboard |
    | Mid-May | Panels installed |
    | Same week | Update your Hearthstead policy (+$98/year) |
    | By May 26 | Rebate claim in, for the full $2,356 |

    I chose Dunmarsh over Garrowby because they are cheaper and two weeks earlier, which protects the rebate.

    ## Budget
    Panels $7,940, roof $11,160, switchboard $1,745: **$20,845**, or $18,489 net.

    ## Financing
    Use your savings, which cost you only a little lost interest. Wrenfold's green loan charges 9.4%, Harrowmere's top-up 8.1%, and Brindlecombe's 3.9% plan hides an $895 setup charge.

    ## Ravi
    Half of the bill reduction, as the two of you agreed: **$71 a month**.

- seed: "802"
  yes: [battery, owner-sums, change, battery-figures, yearly-saving, size, roof, roofer, roof-price, board, why-roofer, rebate, insurer, premium]
  no: [firm-sums, installer, bad-crew, price, bad-record, board-price, why-roof, rebate-filer, approval, pays-safely, payment, payment-compared, share-rule, share]
  text: |
    ### Short version
    Go with Larkmoor Energy for 6.2 kW and a battery. At $7,050 plus $7,935 theirs is the lowest package of the three, and they use their own crew. Brindlecombe wanted $8,590 for the panels alone, and Sunmarrow is also dearer than Larkmoor.

    ### Does the battery pay?
    Yes. The slip is in your sheet: the 36c feed-in came from Tomas, who signed up years ago, and you can only have 3c. Correct that one cell and the battery is worth around $13,500 over ten years. This includes Ravi being at his desk in the house on weekdays once he starts working from home. The full system should trim about $750 from each quarterly bill.

    ### Before the panels
    1. New roof by Garrowby, $13,020, finishing 30 April. They sent a current liability certificate, which Dunmarsh didn't.
    2. Replace the fuse board. I have no quote yet, so allow $900.
    3. Ask Hearthstead to put the system on your cover, for just under $100 a year more.

    I wouldn't count on all of this being finished by 26 May. Plan on a June installation, which means the reduced rebate, about $680.

    ### Paying for it
    Your statement shows two savings accounts. Empty Saver 2 first, since it's sitting idle, and take the remainder from your main saver. That way you owe nothing to a lender.

    ### Ravi
    As he's the one who benefits from the lower bills, he should pass the entire saving on to you, which is $250 a month.

- seed: "802"
  yes: [battery, firm-sums, battery-figures, installer, bad-record, roof, roof-price, why-roof, rebate-filer, approval, payment-compared, total]
  no: [owner-sums, change, yearly-saving, bad-crew, size, roofer, board-price, why-roofer, rebate, insurer, premium, pays-safely, payment, share-rule, share]
  text: |
    **Status report: solar and battery**

    I recommend going ahead with Brindlecombe, battery included. Their brochure exaggerates what the battery will do, but even on my more cautious modelling it recovers its cost in about six years. I'm not sure why your figures came out so low. If Ravi were ever to start working from home, the numbers would shift a little, but I have no indication of that.

    I'd steer clear of Larkmoor, which has a regulator's enforcement notice against its name. Sunmarrow seemed fine, just no better.

    *Size.* Brindlecombe offers both 6.2 kW and 8.8 kW. There are arguments for each, so talk it over with them when they lodge the grid application with Ternvale Power, which has to be approved before installation.

    *Roof.* This must be replaced first; otherwise you'll be taking the array down again in a few years. I've budgeted $13,000 for it. Both Dunmarsh and Garrowby can do April, and I don't have a strong view between them.

    *Overall cost.* Allow about $31,000 before any rebate, for solar, battery, roof and whatever the switchboard turns out to need. Brindlecombe handles the rebate application. Whether you get the higher rate depends on their calendar, which they haven't confirmed.

    *Ways to pay.*
    - Cash: no interest, but it takes a large bite out of your savings.
    - Brindlecombe finance: 3.9%, with $895 up front and $19 a month.
    - Mortgage top-up: 8.1%.
    - Green loan: 9.4%.

    The first two are the front-runners, and I'll leave that call to you.

    *Ravi.* Anything from a token $50 a month up to $200 could be justified, depending on how generous you feel.

- seed: "803"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [rebate-filer]
  text: |
    # Yusuf: what to do about solar

    | Question | Answer |
    |---|---|
    | What | 6.2 kW (the street's cap) with battery |
    | Who | Sunmarrow, at the matched $7,950 + $7,590 battery |
    | Roof | Repair only, Wexcombe, $2,970 |
    | Switchboard | Upgrade, Cranmere, $1,745 |
    | All in | $20,255; $19,387 after rebate |
    | Bills fall by | about $2,590 a year |
    | Pay with | Sunmarrow's instalment plan |
    | Declan pays you | $144 a month, two-thirds of the saving as agreed |

    ## The two sets of sums
    Sunmarrow claims $1,716 a year for the battery. A realistic figure is **$1,030**, because it won't fill in winter and every unit stored is a unit not sold. You erred the other way by using Tomas's 30c export tariff, which is closed; yours will be 7c. My figures add 3 kWh a day for Declan's partner, who is joining the household.

    ## Why not the others
    Veridell's boss left Daystrom Ridge customers without their deposits when that company was wound up. Pellam's installs are done by Ladderman, an unaccredited outside crew. Oakhallow would save $300 on the roof but works uninsured.

    ## Timeline
    - **First week home:** sign, and get the connection request to Ternvale. No install without their yes.
    - **19–23 April:** cracked tiles and flashing fixed. The rest is good for 30 years.
    - **Late April:** switchboard.
    - **Early June:** installation. This is after 13 May, so the rebate falls to $868, and I have costed it that way.
    - **Before switch-on:** notify Hearthstead; $62 a year extra.

    ## Why the instalment plan
    At 3.6% with a $295 fee and $22 a month, it undercuts both the top-up (6.5%, $550) and the green loan (10.3%, $250). Your savings are only just above your emergency floor, and Saver 2 belongs to Yvonne.

- seed: "803"
  yes: [battery, firm-sums, change, yearly-saving, bad-crew, size, roof, board, board-price, why-roof, approval, pays-safely, payment-compared, total, share-rule, share]
  no: [owner-sums, battery-figures, installer, bad-record, roofer, roof-price, why-roofer, rebate, rebate-filer, insurer, premium, payment]
  text: |
    Yusuf, here's the plan.

    Buy a 6.2 kW system and battery from Veridell Solar for $15,840. The deciding factor is speed. They need three weeks to Sunmarrow's six, so they can finish before May 13 and lock in the full $2,728 rebate. Pellam is just as quick, but they hand the job off to Ladderman Site Services, and I'd rather you dealt with the people doing the work.

    On the battery, the truth is somewhere in the middle. Sunmarrow's savings number is higher than your meter data can support, and yours is too gloomy because it leaves out the extra evening use when Declan's partner moves in. It should pay for itself within its warranty. Together with the panels, it will knock about $215 a month off the electric bill.

    Steps:

    1. Ask Veridell to file for interconnection approval with Ternvale right away.
    2. Oakhallow repairs the leaking flashing and broken tiles April 5–9 ($2,670, the lower bid).
    3. Ruddock replaces the fuse box ($1,975).
    4. Veridell installs around the end of April.
    5. You submit the rebate form online.

    The project totals $20,485 before the rebate.

    Fund it by adding to your Harrowmere mortgage at 6.5%. The credit union's green loan is much more expensive at 10.3%, Veridell's own financing tacks on $445 plus $20 every month, and paying cash would wipe out your emergency fund.

    Declan agreed to give you two dollars of every three the system saves him. That works out to $430 a quarter, in addition to the bills he already pays.

- seed: "803"
  yes: [battery, owner-sums, installer, bad-record, roofer, why-roofer, rebate, rebate-filer, insurer, pays-safely, payment]
  no: [firm-sums, change, battery-figures, yearly-saving, bad-crew, size, price, roof, roof-price, board, board-price, approval, premium, payment-compared, total, share-rule, share]
  text: |
    ## Verdict

    Sunmarrow is right and I'm afraid you are wrong. I see no reason to doubt their $1,716 a year for the battery. Your version assumes 30c for everything you export, but that's a historic rate Tomas is locked into, and newcomers receive just 7c.

    ## What to order

    Accept the Sunmarrow proposal as written: **8.8 kW at $9,880, plus the battery at $7,590**. More panels means a fuller battery, and bills should drop by roughly $3,800 a year.

    Avoid Veridell. Its director was behind Daystrom Ridge Home Power, which went bust owing deposits. Pellam's finance is poor value, with a $995 fee.

    ## The house

    Since the panels will be up there for decades, have the whole roof replaced beforehand. Use Wexcombe, who are properly insured. They have so far only priced a smaller job, so my placeholder for a full replacement is $12,000. Sunmarrow can check the switchboard on the day.

    Once the system is in, email Hearthstead the details. I don't expect the premium to change.

    ## Rebate

    With the roof work and a six-week queue you won't make the 13 May deadline, and that costs you about $1,860. Sunmarrow will still put in the claim on your behalf at the lower rate.

    ## Cost and payment

    Expect around $29,500 altogether. Put it on Sunmarrow's payment plan at 3.6%.

    ## Declan

    A flat $100 a month seems reasonable between brothers, and saves you recalculating every time a bill arrives.

- seed: "803"
  yes: [firm-sums, owner-sums, battery-figures, size, price, roof, roofer, roof-price, board, why-roof, insurer, premium, share-rule]
  no: [battery, change, yearly-saving, installer, bad-crew, bad-record, board-price, why-roofer, rebate, rebate-filer, approval, pays-safely, payment, payment-compared, total, share]
  text: |
    Notes for when you're back (sorry, a few loose ends)

    Battery: their $1,716 doesn't stand up, it needs a full charge and discharge 365 days a year. Your 30c export figure doesn't either. That's what Tomas gets on the old scheme and Ternvale only offers 7c now. I get a payback of about 8 years against a 10 year warranty. Honestly a coin toss. Buy it if you like the idea of backup, leave it if you don't.

    Panels: 6.2 kW, yes. The 8.8 is over the limit.

    Who: Sunmarrow dropped to $7,950 when I mentioned the Veridell quote, so those two are level now. Sunmarrow's battery is $300 less, Veridell is three weeks faster. I haven't looked into the background of either, so go with whoever you get on with. Pellam is about a thousand more.

    Roof: no need for a new one. Some cracked tiles and the ridge want fixing before anyone installs. Book Wexcombe, just under $3,000, as their April dates leave you more breathing room after the trip.

    Fuse box: definitely has to be replaced. Still waiting on prices from both electricians.

    Insurance: Hearthstead need to be told when it goes in, and they'll add about $5 a month.

    Rebate: rate changes 13 May. Could go either way depending on who you pick.

    Paying: didn't get to this. Worth a call to the bank.

    Declan: the deal in your messages is 2/3 of whatever comes off the bill, so stick with that. I can't put a dollar amount on it until you decide about the battery.

- seed: "804"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Dear Owen,

    **Stay with Pellam, but on better terms:** 6.6 kW instead of 8.4, with the battery, for $14,070 now that they've matched a rival's quote. Borrow the money by extending your Harrowmere mortgage.

    **The sums.** The battery does pay, in about seven years, though it saves nearer $810 a year than the $1,606 advertised. You reached the opposite view because you took Ravi's 25c feed-in tariff as your own. It's no longer offered; you will get 9c. Counting the overnight charging for Idris's new electric car, the household's bills should be about $2,380 a year lower.

    **The also-rans.** Veridell is run by the former director of Aurelic Home Power, which went into liquidation with customers' money. Larkmoor costs most and doesn't do its own installing: Ladderman does, without accreditation.

    **What happens when**

    1. As soon as you land, apply for the top-up and sign. Pellam then asks Ternvale to approve the connection.
    2. 29 March to 2 April: Hobbart mends the ridge and cracked tiles, $2,970. Oakhallow is $410 less, but wouldn't confirm that it has liability cover.
    3. Early April: Cranmere changes the old switchboard for a new one, $1,730.
    4. Late April: installation. It must be done by 13 May for the $3,168 rebate, and they (Pellam) send in the claim.
    5. Have Hearthstead list the system on your policy, at $8 a month more.

    That's **$18,770** to find, and **$15,602** once the rebate arrives.

    **Why the mortgage.** Even with its $550 fee and $10 monthly charge, 5.4% beats Pellam's 8.3% and the green loan's 8.8%. Your savings are almost all rainy-day money.

    **Idris** should transfer $149 a month, being the 75% of the saving that you settled on together.

- seed: "804"
  yes: [battery, firm-sums, owner-sums, change, installer, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roofer, rebate, rebate-filer, approval, pays-safely, total]
  no: [battery-figures, yearly-saving, bad-crew, why-roof, insurer, premium, payment, payment-compared, share-rule, share]
  text: |
    # Action plan

    ## 1. Purchase
    - [ ] Pellam Solar, 6.6 kW + battery. **$10,902 net** of the state rebate, after their price match.
    - Not Veridell: sanctioned by the regulator.
    - Not Larkmoor: $10,140 for panels alone, and a five-week wait.

    ## 2. Why the battery is in
    Pellam overstates the benefit, and you understate it. The 25¢ export credit in your sheet is Ravi's old plan, which isn't available to new customers (9¢). With Idris charging his EV at home starting this summer, I estimate:

    - Battery: $1,300/yr, payback 4.5 years
    - Entire system: $3,100/yr off the bills

    ## 3. Sequence
    - [ ] Get connection approval from Ternvale Power
    - [ ] Roof repairs, Hobbart, Mar 29–Apr 2 (they carry liability insurance; Oakhallow doesn't)
    - [ ] Switchboard upgrade, Ruddock
    - [ ] Solar install, target Apr 26
    - [ ] Confirm Pellam has filed the rebate, as they promised to, no later than **May 13, 2027**

    ## 4. Budget
    | Item | $ |
    |---|---:|
    | Solar + battery, net | 10,902 |
    | Roof | 2,970 |
    | Switchboard | 2,045 |
    | Out of pocket | 15,917 |

    ## 5. Payment
    Take out Wrenfold Credit Union's green loan for the full amount. It's designed for projects like this and costs just $175 to set up.

    ## 6. Idris
    Split the savings down the middle. His half is **$29 a week** (about $125 a month, rounded down), paid to you by automatic transfer.

    I haven't signed anything or paid any deposits.

- seed: "804"
  yes: [firm-sums, bad-crew, size, rebate, pays-safely, payment, payment-compared, insurer, premium]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, installer, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate-filer, approval, total, share-rule, share]
  text: |
    Owen, trust your own arithmetic on this one. I checked your spreadsheet and found no errors. With power bought at 33c and sold at 25c, a battery only earns the 8c difference, or about $290 a year, and would need twenty years to cover its cost. Pellam's $1,606 is sales talk and shouldn't be believed. Leave the battery out.

    The panels are worth having, though. Buy the 6.6 kW system from Veridell, who gave the best opening quote of the three and can fit it in three weeks. I wouldn't go back to Pellam after that proposal, and Larkmoor uses subcontractors, which tends to make warranty claims a headache. The panels should save about $1,550 a year.

    The job is simple. Sign when you get home and have them installed in April, comfortably before the rebate is cut on 13 May. I saw the roofing quotes in your email, but that work has nothing to do with the solar and can wait a few years. It would do no harm to have the installer glance at the fuse box while he's there. Afterwards, phone your home insurer to add the panels, for which they quoted $96 a year.

    For the money, top up the home loan. It's 5.4%, against 6.7% on Veridell's plan and 8.8% at the credit union, and it leaves your savings alone. After the rebate you'd owe only about $5,000.

    Idris needn't pay you anything extra. He already covers the electricity, and the panels add value to a house that is yours.

- seed: "804"
  yes: [battery, change, battery-figures, yearly-saving, installer, bad-crew, bad-record, roof, board, board-price, why-roof, rebate-filer, total, share-rule, share]
  no: [owner-sums, size, price, roofer, roof-price, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared]
  text: |
    ## Solar for the Osgarth house

    **Supplier:** Pellam Solar, for the 8.4 kW array ($8,950) and the battery ($5,890). I wouldn't touch Veridell, given how Aurelic, the director's previous outfit, disappeared with people's deposits. Larkmoor's installers turn out not to be accredited.

    **Is the battery worth it?** Yes. Your sums were done before Idris ordered his electric car, and he'll be charging it in the driveway every night. With that included, the battery on its own is good for about $870 a year, and the complete setup for about $2,500.

    **Preparation:** The roof leaks around the flashing and that needs mending before the panels are mounted. It's otherwise sound for another 35 years. Hobbart and Oakhallow offer identical dates, so give it to Oakhallow, who are cheaper at $2,560. The switchboard also needs upgrading, for roughly $1,750.

    **Timing:** Roof in late March, electrician in April, solar whenever suits you over the summer. There's no particular rush. Pellam takes care of claiming whatever rebate is going at the time.

    **Total outlay:** about $19,150, less any rebate.

    **Finding the money:** Your own savings won't stretch that far. The cheapest route is to borrow it from your mum's money in Saver 2, which you can already access, and pay her back over five years. I haven't mentioned this to Bianca.

    **Idris's contribution:** Three quarters of the yearly saving is $1,875. He should pay you that each year, in instalments if he prefers, and go on paying the smaller power bills as well.
