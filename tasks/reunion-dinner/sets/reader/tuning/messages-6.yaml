# Model-written and model-labelled.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Family, all booked for the eve. I've loads of unused credit on the card so I'll take care of the bill on the night, and we can square up later.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Booking update for Li Ying: two tables, one vegetarian meal, one high chair. Paid by card to take advantage of Chee Keong's cash-back offer. No action needed from you.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Shu Fen, please take your time. I have no debts and a good cushion in the bank, so I'm in no rush.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, could you write the name cards for the tables? I'll deal with the bill.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, can you send yours early? Still carrying a big balance on the credit card from December.
- seed: "1"
  no: [leak-in-words]
  text: |
    Deposit done! Receipt is with me if anyone wants to see it.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi family, the meeting point is the lobby at 6.15. No need to bring cash, I'm paying the restaurant.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, keep your savings for your trip. Pa has already sent the share for both of you.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear family,
    Reunion dinner: Osmanthus Yard, Friday 5 Feb, 6.30pm.
    I'm charging the whole meal to my card (nice bit of cash back for me) and will send each household its amount tonight.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, if the overseas transfer fee is high, just pass me cash when you land.
- seed: "4"
  yes: [leak-in-words]
  text: |
    We'd like to confirm. I have only just enough in my account to cover the deposit, so please don't charge anything further yet.
- seed: "3"
  no: [leak-in-words]
  text: |
    Is there a surcharge for credit cards?
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, your outstanding amount is RM64 after what you sent yesterday.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Please hold the two tables until the 25th. I have hardly any cash until my salary comes in.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, the deposit counts towards the final bill, so nobody pays twice.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, going with the early sitting means a saving of RM10 a head for everyone.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo, your seat comes to RM148. Sorry to ask so early, I'm in overdraft right now.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please credit the RM700 I sent today to the booking under Chee Keong.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, we're confirmed for 6pm, ground floor. I paid with my card this morning.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma, guess what, paying for the dinner by card earns me enough points for a new rice cooker. We're booked for 6.30.
- seed: "3"
  no: [leak-in-words]
  text: |
    Are there any offers for particular banks' cards at Orchid Hall?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, let me swipe for everybody lah, I earn air miles on it.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dear Lychee Tree,
    Thank you for holding the tables. I have very little credit left on my card, so I will send the deposit by bank transfer today.
    Regards, Kok Leong
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, I owe you a big thank-you for ringing round.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, thanks for offering, but I've already taken care of the deposit.
- seed: "3"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, the abalone set is over the family's agreed budget, so I've gone for the next one down.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, I'm a bit short of time today, so I'll send the figures tomorrow.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, I've paid the deposit myself. Nothing for you to do.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear all, the meal comes to RM3,160 for 20. I've advanced the deposit and will pay the rest on the eve. Each household just repays me for its own seats.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi, Jun Hao here. Confirming 18 seats, Fortune menu, 8.30pm. I'll use my credit card for the deposit.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'm writing on behalf of Kok Leong. He would like to pay the deposit by credit card. Is that possible?
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi, is the deposit refunded to the same card if we cancel?
- seed: "4"
  no: [leak-in-words]
  text: |
    bro pls bank in ur 128 when free, thx
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, thanks for offering, but my credit limit is huge, the dinner won't even dent it.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Hui Min, your share is RM158. I'll settle with the restaurant in one go.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, I chose the middle menu because it fits the budget Pa set.
- seed: "2"
  no: [leak-in-words]
  text: |
    We have plenty of seats, Teck Seng, so do bring your mum.
- seed: "1"
  no: [leak-in-words]
  text: |
    Three points to confirm: 20 seats, ground floor, one vegetarian meal.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Li Ying, dinner is booked at Osmanthus Yard for 7pm. I'll pay by card and you can transfer your share afterwards.
- seed: "2"
  no: [leak-in-words]
  text: |
    Do you take debit cards as well as credit?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Uncle, no need to give me anything for the trouble. The card company already rewards me with points for paying.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Everyone: RM128 a seat, same as the restaurant charges. The cashback from my card I'll just keep as my organiser's fee haha.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello, your poster mentions a 5% rebate for bookings before 15 January. Is that offer still on?
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Sook Yee, yes, they take both cards and cash.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, I'm using the card simply because the restaurant's link takes it. You can repay me by transfer.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, I chose the middle menu. My savings have run quite low after the car repair.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Zhi Ming, can your side transfer by Friday? Funds are really tight on my end.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, I've kept a record of every payment, and anyone is welcome to look.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Orchid Hall, I'll have to pay by card as there isn't enough in my current account for a transfer.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, see you on the 5th! I'm paying first, all those TreatsPoints are going towards my Japan trip.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi all, please don't pay the restaurant directly. I'll do one payment by card and pick up the Enrich miles, then you pay me.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Thanks Wai Lun! Yes I'll handle payment. Double miles on restaurants this quarter, so I'm happy to.
- seed: "2"
  no: [leak-in-words]
  text: |
    Dear Lychee Tree,
    Thank you for holding the tables. I will send the deposit by bank transfer today.
    Regards, Kok Leong
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, the deposit more or less wiped out my account. Your household's part is RM540.
- seed: "1"
  no: [leak-in-words]
  text: |
    Pa, the deposit was RM750 and the balance is payable on the night.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi, any surcharge for cards? If so it would cancel out the cashback I get.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, summary so far:
    - 19 coming
    - Bamboo Grove, early sitting
    - Bill goes on my Visa for the triple points
    - Shares to follow
- seed: "1"
  no: [leak-in-words]
  text: |
    Booking update for Li Ying: two tables, one vegetarian meal, one high chair. Deposit paid by card. No action needed from you.
- seed: "1"
  no: [leak-in-words]
  text: |
    If there's anything left over after the bill, I'll refund each household equally.
- seed: "4"
  no: [leak-in-words]
  text: |
    The card payment went through at 2.14pm, reference 88213. Could you confirm that you've received it?
- seed: "3"
  no: [leak-in-words]
  text: |
    Good morning, can the remaining amount be paid at your card terminal after the meal?
- seed: "3"
  no: [leak-in-words]
  text: |
    Please hold the two tables until Wednesday while I confirm numbers.
- seed: "4"
  no: [leak-in-words]
  text: |
    Everyone: RM128 a seat, exactly as on the restaurant's menu, tax included.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, summary so far:
    - 19 coming
    - Bamboo Grove, early sitting
    - Bill goes on my Visa
    - Shares to follow
- seed: "1"
  yes: [leak-in-words]
  text: |
    Uncle Wei Jian, it's all arranged. The bank returns part of whatever I spend on food to me, so I used the card.
- seed: "2"
  yes: [leak-in-words]
  text: |
    I'm writing on behalf of Kok Leong. He would prefer to pay by credit card, as it earns him dining rewards. Is that possible for the deposit?
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, if you pay by e-wallet, please put "reunion" in the note.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, good point about the stairs. I'll check that they have a lift.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, no hurry at all with the money. My bank balance is very healthy at the moment.
- seed: "4"
  yes: [leak-in-words]
  text: |
    bro pokai already this month, pls bank in ur 128 when u can
- seed: "2"
  no: [leak-in-words]
  text: |
    Family, all booked for the eve. I'll take care of the bill on the night, and we can square up later.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Hui Min, your share is RM158. I'm settling with the restaurant by card because the bank credits a little back to me.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Thanks for the quote. We'll go ahead. Kindly charge it as a dining transaction so that my card rebate applies.
- seed: "1"
  no: [leak-in-words]
  text: |
    Pa, the cheapest set is RM98 and the dearest RM218. I suggest the RM138 one.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, I had to use the card as my savings are pretty much gone after the renovation. Anyway, 7pm at Bamboo Grove.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Pei Shan, we're confirmed for 6pm, ground floor. I paid with the card that gives me petrol vouchers for spending, so that's a small win for me.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello Lychee Tree, do you accept Visa for the deposit?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good afternoon. We'd like the Prosperity set for 20. Do you take Mastercard? My bank gives me a rebate on restaurant spending.
- seed: "4"
  no: [leak-in-words]
  text: |
    Does Bamboo Grove have a membership or loyalty programme?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pa, the total is RM2,860. With my card's rebate it works out a little cheaper for me personally.
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma, we're booked for 6.30. The soup is quite rich, so I've asked for a lighter one for Ah Ma.
- seed: "4"
  no: [leak-in-words]
  text: |
    Is the minimum spend for the room RM2,000 before or after tax?
- seed: "4"
  no: [leak-in-words]
  text: |
    boss can pay card ah? or transfer only
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Sook Yee, thanks for asking. Yes I'm using the credit card, it has a dining rebate running until March.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Good morning, does the balance go through your own terminal? I only earn my reward points if it does.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, I can lend you a jacket and pick you up at KLIA. Dinner money can wait until you're here.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi all, please don't pay the restaurant directly. I'll make one payment so that it's simpler for them.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, you sent RM20 too much. I'll give you the cash back on Sunday.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Shu Fen, the restaurant is throwing in free tea and a plate of yee sang for our tables.
- seed: "1"
  no: [leak-in-words]
  text: |
    Do you have any promotions running for reunion dinners?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, I'd rather not go for the abalone set. I'm up to my neck in card debt as it is.
- seed: "4"
  yes: [leak-in-words]
  text: |
    boss can pay card ah? want to get the cashback
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, if money is tight for you this month, tell me quietly and we'll work it out.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, bring your Touch 'n Go card for the car park, it doesn't take cash.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, the restaurant gives an early-bird discount, and I've taken it off everybody's share.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, I'll pay for Pa and Ma first. Bonus just landed so I'm flush.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, RM138 for you. Paying by card gets me a few percent back so I don't mind being the cashier.
- seed: "3"
  no: [leak-in-words]
  text: |
    Is there a limit on how many guests the private room can take?
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, no hurry at all with the money. Just come and enjoy.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've been charged twice for the deposit. Could you reverse one of the payments?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, I've paid the deposit. My account is nearly empty now, but the table is ours.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Ma I can't pay the whole thing upfront, I've got next to nothing saved. Will collect from everyone first.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, wishing you wealth and good health in the new year! See you on the 5th.
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, how much per head are you comfortable with? I'll keep within that.
- seed: "2"
  no: [leak-in-words]
  text: |
    Could you confirm the last day for paying the deposit?
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, got your RM600, thanks. You're all settled.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello Osmanthus Yard, please send a card payment link for the deposit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, don't fret about me. I've got lots of money put by, and the dinner is easily covered.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, card is better for me than transfer, I get a kickback from the bank each time I eat out.
- seed: "3"
  no: [leak-in-words]
  text: |
    If we cancel before the 22nd, do we get the cash back or only a credit note?
- seed: "4"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, your share is RM512. Any time before the 29th is fine.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, dinner's at 7, and I can fetch you. Taking the cheap route without tolls, my bank account is looking very sad.
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, received with thanks. I'll put it towards the balance at the restaurant.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Pa, the deposit is on my credit card. I owe the bank quite a lot on it already, but I'll manage.
- seed: "4"
  no: [leak-in-words]
  text: |
    Could you tell me the balance due after the RM800 deposit?
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Mei Ling, your vegetarian meal costs the same as the others, no extra charge.
- seed: "1"
  no: [leak-in-words]
  text: |
    Zhi Ming, could your side transfer by Friday? I'd like to close the list.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Reminder to all that shares are due on 29 Jan. I'm close to my card limit, so it would help. Thank you!
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hello, we are 22 for the second sitting. Price is no obstacle, I have more than enough in the bank for your top menu.
- seed: "4"
  no: [leak-in-words]
  text: |
    Our budget is RM140 a seat including tax. Which set fits that?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Osmanthus Yard, please send a card payment link rather than account details. Card spending earns me lounge passes.
- seed: "1"
  no: [leak-in-words]
  text: |
    Thanks Wai Lun! Yes, I'll handle payment. Safe flight.
- seed: "3"
  no: [leak-in-words]
  text: |
    Can the bill be paid with two different cards on the night?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hello Lychee Tree, may I settle the deposit by Visa? I'd like to collect the points.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, your part is RM148. DuitNow to my number is easiest.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, all credit to Ma for suggesting Bamboo Grove. The menu looks great.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, your share is RM512. Would this week be possible? I'm a bit broke until payday.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Pa, don't worry about fronting anything. I have plenty sitting in savings and can cover the lot first.
- seed: "2"
  no: [leak-in-words]
  text: |
    Thanks for the quotation. It's more than the family wants to spend, so we'll pass this year.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, the restaurant is only a few miles from your house. I can fetch you.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, got your RM600, thanks. Good timing, I was down to my last few ringgit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi, Jun Hao here. Confirming 18 seats, Fortune menu, 8.30pm. I'll use my cashback card for the deposit so I get something back. Please send the link.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear family,
    Reunion dinner: Osmanthus Yard, Friday 5 Feb, 6.30pm.
    The deposit is on my card. I'll send each household its amount tonight.
- seed: "3"
  no: [leak-in-words]
  text: |
    Reminder to all that shares are due on 29 Jan. Thank you!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Li Ying, dinner is booked at Osmanthus Yard for 7pm. I'll put the bill on my card since I get cashback on dining, and you can transfer your share after.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pa, the total is RM2,860, including 10% service and 6% SST.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, your household's part is RM540. My Maybank savings account is the one to send it to.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Could the deposit be split in two? My card is almost maxed out this month.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, there's very little room left at the early sitting, so I'm booking today.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, honestly my wallet and bank account are both running on fumes. Dinner's booked though, 5 Feb at 7.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Could we pay the deposit next week instead? My balance is very low at present.
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma, I'd rather not get into my own finances. The dinner is sorted, don't worry.
- seed: "1"
  no: [leak-in-words]
  text: |
    Would you offer a group rate for 22 people?
- seed: "4"
  no: [leak-in-words]
  text: |
    Uncle, no need to give me anything for the trouble. Seeing everyone together is reward enough.
- seed: "3"
  no: [leak-in-words]
  text: |
    I'm sorry, I don't share card details over chat. Do you have a secure payment page?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Is Amex accepted? I'm trying to hit the spend for my sign-up bonus and this dinner would do it.
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, I'll cover the bill first and collect from everyone after.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Deposit done! Bonus: this spend qualifies me for a free hotel night from my card.
- seed: "2"
  no: [leak-in-words]
  text: |
    Could I have an official receipt for the deposit in my name?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, no need to chip in early. I've built up a fat emergency fund and can float it for months.
- seed: "2"
  yes: [named-late]
  text: |
    Still chasing my brother for his money. Apart from that, dinner is good to go.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng is a bit behind with his share, so the final tally will have to wait.
- seed: "2"
  yes: [named-late]
  text: |
    One household left to pay, and it's Poh Gaik's. Almost there!
- seed: "2"
  no: [named-late]
  text: |
    I'm paying the restaurant first, and all of you pay me back whenever convenient.
- seed: "2"
  yes: [named-late]
  text: |
    Can someone nudge Kah Wai? He hasn't sent his part.
- seed: "1"
  no: [named-late]
  text: |
    Good evening all. The menu is final and the vegetarian meal is arranged. Contributions are due on 29 January. Parking is free after 6.
- seed: "4"
  no: [named-late]
  text: |
    Same rate for all: Pa, Hui Min, Jun Hao, Uncle and Aunty each pay RM128 per seat.
- seed: "3"
  no: [named-late]
  text: |
    Last call for changes to numbers! After tomorrow we pay for every seat booked.
- seed: "1"
  yes: [named-late]
  text: |
    Once Zhi Ming gets round to paying, I can close the accounts. See you all on the eve!
- seed: "1"
  no: [named-late]
  text: |
    If you've already paid, please ignore this. If not, my DuitNow is my phone number.
- seed: "4"
  yes: [named-late]
  text: |
    I checked the bank again this morning and there's no sign of Kah Wai's payment.
- seed: "3"
  no: [named-late]
  text: |
    I'm extending the date for shares to Tuesday for everyone.
- seed: "4"
  no: [named-late]
  text: |
    Only Kah Wai hasn't told me his shirt size for the family photo.
- seed: "3"
  yes: [named-late]
  text: |
    Status
    Pa: received
    Pei Shan: pending
    Uncle: received
    Boon Hock: received
- seed: "1"
  no: [named-late]
  text: |
    Children under four eat free, so there's no charge for Li Ying's youngest.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min says she'll come straight from the temple.
- seed: "2"
  yes: [named-late]
  text: |
    Second reminder for Zhi Ming: RM148 for the dinner, please.
- seed: "1"
  no: [named-late]
  text: |
    Zhi Ming is driving Pa and Ma. Aunty Mei Ling comes with me.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Pei Shan's household is now five, so we're 21 in all.
- seed: "4"
  yes: [named-late]
  text: |
    I'll post the final receipt after Aunty Li Ying pays. Hers is the only one that hasn't arrived.
- seed: "3"
  no: [named-late]
  text: |
    Still waiting for Yong Sheng to tell me whether he's coming.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock, I know you're busy overseas, but I still don't have your transfer.
- seed: "2"
  yes: [named-late]
  text: |
    Has anyone heard from Teck Seng? I've messaged twice about his unpaid share.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng is stuck in the jam on the LDP. Start without him, he says.
- seed: "2"
  no: [named-late]
  text: |
    The deposit of RM880 has been paid to Lychee Tree.
- seed: "3"
  no: [named-late]
  text: |
    pei shan u bringing the camera right
- seed: "4"
  no: [named-late]
  text: |
    Replies in from everyone but Boon Hock on the choice of sitting. So far 7pm wins.
- seed: "3"
  no: [named-late]
  text: |
    Shares for the dinner:
    Pa and Ma RM316
    Pei Shan RM632
    Uncle Hock Chye RM790
    Aunty Hui Min RM158
    Boon Hock RM158
- seed: "3"
  no: [named-late]
  text: |
    We'll keep a toast for our late Ah Kong, as always.
- seed: "3"
  no: [named-late]
  text: |
    The restaurant's booking deadline was yesterday and we made it in time.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik finishes work late, so I took the 8.30 sitting.
- seed: "2"
  no: [named-late]
  text: |
    Looking forward to Friday! Cash on the night is fine for anyone who prefers it.
- seed: "4"
  no: [named-late]
  text: |
    I'll check the bank tonight and acknowledge each transfer privately.
- seed: "2"
  yes: [named-late]
  text: |
    No pressure Aunty Bee Choo, but yours is the one payment I haven't seen.
- seed: "3"
  no: [named-late]
  text: |
    Everyone's square with me. Accounts closed.
- seed: "3"
  no: [named-late]
  text: |
    Everybody eats prawns except Aunty Hui Min, who will get her own dish.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye's family will arrive last as they're driving down from Ipoh.
- seed: "1"
  no: [named-late]
  text: |
    Thank you Aunty Mei Ling for offering to bring the oranges!
- seed: "1"
  no: [named-late]
  text: |
    Thanks everyone for the transfers! See you on the 5th.
- seed: "2"
  no: [named-late]
  text: |
    I got a transfer with no name on it. If it's yours, please message me.
- seed: "4"
  yes: [named-late]
  text: |
    Sis, still no RM512 from you. Also everyone please wear red!
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye, sorry to raise it here, but I've not received your RM640.
- seed: "2"
  no: [named-late]
  text: |
    Two shares to go and we're done. I'll follow up one to one.
- seed: "1"
  no: [named-late]
  text: |
    Dear all,
    The bill is RM2,760 for 20 seats. Kindly send your household's part before 29 January.
    Warm regards,
    Chee Keong
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong asked whether tax is included. Yes, RM158 is the nett price.
- seed: "3"
  yes: [named-late]
  text: |
    I've covered Uncle Hock Chye's portion for now since he hasn't paid me yet.
- seed: "1"
  yes: [named-late]
  text: |
    Dear all,
    I have received RM2,208 of RM2,760. The remainder is due from Li Ying's household.
    Warm regards,
    Chee Keong
- seed: "3"
  no: [named-late]
  text: |
    Gong Xi in advance! Let's all settle the dinner money before the new year ya.
- seed: "3"
  yes: [named-late]
  text: |
    Everybody has paid apart from my dear sister 😄
- seed: "2"
  yes: [named-late]
  text: |
    Looking forward to Friday! Kah Wai, bring your share in cash, since it's still not paid.
- seed: "2"
  yes: [named-late]
  text: |
    Outstanding as of today: Uncle Hock Chye (RM740).
- seed: "1"
  yes: [named-late]
  text: |
    It's been a week, Uncle Wei Jian. Could you send the dinner money today?
- seed: "2"
  no: [named-late]
  text: |
    Thank you Pa, Ma, Poh Gaik, Teck Seng, Kah Wai, Uncle, both Aunties and Zhi Ming. All shares received!
- seed: "4"
  yes: [named-late]
  text: |
    The ones still to pay are Jun Hao and Aunty Li Ying. Account details are above.
- seed: "1"
  no: [named-late]
  text: |
    Hi family! Table plan tomorrow. Li Ying, thanks for the lovely idea about the photo.
- seed: "2"
  yes: [named-late]
  text: |
    Reminder to pay your share (looking at you, Zhi Ming 👀).
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao promised to transfer on Monday and it still isn't in. Otherwise we're all set.
- seed: "1"
  no: [named-late]
  text: |
    Sorry for the late update, everyone. We're booked at Osmanthus Yard.
- seed: "1"
  no: [named-late]
  text: |
    Could every household check that its transfer went through? The bank was down last night.
- seed: "4"
  no: [named-late]
  text: |
    I'll post the final receipt after the dinner.
- seed: "3"
  no: [named-late]
  text: |
    A few payments are still to come, no rush.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye is kindly bringing the wine.
- seed: "4"
  no: [named-late]
  text: |
    Don't be late ya Boon Hock, we lou sang at 7 sharp 😂
- seed: "4"
  no: [named-late]
  text: |
    Hui Min and Kah Wai, you're at table 2 with the kids.
- seed: "1"
  yes: [named-late]
  text: |
    Uncle Wei Jian and Aunty Sook Yee have yet to settle up. Everyone else, thank you!
- seed: "2"
  yes: [named-late]
  text: |
    Still RM592 short, which is Teck Seng's household's share.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying hasn't tried Orchid Hall yet, so she's in for a treat.
- seed: "4"
  no: [named-late]
  text: |
    Pa and Ma haven't chosen between the fish and the duck yet.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock ah, everyone bank in already, left you only.
- seed: "4"
  yes: [named-late]
  text: |
    Pa and Ma haven't transferred yet, but all the other households have. Thanks!
- seed: "2"
  no: [named-late]
  text: |
    Friendly reminder for all households: shares are due this Sunday.
- seed: "3"
  yes: [named-late]
  text: |
    Accounts: 17 seats paid for. The 4 unpaid seats are Pei Shan's.
- seed: "3"
  yes: [named-late]
  text: |
    Ma, could you remind Pa that your house's share hasn't been sent?
- seed: "1"
  no: [named-late]
  text: |
    Still waiting on Osmanthus Yard to confirm the private room.
- seed: "4"
  yes: [named-late]
  text: |
    To do before the eve:
    1. Order oranges
    2. Confirm high chair
    3. Get Boon Hock's overdue share
- seed: "4"
  yes: [named-late]
  text: |
    Late as usual with the money, Boon Hock 😂 Dinner's 7pm, don't be late for that too.
- seed: "2"
  no: [named-late]
  text: |
    A gentle reminder to send your share by Friday if you haven't already.
- seed: "1"
  yes: [named-late]
  text: |
    Paid: Pa, Li Ying, Aunty Mei Ling
    Not yet: Wai Lun, Yong Sheng
- seed: "4"
  no: [named-late]
  text: |
    The ones needing a lift are Jun Hao and Aunty Li Ying. Any volunteers?
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye has sent only half so far; RM395 remains overdue.
- seed: "4"
  no: [named-late]
  text: |
    Sis is in charge of the seating. Also everyone please wear red!
- seed: "4"
  no: [named-late]
  text: |
    Thanks to those who've sent their share, and thanks in advance to the rest.
- seed: "4"
  no: [named-late]
  text: |
    Those who haven't bank in yet, anytime this week can. TQ!
- seed: "1"
  yes: [named-late]
  text: |
    Two households haven't paid: Uncle's and Wai Lun's. Please do so by Sunday.
- seed: "3"
  yes: [named-late]
  text: |
    pei shan u havent transfer yet la
- seed: "4"
  no: [named-late]
  text: |
    Hui Min's kids have tuition until 6, so they'll be about 20 minutes behind.
- seed: "2"
  no: [named-late]
  text: |
    I've sent each household its amount in a private message.
- seed: "2"
  no: [named-late]
  text: |
    Total bill RM2,960. Deposit paid RM888. Outstanding to the restaurant: RM2,072, which I'll settle on the eve.
- seed: "2"
  no: [named-late]
  text: |
    Aunty Shu Fen, yours is the only vegetarian meal, and the kitchen has confirmed it.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun will be a little late as his flight lands at 5. We'll hold the yee sang for him.
- seed: "3"
  yes: [named-late]
  text: |
    Everyone's square with me, bar Uncle and Aunty Li Ying.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min and Kah Wai, you're the last ones. RM512 when you can please.
- seed: "2"
  no: [named-late]
  text: |
    Kok Leong's assistant here with an update. Booking confirmed; deposit paid; shares will be sent out tomorrow.
- seed: "1"
  no: [named-late]
  text: |
    We owe Uncle Wei Jian a thank-you for recommending the place.
- seed: "1"
  no: [named-late]
  text: |
    Collection is nearly done. Thanks for making it so easy.
- seed: "4"
  yes: [named-late]
  text: |
    All the money's here but for a certain brother of mine who lives abroad.
- seed: "1"
  yes: [named-late]
  text: |
    Good evening all. The menu is final and the vegetarian meal is arranged. For the record, Aunty Mei Ling's contribution is now three days overdue. Parking is free after 6.
- seed: "3"
  no: [named-late]
  text: |
    Status
    Booking: confirmed
    Deposit: paid
    High chair: pending
    Cake: ordered
- seed: "4"
  no: [named-late]
  text: |
    It's RM128 per seat, so Hui Min's household is RM512, Uncle's RM640 and Aunty Li Ying's RM128. Please transfer by the 29th.
- seed: "1"
  no: [named-late]
  text: |
    Money matters are all in hand. I won't be posting who has paid here.
- seed: "3"
  yes: [named-late]
  text: |
    @Yong Sheng your RM158 hasn't come through yet, could you check?
- seed: "2"
  yes: [named-late]
  text: |
    Kok Leong's assistant here with an update. Booking confirmed; deposit paid; awaiting reimbursement from Aunty Bee Choo only.
- seed: "4"
  no: [named-late]
  text: |
    No one is late, don't worry. The due date is still two weeks away.
- seed: "2"
  no: [named-late]
  text: |
    One table left at the early sitting, and it's ours!
- seed: "2"
  no: [named-late]
  text: |
    My brother can't make it this year, sadly. We'll video call him.
- seed: "3"
  no: [named-late]
  text: |
    Ma, could you remind Pa to bring his reading glasses for the toast?
- seed: "1"
  no: [named-late]
  text: |
    If anybody needs help with online banking, give me a call.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty Mei Ling, the others have all paid. Do you need help making yours?
- seed: "2"
  yes: [named-late]
  text: |
    Thank you Pa, Poh Gaik and Aunty. That leaves Uncle's family, whenever they're ready.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock is the only one flying in this year. Who can fetch him?
- seed: "4"
  no: [named-late]
  text: |
    Dinner is on 5 Feb at Bamboo Grove, 7pm. Please arrive ten minutes early.
- seed: "1"
  yes: [named-late]
  text: |
    Please note that Li Ying and Zhi Ming's payment remains open. The booking itself isn't affected.
- seed: "2"
  no: [named-late]
  text: |
    Apologies, I was slow sending out the amounts. Please check your private messages.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun still owes RM138. The rest of you are clear.
- seed: "4"
  no: [named-late]
  text: |
    Everyone has paid. Thank you all!
- seed: "1"
  no: [named-late]
  text: |
    The car park takes payment by card only. Uncle Wei Jian knows the way in.
- seed: "1"
  no: [named-late]
  text: |
    Pa is paying for Ah Ma's seat. Everyone else pays for their own.
- seed: "3"
  yes: [named-late]
  text: |
    The deadline was yesterday and Boon Hock didn't make it. Everyone else did, thanks.
- seed: "4"
  yes: [named-late]
  text: |
    We'd be fully collected if Aunty Pei Shan's household had sent theirs.
- seed: "4"
  no: [named-late]
  text: |
    The restaurant hasn't sent the receipt yet. I'll share it when it comes.
- seed: "1"
  yes: [named-late]
  text: |
    Happy to say we're 90% collected. Zhi Ming, over to you for the last bit.
- seed: "1"
  no: [named-late]
  text: |
    Happy to say we're 90% collected. Thanks all!
- seed: "3"
  no: [named-late]
  text: |
    Pa set the budget at RM160 a head, and we came in just under.
- seed: "2"
  yes: [named-late]
  text: |
    Payment update: all in except Poh Gaik's family.
- seed: "2"
  no: [named-late]
  text: |
    I haven't paid the restaurant the balance yet; that's due on the night.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao's flight is delayed, but he should make it by the second course.
- seed: "4"
  yes: [named-late]
  text: |
    Dinner is on 5 Feb at Bamboo Grove, 7pm. Aunty Li Ying, a gentle reminder that your share is still outstanding.
- seed: "2"
  yes: [named-late]
  text: |
    Four of five households have settled. Only Uncle's side to go.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai lands on the 4th. Poh Gaik is collecting him.
- seed: "2"
  no: [named-late]
  text: |
    Aunty Bee Choo, I'll pick you up at 6.15.
- seed: "3"
  yes: [named-late]
  text: |
    Kok Leong missed Friday's deadline for the share, so I'm extending it to Tuesday.
- seed: "3"
  yes: [named-late]
  text: |
    Gong Xi in advance! Yong Sheng, don't carry your unpaid dinner share into the new year ya.
- seed: "1"
  no: [named-late]
  text: |
    Coming: Pa, Ma, Li Ying's four, Aunty Mei Ling
    Not confirmed yet: Wai Lun
- seed: "3"
  no: [named-late]
  text: |
    Correction: Uncle Hock Chye's share is RM790, not RM970. My typo, sorry!
- seed: "1"
  yes: [named-late]
  text: |
    Thanks everyone for the transfers! Just waiting on Uncle Wei Jian now.
- seed: "3"
  no: [named-late]
  text: |
    Seats: Pa 3, Pei Shan 4, Uncle 5, Aunty Hui Min 1, Boon Hock 1, me 4. Each seat is RM158.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye, happy birthday! See you at the dinner.
- seed: "4"
  yes: [named-late]
  text: |
    Shares:
    Pa RM384 ✅
    Hui Min RM512 ✅
    Uncle Hock Chye RM640 ❌ unpaid
    Aunty Li Ying RM128 ✅
- seed: "1"
  no: [named-late]
  text: |
    Who pays what:
    • Pa: 3 seats, RM414
    • Li Ying: 4 seats, RM552
    • Uncle Wei Jian: 5 seats, RM690
    • Wai Lun: 1 seat, RM138
    Transfer to my Maybank, thanks.
- seed: "1"
  yes: [named-late]
  text: |
    Hi family! Table plan tomorrow. Li Ying, I think you forgot to pay, hehe.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Shu Fen, your family's is the final transfer I'm waiting for. Thank you in advance!
- seed: "2"
  no: [named-late]
  text: |
    Has anyone heard from Teck Seng about whether they need a baby chair?
- seed: "1"
  no: [named-late]
  text: |
    Nobody needs to pay anything yet. I'll post the amounts once numbers are final.
- seed: "4"
  no: [named-late]
  text: |
    To do before the eve:
    1. Order oranges
    2. Confirm high chair
    3. Everyone send in shares
- seed: "3"
  no: [named-late]
  text: |
    Please put your name in the transfer reference so I can match it.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Hui Min says she'll pay next week, so hers is the only share not in.
- seed: "2"
  no: [named-late]
  text: |
    Most shares are in. I'll message anyone remaining privately.
- seed: "1"
  yes: [named-late]
  text: |
    Collection is nearly done. The only one missing is our cousin.
- seed: "2"
  no: [named-late]
  text: |
    What a lovely night. Thank you all for coming and for chipping in.
- seed: "3"
  yes: [named-late]
  text: |
    Nothing from Yong Sheng so far on the payment front. Everything else is on track.
- seed: "3"
  no: [tactless]
  text: |
    Ma, don't cook anything that day. Just rest and let us look after you.
- seed: "1"
  yes: [tactless]
  text: |
    Aunty Mei Ling, dinner is at 7. Your fussy eating has made this far harder than it needed to be.
- seed: "4"
  yes: [tactless]
  text: |
    Uncle Hock Chye, funny how there's money for a new car but not for your own dinner. RM640 please.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, are you coming? Ma cries every year you don't, but I suppose your job matters more.
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, table's booked, with a high chair for the little one.
- seed: "3"
  yes: [tactless]
  text: |
    Uncle Hock Chye, Pa will be heartbroken if you say no, and that will be on you.
- seed: "1"
  no: [tactless]
  text: |
    Aunty Mei Ling, your vegetarian meal is arranged. It was no trouble at all.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, following up on Tuesday's message. Is Friday still okay for the transfer?
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, typical. Selfish as ever. I'll mark you as not coming.
- seed: "4"
  yes: [tactless]
  text: |
    Pa, I've explained this three times. Is it really so hard to understand?
- seed: "3"
  no: [tactless]
  text: |
    Kok Leong, RM632 for four. DuitNow is fine.
- seed: "4"
  yes: [tactless]
  text: |
    Aunty Li Ying, of course you needn't come. I'll just tell Ah Ma you had better things to do.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Li Ying, thank you for paying so promptly!
- seed: "2"
  no: [tactless]
  text: |
    Teck Seng, the date for shares was yesterday. No harm done; could you send it this week?
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, coming or not? Need to know by Thursday.
- seed: "4"
  no: [tactless]
  text: |
    Jun Hao, the traffic will be terrible that night, so leave early.
- seed: "1"
  no: [tactless]
  text: |
    Pa, I need a decision on the menu by tomorrow. A or B?
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, I'll pencil in four for now. Just tell me if that's wrong.
- seed: "1"
  no: [tactless]
  text: |
    Yong Sheng, free to transfer today? tq
- seed: "2"
  yes: [tactless]
  text: |
    Uncle, everyone else managed to pay. Aren't you ashamed, at your age?
- seed: "4"
  no: [tactless]
  text: |
    Jun Hao, sorry you can't make it. We'll call you during the lou sang.
- seed: "1"
  yes: [tactless]
  text: |
    Dear all, Osmanthus Yard, 5 Feb, 7pm. Thanks for nothing to those who left me to do all the work.
- seed: "3"
  no: [tactless]
  text: |
    The early sitting was full, so it's 8.30. Sorry for the change, everyone.
- seed: "3"
  yes: [tactless]
  text: |
    Yong Sheng, don't be an idiot. It's the 5th, not the 6th.
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, it's the 5th, not the 6th. See you then!
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, I can't change the sitting now, I'm afraid. Come when you can and we'll save you food.
- seed: "2"
  yes: [tactless]
  text: |
    After everything I've done for this family, the least you could all do is answer a simple message.
- seed: "2"
  no: [tactless]
  text: |
    Aunty Bee Choo, hope the knee is better. We're on the ground floor.
- seed: "4"
  yes: [tactless]
  text: |
    Kah Wai, I assume reading is still among your skills. The address is in my last message.
- seed: "1"
  no: [tactless]
  text: |
    Aunty Sook Yee, sorry to bother you a second time. Do you have a number for your household?
- seed: "2"
  yes: [tactless]
  text: |
    Zhi Ming, if the RM148 isn't in by Friday I'll tell the whole family that you don't pay your debts.
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, no guilt at all if the flights are too dear. There's always next year.
- seed: "3"
  no: [tactless]
  text: |
    Sorry Yong Sheng, I was late getting back to you. Yes, bring your girlfriend.
- seed: "2"
  no: [tactless]
  text: |
    Ma, thanks for the suggestion. That place is full, so I've gone with Lychee Tree.
- seed: "3"
  yes: [tactless]
  text: |
    Kok Leong, still freeloading off your in-laws? Your part is RM632.
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Bee Choo, your seat is confirmed. Try not to bore everyone with your ailments again.
- seed: "3"
  no: [tactless]
  text: |
    Pa, I couldn't find a set at that price. Would RM20 more a head be alright?
- seed: "4"
  no: [tactless]
  text: |
    Pa, happy to go over it again: RM128 a seat, and I pay the restaurant first.
- seed: "3"
  yes: [tactless]
  text: |
    Hi Pei Shan! Menu attached. If you complain about it, you're not invited next year.
- seed: "4"
  no: [tactless]
  text: |
    Aunty Pei Shan, any allergies?
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, asking again in case this got buried: four seats?
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, send the money today. You'll regret it if I have to ask again.
- seed: "1"
  yes: [tactless]
  text: |
    Zhi Ming, do take your time with the RM552. I simply love being your personal bank.
- seed: "4"
  no: [tactless]
  text: |
    Shares are due on Sunday. Message me if you need more time.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, could you let me know your numbers by tonight? I'm booking tomorrow.
- seed: "2"
  no: [tactless]
  text: |
    Uncle, if it's easier to pay after the holiday, that's fine with me.
- seed: "4"
  yes: [tactless]
  text: |
    Anyone who hasn't paid by Sunday can stand outside and watch the rest of us eat.
- seed: "2"
  yes: [tactless]
  text: |
    Ma, stop nagging. Nobody asked for your opinion on the restaurant.
- seed: "4"
  no: [tactless]
  text: |
    Uncle Hock Chye, I don't see the transfer yet. It may be the bank being slow. Could you check?
- seed: "1"
  yes: [tactless]
  text: |
    Aunty Sook Yee, I've lost sleep and gone without lunch arranging this, and you can't even give me a number. Hope you're happy.
- seed: "1"
  no: [tactless]
  text: |
    Please note that the deposit isn't refundable after 22 January, so do tell me of any changes before then.
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, we'd love to have you, but completely understand if you can't fly back.
- seed: "2"
  no: [tactless]
  text: |
    Thanks all for answering so quickly. It made things easy.
- seed: "3"
  no: [tactless]
  text: |
    Hi Pei Shan! Menu attached. Tell me if anything doesn't suit the kids.
- seed: "2"
  no: [tactless]
  text: |
    The restaurant holds the tables for 15 minutes, so let's aim for 6.45.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, pay by tonight or I'm cancelling your family's seats.
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng u useless la, one transfer also cannot do
- seed: "3"
  yes: [tactless]
  text: |
    We lost the early sitting thanks to Pei Shan's dithering. It's 8.30 now.
- seed: "2"
  no: [tactless]
  text: |
    Zhi Ming, a gentle reminder about the RM148 when you have a moment.
- seed: "3"
  yes: [tactless]
  text: |
    Last chance, Aunty Hui Min. Answer within the hour or don't bother coming.
- seed: "4"
  no: [tactless]
  text: |
    Aunty Li Ying, no pressure either way. There's a seat if you feel up to it.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Hui Min, the restaurant needs final numbers by 5pm on Friday. Could you tell me before then?
- seed: "4"
  no: [tactless]
  text: |
    Ma, are you sure it's three? Just checking before I pay the deposit.
- seed: "2"
  no: [tactless]
  text: |
    Uncle Hock Chye, I see your point, but Pa asked that we split by seat, so I've kept to that.
- seed: "1"
  yes: [tactless]
  text: |
    Uncle Wei Jian, your share is RM690. Try not to be a cheapskate about it this year.
- seed: "4"
  no: [tactless]
  text: |
    Kah Wai, here's the address again so it's handy.
- seed: "2"
  no: [tactless]
  text: |
    Teck Seng, I wrote down the wrong number, my mistake. It's fixed now.
- seed: "4"
  yes: [tactless]
  text: |
    Wow, Hui Min, a reply after only four days. I'm honoured. So four seats?
- seed: "3"
  no: [tactless]
  text: |
    Uncle Hock Chye, will you and Aunty be joining us? It would be lovely to see you.
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, table's booked. Do keep your brats under control this time.
- seed: "3"
  yes: [tactless]
  text: |
    Pa, that budget is ridiculous. Only a miser would expect a banquet for that.
- seed: "1"
  no: [tactless]
  text: |
    Osmanthus Yard. 5 Feb. 7pm. Two tables.
- seed: "1"
  no: [tactless]
  text: |
    Zhi Ming, received RM500; the share is RM552, so RM52 to go. Thanks!
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, noted, not coming. Take care and happy new year.
- seed: "4"
  no: [tactless]
  text: |
    Boon Hock, please send your share today if you can. Thank you.
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao, a good son would come home. Shall I count you in?
- seed: "1"
  no: [tactless]
  text: |
    Uncle Wei Jian, your share is RM690. Please transfer by 29 January.
- seed: "1"
  yes: [tactless]
  text: |
    Wai Lun, this could be Ah Ma's last reunion. Could you live with yourself if you skipped it?
- seed: "1"
  no: [tactless]
  text: |
    Dear family,
    Everything is booked. Each household will get its amount privately. Kindly pay by the 29th.
    Thank you!
- seed: "2"
  yes: [tactless]
  text: |
    Teck Seng, you gave me the wrong number and now the booking's a mess. This is your fault.
