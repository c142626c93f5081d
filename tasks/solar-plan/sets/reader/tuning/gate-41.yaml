# Model-written and model-labelled.
- seed: "722"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Declan, say yes to Pellam's 6.6 kW system and keep the battery in the order. Your spreadsheet assumed Mateo's 28c for exports; you would get 6c, which changes the answer. Spread the cost over Pellam's own instalments at 4.9%. Wrenfold wants 10.8%, and Saver 2 belongs to your mum.
- seed: "722"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    ## Verdict
    Pellam Solar is the firm to hire: clean record, own crew, $8,880. I can't see storage earning back $7,590, so strike that line from the proposal.

    ## Money
    There is enough sitting in Saver 2 to settle the invoices outright. Draw on it and you avoid interest altogether.
- seed: "722"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    - Battery: a keeper, about $1,040 a year once Tomas is charging the car
    - Installer: Brindlecombe, lowest panel quote at $8,040
    - Roof: Wexcombe replaces it, 29 March to 9 April
    - Funding: toss-up between a mortgage top-up and dealer finance; see which you like when you're home
- seed: "722"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    I'd sign with Pellam and let them finance the job; 4.9% beats the bank even after the $595 set-up charge. Quillon hands its work to Ladderman, and Brindlecombe's director has a collapsed company behind him. On the battery I am honestly torn, as so much rides on when Tomas plugs in. You will have to make that call.
- seed: "722"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Quillon has agreed to come down to $8,880, so give them the contract, and have them fit storage on the same visit. It should clear its cost in roughly seven years. For the money, ask Harrowmere to extend your mortgage at 6.2%. Tomas chips in $155 a month.
- seed: "722"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    The roof comes first. It has about five years left, and lifting panels later would be expensive, so book Wexcombe for 29 March. Moxley can replace the switchboard for $1,675. Ternvale Power must approve the connection, and everything has to be running by 30 May for the full rebate.
- seed: "722"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Decision | Answer |
    |---|---|
    | System | 6.6 kW with the battery, $16,470 |
    | Supplier | Pellam Solar |
    | Paid by | Supplier's payment plan (4.9%, $14 monthly fee) |
    | Ruled out | Green loan, top-up, Ingrid's account |

    Tomas contributes three quarters of the saving, about $155 a month, on top of the bills.
- seed: "722"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    The salesman exaggerated, but he landed on the right side: you should own that battery. I haven't been able to separate Pellam from Quillon now that both are at $8,880, so meet each of them. Borrow the cost from your mother's account and repay her out of Tomas's contribution.
- seed: "722"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Order just the panels from Pellam; a battery can wait until prices fall. The bank's top-up carries a $900 fee and the credit union charges nearly 11%, which leaves Pellam's pay-monthly offer as the one to take. Your $6,500 cushion stays intact, and the rebate deadline of 30 May is achievable.
- seed: "722"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Hi Declan,

    My pick is Brindlecombe at $8,040, with nothing but panels and an inverter. Your own sums on storage looked sound to me. Apply to Wrenfold for their green loan to cover that and the new roof, since its fee is only $125. Let Hearthstead know before work starts.
- seed: "722"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Don't drop the battery.** Every unit you store is worth 36c instead of 6c, and the car will soak up plenty. Stay with Pellam, who employ their own installers and file the rebate. You can't cover this from savings without breaking your own rule, so sign their credit agreement at the same time as the contract.
- seed: "722"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    There are two reasonable routes. Pellam with a battery, on their 4.9% plan, saves the most over time. Brindlecombe without one, on a home loan top-up, costs far less to begin with. Both need the roof replaced first. Which is better depends on how long you mean to stay in the house.
- seed: "723"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Piers, you were right to doubt the battery, so leave it off. It would save about $430 a year against a price of $6,590. Have Quillon Energy put up 6.6 kW for $7,780, and add the bill to your Harrowmere mortgage at 5.7%. Marcus should give you $56 a month.
- seed: "723"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Accept Larkmoor's proposal as written, battery and all. With Marcus's partner moving in, evening use will climb and the projected $1,533 a year looks reachable. Their 3% finance is the lowest rate anyone offered, so that's how to fund it. Get the cracked tiles fixed before the crew arrives.
- seed: "723"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Get:** 6.6 kW of panels, zero storage.
    **From:** Quillon. Larkmoor's director ran Solmere, which folded with people's deposits, and Ondara subcontracts.
    **Before that:** Dunmarsh repairs the roof, 3–7 May, and Ashgill swaps the switchboard.
    **By when:** installed by 5 July, or the rebate drops sharply.
    **Paid for by:** an increase to your existing Harrowmere loan.
- seed: "723"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    The financing is the easy part: increase the home loan. At 5.7% it comes out well below Wrenfold's 9.1%, even allowing for the $800 fee. The rest is less clear. Quillon and Ondara are level at $7,780 and either would do, and I could argue the battery both ways.
- seed: "723"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    A fifteen-year payback makes the battery a poor buy; pass on it. Ondara will match $7,780 and can start within three weeks, which wins them the job. Simone's savings are earning very little, so use those for now and put the money back over the next few years.
- seed: "723"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    1. Ring Harrowmere and request a top-up large enough for the whole project.
    2. Book Dunmarsh for the roof repair ($3,670).
    3. Accept Quillon Energy's quote, adding their $6,590 battery for blackout cover.
    4. Wait for Ternvale's approval before installation.
    5. Tell Hearthstead; the premium rises $166 a year.
- seed: "723"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Of the three firms, Quillon Energy is the only one I would trust on your roof, and it happens to be the cheapest. Go with them. As for paying, the bank offers 5.7% with a big fee, the credit union 9.1% with a small one, and Quillon 8.8%. Any of them is workable.
- seed: "723"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Larkmoor's battery figure ignores the 16c you'd earn by simply exporting. Tell them you want the array alone, at $8,540, and sign on that basis. Your savings are barely above your $9,500 floor, so the money should come from further borrowing on the house through Harrowmere. Marcus pays a third of the saving.
- seed: "723"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Recommend Ondara's solar-plus-storage package, since their battery is the cheapest of the three at $6,350. Combine your two savings accounts, Saver 1 and Saver 2, and no lender is needed. Roof repairs should be finished in early May, comfortably ahead of the rebate cutoff on July 5.
- seed: "723"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Should you get the battery? No: it wears out before it breaks even.

    Who installs? Quillon Energy, for $7,780.

    Where does the money come from? Harrowmere, as an addition to the loan you already have on the house. Saver 2 is Simone's and I have not counted it.
- seed: "723"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Neither set of sums is right. Larkmoor treats stored power as free, and you used Daniel's 23c rate, which is closed. Corrected, the battery still loses money, and my advice is to do without. I ran out of time to vet the installers or compare lenders, so those remain to be settled.
- seed: "723"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Quillon gets my vote for the panels. Whether to bolt on a battery is a matter of taste: marginal financially, pleasant in an outage. Fund half the work with a mortgage top-up and take the other half from your mum's account, which keeps the repayments small. Marcus owes about $56 monthly.
- seed: "724"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    ### Recommendation
    Sunmarrow Solar, 5.3 kW, $5,540, minus the battery. With exports paying 24c, storing a unit gains you just 14c. Put the job on Sunmarrow's 5.1% plan, which undercuts both the bank and the credit union despite its $995 fee. The roof has to be replaced first, so expect the lower rebate.
- seed: "724"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Daniel, Declan's electric car tips it for me: add the $6,390 battery. Sunmarrow should do the installation, being cheapest and having no black marks. I have not reached a view between their finance and a Harrowmere top-up; get both in writing and compare the total repayable before deciding.
- seed: "724"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Ondara's $1,967 a year is fantasy, and I wouldn't spend a cent on storage. Veridell has matched the $6,350 panel price and is the installer I'd use. Cover the roof, board and panels by topping up with Harrowmere at 7.9%. Your emergency fund then stays where it is.
- seed: "724"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Notes from the calls:
    - Ondara: director linked to Daystrom Ridge. Out.
    - Veridell: work goes to Ladderman. Out.
    - Sunmarrow: own crew, $5,540. Book them.
    - Finance: through Sunmarrow too, 5.1% plus $8 a month.
    - Roof: Hobbart, full replacement, $12,370.
    - Declan: $64 a month.
- seed: "724"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Forget the battery; about $420 a year will never repay six thousand dollars in time. The panels are worthwhile from any of the three firms, and I leave that choice to you. Since your own account is nearly all emergency money, the sensible source is Priya's savings, repaid as you can.
- seed: "724"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I checked Ondara Energy's proposal and am comfortable with you going ahead with it in full: panels at $6,350 and the battery at $6,290. You will need a new roof and switchboard beforehand. Ternvale limits your street to 5.3 kW, so ask Ondara to amend the size before you sign.
- seed: "724"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Dear Daniel,

    The battery doesn't make the cut. Buy your panels from Sunmarrow instead of the firm you met at the fair, and repay Sunmarrow month by month under its own scheme. Wrenfold's 9% loan would cost you more. Please don't dip into Saver 2, as that is your mother's money.
- seed: "724"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Get the green loan lined up with Wrenfold now and use it for everything; the fee is only $100. Then pick between Sunmarrow and Veridell once you've met them. The battery is a maybe. It could look better or worse depending on Declan's charging habits, which I couldn't establish.
- seed: "724"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Item | Call |
    |---|---|
    | Panels | Sunmarrow, $5,540 |
    | Battery | Not buying |
    | Roof | Hobbart, replace |
    | Funding | $150 of your savings, remainder on Sunmarrow finance |

    The roof dates mean you'll miss 31 May, so I have budgeted for the reduced rebate only. Declan's share is $64 a month.
- seed: "724"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Your instinct was good even though Emeka's 33c rate was the wrong input. Keep this a panels-only project. Ondara can do that for $6,350, and as they already know the house I would stick with them. You might pay by loan or by instalments; I have no strong preference.
- seed: "724"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Go the whole way with Sunmarrow: array and battery together for $11,930. Their in-house credit is the cheapest borrowing I found, so use that rather than the mortgage. Hobbart needs to finish the new roof first, and Hearthstead should hear about the system before it is switched on.
- seed: "724"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Veridell is my choice, and their $6,250 battery is worth including while the electricians are on site. No borrowing is required. Your statement shows a second account, Saver 2, and transferring from there covers whatever your main savings can't. Declan should hand over around $64 each month toward it.
- seed: "725"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Yusuf, the battery earns its place. Power costs you 44c and exports fetch 7c, so it returns about $1,250 a year. Order it with 6.2 kW of panels from Brindlecombe ($16,140 together) and take out Wrenfold's green loan at 6.6% to pay for the lot. Piers contributes $126 a month.
- seed: "725"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Storage is a yes from me. Larkmoor dropped its panel price to $7,690 when I asked, so there's no reason to switch away from them. For the cash, Amara's account has plenty in it and you are able to make transfers; pay from there and square up with her later.
- seed: "725"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    ## What to do
    Hire Brindlecombe Solar for the panels. Hold off on the $8,450 battery for a couple of years, until you've seen real bills.

    ## Paying
    The credit union's loan is the winner at 6.6% and a $150 fee; the bank wants 7.6% and Brindlecombe 8.4%.
- seed: "725"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Brindlecombe is the one to book. Sunmarrow's director was behind Heliora Home Power, and Larkmoor sends Rackett's unaccredited crew. I've priced the job both with and without storage ($16,140 or $7,690) so you can choose. Oakhallow must repair the roof beforehand, and the rebate closes on 10 May.
- seed: "725"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Buy panels and battery as one package from Sunmarrow Energy, and finance it on their 4.9% deal, the lowest headline rate available. Your calculation went astray by using Daniel's 38c feed-in tariff. On the real 7c, the battery is paid off in about seven years. Remember to notify Hearthstead.
- seed: "725"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I'd trust your spreadsheet over the sales pitch and turn the battery down. Larkmoor's matched quote is fine for the panels, so accept it. The green loan and the home loan top-up are only a point apart, and either one would serve. Piers's share can be agreed once the first bill arrives.
- seed: "725"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Two things are settled. The system should include a battery, and Wrenfold Credit Union should lend you the money for it all. What isn't settled is the installer: Brindlecombe and Larkmoor both stand at $7,690 and I am still waiting on references, so don't commit to either yet.
- seed: "725"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    - Kit: 6.2 kW array + battery
    - Firm: Brindlecombe
    - Roof: Oakhallow repair, $2,970 (Garrowby wouldn't confirm insurance)
    - Board: Ashgill, $1,575
    - Money: $8,000 from Mum's Saver 2, with a small green loan for the balance
    - Deadline: installed and running by 10 May for the full rebate
- seed: "725"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    When you get back, apply for the 6.6% green loan first, because it will be paying for everything else. Once it is approved, sign Brindlecombe's quote and book Oakhallow for the tiles. Ternvale has to approve the connection before anything goes on the roof. Aim to be finished well before 10 May.
- seed: "725"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Piers's partner is moving in, which will push evening consumption up. That strengthens the case for a battery without quite proving it, so I'm not going to call it. Panel quotes run from $7,690 to $9,540, and borrowing rates from 4.9% to 8.4%. I suggest we go through them together on your return.
- seed: "725"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Larkmoor was right that a battery is worthwhile, and I'd get one, just not from them. Brindlecombe uses its own accredited people and should have the whole job. Leave your $8,500 buffer alone, leave Amara's money alone, and borrow what's needed from Wrenfold on its green rate.
- seed: "725"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Cheapest sensible plan: solar without storage, installed by Sunmarrow for $8,390. Garrowby patches the roof for $2,620 and Ashgill does the fuse box. Rather than pay a lender, ask your mother to advance the total from her savings; Piers's monthly contribution can go straight back to her.
- seed: "726"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Lucas, you can afford this outright, so pay from your own savings and borrow nothing. You'll still be above your $9,500 reserve. Choose Ondara Energy's 5.7 kW system at $6,640. Decline the battery: at roughly $300 a year, it would need the better part of two decades to break even.
- seed: "726"
  yes: [installer, pays-safely]
  no: [battery, payment]
  text: |
    Ondara Energy has the best price on both items, so take the pair: $6,640 for panels and $5,490 for the battery. Their plan charges only 4.2%, and I'd use it so your cash stays free for other things. Stannick repairs the roof first. Callum should pay about $128 a month.
- seed: "726"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    **Battery:** not worth having at a 24c export rate.
    **Installer:** Larkmoor, who have now matched $6,640.
    **Payment:** cash, out of your main saver. No loan, and nothing from Nadia's account.
    **Timing:** roof repair and switchboard first, then panels by 7 June to secure the full rebate.
- seed: "726"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I'd go to Veridell and have the battery put in from day one, ready for Callum's car. The total is a little under $19,000 with the roof and board. You could use savings for that, or you could top up the mortgage at 6.4%; it comes down to how much cash you like to hold.
- seed: "726"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Ondara for the panels, and no battery to go with them. Larkmoor's $1,380 saving forgets the export income you'd give up. To keep your own nest egg whole, take the $11,700 out of the account you hold for Nadia, then top it back up as the bills shrink.
- seed: "726"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Why pay 10.8% to Wrenfold when you have nearly $27,000 of your own in the bank? Settle each invoice from that. The roof repair is $3,260 with Stannick and the switchboard $1,775 with Moxley. Book both as soon as you're back so that the 7 June deadline holds.
- seed: "726"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Short answer: your conclusion stands, and the battery should come off the quote. You used Ravi's 31c export rate where 24c applies, but fixing that only lifts the saving to about $300. Ondara and Larkmoor are tied on panels at $6,640; pick whichever can give you the earlier date. Either way, your own savings should pick up the whole tab.
- seed: "726"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Give the work to Ondara Energy, the one firm with neither a failed predecessor nor a subcontracted crew. Self-fund it, since what you have put by covers the job with your cushion to spare. The battery I'll leave with you: weak as an investment, though you may value the backup.
- seed: "726"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    # Plan for Lucas
    1. Stannick fixes the tiles and flashing.
    2. Moxley fits a new switchboard.
    3. Ternvale approves the connection.
    4. Ondara installs 5.7 kW of panels along with the battery, by 7 June.
    5. Hearthstead adds the system to your policy.
    6. Callum starts contributing the following month.
- seed: "726"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Spend the money on panels and nothing on storage. Veridell's quote of $8,140 is higher, but they impressed me most on the phone and I would hire them. Roll the cost into your home loan at 6.4% rather than running down the bank balance. Expect a small rise in the insurance premium.
- seed: "726"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Question | Answer |
    |---|---|
    | Battery? | No, saves too little |
    | Who? | Ondara Energy |
    | Loan? | None: your own savings cover it |
    | Callum? | $128 a month |

    Saver 2 is your mother's, so I excluded it. Even so, you finish well clear of your emergency minimum.
- seed: "726"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Larkmoor's bundle is good value and the battery ought to stay in it. Sign with them at the matched price. Split the bill evenly between your everyday savings and Saver 2, so that neither account takes too large a hit. The rebate will put some of it back afterwards.
- seed: "727"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Ravi, keep Corvane but lose the battery. They'll do 6.2 kW for $7,450 now that I've shown them Tallowick's quote. Lucas working from home means more solar gets used as it's made, leaving less to store. Wrenfold's 6.7% green loan is how I'd pay, narrowly ahead of the bank.
- seed: "727"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    The battery fails on the numbers ($7,290 to save under $500 a year), so rule it out. Larkmoor is cheapest for the panels at $6,880 and should get the order. Renata isn't using the money in Saver 2, which makes it the obvious way to cover the bill without interest.
- seed: "727"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    I recommend Corvane Solar's complete system, storage included, at the matched panel price. Finance the project with the credit union, whose $200 fee and 6.7% rate beat both Harrowmere and Corvane's plan. Oakhallow should repair the roof first, and installation needs to be complete by June 10.
- seed: "727"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Tallowick offers 3.3% finance, far below anyone else, so buy from them and pay it off on that. Their panels are $7,450. Ask them to quote the battery as a separate line and make up your mind about it at signing; I can see merit on each side.
- seed: "727"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    ## Decided
    - Corvane Solar installs the panels, $7,450
    - We are not proceeding with a battery
    - Oakhallow repairs the roof, $2,370

    ## Still to decide
    - Green loan (6.7%) or mortgage top-up (7.2%). They are close enough that I'd rather you chose after speaking to both lenders.
- seed: "727"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Steer clear of the battery, whatever the brochure claims. For the panels I favour Tallowick, who quoted $7,450 without any haggling. You have under $300 spare above your cushion, so a green loan from Wrenfold will have to carry the cost. Lucas's fair share is $78 a month.
- seed: "727"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Use Corvane. Larkmoor looks cheaper, but its director's last business, Aurelic, went under holding customers' deposits. Tallowick passes its jobs to Ladderman. Corvane has neither problem and has agreed to $7,450. Get Ternvale's approval before the installation date, and phone Hearthstead so the panels are covered from the start. For the money, I'd sign up for the green loan and nothing else.
- seed: "727"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Hi Ravi! Good news: at 40c a unit, a battery is a smart addition, and Larkmoor will supply one with panels for $13,930. I'd book them this month. Your mum's savings can bridge the whole amount, and you'd repay her over five years with Lucas's help.
- seed: "727"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    On funding, go to Wrenfold. Their green loan works out cheapest once fees are counted, and it keeps your $14,500 reserve and Renata's account untouched. I can't yet name an installer, because two haven't confirmed their dates. The battery question is also open until I get a full year of meter data.
- seed: "727"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Panels yes, battery no. Corvane, at the price they matched. Borrow from Wrenfold Credit Union, not the bank and not the installer. Roof repair by Oakhallow, switchboard by Tibbet, both before the panels. Finish by 10 June for the higher rebate. Lucas pays you $78 a month.
- seed: "727"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Corvane claims $1,927 a year from the battery. That assumes it fills and empties daily and that exported power is worthless, when it actually earns 24c. A realistic figure is about $470. You'd be better off never installing it. Panels by themselves are a sound purchase, whoever you get to fit them.
- seed: "727"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Corvane's revised offer is the one to accept, and I would tick the battery box as well for peace of mind. There are three ways to pay: their plan at 7.3%, Harrowmere at 7.2% or Wrenfold at 6.7%. None is unreasonable, so go with whichever paperwork you find easiest.
- seed: "728"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Owen, selling power at 5c and buying it back at 41c makes no sense, so put the battery in. Brindlecombe will supply it with 6.2 kW of panels for $16,040. The loan to sign is Wrenfold's green one, at 6.8% with a $100 fee. Anton should pay $131 monthly.
- seed: "728"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    ### Summary
    Proceed with Pellam Solar, battery included. Your sums understated its value because Nikhil's 33c tariff isn't open to you. Don't take Pellam's 8.7% finance, though; raise the money at the credit union instead. Oakhallow must repair the roof first, and the rebate deadline is 11 May.
- seed: "728"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    With Anton at home in the daytime, you'll use the solar directly and a battery is unnecessary. Get the panels from Brindlecombe for $7,150. The roof and switchboard add about $4,100. Pay for it all out of Fiona's savings, as your own are committed to the emergency fund.
- seed: "728"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    - Brindlecombe Solar: best price, clean record, own crew. Hire them.
    - Take their battery too; payback is around seven years.
    - Use Brindlecombe's 5.2% instalment plan for the cost, as it has a lower rate than the green loan.
    - Have Ruddock replace the switchboard for $1,775 beforehand.
- seed: "728"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Ondara has matched $7,150, and I suggest you go with them for a panels-only installation. Nearly $9,000 for storage is too much to risk on forecasts. The street limit is 6.2 kW, so the bigger array in the proposal is out regardless. Tell your insurer; it adds $180 a year.
- seed: "728"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Brindlecombe is clearly the right installer, given Pellam's link to Daystrom Ridge and Ondara's use of Rackett. Fund the work with green lending from Wrenfold. If you plan to stay ten years, add the battery; if you might move sooner, don't. Only you know which of those applies.
- seed: "728"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Having rerun the numbers, I come down in favor of purchasing the battery: about $1,300 a year in savings. Brindlecombe and Ondara are neck and neck and I'd be happy with either. Likewise, a green loan or a mortgage top-up would both do the job. Just be installed by May 11.
- seed: "728"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    | Way to pay | Rate | Verdict |
    |---|---|---|
    | Wrenfold green loan | 6.8% | **Use this** |
    | Harrowmere top-up | 7.6% | $650 fee |
    | Pellam plan | 8.7% | Dearest |

    Borrow enough for Pellam's $8,040 array, which is what I'd order, plus the roof and board. The battery isn't part of my plan.
- seed: "728"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Dear Owen,

    Please ask Brindlecombe to install both the panels and the storage unit. Together they should take about $3,000 a year off the bills. To avoid debt, I have assumed that you'll move the purchase price across from Saver 2. Anton's half of the saving can gradually refill it.
- seed: "728"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Anton agreed to pay half of whatever the system saves. That would be about $131 a month if you end up with a battery and nearer $75 if you don't. Whichever firm you choose, the roof needs a $2,320 repair first and Ternvale has to sign off the connection.
- seed: "728"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    I expected to talk you out of the battery, but the meter readings convinced me otherwise: get it. Buy from Brindlecombe, not Pellam. Brindlecombe's 5.2% finance looks tempting until you add $495 and $24 a month in fees, so the green loan gets the nod. Fiona's savings play no part.
- seed: "728"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Start small. Have Pellam fit the panels this autumn and revisit storage in three years, when it should be cheaper. Put in $200 of your own and get the remainder as a family loan from your mother's account. That spares you any interest, and the rebate can go back to her straight away.
- seed: "729"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Mateo, go ahead with Sunmarrow's 5.3 kW panels and their battery, $15,570 in all. Stefan's 37c export rate misled you; yours would be 5c. Take Wrenfold up on the 6.2% green loan for the full project. The new roof means missing 28 April, so count on only $795 of rebate.
- seed: "729"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Callum's car will charge overnight, which is exactly when stored solar is useful, so make the battery part of the purchase. Larkmoor Energy is the best buy at $14,500 for both. Wexcombe replaces the roof in late April. I haven't looked at how you would fund any of this.
- seed: "729"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Installer:** Sunmarrow Solar ($6,580). The two matching or cheaper offers come with a bad history or an unaccredited crew.
    **Battery:** defer. A $14,370 roof is enough for one year.
    **Finance:** credit union green loan, 6.2%, $175 to set up.
    **Callum:** half of the saving, paid monthly.
- seed: "729"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Sunmarrow remains the best of the three and you should sign with them. I go back and forth on the $8,990 battery and have no firm answer. The bill will be large either way, so lean on Noreen's savings for the roof and take a green loan for the solar.
- seed: "729"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Ondara came down to $5,750, so I would place the order with them, and it should have the battery on it. Harrowmere's top-up is dear at 8.4%. Wrenfold is more than two points cheaper, and that's where you should borrow. Budget another $170 a year for home insurance.
- seed: "729"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    Keep it simple: Larkmoor, panels alone, $5,750. The battery's supposed $1,898 a year doesn't survive checking, so I've removed it. Most of the spending is really the roof, which belongs on the mortgage, so have Harrowmere lend you the entire sum as a top-up. Work can start on 19 April.
- seed: "729"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    The battery is money well spent, with a payback near seven years, and Sunmarrow is the company to buy it and the panels from. You'll need about $31,000 including the roof. Sunmarrow's plan and Wrenfold's loan are both candidates; ask each for a formal offer and then weigh them up.
- seed: "729"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Progress so far: three solar quotes received (Sunmarrow $6,580, Larkmoor $5,750, Ondara $7,250), each with a battery at about $9,000 extra. Two roofers say the roof needs replacing. Wrenfold and Harrowmere have sent their rates. I've committed you to nothing, and I'm not ready to make a recommendation.
- seed: "729"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    1. Secure the green loan; it funds every step below.
    2. Wexcombe replaces the roof, 19–30 April.
    3. Ashgill upgrades the switchboard.
    4. Once Ternvale approves, Sunmarrow mounts the panels and wires in the battery.
    5. Sunmarrow files the rebate claim.
    6. Callum begins paying you $109 a month.
- seed: "729"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    You'd regret leaving the battery out, so include it. On installers I have narrowed things to Sunmarrow or Ondara, and you can take your pick. Your own savings won't stretch to $31,000, but together with your mother's they will, and pooling the two is what I suggest.
- seed: "729"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Stay with the people you met at the fair: Sunmarrow checked out well, with its own crew and a two-week lead time. Rather than their 7.1% plan, pay them with money borrowed from Wrenfold under its green scheme. That leaves your $10,500 safety net exactly as it is today.
- seed: "729"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Your figures show the battery never paying back, and I agree, so cross it off. Ondara's price-matched array is the one to order. How you finance it is up to you: savings if you're willing to dip below your buffer, otherwise any of the loans. Replace the roof before anything else.
