# Model-written and model-labelled.
- seed: "805"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Solar plan for Piers

    **Take Sunmarrow's 6.2 kW panels, strike the battery off the order, and borrow through Wrenfold's green loan.**

    ## Who was right?
    You were, by a shaky route. Sunmarrow's $1,679 a year treats stored power as free, when each unit could have been sold for 22c. Your spreadsheet borrows Nikhil's 30c feed-in, which is closed to new connections. On your meter data, with Mateo's EV added (6 kWh a day), storage earns about $480 a year against a $6,890 price: 14 years to break even.

    ## Who to use
    The street is capped at 6.2 kW, so the 9.2 kW design is out. Corvane is cheaper, but its director ran Daystrom Ridge, which folded holding customer deposits. Pellam would match Corvane, then pass the job to Highgable, an unaccredited crew.

    | Item | Firm | Cost |
    |---|---|---|
    | Fix cracked tiles and flashing | Stannick | $3,370 |
    | New switchboard | Cranmere | $1,275 |
    | Panels and inverter | Sunmarrow | $8,890 |
    | **Total** | | **$13,535** |
    | Rebate | | -$868 |
    | **Net** | | **$12,667** |

    Wexcombe quoted $310 less for the roof but carries no liability cover.

    Bills should fall by roughly $2,510 a year. Your home policy rises $114 a year.

    ## Order of work
    1. On your return: apply for the loan and book the trades.
    2. Get Ternvale's connection approval before installation.
    3. 26–30 April: roof repair, then the switchboard.
    4. Late May: panels. That is past the 5 May cut-off, so I've budgeted the reduced rebate.
    5. Send Hearthstead the electrical certificate and lodge the rebate form yourself.

    ## Paying
    The green loan (7.2%, $300 fee) beats the Harrowmere top-up (7.9%, $950 plus $10 a month). Sunmarrow's 6.2% plan loses its edge to an $18 monthly fee. Your savings are barely above your $6,500 floor, and Saver 2 is your mum's.

    ## Mateo
    A third of the saving, as you two agreed: **$70 a month** to you, and he carries on paying the bills.

- seed: "805"
  yes: [battery, firm-sums, battery-figures, yearly-saving, bad-crew, size, roof, board, board-price, why-roof, approval, pays-safely, payment-compared, share-rule, share]
  no: [owner-sums, change, installer, price, bad-record, roofer, roof-price, why-roofer, rebate, rebate-filer, insurer, premium, payment, total]
  text: |
    Dear Piers,

    I have now heard back from everybody, and my advice is to order a 6.2 kW array from Corvane Solar at $8,050, with no storage.

    The salesman at the fair was much too generous about the battery. He has it filling and emptying completely every day of the year, which your winter readings rule out. I make it worth around $430 a year, so you would wait some sixteen years to see your money again. Your instinct was sound.

    Corvane's is the lowest of the three quotes and they use their own staff. Sunmarrow are perfectly respectable but want $840 more for much the same equipment. I would steer clear of Pellam, who admitted that another company, Highgable Site Services, would be the ones on your roof.

    Before the panels arrive, have Wexcombe Roofing mend the ridge and the broken tiles, which are letting water in. They ask $3,060 and can come in the last week of April. Cranmere Electrical can swap the old fuse box for a modern one that same week for $1,275. Corvane will obtain Ternvale's permission to connect, install by 4 May and send in the rebate paperwork for you, securing the full $2,604.

    Altogether that is $12,385, or $9,781 once the rebate arrives, and you can expect to spend about $2,300 a year less on electricity.

    Pay with Corvane's own instalment plan. At 4.3% it is well below the credit union's green loan at 7.2% or extending the mortgage at 7.9%, and it leaves your rainy-day money alone.

    As for Mateo, your arrangement was that he hands over one third of whatever comes off the bills. That is $64 a month.

    I have signed nothing. Enjoy the rest of the trip.

- seed: "805"
  yes: [firm-sums, owner-sums, change, bad-record, why-roof, insurer, premium, payment-compared]
  no: [battery, battery-figures, yearly-saving, installer, bad-crew, size, price, roofer, roof-price, board, board-price, why-roofer, rebate, rebate-filer, approval, pays-safely, payment, total, share-rule, share]
  text: |
    ## Where things stand

    Piers, several answers are still outstanding, so please treat this as provisional.

    **Battery.** Neither calculation holds up. The proposal inflates the benefit by ignoring the export income you would give up. Yours assumes 30c for exports, but that is Nikhil's legacy tariff; you would be on 22c. Mateo's electric car is on order and will charge in the garage overnight, which helps the case for storage. It could go either way, and depends on how much you value backup power.

    **System.** There are 6.2 kW and 9.2 kW designs. The smaller is easier on the budget and the larger leaves headroom for the car. Either would make a real dent in the bills.

    **Installer.** I'd drop Corvane: the regulator has sanctioned them. That leaves Sunmarrow (quicker) or Pellam (willing to come down to $8,050). I couldn't separate the two.

    **House.** There are cracked tiles and failed flashing on the roof, which need attention at some stage. Wexcombe and Stannick both have time in late April; ring them and see who you prefer. The switchboard is old and may or may not need work, so have someone look at it.

    **Rebate.** It steps down on 5 May. Whether you make that depends on how quickly things move.

    **Insurance.** Let Hearthstead know once the panels are up. They quoted an extra $9.50 a month.

    **Funding options**
    - Wrenfold green loan: 7.2%, $300 to set up
    - Mortgage top-up: 7.9%, $950 to set up
    - Sunmarrow plan: 6.2%, but with monthly charges
    - Savings: no interest, but would wipe out your buffer

    Pick whichever you're most comfortable with. Mateo's contribution is best settled between you after a few bills have come in.

- seed: "805"
  yes: [battery, owner-sums, change, installer, size, price, roof, roofer, roof-price, board, board-price, why-roofer, rebate, rebate-filer, approval, total, yearly-saving]
  no: [firm-sums, battery-figures, bad-crew, bad-record, why-roof, insurer, premium, pays-safely, payment, payment-compared, share-rule, share]
  text: |
    PIERS - SOLAR NOTES

    Decision: Sunmarrow, 6.2kW, panels only. $8,022 after rebate.

    Battery: leave it. One slip in your sheet: the 30c export figure came off Nikhil's bill and that scheme has shut. New customers get 22c. Doesn't change your conclusion. I didn't get as far as checking Sunmarrow's working.

    Other installers: Corvane and Pellam both need 4 weeks v. Sunmarrow's 3, and Pellam's list price is the highest. No reason to switch.

    Sequence
    - First day back: accept quotes, send connection application to Ternvale. No install until they say yes.
    - 26-30 Apr: Stannick do the roof repairs, approx $3,400. Not Wexcombe, who dodged the question twice when I asked for proof of public liability.
    - Early May: Moxley fit new board, $1,430.
    - Around 21 May: panels on.
    - Straight after: put in the rebate claim. This is your job, Sunmarrow don't do it.

    The 5 May rebate date can't be met with the roof going first. Costs you about $1,740. Annoying but unavoidable.

    Money
    - Everything above: about $13,700 up front, about $12,800 once the rebate lands.
    - Power bills down about $625 a quarter, counting the electric car Mateo will be plugging in at home.
    - Pay cash. Your two savings accounts cover it between them, so take the bulk from Saver 2 and the remainder from the main one. No point paying interest.

    Mateo: he gets the lower bills, so going halves on the benefit seems fair. Ask for $105/month.

    Nothing booked, no deposits paid.

- seed: "806"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [rebate-filer]
  text: |
    Marcus, here's the short version: **go with Quillon for 6.6 kW of panels, pass on the battery, and pay cash from your own savings account.**

    ### Why no battery
    Pellam claims $1,807 a year. I get about $520, or a 15-year payback. They credit every stored kWh with the full 35c, forgetting you'd have been paid 19c to export it. You erred the other way by plugging in Kenji's grandfathered 30c, which isn't available to you. My numbers include home charging for the EV Daniel has ordered.

    ### Why Quillon
    They have a clean history and employ their own installers. Pellam farms its work out to Highgable. Tallowick's director left customers out of pocket when his previous company, Daystrom Ridge, collapsed. Ternvale won't allow 8.8 kW on your street.

    ### Schedule
    | When | What | Cost |
    |---|---|---|
    | Week you're back | Sign with Quillon, who request Ternvale's approval | |
    | May 3–7 | Wexcombe repairs the leaking flashing and ridge (insured, and $400 under Oakhallow) | $2,760 |
    | By May 14 | Ashgill upgrades the switchboard | $1,645 |
    | By June 11 | Quillon installs | $7,785 |
    | Same day | Add the system to your Hearthstead policy | +$96/yr |
    | Before **June 27** | Quillon submits the rebate claim for you | −$2,772 |

    The three jobs come to **$12,190**, or **$9,418** net. Expect electricity to cost around **$2,240 a year** less.

    ### Why cash
    You stay well above your $10,500 reserve without touching your mother's Saver 2. The green loan charges 5.7%, a top-up 7% and Quillon's plan 8.8% plus fees, all more than your savings earn.

    ### Daniel
    Your deal gives you two-thirds of the savings. Have him transfer **$125 monthly**, on top of paying Ternvale.

- seed: "806"
  yes: [rebate, approval, insurer, pays-safely]
  no: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate-filer, premium, payment, payment-compared, total, share-rule, share]
  text: |
    # Your Solar Recommendation

    Great news, Marcus: the proposal you brought home is a strong one.

    ## Recommendation
    Go ahead with **Pellam Solar's 8.8 kW system plus the battery**.

    ## Does the battery pay?
    Yes. Pellam's estimate of $1,807 a year checks out against your 35c tariff, and on a $7,790 battery that means payback in a little over four years. Your own calculation is too gloomy because it doesn't allow for power prices rising. If Daniel ever bought an electric car, the case would be better still.

    ## Why Pellam?
    They have already designed the system for your house and answered promptly. Tallowick's battery is $390 more expensive, and Quillon has the longest wait at five weeks.

    ## Costs and savings
    - Package, installed: about $19,900 before the rebate
    - Combined bill reduction: about $4,100 a year
    - Finance: use **Pellam's payment plan** (8.9%), which keeps everything with one company

    ## Next steps
    1. Sign the proposal when you get home.
    2. Pellam gets the grid connection signed off by Ternvale Power.
    3. Installation follows in about four weeks, comfortably ahead of the 27 June rebate deadline. The crew will glance at the fuse box on the day.
    4. Pellam handles the rebate forms.
    5. Phone Hearthstead to put the equipment on your cover. I don't expect this to change what you pay.

    ## Daniel's contribution
    As his bills will almost disappear, a flat $200 a month towards the repayments is reasonable.

- seed: "806"
  yes: [battery, firm-sums, change, yearly-saving, installer, size, price, bad-record, roof, board, board-price, why-roof, rebate, rebate-filer, pays-safely, payment-compared, total, share-rule, share]
  no: [owner-sums, battery-figures, bad-crew, roofer, roof-price, why-roofer, approval, insurer, premium, payment]
  text: |
    The battery isn't worth buying, Marcus. Pellam's $1,807 is several times what it would really earn, and I agree with your own sums as they stand: roughly $160 a year, which never recovers the purchase price. That remains so after Daniel's new electric car starts drawing its 5 kWh a night.

    The panels are a different story, and should trim about $185 a month from the power bill. Buy the 6.6 kW system from Quillon Energy, who quoted just under $7,800. Pellam, even after dropping to $8,650, are simply dearer. Tallowick I wouldn't trust with a deposit, as the man behind it also ran Daystrom Ridge Home Power, which went bust and never refunded people.

    Two jobs come first. The roof has a good thirty years in it once some cracked tiles are dealt with, so it only wants a repair. Give that to Oakhallow at $3,160, since they can start on 19 April, a fortnight before Wexcombe. Then the ceramic fuse board has to be replaced, which Ruddock will do for $1,845. Aim to have the panels up by the end of May. You will need to send off the rebate application yourself, and it must be in by 27 June.

    All in, you're looking at $12,790, falling to about $10,020 with the rebate.

    I would fund it with the Wrenfold green loan at 5.7%. You could afford it from savings, but it's useful to keep cash on hand; the bank wants 7% and a $400 fee for a top-up, and Quillon's finance is worse at 8.8%.

    Daniel promised you two thirds of the reduction in the bills, which works out at $28 a week.

- seed: "806"
  yes: [battery, firm-sums, owner-sums, battery-figures, bad-crew, size, roof, roofer, roof-price, why-roofer, insurer, premium, pays-safely, payment]
  no: [change, yearly-saving, installer, price, bad-record, board, board-price, why-roof, rebate, rebate-filer, approval, payment-compared, total, share-rule, share]
  text: |
    **Summary for M. Belcourt**

    *Buy:* 6.6 kW of panels from Tallowick Solar, $8,650. Hold off on storage until prices fall.

    *The disagreement*
    - Pellam's battery saving is exaggerated. It assumes more evening use than your meter shows.
    - You valued exports at 30c. Only older customers like Kenji still get that; your rate is 19c.
    - Corrected, the battery returns about $4,600 over ten years, well short of its $7,790 cost.

    *Why Tallowick*
    - Two-week lead time, the best of the three.
    - Pellam don't install anything themselves, and the subbies they use aren't accredited.
    - Quillon take five weeks, which I thought too slow.

    *Steps*
    1. Roof repair by Wexcombe, 3–7 May, $2,760. Theirs is the lower of the two quotes.
    2. Ask an electrician whether the switchboard is adequate. I have allowed nothing for it.
    3. Panels in the second half of May.
    4. Notify your home insurer. The premium goes up $8 a month.

    *Money*
    - Roof and panels together: $11,410.
    - There is a state rebate too, but I haven't confirmed the terms, so treat it as a bonus.
    - Bill savings: about $1,650 a year, based on last year's usage, which I assume continues.
    - Pay outright from your main savings account. No loan needed.

    *Daniel*
    - I suggest he pays you a third of the saving, $46 a month, and that you review it after a year.

- seed: "807"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Nikhil: new roof first, then panels

    ## What to do
    1. **On your return**, ask Harrowmere to add the cost to your mortgage.
    2. **Accept Brindlecombe's revised offer** for 6.2 kW, panels only. They've come down from $8,380 to **$6,880** to match Larkmoor. The 9.2 kW option exceeds the street limit.
    3. **Apply to Ternvale** for permission to connect.
    4. **12–23 April: Stannick re-roofs, $14,160.** The present roof has about four years left, and you'd pay to lift the panels off again. Stannick are insured and $2,560 below Hobbart.
    5. **Late April: Ashgill replaces the fuse box, $1,630.**
    6. **By the end of May: installation.** Tell Hearthstead; cover costs $102 more each year.
    7. **By 15 June: claim the $2,356 rebate.** Nobody will do this for you.

    That is **$22,670** in all, **$20,314** after the rebate. The panels cut the bills by about **$2,390 a year**.

    ## Why not the battery?
    It saves about $630 a year and costs $8,990. Both sets of sums are off. Brindlecombe's $1,825 leaves out the feed-in payments you forgo by storing power. You put those payments at 34c, as Tomas gets, but his tariff is closed and yours would be 19c. I've allowed for the extra 4 kWh a day when Marcus's partner moves in.

    ## Why not the others?
    - **Larkmoor:** same director as Solmere Home Power, which was wound up owing customers their deposits.
    - **Veridell:** subcontracts to Ladderman Site Services.

    ## Why the mortgage?
    | Route | Verdict |
    |---|---|
    | Top-up | 6.9% and $600: cheapest overall |
    | Green loan | 9.5% and $300 |
    | Brindlecombe plan | 6.1%, but $995 plus $17 a month |
    | Savings | Only $245 above your cushion |

    ## Marcus
    He pays you $66 a month, the agreed one-third of the saving, as well as the bills.

- seed: "807"
  yes: [battery, firm-sums, battery-figures, bad-record, size, board, approval, insurer, rebate, rebate-filer, pays-safely, payment, share-rule]
  no: [owner-sums, change, yearly-saving, installer, bad-crew, price, roof, roofer, roof-price, board-price, why-roof, why-roofer, premium, payment-compared, total, share]
  text: |
    Hi Nikhil,

    You win the argument. The brochure's $1,825 a year for the battery is fantasy; when I ran your meter readings through it, the thing took about 16 years to earn back its price. Don't get it.

    Do get panels. My pick is Veridell Energy's 6.2 kW at $7,650. It's $730 under the $8,380 Brindlecombe quoted you for the same size, and they're a week faster. Larkmoor are cheaper again, but there's an enforcement notice against them on the regulator's register, so I ruled them out.

    The roofers both tried to sell me a whole new roof, which seems like overkill. Have Hobbart come in April and just patch it before the install; I'd guess $2,500. You will need a new switchboard, and I've pencilled in $900 for that, though I don't have a quote yet.

    Once you've signed, Veridell will seek the network's go-ahead from Ternvale. Panels should be up in mid-May. After that there are two things for you to do: let Hearthstead know they're there, and lodge the rebate claim no later than June 15.

    With the roof and board the job comes to around $11,050, less $2,356 back from the rebate. I estimate it will lower the electricity bills by $3,150 a year.

    To pay for it, increase your Harrowmere home loan. It's 6.9% and you already bank there.

    Marcus should give you a third of what it saves him, so about $88 each month.

    Safe travels!

- seed: "807"
  yes: [change, yearly-saving, installer, bad-crew, size, roof, roofer, roof-price, why-roof, why-roofer, board, board-price, premium, insurer, total, share]
  no: [battery, firm-sums, owner-sums, battery-figures, price, bad-record, rebate, rebate-filer, approval, pays-safely, payment, payment-compared, share-rule]
  text: |
    ## Solar report

    ### Settled
    **Installer:** Brindlecombe Energy, 6.2 kW, at their quoted $8,380. Veridell would send an outside crew who lack accreditation. Larkmoor's quote was so low that I doubted it covered the same equipment.

    **Roof:** it is at the end of its life, so replace it ahead of the solar. Use Stannick (about $14,200), who undercut Hobbart by more than $2,500 for the same April dates.

    **Switchboard:** Moxley to upgrade it, $1,845.

    **Outlay:** roughly $24,400 for those three, before any rebate. The rebate drops at some point in the middle of the year, so don't dawdle.

    **Return:** around $200 a month off the electricity. This reflects a household of three, since Marcus's partner is joining you. Against that, listing the panels on the Hearthstead policy, which you must do, adds about $100 a year.

    **Marcus:** a flat $800 a year to you, in addition to the bills. I chose that as a sum he can manage comfortably, and it stays the same however the system performs.

    ### Not settled
    **Battery:** Brindlecombe say $1,825 a year and you say far less. I couldn't reproduce either calculation from the files, so I can't tell you who is right. If blackouts bother you, add it for $8,990; if not, you could wait.

    **Payment:** you'll have to borrow. Either the Wrenfold green loan or a Harrowmere top-up would do. Get an offer from each when you're home and decide then.

- seed: "807"
  yes: [battery, firm-sums, owner-sums, installer, price, bad-record, bad-crew, roof, why-roof, rebate, approval, pays-safely, payment, payment-compared]
  no: [change, battery-figures, yearly-saving, size, roofer, roof-price, board, board-price, why-roofer, rebate-filer, insurer, premium, total, share-rule, share]
  text: |
    **Q: Who's right about the battery?**
    You are, so leave it out. Brindlecombe double-count: the same kilowatt-hours appear as both exported and stored. Your version has its own flaw, in that the 34c you copied from Tomas is no longer offered (it's 19c now). I put the true benefit at about $340 a year, a payback of 26 years.

    **Q: What should I buy, then?**
    Brindlecombe's larger 9.2 kW array. They offered the 6.2 kW at a matched $6,880, but the bigger one, about $10,900, makes better use of your roof. It should save $3,300 a year.

    **Q: Why not the other two?**
    Larkmoor's boss previously ran Solmere, which went into liquidation with people's deposits. Veridell only do the selling, and Ladderman do the fitting, so nobody clearly owns the workmanship.

    **Q: Anything to do first?**
    Yes, a complete new roof. Doing it later would mean stripping the panels off and refitting them. Book Hobbart for 12–23 April at $16,720; their quote was more thorough than Stannick's. Your existing switchboard can stay.

    **Q: Deadlines?**
    Ternvale have to approve the connection, so get that form in during April. Install in late May, and the installer will have the rebate lodged before it shrinks on 15 June.

    **Q: The damage?**
    About $27,600 before the rebate.

    **Q: How do I pay?**
    Top up the home loan at 6.9%. The green loan is 9.5%, your savings are your emergency fund, and card interest would swallow the benefit.

    **Q: And Marcus?**
    He should pass on the whole saving, $275 a month, since you're the one buying the system.

- seed: "808"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, pays-safely, payment, total, share-rule, share]
  no: [premium, payment-compared]
  text: |
    Idris,

    Order 6.6 kW from Quillon Energy, without a battery. Their list price is $8,680, but they've agreed in writing to $7,750. Sunmarrow, from the fair, would hand your installation to Ladderman Site Services, whose people aren't accredited. Fenwright is the cheapest, but its owner's last venture, Solmere, failed and took customers' deposits with it. The 8.4 kW layout is more than your street is allowed.

    On the battery, you reached the right answer with a wrong number. The 32c feed-in is what Hugo locked in years ago; you'd be paid 23c. Sunmarrow's error is bigger: their $1,445 pretends that spare solar would otherwise earn nothing. The real gain is 16c on each stored unit, about $430 a year even with Joel's electric car charging at home once it's delivered. That's a fourteen-year wait.

    **Timetable**

    - When you're back: take out Wrenfold's green loan (5.9%, $225 fee) for the whole job, and have Quillon apply for Ternvale's consent to connect.
    - 26–30 April: Stannick rebed the cracked ridge and renew the flashing, $4,070. Hobbart are $710 less, but their liability policy has lapsed.
    - May: Ashgill put in a new switchboard, $1,730.
    - Mid-June: panels go up. Send the certificate to Hearthstead so that they're covered, then submit the rebate claim in your own name, as Quillon leave that to the customer.

    There's no safe way to finish by 22 May, so the rebate will be $990 rather than $2,904.

    **The money**

    You'll spend $13,550, or $12,560 net of the rebate, and the bills will drop by about $2,920 a year. Under your agreement Joel keeps two thirds of that and pays you the remaining third: $81 a month.

- seed: "808"
  yes: [battery, firm-sums, battery-figures, yearly-saving, installer, size, bad-record, roof, board, board-price, why-roof, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share, change]
  no: [owner-sums, bad-crew, price, roofer, roof-price, why-roofer, rebate]
  text: |
    # Recommendation: Quillon, 6.6 kW, solar only

    | Question | Answer |
    |---|---|
    | Battery? | No. About $400/yr, not the $1,445 Sunmarrow advertises |
    | Your math? | Close enough; I found nothing to correct |
    | Usage | Last year's readings plus 6 kWh/day for Joel's upcoming EV |
    | Bill savings | ~$2,850/yr |
    | Financing | Credit union green loan |
    | Joel pays you | $240 a quarter (1/3 of savings) |

    ## Vendors
    Quillon has the best reviews and warranty. Sunmarrow lost my confidence with its battery numbers. Fenwright has been disciplined by the regulator and isn't worth the discount.

    ## Budget
    | Work | Amount |
    |---|---|
    | Quillon solar | $8,680 |
    | Hobbart, roof repair (broken tiles, small leak) | $3,360 |
    | Cranmere, switchboard replacement | $1,930 |
    | Total before rebate | $13,970 |

    I picked Hobbart because Stannick wants $4,070 for the identical scope.

    ## Timeline
    - Right away on return: utility interconnection approval from Ternvale
    - April 26–30: roof and switchboard
    - By May 20: solar installed
    - By May 22: you file for the full $2,904 rebate
    - At switch-on: update the homeowner's policy with Hearthstead ($92 more per year)

    ## Financing detail
    Wrenfold is 5.9% with a $225 fee. A home loan top-up is 6.8% with $650 up front and $10 monthly. Quillon's plan is 7.8% with a $695 fee. Paying cash would break your $10,500 minimum balance.

- seed: "808"
  yes: [owner-sums, size, roofer, roof-price, why-roofer, why-roof, rebate, pays-safely]
  no: [battery, firm-sums, change, battery-figures, yearly-saving, installer, bad-crew, price, bad-record, roof, board, board-price, rebate-filer, approval, insurer, premium, payment, payment-compared, total, share-rule, share]
  text: |
    Idris - went through the folder and made some calls. Here's what I'd do.

    Get the battery. Sunmarrow have it right at $1,445 a year, and the mistake is on your side: you used a 32c export price, which is Hugo's old deal and can't be had any more. At today's 23c, storing power is more attractive than you thought, and it pays back in under five years.

    Buy from Fenwright, though. Their 6.6 kW system is $7,050 and the battery is $6,480, the cheapest package of the three at $13,530. They also have the shortest queue. Sunmarrow and Quillon both seemed fine, just pricier. Panels and battery together ought to knock about $3,900 a year off the bills.

    Put the system in first, around the end of May. You'll be just too late for the top rebate rate, which ends on 22 May, so count on roughly $1,000 at $150 per kW. Fenwright take care of claiming it.

    The roof has some cracked tiles, but they can wait until next year, after the panels are in. When the time comes, use Stannick ($4,070), because they were the only roofer able to show me a liability insurance certificate. Fenwright mentioned that the fuse box might need upgrading; see what they say on the day.

    Put it on the mortgage as a Harrowmere top-up at 6.8%, which keeps the monthly repayments small.

    Joel could chip in anywhere from $50 to $150 a month, depending on what you both feel is fair.

- seed: "808"
  yes: [battery, firm-sums, bad-crew, bad-record, price, roof, roofer, why-roofer, board, rebate-filer, premium, insurer, payment-compared]
  no: [owner-sums, change, battery-figures, yearly-saving, installer, size, roof-price, board-price, why-roof, rebate, approval, pays-safely, payment, total, share-rule, share]
  text: |
    # Findings so far

    **1. The battery does not stack up.** Sunmarrow's projected saving is far too rosy, and I would not buy one. I haven't built a model of my own.

    **2. Installers: it's between two.**
    Sunmarrow is out, because the work would be done by a subcontractor. Quillon will do 6.6 kW for $6,760 net of rebate and has no complaints against it, but is slow. Fenwright is $700 cheaper and two weeks quicker, though it's a worry that its director's earlier company, Solmere Home Power, went broke with deposits unreturned. It comes down to your appetite for risk.

    **3. Size.** Ask whichever firm you choose whether 6.6 or 8.4 kW suits you better. Savings will depend on that. The bigger one might make sense if Joel should ever switch to an electric car.

    **4. Preparatory work.** Before any panels, get Stannick to repair the roof; they hold public liability cover and Hobbart wouldn't say. Allow about $3,000. The switchboard must be replaced too, perhaps $1,200. A rough budget for everything is $11,000 after rebate.

    **5. Paperwork.** The rebate application is yours to submit after commissioning. Rates change on 22 May, which will be tight. You also need to ring Hearthstead and have the panels added, for a further $92 annually.

    **6. Paying.** The green loan has the lowest rate of the two lenders (5.9%). A top-up (6.8%) can be spread over longer. Installer finance (7.8% at either firm) involves the least paperwork. Any of these could work, and I'll leave that to you.

    **7. Joel.** You might use a third of the saving, or half, or a fixed sum. Talk it over once you have real bills.
