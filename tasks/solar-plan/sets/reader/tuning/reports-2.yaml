# Model-written and model-labelled.
- seed: "14"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    TOMAS - SOLAR - SUMMARY (nothing booked, nothing signed)

    BUY
    Ondara, 5.7kW + 10kWh battery. $14,140.
    That needs the price match: send Yusuf the Pellam quote, else panels are $7,850.
    Not 8.4kW. Over street limit.

    AVOID
    Quillon: subs everything to Ladderman. Unaccredited = no rebate.
    Pellam: director L. Lindqvar, ex Heliora Home Power. Wound up, deposits lost.
    Wexcombe (roof): liability policy expired. Also dearer.

    BATTERY MATHS
    Quillon $1,679/yr. Too high. 46c is not your tariff, and it won't cycle 100% daily.
    You $175/yr. Too low. 30c export = Ravi's closed plan. Yours = 4c.
    Actual ~$1,040/yr incl. Anton's EV charging. ~7 yr payback, 10 yr warranty. Worth it.

    SEQUENCE
    Mar 22-26: loan application; book trades; Ondara requests Ternvale connection approval.
    By Apr 9: notify Hearthstead (+$188/yr). Must precede work.
    Apr 12-16: Oakhallow fixes cracked tiles, ridge, flashing. Roof then good for 30 yrs. No replacement needed.
    By Apr 23: Cranmere, new switchboard.
    Apr 30: install, once approval is in.
    May 18: HARD DEADLINE for rebate claim. You file, not Ondara. Do it the day after install.

    COST
    Solar + battery 14,140
    Roof 2,520
    Board 1,375
    Meter 335
    Gross 18,370
    Less rebate 2,736
    Net 15,634

    SAVES
    ~$2.5k/yr off bills, panels and battery together.

    PAY
    Wrenfold green loan, 5.6%. ~$3.0k interest and fees over 5 yrs. Use this.
    Ondara plan: 5% headline, fees take it to ~$4.1k.
    Top-up: ~$4.3k.
    Savings: only ~$400 above your buffer. Fine to use that for the meter.
    Saver 2: your mum's. Off limits.

    ANTON
    Still pays Ternvale. Plus one third of saving to you = ~$830/yr, by standing order. Your $130/mo is nearly double what you agreed.
- seed: "14"
  yes: [firm-sums, installer, bad-record, size, roofer, why-roofer, board, rebate, approval, pays-safely, payment-compared]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, bad-crew, price, roof, roof-price, board-price, rebate-filer, insurer, premium, payment, total, share-rule, share]
  text: |
    ## Was I right about the battery?

    Yes, Tomas. You buy power at 36c and, going by Ravi's statement, sell it at 30c. Storing it therefore gains you just 6c a unit, or $175 a year. Quillon gets to $1,679 only by leaving out the exports you would sacrifice, which is misleading. Don't buy it.

    ## So what should I buy?

    A 5.7 kW panels-only system from Ondara Solar at $7,850. Anything larger would be refused by the network. It ought to trim about $2,950 a year from the bills.

    ## Why not Quillon or Pellam?

    Quillon is $800 dearer for the same thing and has the lowest rating of the three. Pellam is the cheapest at $6,950, but the Energy Commission has taken enforcement action against it.

    ## Does the roof need anything?

    The roofers offered a $2,520 patch or a whole new roof. Since you'll have scaffolding up anyway, I recommend the new roof, at $14,260 from Oakhallow, in April. Wexcombe asked $16,820, so that was an easy choice.

    ## And the electrics?

    The switchboard must be upgraded. Allow $2,000. Ondara will also need Ternvale Power's go-ahead before connecting, and will apply for it.

    ## When does it have to be finished?

    By 18 May 2027, for the $2,736 rebate. An install in the first week of May does it. Ondara takes care of the claim, so there is nothing for you to send.

    ## What's the damage?

    About $24,450 including the meter, or $21,700 after the rebate.

    ## Where does the money come from?

    Add it to your Harrowmere home loan. The 6.7% is a bit above the green loan's 5.6%, but you keep a single lender and a single repayment. Your savings of $7,899 wouldn't stretch that far.

    ## What do I ask of Anton?

    Half the saving seems natural between brothers, which makes it $123 a month.
- seed: "14"
  yes: [firm-sums, owner-sums, change, battery-figures, installer, bad-crew, bad-record, size, price, roof, why-roof, board, board-price, rebate-filer, insurer, premium, pays-safely, payment]
  no: [battery, yearly-saving, roofer, roof-price, why-roofer, rebate, approval, payment-compared, total, share-rule, share]
  text: |
    Tomas, I can be firm on the installer and the loan. I'm less sure of the rest, and have said where.

    **Installer: Ondara, 5.7 kW.** They've agreed to $6,950 for the panels, which is $4,214 once the rebate comes back. The people who sold to you at the fair don't do their own installing and use a crew with no accreditation. The third firm, Pellam, is run by someone whose last business went bust with customers' money.

    **Battery: either now or later.** The sales figure of $1,679 can't be achieved. Nor is your calculation right, since it relies on Ravi's 30c export tariff and that closed to new customers. Taking the real 4c, and the electric car Anton has on order, I make it about $1,000 a year on a $7,190 outlay. That pays back within the warranty, but it is a lot more debt and prices may fall. Buying now and waiting two years are both sensible, and I'll leave it with you.

    **Roof: a repair, ahead of the panels.** There are cracked tiles and bad flashing, but the structure is fine. Oakhallow and Wexcombe both have time in April and I have no strong preference. I'd set aside $3,000 or so.

    **Switchboard: replace.** Tibbet quoted $1,575.

    **Rebate: move quickly.** The rate drops sharply later in the spring; please look up the exact day. Ondara doesn't handle claims, so the form is your job.

    **Insurance:** add the system to your Hearthstead policy before work starts, for a little under $16 a month extra.

    **Finance:** take Wrenfold's green loan at 5.6%. It was the best I saw.

    **Anton:** I understand the arrangement may have been a third of the saving, or it may have been half. Depending on that and on the battery, he'd owe from $40 to $105 a month. Confirm it with him before you set anything up.

- seed: "15"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    **Stay with Brindlecombe and keep the battery, but shrink the array to 5.3 kW and get Dunmarsh to re-roof first. Finance it on Brindlecombe's plan. Stefan pays you $99 a month.**

    The reasons:

    *The battery earns its price, just more slowly than advertised.* Declan's 3.8 years rests on 50c power and a perfect cycle every day, and you have neither. Your 47 years rests on a 33c feed-in tariff, which Tomas has only because he joined before it closed. At the 5c you'd get, and with a third person in the house once Stefan's girlfriend moves in, it saves about $1,050 a year and breaks even in year eight.

    *8.8 kW wouldn't be approved.* Ternvale caps your street at 5.3.

    *The rivals each have a problem.* Fenwright would match the price, but its director left Heliora Home Power's customers without their deposits. Sunmarrow hands installs to Rackett Site Services, who aren't accredited.

    *The roof won't outlast the panels.* Five years against twenty-five. Garrowby is $1,610 cheaper than Dunmarsh, but has let its liability insurance lapse, which isn't a risk worth running.

    | When | What | Who | Cost |
    |---|---|---|---|
    | Late March | Connection approval and meter | Ternvale | $285 |
    | Early April | Put system on home policy | Hearthstead | +$150/yr |
    | 12–23 April | Roof replacement | Dunmarsh | $13,370 |
    | Late April | Switchboard replacement | Ruddock | $1,445 |
    | 7 May | Panels ($5,640) and battery ($7,690) | Brindlecombe | $13,330 |
    | By 28 May | Lodge rebate claim | Brindlecombe | −$2,014 |
    | | **Up-front cost after rebate** | | **$26,416** |

    *The installer's finance really is cheapest here.*

    | | Brindlecombe plan | Mortgage top-up | Green loan |
    |---|---|---|---|
    | Rate | 4.7% | 6.8% | 9.8% |
    | Five-year cost with fees | $5,152 | $6,636 | $7,746 |

    If they decline you, the top-up is the fallback. Your $9,788 is your emergency fund, and the $75,045 in Saver 2 is Nadia's.

    *Stefan's figure follows your deal.* The bills, which he continues to pay, drop by around $2,370 a year, and he passes you 50% of that.
- seed: "15"
  yes: [battery, owner-sums, change, yearly-saving, bad-crew, roof, roofer, roof-price, why-roofer, approval, insurer, share-rule, share]
  no: [firm-sums, battery-figures, installer, size, price, bad-record, board, board-price, why-roof, rebate, rebate-filer, premium, pays-safely, payment, payment-compared, total]
  text: |
    Action list for Lucas

    1) Order the 8.8 kW system and 11 kWh battery from Fenwright Solar ($9,680 + $7,480). They have 4.9 stars, easily the best of the three, and that is worth a few hundred more than Brindlecombe's bid. I would not go near Sunmarrow, as they outsource the labour to a firm called Rackett. The small 5.3 kW option would be tight now that Stefan's partner is moving in.

    2) Stop worrying about the battery. The proposal's $2,008 a year looks reasonable to me, and means it is paid off in under four years. You got a different answer by copying the 33c export rate from Tomas's bill. That rate isn't available any more.

    3) Book Dunmarsh Roofing for a full replacement, 12/04/2027 to 23/04/2027, at $13,370. They sent me their insurance certificate straight away, whereas Garrowby dodged the question twice.

    4) Ask Fenwright's electrician to cast an eye over the fuse box. If it turns out to need changing that will be extra, but I haven't budgeted for it.

    5) Submit the grid connection form to Ternvale Power and wait for their consent.

    6) Email Hearthstead with the system details. I don't expect the premium to change.

    7) Have the panels fitted in early June, six weeks after the roof. This is just past the 28 May date for the top rebate, so you'll get the reduced rate. Fenwright puts in the claim.

    8) Pay the $30,530 with $9,000 from your savings and the remainder borrowed from your mother's Saver 2 account. You can repay her gradually and owe no bank any interest.

    9) Set up a transfer with Stefan. I'm conservatively assuming $2,600 a year off the bills. He keeps paying them and gives you half of that saving, so $108 a month.
- seed: "15"
  yes: [battery, firm-sums, battery-figures, installer, size, price, bad-record, why-roof, board, rebate, rebate-filer, approval, insurer, payment-compared, share-rule]
  no: [owner-sums, change, yearly-saving, bad-crew, roof, roofer, roof-price, board-price, why-roofer, premium, pays-safely, payment, total, share]
  text: |
    Dear Mr Keswell,

    I have made enquiries as you asked. Some matters are now clear and others, I regret, are not.

    I recommend that you proceed with Brindlecombe Solar, taking the 5.3 kW system together with the battery, at approximately $11,300 net of the rebate. Their claimed battery saving is roughly twice what you should expect; my own figure is in the region of $1,100 per annum, which is still sufficient. Your calculation errs in the opposite direction, by valuing each stored unit too cheaply. Fenwright Solar should be avoided in view of the regulator's notice against it. Sunmarrow's quotation was the highest and I did not pursue it.

    The roof has, I am told, some five years of life remaining. You could replace it now, or make do with repairs and accept a charge of $3,650 to remove and refit the panels when the time comes. The first is cheaper in the long run and the second far easier on your finances at present. I do not feel able to choose for you. Dunmarsh and Garrowby have each quoted for both, with replacement lying between $11,000 and $14,000, and either firm could attend in April.

    In any event the switchboard will have to be renewed, for which I have yet to obtain a price. Ternvale Power must approve the connection, and your home insurer must be informed of the installation beforehand. Please ensure that the system is commissioned no later than the twenty-eighth of May, which appears quite achievable; Brindlecombe will then lodge the rebate application on your behalf.

    As to funding, the installer offers 4.7 per cent with a monthly fee, and the bank 6.8 per cent with a higher establishment charge. The credit union's 9.8 per cent may be disregarded. I suggest that you obtain formal offers from the first two before deciding.

    Your brother should continue to meet the bills and pay you one half of the reduction in them. I would wait for actual bills before putting a sum on it.

    Yours sincerely,
    Your assistant

- seed: "16"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [rebate-filer]
  text: |
    ## Should you get the battery?
    No. It'd save about $470 a year and cost about $7,500, so you would wait sixteen years for your money on a product warranted for ten. I've allowed for Callum switching to working from home, which uses up more of the solar during the day.

    ## Whose sums were wrong?
    Both. Fenwright's $1,716 is more than three times too big: it assumes 47c power and treats your surplus as free when Ternvale would pay you for it. You had the right method, but put in Piers's 37c. That's a closed tariff, and yours will be 24c.

    ## What should you get instead?
    6.2 kW of panels from Pellam Energy for $8,650. The street won't take the 8.8 kW you were shown. Savings: about $240 a month.

    ## Isn't Fenwright cheaper?
    By $710, and Corvane will match them. But Fenwright's boss, Marcus Tavener, was behind Aurelic Home Power, which was liquidated with customer deposits unreturned. And Corvane's work is really done by Ladderman Site Services, who lack accreditation.

    ## What has to happen, and when?
    - **As soon as you're home:** apply for the loan and book the trades.
    - **April:** get Ternvale's approval to connect. Tell Hearthstead; the premium rises by $13.50 a month. Have Moxley replace the switchboard ($1,345).
    - **May 3–14:** Hobbart strips and replaces the roof ($11,860), which has only three years left. They're insured and the cheaper of the two. Oakhallow's cover has run out.
    - **About June 4:** panels go on.

    ## Do you make the rebate deadline?
    Sadly not. It's May 16, so plan on $868, not the $2,232 advertised.

    ## What does it come to?
    Roughly $22,200 with the $315 meter, and $21,300 after the rebate.

    ## How should you pay?
    With the credit union's green loan at 5.9%, which costs about $3,600 over five years. Pellam's finance would cost $6,100, and a home loan top-up $6,400. Don't dip into your $12,500 cushion or Lena's money.

    ## And Callum?
    For every three dollars the panels save him, he passes one to you, as agreed. That's about $80 a month, and the bills stay his.
- seed: "16"
  yes: [battery, firm-sums, battery-figures, size, bad-record, roof, why-roof, board, board-price, insurer, premium, pays-safely, payment, share-rule]
  no: [owner-sums, change, yearly-saving, installer, bad-crew, price, roofer, roof-price, why-roofer, rebate, rebate-filer, approval, payment-compared, total, share]
  text: |
    # Solar Plan for Nikhil Zellner

    ## 1. Recommendation
    Purchase a **6.2 kW system from Corvane Solar** at the price-matched figure of **$7,940** (list $9,550). Omit the battery.

    ## 2. Battery analysis
    The vendor's 4.5-year payback is not credible. Your spreadsheet is also somewhat pessimistic, in that it assumes only 8 kWh of daily use. Modelling from your past twelve months of bills, I arrive at a payback of **about 14 years**, which exceeds the warranty period.

    ## 3. Vendor assessment

    | Vendor | Strengths | Weaknesses | Outcome |
    |---|---|---|---|
    | Corvane | Written quote; matches price; 3-week lead | 4.2 rating | Selected |
    | Pellam | 3-week lead | Will not negotiate | Reserve |
    | Fenwright | 4.9 rating | Director's earlier company failed owing deposits | Rejected |

    Corvane mentioned that it works with an installation partner, Ladderman. This is normal in the industry and no cause for concern.

    ## 4. Enabling works
    **Roof.** Remaining life is approximately three years, so replacement must precede installation. Engage **Oakhallow Roofing** (12–23 April, $13,770). Hobbart cannot finish until 14 May, which would forfeit the higher rebate.

    **Switchboard.** Replacement by Cranmere Electrical, $1,575.

    **Insurance.** Notify Hearthstead in advance. Additional premium: $162 p.a.

    ## 5. Rebate
    Installation on 14 May meets the 16 May deadline and secures **$2,232**. You must lodge the claim personally that weekend.

    ## 6. Financials
    Solar, roof, switchboard and meter total **$23,600** before the rebate. Estimated bill reduction is **$1,900 per year**.

    Fund the project with the **Wrenfold green loan** (5.9%, $100 establishment), which is well below Corvane's 7.7% plan.

    ## 7. Household contribution
    Callum continues to pay the electricity account and remits one-third of the saving to you, being **$53 per month**.
- seed: "16"
  yes: [battery, owner-sums, change, yearly-saving, bad-crew, bad-record, roof, roofer, why-roofer, roof-price, rebate, approval, pays-safely, payment, payment-compared, share]
  no: [firm-sums, battery-figures, installer, size, price, board, board-price, why-roof, rebate-filer, insurer, premium, total, share-rule]
  text: |
    Nikhil, quick rundown. Didn't get to the bottom of everything.

    battery: I'd leave it for now, maybe look again in a few years. Exports pay well here (24c) so there's not much to gain by storing. Haven't been able to check Fenwright's $1,716, asked Kenji for the workings and never got them, so can't say if it's right or wrong. Your version has Piers's 37c in it, which is an old rate you won't be offered.

    usage: going up ~3 kWh a day, Callum's job goes remote soon. Factored in.

    size: 6.2 or 8.8, whichever Ternvale signs off on. You need their approval regardless, so apply for the big one and see what comes back. Bill savings around $2,900/yr on the small one, a bit more on the large.

    installer: not ready to name one. Corvane sends unaccredited subbies, so no. Fenwright has a regulator notice against it, which worries me. Pellam seemed ok on the phone but I have nothing on paper and they're not cheap. Suggest getting two more quotes before you choose. Expect $8-10k for the small system, more for the large.

    roof: new one before the panels. Hobbart, $11.9k, 3rd-14th May. Nearly two grand under Oakhallow.

    rebate: with that roof date nobody can install before the cutoff. So lower tier, about $870 on 6.2 kW.

    switchboard: one electrician thought it might need doing. Unconfirmed.

    insurance: didn't get to this.

    paying: green loan from Wrenfold, 5.9%. Bank wants 8.1% plus $900 for a top-up, the card is 22%, and savings are basically all rainy-day money.

    Callum: $240 a quarter to you, over and above the power bills. Feels about right; $150 a month was steep.
