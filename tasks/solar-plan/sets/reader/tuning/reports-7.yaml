# Model-written and model-labelled.
- seed: "51"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    # Your solar plan

    Kenji, **buy 5.7 kW of panels from Sunmarrow Energy, leave the battery off, and put a new roof on first.** Nothing has been signed or booked.

    ## Who is right about the battery?

    You reached the right verdict by the wrong route. Sunmarrow's $1,643 a year needs all 10 kWh to be used every single day at 45c, when power costs 38c, and it forgets that stored power could have been sold. Your $146 rests on Gareth's 33c feed-in tariff. That scheme is closed and a new connection earns 22c.

    With the right rates, and the extra 2 kWh a day once Daniel's partner moves in, the battery is worth about $440 a year. At $7,090 that is 16 years to break even, on a ten-year warranty.

    ## Why this size and this firm

    Ternvale Power allows only 5.7 kW on your street, so the 8.8 kW headline offer can't be connected.

    - **Corvane Solar** ($7,080, 4.9 stars) looks best until you check the register. Its director, Noreen Lindqvar, ran Daystrom Ridge Home Power, which was liquidated holding customers' deposits.
    - **Brindlecombe Energy** would match that price, but passes its installs to Rackett Site Services, who are unaccredited. You would forfeit the rebate.

    ## The roof

    It has about three years left, and lifting and refitting panels later would add $2,750. Use Stannick Roofing. Oakhallow could start sooner, but its liability cover has lapsed.

    ## Costs

    | Item | Amount |
    |---|---|
    | New roof (Stannick) | $11,470 |
    | 5.7 kW system (Sunmarrow) | $7,840 |
    | Replacement switchboard (Moxley Electrical) | $1,345 |
    | Meter | $255 |
    | **Total** | **$20,910** |
    | Rebate | -$2,508 |
    | **Net** | **$18,402** |

    The bills should fall by about $2,175 a year. Your home premium rises by $188 a year.

    ## Dates

    1. Week of 22 March: accept the quotes, apply to Ternvale for connection approval, and tell Hearthstead before anyone starts.
    2. 19-30 April: roof. Have Moxley in around the same time.
    3. About 28 May: panels.
    4. **By 14 June 2027: lodge the rebate claim yourself.** Sunmarrow won't do it, and after that day it drops to $912.

    ## Paying

    Use your own savings. You'll still have about $22,000 at the lowest point, well over your $14,500 cushion. Over five years the green loan would cost $3,520, a mortgage top-up $4,992 and Sunmarrow's plan $5,778. Saver 2 is your mother's and I haven't counted it.

    ## Daniel

    He carries on paying the bills and gives you two thirds of the saving, as you two agreed: **$121 a month**, rather than the $50 you guessed.
- seed: "51"
  yes: [battery, firm-sums, battery-figures, yearly-saving, size, roof, why-roof, rebate, approval, pays-safely, board, board-price]
  no: [owner-sums, change, installer, bad-crew, price, bad-record, roofer, roof-price, why-roofer, rebate-filer, insurer, premium, payment, payment-compared, total, share-rule, share]
  text: |
    Hi Kenji,

    Welcome back. The short answer is that you were right to be suspicious, and I would not buy the battery. The salesperson's figure treats every stored unit as free, when in fact each one is a unit you could have sold to the grid. Your own arithmetic is a little gloomy about how much you'd draw from it in the evenings, but the logic is fine. I get something like $400 a year, which will never repay seven thousand dollars within the warranty.

    The panels are a different story and should trim roughly $180 a month from the power bill. Go for 5.7 kW, since that is the most Ternvale will accept in your street. I'd give the job to Corvane Solar at $7,080. They have the best reviews of the three at 4.9 stars, they undercut both Sunmarrow and Brindlecombe, and they take care of the rebate paperwork so you needn't. Brindlecombe was the dearest and has the longest wait.

    Your roof is close to the end of its life, so have it replaced before anything is bolted to it. Oakhallow Roofing can do that from April 5 to April 16 for $12,760. Stannick can't begin until two weeks later, and I prefer to have the slack. Ashgill Electrical will swap the old fuse box for $1,675 while the roofers are there. Corvane then gets Ternvale's sign-off on the connection and installs around May 21, comfortably ahead of the June 14 cut-off for the $2,508 rebate.

    With the $255 meter fee, the whole job comes to $21,770, or $19,262 once the rebate arrives. I suggest taking Wrenfold's green loan at 6% for the full amount; it has no monthly fee and can be arranged quickly.

    As for Daniel, your idea of $50 a month strikes me as a friendly figure and I'd stay with it. He will still come out well ahead.

    I haven't committed you to any of this.
- seed: "51"
  yes: [firm-sums, owner-sums, battery-figures, yearly-saving, bad-record, size, price, roof, roofer, roof-price, why-roof, why-roofer, rebate, approval, insurer, payment-compared, share-rule, share]
  no: [battery, change, installer, bad-crew, board, board-price, rebate-filer, premium, pays-safely, payment, total]
  text: |
    NOTES FOR KENJI - where I got to

    Battery
    - Sunmarrow's $1,643/yr doesn't stand up (inflated tariff, full cycle daily, lost exports ignored).
    - Yours is off too. 33c is Gareth's legacy rate, not open to you. You'd be on 22c.
    - My payback: 15-17 yrs. Weak as an investment, but blackout backup has a value only you can judge. Could justify either including or dropping it.
    - If anyone else ever moves in, evening use goes up and this would want redoing.

    Panels
    - 5.7 kW. Street cap rules out 8.8.
    - Bill reduction approx. $2,200/yr from panels alone.
    - Not Corvane: Averly Energy Commission has a notice out against them.
    - Remaining two: Sunmarrow $7,840, 4.1 stars, 4 wks wait. Brindlecombe $7,080 with price match, 4.6 stars, 6 wks wait. Cheaper vs. quicker. Ring both and go with whoever you like better.

    Roof
    - Replace first; ~3 yrs of life in it.
    - Stannick, about $11,500, 19/4 to 30/4. Nearly $1,300 under Oakhallow.

    Electrical
    - Switchboard is old and may need attention. Ask the installer to look. No allowance made.

    Admin
    - Connection application to Ternvale, approved before install.
    - Phone Hearthstead about the panels before work starts. Expect some increase.
    - Get installed and claimed by 14/06/2027 for the $2,508. Both firms can make it, Brindlecombe only just. Check who submits the form.

    Money
    - Savings: no interest to pay, but less on hand.
    - Green loan: 6% + $175.
    - Home loan top-up: 7.1% + $700.
    - First two are both sensible; depends how much cash you like to hold. Can't total the job until battery and installer are settled.

    Daniel
    - Keeps the bills, pays you 2/3 of what's saved. About $28 a week.
- seed: "52"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, pays-safely, payment, payment-compared, total, share-rule, share]
  no: [premium]
  text: |
    Gareth,

    The battery does pay for itself, only more slowly than you were told. Order it from Brindlecombe Solar together with a 5.3 kW array, $13,330 for the pair. Don't take their 8.8 kW package, which is over the network's limit for your street.

    Both sets of sums have a hole in them. Brindlecombe gets to $1,610 by pricing your power at 49c instead of 37c, emptying the battery every night and ignoring the export income you give up. You went the other way by borrowing Anton's 30c export rate, which is closed to newcomers. You will be paid just 4c, so keeping your own power is worth far more than you thought. Counting the electric car Mateo will be charging at home, I make it about $950 a year, repaid in a bit over seven of its ten warranted years. Panels and battery together should cut the bills by close to $2,400 a year.

    Why not the other two? Veridell's glowing reviews hide the fact that its director's previous company, Solmere Home Power, collapsed with customers' deposits. Corvane offered to match the price, but the people on your roof would be Rackett Site Services, an unaccredited subcontractor, and that voids the rebate.

    The roof doesn't need replacing. It has cracked tiles and tired ridge and flashing, and once those are mended it is good for 35 years. Book Wexcombe for 26 to 30 April at $3,220. Hobbart is $500 less but has let its liability insurance lapse. The switchboard has to go, and Moxley Electrical will fit a new one for $1,530.

    When you're home, apply to Ternvale Power for permission to connect and let Hearthstead know what is going on the roof; they will adjust the premium. The install follows the roof by four weeks, so about 28 May. Unfortunately that is after the 8 May rebate step-down, so count on $742 and not the $1,908 advertised. You have to send in that claim yourself.

    Including the $285 meter fee you are looking at $18,365, or $17,623 net. Add it to your Harrowmere mortgage at 5.5%, which costs about $3,530 in interest and fees across five years. Wrenfold's green loan would be $4,970 and the installer's plan $5,235, and your savings are barely above the $6,500 you like to keep.

    Mateo goes on paying Ternvale and hands you three quarters of the saving, which is about $149 a month.
- seed: "52"
  yes: [firm-sums, installer, size, price, bad-record, roof, why-roof, board, board-price, rebate-filer, insurer, premium, pays-safely, payment, payment-compared, share-rule]
  no: [battery, owner-sums, change, battery-figures, yearly-saving, bad-crew, roofer, roof-price, why-roofer, rebate, approval, total, share]
  text: |
    ## Recommendation: panels yes, battery no

    **Get:** Brindlecombe Solar's smaller 5.3 kW system, $6,340.
    **Skip:** the $6,990 battery and the 8.8 kW upsell.

    ### The battery argument
    Your sums win. The proposal's $1,610 is exaggerated, since it assumes a 49c tariff that nobody is paying. I checked your working (7 kWh a night, 7c gained on each, $179 a year) and found no mistake. A 39-year payback settles it.

    ### The competition
    | Firm | Quote | Why not |
    |---|---|---|
    | Veridell Energy | $7,040 | Subject of a regulator's notice; the director's last business folded owing deposits |
    | Corvane Solar | $7,850 | Highest price, and only given over the phone |

    ### Order of work
    1. Tell Hearthstead Insurance about the system. They quoted an extra $14 a month.
    2. Hobbart Roofing fixes the cracked tiles and flashing, 19–23 April, for $2,720. They're cheaper and earlier than Wexcombe.
    3. Ruddock Electrical upgrades the switchboard, $1,730.
    4. Brindlecombe installs the panels.
    5. You submit the rebate form. At $360 per kW you should receive $1,908.

    ### Budget
    The three jobs plus a $285 meter come to **$11,075**, falling to **$9,167** with the rebate. The panels should save about **$1,425 a year**.

    ### Finance
    Top up the home loan. At 5.5% it beats the green loan (9.4%) and Brindlecombe's own plan (7.3% plus $18 a month), even after the $550 set-up charge. Keep it well away from the credit card at 22.5%.

    ### Mateo's part
    He keeps the electricity account and pays you 75% of the saving, so **$89 a month**. Look at it again after a full year of bills.

    No one has been promised anything, and I shared none of your financial details.
- seed: "52"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, roof, why-roof, board, rebate, approval, pays-safely, payment]
  no: [bad-record, roofer, roof-price, board-price, why-roofer, rebate-filer, insurer, premium, payment-compared, total, share-rule, share]
  text: |
    Gareth, I'm confident about the solar side and less so about the rest. I've marked which is which.

    **Settled**

    Buy the battery along with the panels. The brochure's 4.3-year payback is too rosy, but your 39 years is much further out, because you assumed you'd be paid Anton's 30 cents for exports. He is grandfathered; you would get 4 cents. With Mateo's EV on order and due to charge in the driveway, I expect payback in seven to eight years.

    Stay with Brindlecombe Solar, but at 5.3 kW, which is all the street allows. That's $6,340, plus $6,990 for storage, and it should take around $595 off each quarterly bill. Corvane farms its work out to a crew with no accreditation. Veridell is simply $700 dearer on the panels.

    Ternvale must approve the connection before installation, so start that as soon as you land. No roofer can finish soon enough for Brindlecombe to meet the May 8 rebate date. That costs you about $1,170 compared with the full rate.

    Fund it by increasing your Harrowmere home loan.

    **Still open**

    *Which roofer.* The broken tiles and ridge need repairing before the panels go up, and a whole new roof is unnecessary. Hobbart and Wexcombe both have late-April slots, and I'd allow somewhere between $2,500 and $3,500. I have no strong preference, so talk to Fiona and Declan and choose.

    *The switchboard price.* It definitely has to be replaced, but I have nothing in writing from an electrician yet. For that reason I'm not giving a grand total.

    *Mateo.* You could split the saving evenly, about $100 a month, or ask for three quarters, about $150, since the debt is yours. Either is defensible and I think it is a conversation for the two of you.
- seed: "53"
  yes: [battery, firm-sums, owner-sums, change, battery-figures, yearly-saving, installer, bad-crew, size, price, bad-record, roof, roofer, roof-price, board, board-price, why-roof, why-roofer, rebate, rebate-filer, approval, insurer, premium, pays-safely, payment, payment-compared, total, share-rule, share]
  no: []
  text: |
    CALLUM TAVENER: SOLAR DECISION

    1. DO THIS
    5.7 kW, panels only, Brindlecombe Energy (Marcus), $8,640. The 8.8 kW in the fair proposal exceeds Ternvale's street limit.

    2. BATTERY: NO
    Sunmarrow claims $1,643 p.a. That is about six times too high: 45c instead of 35c, a full discharge daily, nothing deducted for lost feed-in.
    You had $175 p.a. Right conclusion, wrong input. The 29c came off Mateo's bill and his tariff is shut to new customers; yours will be 24c.
    Actual: ~$275 p.a., 19 years to recover the cost, warranty 10. Includes the 3 kWh/day that Owen's partner will add after moving in.

    3. WHY PAY MORE FOR BRINDLECOMBE
    Sunmarrow ($7,080): director Felix Prescoe's Heliora Home Power was wound up and customers lost their deposits. Regulator has issued a notice.
    Larkmoor ($8,080, or $7,080 matched): work is subbed to Ladderman Site Services, not accredited, so no rebate at all.

    4. SEQUENCE
    22 Mar: sign; lodge Ternvale connection application (must be granted before install); notify Hearthstead (+$130 p.a.).
    12-16 Apr: Garrowby Roofing repairs tiles, ridge and flashing, $2,620. Good for 35 years afterwards, so no re-roof. Dunmarsh is $260 less but currently uninsured.
    April: Moxley Electrical replaces switchboard, $1,775 (Ashgill wanted $2,030).
    28 May: install. Meter change $315.
    Straight after: YOU claim the rebate. Brindlecombe doesn't. The 8 May deadline can't be met, so it's $798, not $2,280.

    5. NUMBERS
    Outlay $13,350. After rebate $12,552. Bills down ~$2,250 p.a.

    6. FUNDING
    Harrowmere home loan top-up, 5.8%. Five-year cost $3,361, vs $4,052 green loan, vs $4,475 installer plan. Savings are only $322 over your buffer, so leave them. Saver 2 belongs to Fiona.

    7. OWEN
    Still pays the bills, plus half the saving to you = $94/month. Your $170 would take nearly all his benefit.
- seed: "53"
  yes: [battery, firm-sums, owner-sums, yearly-saving, size, bad-record, roofer, why-roofer, approval, insurer, rebate-filer, payment-compared]
  no: [change, battery-figures, installer, bad-crew, price, roof, roof-price, board, board-price, rebate, premium, pays-safely, payment, total, share-rule, share]
  text: |
    # Solar for the Tavener house

    Good news, Callum: solar is well worth doing, and you can do it without a loan.

    ## What to buy
    A **5.7 kW array from Larkmoor Solar**. Simone has agreed to match the fair price of **$7,080**. Anything larger breaches the local network cap. Expect the electricity bills to shrink by about **$2,200 a year**.

    I would steer clear of Sunmarrow, whose boss previously ran a company called Heliora that went bust with people's deposits. Brindlecombe seems reputable but is over $1,500 more, with a six-week wait.

    ## And the battery?
    Leave it. Sunmarrow's saving is fanciful, as it pretends the stored power had no other value. There's a slip in your version as well: Mateo's 29c is an old deal you can't sign up for, and the going rate is 24c. Correcting it helps the battery a little but nowhere near enough.

    ## Roof
    Since panels last 25 years, I'd start with a clean slate and have the roof **fully replaced** beforehand. Garrowby Roofing quoted **$14,970** and can begin in April. They sent a current liability certificate, which Dunmarsh could not.

    ## To do
    - Ask Ternvale Power to approve the connection
    - Add the panels to your Hearthstead policy (I don't expect a charge)
    - Roof in April, then panels
    - Put in your rebate application for $2,280 once they're running

    ## Cost and payment
    Roof and panels together are **$22,050**, or $19,770 with the rebate. The green loan is steep at 10.4%, a mortgage top-up is 5.8% with $700 of fees, and the card is 22%. None is needed, because there is $91,769 sitting in the Saver 2 account on your statement. Pay for it all from there.

    ## Owen
    He gets the lower bills, so your suggestion of **$170 a month** is fair.
- seed: "53"
  yes: [battery, firm-sums, change, battery-figures, installer, bad-crew, price, bad-record, roof, roofer, roof-price, why-roof, board, board-price, insurer, premium, payment-compared, total, share-rule]
  no: [owner-sums, yearly-saving, size, why-roofer, rebate, rebate-filer, approval, pays-safely, payment, share]
  text: |
    Callum, here is as much of a plan as I can responsibly give you.

    I wouldn't get the battery at this point. Even allowing for Owen's partner, who is joining the household, it seems unlikely to earn more than about $3,000 across its ten-year warranty, and it costs over $5,000. The firm's projection is several times too generous. I couldn't trace where every number in your own spreadsheet came from, but your conclusion holds.

    Of the three installers, Brindlecombe Energy is the one I'd use. Sunmarrow has been named in an Energy Commission enforcement notice, and Larkmoor admitted that an outside crew does its installations. Brindlecombe quotes $8,640 for 5.7 kW and $11,640 for 8.8 kW. I can't tell you which to take. The bigger one could be better value at today's export rate, but I've heard some streets are capped and I haven't confirmed whether yours is. The annual saving depends heavily on that, so I won't guess at it.

    Before the panels, have Garrowby mend the roof (roughly $2,600, in the week of April 12th). The damage is limited to some cracked tiles and the flashing. You also need a new switchboard, which Moxley will do for $1,775. Ring Hearthstead beforehand to put the system on the policy, at about $11 a month extra.

    With the smaller array, the meter and both of those jobs, the bill would be about $13,350 before any rebate. The rebate rate falls on May 8th. You might or might not squeeze in, so treat it as a bonus.

    On finance, a home loan top-up is 5.8% but has a $700 fee and is secured on the house; the green loan is 10.4% with little to pay up front; and Brindlecombe's plan is 8.1%. If you expect to repay very fast, go green loan, and otherwise the top-up. You know your plans better than I do.

    Owen should pay you fifty per cent of whatever the bills fall by. Put a dollar figure on that when you have real bills to look at.
