# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, I'll put the whole dinner on my card since I get cashback on dining. Just transfer your share to me when you can.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Lychee Tree, could we hold the table for ten until Friday? I'm a bit short until my salary comes in. Thank you, Kok Leong
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, don't worry about the deposit. I have plenty put away, it won't even make a dent. You just choose the soup.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Bro, let me be the one to swipe on the night ya, I'm chasing air miles haha. 7pm at Bamboo Grove, don't forget.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Sorry to bring this up, Aunty Mei Ling, but my account is running rather low this month. Would it be possible to send your RM168 this week?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, booking done! Private room, 6.30pm. Wallet is officially on life support but at least we'll have yee sang 😂
- seed: "3"
  yes: [leak-in-words]
  text: |
    Good afternoon. We would like Set B for 5 February. May I settle by Visa rather than transfer, as my bank gives a rebate on restaurant spending?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, could you and Kah Wai send yours before the 20th? I'm still carrying a big balance on my credit card from last year. Same Maybank account as always.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, eh I pokai already this month. Your share RM168, DuitNow to my number can?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, no need to thank me for paying first, the bank gives me a little something back every time I use the card. See you on the eve!
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hello Orchid Hall, is the deposit payable in two parts? My card is almost maxed out. The booking is under Jun Hao, 10 pax.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, order whatever fish you like. Bonus just landed and I'm flush.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Yong Sheng,
    Dinner: Fri 5 Feb, 7pm
    Place: Osmanthus Yard
    Your share: RM168
    I'm paying the restaurant by card (nice pile of points for me), so send it to me and not to them.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo, I went with the smaller set, money being tight on my side, but it still has the prawns you like.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, between you and me my savings are nearly gone after the car repairs. Are you okay if we split by household this year?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Bamboo Grove, thank you for the quotation. Unfortunately I don't have enough in the bank for the deposit today. Could you keep the room until the 25th?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Zhi Ming, thanks for offering, but leave the bill to me. A dinner this size gets my card's annual fee waived.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, I'm living on Maggi until payday lol. Anyway are you coming on the 5th or not? Need the headcount.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Hui Min, take your time with the transfer. I've got a very healthy balance sitting in my account, so I won't miss it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, got your RM150, thanks. Just in time too, I was down to my last few ringgit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi, this is Chee Keong's assistant. He would prefer to pay the deposit by credit card because it earns him reward points. Could you send a payment link?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Ma, the table is booked for 7. I'm up to my neck in card debt so I can't treat everyone this time, we'll each pay a share. I'll fetch you at 6.15.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, funny thing, the more we eat the more my card pays me back. So bring your appetite to Orchid Hall!
- seed: "4"
  yes: [leak-in-words]
  text: |
    Paiseh Aunty Pei Shan, I'm quite strapped for cash right now, otherwise I wouldn't ask so early. It's RM300 for you and Uncle.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Do you have a cheaper set than the Prosperity one? My finances are stretched very thin this month. We're ten adults on the eve.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, I'll front the deposit. Got loads of room left on my credit limit. Can you check with Poh Gaik if 6pm works?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, I'm in the red again, so your share would be welcome whenever you can. Also Ma wants you to bring oranges.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Uncle, it's all arranged: Bamboo Grove, 5 February, 7pm. I'll charge it and collect the Enrich miles, and everyone can settle with me afterwards.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, the deposit wiped me out 😅 but we have the room! Will send the shares tonight.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Lychee Tree, does your terminal count as dining with the banks? I only earn my cash rebate if it does.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng, my bank account has cobwebs in it, no joke. RM158 when you get a sec. See you on the 5th.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma, please keep your money. My fixed deposits are more than I know what to do with. Your seat and Pa's are on me.
- seed: "1"
  yes: [leak-in-words]
  text: |
    In the interest of being upfront, Uncle Wei Jian: I do receive a small percentage back from my card issuer on this bill. Your household's share is RM336.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, can only afford the minimum payment on my card these days, so I'm collecting before the dinner instead of after. Yours is RM148.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hello, we'll take the abalone menu and the big room. Price is no object, I have ample funds. Please confirm for 5 Feb.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, I'm scraping the bottom of the barrel till the 28th. Any chance you could do the deposit and I deduct it from your share?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Sook Yee, no cash needed on the night. I'll tap my card, it gets me petrol vouchers anyway. Is Uncle still avoiding crab?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, I owe the credit card people a small fortune, so let's skip the suckling pig. Set A okay with you?
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, I'll put the whole dinner on my card. Just transfer your share to me when you can.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Lychee Tree, could we hold the table for ten until Friday? I'm waiting for two relatives to confirm. Thank you, Kok Leong
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, the deposit is already paid, I did it this morning. You just choose the soup.
- seed: "4"
  no: [leak-in-words]
  text: |
    Do you take Visa and Mastercard, and are there any bank promotions running on the eve?
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Mei Ling, your share comes to RM168. Any time before 29 January is fine.
- seed: "2"
  no: [leak-in-words]
  text: |
    We're one person short of a full table. Would you still charge for ten?
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, parking is tight around Orchid Hall, so maybe come in one car. I'll settle the bill by card at the end.
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, if money is tight this month just tell me quietly and we'll work something out.
- seed: "1"
  no: [leak-in-words]
  text: |
    Good morning. Please confirm that the RM500 deposit comes off the final bill, and that the balance is payable on the night.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, a few points about the dinner: starts 6.30 sharp, wear red, and Ma doesn't know about the cake.
- seed: "3"
  no: [leak-in-words]
  text: |
    All credit to Aunty Hui Min for suggesting the place! Aunty, I've booked it and paid the deposit myself.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hello Bamboo Grove, is there a surcharge for credit cards? If so I'll do a bank transfer.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, you sent RM186 instead of RM168. I'll give you the extra back in cash on the night.
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, the restaurant gives an early-bird discount if we book by the 15th. I've taken it off everyone's share.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi, we're hoping to stay within RM1,600 for the table, including service charge. Which set would you recommend?
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, don't worry about the bill, it's all sorted. Just be ready by 6.15.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, the place is miles from the LRT, so I'll pick you up from Taman Bahagia.
- seed: "2"
  no: [leak-in-words]
  text: |
    Could you send me the card payment link again? The first one expired before I opened it.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, thanks for offering to front it, but I've done the deposit already. RM316 for you two, no hurry.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, the Fortune set is quite rich, lots of pork belly. Would you and Uncle like the lighter one?
- seed: "1"
  no: [leak-in-words]
  text: |
    This is Chee Keong's assistant. He will pay by credit card. Please make the receipt out in his name.
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma, the private room is maxed out at twelve seats, so we fit with two to spare.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, the work laptop broke so I'm slow replying today. Your share is RM158, Maybank or DuitNow both can.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, going with the 5.30 sitting is a saving of RM200 for the table. Too early for you?
- seed: "1"
  no: [leak-in-words]
  text: |
    Does Osmanthus Yard have a members' price or any festive offers for a table of ten?
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, I owe you a phone call! Will ring tonight about the menu. Deposit's done.
- seed: "3"
  no: [leak-in-words]
  text: |
    If we have to cancel, is the deposit refunded to the same card, and how long does that take?
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, haha never mind my bank account, just tell me whether you're bringing anyone.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, here's the sum: RM1,680 for the table, ten of us, RM168 a head. I pay the restaurant and everyone pays me.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, received RM296 in my account. Thanks, you're all square.
- seed: "3"
  no: [leak-in-words]
  text: |
    Wishing you a prosperous year with overflowing wealth, Aunty Li Ying! See you at Orchid Hall at 7.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi, I've just transferred the deposit from my savings account, reference ZM0502. Kindly acknowledge.
- seed: "1"
  no: [leak-in-words]
  text: |
    Zhi Ming, I'm a bit stretched for time this week. Could you collect the mandarins? I'll pay you back for them.
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, cash is fine too if you don't use online banking. Pass it to me at the dinner.
- seed: "3"
  no: [leak-in-words]
  text: |
    Thank you for the quotation. We'll go with the simpler set, since the elders prefer lighter dishes.
- seed: "4"
  no: [leak-in-words]
  text: |
    Uncle, the restaurant only accepts one payment per table, so I'll swipe and we can divide it afterwards.
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Sook Yee, they're throwing in free tea and a yee sang for bookings of ten. Nice little perk for all of us.
- seed: "1"
  yes: [named-late]
  text: |
    Thanks everyone for the transfers! Just waiting on Wai Lun now.
- seed: "2"
  yes: [named-late]
  text: |
    Reunion dinner update: Lychee Tree, 5 Feb, 6.30pm. Shares are in from everybody except Uncle Hock Chye and Aunty Shu Fen.
- seed: "3"
  yes: [named-late]
  text: |
    Paid: Pei Shan, Aunty Hui Min, Boon Hock
    Not yet: Yong Sheng
    Thank you all!
- seed: "4"
  yes: [named-late]
  text: |
    @Jun Hao your RM150 hasn't come through yet, whenever you have a moment 🙏
- seed: "1"
  yes: [named-late]
  text: |
    Sorry to do this in the group, Aunty Mei Ling, but I don't think I've received yours.
- seed: "2"
  yes: [named-late]
  text: |
    My dear sister seems to have forgotten where the transfer button is 😂 Everyone else, thank you!
- seed: "3"
  yes: [named-late]
  text: |
    Menu is confirmed, steamed pomfret it is. (Boon Hock, you still owe me for your seat.) Parking is behind the shop.
- seed: "4"
  yes: [named-late]
  text: |
    Four households down, one to go. Looking at you, Boon Hock 👀
- seed: "1"
  yes: [named-late]
  text: |
    Collection so far
    Li Ying & Zhi Ming ✅
    Aunty Mei Ling ✅
    Uncle Wei Jian ⏳ pending
    Wai Lun ✅
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai belum bayar, the rest all settled already. See you on the eve!
- seed: "3"
  yes: [named-late]
  text: |
    Once Pei Shan and Kok Leong's share arrives I can close the books. Thanks to the rest of you for being so quick.
- seed: "4"
  yes: [named-late]
  text: |
    Good evening all. For the record, the contribution from Uncle Hock Chye's household is now three days overdue.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng says he'll pay after his salary comes in, so we're RM168 short for now. No problem, booking is safe.
- seed: "2"
  yes: [named-late]
  text: |
    And the wooden spoon for slowest payer goes to... cousin Zhi Ming! Still time to redeem yourself.
- seed: "3"
  yes: [named-late]
  text: |
    I've covered Aunty Hui Min's part for the time being, until she gets round to paying. Table is confirmed.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min, Kah Wai, you two are the last ones left to chip in. Same account as before.
- seed: "1"
  yes: [named-late]
  text: |
    No sign of my brother's money yet, but otherwise we're good to go for the 5th.
- seed: "2"
  yes: [named-late]
  text: |
    Friendly nudge for Aunty Bee Choo and Teck Seng, whose shares are still outstanding. DuitNow to my number is easiest.
- seed: "3"
  yes: [named-late]
  text: |
    Ma asked who hasn't paid. Only Uncle and Aunty Li Ying, Ma.
- seed: "4"
  yes: [named-late]
  text: |
    The cousin's ringgit must be stuck in the jam on the LDP, because it hasn't reached me 🚗 Dinner still 7pm!
- seed: "1"
  yes: [named-late]
  text: |
    Checked the bank this morning: nothing from Li Ying so far. Everyone else's is there.
- seed: "2"
  yes: [named-late]
  text: |
    We've collected RM1,184. The missing RM296 is Poh Gaik's household.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng, bro, the deadline was yesterday and I'm still empty-handed. Can transfer tonight?
- seed: "4"
  yes: [named-late]
  text: |
    No rush at all, Aunty Li Ying, I know you haven't had a chance to get to the bank to pay yours. Next week is fine.
- seed: "1"
  yes: [named-late]
  text: |
    Hello from Chee Keong's assistant. Payment status: three households settled; awaiting Uncle Wei Jian and Aunty Sook Yee.
- seed: "2"
  yes: [named-late]
  text: |
    Everyone's squared up bar my brother-in-law. Room is upstairs, there's a lift for Pa.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock is running a bit behind with his share, so I'll post the final accounts on Sunday instead.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye's tab is still open, all others closed. Who's bringing the oranges?
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun has promised me three times that he'll transfer "tonight". The suspense continues 🍿
- seed: "2"
  yes: [named-late]
  text: |
    Still to pay:
    - Kah Wai, RM148
    - Zhi Ming, RM148
    Thanks and see you at Lychee Tree.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan, I hate to nag, but this is the second reminder for your RM316.
- seed: "4"
  yes: [named-late]
  text: |
    Thanks Boon Hock, finally received, only a week past the due date! That's everyone.
- seed: "1"
  no: [named-late]
  text: |
    Thanks everyone for the transfers! Just waiting on the restaurant to confirm the room now.
- seed: "2"
  no: [named-late]
  text: |
    Shares for the dinner:
    Poh Gaik & Teck Seng RM296
    Kah Wai RM148
    Aunty Bee Choo RM148
    Uncle Hock Chye & Aunty Shu Fen RM296
    Zhi Ming RM148
    Please transfer by 29 Jan.
- seed: "3"
  no: [named-late]
  text: |
    Thank you Pei Shan and Aunty Hui Min, both received!
- seed: "4"
  no: [named-late]
  text: |
    Gentle reminder to anyone who hasn't paid yet: Friday is the day. Message me privately if you need longer.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun will be late, he's driving up from JB. We'll hold the yee sang until 7.30.
- seed: "2"
  no: [named-late]
  text: |
    Everyone has confirmed they're coming except Kah Wai, who is checking his roster.
- seed: "3"
  no: [named-late]
  text: |
    Two shares still outstanding. No names, you know who you are 😄
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao hasn't picked chicken or duck yet. Bro, you're the deciding vote.
- seed: "1"
  no: [named-late]
  text: |
    All paid up, every household. Thank you, family! See you at Osmanthus Yard.
- seed: "2"
  no: [named-late]
  text: |
    I haven't paid the restaurant the balance yet, that's only due on the night. Deposit is done.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye asked how to pay: DuitNow to my mobile number works for everybody.
- seed: "4"
  no: [named-late]
  text: |
    Pa and Ma are our guests, so they don't pay. The rest of us split it evenly.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling wins fastest finger, paid within two minutes! 🏆
- seed: "2"
  no: [named-late]
  text: |
    Sorry for the late update, everyone. Lychee Tree is booked, 6.30pm, under Kok Leong.
- seed: "3"
  no: [named-late]
  text: |
    Still waiting on Boon Hock's flight time, then I'll sort out who fetches whom.
- seed: "4"
  no: [named-late]
  text: |
    We've collected RM900 of RM1,200. I'll follow up on the rest one to one.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng still owes us a song from last year's karaoke. The room has a mic, just saying 🎤
- seed: "2"
  no: [named-late]
  text: |
    My sister is bringing the bak kwa and my brother is driving Pa and Ma. Shares are due by the 29th for all.
- seed: "3"
  no: [named-late]
  text: |
    If you've already transferred, ignore this. If not, the account details are pinned above.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying's pineapple tarts were outstanding last year. Any chance of a repeat?
- seed: "1"
  no: [named-late]
  text: |
    Coming: Pa, Ma, Li Ying, Zhi Ming, Wai Lun, Aunty Mei Ling
    Yet to RSVP: Uncle Wei Jian, Aunty Sook Yee, Yong Sheng
- seed: "2"
  no: [named-late]
  text: |
    Nobody is late with payment, don't worry Ma. The due date is still two weeks away.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong is working late on the eve, so he and Pei Shan will join the second half.
- seed: "4"
  no: [named-late]
  text: |
    One last transfer to go and the books are closed. Separately, thanks Kah Wai for offering to drive!
- seed: "1"
  no: [named-late]
  text: |
    The restaurant hasn't sent the receipt yet. I'll post it here once they do.
- seed: "2"
  no: [named-late]
  text: |
    Teck Seng, got yours, thanks. Poh Gaik, yes, there's a baby chair if anyone needs one.
- seed: "3"
  no: [named-late]
  text: |
    Hello from Jun Hao's assistant. Each household will get its amount by private message today.
- seed: "4"
  no: [named-late]
  text: |
    Please don't be late, the second sitting starts at 8.30 and they need the room. Boon Hock, it's the SS2 branch.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying paid for the cake and Wai Lun for the wine, so I've taken those off their shares.
- seed: "2"
  no: [named-late]
  text: |
    A few ringgit are still making their way to me. No stress, any time this week.
- seed: "3"
  no: [named-late]
  text: |
    Uncle and Aunty Li Ying haven't been to Orchid Hall before, so here are directions: behind the Shell, first floor.
- seed: "4"
  no: [named-late]
  text: |
    Correction: Hui Min paid on Monday, right on time. I misread my statement. Sorry, sis!
- seed: "1"
  no: [named-late]
  text: |
    Latecomers will get the fish tail, you have been warned 🐟 7pm everyone. Shares by the 29th please.
- seed: "1"
  yes: [tactless]
  text: |
    Wai Lun, everyone else managed to pay like an adult. What's your excuse?
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Bee Choo, if you don't come Ma will cry the whole night. I hope you can live with that.
- seed: "3"
  yes: [tactless]
  text: |
    Pay by Friday or I'm giving your seat away, Yong Sheng. RM158.
- seed: "4"
  yes: [tactless]
  text: |
    Wow, Hui Min, a reply after only six days. Truly honoured. Dinner's at 7.
- seed: "1"
  yes: [tactless]
  text: |
    Uncle Wei Jian, it's RM336 for you two. Try not to be as stingy as last year.
- seed: "2"
  yes: [tactless]
  text: |
    We lost the private room because you couldn't make up your mind, Poh Gaik. We're in the main hall now.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, transfer tonight or I'll tell the whole group how you never pay for anything.
- seed: "4"
  yes: [tactless]
  text: |
    Booked Bamboo Grove. Not that any of you lifted a finger to help, as usual.
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, Pa doesn't have many New Years left. But sure, go to your in-laws if that matters more.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, are you blind? The account number is right there in my last message.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Hui Min, nobody asked for your opinion on the menu. It's Set B.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, I suppose free food is the only thing that gets you out of the house. 5 Feb, 7pm.
- seed: "1"
  yes: [tactless]
  text: |
    After everything I've done for you, Yong Sheng, I didn't think I'd have to beg for RM168.
- seed: "2"
  yes: [tactless]
  text: |
    Teck Seng, funny how there's money for golf but not for your wife's parents' dinner.
- seed: "3"
  yes: [tactless]
  text: |
    Ma, stop being so difficult. It's booked and I'm sick of hearing you complain.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, RM168 by Friday please. Thanks.
- seed: "2"
  no: [tactless]
  text: |
    Aunty Bee Choo, we'd love to have you, but completely understand if the journey is too much.
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, I need to give Orchid Hall our numbers by Thursday. Could you let me know before then?
- seed: "4"
  no: [tactless]
  text: |
    Hi Hui Min, bumping this in case it got buried. Is 7pm okay?
- seed: "1"
  no: [tactless]
  text: |
    Uncle Wei Jian, a small reminder about the RM336. If you've sent it already, let me know and I'll look again.
- seed: "2"
  no: [tactless]
  text: |
    The private room was taken, sorry all. I should have rung sooner. We have a nice corner table instead.
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, got it. You're confirmed.
- seed: "4"
  no: [tactless]
  text: |
    Booked: Bamboo Grove, 5 Feb, 7pm. Please arrive ten minutes early.
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, of course, go to Zhi Ming's side this year. We'll catch you on the second day.
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, here's the account number again so you don't have to scroll.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Hui Min, thanks for the suggestion. They can't swap the duck, I'm afraid, but I've added a vegetable dish.
- seed: "4"
  no: [tactless]
  text: |
    Boon Hock, the transfer was RM15 rather than RM150, probably a missed zero. Could you top up when free?
- seed: "1"
  no: [tactless]
  text: |
    The restaurant releases unpaid bookings on the 18th, so I'll pay the deposit today. Shout if the time doesn't suit.
- seed: "2"
  no: [tactless]
  text: |
    Teck Seng, no problem at all, end of the month is fine.
- seed: "3"
  no: [tactless]
  text: |
    Ma, I know you'd rather cook. Let us spoil you this once, and if you don't enjoy it we'll eat at home next year.
