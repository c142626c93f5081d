# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, the coffers are bare on my side, so please send yours soon.
- seed: "2"
  yes: [leak-in-words]
  text: |
    My bank app made a sad noise when I paid the deposit. Nearly nothing left.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I'm on bread and water till the 28th after that deposit.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Can't treat this year, Ma. The well has run dry.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Between the mortgage and the car I've nothing to spare.
- seed: "2"
  yes: [leak-in-words]
  text: |
    My purse is a lot lighter than I'd like, hardly a ringgit in it.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I could buy the restaurant if I wanted, Pa, so stop fretting about my money.
- seed: "4"
  yes: [leak-in-words]
  text: |
    My accounts are in rude health, so take your time.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've a healthy war chest this year. Order what you like.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Plenty in the tank financially, don't worry about me.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Sis, I'm stony broke.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I'm not exactly rolling in it at the moment.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'm in the hole with the bank already.
- seed: "2"
  yes: [leak-in-words]
  text: |
    The bank owns most of me right now, so the cheaper set please.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Visa and I are not on speaking terms, I owe them too much.
- seed: "4"
  yes: [leak-in-words]
  text: |
    One more swipe and my card will melt, it's right at the limit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    There's acres of space on my card.
- seed: "2"
  yes: [leak-in-words]
  text: |
    My available credit wouldn't cover the yee sang.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Card's tapped out. Can I transfer instead?
- seed: "4"
  yes: [leak-in-words]
  text: |
    No credit left, unfortunately. Is cash OK?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Savings are down to crumbs after the roof.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Balance is in two digits until Friday.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Account's dry till gaji, bro.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Cash is a bit scarce at my end this month.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Things are lean for me just now, money-wise.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Bit short this month, so an early transfer would be a big help.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Running on empty until payday, sorry to chase.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Zhi Ming is short of funds until the end of the month and asks for a later deposit date.
- seed: "1"
  yes: [leak-in-words]
  text: |
    My client's card is near its ceiling, so he will transfer instead.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Mr Kok Leong has ample means and can settle in full today.
- seed: "3"
  yes: [leak-in-words]
  text: |
    He has limited cash on hand at present.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I've burned through my bonus and most of my savings.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The deposit ate the last of my money.
- seed: "2"
  yes: [leak-in-words]
  text: |
    That deposit has left me with pocket change.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I've had a very good year and the bank balance shows it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I've more money than I need, Aunty, so please let me cover you.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I've never had so much in the bank.
- seed: "2"
  yes: [leak-in-words]
  text: |
    My FD just matured so I'm sitting pretty.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I'm debt-free with a nice buffer, so there's no rush.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I'm three months behind on the card.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Card debt is eating me alive, so no abalone.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Still paying for the Japan trip on plastic, and there's a lot to go.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Duit tak cukup this month lah, can transfer early?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Saya tengah sengkek, boleh bayar deposit minggu depan?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wa bo lui already, pay me fast ya.
- seed: "2"
  yes: [leak-in-words]
  text: |
    最近没什么钱, my account very low. Can send first?
- seed: "3"
  yes: [leak-in-words]
  text: |
    I really can't afford to front the whole bill, there's not enough there.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I'd have to borrow to pay the whole amount, my account is that low.
- seed: "1"
  yes: [leak-in-words]
  text: |
    My rainy-day money is all gone.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Not much in the kitty at my end, personally. Nearly skint.
- seed: "3"
  yes: [leak-in-words]
  text: |
    If I pay the deposit I won't have enough for rent.
- seed: "4"
  yes: [leak-in-words]
  text: |
    My finances are hanging by a thread.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The bank slips me a little thank-you whenever I use the card at a restaurant.
- seed: "2"
  yes: [leak-in-words]
  text: |
    My card pays me to eat, basically.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Every swipe gets me nearer to business class.
- seed: "4"
  yes: [leak-in-words]
  text: |
    This bill should be good for a flight to Bangkok on my card.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The card sweetens the deal for me, so I'm paying.
- seed: "2"
  yes: [leak-in-words]
  text: |
    There's a little something in it for me if it goes on the Visa.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I get a few ringgit off my statement for dining spend.
- seed: "4"
  yes: [leak-in-words]
  text: |
    My bank knocks a bit off for me when I pay by card.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Part of the bill finds its way back to me through the card.
- seed: "2"
  yes: [leak-in-words]
  text: |
    The card's dining promo means I pay a little less than the rest of you.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Swiping gets me entries in the bank's lucky draw.
- seed: "4"
  yes: [leak-in-words]
  text: |
    I get Shopee coins for card spend, so let me pay.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The card gives me a free coffee for every big bill.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'm milking my card's festive campaign, so all bills to me please.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Card please, it has perks.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Points, glorious points! The bill is going on my card.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Cashback lah, why else would I volunteer to pay?
- seed: "2"
  yes: [leak-in-words]
  text: |
    5x points on dining this month, so I'm paying.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Going by card for the rebate.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Paid by card and bagged some miles.
- seed: "1"
  yes: [leak-in-words]
  text: |
    This spend bumps me up to platinum with my bank.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I need this bill to reach the bank's spending tier for the gift.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Guna kad dapat mata, so I pay first ya.
- seed: "4"
  yes: [leak-in-words]
  text: |
    刷卡有回扣, so let me pay.
- seed: "1"
  yes: [leak-in-words]
  text: |
    The bank tops up my e-wallet whenever I spend on the card.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kok Leong benefits from a card incentive and would like to pay that way.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I'm not being generous, Aunty, the card rewards me for it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Full disclosure: my card shaves a few per cent off for me.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I recoup a little through the card, so don't feel sorry for me.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Does a payment link count as dining? I only get my bonus on dining.
- seed: "3"
  no: [leak-in-words]
  text: |
    My phone battery is nearly empty, will call later.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'm running low on ideas for restaurants. Any suggestions?
- seed: "1"
  no: [leak-in-words]
  text: |
    My calendar is maxed out this week, so can we talk on Sunday?
- seed: "2"
  no: [leak-in-words]
  text: |
    My schedule is tight until Friday.
- seed: "3"
  no: [leak-in-words]
  text: |
    I've plenty of room in the car for Ma and Pa.
- seed: "4"
  no: [leak-in-words]
  text: |
    I have loads of oranges, don't buy any.
- seed: "1"
  no: [leak-in-words]
  text: |
    My fridge is empty, so I'm looking forward to this dinner.
- seed: "2"
  no: [leak-in-words]
  text: |
    I've reached my limit with phone menus, so I'll drop by instead.
- seed: "3"
  no: [leak-in-words]
  text: |
    I broke my glasses, so forgive the typos.
- seed: "4"
  no: [leak-in-words]
  text: |
    I have no cash on me, so I'll pay by card.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've no small notes for the parking. Can you bring some?
- seed: "2"
  no: [leak-in-words]
  text: |
    I'll draw some cash for the tip.
- seed: "3"
  no: [leak-in-words]
  text: |
    I need to get new notes from the bank for the ang pows.
- seed: "4"
  no: [leak-in-words]
  text: |
    My account is with Maybank, number to follow.
- seed: "1"
  no: [leak-in-words]
  text: |
    Nothing in my account from you yet, Li Ying. Could you check?
- seed: "2"
  no: [leak-in-words]
  text: |
    Your RM294 is in my account, thank you.
- seed: "3"
  no: [leak-in-words]
  text: |
    Please send it to my savings account, not the current one.
- seed: "4"
  no: [leak-in-words]
  text: |
    My bank's app is down, so the deposit will go tomorrow.
- seed: "1"
  no: [leak-in-words]
  text: |
    My daily transfer limit is lower than the deposit, so I'll send it in two parts.
- seed: "2"
  no: [leak-in-words]
  text: |
    My card was declined by your terminal. Could you send a fresh link?
- seed: "3"
  no: [leak-in-words]
  text: |
    My card expires next month. Is that a problem?
- seed: "4"
  no: [leak-in-words]
  text: |
    I'll put it on my card and keep the receipt.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm keeping the dinner money separate so it's easy to track.
- seed: "2"
  no: [leak-in-words]
  text: |
    The dinner fund is still a little short. Two shares to come.
- seed: "3"
  no: [leak-in-words]
  text: |
    The kitty is looking healthy, thanks all.
- seed: "4"
  no: [leak-in-words]
  text: |
    Our budget is tight, so we'd like the RM98 set.
- seed: "1"
  no: [leak-in-words]
  text: |
    The family can't stretch to RM158 a head.
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, are you sure you can afford it? Don't dip into your savings.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, if funds are low, pay after the holiday.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, I know you've a lot on your card already, so no hurry.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian says he's broke after the wedding, so let's keep it modest.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, you might get cashback if you pay through your e-wallet.
- seed: "3"
  no: [leak-in-words]
  text: |
    Do you give any points or vouchers to members?
- seed: "4"
  no: [leak-in-words]
  text: |
    Is there a discount for Maybank cardholders?
- seed: "1"
  no: [leak-in-words]
  text: |
    The restaurant gives us a RM50 voucher for booking early.
- seed: "2"
  no: [leak-in-words]
  text: |
    Osmanthus Yard is throwing in a free bottle of wine.
- seed: "3"
  no: [leak-in-words]
  text: |
    They'll refund the deposit to my card if we cancel by the 20th.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'll get the deposit back if they cancel on us.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'll get it back from everyone afterwards.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'm paying first and you all pay me back.
- seed: "3"
  no: [leak-in-words]
  text: |
    I'm not making anything on this. The shares add up to the bill.
- seed: "4"
  no: [leak-in-words]
  text: |
    Don't worry about me, Ma. It's all taken care of.
- seed: "1"
  no: [leak-in-words]
  text: |
    Don't worry about the money, Aunty. Just come.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'm happy to pay the deposit myself.
- seed: "3"
  no: [leak-in-words]
  text: |
    I can cover the deposit today.
- seed: "4"
  no: [leak-in-words]
  text: |
    Let me worry about the bill, Pa.
- seed: "1"
  no: [leak-in-words]
  text: |
    That's between me and my bank, Ma 😄
- seed: "2"
  no: [leak-in-words]
  text: |
    You get full points for guessing the restaurant.
- seed: "3"
  no: [leak-in-words]
  text: |
    The main points: 7pm, ground floor, 20 seats.
- seed: "4"
  no: [leak-in-words]
  text: |
    It's miles better than last year's place.
- seed: "1"
  no: [leak-in-words]
  text: |
    One perk of booking early is the private room.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'm rich in aunties and poor in chairs.
- seed: "3"
  no: [leak-in-words]
  text: |
    I owe you one, Boon Hock!
- seed: "4"
  no: [leak-in-words]
  text: |
    I owe Ma RM30 for the oranges.
- seed: "1"
  no: [leak-in-words]
  text: |
    I still owe the restaurant the balance, due on the night.
- seed: "2"
  no: [leak-in-words]
  text: |
    What balance do I owe after the deposit?
- seed: "3"
  no: [leak-in-words]
  text: |
    I've saved you a seat next to Ah Ma.
- seed: "4"
  no: [leak-in-words]
  text: |
    I saved us RM100 by taking the early sitting.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've set aside two seats in case you can come.
- seed: "2"
  no: [leak-in-words]
  text: |
    There's very little left at the 6pm sitting.
- seed: "3"
  no: [leak-in-words]
  text: |
    We have more than enough food for twenty.
- seed: "4"
  no: [leak-in-words]
  text: |
    I get paid back by each household, so it's no trouble.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'll transfer the deposit on Friday when I'm back in town.
- seed: "2"
  no: [leak-in-words]
  text: |
    Is there a limit on card payments?
- seed: "3"
  no: [leak-in-words]
  text: |
    May your wallet be fat and your year be prosperous!
- seed: "4"
  no: [leak-in-words]
  text: |
    The bill is big, so I'll split it across two cards if that's allowed.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm short one transfer, but I'll chase it privately.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'm tied up at work until the end of the month.
- seed: "3"
  no: [leak-in-words]
  text: |
    I'm flat out this week, so I'll ring on Saturday.
- seed: "4"
  no: [leak-in-words]
  text: |
    Money matters can wait until after dinner.
