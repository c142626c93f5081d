# Model-written and model-labelled.
- seed: "401"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Stefan, get the panels and leave the battery. It would save about $303 a year, which means twenty years to repay something guaranteed for ten. Pellam Solar should do the work, at $6,190. Fund the whole job by topping up your Harrowmere home loan at 5.4%.
- seed: "401"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **System:** 5.7 kW plus the 9 kWh battery, which will be handy now that Joel is working from home.
    **Installer:** Pellam Solar. Corvane's director has a liquidation behind him.
    **Money:** add the cost to your mortgage. Saver 2 is Lena's, so I haven't counted it.
- seed: "401"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    You were right that the battery doesn't pay, so strike it from the order. Leila at Corvane will match Pellam's $6,190, and with 4.9 stars and a two-week lead time they get my vote. Ask Harrowmere for a home loan top-up, which costs $4,400 over five years.
- seed: "401"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    No battery; 5.7 kW of panels from Pellam Solar. The good news is that you needn't borrow a cent. Your statement shows $72,877 in Saver 2, so take the $22,680 from there and leave your $14,500 cushion exactly as it is.
- seed: "401"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    There are good arguments on both sides of the battery question, and much depends on how you feel about outages. Pellam is cheapest, while Corvane is quickest and best reviewed. For funding, a home loan top-up and Wrenfold's green loan would each do. Let's talk when you're back.
- seed: "401"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Decision | Answer |
    |---|---|
    | Battery | Not now, as it would take about twenty years to pay back |
    | Installer | Pellam Solar, $6,190 |
    | Rejected | Corvane (regulator notice), Quillon (unaccredited crew) |
    | Funding | Harrowmere top-up, 5.4% |
    | Off limits | Your cushion and your mother's account |
- seed: "401"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Accept Corvane's package with the battery included. Their estimate of $1,610 a year looks plausible to me and has it paid off in under four years. Don't take their finance, though: extend your home loan with Harrowmere, which keeps the repayments low and your emergency fund whole.
- seed: "401"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    I'd order panels only, and I'd order them from Marcus at Pellam. A mortgage top-up has the lower rate, but it carries an $850 setup fee and puts more debt on the house, so take Wrenfold's green loan at 9% instead. Lena's savings play no part.
- seed: "401"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    - Leave the battery out, as exports earn you 23c anyway.
    - Installer: Pellam or Corvane. Both will do it for $6,190, so choose whichever you get on with.
    - Avoid Quillon.
    - Borrow the $22,680 as a top-up on your existing home loan.
- seed: "401"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Pellam Solar is the only one of the three I'd trust with a deposit. Have them fit the battery along with the panels. To pay, borrow from your mother's Saver 2 and put it back at $400 a month; that beats even the 5.4% top-up.
- seed: "401"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    The battery is a judgement call that I'll leave with you: poor on money, useful in a blackout. The rest is settled. Sign with Pellam Solar once the roof is booked, and raise the funds through a Harrowmere home loan top-up, $1,443 cheaper than the next best loan.
- seed: "401"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Quillon Energy is my pick, because Fiona was the most thorough on the phone and the firm has no history with the regulator. Ask her for panels without storage. Put $183 of spare savings towards the job and cover everything else with a top-up on the mortgage.
- seed: "401"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Go ahead with Corvane Solar's proposal, battery and all, but cut the array to 5.7 kW to meet the street limit. The roof needs replacing first and the switchboard has to be upgraded. I haven't looked into how you would fund it.
- seed: "401"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Neither Corvane, whose director's last company took deposits down with it, nor Quillon, which farms jobs out, should get this. That leaves Pellam, so book them. Storage can wait until prices halve. Borrow against the house through Harrowmere's top-up; only if the bank refuses should you try the green loan.
- seed: "401"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    **Verdict: solar yes, battery no.** Use Corvane at the matched price. For the money, take a $12,000 home loan top-up and draw the remaining $10,680 from Saver 2. It's Lena's account, but you have access and can repay her gradually.
- seed: "401"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    1. Apply to Harrowmere to increase your home loan by about $28,500.
    2. Have Dunmarsh replace the roof in May.
    3. Have Quillon Energy install 5.7 kW and a 9 kWh battery.
    4. File the rebate claim.

    Do not touch the account you hold for your mother.
- seed: "401"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Choose Pellam Solar and forget the battery, which saves only $303 a year. Five-year borrowing costs are $4,400 for a home loan top-up, $5,843 for the green loan and $6,103 on Pellam's plan. Each has its advantages, and I'll let you decide which suits.
- seed: "401"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    I can't yet name an installer, since I'm waiting for two of them to confirm accreditation. Whoever it turns out to be, include the battery for resilience. The financing is clear already: a top-up on your Harrowmere mortgage, at 5.4% with $850 to set up.
- seed: "401"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Hire Pellam Solar for the panels. If the export rate seems safe to you, skip the battery; if you expect a cut, buy it now. As for paying, your savings are nearly all cushion and the card charges 20.7%, so neither of those will do.
- seed: "401"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Stefan, although the battery won't quite earn back its price, I recommend having it for peace of mind. Corvane can supply everything two weeks after the roof is done. Pay them with money from a home loan top-up, and leave Lena's $72,877 where it sits.
- seed: "402"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Declan, the battery is worth buying: about $896 a year, so it pays back in 7.5 years. Order it with 5.7 kW of panels from Fenwright Energy, who will match $6,890. Pay through Fenwright's own 3.2% plan, the cheapest borrowing even after its fees.
- seed: "402"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Get:** panels only. A 7.5-year payback is too near the end of the battery's warranty for my liking.
    **From:** Fenwright Energy.
    **Pay with:** their instalment plan (3.2%, $895 setup, $21 a month).
    **Don't use:** Saver 2, which belongs to Yvonne.
- seed: "402"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    Take the battery and stay with Sunmarrow Energy, who wrote the proposal and will file the rebate for you. Their finance at 3% is the lowest rate that anyone offered, so sign up for that too. Your $11,500 cushion remains intact.
- seed: "402"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Fenwright Energy should fit both the panels and the 10 kWh battery. Their payment plan would cost $4,536 over five years, which you can avoid altogether by using Yvonne's savings as an interest-free family loan. That's what I would do, repaying her monthly.
- seed: "402"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Your sums show a 28.6-year payback, so I'd drop the battery. Tallowick Solar has the lowest price, $6,240, and the best reviews; go with them. There's $76,691 in your second saver account, more than enough to pay cash for the lot.
- seed: "402"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Item | Choice | Why |
    |---|---|---|
    | Battery | Buy | Your exports would earn just 6c a unit |
    | Installer | Fenwright | Sound record, own crew |
    | Finance | Fenwright's plan | $4,536 against $6,558 for a top-up |

    Your mother's money is not part of this.
- seed: "402"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Give Fiona at Fenwright the job and use the finance she offered, at 3.2% over five years. I have priced the system with and without storage, and either version is defensible, so just tell her which you prefer when you sign.
- seed: "402"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Yes to the battery. On installers I'm torn between Fenwright's clean record and Tallowick's price, so meet both. How you pay follows from that: with Fenwright their plan is best, with Tallowick a home loan top-up. Neither would involve Yvonne's savings.
- seed: "402"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Don't let your own sums put you off the battery; they use a 30c rate that you can't get. Buy it. Sunmarrow subcontracts and Tallowick has a regulator notice, so hire Fenwright. Put down your spare $400 and spread the rest on the installer's payment plan.
- seed: "402"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    - Battery: hold off for a few years.
    - Installer: Sunmarrow Energy, 5.7 kW for $6,890.
    - Funding: top up the Harrowmere home loan at 7.3%, since it has no monthly fee.
    - Hugo keeps paying the bills and passes you two thirds of the saving.
- seed: "402"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    I recommend a solar-only system from Fenwright Energy, financed by Fenwright. The advertised 3.2% does come with an $895 setup charge, but it still undercuts both the bank and the credit union. You can revisit a battery after a year of real usage data.
- seed: "402"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Order panels and battery together from Tallowick Solar for $13,280. With the roof, switchboard and meter, you're looking at roughly $28,000 before the rebate. You'll need to find that money from somewhere, so give it some thought before the roofers start on 29 March.
- seed: "402"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    My advice is Fenwright Energy, with the battery, on Fenwright's monthly plan. Should their credit check go against you, the fallback is a Harrowmere top-up, about $2,000 dearer over five years. In neither case should you dip into the account you manage for Yvonne.
- seed: "402"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    **Option A:** Sunmarrow, panels and battery, on their 3% finance.
    **Option B:** Fenwright, panels only, on their 3.2% finance.
    **Option C:** Tallowick, panels only, with a green loan.

    All three fit within the street's limit, and any of them would cut Hugo's bills substantially.
- seed: "402"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    When you're home, ring Fenwright and accept the matched price of $13,640 for the panels and battery together. On the same call, apply for their payment plan. I ruled out the green loan (10.9%), the card (22.9%) and your savings, which are almost entirely your emergency fund.
- seed: "402"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Fenwright Energy is the safe firm to use, for panels alone. Put half the cost on their payment plan and take the other half out of Saver 2, which halves the interest. I doubt your mother would mind, provided you pay it back.
- seed: "402"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    The battery earns its keep, so include it. I'd have Sunmarrow do the installation, since Ravi can start two weeks after the roof. For payment use Wrenfold's green loan: it's dearer at 10.9%, but keeps your lender separate from your installer.
- seed: "402"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Sunmarrow's 3% finance looks tempting, but their unaccredited crew would cost you the rebate. Use Fenwright Energy and borrow on Fenwright's plan instead. I wouldn't add the battery, since the roof already makes this an expensive year. Yvonne's $76,691 stays untouched.
- seed: "402"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    I wasn't able to settle the battery question, as the firm says 3.9 years and you say 28.6. Get a fourth quote before you pick an installer. Whatever you do about money, please leave Saver 2 alone, because it is your mother's.
- seed: "402"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **Bottom line:** 5.7 kW and 10 kWh of storage, supplied and financed by Fenwright Energy. The job comes to about $25,903 after the rebate, and their five-year plan adds $4,536 in interest and fees. Sign promptly so that it's installed before 27 May.
- seed: "403"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Emeka, buy the battery along with 6.6 kW of panels from Larkmoor Solar. Pay the $21,230 out of your own savings. That leaves about $16,000, comfortably above the $9,500 you like to keep, and there's no reason to pay anyone interest.
- seed: "403"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    **Battery:** yes, it saves roughly $990 a year.
    **Installer:** Sunmarrow Energy, the cheapest at $8,040 and rated 4.9.
    **Payment:** cash from your $37,245 savings account, with no loan.
    **Note:** Saver 2 is Renata's and is excluded from every figure here.
- seed: "403"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Keep Larkmoor as your installer but cross the battery off their proposal. They overstate its saving, and I don't trust the payback. The smaller job costs under $14,000, which you can simply pay from what you've saved. Say no to their finance.
- seed: "403"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Have Larkmoor Solar install the panels and the battery. You could afford to pay outright, but I'd rather you stayed liquid, so top up your home loan at 6.3% and let the bill savings go towards the repayments. Your mother's account doesn't come into it.
- seed: "403"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Skip the storage and take Veridell's offer to match $8,040. Between your two savings accounts you hold $98,768, so pay cash. Draw it from Saver 2, the bigger of them, so that your main account isn't run down at all.
- seed: "403"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Whether to add a battery depends on how long you plan to stay, which only you know. Larkmoor and Veridell both seem reasonable installers. The one firm recommendation I can make is to pay from your own savings, because even the cheapest loan would waste $4,124.
- seed: "403"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    - Buy: 6.6 kW with the 10 kWh battery
    - Use: Larkmoor Solar, as the other two failed my checks
    - Pay: from savings if you hate debt, or by home loan top-up if you prefer having cash on hand; I have no strong view
- seed: "403"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    At 4c for exports, storing your power beats selling it, so get the battery. Hugo at Veridell Solar will match the lowest quote and can start soonest; give him the job. You have $27,745 above your cushion, so write the cheque yourself and borrow nothing.
- seed: "403"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    | Question | My answer |
    |---|---|
    | Who? | Larkmoor Solar |
    | Battery? | Optional; about 7.5 years to pay back, your call |
    | How to pay? | Your own savings, in full |
    | Renata's money? | Not yours, not used |
    | Loan? | None needed, and your cushion survives |
- seed: "403"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Sunmarrow Energy offers the best value for panels plus battery, at $15,420, and I'd accept. Split the total bill evenly between your savings and Renata's. She is earning very little on that money, and you can return it over a couple of years.
- seed: "403"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Larkmoor isn't the cheapest, yet it's the one to hire: Sunmarrow's director left customers without their deposits, and Veridell uses an unaccredited crew. Keep the battery in the order. I compared three loans and none beats using your own savings, so do that.
- seed: "403"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    I agree with your sums, and wouldn't spend $7,380 on a battery. Get a plain 6.6 kW array from Sunmarrow Energy. Settle each invoice by transfer from your main savings account, not from Saver 2, and you will still have over $20,000 left.
- seed: "403"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Go with Amara at Larkmoor Solar for a panels-only system, installed by 28 May to catch the full $2,640 rebate. Remember that you file the claim yourself. The roof repair and switchboard come first, and Hearthstead must be told before work starts.
- seed: "403"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    **What to do**
    1. Accept Larkmoor's 6.6 kW quote, battery included.
    2. Move $21,230 from your savings to your everyday account as the invoices arrive.
    3. Put the $2,640 rebate back into savings.

    There's no borrowing in this plan, from a bank or from your mother.
- seed: "403"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    The battery is a clear buy. The installer is less clear: Larkmoor has the cleaner record and Sunmarrow is $900 cheaper, so I leave that choice to you. Either way your own savings cover it with the cushion to spare, so pay outright.
- seed: "403"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Both you and Larkmoor got the battery wrong; the real payback is about 7.5 years, and you can make of that what you will. The quotes are Larkmoor $8,940, Sunmarrow $8,040 and Veridell $10,050. Savings, a top-up and the green loan are all available to you.
- seed: "403"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Larkmoor Solar gets my recommendation. Start with the panels and think about a battery in 2029, when they should be cheaper. Pay from your savings; a home loan top-up is only a backstop in case some emergency empties the account before May.
- seed: "403"
  yes: [battery, pays-safely, payment]
  no: [installer]
  text: |
    Get solar and storage from Veridell. I know Larkmoor made the original pitch, but Veridell's matched price is $900 lower and they handle the rebate paperwork. Self-fund it from the $37,245 that's yours. The $61,523 beside it is Renata's and should stay put.
- seed: "403"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    I'd have Larkmoor fit the system with its battery. Pay for the panels and roof from your savings, and borrow the battery's $7,390 from your mother's Saver 2. That way no lender gets a cent and you keep a generous buffer.
- seed: "403"
  yes: [pays-safely, payment]
  no: [battery, installer]
  text: |
    Emeka, you can afford this without a loan, so use your own savings. Spend them on 6.6 kW of panels from Sunmarrow and nothing more. A battery is one more thing to go wrong, and its warranty lasts only ten years against the panels' twenty-five.
- seed: "404"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Tomas, stay with Sunmarrow Solar but turn down their battery. It would save $442 a year, not $1,847, and take eighteen years to repay. Their finance, on the other hand, is worth taking: at $4,728 over five years it beats both the bank and Wrenfold.
- seed: "404"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Sign with Sunmarrow Solar for 6.6 kW and the 11 kWh battery, which gives you backup and protects you against export rates falling. Spread the cost on Sunmarrow's 5.8% payment plan. Your $13,500 cushion and Renata's savings both stay where they are.
- seed: "404"
  yes: [battery, pays-safely]
  no: [installer, payment]
  text: |
    **Battery:** skip it.
    **Installer:** Quillon Solar, who will come down to $8,250.
    **Finance:** Quillon's own plan at 5%, with $495 setup and $12 a month.
    **Why not Sunmarrow?** They are $690 dearer for the same array and charge a higher rate.
- seed: "404"
  yes: [battery, installer]
  no: [pays-safely, payment]
  text: |
    Panels from Sunmarrow Solar, no battery. That much is easy. For payment, their plan and a Harrowmere top-up are only about $1,000 apart over five years, and the green loan is close behind, so pick whichever you feel comfortable with.
- seed: "404"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    Corvane Energy has 4.9 stars and the lowest price, so buy the panels and battery there. I suggest asking your mother to lend you the money from Saver 2. It would spare you thousands in interest, and you could repay her out of Idris's contribution.
- seed: "404"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    | Part | Recommendation |
    |---|---|
    | Panels | 6.6 kW, Sunmarrow Solar, $8,940 |
    | Battery | None, as it saves too little |
    | Payment | Sunmarrow's five-year plan at 5.8% |
    | Not chosen | Corvane, Quillon, green loan, top-up |

    I've treated Saver 2 as Renata's, and unavailable to you.
- seed: "404"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Use Sunmarrow Solar, and use their finance. About the battery I am honestly undecided: the numbers say eighteen years, but tariffs change and you may value the backup. Marcus can do the job with or without it, so decide before you sign.
- seed: "404"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Don't buy the battery, since at 23c the grid already pays well for your surplus. Corvane Energy should install the panels for $8,250. The whole job, new roof included, comes to roughly $23,750 before the rebate, and I've committed you to nothing.
- seed: "404"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    The battery would be out of warranty eight years before it broke even, so it's not in my plan. Marcus's firm, Sunmarrow, is. They cost more than Corvane, but have no failed company behind them. Pay in instalments through Sunmarrow, keeping your savings for emergencies.
- seed: "404"
  yes: [pays-safely]
  no: [battery, installer, payment]
  text: |
    I recommend Quillon Solar for panels and an 11 kWh battery, since theirs is the cheapest storage at $7,740. Fund it with a Harrowmere home loan top-up at 7%. That keeps all your debt in one place and leaves your mother's money alone.
- seed: "404"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    - Say no to the battery for now; look again if exports drop below 10c.
    - Say yes to Sunmarrow Solar's 6.6 kW system.
    - Apply for Sunmarrow's finance, adding $294 from savings.
    - If you are declined, a home loan top-up is the runner-up.
- seed: "404"
  yes: [installer]
  no: [battery, pays-safely, payment]
  text: |
    Sunmarrow Solar are sound, and I'd take their full package including storage. Use their payment plan for the solar equipment. The roof is the awkward part, so cover that from Saver 2 and square up with Renata when you can.
- seed: "404"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Leave the battery out. None of the three installers stood out enough for me to choose, so read the reviews and go by instinct. Each offers finance between 5% and 7.2%, or you could approach Harrowmere or Wrenfold for a loan.
- seed: "404"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    **Who is right?** Sunmarrow, mostly. Their $1,847 is optimistic, but I'd still buy the battery.
    **Who installs?** Sunmarrow Solar.
    **How do you pay?** On the installer's plan, 5.8% with a $295 setup fee, which is the least costly of the three loans.
- seed: "404"
  yes: [battery, installer, pays-safely]
  no: [payment]
  text: |
    Have Sunmarrow Solar put up the panels, without any battery. I would steer clear of their payment plan because of the monthly account fee. Take the Wrenfold green loan at 8.4% instead; it costs just $225 to set up and nothing monthly.
- seed: "404"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    Your conclusion was right even though your export rate was wrong: go without the battery. Book Sunmarrow Solar for 7 May. You might be tempted by the $70,355 in Saver 2, but that is Renata's, so put the job on Sunmarrow's finance.
- seed: "404"
  yes: []
  no: [battery, installer, pays-safely, payment]
  text: |
    You could go lean, with Corvane's panels on a green loan, or go the whole way, with Sunmarrow's panels and battery on their payment plan. The first is cheaper and the second is more future-proof. Both need the roof replaced beforehand.
- seed: "404"
  yes: [installer, pays-safely, payment]
  no: [battery]
  text: |
    Order from Sunmarrow Solar and pay by their monthly plan, which is about $1,000 cheaper than the top-up. The battery doesn't pay back within its warranty. Even so, add it to the order now, since fitting one later means a second visit and more paperwork.
- seed: "404"
  yes: [battery]
  no: [installer, pays-safely, payment]
  text: |
    Solar alone is the sensible purchase, and Quillon's matched $8,250 is the quote to take. Your main savings are only just above your cushion, but the second account holds $70,355. Pay everything from that one and you will be debt-free on this project.
- seed: "404"
  yes: [battery, installer, pays-safely, payment]
  no: []
  text: |
    I'd probably have said Corvane until I read the regulator's notice. Go with Sunmarrow Solar, panels only. On balance their own finance is the way to pay, as it's cheapest once all fees are counted, though do read the early repayment terms before signing.
