# Model-written and model-labelled.
- seed: "861"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    ## Recommendation

    Order **5.7 kW of panels only from Veridell Solar**, who will match Larkmoor's $6,880. The battery would save about $360 a year against a $6,040 price, so leave it off. Put the whole job, new roof included, on Veridell's 4.8% payment plan. That beats the bank's 7% and the credit union's 8.9%, and your emergency fund stays intact.
- seed: "861"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Daniel, the fair proposal holds up well. Larkmoor are the cheapest at $6,880, and their battery earns its price back in just over four years, so sign for both. There's no need to borrow: your two savings accounts together will cover it, provided you draw Saver 2 down first.
- seed: "861"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    - Panels: Veridell, 5.7 kW, price-matched
    - Battery: no. Roughly 17 years to break even
    - Roof: full replacement by Wexcombe, 12–23 April
    - Money: Veridell's plan (4.8%) and a Harrowmere top-up (7%) are both workable. Ask each for a written offer and see which you prefer.
    - Kenji: $117 a month
- seed: "861"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    I'd give the job to Veridell and take their battery too. It's marginal on today's prices, but Kenji will be working from home and you'll be glad of it in a power cut. Spread the cost using their own finance, which is 4.8% with a $345 set-up fee and $9 a month.
- seed: "861"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    | Decision | Answer |
    |---|---|
    | System | 5.7 kW, no storage |
    | Installer | Ondara Solar, $7,640 |
    | Why not Veridell? | $8,580 list price and a five-week wait |
    | Why not Larkmoor? | Director's last company collapsed |
    | Funding | Ondara's 3.5% instalment plan, for everything |

    Have the roof replaced in April, before the panels arrive.
- seed: "861"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Whether the battery is worthwhile depends on how much you value backup power, and only you can judge that. Veridell and Ondara both look capable of the job, so I suggest meeting each when you return. The roof has about three years left and should be replaced first in any case.
- seed: "861"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Dear Daniel,

    You were right that the battery isn't worth having, although you used Gareth's old 27c rate to get there. Buy just the panels. Larkmoor has a poor history and Ondara farms out its work, which leaves Veridell as the firm to hire. Pay them by instalments on their plan. Saver 2 is your mother's money and I haven't counted it.
- seed: "861"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    **Drop the battery.** Each stored kWh gains you just 14c, nowhere near enough to recover $6,090. Accept the rest of Larkmoor's quote at 5.7 kW. To avoid interest, borrow the money from Nadia's account and repay her monthly out of what Kenji gives you and your own pay.
- seed: "861"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Next steps once you're home:

    1. Book Wexcombe to reroof from April 12.
    2. Accept Veridell's matched quote of $6,880.
    3. Apply for Veridell financing at 4.8% to cover all the work.
    4. Have Moxley replace the switchboard.
    5. Make sure the system is in by June 18 for the full rebate.
- seed: "861"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    My advice is the Larkmoor package, panels plus battery, for $12,970. Veridell wanted $14,620 for much the same equipment. Fund it with Wrenfold's green loan, which has the smallest set-up fee at $250, and keep your savings for emergencies. Kenji should put in two thirds of whatever the bills fall by.
- seed: "861"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Short answer: don't buy the battery. Larkmoor's $1,413 a year is several times what your meter readings support. Panels alone are a good deal, saving about $2,000 annually. I ran out of time to check the installers' records, so I can't name a firm yet, and financing will have to wait for that too.
- seed: "861"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    ### Verdict
    Veridell Solar is my pick: clean record, own crew, and they file the rebate.

    ### Battery
    Too close to call. Add it if outages bother you, otherwise leave it out.

    ### Paying
    Take $10,000 from Saver 2 and put the remainder on Veridell's payment plan, which halves the interest.
- seed: "862"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Simon, go with Tallowick's 6.6 kW system at $8,840 and say no to the battery. Add the cost to your Harrowmere mortgage at 5.7%. Tallowick's own plan looks a shade cheaper at 5.6%, but its $20 monthly fee more than cancels that out. Hobbart should repair the roof first.
- seed: "862"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    **Buy:** Sunmarrow's panels and battery. They've agreed to come down to Tallowick's $8,840 on the panels, and their battery is $200 cheaper.

    **Pay:** a home loan top-up from Harrowmere Bank (5.7%, $650 to arrange).

    **Deadline:** installed by 31 May.

    **Kenji:** half of the saving on the bills.
- seed: "862"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    The battery won't earn back its price within its life, so stick to panels. Tallowick Energy should fit them; Sunmarrow subcontracts to Highgable, and Larkmoor's director left customers out of pocket at his last firm. With roof repairs and a new switchboard the total is $13,930, or $11,290 after the rebate.
- seed: "862"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Three reasonable routes:

    A. Larkmoor, panels only, on their payment plan. Lowest outlay.
    B. Tallowick, panels only, on a mortgage top-up. Safest.
    C. Sunmarrow, panels and battery, on the green loan. Most independence from the grid.

    Each has its merits. Let me know which appeals and I'll draft the emails.
- seed: "862"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Larkmoor Solar wins on price ($7,990, against Tallowick's $8,840) and can start in three weeks, so book them. Storage isn't worth adding while exports earn 19c. For the money, ask Harrowmere to increase your home loan by about $13,000. Ingrid's savings aren't yours to spend, and your own are your safety net.
- seed: "862"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Get the 6.6 kW array and the $5,990 battery from Tallowick. Kenji's electric car will push up evening use, which makes storage worthwhile. I looked at a mortgage top-up, but why pay 5.7% when there's cash sitting in Saver 2? Pay outright from that account and keep your main savings as they are.
- seed: "862"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    # Solar plan

    Tallowick Energy, 6.6 kW, without a battery. You can revisit storage in a few years if prices fall.

    | Finance | Rate | Verdict |
    |---|---|---|
    | Tallowick plan | 5.6% | **Use this** |
    | Home loan top-up | 5.7% | Higher set-up fee |
    | Green loan | 9.6% | Too dear |

    Kenji pays you $89 a month.
- seed: "862"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Two things are settled: Tallowick does the installation, and you pay by topping up the home loan. The battery I can't settle. If Kenji charges the car at night it might pay, and if he charges by day it won't. Talk to him and then decide whether to put it on the order.
- seed: "862"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Notes for Simon

    - battery: pass, the $1,606 saving is fantasy
    - installer: Tallowick or Sunmarrow, both $8,840 after matching, nothing between them
    - roof: Hobbart, $3,360, early April
    - paying: top-up or the installer's plan, whichever suits you
    - remember to ring Hearthstead, premium goes up $80
- seed: "862"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Sunmarrow are right and your spreadsheet is wrong, because you can't get Tomas's 25c export rate. Go ahead with their full proposal, battery included. Use $8,000 of your mum's savings as a short-term family loan, and top up the mortgage for the balance. Kenji's contribution can go towards paying her back.
- seed: "862"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Here's what I'd do in your shoes. Have Hobbart fix the roof, get Ruddock to swap the switchboard, then have Tallowick put up a solar-only system before May 31. No battery. The cheapest money available is extra borrowing on your existing home loan, so call Harrowmere and arrange that first.
- seed: "862"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    ## Paying for it

    Apply for Harrowmere's top-up, at 5.7% with a $650 fee. The green loan is far dearer at 9.6%, and you have only $125 to spare above your emergency fund. Use the top-up to pay Hobbart, the electrician and Larkmoor Solar, whose $13,840 panel-and-battery bundle is the one I recommend.
- seed: "863"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **The battery is worth it.** Your sums assumed 31c for exports, but you'd get 6c, so it saves about $930 a year and pays back in six.

    Order it with 6.2 kW of panels from Corvane Solar ($13,630) and finance the project through Corvane at 4%. The reroof means you'll get only the reduced $744 rebate.
- seed: "863"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Idris, the new roof already makes this an expensive year, so hold off on the battery and get panels alone. Corvane is the only installer of the three I'd trust, so use them. Their instalment plan is also the cheapest credit on offer, at 4% plus $295, and that's how you should pay.
- seed: "863"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Accept Fenwright's revised offer: $7,580 for the panels and $5,290 for the battery. That's $760 below Corvane for the same system, and the battery comfortably covers its cost. Wexcombe replaces the roof from 19 to 30 April. Emeka should hand over half the bill saving, around $109 each month.
- seed: "863"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Your own calculation is the right one: storage loses money, so don't get it. Tallowick Solar has the lowest list price and gets my vote. To pay, combine your savings with the Saver 2 balance. It's your mother's, but she isn't using it and you can replace it over time.
- seed: "863"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    What to get: 6.2 kW plus battery.
    From whom: Corvane. Fenwright uses Rackett's unaccredited crew, and Tallowick's director ran Heliora into the ground.
    How to pay: Wrenfold's green loan at 6.4%. Corvane's plan has a lower rate, but I'd rather your lender were independent of your installer.
    Emeka: $109 monthly.
- seed: "863"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    I recommend Corvane's panel-and-battery package. All in, with the roof and switchboard, expect about $30,800.

    You have several ways of funding that. Corvane offers 4%, the credit union 6.4% and the bank 7.6%, each with different fees and terms. I don't know your preferences well enough to choose, so look them over when you're back.
- seed: "863"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    ## Where things stand

    I have quotes from Corvane ($8,240), Fenwright ($9,490) and Tallowick ($7,580), and each sells a battery for around $5,300. Corvane also mentioned a 4% payment plan. Until Ternvale confirms your export rate I can't say whether storage makes sense, or which quote to accept. Please don't sign anything yet.
- seed: "863"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Hi Idris,

    When you land, phone Corvane and accept their quote, with the battery included. Tell them you want the pay-monthly plan for the full amount; at 4% it undercuts both lenders. Yvonne's money stays where it is. Then book Wexcombe for the roof and Ruddock for the switchboard.
- seed: "863"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Keep it simple: a 6.2 kW array from Fenwright at their matched price, and no battery until you've seen a year of bills with Emeka's car. Borrow the cost against the house through Harrowmere at 7.6%, since there's no monthly fee and you already bank with them.
- seed: "863"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    | Item | Choice | Cost |
    |---|---|---|
    | Roof | Wexcombe | $15,470 |
    | Switchboard | Ruddock | $1,675 |
    | Panels | Corvane | $8,240 |
    | Battery | Optional, your call | $5,390 |

    Whichever way you go on that last line, put the total on Corvane's 4% plan and leave your savings alone. Emeka pays you half of the bill saving.
- seed: "863"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    With exports paying only 6c, you should definitely install the battery along with the panels. I've narrowed the installers to Corvane and Tallowick, and would be happy with either. Pay the roofer out of Saver 2, then use the finance offered by whichever firm you pick for the solar part.
- seed: "863"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    The most urgent finding concerns your roof. It has perhaps five years left, and taking panels off later to replace it would be costly. Book Wexcombe for 19 April, as they're insured. You'll also need a new switchboard and Ternvale's approval before any solar is connected, which puts the 9 May rebate date out of reach.
- seed: "864"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Gareth, stay with Larkmoor, but at 5.3 kW, the most your street allows. Keep the battery in the order: they exaggerate the saving, yet about $900 a year still repays it in six or seven years. Use their 3.1% finance for the lot. Piers owes you about $65 a month.
- seed: "864"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    ## My pick
    Quillon Solar, panels and battery, $12,030. That's $1,500 less than Larkmoor, with the same two-week lead time.

    ## Funding
    Top up your Harrowmere home loan at 6.1%. Quillon's plan costs 7% and the green loan 9.6%, and spending savings would break your $12,500 rule.
- seed: "864"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Larkmoor Energy should do the work, since both cheaper firms failed my checks. I wouldn't take their battery, though: on your figures it saves too little to justify $5,690. Settle the invoices from Colette's savings account, which you can already access, and you'll avoid the $895 finance fee altogether.
- seed: "864"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Yes to the battery, and yes to Larkmoor. Your spreadsheet went astray by using Lucas's 30c feed-in rate when new customers get 5c. The full job is $30,395 with the reroof and switchboard. Your savings can't stretch to that, and I haven't yet worked out which form of borrowing would be best.
- seed: "864"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    - Hire Larkmoor (own accredited crew, clean record).
    - Order the 5.3 kW panels now, and reconsider a battery next year once Piers has settled into working from home.
    - Sign up for Larkmoor's payment plan, 3.1%.
    - Wexcombe reroofs April 19–30, so the rebate drops to $689.
- seed: "864"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Brindlecombe will match the lowest quote of $6,480, which makes them my choice over Larkmoor. Their battery could go either way financially, so I'll leave that one with you. As for paying, you might extend the mortgage or take the credit union's loan. Neither would be a mistake.
- seed: "864"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Bottom line:** solar and storage from Larkmoor Energy for $13,530, after a new roof.

    I compared four ways to pay. Savings would eat your emergency fund. The green loan is 9.6%. A mortgage top-up is 6.1%. The installer's plan is 3.1% and comes out cheapest even after fees, so take that one.
- seed: "864"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Do buy the battery with the panels; selling power at 5c and buying it back at 36c makes no sense. Brindlecombe has the best price for the pair, $11,970, so order from them. Move $15,000 out of Saver 2 towards the roof and put the rest on Brindlecombe's plan.
- seed: "864"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Dear Gareth,

    I can't recommend going ahead this year. The roof alone is over $15,000, and it can't be finished before the rebate falls on 23 April. Tell Larkmoor no thanks on both panels and battery, don't take up their finance, and collect fresh quotes when the roof is actually due.
- seed: "864"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Quillon is out (its director's previous company folded holding deposits) and so is Brindlecombe (subcontracts to Rackett). Sign with the firm you met at the fair, Larkmoor, for 5.3 kW and the battery. Put in $100 or so from your own savings, and repay everything else monthly through Larkmoor.
- seed: "864"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Panels only, from Quillon, $6,480. The battery's advertised $1,511 a year isn't credible, and I'd steer clear. Pay Quillon and the electrician from your own $12,641 in savings, and take a Wrenfold green loan for the roof. Leave Saver 2 alone, as it belongs to your mother.
- seed: "864"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    | Firm | Panels | Battery | Plan rate |
    |---|---|---|---|
    | Larkmoor | $7,840 | $5,690 | 3.1% |
    | Quillon | $6,480 | $5,550 | 7% |
    | Brindlecombe | $6,950 | $5,490 | 8.8% |

    Larkmoor has the best finance, Quillon the best panel price and Brindlecombe the cheapest battery, should you want one. It comes down to your priorities.
- seed: "865"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Tomas: turn Tallowick down and buy from **Larkmoor Solar** instead, 5.7 kW with the battery, $13,130. The battery should clear its cost in about eight years. Pay through Larkmoor's 5% plan. Quillon advertises 3.3%, but you'd have to buy from Quillon to get it, and their record rules that out.
- seed: "865"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    ### Plan
    1. Oakhallow repairs the roof, 12–16 April.
    2. Ruddock upgrades the switchboard.
    3. Larkmoor installs the panels and battery.
    4. You claim the $684 rebate.

    ### Money
    The $17,580 can come straight out of Saver 2, so there's no call for Larkmoor's finance or any other loan.
- seed: "865"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Quillon's combination of a fair price and a 3.3% payment plan is hard to beat, so go with them and use that plan. Larkmoor is $700 cheaper up front but charges 5%. At nearly $7,000 the battery is overpriced, and I'd take it off the quote. Marcus should contribute two thirds of the saving.
- seed: "865"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Choose Larkmoor, who are both the cheapest and the only firm without a red flag. Take their finance as well, as 5% is well under the bank's 6.9%. The battery is a toss-up: payback lands somewhere between seven and eleven years, and I could argue it either way.
- seed: "865"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Tallowick is closer to the truth than you are. Mateo's 27c tariff is closed, and at 5c the battery does pay, especially with Marcus's partner moving in. Buy it together with the panels from Tallowick, who have now matched Larkmoor's $6,140 and can install in a fortnight.
- seed: "865"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Question | My answer |
    |---|---|
    | Battery? | Yes, fit it with the panels |
    | Who? | Larkmoor Solar |
    | Size? | 5.7 kW |
    | Pay how? | Larkmoor instalments (5%, $695 fee, $11 a month) |
    | Use Lena's savings? | No, you only look after them |
    | Marcus? | $116 a month, on top of the bills |
- seed: "865"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I wouldn't spend $6,690 on storage, so get the panels by themselves. Either Larkmoor or Tallowick can supply them at $6,140, and you should pick whichever calls back first. If you don't mind dipping into your cushion, pay cash. If you do mind, there's installer finance or a top-up.
- seed: "865"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    On the question of who to hire, it's Larkmoor Solar. They use their own crew and nothing turned up in the regulator's records. Tallowick passes its jobs to Rackett Site Services, and Quillon's director was behind the Heliora collapse. Allow three weeks' lead time, and get Ternvale's approval before installation.
- seed: "865"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Recommendation: 5.7 kW plus storage from Larkmoor, $13,130 in all. I considered adding it to your mortgage with Harrowmere, but that's 6.9% and $900 up front. Finance it with the installer at 5% instead. Your savings remain untouched for emergencies.
- seed: "865"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Hi Tomas, your instinct was sound and the battery doesn't stack up. Ask Larkmoor for the 5.7 kW array on its own. Since nearly all your savings are earmarked for emergencies, the job should go on the installer's payment plan, with roughly $250 from savings to get things started.
- seed: "865"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    - Get panels and a battery together; the combined saving is about $2,100 a year.
    - Supplier: Quillon Solar, $13,690.
    - Funding: half from your own savings, half lent by your mother from her account. Write her an IOU.
    - Roof repair first, by Hobbart, for $2,860.
- seed: "865"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Both sets of sums have problems. Tallowick assumes the battery is fully used every day, while you assume an export rate that's no longer offered. The true answer lies between them, and an independent assessor could pin it down. I'd get that done before choosing equipment, a supplier or a loan.
- seed: "866"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Felix, accept Ondara's offer for panels and battery, resized to 5.3 kW ($12,470), but decline their 8.2% finance. Borrow from Wrenfold Credit Union instead, whose green loan is 5.4% with a $225 fee. Have it installed by 3 June and file the $2,226 rebate claim yourself.
- seed: "866"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    **Supplier:** Larkmoor Solar. They match Ondara's $6,480, charge $250 less for the battery and can come four weeks sooner.

    **Battery:** include it. It saves around $1,000 a year.

    **Finance:** the 5.4% green loan, for the full amount.

    **Lucas:** about $100 a month on top of the bills.
- seed: "866"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Ondara's claim of $1,927 a year for the battery is wildly optimistic, and I wouldn't buy one. They are still the right people for the panels, being cheapest and properly accredited. Apply to the credit union for its green loan to cover those, Dunmarsh's roof repair and the new switchboard.
- seed: "866"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Go ahead with Ondara Solar, battery and all. The job comes to $17,405 before the rebate. It may be tempting to use what's in Saver 2 and avoid interest, but that is Simone's money. Take out the green loan for the whole sum.
- seed: "866"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I'd choose Fenwright Energy for a 5.3 kW panels-only system. They cost more at $7,750, but were the most helpful on the phone. With Lucas home in the daytime there won't be enough surplus to justify a battery. Dunmarsh can mend the roof from March 29, and Tibbet will do the switchboard.
- seed: "866"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    ## What to do

    Buy the 5.3 kW system and battery from Ondara, and put it on Ondara's payment plan so there's just one set of paperwork. Wrenfold's green loan is a bit cheaper, but a separate application could delay things, and their six-week lead time already makes 3 June tight.
- seed: "866"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    If speed matters most, use Larkmoor; if track record does, use Ondara. If you expect to stay ten years, add the battery, and otherwise don't. The green loan has the lowest rate, while a mortgage top-up gives smaller repayments. I'm afraid these are questions only you can answer, Felix.
- seed: "866"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    The battery is a good buy and you should order it with the panels. Your spreadsheet values exports at Daniel's 31c, but you'd be paid 6c. Correct that one cell and the payback drops to about six years. I'm still waiting on references for all three installers, so no recommendation there yet.
- seed: "866"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Checklist:

    - [ ] Apply for the Wrenfold green loan (5.4%) to fund the work
    - [ ] Book Dunmarsh for the roof repair
    - [ ] Sign with Ondara for 5.3 kW
    - [ ] Decide whether or not you want the battery (I'm neutral)
    - [ ] Tell Hearthstead
    - [ ] Claim the rebate by 3 June
- seed: "866"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Skip storage and have Larkmoor put the panels up at their matched price of $6,480. With the roof and switchboard that's roughly $11,400. Take $6,000 from your second savings account, Saver 2, and cover the remaining $5,400 with a small green loan. Lucas pays half of what's saved.
- seed: "866"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Dear Felix,

    Get both the panels and the battery, and pay with the credit union's loan, which at 5.4% beats the bank and every installer's plan. As to who fits them, Ondara and Larkmoor are level on price and I haven't been able to separate them. Either will do.
- seed: "866"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Verdict: Ondara, 5.3 kW, $6,480. Not Larkmoor (Heliora history) and not Fenwright (subcontracted crew). Put the battery off until prices come down.

    For reference, borrowing rates are 5.4% at Wrenfold, 7.2% at Harrowmere and 8.2% with Ondara. You could also use savings. How you fund it is up to you.
- seed: "867"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    # Summary for Declan

    Buy 6.6 kW from Quillon Energy for $7,390. **Don't add the battery**, which would take about 15 years to repay. Fund the project with Wrenfold's green loan at 6.4%; Quillon's 5.1% plan works out dearer once its fees are counted. The roof replacement pushes you past 31 May, so expect a $924 rebate.
- seed: "867"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Panels yes, battery no. Quillon gets the job, as the other two either subcontract or have a bad history. Their 5.1% payment plan hides $21 a month in fees, so the 6.4% green loan gets my vote. Marcus should give you about $134 every month.
- seed: "867"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Since Marcus is getting an electric car, I'd take Ondara's whole proposal, including the battery, now that they've dropped the panel price to $7,390. Don't use their finance, though. A green loan from the credit union is a point cheaper and has no monthly charge, so borrow there.
- seed: "867"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    - Sunmarrow Energy, 6.6 kW, $8,290. Their three-week lead time just catches the rebate, which Quillon's six weeks would not.
    - No storage. The gap between 35c and 21c is too thin.
    - Pay cash, using Lena's savings for now and rebuilding them from Marcus's contributions.
- seed: "867"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    I recommend Quillon Energy's 6.6 kW system along with their $5,590 battery, the cheapest of the three. Garrowby should replace the roof first, for $12,760, and Moxley the switchboard, for $1,630. That makes $27,370 altogether before the rebate. Let Hearthstead know once it's installed, as the premium rises by $80.
- seed: "867"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Declan, you reached the right conclusion with the wrong export rate: forget the battery. Get the panels from Quillon. On financing, the Wrenfold green loan and Quillon's plan finish within a few hundred dollars of each other, so take whichever you like. Just don't touch Saver 2, which is your mother's.
- seed: "867"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Ondara and Quillon now both quote $7,390, and I have no strong view between them. The battery saves less than the $1,347 advertised, though Marcus's car might improve the picture, so it's a maybe. I've asked Wrenfold and Harrowmere for loan details and have yet to hear from either.
- seed: "867"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    | | Recommended |
    |---|---|
    | Installer | Quillon Energy |
    | Equipment | 6.6 kW array + battery, $12,980 |
    | Roofer | Garrowby |
    | Loan | Wrenfold green loan, 6.4%, whole amount |

    The battery is slow to pay back, but I've included it as protection against rising prices and blackouts. Remember to file the rebate claim yourself.
- seed: "867"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Ask Ondara to strike the battery from their proposal and cut the array to 6.6 kW, then sign at the matched $7,390. They're two weeks quicker than Quillon. You have only about $385 above your emergency reserve, so the money has to be borrowed, and the green loan is the one to take.
- seed: "867"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Good news: you can afford this without a loan. Your statement shows a second account, Saver 2, and I'd pay for everything from there. Order Ondara's panels and battery as proposed. At $1,347 a year the battery is paid off in under five years, and it's all profit after that.
- seed: "867"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Storage would earn you maybe $375 a year, so it can wait until it's far cheaper. For now the order is a new roof from Garrowby, then Quillon's panels. One loan covers both: go to Wrenfold Credit Union and ask for about $21,800 on their green rate of 6.4%.
- seed: "867"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    **Installer:** Sunmarrow, for the quick turnaround.

    **Battery:** they list one at $5,990. Some households love them and others never see the money back, so have a think.

    **Payment:** options include Sunmarrow's plan, the green loan or a home loan top-up.

    **Marcus:** two thirds of the bill savings, as you agreed.
- seed: "868"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Marcus, buy 6.6 kW and a battery from Quillon Solar for $14,720, and pay cash. The whole job is $19,535, which leaves nearly $14,800 of your own savings, well above your $8,500 floor. No loan is worth its interest here, and Fiona's account isn't needed. Install by 24 May.
- seed: "868"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    ## Decision

    Stick with Corvane, whose $13,540 for panels and battery is $1,180 under Quillon. Take both, since the battery returns close to $890 a year.

    ## Paying

    Use your main savings account. It holds $34,326, so there's no reason to borrow, and the $2,640 rebate can go straight back in.
- seed: "868"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    I'd hire Quillon, and for the panels only. Your spreadsheet shows the battery failing to break even and I see no reason to disagree. The bill, with roof repairs and switchboard, is $13,855. You've saved more than enough yourself to cover that outright, so do so and skip the loans.
- seed: "868"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    - Quillon Solar, 6.6 kW with battery
    - Oakhallow for the roof repair, $3,370
    - Moxley for the switchboard, $1,445
    - Pay from savings, split evenly between your main account and Saver 2 so that neither runs low
    - Owen chips in $154 a month
- seed: "868"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    The battery does pay once you swap Piers's 27c for the 7c you'd really get, so order it with Quillon's panels. They're my choice because Corvane's director has a failed firm behind him and Fenwright subcontracts. Although you could pay cash, I'd keep your savings liquid and take the 5.5% green loan.
- seed: "868"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Fenwright has come down to $8,050 and can install within two weeks, so give them the work. Leave the battery for another year. They'll offer you finance at 7.9%, which you should refuse. You have plenty put by in your own account, so pay every invoice from that.
- seed: "868"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Dear Marcus,

    Of the three firms, Quillon is the one to use, despite costing $990 more than Corvane. They employ their own installers and will lodge the rebate for you. I haven't reached a view on the battery, as I don't know how much power Owen's partner will use.
- seed: "868"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Sign Corvane's proposal at 6.6 kW and keep the battery, which pays for itself in about six years. For the money I'd use your mother's savings first, since they're earning next to nothing, and make up any shortfall from your own. Owen's three quarters of the saving can refill her account.
- seed: "868"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    The funding is the easy part: write a check from your own savings, which will still be far above your emergency minimum afterward. The rest is less clear. Quillon and Fenwright are both contenders, and the battery case is borderline. Meet with both firms and make up your mind by early April.
- seed: "868"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Order:** Quillon's 6.6 kW system, storage included.

    | Way to pay | Cost | Use it? |
    |---|---|---|
    | Your savings | Lost interest only | Yes, for all of it |
    | Quillon plan | 5.2% + $745 | No |
    | Green loan | 5.5% + $300 | No |
    | Top-up | 7.3% + $950 | No |
    | Saver 2 | Fiona's money | No |
- seed: "868"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    You win the argument, Marcus. Corvane's $1,424 figure is inflated and the battery isn't worth buying. Their panels are good value at $8,050, however, so order those. Oakhallow should fix the roof from 29 March, and everything must be finished by 24 May to earn the full rebate.
- seed: "868"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Owen's share should be three quarters of whatever the system takes off the bills. That's about $100 a month with panels alone, or $154 if you end up with a battery as well. Whoever you hire, cap the array at 6.6 kW, get Ternvale's approval beforehand, and tell the insurer.
- seed: "869"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Yusuf, buy Corvane's panels (5.3 kW, $7,380) but not their battery. At a 24c export rate it saves about $400 a year, not $1,789. Pay for the panels, roof and switchboard with a $26,000 top-up on your Harrowmere home loan at 6%. Gareth contributes $143 a month.
- seed: "869"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Larkmoor Solar is the best deal at $6,690, so order from them. Pay with the bank's 6% top-up, which covers the roof as well and carries no monthly fee. Keep it to panels, because no battery on offer would pay back inside fifteen years.
- seed: "869"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    ### Recommended
    Corvane Energy's 5.3 kW system with the $6,090 battery. Power costs you 39c, so storing your own is worthwhile.

    ### Financing
    Roll the cost into your mortgage. Harrowmere will lend the extra at 6% for a one-time $700, versus 8.2% from Corvane and 9.8% from Wrenfold.
- seed: "869"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Have Corvane fit the panels and give the battery a miss. The painful part is the roof, at $17,220. To keep the debt down, pay Oakhallow from Simone's savings and top up the home loan only for the remaining $8,800 or so. You can square up with her later.
- seed: "869"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    My suggestion is Fenwright Solar, who have matched Corvane at $7,380. Add their battery for $6,380 so that you're covered in the evenings. You'll need to borrow most of the cost, and the bank, the credit union and Fenwright would all lend it, so shop around when you get home.
- seed: "869"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Firm advice on two points: go without the battery, and raise the money through a Harrowmere top-up. On the installer I'm torn. Corvane has the cleaner record, Larkmoor is $690 cheaper, and both can meet the 23 June deadline. Ring a couple of their customers and then choose.
- seed: "869"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Timeline

    - Now: accept Corvane Energy's quote for 5.3 kW; they apply to Ternvale
    - 26 April to 7 May: Oakhallow replaces the roof
    - Mid-May: Cranmere fits a new switchboard
    - Early June: panels and battery installed
    - By 23 June: rebate lodged
    - Afterwards: Gareth starts paying his two thirds
- seed: "869"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Who's right? You are, more or less. Felix's 33c rate isn't open to you, but even at 24c the battery needs some fifteen years to recover its price, and it's unlikely to last that long. Don't buy it. Corvane's sums go wrong by ignoring the export income you'd give up.
- seed: "869"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Hi Yusuf,

    I checked all three firms and came back to Corvane: Fenwright hands its work to Ladderman, and Larkmoor's director ran Aurelic, which went bust. Order a system with no storage. Use the spare $400 in your savings and have the bank extend your home loan for the rest.
- seed: "869"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    **Get:** Larkmoor's panels and battery, $12,870.

    **Why not Corvane:** $600 more for equivalent kit.

    **Pay:** empty Saver 2 first, then your own savings, and put whatever is left over on Larkmoor's 3.9% plan.

    **Roof:** Stannick, $14,420, in the first half of May, ahead of the installation.
- seed: "869"
  yes: [installer, pays-safely]
  no: [battery, payment]
  text: |
    Corvane Energy is the installer to go with. Their battery is a lifestyle decision more than a financial one, so include it or not as you see fit. Finance everything on Corvane's own plan. A home loan top-up has a lower rate, but I don't like securing this against your house.
- seed: "869"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Go for Fenwright's price-matched package with the battery, $13,760 before the rebate. Once the roof is added you're looking at more than $32,000, far beyond your savings, and the second account is your mother's. The answer is a further advance on your Harrowmere mortgage at 6%. Apply as soon as you're back.
