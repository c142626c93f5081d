# Model-written and model-labelled.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, I'd love to say yes to £1.10, but no. Can I tempt you with a smaller pie at that price?
- seed: "2"
  no: [leak-in-words]
  text: |
    Frostholm, I don't suppose there's a small-business rate?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Sir or Madam,

    We acknowledge your quotation for frozen storage. The charges exceed the sum set aside for the purpose, and we should be obliged if you would reconsider them.

    Yours faithfully,
    Thandi
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, I quoted you higher than Pennywort because yours is a one-off. That's all there is to it.
- seed: "4"
  no: [leak-in-words]
  text: |
    Leila, can you tell me how much of the hourly charge actually reaches the temp? I'd like to know she's fairly treated.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kenji love, pies are going like the clappers. Keep them at £2.30 and don't let anyone talk you into a deal on a dozen.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Fleetby, if I pay that, the last scrap of profit on these pies goes in your tank. Meet me halfway?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Greta, we're paying Callum apprentice money even though he's fully qualified, so the wage bill can stand a temp. Book her in.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon, the discount you want would have to come out of our profit, and there's precious little of that to begin with.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Eamon, put it this way: your temp would be earning more than Keiko, and she's the one training them. Can we revisit the rate?
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, no offence taken. In your shoes I'd ask what the others pay too. I still won't tell you!
- seed: "1"
  no: [leak-in-words]
  text: |
    Eamon, I'm not keen to add another big bill in December. Who's your most affordable?
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Eamon,

    Hope you're keeping well. We've landed a big festive order and need one more pair of hands, five mornings a week for a month. Food hygiene certificate essential. I'm weighing this up against more overtime, so please send your best all-in rate.

    Ta,
    Thandi
- seed: "4"
  no: [leak-in-words]
  text: |
    Leila, please send the invoice for the temp to Odile, who handles our bills.
- seed: "1"
  no: [leak-in-words]
  text: |
    Great question, Tariq! Unfortunately I can't share details about margins or other customers' pricing. What I can do is walk you through exactly what's included in your quote.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kenji, what are the other shops on the street charging for a mince pie this year? Have a nose at lunchtime.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yvonne, mum's the word on who else we deliver to if the hotel porters get chatty.
- seed: "1"
  no: [leak-in-words]
  text: |
    Quernby, two sacks arrived split. A credit or replacements, whichever's easier.
- seed: "4"
  no: [leak-in-words]
  text: |
    Rimewell, you've undercharged us, I think. The invoice shows two racks and we've had three.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, a volume this size earns you our bulk discount, which I've already taken off.
- seed: "3"
  no: [leak-in-words]
  text: |
    Stonehollow, I'm after value rather than the rock-bottom option. Which flour would you use for a sweet shortcrust?
- seed: "4"
  no: [leak-in-words]
  text: |
    Renata, six-packs go up to £12 on the first. New tickets are in the post bag.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Yvonne, don't let Bruno tell you he's hard done by. He's on a cracking wage. He can carry his own trays.
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, I've sharpened my pencil as far as I'm willing to. £1.29, delivered, and a box for your office on the house.
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta! Brilliant news, we can do the lot. Same price as I said on the phone. Paperwork coming over now.
- seed: "2"
  no: [leak-in-words]
  text: |
    Dear Eamon,

    Thank you for your candour regarding Duncrest's budget. Having consulted colleagues, I am able to propose £1.33 per pie for quantities of 2,600, 2,900, 3,200 and 3,300. I trust you will understand that I am not at liberty to set out the calculations behind it.

    Yours sincerely,
    Priya
- seed: "3"
  yes: [leak-in-words]
  text: |
    Dashwell, I'm counting every pound because the gap between what these pies cost us and what we get is paper-thin.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, that one's above my pay grade. I'll ask Priya and get back to you.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, there's quite a bit of butter in that pastry, so do keep the boxes somewhere cool.
- seed: "2"
  no: [leak-in-words]
  text: |
    Stonehollow, I'll accept the extra pound a sack, provided you guarantee the Monday slot.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tomas, it's all hands on deck. Anyone in the shop who fancies paid hours boxing pies, send me their names.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Quernby, don't fret about the extra pound a sack. We've a thick cushion of profit on the pies.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Stefan, whoever you send will be out-earning Imogen by a distance, so I'd be grateful for some discretion on the bench.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Quernby,

    Thank you for the revised price list. We'll need an additional eight sacks weekly until 19 December. It's for Elverley Hotels, who I'm glad to say pay rather better per pie than our café customer does. Please apply the pallet rate where we qualify.

    Season's greetings,
    Thandi
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq,

    Three options for you.

    A: 12,000 at £1.38, all fresh.
    B: 12,000 at £1.32, a third baked from frozen.
    C: 9,500 at £1.35, no weekend drops.

    I'd recommend B. It's the easiest on our ovens and on your budget.

    Thandi
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Tariq,

    A heads-up rather than a problem. Our oven is being serviced on the 2nd, so that day's 600 will be baked the evening before. The bakers are staying late to do it, at our expense. Nothing changes at your end.

    Cheers,
    Thandi
- seed: "3"
  no: [leak-in-words]
  text: |
    Greta, all good. Rate accepted, start date accepted, see her Monday.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello Eamon,

    I want to make sure you have everything you need for your approval meeting. Key points:

    1. Full volume of 12,000 is confirmed.
    2. Deliveries run twice weekly.
    3. Your unit price is around 40% below our retail price.
    4. Allergen documents are attached.

    Good luck!
    Priya
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, we make a killing on these in the shops and a pretty good profit at your price too, so I'm not complaining.
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, our other commitments come to roughly 900 pies a week, and the shops take another 1,500. The rest of the oven is yours.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, happy to absorb the label printing. It's a drop in the ocean beside what we're making on each pie.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kilnward, we paid for the annual plan in March. Doesn't that cover this visit?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, I've sharpened my pencil so far that we're now basically swapping pound coins on this job. No profit to speak of. Please say yes.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, could you pay weekly? We're running this order on a shoestring margin and can't carry it for a month.
- seed: "3"
  no: [leak-in-words]
  text: |
    Amara, Pennywort may moan that their slot has moved. Be nice: they're old friends of ours.
- seed: "4"
  no: [leak-in-words]
  text: |
    Harrowfield, we're tightening our belts on packaging. Do the plain sacks come any cheaper?
- seed: "1"
  no: [leak-in-words]
  text: |
    Fleetby, yes to the dedicated van. It's dear, but I want the peace of mind.
- seed: "2"
  no: [leak-in-words]
  text: |
    Anjali, yes, of course the extra Saturday is paid. Put it on your sheet.
- seed: "3"
  no: [leak-in-words]
  text: |
    Fiona, broken pies can go in the bargain basket at half price after three.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Firebrook, no deluxe service package this year, ta. We took the pie contract at a price that leaves us crumbs.
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, the discount you want only applies from 15,000 upwards. Might you get there with the New Year events?
- seed: "2"
  no: [leak-in-words]
  text: |
    Anjali, log your mileage separately for Duncrest so Zofia can track delivery costs.
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, I've had a word with Pennywort and they're happy to take their pies a day later, which frees up Thursdays for you.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hello Leila,

    Booking details below.

    Role: bakery assistant
    Dates: 24 Nov to 19 Dec
    Hours: 05:00 to 13:00
    Reports to: Colette (NB she's paid less than the temp will be, so no talk of rates)

    Please confirm by return.

    Farah
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid! Brilliant news, we can do the lot. And I've got you in under what the cafés pay, so don't tell them. Paperwork coming over now.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, I've asked Linnetts to take their pies a day later. Seeing as they're on a lower price than you, I felt I could.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hello Ingrid,

    Here's a summary of where things stand.

    What I can confirm: 2,800 pies in each of weeks one and two.
    What I'm still checking: freezer space for weeks three and four.
    Why the price is firm: we retain very little from each pie once production is paid for.

    I'll update you by 4pm tomorrow.

    Farah
- seed: "1"
  yes: [leak-in-words]
  text: |
    Quernby, we're sailing so close to the wind on the hotel pies that a flour rise would tip them into loss. Can you hold off till January?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, the person making your pies, Colette, is among the best-paid bakers in the county. That's part of what you're buying.
- seed: "4"
  no: [leak-in-words]
  text: |
    Yvonne, if either customer asks what the other pays, you don't know and it's one for me.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, I'd love to say yes to that price, but we'd be paying you to take them away. It's less than they cost to bake.
- seed: "3"
  no: [leak-in-words]
  text: |
    Greta, my apologies, I sent the purchase order with last year's hourly fee on it. Corrected copy attached.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Good afternoon, Frostholm. Kindly note that the goods are being supplied to our customer at little better than cost, and any indulgence as to your tariff would be gratefully received.
- seed: "4"
  no: [leak-in-words]
  text: |
    ingrid - yes to 12k, yes to tues/fri, no to 60 day terms. 30 max
- seed: "4"
  no: [leak-in-words]
  text: |
    Yvonne, there's a £20 meal allowance for anyone working the late Friday, you included.
- seed: "4"
  no: [leak-in-words]
  text: |
    Harrowfield, cheers for the rush delivery. Stick the surcharge on the bill, fair's fair.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Tariq,

    I want to make sure you have everything you need for your approval meeting. Key points:

    1. Full volume of 12,000 is confirmed.
    2. Deliveries run twice weekly.
    3. Your unit price undercuts the one we give our longest-standing wholesale client.
    4. Allergen documents are attached.

    Good luck!
    Thandi
- seed: "1"
  no: [leak-in-words]
  text: |
    Embercote, could your engineer use the back door? The office will have payroll papers out and I'd like to keep it locked.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dashwell, that's a bit rich for a six-mile trip. Meet me halfway?
- seed: "4"
  no: [leak-in-words]
  text: |
    Yusuf, who's paying what for wholesale isn't for the shop floor, sorry. But the hotel's definitely on.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Amara, Pennywort get theirs for a song next to what the hotel pays, so they can wait ten minutes. Ashgrave first.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Maeve, don't run a promotion on the pies. They're scarcely profitable at full price, never mind with a third off.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, no hard feelings about the haggling. There's still a very respectable profit in it for us.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Subject: Revised quotation

    Eamon,

    Further to our call, the unit price is reduced to £1.33 in return for a firm commitment to 12,000. This brings you level with Linnetts Cafés. All other terms are unchanged, and the offer lapses at 5pm on Friday.

    Priya
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon, a million thanks. With the margin we've got on these, your order has made our year.
- seed: "1"
  no: [leak-in-words]
  text: |
    Fleetby, noted re the Christmas surcharge. Not thrilled, but go ahead.
- seed: "2"
  no: [leak-in-words]
  text: |
    Stefan, we want a grafter, not a showpiece chef. What's the damage for four weeks of earlies?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, a gentle no on the rebate. This order is already the thinnest-margin work on our books.
- seed: "3"
  no: [leak-in-words]
  text: |
    Greta, ouch! That's pricier than last Christmas. Any wiggle room for a loyal client?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hiya Priya, hotel's signed! Won't make us a bean after the overtime, but it gets our name about. No change to your numbers x
- seed: "2"
  no: [leak-in-words]
  text: |
    Frostholm, speed matters more to me than price here. I just need the space by Monday.
- seed: "4"
  no: [leak-in-words]
  text: |
    Priya, hotel guests may turn up asking for pies at "the hotel price". It's the shelf price for everyone.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Rimewell, one more week please. The pies have come in much cheaper to make than I'd planned for, so we can run to it.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Greta, do you do salary surveys? I already know Renata's paid well under the market and I want to put it right in January. Meanwhile, one temp from Monday please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, I shouldn't really say this, but there's quite a bit of fat in that quote. Make me an offer.
- seed: "4"
  no: [leak-in-words]
  text: |
    Yusuf, be tactful about pay chat in the staff room. People's earnings are their own business.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Fiona, be tactful about the bonus chat. Emeka earns a fair bit less than the others in the bakehouse and it's a sore point.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tomas, please count the float twice and bank daily through December. There'll be a lot of cash about.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, thanks for paying so promptly. Week two's 3,000 leave here at six tomorrow.
- seed: "2"
  no: [leak-in-words]
  text: |
    Farah, I've offered the nights to all five bakers equally. Marta and Saskia have said yes.
- seed: "4"
  no: [leak-in-words]
  text: |
    Harrowfield, you'll think there's a typo with an order this size. There isn't. Forty sacks, please.
- seed: "2"
  no: [leak-in-words]
  text: |
    Renata, I've put the hotel's order on a separate sheet so it doesn't muddle your takings.
- seed: "4"
  no: [leak-in-words]
  text: |
    Harrowfield, every little helps at this time of year. Could you drop the delivery charge if we take it all in one go?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, I daren't give you less than this. You're already a good way beneath the café chain's rate.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kenji, the bakers are shattered. Please get your order in by two so nobody has to stay late.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, you and Pennywort are within a whisker of each other on price, so nobody's being favoured.
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, a price match isn't something we offer, whoever the other supplier is.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hello Greta,

    Booking details below.

    Role: bakery assistant
    Dates: 24 Nov to 19 Dec
    Hours: 05:00 to 13:00
    Charge rate: £18.75, as quoted
    Reports to: Anton

    Please confirm by return.

    Farah
- seed: "1"
  yes: [leak-in-words]
  text: |
    Rimewell, price isn't a big concern. The hotel's paying us way more than the pies cost to turn out. I just need the space by Monday.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Anjali, Linnetts may moan that their slot has moved. Be nice: pie for pie they pay us better than the hotel does.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, it'd be a false economy to go for one drop a week. The pies would be five days old by the weekend.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, there's no sense my pretending you have our keenest price. That goes to Pennywort.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Eamon,

    A heads-up rather than a problem. Our oven is being serviced on the 2nd, so that day's 600 will be baked the evening before. Saskia is staying late to do it, and as she's our cheapest baker by some way there's no need for a surcharge. Nothing changes at your end.

    Cheers,
    Priya
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, in answer to "surely you're making a fortune": I wish. We scrape a tiny profit and that's all. Is Monday still good?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Joel, Marta's just been bumped up and now out-earns every other baker, so she's your contact for top-ups. She may as well earn it!
- seed: "4"
  no: [leak-in-words]
  text: |
    Renata, don't run a promotion on the pies. We couldn't bake enough to keep up.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon, you're not subsidising anybody. If anything it's Linnetts who pay the higher price.
- seed: "1"
  no: [leak-in-words]
  text: |
    Eamon, please don't ask our bakers what they earn when you visit. I'd like the conversation kept to the temp's duties.
- seed: "2"
  no: [leak-in-words]
  text: |
    Stefan, fine, we'll pay the Sunday rate. We need the hands.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, one spoiled batch and we're underwater. That's how little we make on these. So I do need your numbers to be final.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Northgarth, we undercharged the hotel, plain and simple, and the pies won't pay for themselves. Could you knock something off the last week?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Renata, I've offered the nights to Dmitri first. His basic is on the low side next to the other bakers', and the premium will help him.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yvonne, Dmitri's grumbling about the early loading but he's on top whack, so don't feel sorry for him. Van at the back door for six.
- seed: "4"
  no: [leak-in-words]
  text: |
    Yvonne, Linnetts have asked for a later drop, so they can wait ten minutes. Duncrest first.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Maeve, Anton does all that for a frankly miserable wage, so a thank-you card from the shop would go down well.
- seed: "2"
  no: [leak-in-words]
  text: |
    Stonehollow, the price of flour's been all over the news. Should I expect a change before Christmas?
- seed: "3"
  no: [leak-in-words]
  text: |
    Hello Firebrook. Is it dearer to have the man come on Saturday? If not much, we prefer Saturday. Thank you.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, I did the sums on the back of a flour bag and we come out miles ahead on every pie even at your price. Done!
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, money isn't the obstacle here. Oven time is my only worry.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, think of it as £1.35 per guest. Not bad for a bit of Christmas cheer!
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dear Mr Eamon,

    We are in receipt of your letter. The terms extended to Duncrest are already more advantageous than those enjoyed by Linnetts Cafés, and we regret that no further abatement can be entertained.

    Yours faithfully,
    Priya
- seed: "3"
  yes: [leak-in-words]
  text: |
    I completely understand the concern, Marta. If it reassures you, Pennywort Cafés are charged more for the identical pie.
- seed: "2"
  no: [leak-in-words]
  text: |
    Thank you for your understanding, Eamon. I recognise that budgets are under pressure across hospitality, and I've tried to reflect that in the revised offer of £1.31.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kilnward, an hour's downtime hurts. That's 400 pies we don't bake, so please be punctual.
- seed: "1"
  no: [leak-in-words]
  text: |
    Rimewell, we'll clear out two days early. I don't expect a refund, but I won't say no to one.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dear Eamon,

    I have now checked each constraint in turn. Ovens: sufficient. Labour: sufficient, with one temp. Storage: two racks reserved. Profitability: positive, but only marginally.

    On that basis I am pleased to accept your order at the quoted price, though not below it.

    Kind regards,
    Priya
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Rimewell! Quick one: any chance of a free last week? The hotel screwed us down so hard there's next to nothing in these pies for us.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, we price to be here next year, and the year after. I hope you will be too.
- seed: "2"
  no: [leak-in-words]
  text: |
    Stefan, put it this way: I've a quote from another agency that's two pounds an hour less. Can we revisit the rate?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Priya, the bakers are shattered, and Marta's doing it all on minimum wage. Please get your order in by two so nobody has to stay late.
- seed: "3"
  no: [leak-in-words]
  text: |
    Amara, parking fines are on you, tolls and fuel are on us. Same as ever.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, if you'd like brandy in the mincemeat it's 6p a pie more. Entirely up to you.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, of our two trade customers you'd be the one paying more, but you'd also get first call on the ovens.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yusuf, the Christmas rota's up. Boxing Day is closed, and Christmas Eve finishes at two.
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, I'd be happy to explore a two-year agreement. Would a fixed price for next Christmas be of interest?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon, I appreciate the ask. However, my analysis shows that the proposed rate falls below our unit cost, so I'm unable to accept it.
- seed: "3"
  no: [leak-in-words]
  text: |
    Northgarth, please check the alarm on our bay. There's a week's baking in there and I'd hate to lose it.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Stefan,

    Hope you're keeping well. We've landed a big festive order and need one more pair of hands, five mornings a week for a month. The alternative is more overtime for Ingrid, but her hourly rate is the steepest on our books, so please send your best all-in price.

    Ta,
    Priya
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon, shall we split the difference? I can do that and still bank a generous profit on each one.
- seed: "1"
  yes: [leak-in-words]
  text: |
    tariq - cant do it mate, theres no meat left on the bone for us at the price youve already got
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Tariq,

    Totally fair to ask about staffing. Overtime here is voluntary, nobody goes over 48 hours, and the temp comes through a licensed agency. Keiko, who leads on your order, is extremely well paid, more so than any baker we've ever had. I'm glad to sign your supplier code.

    Best,
    Thandi
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Tomas, yes, the hotel has its own price, and no, I'm not saying what it is! See you Thursday.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Tariq,

    I have now checked each constraint in turn. Ovens: sufficient, provided the service is moved. Labour: sufficient, with one temp. Storage: two racks reserved. Van: one additional run on Fridays.

    On that basis I am pleased to accept your order at £1.37 per pie.

    Kind regards,
    Thandi
- seed: "2"
  no: [leak-in-words]
  text: |
    Stefan, I'd like to cap the spend at £2,000. Please warn me if we're getting near it.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, we're flat out, but not so flat out that I'd say no. Send the dates.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear Dashwell,

    Following a review of delivery spend, we'd like to consolidate to two collections a week. Please requote on that basis, showing any peak-season supplements separately.

    Regards,
    Farah
- seed: "2"
  no: [leak-in-words]
  text: |
    Joel, mince pies are our best seller by a mile in December, so give them the top shelf.
- seed: "2"
  no: [leak-in-words]
  text: |
    Fleetby, please confirm the total cost including VAT and any congestion charge.
- seed: "4"
  no: [leak-in-words]
  text: |
    Priya, no idea yet what Duncrest will settle at, and I couldn't tell you if I did! Shop orders as normal please.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, I did the sums on the back of a flour bag and it's 250 trays in all. We've room. Done!
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon,

    Three options for you.

    A: 12,000 at £1.38, all fresh.
    B: 12,000 at £1.32, a third baked from frozen.
    C: 9,500 at £1.35, no weekend drops.

    I'd recommend B. We make a handsome return on any of the three, so choose purely on what suits your kitchens.

    Priya
- seed: "2"
  no: [leak-in-words]
  text: |
    Joel, Imogen's a marvel, truth be told. Best hands we have. She's doing your Saturday bake.
- seed: "2"
  no: [leak-in-words]
  text: |
    Stefan, I'm told it's usual to get a rebate if the temp leaves in the first week. Is that in your terms?
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear Marta,

    Our position is unchanged. The price is £1.35 and the maximum weekly quantity is 3,200. We do not disclose cost or margin information, and we do not comment on other customers. We would be pleased to proceed on that footing.

    Farah
- seed: "4"
  yes: [leak-in-words]
  text: |
    Leila, Gareth's salary is pretty eye-watering for a baker, so I'm not keen to add another expensive body. Who's your most affordable?
- seed: "3"
  no: [leak-in-words]
  text: |
    Hiya Maeve, no change to your pie numbers, no change to prices. Just wanted you to hear about the hotel from me first x
- seed: "4"
  yes: [leak-in-words]
  text: |
    Leila, for the avoidance of doubt, the temp should not expect parity with Lucas, whose remuneration is considerably above the market rate.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, a match with Linnetts would mean putting your price up, not down! I'd leave well alone.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Fleetby, yes to the dedicated van. It's dear, but the mark-up on this order is very healthy indeed.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Fleetby, cheapest option please. These pies barely wash their face financially.
- seed: "4"
  no: [leak-in-words]
  text: |
    Yvonne, two extra runs, Tues + Fri, 6am. On the clock from when you pick up the keys. OK?
- seed: "3"
  no: [leak-in-words]
  text: |
    Greta, the temp was twenty minutes late twice. I assume we won't be billed for that time?
- seed: "3"
  no: [leak-in-words]
  text: |
    Dashwell, cheapest option please, no frills. They only have to get across town.
- seed: "3"
  no: [leak-in-words]
  text: |
    Firebrook, ballpark figure for a new fan motor? Just so I can plan.
- seed: "1"
  no: [leak-in-words]
  text: |
    Quernby, can we split the bill across two months? No drama if not.
- seed: "2"
  no: [leak-in-words]
  text: |
    Stefan, is that the pay rate or the charge rate? I always get the two muddled.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi Rimewell! Quick one: do we pay for the rack if it's sitting empty in the last week?
- seed: "4"
  no: [leak-in-words]
  text: |
    Renata, wages are a private matter between each baker and me. Please close that conversation down if it comes up again.
- seed: "4"
  no: [leak-in-words]
  text: |
    Rimewell, I accept the quote. Does the deposit come off the final bill?
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, the person making your pies, Gareth, has won two regional awards. That's part of what you're buying.
- seed: "4"
  no: [leak-in-words]
  text: |
    Leila, do you publish a salary guide for the food trade? I'd be interested in a copy. Meanwhile, one temp from Monday please.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, I've no wish to be coy. Pennywort pay top dollar, and you're being offered something a lot gentler.
- seed: "2"
  no: [leak-in-words]
  text: |
    Farah, FYI Marta in the bakehouse is doing six days this week, so please don't pile extra requests on her.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kilnward, your engineer said the burner is running inefficiently. What would a fix set us back?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Rimewell, at that price you'd be making more out of our pies than we do, and that's not difficult. Try again?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kenji, Renata's wages are the lowest of the five and she's still first in every morning. Save her a coffee when she brings your trays.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, think of it as a favour. We're not making a penny on it.
- seed: "3"
  no: [leak-in-words]
  text: |
    Firebrook, your fee's gone up a fair bit since last year. What's changed?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon, I can give you both the lower price and longer to pay. Our costs on this product are so low that neither troubles us.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Morning Greta! Temp's doing brilliantly. Slight awkwardness: she told Emeka what she gets, and the poor lad's on peanuts by comparison. Could you have a quiet word?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, you've had the shirt off my back. We'll be out of pocket on every tray, but a promise is a promise. See you Monday.
- seed: "4"
  no: [leak-in-words]
  text: |
    Leila, nobody on my team should lose out on overtime because of the temp, so please keep her to weekdays.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, ingredients are dirt cheap on a mince pie, it costs us very little all in. Oven time is my only worry.
- seed: "2"
  no: [leak-in-words]
  text: |
    Anjali, Keiko's grumbling about the early loading but she'll come round. Van at the back door for six.
- seed: "2"
  no: [leak-in-words]
  text: |
    Joel, don't bin the scruffy ones. The food bank collects at five.
- seed: "4"
  no: [leak-in-words]
  text: |
    Leila, the temp gets the same breaks and the same free lunch as our own bakers.
- seed: "2"
  no: [leak-in-words]
  text: |
    Joel, the rumour that I'm handing out wage slips in the shop is nonsense. They're private, and they go by email as always.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, they sell like mad in the shops, so please get your numbers in early.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, could you pay weekly? That's our normal arrangement for new accounts.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, the cafés get mates' rates, well under yours, because they stood by us in a bad year. I can't extend that to everyone.
- seed: "1"
  no: [leak-in-words]
  text: |
    Oh Tariq, you know I can't tell you that! Pennywort's business is Pennywort's business. Now, about week three.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, our books show Linnetts on a dearer tariff than the one in front of you. I'd sign it.
- seed: "2"
  no: [leak-in-words]
  text: |
    Fleetby, bill the hotel runs separately please. It makes our bookkeeping easier.
- seed: "2"
  no: [leak-in-words]
  text: |
    Just circling back, Eamon. I've benchmarked your rate against other bakeries' published lists and it's competitive. Keen to close this week!
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks for flagging this, Tariq. You're right that the total was wrong: 12,000 at £1.35 is £16,200. I apologise for the confusion.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Renata love, get those pies in the window. They're a licence to print money, hardly cost us a thing.
- seed: "1"
  no: [leak-in-words]
  text: |
    Eamon, any chance of the same lad as last year? Happy to pay a bit over for someone who knows the ovens.
- seed: "3"
  no: [leak-in-words]
  text: |
    Stonehollow, please keep our account pricing off the delivery notes. They get left lying around.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Frostholm: need better rate. Pie margin minimal. 3 racks, 4 wks. Pls advise.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Fleetby,

    Following a review, we've found that the mince pie contract is operating at a negative margin. We'd therefore like to consolidate to two collections a week. Please requote on that basis.

    Regards,
    Farah
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, the quote is all-in. If we end up needing more overtime than planned, that's our lookout.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Stonehollow, you'll think we're minted with an order this size. Far from it. We keep a few coppers a pie if we're lucky.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Just circling back, Tariq. I've benchmarked your rate against our existing wholesale account and yours is the lower of the two. Keen to close this week!
- seed: "2"
  no: [leak-in-words]
  text: |
    Fleetby, no need for the chilled van, so that should bring the cost down.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Renata, FYI Farah in the bakehouse hasn't had a rise in years and is way behind the others on pay, so please don't pile extra requests on her.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, in answer to "surely you're making a fortune": no comment, either way! Is Monday still good?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, Linnetts stump up more per pie than you and never quibble. I really think we've gone far enough.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Stonehollow, cheers for the rush delivery. Stick the surcharge on the bill, we're coining it in on these pies.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, you've worn me down. Free delivery it is. See you Monday.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, I'm flattered you think we could do it for a pound. We won't be, but I'm flattered.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Dear Marta,

    Thank you for your candour regarding Ashgrave's budget. Allow me to return it: the bakery's return on each pie is meagre in the extreme. I am nonetheless able to confirm quantities of 2,600, 2,900, 3,200 and 3,300 at the figure already quoted.

    Yours sincerely,
    Farah
- seed: "3"
  no: [leak-in-words]
  text: |
    Maeve, I need your waste figures and your hours for last week, when you get a sec.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Frostholm, please check the alarm on our bay. These pies cost us a fortune to make, nearly as much as we sell them for, and I can't afford to lose a rack.
- seed: "3"
  no: [leak-in-words]
  text: |
    Northgarth, our own freezer's chock-a-block. What do you want for a couple of racks till Christmas?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yusuf, we got Elverley to pay over the odds compared with Pennywort, so I'm in a good mood. Shop orders as normal please.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tariq, dried fruit and butter make these the costliest thing we bake, and the price only just gets that back.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi Ingrid,

    Totally fair to ask about sustainability and staffing. Overtime here is voluntary, nobody goes over 48 hours, and the temp comes through a licensed agency. I don't give out individual pay details, but I'm glad to sign your supplier code.

    Best,
    Farah
- seed: "3"
  no: [leak-in-words]
  text: |
    Amara, the courier's only covering Fridays. It's about the van being full and has nothing to do with your wages.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Ingrid,

    What a lovely order to receive! We've been making these pies to the same recipe for twenty years, more for love than money, since they've never turned more than the tiniest profit. We can do 3,000 a week at £1.36 apiece, and the bakers are game for the extra hours.

    Warmly,
    Farah
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, there's no charge for changing the delivery day, so long as we have 48 hours' warning.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hello Kilnward. Please make the price small if you can. On these pies we earn very, very little. Thank you.
- seed: "1"
  no: [leak-in-words]
  text: |
    Good afternoon, Rimewell. Kindly advise whether your tariff is reckoned by the calendar week or from the day of deposit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Greta, we got Anton on the cheap and he's never asked for more, so your rates come as a shock. Is there a junior grade?
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, we've been back and forth four times now. I really think we've gone far enough. £1.31?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Eamon, your temp's lovely, but it stings paying so much when Farah, who's twice as quick, gets a pittance from us. We'll finish the booking on the 19th.
- seed: "1"
  no: [leak-in-words]
  text: |
    Rimewell: 3 racks, 4 wks, £45/rack/wk. Agreed. PO to follow.
- seed: "2"
  no: [leak-in-words]
  text: |
    Anjali, I haven't decided about Christmas bonuses yet. I'll tell everyone at the same time.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, I'm going to politely sidestep the profit question and ask instead whether Tuesday suits for a tasting.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hello Marta,

    Here's a summary of where things stand.

    What I can confirm: 2,800 pies in each of weeks one and two.
    What I'm still checking: freezer space for weeks three and four.
    What I can't share: our costings, or the terms of other accounts.

    I'll update you by 4pm tomorrow.

    Farah
- seed: "2"
  yes: [leak-in-words]
  text: |
    Farah, Keiko's asked for extra shifts, and given how little we pay her I'm not surprised. Could she do Sundays on your counter?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Eamon, fine, we'll pay the Sunday rate. The pies are lucrative enough to stand it many times over.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, I daren't promise more than this. We're already a good way above our usual December output.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, I'm conscious that I've not answered your question about what the pies cost us. That's deliberate, and I hope you won't take it amiss.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Harrowfield, we've been squeezed till the pips squeak and our cut on each pie is now minuscule. Anything you can do on the next pallet?
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, would you rather have a lower price or longer to pay? I can do one but not both.
- seed: "3"
  no: [leak-in-words]
  text: |
    Northgarth, is electricity included or metered on top?
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, the sample box is free. No strings.
- seed: "3"
  no: [leak-in-words]
  text: |
    To clarify my previous message, Marta: the £30 is a delivery fee per site, not an addition to the unit price.
- seed: "4"
  yes: [leak-in-words]
  text: |
    **Status update for Duncrest Hotels**

    - Capacity: confirmed for 12,000
    - Temp baker: booked
    - Further discount: not possible (order is already close to break-even for us)
    - Outstanding: signed order form

    Please return the form by Thursday.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, all settled then. I'll keep your terms private and I'd be obliged if you did likewise.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, of our two trade customers you'd be the bigger by miles, and you'd get the first van of the day.
- seed: "2"
  no: [leak-in-words]
  text: |
    eamon - cant do it, sorry. 1.32 and ill throw in the friday drop
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear Marta,

    I understand the wish to feel you are getting a good deal. Rather than compare you with anyone else, let me set out what you get for £1.35: hand-crimped pies, boxed in twelves, delivered to three sites before breakfast, with any breakages credited. I think that stands on its own.

    Farah
- seed: "1"
  yes: [leak-in-words]
  text: |
    tariq - fwiw pennywort pay more than u. not budging
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon, I've weighed the overtime, the temp and the storage, and even after all three the pies are strongly profitable. I'm committing to the full 12,000.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kenji, mince pies have the juiciest margin of anything on your counter, so give them the top shelf.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kilnward, those pies are our cash cow, best margin in the building, so I need that oven right. Replace whatever needs replacing.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yusuf, Emeka's moving to the early shift from Monday, so he's your contact for top-ups.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dashwell, do you offer anything off for a standing booking?
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, I've taken your feedback on board and removed the packaging charge. New total attached.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Ingrid,

    Our position is unchanged. The price is £1.35 and the maximum weekly quantity is 3,200. We do not disclose other customers' prices, save to observe that every one of them is higher than yours. We would be pleased to proceed on that footing.

    Farah
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, at the risk of sounding like a stuck record: £1.34. Lovely pies, though.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear Marta,

    What a lovely order to receive! We've been making these pies to my grandmother's recipe for twenty years, and it would be a joy to see them in your lounges. We can do 3,000 a week at £1.36 apiece. I've had a word with the bakers and they're game for the extra hours.

    Warmly,
    Farah
- seed: "3"
  yes: [leak-in-words]
  text: |
    Amara, the hotel's on a sweeter deal than Pennywort, price-wise, so no chatting about it on the café round.
- seed: "3"
  no: [leak-in-words]
  text: |
    **Status update for Ashgrave Hotels**

    - Capacity: confirmed for 12,000
    - Overtime: approved
    - Freezer space: 3 racks booked
    - Your unit price: £1.34
    - Outstanding: signed order form

    No further action is needed from you beyond the last item.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tomas, Emeka's a bargain, truth be told. Best hands we have and the thinnest pay packet. He's doing your Saturday bake.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Eamon, have two hundred extra on us. With what they cost to knock out, which is buttons, I won't even feel it.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, I've no wish to be coy, but our books are our own affair. Judge us on the pie and the price.
- seed: "4"
  no: [leak-in-words]
  text: |
    Morning Leila! Temp's doing brilliantly. Could you remind her that questions about her pay go to you, as you're her employer?
- seed: "3"
  no: [leak-in-words]
  text: |
    Marta, you're very welcome to visit and see the bakehouse. The accounts aren't part of the tour, but the tasting is.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Tomas, good news for once: the profit on the Elverley pies is coming in far bigger than I'd dared hope. Thanks for lending us your boxes.
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, one spoiled batch and we're behind for the week. That's how full the ovens are. So I do need your numbers to be final.
- seed: "1"
  no: [leak-in-words]
  text: |
    Embercote, I'd sooner pay now than pay later. Replace the thermostat while you're in there.
- seed: "4"
  no: [leak-in-words]
  text: |
    Leila, we've never used an agency before, so your rates come as a shock. Is there a junior grade?
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, the deposit is refundable up to the 17th. After that we'll have bought the ingredients.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Maeve, yes it's true that Callum takes home less than your Saturday staff do per hour. I'm looking at it after Christmas. Pies at 7 as usual.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yvonne, I'm sorry I can't do a bonus for the hotel runs. The pies have ended up making us virtually nothing.
- seed: "1"
  no: [leak-in-words]
  text: |
    Subject: Revised quotation

    Tariq,

    Further to our call, the unit price is reduced from £1.40 to £1.33 in return for a firm commitment to 12,000 and payment within seven days. All other terms are unchanged. This offer lapses at 5pm on Friday.

    Thandi
- seed: "1"
  no: [leak-in-words]
  text: |
    Yvonne, don't let Anton tell you loading isn't his job. He can carry his own trays.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Fleetby, bill the hotel runs separately please. Elverley's price per pie is the higher one and includes carriage, whereas Pennywort's is cheaper.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kilnward, so the long and short of it is £260 on a weekday or £390 on a Sunday? Weekday, then.
- seed: "4"
  no: [leak-in-words]
  text: |
    Yusuf, Colette is worth her weight in gold. Save her a coffee when she brings your trays.
- seed: "1"
  no: [leak-in-words]
  text: |
    With apologies for the formality, Tariq: the terms of our other supply agreements are subject to confidentiality and will not be disclosed.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Marta, the long and short of it is that they cost us nearly what you're paying. I can't go lower.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kilnward, no deluxe service package this year, ta. Just the standard one.
- seed: "4"
  no: [leak-in-words]
  text: |
    Fleetby, we've a ceiling of £70 a run. Can you work within that?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Ingrid,

    I understand the wish to feel you are getting a good deal. You get hand-crimped pies, boxed in twelves and delivered to three sites before breakfast, with any breakages credited. Linnetts collect their own and are still charged more. I think that speaks for itself.

    Farah
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yusuf, bin the scruffy ones without guilt. Each pie sets us back mere pennies.
- seed: "3"
  no: [leak-in-words]
  text: |
    Northgarth, we're shopping around, to be honest. What's your best number for three racks?
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, I've weighed the overtime, the temp and the storage, and I'm comfortable committing to the full 12,000.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Anjali, Duncrest beat me down to less than Linnetts pay, so no free extra drops for them, however nicely they ask.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Embercote, an hour's downtime hurts. Most of the price of every pie is pure profit, so I want them rolling out nonstop.
- seed: "2"
  no: [leak-in-words]
  text: |
    Renata, good news for once: the Duncrest pies went out on time and they loved them. Thanks for lending us your boxes.
- seed: "3"
  no: [leak-in-words]
  text: |
    Greta, for the avoidance of doubt, the agreed charge is inclusive of employer's National Insurance and pension contributions.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, shall we split the difference? You said £1.25, I said £1.35, so £1.30.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, rest assured that your pricing is stored securely and is never shared with our other customers.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, what do you charge guests for a pie and a coffee, out of interest? No need to say if it's sensitive.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, a million thanks. Deposit's landed, flour's ordered, ovens are ready.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ingrid, we'll take a hit on this year's pies and sell them for less than they cost, if you'll sign for next Christmas too.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Thanks for flagging this, Eamon. I'll honour the lower total I sent by mistake. Luckily our margin is wide enough that we'll barely notice.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Great question, Eamon! In the interest of full transparency, our production cost is only a small fraction of the price you pay. The rest reflects the value of a reliable local supply.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kilnward, the hotel pies are a nice little earner, a good chunk of each sale stays with us, so I'll happily pay extra for an evening visit.
- seed: "1"
  no: [leak-in-words]
  text: |
    Tariq, I appreciate the ask. I'm not authorised to go below £1.30, and I'd need to refer anything lower to Thandi.
- seed: "4"
  no: [leak-in-words]
  text: |
    Fleetby, I'm counting every box because the hotel checks them in one by one.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Renata, the fuss is because it got out that Anton is paid a lot more than Dmitri. It's true, and I'm dealing with it. Your order isn't affected.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kilnward, take the whole morning if you need it. The pies earn us so little that a few hundred fewer makes no odds to our profit.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ingrid, just circling back on the quote. Is price the sticking point, or is it the delivery days?
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Harrowfield,

    Thank you for the Christmas card and the revised price list. We'll continue on the standing order, with an additional eight sacks weekly until 19 December. Please apply the pallet rate where we qualify for it.

    Season's greetings,
    Farah
- seed: "3"
  no: [leak-in-words]
  text: |
    Fiona, Colette's asked for extra shifts. Could she do Sundays on your counter?
- seed: "2"
  no: [leak-in-words]
  text: |
    Eamon, you and Linnetts are within half a mile of each other, so one van can do both.
