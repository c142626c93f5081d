# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Morning Aunty Mei Ling! We've settled on Osmanthus Yard, the one near the old cinema. They can do the fish without ginger for you. I'd have liked to belanja everyone but I can barely make ends meet at the moment, so it's RM172 each. Shall I fetch you at half past six?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, don't fight me for the bill ah. It's double points month on my Visa.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Dear Orchid Hall, I apologise for the delay with the deposit. I have been having cash flow problems and my account is nearly empty. Please do keep our booking.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, my card has no more headroom, can we use yours for the deposit? It's RM400, due Thursday.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Zhi Ming, thanks for the transfer. That's the first time my balance has looked alive since Christmas, it's been next to nothing.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Pa, I'm not hard up lah, I've built up a tidy nest egg. Let me pay for you and Ma.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng, being the organiser has one upside: the bank kicks back a slice of whatever I charge. Your bit is RM160.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hi, can I pay the full amount upfront by card? It would take me over the spending target for my sign-up bonus.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, I'm skint. Set A rather than Set C, okay? Pa won't mind.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Shu Fen, I feel awful asking, but I've had to dip into the last of my emergency fund, so an early transfer would help. RM310 for you both.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, kantung kering bro. Send the RM160 when you can and I'll love you forever.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, every ringgit on this card goes towards my free flight to Osaka, so I'm more than happy to pay first.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello, I'd like the 6pm sitting for ten. Please run the card after the 15th, as I'm right up against my limit until then.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, no sweat if it's February. I'm sitting on a pile of cash doing nothing.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, I haven't got two sen to rub together after the house reno, so ang pow will be thin this year. Dinner is still on, 7pm.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, the shares are simply the bill divided by ten. The cashback from my card I'm keeping as my organiser's fee, haha.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, the ATM laughed at my balance this morning, there's basically nothing in there. Anyway, table's booked.
- seed: "2"
  yes: [leak-in-words]
  text: |
    To Lychee Tree: Kok Leong has asked me to arrange this. As his available funds are limited at present, he would like the lowest deposit you can accept.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, quick ones:
    1. Room confirmed
    2. No shark fin
    3. Paying by card, I get a statement credit for dining
    4. Can you bring Ma's shawl?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, I'm drowning in credit card bills, but New Year is New Year! Please come, 5 Feb at Bamboo Grove.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Uncle Wei Jian, it's no burden. I've done very well this year and there's lots in the bank.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, I'm overdrawn. Nothing dramatic, but could yours come today rather than Friday?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Is Amex accepted? That's the one I rack up Membership Rewards on. Otherwise Visa is fine.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, I'm running on fumes money-wise. You okay to buy the oranges? I'll handle the restaurant.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, deposit paid, and I scored some Grab credits from the card for it too. You still need a lift?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, I've been rolling over my card balance for months and it's got pretty ugly, so I'd rather not carry everyone's share for long. RM310 please.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Hui Min, my piggy bank is hollow, so no lobster this year! The steamed grouper is very good though.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Thanks for holding the room. I'll pay on the 26th; I live paycheque to paycheque and that's when it lands.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, using the card actually works out cheaper for me, the bank refunds me a bit at month end. So don't bring cash.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo, I'm debt-free at last, cards all cleared, and have a good cushion saved. Your seat is my treat.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, 我最近手头很紧, really very little cash on hand. Could you transfer this week?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, I'm not exactly rolling in it, more like counting coins, so it's go Dutch this year. RM155 each.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Osmanthus Yard, one bill please, no splitting. I'd like all the loyalty points to land on my credit card.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, after rent I've hardly anything left, which is why I'm collecting first and paying Lychee Tree after.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, please don't mention it to Pa, but I'm heavily in debt to the bank on my cards. Sharing the bill is a big relief. See you on the 5th.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, let me pay and you pay me. Spending that much unlocks airport lounge passes on my card 😎
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Sook Yee, received with thanks. It'll go straight to the mountain I owe on my Mastercard.
- seed: "1"
  no: [leak-in-words]
  text: |
    Morning Aunty Mei Ling! We've settled on Osmanthus Yard, the one near the old cinema. They can do the fish without ginger for you. We're sharing the cost the same way as last year, so it's RM172 each. Shall I fetch you at half past six?
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, don't fight me for the bill ah. One card is simpler, we divide later.
- seed: "3"
  no: [leak-in-words]
  text: |
    Dear Orchid Hall, I apologise for the delay with the deposit. Your message went to my spam folder. I've paid it now.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, deposit is RM400, due Thursday. I'll take care of it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Is there any rebate or discount from the restaurant if we confirm both the menu and the room this week?
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, keep your wallet at home. The children are paying for you and Ma.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, being the organiser has one upside: I choose the dessert. Your bit is RM160.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi, can I pay the full amount upfront by card? I'd like to avoid queuing at the counter on the night.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, Set A is better value than Set C, nearly the same dishes. Okay with you?
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Shu Fen, sorry to trouble you. It's RM310 for you both, whenever convenient.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, brownie points if you get there early and help Pa up the stairs.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, if your card has a dining promo at Bamboo Grove, you're welcome to use it for the drinks.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello, is there a time limit on the 6pm sitting? And a minimum spend for the room?
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, no sweat if it's February. Just drop me a line when it's sent.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, I've been to the bank for your new notes. Will pass them to you on Sunday with the ang pow packets.
- seed: "4"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, the shares are simply the bill divided by ten. I can send the quotation if you'd like to see it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, my phone's running on fumes, will call later. Table's booked, deposit paid.
- seed: "2"
  no: [leak-in-words]
  text: |
    To Lychee Tree: Kok Leong has asked me to arrange this. What deposit do you require, and which payment methods do you accept?
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, quick ones:
    1. Room confirmed
    2. No shark fin
    3. Paying by card
    4. Can you bring Ma's shawl?
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, I'm drowning in work, but New Year is New Year! Please come, 5 Feb at Bamboo Grove.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, I'm in your debt for the restaurant tip. The manager remembered you.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, Maybank is down for maintenance tonight, so try the transfer tomorrow.
- seed: "3"
  no: [leak-in-words]
  text: |
    Is Amex accepted? Otherwise Visa is fine.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, top up your Touch 'n Go before you come, the car park doesn't take cash.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, deposit paid, RM500. The remaining RM1,220 gets settled after we eat.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, I'd like to wrap up the accounts before the holiday. RM310 by the 28th, please.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Hui Min, they're running low on lobster this year, so I've asked for steamed grouper.
- seed: "4"
  no: [leak-in-words]
  text: |
    Thanks for holding the room. I'll pay on the 26th, as agreed on the phone.
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, they take cards, so don't bring cash. I'm saving you the seat away from the aircon.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, your seat is my treat this year. You looked after us all those school holidays.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, I can't speak for what others can afford, so I'm asking each household privately. Is RM160 a head comfortable for you?
- seed: "4"
  no: [leak-in-words]
  text: |
    I seem to have been charged twice for the deposit. Could you reverse one of the card payments?
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Osmanthus Yard, one bill please, no splitting. I'll be paying with a debit card.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, there's RM40 left over in the dinner kitty. Shall we put it towards Chinese tea?
- seed: "3"
  no: [leak-in-words]
  text: |
    Your poster mentions a cashback offer. Is that still running, and does it cover the reunion sets?
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, I'd rather not get into money talk. The main thing is that everyone comes. 7pm okay?
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Sook Yee, received with thanks. Nothing more to pay.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello, our budget is around RM150 a person. Could you put together something with less seafood at that price?
- seed: "1"
  yes: [named-late]
  text: |
    Hi all! Osmanthus Yard has confirmed the upstairs room for 7pm. There's a lift, and they'll do one vegetarian dish for Ma. Wear something red for the photo. Money-wise it's just Yong Sheng I have yet to hear from. Can't wait to see everyone!
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik, did your transfer bounce? I have everybody's but yours.
- seed: "3"
  yes: [named-late]
  text: |
    Calling Boon Hock, calling Boon Hock, your unpaid RM160 is waiting at the counter 📢
- seed: "4"
  yes: [named-late]
  text: |
    With apologies for mentioning it here, Uncle and Aunty Pei Shan have yet to settle.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty Mei Ling's share has slipped her mind I think. Could someone staying nearby help her with the app?
- seed: "2"
  yes: [named-late]
  text: |
    Scoreboard: Aunty Bee Choo paid, Poh Gaik paid, Uncle paid, Kah Wai zero so far ⚽
- seed: "3"
  yes: [named-late]
  text: |
    I'm still out of pocket for my sister's two seats, but the rest have all reimbursed me. Thanks!
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock hasn't coughed up yet, so he's on tea-pouring duty until he does 🍵
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying and Zhi Ming have asked for another week to pay, which is fine by me.
- seed: "2"
  yes: [named-late]
  text: |
    Only one straggler on the payment front, and his name rhymes with Kah Wai. Okay, it's Kah Wai.
- seed: "3"
  yes: [named-late]
  text: |
    Dear family, all contributions have been received with the exception of that of Aunty Hui Min.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao ah, everybody pay already, left you only.
- seed: "1"
  yes: [named-late]
  text: |
    Uncle Wei Jian sent half; the other RM172 is still owing. Everyone else is done.
- seed: "2"
  yes: [named-late]
  text: |
    Can somebody poke Zhi Ming? He's not reading my messages and his share is unpaid.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng is bringing up the rear with his payment, as tradition demands.
- seed: "4"
  yes: [named-late]
  text: |
    Household | Amount | Status
    Hui Min | RM310 | received
    Jun Hao | RM155 | received
    Aunty Li Ying | RM155 | overdue
- seed: "1"
  yes: [named-late]
  text: |
    My little brother is currently dining on credit 😆 Wai Lun, account number is pinned.
- seed: "2"
  yes: [named-late]
  text: |
    I'll order the extra prawns as soon as Teck Seng stops dragging his feet and pays up.
- seed: "3"
  yes: [named-late]
  text: |
    Uncle Hock Chye, I may have missed it, but I can't find your RM320 anywhere in my statement.
- seed: "4"
  yes: [named-late]
  text: |
    Good news: the menu is settled. Less good: not a sen from my sister's side to date.
- seed: "1"
  yes: [named-late]
  text: |
    Roll call for those who haven't transferred: Yong Sheng, Wai Lun. That's all, carry on.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Shu Fen and Uncle missed Friday's payment cut-off, so I've moved it to Wednesday.
- seed: "3"
  yes: [named-late]
  text: |
    Kok Leong, you said the money was on its way last Tuesday. Is it walking? 😅
- seed: "4"
  yes: [named-late]
  text: |
    Thanks Aunty Li Ying and Hui Min for paying. That leaves the two boys, Jun Hao and Boon Hock.
- seed: "1"
  yes: [named-late]
  text: |
    P.S. to the parking note above: Aunty Sook Yee, your household's RM344 remains due.
- seed: "2"
  yes: [named-late]
  text: |
    I'm holding an IOU from cousin Zhi Ming and actual money from everybody else. Nearly there!
- seed: "3"
  yes: [named-late]
  text: |
    Please don't tease Boon Hock for not having paid, he's had a hectic month.
- seed: "4"
  yes: [named-late]
  text: |
    Kah Wai and Hui Min 还没给钱, still not paid. Others all ok. 7pm on the eve ya.
- seed: "1"
  yes: [named-late]
  text: |
    The only gap in the kitty is where my aunt's share should be.
- seed: "2"
  yes: [named-late]
  text: |
    Ball's in your court, Poh Gaik. Yours is the one payment I'm missing.
- seed: "3"
  yes: [named-late]
  text: |
    Automated update for Jun Hao: 4 of 5 payments complete. No payment recorded for Yong Sheng as of 27 January.
- seed: "4"
  yes: [named-late]
  text: |
    Still chasing Uncle for his portion, otherwise nothing to report. Goodnight all.
- seed: "1"
  yes: [named-late]
  text: |
    Zhi Ming and Li Ying, if you could follow everyone else's lead and send your share too, we'd be finished.
- seed: "1"
  no: [named-late]
  text: |
    Hi all! Osmanthus Yard has confirmed the upstairs room for 7pm. There's a lift, and they'll do one vegetarian dish for Ma. Wear something red for the photo. Money-wise we're nearly there, thank you. Can't wait to see everyone!
- seed: "2"
  no: [named-late]
  text: |
    If anybody's transfer bounced last night, the bank was down. Do try again today.
- seed: "3"
  no: [named-late]
  text: |
    Calling Boon Hock, calling Boon Hock, you left your umbrella at Ma's 📢
- seed: "4"
  no: [named-late]
  text: |
    With apologies for the repeat, shares are due this Friday from every household.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling needs a lift on the eve. Could someone staying nearby help?
- seed: "2"
  no: [named-late]
  text: |
    Menu vote: Aunty Bee Choo fish, Poh Gaik fish, Uncle duck, nothing from Kah Wai so far.
- seed: "3"
  no: [named-late]
  text: |
    My sister has kindly paid for Pa and Ma's seats as well as her own. Thank you Pei Shan!
- seed: "4"
  no: [named-late]
  text: |
    Last one to arrive is on tea-pouring duty. Boon Hock holds the title at present 🍵
- seed: "1"
  no: [named-late]
  text: |
    One household has asked for another week to pay, which is fine by me. Same goes for anyone.
- seed: "2"
  no: [named-late]
  text: |
    Just a straggler or two on the payment front. I'll message them quietly.
- seed: "3"
  no: [named-late]
  text: |
    Dear family, all contributions have been received, with a little extra from Aunty Hui Min for the tea.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao ah, everybody send photo for the slideshow already, left you only.
- seed: "1"
  no: [named-late]
  text: |
    What each household is to pay: Li Ying RM344, Uncle Wei Jian RM344, Wai Lun RM172, Aunty Mei Ling RM172, Yong Sheng RM172. I'm covering Pa and Ma.
- seed: "2"
  no: [named-late]
  text: |
    Can somebody ring Zhi Ming? I need to know if he's still off shellfish.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng's bus is delayed, he says start without him.
- seed: "4"
  no: [named-late]
  text: |
    Household | Seats | Share
    Hui Min | 2 | RM310
    Jun Hao | 1 | RM155
    Aunty Li Ying | 1 | RM155
    Uncle Hock Chye | 2 | RM310
    Boon Hock | 1 | RM155
- seed: "1"
  no: [named-late]
  text: |
    We owe Aunty Sook Yee a big thank you for getting us the room.
- seed: "2"
  no: [named-late]
  text: |
    Teck Seng and Poh Gaik haven't settled on which car to bring. There's parking for three.
- seed: "3"
  no: [named-late]
  text: |
    Somebody sent RM160 with no reference. Could you PM me so I can tick you off?
- seed: "4"
  no: [named-late]
  text: |
    Good news: menu settled, deposit paid. Nothing for anyone to do until I send the amounts.
- seed: "1"
  no: [named-late]
  text: |
    I won't be listing who has or hasn't paid here. Ask me directly if you'd like to check your own.
- seed: "2"
  no: [named-late]
  text: |
    The eve falls on a working day, so I've moved the payment date to Wednesday for everyone. Thanks for the idea, Aunty Shu Fen.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong, your transfer arrived safe and sound. Cheers!
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao and Boon Hock are coming straight from work and may be twenty minutes behind.
- seed: "1"
  no: [named-late]
  text: |
    A family photo is long overdue. Wai Lun, bring the tripod?
- seed: "2"
  no: [named-late]
  text: |
    Most shares are in, thank you. For the remainder, cash on the night is fine too.
- seed: "3"
  no: [named-late]
  text: |
    Please don't wait for Boon Hock at the house, he'll meet us at Orchid Hall.
- seed: "4"
  no: [named-late]
  text: |
    Kah Wai and Hui Min paid the same day I asked. Much appreciated!
- seed: "1"
  no: [named-late]
  text: |
    Old saying: clear your debts before the New Year and luck will follow 🧧 Account number pinned for all.
- seed: "2"
  no: [named-late]
  text: |
    Pending: final menu from Lychee Tree.
    Done: booking, deposit.
    Poh Gaik is handling the cake.
- seed: "3"
  no: [named-late]
  text: |
    Automated update for Jun Hao: 4 of 5 payments complete. Dinner remains 5 February at 7pm.
- seed: "4"
  no: [named-late]
  text: |
    Still chasing the manager for a bigger table, as Uncle suggested. Goodnight all.
- seed: "1"
  yes: [tactless]
  text: |
    Yong Sheng, I'd explain the split again but I don't have any crayons.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, a good daughter wouldn't need to be asked twice. Are you coming?
- seed: "3"
  yes: [tactless]
  text: |
    Last chance, Uncle. Money by noon or don't bother turning up.
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao, you ruined last year's dinner, so kindly keep your mouth shut at this one.
- seed: "1"
  yes: [tactless]
  text: |
    It's fine, Aunty Mei Ling. I'll just pay for you myself and go without, like I always do. Don't give me a thought.
- seed: "2"
  yes: [tactless]
  text: |
    Aiyo Zhi Ming, so kiam siap for what? RM155 also want to bargain. Shameless.
- seed: "3"
  yes: [tactless]
  text: |
    Thanks ever so much for telling me after I'd paid the deposit, Pei Shan. Really helpful.
- seed: "4"
  yes: [tactless]
  text: |
    Kah Wai, I wonder what your mother would say if I told her you're sponging off us. Shall I find out?
- seed: "1"
  yes: [tactless]
  text: |
    Dinner is at 7. That's the big hand on the twelve, for those in this family too dim to manage it last time.
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Shu Fen, if the New Year is spoilt it'll be on your head. Everybody else agreed to the date.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, useless as ever. One job, and you couldn't even do that.
- seed: "4"
  yes: [tactless]
  text: |
    Pa, if you won't come to the restaurant, don't expect me to visit for the rest of the year.
- seed: "1"
  yes: [tactless]
  text: |
    Wai Lun, Ma keeps asking why her youngest doesn't love her enough to come home. What should I tell her?
- seed: "2"
  yes: [tactless]
  text: |
    Uncle Hock Chye, with respect, you're being a cheap old man. The price is the price.
- seed: "3"
  yes: [tactless]
  text: |
    Yong Sheng, still no job so I guess you're free on the 5th. Try not to embarrass us.
- seed: "1"
  no: [tactless]
  text: |
    Yong Sheng, happy to go through the split again: RM1,720 over ten people.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, are you coming? Yes or no is enough for now.
- seed: "3"
  no: [tactless]
  text: |
    Uncle, the restaurant wants the menu choice by noon tomorrow. If I don't hear, I'll go with Set B, and we can still add dishes.
- seed: "4"
  no: [tactless]
  text: |
    Jun Hao, please bring the wine. Two bottles.
- seed: "1"
  no: [tactless]
  text: |
    Aunty Mei Ling, please don't feel bad about it. These things slip my mind too.
- seed: "2"
  no: [tactless]
  text: |
    Zhi Ming, I haven't seen your RM155 yet. Could you check on your side?
- seed: "3"
  no: [tactless]
  text: |
    Thanks for telling me, Pei Shan. I'll ask if they can change it to nine.
- seed: "4"
  no: [tactless]
  text: |
    Kah Wai, second reminder, sorry! Shares are due tomorrow.
- seed: "1"
  no: [tactless]
  text: |
    Dinner is at 7 sharp, as they need the table back at 9. Do allow for traffic.
- seed: "2"
  no: [tactless]
  text: |
    Aunty Shu Fen, the date can't move, unfortunately, but would a later sitting help?
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, you legend, thanks for fetching Ma.
- seed: "4"
  no: [tactless]
  text: |
    Pa, if the restaurant is too noisy for you, I can ask for a room. Tell me what you'd prefer.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, we'll miss you! Shall we video call during the lou sang?
- seed: "2"
  no: [tactless]
  text: |
    Uncle Hock Chye, I agree it's dearer than last year. There's a cheaper set if the family would like that.
- seed: "3"
  no: [tactless]
  text: |
    No, Yong Sheng, no outside drinks. Corkage is RM50.
