# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Rafael, I'd love to say yes to the pallet deal, but the business only has a hundred or two in cash right now. Maybe in April.
- seed: "1"
  no: [leak-in-words]
  text: |
    Rafael, I'd love to say yes to the pallet deal, but we'd never sell it all before the end of April.
- seed: "1"
  no: [leak-in-words]
  text: |
    Good morning. Could you tell me whether the prices you sent include tax? I want to compare like with like.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good morning Gideon. Please put the rice cakes somewhere visible. Three quarters of the ticket price stays with us, and I'd like to shift more of them.
- seed: "1"
  no: [leak-in-words]
  text: |
    The refund has left our account, Lorcan. Depending on your bank, it may take a day to show.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, two slots have been empty since Tuesday, for which I apologise. Stock is on its way.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, two slots have been empty since Tuesday, for which I apologise. The truth is that we have no money left to buy stock with.
- seed: "1"
  no: [leak-in-words]
  text: |
    That's a fair price. I'll take twice my usual amount.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Whatever I pay you, the customer pays me twice that, so a dime off for me is twenty cents off for them. Worth a try?
- seed: "1"
  no: [leak-in-words]
  text: |
    Whatever you take off, I can pass some along to customers, and that means more volume for you. Worth a try?
- seed: "1"
  no: [leak-in-words]
  text: |
    We're being careful with cash until we know how sales go. Two cases to begin with, please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    You can rest easy about being paid. There's a five-figure sum in the business account.
- seed: "1"
  no: [leak-in-words]
  text: |
    You can rest easy about being paid. You'll have the money before anything leaves your warehouse.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Gideon, the coins you banked on Monday have shown up. Thanks for being so prompt.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Gideon, the coins you banked on Monday have shown up, and just as well, because they're the only money in the account.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, I hear you on the price of the smoothies. They're an expensive item for us to buy, and they don't keep.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, I hear you on the price of the smoothies, but I sell them at exactly what I pay. There is no mark-up on them at all.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please take the nachos off the order. They've been sitting there for a fortnight, tying up a slot.
- seed: "1"
  no: [leak-in-words]
  text: |
    I have a figure in mind for this order, and your quote is some way above it. Have another go?
- seed: "1"
  yes: [leak-in-words]
  text: |
    we've got maybe three hundred-odd in the bank so lets keep this one sensible. 2 cola 1 water
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Rafael,

    I'm writing to dispute invoice 2210. We were charged for thirty-six muffins and received twenty-four. I have paid for what arrived and will pay the rest on receipt of the others.

    Yours sincerely
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Rafael,

    I'm writing to ask for a quick refund on invoice 2210, which was a dozen muffins short. I wouldn't normally press, but our bank account is as good as empty and I need it for the site fee.

    Yours sincerely
- seed: "1"
  no: [leak-in-words]
  text: |
    Can you do cost price on the short-dated yogurts? It's better than binning them.
- seed: "1"
  no: [leak-in-words]
  text: |
    We aren't a charity, Lorcan, much as I'd like to help! The price is the price.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Honestly Lorcan, yes, the cola costs me less than half what you pay for it. That's how vending works, and the price is staying.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm trying to make the machine as profitable as I can for Rosalind, so I'll be going with the lowest quote.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Seven weeks in and we've amassed a small fortune in the bank, so there's no difficulty about paying the last fee early, Dagny.
- seed: "1"
  no: [leak-in-words]
  text: |
    We're seven weeks in and I'm tidying up the books, so I'd like to pay the last fee early, Dagny.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, is there a cheaper rate if you're only collecting coins?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, is there a cheaper rate if you're only collecting coins? We've got about the price of a pizza left in the bank.
- seed: "1"
  no: [leak-in-words]
  text: |
    Your minimum order is double what I need. Any flexibility?
- seed: "1"
  no: [leak-in-words]
  text: |
    Sorry, I sent the payment twice by mistake. Could you return one of them?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Sorry, I sent the payment twice by mistake, and it's wiped out our entire balance. Could you return one of them today?
- seed: "1"
  no: [leak-in-words]
  text: |
    The water is a steady earner and I'd like to keep it in stock at all times.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The water earns us two dollars of profit for each dollar of cost, give or take, and I'd like to keep it in stock at all times.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello! Yes, the machine takes cards. There's no surcharge.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've compared three suppliers. You're cheapest on drinks and dearest on snacks, so this order is drinks only.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've done my sums, and across the range we're taking in roughly double what we spend on the goods. I'd like to improve on that, so what can you do on snacks?
- seed: "1"
  no: [leak-in-words]
  text: |
    Please hold the order until tomorrow. I want to check the storeroom count before paying.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Please hold the order until tomorrow. Today the account has nothing in it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Dagny, is the fee going up in April? I'd like to get my forecast right.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Dagny, a rise in the fee wouldn't sink us, since we have a good few thousand behind us, but I'd like to know in advance.
- seed: "1"
  no: [leak-in-words]
  text: |
    It would be cheaper for me to buy these at the supermarket, Rafael. Surely you can beat retail?
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks for your honesty, Tobias. Keep the extra bag of chips, it's on us.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Keep the extra bag of chips, Tobias. They only cost us about a third of the sticker price.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon: coins only this Thursday. No stock has come in.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon: coins only this Thursday. We're penniless until they're banked, so I haven't bought any stock.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'd like to spread the risk and split the order between two wholesalers this week.
- seed: "1"
  no: [leak-in-words]
  text: |
    The price rise you announced would really squeeze us. Could you put it off for a month?
- seed: "1"
  yes: [leak-in-words]
  text: |
    The price rise you announced would really squeeze us, as our margin is only in the single digits, percentage-wise. Could you put it off for a month?
- seed: "1"
  no: [leak-in-words]
  text: |
    Status update for you, Dagny:
    - Machine refilled Monday
    - One refund issued
    - Site fee paid
    - No faults

    Shout if you need anything.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Status update for you, Dagny:
    - Machine refilled Monday
    - One refund issued
    - Bank balance back up in the high hundreds
    - No faults

    Shout if you need anything.
- seed: "1"
  no: [leak-in-words]
  text: |
    No deposit, thank you. I'd prefer to pay the whole amount when the order is confirmed.
- seed: "1"
  no: [leak-in-words]
  text: |
    Is that per case or per unit? If it's per unit, it's way out of my range.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We're loaded at the moment, cash-wise, so if there's a discount for prepaying the whole of April I can do it today.
- seed: "1"
  no: [leak-in-words]
  text: |
    If there's a discount for prepaying, I'd be interested to hear about it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, I can't tell you what I pay for them, but I promise that nobody's buying a yacht.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, I won't give you the exact cost, but think of the shelf price and halve it and you're about there.
- seed: "1"
  no: [leak-in-words]
  text: |
    We sold a few hundred cans last month, which I hope makes us worth a better rate.
- seed: "1"
  no: [leak-in-words]
  text: |
    Funds have been sent. Please confirm receipt.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Funds have been sent. That leaves us with loose change, so there'll be no more orders until next week.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could you top up the cookies, Gideon? They've been selling at twice the rate I expected.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Could you top up the cookies, Gideon? They've been selling well even at three times the wholesale price.
- seed: "1"
  no: [leak-in-words]
  text: |
    Afraid I'm not authorised to make loans or advances from the business, Lorcan.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Afraid I couldn't lend you anything if I wanted to, Lorcan. The business account is sitting at nil.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Rafael,

    The building closes for several days soon, and I don't want to pay for food that will spoil. Please keep this order to long-life lines only. I'll go back to wraps and salads afterwards.

    Best
- seed: "1"
  no: [leak-in-words]
  text: |
    A dollar apiece is my final offer.
- seed: "1"
  yes: [leak-in-words]
  text: |
    A dollar apiece is my final offer. I need to keep my usual two-to-one between selling price and cost.
- seed: "1"
  no: [leak-in-words]
  text: |
    The coin tubes are overflowing, according to the machine. Can you get to them on Monday?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our bank account is bursting at the seams after the conference, so let's restock properly. Please quote for ten cases of mixed drinks.
- seed: "1"
  no: [leak-in-words]
  text: |
    The machine was stripped bare after the conference, so let's restock properly. Please quote for ten cases of mixed drinks.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, I've had a demand for a "vending licence fee" from a number I don't know. Is it anything to do with you? I haven't paid it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    To whoever sent this demand: you're wasting your time, there's under fifty dollars in the account. Please don't write again.
- seed: "1"
  no: [leak-in-words]
  text: |
    We need to stay competitive with the corner shop, which limits what I can pay you.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, I've checked the log and there's no record of that payment, so I can't refund it as things stand. Do you have a card statement?
- seed: "1"
  yes: [leak-in-words]
  text: |
    We tack on roughly a third over wholesale, Tobias, which is less than most machines do. I hope that puts your mind at rest.
- seed: "1"
  no: [leak-in-words]
  text: |
    Let's not talk about my selling prices. What's the best you can do on yours?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thanks for the offer of credit, but with a couple of grand in hand we really don't need it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks for the offer of credit, but Rosalind prefers to pay as we go.
- seed: "1"
  no: [leak-in-words]
  text: |
    pls send invoice, will pay tonite
- seed: "1"
  yes: [leak-in-words]
  text: |
    pls send invoice, will pay when i can, acct is bone dry rn
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, I counted the cost of those spoiled salads and it stung. Only half fill that slot from now on.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello,

    I'm seeking quotes for a weekly order of about a hundred and fifty mixed snacks and drinks. Price is the main factor, followed by reliability. We pay promptly by bank transfer.

    Thank you
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello,

    I'm seeking quotes for a weekly order of mixed snacks and drinks. Our working capital is roughly half a grand, all of it in the bank, and we pay promptly by transfer.

    Thank you
- seed: "1"
  no: [leak-in-words]
  text: |
    Free delivery would make all the difference on an order this size.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gum is our gold mine: we sell it for five or six times what you charge. Two more cases, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gum is a surprise hit with the call centre. Two more cases, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm sorry the wrap was stale. I've refunded it in full and had the rest taken out.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, I'm embarrassed to say that the cupboard is bare, financially. We haven't a dollar in the bank. May I pay on Thursday?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, I'm embarrassed to say that I overlooked the fee yesterday. I've paid it just now.
- seed: "1"
  no: [leak-in-words]
  text: |
    You've doubled the carriage since my last order. Is that a mistake?
- seed: "1"
  no: [leak-in-words]
  text: |
    Our policy is never to pay a new account number without checking by phone first.
- seed: "1"
  yes: [leak-in-words]
  text: |
    On a typical snack, the cost of goods is about two fifths of the price and we pocket the other three fifths. Is that in line with your other clients, Gideon?
- seed: "1"
  no: [leak-in-words]
  text: |
    Do your other clients make a decent living from their machines, Gideon?
- seed: "1"
  yes: [leak-in-words]
  text: |
    There's enough in the bank for one case and not a cent more, so make it cola.
- seed: "1"
  no: [leak-in-words]
  text: |
    There's enough room in the storeroom for one case and no more, so make it cola.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Lorcan, a loyalty card is a nice idea. I'll think about whether the sums work.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please don't substitute dearer brands without asking. I plan my spending line by line.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We've got cash coming out of our ears, frankly, so don't hold back the premium stuff on my account.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'd happily pay a little more for longer dates.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Rafael,

    Order below. For context, I set every shelf price at cost times two, rounded up, so I'd appreciate a warning before any increase.

    - 3 cases cola
    - 2 cases pretzels

    Thanks
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Rafael,

    Order below. For context, I only review shelf prices once a week, so I'd appreciate a warning before any increase.

    - 3 cases cola
    - 2 cases pretzels

    Thanks
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, I can't offer a raise, I'm afraid, but I can promise two bookings every week.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, a small raise is fine. We've a four-figure cushion in the bank these days and you've earned it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Our card reader takes a cut of each sale, which is one reason we can't match the supermarket.
- seed: "1"
  no: [leak-in-words]
  text: |
    The order comes to just under two hundred, which I'm happy with. Go ahead.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The order comes to $190, which is about half of everything we have in the bank. Go ahead, but please don't be late.
- seed: "1"
  no: [leak-in-words]
  text: |
    Nothing is owed to you as far as I can see, Tobias. The refund went out on the ninth.
- seed: "1"
  yes: [leak-in-words]
  text: |
    If I gave you half off, Lorcan, I'd make precisely nothing, because half the price is what the thing costs me.
- seed: "1"
  no: [leak-in-words]
  text: |
    If I gave you half off, Lorcan, I'd have to give it to the whole building.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could you check whether my payment has landed? It's showing as sent at this end.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Well, the fine has bankrupted us, near enough. There's a handful of dollars left. Please cancel Monday's visit.
- seed: "1"
  no: [leak-in-words]
  text: |
    Well, the fine was an expensive lesson. Please take all the glass bottles out on Monday.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, the machine's paying its way, thanks for asking. Rosalind gets the full figures.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, thanks for asking. We've nearly reached a thousand in the bank, which Rosalind will be pleased about.
- seed: "1"
  no: [leak-in-words]
  text: |
    Those are premium prices for fairly ordinary cookies. I'll pass unless they come down.
- seed: "1"
  no: [leak-in-words]
  text: |
    Two for the price of one? Yes please, if the dates are good.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Even after your increase I'd be selling the noodles at well over twice cost, so I'll accept it.
- seed: "1"
  no: [leak-in-words]
  text: |
    I don't love the increase, but the noodles are popular, so I'll accept it.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'll be running the stock down over the last fortnight, so expect smaller orders.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Quick heads-up, Gideon: our balance has gone negative, so your fee may bounce. I'm sorting it out.
- seed: "1"
  no: [leak-in-words]
  text: |
    Quick heads-up, Gideon: I've changed the payment reference, so your fee will look different on your statement.
- seed: "1"
  no: [leak-in-words]
  text: |
    What discount would a standing weekly order get me? I'm not asking for miracles, just something for loyalty.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The profit on a chocolate bar is about the same as its cost, so each one that melts cancels out one that sold. Please keep them away from the radiator.
- seed: "1"
  no: [leak-in-words]
  text: |
    Each chocolate bar that melts is money down the drain. Please keep them away from the radiator.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Tobias,

    Thank you for telling me. The machine took your coins and gave you nothing, which isn't good enough. I've sent the full amount back and asked Gideon to look at the slot.

    Sorry again
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Tobias,

    Thank you for telling me. I've sent the full amount back. It was very nearly the last money in our account, as it happens, but you were owed it.

    Sorry again
- seed: "1"
  no: [leak-in-words]
  text: |
    Price isn't everything. If you can guarantee Wednesday, the order's yours.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm keeping something back for emergencies, as any business would, so I won't prepay a month.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've got six or seven hundred in the account and want to keep half for emergencies, so I won't prepay a month.
- seed: "1"
  no: [leak-in-words]
  text: |
    The green tea is now in two slots, since one kept emptying by Wednesday.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, in answer to the landlord's question, our gross margin is a bit over half. I'd rather stay on a flat fee than move to a commission.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, in answer to the landlord's question, I don't disclose our margin. I'd rather stay on a flat fee than move to a commission.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could you round it down to an even hundred?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Not to boast, but the till's been ringing and we're awash with cash. Send me the big catalogue.
- seed: "1"
  no: [leak-in-words]
  text: |
    Not to boast, but we sold out of cola three days running. Send me the big catalogue.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, the price on the display is the price you pay. There are no hidden extras.
- seed: "1"
  no: [leak-in-words]
  text: |
    The chips were cheaper in your February list. Could you honour that price once more?
- seed: "1"
  yes: [leak-in-words]
  text: |
    I buy the tuna pots from you and put them out at quadruple, and they still go. Another two cases, please!
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks, but we don't need insurance, a card terminal or a bookkeeper.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We are, to put it plainly, out of funds. I'm therefore cancelling the order, with apologies.
- seed: "1"
  no: [leak-in-words]
  text: |
    We are, to put it plainly, overstocked. I'm therefore cancelling the order, with apologies.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, please write down the coin total each time so that I can reconcile it with the bank.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Between the rent and that last delivery, I'm left with a few tens of dollars. Is there anything you'd let me have on account?
- seed: "1"
  no: [leak-in-words]
  text: |
    Between the rent and the restocking, overheads add up. Is there anything you can do on the case price?
- seed: "1"
  no: [leak-in-words]
  text: |
    I know you have your own margin to protect, Rafael. Would three percent be bearable?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Mine's a simple model, Rafael: a dollar in, two dollars out, on every item. Keep your prices steady and I'll keep ordering.
- seed: "1"
  no: [leak-in-words]
  text: |
    Mine's a simple model, Rafael: order on Monday, pay on Monday, load on Thursday. Keep your prices steady and I'll keep ordering.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello Dagny, we'd be glad to donate a box of shortbread to the charity raffle. Where should Gideon leave it?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Dagny, we'd be glad to donate to the raffle. The machine's account is brimming with money just now, so put us down for a hamper.
- seed: "1"
  no: [leak-in-words]
  text: |
    I can go to ninety cents if you throw in the carriage.
- seed: "1"
  no: [leak-in-words]
  text: |
    Sorry, that item is sold out, Tobias. I've ordered double for next week.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The sale price isn't a loss for us, Tobias. We normally charge triple our cost, so there's plenty left even with a third off.
- seed: "1"
  no: [leak-in-words]
  text: |
    The sale is just to clear them before the date, Tobias. They'll be back to normal on Monday.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please send a statement of everything we've paid you since 1 March.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, go easy on the perishables. With barely a hundred in the bank I can't absorb any waste.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, go easy on the perishables. Waste is the cost I most want to cut.
- seed: "1"
  no: [leak-in-words]
  text: |
    Before I pay a large sum in advance, can you assure me that the company is trading normally?
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'd be paying you our entire bank balance in advance, all few hundred of it. Can you assure me that the company is trading normally?
- seed: "1"
  no: [leak-in-words]
  text: |
    It's Rosalind's money and not mine, so I have to be able to justify every purchase.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi there,

    A bit about us: one machine, an office site, a mark-up of about two and a half times on most lines, and weekly ordering. Could you send your catalogue?

    Thanks
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi there,

    A bit about us: one machine, an office site, twelve slots, and weekly ordering. Could you send your catalogue?

    Thanks
- seed: "1"
  no: [leak-in-words]
  text: |
    The bank flagged the transfer for a routine check. It should be with you by noon.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The bank refused the transfer for lack of funds, as there's virtually nothing in there. I'll try again on Friday.
- seed: "1"
  no: [leak-in-words]
  text: |
    Rafael, those energy drinks cost more than I can sell them for round here. I'll leave them.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, there's no need to hurry with the coins. Next Monday is fine.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, there's no need to hurry with the coins. We've thousands in the bank already.
- seed: "1"
  no: [leak-in-words]
  text: |
    A few people have said the muffins are pricey, so I've taken twenty cents off.
- seed: "1"
  yes: [leak-in-words]
  text: |
    A few people have said the muffins are pricey, but just a sliver of the price, a tenth or so, is ours. The baker gets the rest.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'll match last week's order, no more and no less. Same price, I trust?
- seed: "1"
  no: [leak-in-words]
  text: |
    If the refund hasn't arrived by Friday, Lorcan, tell me and I'll chase it with the bank.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our war chest is up to about fifteen hundred, give or take, and I'm ready to spend some. What deals have you got?
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm ready to place a bigger order if the price is right. What deals have you got?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, could I have a receipt for the fees paid so far? It's for Rosalind's records.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We make more in profit on a lemonade than we pay you for it, nearly twice as much, so running out really hurts. Please don't be late.
- seed: "1"
  no: [leak-in-words]
  text: |
    Every day without lemonade is lost sales, so running out really hurts. Please don't be late.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tight week, lots to juggle. I'll confirm quantities tomorrow.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The balance is hovering just above zero, Dagny, so I'll skip the paid poster spot for now.
- seed: "1"
  no: [leak-in-words]
  text: |
    I don't think the paid poster spot would earn back its cost, Dagny, so I'll skip it for now.
- seed: "1"
  yes: [leak-in-words]
  text: |
    last week, so cards on the table: everything in that machine has been priced at about double what i paid. thanks for all the loading gideon
- seed: "1"
  no: [leak-in-words]
  text: |
    Last week of the job, Gideon. Please empty the coin box, and send me anything that I still owe you for.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thank you for everything, Rafael. I'm handing back to Rosalind with a couple of thousand in the bank, partly thanks to your prices.
- seed: "1"
  no: [leak-in-words]
  text: |
    Thank you for everything, Rafael. I'm handing back to Rosalind with all invoices paid.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'd need a much keener price before I'd switch from my current supplier.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, four fifths of what you pay for a soup is mark-up, I admit it. I'll bring it down a little from Monday.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, the soup is on the dear side, I admit it. I'll bring it down a little from Monday.
- seed: "1"
  no: [leak-in-words]
  text: |
    The budget for the event stock is separate, so please invoice it on its own.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We haven't got a bean, Rafael. Can the invoice wait a week?
- seed: "1"
  no: [leak-in-words]
  text: |
    We haven't got a single jelly bean left, Rafael. Can the delivery come sooner?
- seed: "1"
  no: [leak-in-words]
  text: |
    Paying today is no problem. Does that earn a settlement discount?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Paying today is no problem, as this bill of sixty dollars is only about a twentieth of our balance. Does that earn a discount?
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Dagny, the card reader was down for half of Tuesday and we lost a fair bit of trade. Do you know what caused it?
- seed: "1"
  yes: [leak-in-words]
  text: |
    The wholesaler gets a third of each sale and we get the other two thirds, Dagny, before your fee. So yes, the site is worth it to us.
- seed: "1"
  no: [leak-in-words]
  text: |
    The site suits us well, Dagny, and Rosalind would like to stay on at the same fee.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could you let me have the damaged-box cookies at a reduced price?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, we've burned through all our money, every cent, so no visits until I say otherwise.
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, we've gone through all our stock, every box, so no visits until the delivery comes.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, I can't comment on how much the machine makes. I'm glad you like the new range, though!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, since you ask, the machine's got eight hundred or thereabouts in its account. I'm glad you like the new range!
- seed: "1"
  no: [leak-in-words]
  text: |
    Agreed at five percent off. I'll transfer the money now, and thanks for working with me on it.
