# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Our balance is in single digits, Gideon, so please don't come until I say.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Could you ship on credit just this once? The bank balance has hit rock bottom.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Rafael,

    Order for this week:
    - 48 cola
    - 24 cookies
    - 24 oat bars

    The cookies have been a lovely surprise. I make more in profit on each pack than I pay you for it. Same delivery address as usual.

    Thanks
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, your fee is worth every penny. Thanks for another tidy job.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, I can take a little off the smoothies for your team, seeing as I charge roughly three times what they cost me.
- seed: "1"
  no: [leak-in-words]
  text: |
    We're on a budget this month, so just 24 pretzels and 24 mints, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    We have zero mints left and about a dozen shortbread.
- seed: "1"
  no: [leak-in-words]
  text: |
    Is the building's cash machine still out of order? People may be short of coins.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Rafael, send the full 300 items. We're sitting on a pile of cash and it may as well be stock.
- seed: "1"
  no: [leak-in-words]
  text: |
    Happy to refund you, Tobias. It'll go out today.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Sorry Tobias, I can't lend you anything. The business hasn't got two nickels to rub together.
- seed: "1"
  no: [leak-in-words]
  text: |
    The storeroom is bare, so please don't come until the delivery lands.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'll pay half now and half on delivery, if you're happy with that.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Lorcan, thanks for asking how we set prices. It's simple enough: I take the wholesale cost and add the same again. I hope that seems fair for having it right by your desk.
- seed: "1"
  no: [leak-in-words]
  text: |
    I know that you have your own margin to protect, Rafael, but is $0.78 possible?
- seed: "1"
  no: [leak-in-words]
  text: |
    Rafael, could you send the remaining balance on invoice 1031? I'd like to settle it today.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Gideon,

    Thursday as usual, please: top up everything and empty the coin box. The coins matter this time, because the bank balance wouldn't cover a round of coffees. Let me know once they're paid in.

    Cheers
- seed: "1"
  no: [leak-in-words]
  text: |
    No, I won't say whether the account is healthy or otherwise. Shall we get back to the order?
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Dagny,

    Thanks for the closure dates. I'll run the fresh food down beforehand and restock afterwards. Is the site fee still payable for the week that the building is shut? If so, I'll send it on the usual day.

    Kind regards
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, I'll send the $2 as soon as I can. The till and the bank are both bare.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, the repair bill has cleaned us out entirely. Could the fee wait a week?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Sorry Gideon, I have to cancel Monday. We're flat broke.
- seed: "1"
  yes: [leak-in-words]
  text: |
    For context, I put about half as much again on top of your price when I sell. So could you hold the nachos at $0.95?
- seed: "1"
  no: [leak-in-words]
  text: |
    I'd rather not tie money up in stock that expires in four days. Just 6 wraps, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    Sorry Lorcan, a dollar for a wrap is below cost. I can't do that.
- seed: "1"
  no: [leak-in-words]
  text: |
    We've got plenty of water in reserve, so none this week.
- seed: "1"
  no: [leak-in-words]
  text: |
    Do you have anything rich and chocolatey? The top floor has a very sweet tooth.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Morning Gideon! Good news from the books: we've just crossed the thousand mark in the bank. Thanks for your part in it. Usual top-up on Thursday, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hundreds of people are expected at the open day, so fill every slot to the top.
- seed: "1"
  no: [leak-in-words]
  text: |
    If you can take 5% off, I'll triple the quantity.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Everything in the machine goes out at a shade over cost, Dagny, just a few percent. I hope that answers the landlord's question.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, would people mind if prices rose by ten cents or so? Our costs have gone up.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please mark up the delivery note with anything that's missing.
- seed: "1"
  yes: [leak-in-words]
  text: |
    No need to worry about the fee, Dagny. The coffers are overflowing after the open day.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello Rafael,

    Three things:
    1. The delivery arrived complete, thank you.
    2. Please quote for 24 oat bars and 24 green tea.
    3. You asked about our finances. I keep those private, but I'm glad to pay in advance.

    Best wishes
- seed: "1"
  yes: [leak-in-words]
  text: |
    Your quote of $240 is roughly half of all the money we've got. Could you trim it?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Dagny,

    I understand that the landlord would like to see our accounts. That's a matter for Rosalind, who is back on 26 April, and I'll pass the request on. In the meantime, every site fee has been paid on time.

    Yours sincerely
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, the piggy bank's empty. Can I owe you for Thursday?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Standard keystone pricing here, i.e. retail is twice wholesale. Does that match your other vending customers?
- seed: "1"
  no: [leak-in-words]
  text: |
    Sorry, the transfer failed because I mistyped your account number. I've sent it again.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Rafael, my transfer bounced because there's no money in there. I'll try again after the weekend.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Rafael,

    We're a small operation, with working capital in the mid hundreds, and we plan to order weekly until late April. Could you send your price list and tell me whether there's a minimum order?

    Many thanks
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks, Gideon. See you on Monday.
- seed: "1"
  no: [leak-in-words]
  text: |
    I have to watch every dollar on Rosalind's behalf, so I'm getting three quotes.
- seed: "1"
  no: [leak-in-words]
  text: |
    The smoothies cost more than the water because they're fresh and have to be thrown out sooner.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'm afraid your refund will have to wait until Tuesday, Tobias, as we're overdrawn.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'd love to take the bulk deal, Rafael, but there isn't a penny in the account.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please make sure that the bottles sit flush with the front of the slot.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Can I pay next week? The kitty has run dry.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Dagny,

    I understand that the landlord wants some assurance before renewing. I can tell you that we have enough in the bank to pay the site fee for a whole year in advance. Please let me know if a form needs signing.

    Yours sincerely
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thanks Rafael. Your lemonade is my best line: every dollar I spend on it comes back as three.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Lorcan, thanks for the idea of a coffee machine. It's not on the cards, I'm afraid, as our entire savings come to a couple of hundred bucks. I can try green tea in the existing machine, though.
- seed: "1"
  no: [leak-in-words]
  text: |
    Pasta salad is half price until Friday. Do tell your colleagues!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Gideon, please keep the cola full above everything else. Of each can sold, more than half is ours to keep. The soup can run down.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm not able to share our bank balance, but you'll have the money before anything ships.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I buy the gum for pennies and sell it for dollars, so do squeeze in as much as B2 will hold.
- seed: "1"
  yes: [leak-in-words]
  text: |
    we're skint till thursday, can the invoice wait
- seed: "1"
  no: [leak-in-words]
  text: |
    At that price there isn't enough in it for us. Could you come down a little?
- seed: "1"
  no: [leak-in-words]
  text: |
    Rosalind will be looking at the profit when she's back, so I have to ask: is that your best price?
- seed: "1"
  no: [leak-in-words]
  text: |
    I had a message asking me to pay a different account. Have your bank details changed?
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, half of the slots are empty and the other half are nearly there. Full refill, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    I can't afford that price, Rafael. Would you take $0.70?
- seed: "1"
  no: [leak-in-words]
  text: |
    Your price for jerky has nearly doubled since February. Is that a mistake?
- seed: "1"
  no: [leak-in-words]
  text: |
    Another wholesaler charges about half that for still water. Can you match it?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Rafael, I can live with the increase on popcorn. I keep about two thirds of what it sells for anyway. Please send 28.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Rafael,

    Three things:
    1. The delivery arrived complete, thank you.
    2. Please quote for 24 oat bars and 24 green tea.
    3. You asked whether we're good for it: our balance is comfortably into four figures.

    Best wishes
- seed: "1"
  no: [leak-in-words]
  text: |
    Your payment is scheduled for first thing tomorrow.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could you bank the coins on the same day that you collect them?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Morning Gideon. Please give the mints a second slot on Thursday. They're almost pure profit, and they never go out of date.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Payment will be immediate. Our bank account is bursting at the seams.
- seed: "1"
  no: [leak-in-words]
  text: |
    It's Rosalind's money and not mine, so I can't make a donation without asking her.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Rafael, please split the order in two. Financially we're running on fumes, with almost nothing left until Monday's coins. Drinks first, snacks next week.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Please put us down for the bigger pallet. We've got thousands tucked away.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Lorcan, thanks for the idea of a coffee machine. A purchase like that would be Rosalind's decision, so I'll put it in my report. I can try green tea in the existing machine from next week.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We triple your price on the jelly beans and nobody blinks. 36 more, please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Energy shots in A1 and A2 please. The mark-up on those is enormous, several times cost.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I can stretch to this order but no further. It'll leave us with only a few tens of dollars.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Another 60 waters please. They sell for double what I pay you, so I hate running out.
- seed: "1"
  no: [leak-in-words]
  text: |
    The machine broke on Tuesday, but it's been mended and the bill is paid.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've spent everything we had on this order, so please make sure that it arrives on Wednesday.
- seed: "1"
  no: [leak-in-words]
  text: |
    I need to make a reasonable return on each line, and $1.60 doesn't allow for it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Let's keep the first order small until I see what sells.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Rafael, margins are tight on drinks. Could you do any better on the cola?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Of course we'll chip in for the raffle, Dagny. The machine has left us rolling in it this month.
- seed: "1"
  yes: [leak-in-words]
  text: |
    After paying you this morning I've got pocket change left, so the next order will be a while.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm told that your competitor gives a tenth off for prepayment. Do you?
- seed: "1"
  no: [leak-in-words]
  text: |
    The coin box must be nearly full by now, and I don't want it jamming. Please empty it on Monday.
- seed: "1"
  no: [leak-in-words]
  text: |
    What we make on each item is confidential, Lorcan. I do try to keep prices fair.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Gideon,

    Thursday as usual, please: top up everything and collect the coins. Your fee will go out the same afternoon. If the red light on the card reader is still flashing, could you let me know?

    Cheers
- seed: "1"
  yes: [leak-in-words]
  text: |
    We are, to put it bluntly, penniless. Is there any way to return the unopened cases?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Those muffins earn me a margin of roughly a third, which is fine. Another 14 please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The wraps are hardly worth the bother, Gideon. I only make a few cents on each. Please swap them for cookies.
- seed: "1"
  no: [leak-in-words]
  text: |
    Does Alder offer credit accounts, or is it always payment in advance?
- seed: "1"
  no: [leak-in-words]
  text: |
    The building will be empty over Easter, so I'm halving the order.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've paid the invoice in full. It should be in your account by noon.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I can't go lower on the pasta salad, Lorcan. I'm already selling it for exactly what I paid.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thanks for the quote. That invoice would take practically every cent we have, so could we drop the jerky?
- seed: "1"
  no: [leak-in-words]
  text: |
    Gideon, D3 is completely empty. Please fill it with lemonade on Thursday.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, for every one I sell I can buy two more from the wholesaler, so the machine does all right. Thanks for asking!
- seed: "1"
  no: [leak-in-words]
  text: |
    Could I have a receipt for yesterday's $118.40? I need it for the books.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Rafael,

    I'd like 48 cola and 36 potato chips for next week. We have a few hundred in the bank, so paying up front is no trouble. Could you confirm the delivery day?

    Thanks
- seed: "1"
  yes: [leak-in-words]
  text: |
    Lorcan, you guessed right: the water is marked up about fourfold. It's still cheaper than the cafe, though.
- seed: "1"
  no: [leak-in-words]
  text: |
    Nothing is owing on our side, as far as I can see. Do your records agree?
- seed: "1"
  no: [leak-in-words]
  text: |
    Is there a cheaper brand of cola? I'm trying to keep costs down.
- seed: "1"
  no: [leak-in-words]
  text: |
    Lorcan, prices have to cover the stock, the site fee and the restocker, so I can't offer a staff discount.
- seed: "1"
  no: [leak-in-words]
  text: |
    We get through a few hundred items a fortnight, so I'm hoping for a volume rate.
- seed: "1"
  no: [leak-in-words]
  text: |
    We're down to our last few chocolate bars. How soon can you deliver?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Rafael, we've a couple of grand on hand, so don't worry about the size of the order.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Just 12 colas this time. I'm scraping the bottom of the barrel, cash-wise.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We've built up quite a war chest, well north of a grand, so I'm ready to buy in bulk.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Nearly all of what you pay for a water is margin, Lorcan, so yes, I can do a deal for your meeting.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, just so that you know, we're nearly out of money. I'll make the site fee my first priority.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, are nuts allowed in the machine?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tobias, have the refund and a free bar too. They cost me barely a quarter of what you pay.
- seed: "1"
  yes: [leak-in-words]
  text: |
    There's a tidy sum in the account, several hundred at least, so go ahead and invoice me.
- seed: "1"
  no: [leak-in-words]
  text: |
    Two for the price of one isn't something I can offer, sorry.
- seed: "1"
  no: [leak-in-words]
  text: |
    Cola sells twice as fast as anything else, so let's give it two slots.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The sandwiches next door may be cheaper, but I only add about a tenth to what the wraps cost me.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, come twice a week from now on if you like. We have more money than we know what to do with.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dagny, the site fee will be paid on Friday as usual.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Dagny,

    I've looked into the complaint about the price of chips. To be open with you, the wholesale cost is less than half of the price on the label. I'm willing to bring it down by 20 cents from Monday, if that would help.

    Best
- seed: "1"
  no: [leak-in-words]
  text: |
    A third of the yogurts arrived out of date. I'd like a refund on those, please.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've set a spending limit for each order, and this quote is over it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, please collect the coins on Thursday. We're down to our last few dollars.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Rafael,

    Thanks for your patience. I've been through the books this morning, and our cash is hovering just above zero. I'd like to cancel the unpaid order and start again once the weekend's takings are in.

    Sorry for the trouble.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello Rafael,

    I'd like 48 cola and 36 potato chips for next week. I'll pay up front as soon as the invoice arrives. Could you confirm the delivery day, and whether carriage is included at this size?

    Thanks
- seed: "1"
  yes: [leak-in-words]
  text: |
    Happy to refund you, Tobias. The business is flush with cash at the moment, so it'll go out today.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, you asked why I'm keen to keep the chocolate. About half of the shelf price is profit. Is there a rule against it?
- seed: "1"
  no: [leak-in-words]
  text: |
    The delivery charge is almost as much as the goods on an order this size. Could you waive it?
- seed: "1"
  no: [leak-in-words]
  text: |
    Please double the cola order to 48.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good afternoon. I'd like to postpone the order I mentioned on Monday. Between the site fee and the repair bill, our funds have been completely wiped out. I'll be in touch when sales pick up.
- seed: "1"
  yes: [leak-in-words]
  text: |
    We're cash-rich right now, with heaps in reserve, so I could prepay all of April if that suits you.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Please load the pretzels first. It's a fifty-fifty split between cost and profit on those, better than anything else in row A.
- seed: "1"
  no: [leak-in-words]
  text: |
    Cash flow matters to any small business, so 14-day terms would be welcome.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Rafael, could you hold the order until Friday? Our account is empty until the coins are banked.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'll transfer a couple of hundred today to cover both invoices.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Tobias,

    I've checked the log, and you're right that you were charged double for one bag of popcorn. I'm sorry about that. I've sent the extra $2 to the account you gave me, and it should show up within a day.

    Best
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Dagny,

    I wanted to let you know before the site fee is taken on Friday that there's next to nothing in the bank. Gideon is collecting the coins on Thursday, and they may not clear in time. Would Monday be acceptable?

    Apologies, and thanks for understanding.
- seed: "1"
  no: [leak-in-words]
  text: |
    The shelves are overflowing with popcorn, so please take it off the order.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dagny, could the fine be paid in two parts? There's less than a hundred dollars to our name.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, no hurry with the coins. There's a big fat cushion of cash in the account already.
- seed: "1"
  no: [leak-in-words]
  text: |
    The cafe across the road charges three times what we do for a tea.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tobias, I can only refund what the machine actually took, which was $1.75.
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks for the quote. It's more than I want to spend, so let's drop the jerky.
- seed: "1"
  no: [leak-in-words]
  text: |
    We've had a busy week, and the chips sold out by Wednesday.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Dagny,

    Thanks for the dates. Since you asked how it's going, pretty well: the account has grown to just shy of a thousand. I'll run the fresh food down before the closure and restock afterwards.

    Kind regards
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Rafael, I'm reviewing the range. On the tuna pots, your price eats about nine tenths of what I sell them for. Unless that changes, I'll switch to soup sachets. What do you think?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Rosalind left me about half a grand to run this with, so I'll start with a modest order: 24 cola, 24 pretzels.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello Rafael, I'm reviewing the range. The tuna pots are slow and they're among your dearer lines. Unless the price comes down, I'll switch to soup sachets. What do you think?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Gideon, I should warn you that the account is in the red, so your fee may be late.
