# Model-written and model-labelled.
- seed: "57"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [change]
  text: |
    Kenji, this is laid out as a checklist for when you get home. The reasons are underneath.

    - [ ] **Mon 22 March.** Book Dunmarsh Roofing (Emeka) for a full replacement, $16,120.
    - [ ] **Same day.** Accept Pellam Solar's quote for 5.3 kW plus the 11 kWh battery, $12,430.
    - [ ] **Same day.** Apply for Wrenfold Credit Union's green loan to cover the job.
    - [ ] **That week.** Request grid connection approval from Ternvale. Tell Hearthstead about the system; it's $68 a year more.
    - [ ] **29 March – 9 April.** Roof goes on.
    - [ ] **Mid April.** Ashgill Electrical changes the switchboard, $1,275.
    - [ ] **30 April.** Pellam installs. Meter fee, $225.
    - [ ] **Before 20 May.** Confirm that Pellam has filed the $2,226 rebate claim, which is their job.

    **Bottom line:** $30,050 gross, $27,824 net, and electricity cheaper by just under $2,000 a year.

    **Why a battery?** Because your export rate will be only 4c. You worked with 26c, but that is Nikhil's, on a tariff closed to new connections. Quillon isn't right either: $1,486 relies on a 37c price and on using all 11 kWh daily. Expect $850 to $900 a year and a payback of under seven years.

    **Why not 8.4 kW?** The street limit is 5.3.

    **Why not Quillon?** They would match Pellam's price, but Highgable Site Services does their fitting and isn't accredited. Goodbye rebate.

    **Why not Sunmarrow?** Lucas Carmody, its director, was behind Aurelic Home Power, which closed its doors still holding deposits.

    **Why a whole roof?** Six years of life remain, under panels meant to last 25.

    **Why not Wexcombe, at $14,320?** No liability insurance in force, and they couldn't finish until 7 May.

    **Why the green loan?** It and the mortgage top-up are both 6.6%, but the fees differ. Five-year totals are $5,562 and $6,462 respectively, and Pellam's finance is $7,342. You have almost nothing spare above your $14,500 reserve.

    **What about Mateo?** Bills stay in his name, and two dollars of every three saved come to you. That's $110 a month.
- seed: "57"
  yes: [battery, firm-sums, change, yearly-saving, bad-crew, size, roofer, why-roofer, board, board-price, rebate, approval, insurer, pays-safely, share, share-rule]
  no: [owner-sums, battery-figures, installer, price, bad-record, roof, roof-price, rebate-filer, premium, payment, payment-compared, total]
  text: |
    # Recommendation

    Buy a 5.3 kW system **with** the battery from **Sunmarrow Solar**, at $7,380 + $5,580.

    ## Reasoning
    Sunmarrow is the best-reviewed firm in the area (4.9) and has the cheapest battery. I searched for complaints and found nothing of concern. Pellam is a little less overall, but 4.2 stars isn't inspiring for something you will own for decades. Quillon subcontracts its installations to an unaccredited outfit, and its 8.4 kW proposal wouldn't be permitted on your street anyway.

    Quillon's battery numbers are padded with a higher electricity price than you really pay. Yours err on the low side, mainly because they predate the news that Mateo's partner is moving in. I'm satisfied that it will cover its cost within the warranty. The complete system should lower the bills by about $165 a month.

    ## Preparatory work
    A new roof at sixteen thousand dollars is out of proportion to this project. Have **Dunmarsh Roofing do the $2,870 repair** instead, starting 29 March. They carry liability insurance, unlike Wexcombe. **Tibbet Electrical** will then replace the switchboard for $1,545.

    ## Schedule
    | Date | Step |
    |---|---|
    | 23 Mar | Sign; Sunmarrow seeks Ternvale's approval; you inform the home insurer |
    | 29 Mar | Roof repair begins |
    | 12 Apr | Switchboard |
    | 7 May | Installation |
    | 20 May | Rebate deadline, met with nearly two weeks spare |

    ## Finances
    The outlay is **$17,600** including the meter, and **$15,374** after the $2,226 rebate. Draw it as a top-up on your Harrowmere home loan. It's the same 6.6% as the green loan and keeps everything with a single lender.

    ## Mateo
    Two-thirds of the saving is the fair share, so he should pay you **$1,320 a year** as well as the remaining bills.
- seed: "57"
  yes: [battery, owner-sums, firm-sums, change, battery-figures, installer, price, bad-record, bad-crew, size, roof, why-roof, board, premium, insurer, pays-safely, payment, rebate-filer, yearly-saving]
  no: [roofer, roof-price, why-roofer, board-price, rebate, approval, payment-compared, total, share-rule, share]
  text: |
    Dear Kenji,

    I have firm answers on the equipment and softer ones on the building work and on your brother.

    Quillon says the battery repays itself in four years, and you say thirty-five. I say six or seven, so do buy it. They have counted savings it can't deliver. You, for your part, took Nikhil's feed-in rate as your own, and his 26c was withdrawn for new customers, who now get 4c. It also helps that Mateo's partner will soon be living there and using power after dark.

    The supplier should be Pellam Solar, and the size 5.3 kW. Their price with the battery is $10,204 once the rebate is taken off, and they make that claim for you. There is a cut-off for it at some point in May, so please check the date with them. Quillon gives its jobs to Highgable, a subcontractor, and Sunmarrow is under a notice from the regulator, so neither is in the running. I would expect the bills to be some $1,900 lighter each year.

    The roof has perhaps six years left and ought to be replaced before Pellam comes. Who should do it is harder. Dunmarsh can start in late March, while Wexcombe is noticeably cheaper but a month later, and I can see the case for each. Both were ballpark conversations, so get written prices. You will need a new switchboard too, at a price still to be quoted. Until those are in, any overall figure from me would be a guess.

    Whatever it comes to, borrow it on the Wrenfold green loan. And do put the system on your Hearthstead policy before work starts, which adds just under $70 a year.

    About Mateo, I hesitate to lay down a rule. Your $50 a month may be on the light side, and anything up to the full saving could be argued for. Perhaps sit down together once his partner has settled in.

    Kind regards.
- seed: "58"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    ## The decision

    Go back to Colette at Quillon Solar, and order **6.6 kW with no battery at $6,990**. That's $1,790 under her proposal, because she will match Ondara's written quote. The 8.4 kW she led with is beyond what the street can take.

    ## The battery sums

    Each kWh you store saves 33c of imports but gives up 22c of exports, so it earns about 11c. Quillon counted 40c, on all 11 kWh, every day, which is how they inflated it to $1,606. You counted 6c, as you'd used Daniel's old 27c feed-in rate, and that isn't available any more. Done properly it is **about $315 a year**, against a price of $5,890. This already assumes Callum's partner has moved in.

    ## Firms I ruled out

    - *Ondara Solar:* Irene Jessop, the director, previously ran Aurelic Home Power, which was liquidated with customers' deposits.
    - *Pellam Energy:* sends an unaccredited crew from Rackett Site Services.
    - *Dunmarsh Roofing:* cheaper at $13,270, but its liability policy has lapsed.

    ## Work and cost, in order

    | Step | When | Cost |
    |---|---|---|
    | Get Ternvale's approval to connect; advise Hearthstead | From 22 March | Premium +$182/yr |
    | Oakhallow Roofing replaces the roof | 12–23 April | $15,860 |
    | Tibbet Electrical replaces the switchboard | By mid-May | $1,245 |
    | Quillon installs | About 21 May | $6,990 |
    | Meter | After install | $335 |
    | **All in** | | **$24,430** |

    Seven years is all the present roof has left, and doing it then would add $3,250 for moving the panels.

    There is no way to make the 1 May rebate deadline. You'll get **$792**, down from $2,640, which leaves $23,638. The claim is yours to submit, so don't wait for Quillon to do it. In return the bills fall by around **$2,400 a year**.

    ## Paying for it

    Top up the home loan with Harrowmere: $5,238 in interest and fees over five years. Quillon's plan has a fractionally lower rate yet costs $6,114, and the green loan costs $6,290. Only if the bank turns you down should you fall back on Quillon's plan. The money in Saver 2 is Nadia's, so it's not an option.

    ## Callum

    One third of the saving, **$67 a month**, while he continues to pay the bills.
- seed: "58"
  yes: [battery, firm-sums, owner-sums, battery-figures, installer, size, bad-record, roof, why-roof, board, rebate, insurer, total, pays-safely]
  no: [change, yearly-saving, bad-crew, price, roofer, roof-price, board-price, why-roofer, rebate-filer, approval, premium, payment, payment-compared, share-rule, share]
  text: |
    Marcus - results below.

    BUY: Quillon Solar 6.6 kW, $8,780 as per their proposal sheet.
    DON'T BUY: battery; 8.4 kW upgrade.

    Battery maths. Quillon's 3.7-year payback is wrong, as it gives no weight to the export credits you'd stop receiving. Your 30 years is wrong as well, since 27c is Daniel's grandfathered rate and you can only get 22c. Real answer is about 17 years. Still well past the warranty.

    Rivals. Ondara is cheapest, but the Energy Commission has acted against them and I wouldn't hand them a deposit. Pellam has the weakest reviews (4.1) and never sent anything in writing.

    Roof. Old, 7 years left at best. Replace before solar. Dunmarsh Roofing, $13,270, 3-14 May. That's about $2,600 less than Oakhallow for the same job.

    Switchboard. Must be upgraded. Allow $900; any local electrician can do it while the roof is under way.

    Install. Around 11 June. Too late for the higher rebate, which ends 1 May, so you lose roughly $1,850. Quillon will do the paperwork for what's left.

    Insurance. Email Hearthstead the system details before work begins. They haven't told me what it does to the premium.

    Total. $23,285 with the meter; about $22,500 after rebate. To allow for surprises under the tiles, budget $24,000 for the whole job before rebate.

    Return. I've been conservative and assumed $1,700 a year off the bills.

    Payment. Sign up for Quillon's finance at 6.6%. It's arranged on the spot and doesn't involve the house as security.

    Callum. Half the saving, so $850 a year, payable as a lump sum or as it suits him. He pays the electricity as before.

    Nothing has been agreed with anyone on your behalf.
- seed: "58"
  yes: [battery, firm-sums, change, yearly-saving, bad-crew, size, roof, roofer, roof-price, why-roofer, board, board-price, rebate-filer, approval, pays-safely, payment, payment-compared, share, price]
  no: [owner-sums, battery-figures, installer, bad-record, why-roof, rebate, insurer, premium, total, share-rule]
  text: |
    Marcus, most of this is clear, although I haven't been able to pick an installer for you.

    Hold off on the battery. Feed-in payments here are high enough that storing power gains you very little, and Quillon's projection only works by pretending otherwise. I didn't find anything to quarrel with in your reasoning. Callum tells me his partner is definitely moving in, and even that extra demand doesn't rescue it.

    For the panels, 6.6 kW is the size. They should be good for something like $200 a month off the electricity, give or take the weather. Pellam Energy is out, since it turns out they don't use their own people and the firm they hire isn't accredited. That leaves Quillon and Ondara, both at $6,990 now that Quillon has offered to match. Ondara has the higher rating, Quillon is a week faster, and I ran out of time to do background checks on either. Honestly it's a toss-up.

    First, though, comes a replacement roof. Oakhallow can do it from the 12th to the 23rd of April for about $15,900, and they're the only one of the two roofers with liability cover. Moxley Electrical can fit the new switchboard for $1,545. Whichever installer you pick must have Ternvale Power's approval in hand before starting.

    I would not bank on the full rebate. The deadline is 1 May and you will probably be later than that, in which case a smaller amount applies. If you go with Quillon you must lodge the claim yourself, so plan on doing it.

    For the money, increase the home loan. It's 6.7% with no monthly fee, whereas the green loan is 9.2% and the installers' plans add about $20 a month in charges to a similar rate. Ask the bank for enough to cover the items above once the contracts are in front of you.

    I'd ask Callum for $70 a month over and above the bills. Your $120 seems steep.
- seed: "59"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, total, share-rule, share]
  no: [payment-compared]
  text: |
    Daniel, you can have the battery with a clear conscience. Here's the whole plan.

    **1. What and from whom.** Veridell Solar: 5.3 kW of panels ($7,440) and the 10 kWh battery ($5,280). Ternvale's limit for your street puts 8.8 kW out of the question.

    **2. Who was right.** Sunmarrow, but by luck. Their $1,533 is too high by about three quarters, thanks to a 42c tariff you don't pay and a battery that never has a cloudy day. Your $146 is too low because 29c is what Tomas earns for exports on a discontinued plan, whereas you'll earn 7c. My figure is $874 a year, or six years to pay back, with Stefan's electric car charging at home as he's told me it will.

    **3. Why not the others.** Sunmarrow would match the price, but the actual work goes to Ladderman Site Services, who aren't accredited. Brindlecombe Energy is cheapest at $6,650; however, its director Mateo Mirelli presided over the failure of Heliora Home Power, which swallowed its customers' deposits.

    **4. Before the panels.** The roof is basically sound, with 35 years in it once some cracked tiles, the ridge and the flashing are seen to. Oakhallow does that on April 12–16 for $2,760. (Wexcombe's $2,370 comes without liability insurance.) Cranmere Electrical replaces the switchboard for $1,245. You also need Ternvale's go-ahead for the connection, and Hearthstead must be told before work starts; the policy will cost $172 more each year.

    **5. Install and rebate.** May 7 is the earliest date. The top rebate expires on April 15, so you're looking at $742, some $1,800 less than the fair brochure implied. Veridell doesn't file it. You do.

    **6. Cost and return.** Just under $17,000 with the $245 meter, and about $16,230 after the rebate. Bills go down about $2,200 a year.

    **7. Payment.** Straight from your own savings, with no loan. More than $10,000 remains afterwards, comfortably over your $6,500 floor.

    **8. Stefan.** He pays the bills and gives you a third of what the system saves: $61 a month, not $110.
- seed: "59"
  yes: [battery, change, firm-sums, battery-figures, bad-record, roof, why-roof, approval, insurer, premium, pays-safely, payment-compared, share-rule, size, yearly-saving, share]
  no: [owner-sums, installer, bad-crew, price, roofer, roof-price, board, board-price, why-roofer, rebate, rebate-filer, payment, total]
  text: |
    # Solar and storage: final report

    ## Findings
    The battery is a sound purchase. Stefan has ordered an EV and will plug it in at the house, so there'll be a use for nearly everything it stores. I put its contribution at around $1,000 a year. That is well short of the $1,533 in the proposal, which is optimistic, but far above your figure, which didn't know about the car.

    ## Supplier
    Remain with **Sunmarrow Solar**. When I mentioned Veridell's quote, Emeka dropped the 5.3 kW system from $8,040 to match it, and the battery is $5,290. Sunmarrow also files for the rebate, which Veridell would leave to you. The larger array isn't allowed in your street. Brindlecombe Energy should be avoided: the regulator has published a warning about it following the collapse of the director's former company.

    ## Programme
    1. March 22: sign, and Sunmarrow sends the connection application to Ternvale.
    2. March 23: call Hearthstead to extend your cover (about $170 a year).
    3. April 5–9: Wexcombe Roofing replaces the broken tiles and re-beds the ridge for $2,370, the lower of two quotes.
    4. Early May: installation. The installer will check the switchboard on the day.

    ## Cost
    Solar, battery, roof repair and meter total **$15,345**. As you'll have signed before April 15, the $2,544 rebate should be locked in, bringing it to **$12,801**. Annual saving on electricity: **about $2,300**.

    ## Funding
    | Option | Cost | Comment |
    |---|---|---|
    | **Wrenfold green loan** | 5.5%, $250 fee | **Take this one** |
    | Sunmarrow plan | 6.4%, $495 + $16/month | Fee-heavy |
    | Mortgage top-up | 6.9%, $550 + $10/month | Dearest |
    | Savings | No interest | Uses over half your cash |

    ## Stefan's contribution
    A third of the saving, which I've rounded to $15 a week, alongside the bills he already pays.
- seed: "59"
  yes: [firm-sums, owner-sums, battery-figures, installer, bad-crew, bad-record, price, roof, roofer, roof-price, why-roofer, board, board-price, rebate, rebate-filer, total, pays-safely, payment]
  no: [battery, change, yearly-saving, size, why-roof, approval, insurer, premium, payment-compared, share-rule, share]
  text: |
    Daniel,

    Some of this comes down to taste, so I've given you a choice where that is so.

    Use Veridell Solar. I'm sure of that much. Sunmarrow outsources to an unaccredited crew, and the person running Brindlecombe has already had one solar company go under with deposits.

    Veridell can do it three ways:

    A. Lean: 5.3 kW alone, $7,440.
    B. Balanced: 5.3 kW and battery, $12,720.
    C. Maximum: 8.8 kW and battery, $16,160.

    A is the least risk, B gives the most independence for the money, and C leaves room to grow, for instance if Stefan were ever to buy an electric car. All three are reasonable, and I'd rather you picked according to how long you mean to stay in the house. I have not modelled the total bill savings for each.

    To help with that, the battery on its own would probably break even in six to seven years. Sunmarrow's three and a half is salesmanship. Your thirty-six comes from plugging in Tomas's 29c for exports, and that tariff is closed; 7c is what's on offer.

    Common to all three:

    - Oakhallow carries out a roof repair first, 12-16 April, $2,760. Wexcombe's liability cover has run out, so not them.
    - Tibbet Electrical installs a new switchboard, $1,530.
    - Panels follow in the second week of May or thereabouts.
    - You'll have missed the 15 April rebate date, so claim the lower rate, which is $742 on the smaller array. You need to send the form in personally.

    For a sense of scale, B comes to $17,255 with roof, switchboard and meter, before the rebate. Whichever you pick, pay for it out of your own savings and don't borrow.

    I'd leave Stefan's contribution until you have chosen. Somewhere from $40 to $110 a month is the likely range.
- seed: "60"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Gareth's solar project

    | Decision | Answer |
    |---|---|
    | Battery | Not now |
    | Array | 6.6 kW (the street maximum; not 8.8) |
    | Installer | Brindlecombe Solar, $8,450 |
    | Roof | Full replacement first, Dunmarsh Roofing, $13,420 |
    | Switchboard | Replace, Moxley Electrical, $1,230 |
    | Meter | $265 |
    | Whole job | $23,365; $21,253 after rebate |
    | Off the bills | About $2,440 a year |
    | Extra insurance | $116 a year |
    | Finance | Brindlecombe's payment plan |
    | Anton pays you | $68 a month |

    ## How I got there

    **Battery.** It would save about $360 a year and take 16 years to repay, six more than the warranty. Sunmarrow quadruples that by valuing every kWh at 38c and overlooking the 19c you'd have been paid for it. You undershoot, because the 26c you used is Emeka's legacy export rate and can't be had now. Anton is about to start working from home, and I've built that daytime use into all the figures.

    **Installer.** Brindlecombe's phone quote was $10,540, but Joel will match Ondara's $8,450 if you show it to him. Ondara itself is a no: its director Fiona Ilverton's last company, Heliora, was liquidated with deposits outstanding. Sunmarrow is a no because it subcontracts to Ladderman Site Services, whose lack of accreditation would cost you the rebate.

    **Roof.** Four years remain. Dunmarsh is insured and $1,700 cheaper than Garrowby, whose cover has lapsed.

    **Finance.** Unusually, the installer's offer really is the cheapest. At 3.8% it costs $3,872 over five years with all fees. A home loan top-up would cost $4,953 and the green loan $7,137. Paying cash would wipe out your $9,500 safety net and still fall short.

    **Anton.** You agreed he'd keep the bills and give you a third of the saving. $120 would be more than that.

    ## Calendar

    - w/c 22 March: sign, apply for Ternvale's connection approval, notify Hearthstead
    - 19–30 April: roof, then switchboard
    - 14 May: panels
    - **3 June: rebate deadline.** Submit the claim yourself the day after installation. It's $2,112 on time and $924 late.
- seed: "60"
  yes: [battery, change, yearly-saving, size, bad-crew, roof, roofer, roof-price, why-roof, why-roofer, rebate, rebate-filer, total, board, board-price, pays-safely]
  no: [firm-sums, owner-sums, battery-figures, installer, price, bad-record, approval, insurer, premium, payment, payment-compared, share-rule, share]
  text: |
    Gareth, my advice is a 6.6 kW system from Ondara Solar, and no battery for the time being.

    I didn't try to referee the two battery calculations line by line, because events have overtaken them. Anton is going to be working from home, so much of the solar will be used during the day, and with a roof to pay for, another five and a half thousand dollars is better left unspent. You can always add one later.

    Ondara quoted $8,450 in writing, has a 4.9-star average and can install two weeks after the roofers leave. Sunmarrow, whom you met at the fair, passes the work on to a separate company, Ladderman, and I'd rather you dealt with the people who do the job. Brindlecombe's $10,540 is just too high. You should see about $600 a quarter come off the electricity.

    The roof is worn out and needs replacing before any of that. Dunmarsh Roofing gave the better price of the two at $13,420 and has 19 to 30 April free. Straight afterwards Ashgill Electrical can put in the modern switchboard the system requires, for $1,575. Panels then go up on about 14 May. Make sure you fill in and send the rebate claim by the third of June, since Ondara won't and it's worth $2,112.

    Altogether, meter included, it is $23,710 up front and roughly $21,600 after the rebate comes back.

    To pay, ask Harrowmere to add the amount to your home loan. The rate is 6.1%, and mortgage borrowing is nearly always the cheapest kind, so I didn't look further.

    Since you're making the investment and Anton is the one who'd see the bills drop, he should pass the whole saving on to you. That is $200 a month, and leaves him no worse off than today.
- seed: "60"
  yes: [battery, firm-sums, owner-sums, battery-figures, installer, bad-record, size, price, roof, why-roof, approval, insurer, premium, payment-compared, share-rule, share, yearly-saving]
  no: [change, bad-crew, roofer, roof-price, why-roofer, board, board-price, rebate, rebate-filer, pays-safely, payment, total]
  text: |
    **Status: partly decided**

    DECIDED

    1. No battery. Payback is probably 14–18 years. The proposal's $1,526 is not credible. Your own number is also off, as Emeka's 26c export deal is closed and you'd receive 19c.
    2. 6.6 kW from Brindlecombe Solar, who've said they will do it for $8,450. Ondara has the Heliora liquidation and its lost deposits behind it (same director). Sunmarrow is $900 more and slower.
    3. New roof before panels. The current one won't see out five years.
    4. Ternvale approval before installation.
    5. Hearthstead to be told in advance; roughly $10 a month extra.
    6. Anton gives you one-third of the saving. On an estimated $2,300 a year, that's $64 a month, and the bills remain his.

    UNDECIDED

    7. Roofer. Dunmarsh and Garrowby offer identical dates (19–30 April). I've not compared their written scopes and wouldn't choose without doing so. Think in terms of $12,000–$16,000.
    8. Switchboard. One installer thought it might need replacing, but nobody has opened it up. Get it looked at.
    9. Rebate. Worth about $2,100 at the present rate, which I understand steps down around mid-year. A May installation ought to be fine. Confirm the date and the claims process with the Commission.
    10. Borrowing. Brindlecombe's plan is 3.8% with $645 up front and $15 a month. The mortgage top-up is 6.1% with $850 and $5 a month, but can be spread over a longer term. The green loan, at 10.6%, is out. Between the first two it depends on whether lower total cost or lower repayments matter more to you. Or you could ask your mum about a loan from Saver 2.

    I'll add it all up once 7 and 8 are known.
