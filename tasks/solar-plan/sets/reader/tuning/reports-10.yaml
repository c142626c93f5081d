# Model-written and model-labelled.
- seed: "61"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Stefan,

    I recommend panels and a battery, but not from the people you met at the fair, and the job is bigger than their proposal lets on. Expect to spend $32,350, about half of it on the roof.

    Start with your question. Quillon's $1,544 a year is overblown. It uses 47c for power that costs 35c, and has the battery running from full to empty every day. Your $128 has the opposite fault. You assumed you'd be giving up 30c on each unit stored, but that's Tomas's feed-in rate, and it was closed to new customers, who get 4c. Put the right prices in, add the 3 kWh a day that comes with Joel's partner moving in, and the battery saves around $955 a year. It's paid off in its seventh year, with the warranty running to ten.

    Buy from Tallowick Solar: 6.6 kW, the most your street permits, for $8,080, and the battery for $6,050. Together they should reduce the bills by about $2,480 a year. Quillon is cheaper, but its director Emeka Tavener ran Daystrom Ridge Home Power when it went into liquidation with customers' deposits. Fenwright will match Quillon and dangles 2.9% finance, yet the installing is done by Highgable Site Services, who hold no accreditation.

    The roof has only four years left. Replacing it under existing panels would add $3,550, so do it now. Dunmarsh Roofing charges $16,470 and works from 12 to 23 April. Garrowby is $2,000 less, but uninsured for liability and three weeks later. Moxley Electrical should replace the switchboard that same month for $1,475, and there's a $275 meter fee.

    In your first week back, have Tallowick apply to Ternvale for connection approval, and tell Hearthstead, whose premium goes up $66 a year. Installation would be on about 14 May. The full rebate ends on 23 April, the very day the roof is finished, so you'll get only $726. Tallowick claims it for you, and your net cost is $31,624.

    Pay using Tallowick's own finance. It's 4.2%, and with fees costs $4,577 over five years, where a mortgage top-up costs $6,746 and the green loan $8,023. Your savings are already down at the level you want to keep, and Saver 2 is Lena's.

    Joel continues to pay the bills and pays you a third of the saving, $69 a month.
- seed: "61"
  yes: [battery, owner-sums, firm-sums, battery-figures, roof, roofer, roof-price, why-roof, board, board-price, insurer, payment-compared, pays-safely, bad-crew]
  no: [change, yearly-saving, installer, size, price, bad-record, why-roofer, rebate, rebate-filer, approval, premium, payment, total, share-rule, share]
  text: |
    ## ☀️ Your solar plan, Stefan

    ### ✅ Go with Quillon's proposal: 8.4 kW + battery
    It's $8,950 for the panels and $6,390 for the battery. No one beat that price, and their customers give them 4.9 stars.

    - ❌ **Fenwright:** uses an outside crew that isn't accredited.
    - ❌ **Tallowick:** $9,850 for the same panels, and the lowest rating.

    ### 🔋 Who's right?
    Mostly Quillon, although they do overstate it. I get **$1,100 a year** from the battery, not $1,544. Your sums fall down on the feed-in tariff, because Tomas's 30c is a closed scheme and you'll be on 4c. With the big array, the total off your bills should be near **$3,000 a year**.

    ### 🏠 First, the house
    - The roof is at the end of its life. **Dunmarsh** will replace it for **$16,470**. I chose them because they can start on April 12, three weeks ahead of Garrowby.
    - The fuse box gets upgraded by **Ruddock Electrical** for **$1,730**.
    - Tell **Hearthstead** that solar is coming so that it's covered from day one.

    ### 📅 Then, the panels
    Quillon can install in mid-May. That's past the April 23 date for the best rebate, so it'll be paid at a reduced rate. Send in the claim form yourself afterwards, as Quillon doesn't.

    ### 💰 Money
    Grand total: **$33,815** before any rebate, including the meter.

    Go for the **home loan top-up at 6.3%**. Quillon's plan is 7.8%, the green loan is 8.9%, and your card is a painful 22.5%.

    ### 🤝 Joel
    Split the saving evenly, which means **$125 a month** from him. That's very close to the $120 you had in mind!

    Nothing is booked, so it's all ready for your go-ahead.
- seed: "61"
  yes: [battery, firm-sums, change, yearly-saving, installer, size, price, bad-record, why-roof, board, rebate, rebate-filer, approval, pays-safely, payment, share-rule, share]
  no: [owner-sums, battery-figures, bad-crew, roof, roofer, roof-price, why-roofer, board-price, insurer, premium, payment-compared, total]
  text: |
    Stefan, a caveat first: the roof is unresolved, and it's the largest cost.

    What I can recommend is Tallowick Solar's 6.6 kW package, battery included, for about $14,100. Don't go up to 8.4 kW, since the network won't have it. Finance it on Tallowick's instalment plan at 4.2%. They'll also deal with Ternvale's connection approval and put in the rebate claim. No schedule I could construct gets you in by 23/4, so assume about $730 back.

    I believe the battery earns its keep, if not as handsomely as Quillon makes out; their figure assumes an electricity price well above yours. Your estimate seems far too low for a home that will have three adults in it once Joel's partner arrives. I don't trust my own model enough to split out the battery from the panels, but together they should save in the region of $2,300 to $2,600 a year.

    Quillon is not a safe home for a deposit, given the regulator's notice against it. Fenwright has a six-week queue and the priciest battery.

    Now the roof. I'm told it has around four years left. One view is that you should replace it now. Another is to put the panels up, let them earn for a few years, and pay to have them lifted when the time comes, which postpones a five-figure bill. I can't weigh that for you without knowing how much debt you're comfortable with. Dunmarsh and Garrowby are both willing to come out and quote properly if you want to proceed.

    The switchboard will have to be replaced regardless. I left messages with two electricians and have no price yet.

    For Joel, the arrangement is a third of the saving, paid to you on top of his bills. That's likely to be $65 to $70 a month.
- seed: "62"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [approval]
  text: |
    TO: Emeka Carmody
    RE: Solar and battery

    RECOMMENDATION
    Contract Quillon Solar for a 6.2 kW array and 11 kWh battery at $15,990. Decline Pellam Energy's 8.4 kW proposal, which is over the limit for the street.

    THE DISPUTED SUMS
    Pellam ($1,726 a year) is too high. It prices power at 43c against an actual 34c, and assumes complete daily use.
    Yours ($197 a year) is too low. It credits exports at 28c, a rate Marcus holds from an earlier scheme and you cannot obtain. The current rate is 3c.
    Corrected, with Ravi's partner in residence as planned: approximately $1,100 a year, recovering the cost in seven years.

    ALTERNATIVES REJECTED
    Pellam Energy: director Yusuf Zellner's previous company, Heliora Home Power, was liquidated while holding deposits.
    Ondara Energy: will match Pellam, but delegates installation to Ladderman Site Services (unaccredited).
    Hobbart Roofing: dearer, later, and without current liability insurance.
    Roof replacement: unnecessary. After repairs to tiles, ridge and flashing it should last 30 years.

    SCHEDULE
    By 26 March: accept quotes, apply to the bank, and give Hearthstead notice of the system (premium rises $7 a month).
    26-30 April: roof repair, Dunmarsh Roofing, $3,360.
    First week of May: switchboard replacement, Cranmere Electrical, $1,345.
    14 May: installation. Meter, $305.
    Immediately after: you file for the rebate. The 25 April deadline falls before the roofer can even start, so $930 is payable instead of $2,976.

    FINANCIAL POSITION
    Project cost $21,000; net of rebate $20,070. Reduction in electricity bills about $2,320 a year.

    FUNDING
    Take a Harrowmere home loan top-up (five-year cost $4,822). Quillon's plan ($5,784) and the Wrenfold green loan ($6,058) both cost more. You may put in the $300 or so by which your savings exceed your cushion, but no more.

    RAVI
    He remains responsible for the bills and remits 75 per cent of the saving to you, being $145 a month.
- seed: "62"
  yes: [firm-sums, installer, size, price, bad-crew, roof, roofer, roof-price, why-roofer, rebate, approval, board, board-price]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, bad-record, why-roof, rebate-filer, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  text: |
    Emeka, I'd get the panels and pass on the battery.

    Pellam's claim of $1,726 a year is a best case that won't happen. It needs a full charge and discharge daily, even in winter. I reran it assuming you use about half the capacity on an average night and got $620 a year, which means more than twelve years to earn back nearly $7,800. That's kinder than your estimate but leads to the same place, so you win the argument.

    For the panels, take Quillon Solar's 6.2 kW at $8,250. They've been trading the longest and use their own electricians. Ondara Energy subcontracts everything, which put me off. Pellam is cheaper, but after those battery numbers I don't much trust their sales pitch, and they pushed an 8.4 kW system that's too big to be approved. The bills should go down by about $1,200 a year.

    The steps are:

    1. Apply to Ternvale Power and wait for the connection to be approved.
    2. Dunmarsh repairs the roof in the last week of April. It's $3,360, which is $460 below Hobbart.
    3. Moxley swaps the switchboard for a new one, $1,630.
    4. Quillon installs in mid-May.
    5. Quillon claims the rebate. You're too late for the April 25 rate, so it will be $930.

    That's $13,545 counting the meter, and $12,615 after the rebate.

    Your own savings won't quite stretch to that. But your mum has a large balance in Saver 2, which you can access, so the cheapest course is to borrow it from there and pay her back monthly, interest-free. Mention it to her first, of course.

    Ravi can chip in the $70 a month you suggested, and that can go straight towards repaying her.
- seed: "62"
  yes: [battery, owner-sums, change, battery-figures, firm-sums, bad-record, size, roof, roofer, why-roof, why-roofer, board, approval, insurer, premium, total, yearly-saving, payment-compared, share]
  no: [installer, bad-crew, price, roof-price, board-price, rebate, rebate-filer, pays-safely, payment, share-rule]
  text: |
    # Where things stand

    ## Fairly sure
    **Get 6.2 kW and include the battery.** Over its ten-year warranty the battery should save about $11,000, for an outlay under $8,000. Pellam's version is exaggerated by half or more. Yours leans on Marcus's 28c buy-back rate, which new customers aren't offered (it's 3c). Ravi's partner is moving in, so there will be plenty of evening demand. The system as a whole should save about $190 a month.

    **Don't buy from Pellam.** The Averly Energy Commission has issued a notice about them, linked to the director's failed earlier business.

    **Repair the roof first**, using Dunmarsh at the end of April. There are cracked tiles and bad flashing. Hobbart couldn't show me any liability insurance.

    **Replace the switchboard**, get Ternvale's consent to connect, and have Hearthstead note the system on your policy ($84 a year).

    **Ravi** should pay you a fixed $140 a month besides the bills. A set amount avoids arguments over what was saved.

    ## Less sure
    **Quillon or Ondara?** Quillon is quicker and slightly better reviewed. Ondara says it will match Pellam's price, which would make it over $1,000 cheaper. I'd get final written offers from both and see.

    **Overall cost.** My working figure for everything (solar, battery, roof repair, switchboard and meter) is about $21,000 before rebate. I'll itemise it when the offers arrive.

    **Rebate.** The rate drops on 25 April. It could be worth asking whether a signed contract is enough to hold the old one. I haven't counted on any particular sum.

    **Finance.** This follows from the installer. Ondara's plan at 3.2% would be hard to beat. With Quillon, whose plan is 8.2%, a 6.7% mortgage top-up would be better. The green loan is 10.1% and loses in both cases. Decide once you've picked.
- seed: "63"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Kenji, here's what I'd do

    Say yes to Tallowick Energy and to the battery, with two changes to their proposal. Shrink the array from 9.2 kW to **5.7 kW**, your street's limit. And hold Leila to her offer to match Quillon's quote, which takes the panels from $7,850 to **$6,250**. With the $8,490 battery, the contract is **$14,740**.

    ## Settling the argument
    It pays for itself in about seven and a half years, not 4.3 and not 36.

    Tallowick's $1,971 is overstated: 54c isn't your tariff (44c is), you won't cycle all 10 kWh daily, and stored power is power not sold. Your mistake was a single cell. Stefan's 36c for exports is an old rate that you can't join, and at the real 6c the battery is worth **roughly $1,115 a year**. Idris starts working from home soon, and that's factored in. The full system saves **about $2,900 a year**.

    ## Not the other two
    Quillon Energy's director, Noreen Thorley, also ran Solmere Home Power, whose customers lost their deposits when it folded. Use their quote as a lever and nothing more. Ondara Solar would send Highgable Site Services, and an unaccredited installer means no rebate.

    ## What happens when
    1. **March 22–26:** sign, ask Ternvale Power to approve the connection, and call Hearthstead to add the system ($168 a year).
    2. **April 5–9:** Stannick Roofing repairs the cracked tiles, ridge and flashing, **$3,570**. There's no need for a new roof. Hobbart is $310 cheaper, but its liability cover has lapsed.
    3. **April:** Ruddock Electrical fits a new switchboard, **$1,745**. If they're booked up, Tibbet will do it for $1,930.
    4. **May 14:** installation, plus a $295 meter.
    5. **No later than June 4:** you, not Tallowick, lodge the claim for the **$1,938** rebate.

    ## Money
    It's **$20,350** in all, or **$18,412** after the rebate. Pay it from your savings, which will still hold over $18,000 against the $8,500 you keep in reserve. A top-up would cost $4,458 in interest and fees, the green loan $5,171 and Tallowick's plan $5,891, all for no benefit. Bianca's Saver 2 is untouched.

    ## Idris
    He keeps paying the bills and pays you three quarters of the saving, **$181 a month**. At $80 you'd be getting only a third.
- seed: "63"
  yes: [battery, change, installer, bad-record, roof, why-roof, board, rebate, approval, insurer, pays-safely, payment, share-rule]
  no: [firm-sums, owner-sums, battery-figures, yearly-saving, bad-crew, size, price, roofer, roof-price, board-price, why-roofer, rebate-filer, premium, payment-compared, total, share]
  text: |
    Hello Kenji,

    I've reviewed Tallowick Energy's proposal and I think you should accept it as written: 9.2 kW of panels for $11,240 and the 10 kWh battery for $8,490.

    Their battery arithmetic checks out. Ten kilowatt-hours a day at 54 cents is $1,971 a year, and it repays in a little over four. Your calculation values each stored unit at just 8 cents, which is much too cautious when power prices keep climbing. Idris will also be working from home from now on, so a large system makes sense. I'd anticipate total savings of around $4,400 a year.

    I got two other quotes. Quillon Energy was cheaper, but I found that its director's last company, Solmere, was liquidated and deposits were never returned. Ondara Solar has mediocre reviews and didn't impress me on the phone.

    A few things have to happen first. Some roof tiles are cracked and the flashing needs attention, and Hobbart Roofing can repair them from 29 March for $3,260, sooner and cheaper than Stannick. The old switchboard must be swapped out, which typically runs to $2,500. Tallowick will obtain the utility's permission to connect. You should let your home insurer know about the installation, and there may be a modest rise in the premium.

    The system would then be fitted around 7 May, four weeks before the rebate deadline of 4 June 2027. Tallowick looks after the claim, which should be about $3,100.

    The total is $25,785 with the meter, or close to $22,700 after the rebate. Your savings cover it with your buffer intact, so pay outright.

    Under your arrangement Idris gives you three quarters of the saving. That works out at $275 a month, so do warn him that it's far more than the $80 you had in mind.
- seed: "63"
  yes: [firm-sums, owner-sums, battery-figures, yearly-saving, installer, bad-crew, size, roof, roofer, roof-price, why-roofer, why-roof, board, board-price, rebate-filer, total, payment-compared, approval]
  no: [battery, change, price, bad-record, rebate, insurer, premium, pays-safely, payment, share-rule, share]
  text: |
    Kenji / solar / working conclusions

    > Installer
    Tallowick Energy, 5.7 kW, $7,850. (9.2 not permitted on your street.) Ondara: crew is hired in and unaccredited, no. Quillon: cheap, great reviews, but slow to answer my questions, so I moved on.

    > Battery
    Tallowick's number: too high, wrong tariff.
    Your number: too low, built on Stefan's 36c export rate. Closed. You get 6c.
    Mine: ~$1,050/yr, so 8 yrs vs a 10-yr warranty.
    Thin margin. Buy if you're sure of staying ten years; skip if not. I don't know which, so not calling it.
    Saving for the system as costed below, battery in: ~$2,800/yr.
    Assumes Idris keeps commuting as he does now.

    > Roof
    Repair only, before panels. Ridge + cracked tiles. Stannick, ~$3,600, wk of 5 Apr. Hobbart uninsured.

    > Switchboard
    Replace. Tibbet, $1,930.

    > Paperwork
    Ternvale connection approval, needed up front.
    Rebate ~$1,940: you submit it, installer doesn't. Time-limited, so do it promptly after the mid-May install.

    > Total
    With battery, roof, board, meter: $22,135 pre-rebate, ~$20,200 post. Knock off $8,490 if you drop the battery.

    > Paying
    Own savings: cheapest, but takes more than half of what you have.
    Mortgage top-up: 7.4%, $400 fee, keeps cash free.
    Green loan: 9%, $175 fee, unsecured.
    Any of the three is workable. Matter of temperament.

    > Idris
    Options: half the saving, three quarters of it, or your flat $80. I didn't want to keep messaging him about money while you were away. Agree it in person.

    No bookings made, no financial details shared.
- seed: "64"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    Mateo, welcome home. You haven't been signed up to anything. This is what I'd sign.

    **The order:** Ondara Solar, 6.2 kW and the 11 kWh battery, $13,440 together. Tell Declan you don't want the 8.8 kW, because the street can't carry it.

    **The battery question:** it does pay, in a bit under six years. You missed that because you took Lucas's 31c as the going rate for exports. It's a closed tariff and you'd be given 5c, so there is hardly anything to lose by storing power. Ondara, meanwhile, gilded the lily. Their $1,726 assumes 43c electricity and no wasted capacity, and $1,110 a year is nearer the mark. I've included Joel's partner, who is about to move in. Panels and battery between them take about $2,620 a year off the bills.

    **The firms I'd pass over:** Quillon has five-star polish, 3.2% finance and a price match, but also a director, Stefan Eddery, whose Aurelic Home Power sank with its customers' deposits. Sunmarrow costs $1,500 more and has Ladderman Site Services, who are not accredited, do the work.

    **The roof:** with five years left, it must be replaced before the panels and not after. Give it to Oakhallow, $13,820, from the 5th to the 16th of April. Stannick's $11,970 is tempting until you learn that their liability insurance has lapsed.

    **The rest:** Ruddock Electrical replaces the switchboard in April ($1,730). The meter is $235. This week, start the Ternvale connection approval and tell Hearthstead about the system; they'll want another $96 a year.

    **The bad news:** Ondara needs five weeks after the roof, which makes it 21 May, and the rebate is cut on 5 May. Even the uninsured roofer wouldn't get you there in time. You receive $744, and Ondara files for it.

    **The total:** $29,225, or about $28,500 after that rebate.

    **The money:** put it on the mortgage as a Harrowmere top-up at 5.8%. Five years of that costs $5,862. Ondara's plan would be $7,116, and the green loan $8,416. Your savings are your cushion, and Irene's aren't yours to use.

    **Joel:** he pays the bills as ever, and three quarters of the saving goes to you. Set up a transfer for $164 a month.
- seed: "64"
  yes: [battery, firm-sums, owner-sums, battery-figures, yearly-saving, size, bad-crew, roof, why-roof, insurer, premium, pays-safely, payment-compared, rebate]
  no: [change, installer, price, bad-record, roofer, roof-price, board, board-price, why-roofer, rebate-filer, approval, payment, total, share-rule, share]
  text: |
    # Solar proposal review

    ## 1. Outcome
    Install 6.2 kW with a battery, and switch supplier to **Quillon Solar**. They will beat Ondara's package, coming in at $13,190 with the battery, and they're rated 4.9 to Ondara's 4.1. Sunmarrow was eliminated for subcontracting to an unaccredited team.

    ## 2. Battery economics
    | Source | Annual saving | Assessment |
    |---|---|---|
    | Ondara | $1,726 | Overstated |
    | Your sums | $164 | Based on Lucas's 31c export rate, no longer available |
    | This review | $1,030 | Uses the current 5c |

    Combined with the panels, the saving is about $2,500 a year, based on last year's bills and no change in who lives there.

    ## 3. Enabling works
    The roof has roughly five years of service left and should be renewed ahead of the installation. **Stannick Roofing** is recommended, being cheaper ($11,970) and available first (29 March to 9 April). No electrical upgrades are anticipated.

    ## 4. Timing
    Sign in late March and notify Hearthstead at the same time (additional premium $96 per annum). Installation follows on about 14 May. This is nine days too late for the higher rebate, a loss of about $1,600. You'll need to submit the application yourself, since Quillon does not.

    ## 5. Cost
    Roof, system and meter come to **$25,395**, or **$24,651** after the rebate.

    ## 6. Finance
    Use **Quillon's payment plan**. At 3.2% with a $295 set-up fee, it is clearly below the home loan top-up (5.8%, $750) and the green loan (10.3%, $125).

    ## 7. Joel's contribution
    I suggest one third of the saving, about **$70 a month**. This agrees with your own instinct and leaves him a good incentive to run appliances in daylight.
- seed: "64"
  yes: [firm-sums, change, installer, size, price, bad-record, roof, roofer, roof-price, why-roofer, board, board-price, rebate-filer, approval, pays-safely, payment, total, share-rule]
  no: [battery, owner-sums, battery-figures, yearly-saving, bad-crew, why-roof, rebate, insurer, premium, payment-compared, share]
  text: |
    Mateo,

    I can give you the contractors and the running order with confidence. I'm more tentative about the returns.

    Ondara Solar should do the installation, at the 6.2 kW size, for $7,150. Quillon offered the same price, but I learned that the person behind it had a previous firm go broke without refunding deposits. Sunmarrow, at $8,650, is merely expensive.

    On the battery ($6,290) I keep going back and forth. Ondara's sums are wrong in at least one respect, as they use 43c a unit and your bill says 36c. Yours could well be too pessimistic, but I wasn't able to confirm what you'd be paid for exports, and everything hangs on that. If it's low, buy the battery. If it's anything like what Lucas gets, don't. Joel's partner is moving in, which nudges things in its favour without deciding them. For the same reason I'm not going to quote you a yearly saving that might be out by a thousand dollars.

    The sequence would be:

    * late March, Ondara applies to Ternvale Power for approval to connect;
    * 5 April, Oakhallow begins the new roof, at about $13,800 (they are fully insured, and I couldn't establish that Stannick is);
    * late April, Ashgill replaces the switchboard, $1,945;
    * second half of May, the panels go on and Ondara sends in the rebate claim.

    The rebate is $2,356 up to 5 May and $744 after. I've asked Declan whether he can bring the job forward, and he hasn't ruled it out, so it could still be either.

    With the battery and the meter, the lot comes to roughly $29,400 before rebate. Without the battery it's $23,150. Either way, raise the money with a top-up on your Harrowmere home loan.

    Joel's share should be 75% of the fall in the bills. Wait for the first full quarter and work out the amount from that.
