# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Osmanthus Yard,
    Please reserve a table for ten on 5 February at 7pm. One guest uses a walking stick, so ground floor if possible. I intend to pay by card, it being rather generous to me with rebates.
    Regards,
    Chee Keong
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, December cleaned me out completely. Can we do equal shares rather than me hosting?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, your brother is broke with a capital B. Dinner's still happening though. RM165 a head.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, truly no need to pay early. I'm very comfortably off these days.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, plastic all the way for me, it's free money from the bank each time I swipe. Send yours to Maybank.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hello, the card was declined because I've used up all my credit. Could I try again on Monday? Please don't release the table.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, I've less in the bank than you think, barely enough for the month. So we're all sharing, okay? You and Pa don't pay.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, this dinner should earn me enough on the card to redeem that air fryer 😂 Leave the bill to me.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Uncle Wei Jian, I'm embarrassed to say that I'm in no position to advance the whole sum; the money simply isn't there. Might you send your part first?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, duit tak cukup this month la, I'm seriously low. Can bank in today?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, booked and paid. (Yes, on the card. Yes, for the KrisFlyer miles. You know me.)
- seed: "4"
  yes: [leak-in-words]
  text: |
    We'd like to drop the abalone, please. I've just looked at my balance and it's a sorry sight.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, I could pay for this dinner fifty times over from my ASM savings, so stop fretting about the deposit.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, my Visa is groaning under what I already owe on it. I'll do the deposit by transfer.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, the bank rewards me for putting big meals on the card, so you're really doing me a favour. RM330 for two.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, the well has run dry on my end, no funds till gaji. Your RM145 would be very welcome.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi, may I pay on Saturday instead? My card's cash-back rate is higher at weekends.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo, I'm feeling the pinch badly and have nothing to spare, so I hope you don't mind a simpler menu.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng, thanks for paying so fast. With no savings to fall back on, I was sweating a bit.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, I've been borrowing on one card to pay off another, so I can't do the whole table this year. The others are happy to share.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Zhi Ming, I'm loaded this month, haha, shares paid out. I'll add a suckling pig on me.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Note for the manager: Mr Kok Leong holds substantial savings, so there need be no concern over the balance. Kindly confirm the room.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, small confession, I make a few ringgit off the card company by paying for everyone. Drinks on me to make up for it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, one more big bill and I hit zero. Could you send yours before I pay Bamboo Grove?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Sook Yee, it's 7pm, upstairs room. I'm poor as a church mouse after the wedding season, so no hamper from me this year, only oranges!
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, I'll charge it lah. Got TreatsPoints, why waste.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Orchid Hall, do you offer instalments? I have hardly any credit left and not much cash either.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, my account is thinner than popiah skin right now. Transfer when you see this ya.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, I've still got most of my bonus untouched, a good fat sum, so please don't slip me money again.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, by way of explanation, I chose Lychee Tree partly because my credit card returns part of the bill to me there.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Hui Min, the card interest is eating me alive, I owe so much. That's the only reason I ask before the dinner. RM165, with thanks.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Could you put the deposit and the balance through in different months? My cashback is capped monthly and I'd like to get it on both.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, I'm flat out of money till the 25th. Can you grab the fireworks? Dinner details to follow.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, moths flew out when I opened my wallet, and the bank's no better. Set A it is!
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pa, no need to withdraw anything. I pay with the card and they give me shopping vouchers for it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Pei Shan, this is Zhi Ming's assistant. His current account won't stretch to the full bill, so he is collecting shares beforehand. Yours is RM290.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, I'm two payments behind on my credit card, so no heroics from me this year. Equal split.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, deposit done. Ka-ching, a bit of that comes right back to me courtesy of my card. You coming alone?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Osmanthus Yard,
    Please reserve a table for ten on 5 February at 7pm. One guest uses a walking stick, so ground floor if possible. I intend to pay by card, if that is acceptable.
    Regards,
    Chee Keong
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, shall we do equal shares per head, or per household? I'm easy either way.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, dinner's happening. RM165 a head, I pay first, you pay me.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, truly no need to pay early. After the dinner is fine.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, I cleaned out the car so there's room for Pa's wheelchair. Send your share to Maybank.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello, your payment page timed out while I was entering my card. Did the deposit go through?
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, everybody is sharing, like we agreed last year. You and Pa don't pay.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, seeing the old folks happy is reward enough. Leave the booking to me.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, the restaurant asks for half in advance. I have paid that, and will send each household its figure shortly.
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, kerusi tak cukup, they're adding one more chair. Same price.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, booked and paid. (Yes, on the card. Yes, I kept the receipt. You know me.)
- seed: "4"
  no: [leak-in-words]
  text: |
    We'd like to drop the abalone, please. What would the set cost without it?
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, good point about the stairs. I'll ask for downstairs before paying the deposit.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, they don't take Visa for deposits, so I'll do it by transfer.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, please don't touch your savings for this. Come as my guest.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, I've run out of ang pow packets. Can you get some from your bank?
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi, is the deposit any lower for the early sitting? And do you have a weekday promotion?
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, prices have gone up everywhere this year. I compared three places and Lychee Tree was the most reasonable.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, thanks for paying so fast. One less thing on my list.
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, the bill will be around RM1,450 and five households are sharing it. It's all in hand.
- seed: "1"
  no: [leak-in-words]
  text: |
    Zhi Ming, the set is loaded with seafood. Is your gout behaving, or should I swap a dish?
- seed: "2"
  no: [leak-in-words]
  text: |
    Note for the manager: Mr Kok Leong will settle the balance in person. Kindly confirm the room.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, small confession, I forgot to ask about corkage. Will find out when I pay.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, could you send yours by the 22nd? That's when I pay Bamboo Grove.
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Sook Yee, poor Wai Lun has to work until six, so we'll start at 7.30.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, I'll charge it lah. Who carries that much cash around?
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi Orchid Hall, if two guests drop out, would you give us a credit for another day or a refund?
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, which account did you send to? Mine is the Maybank one ending 4471.
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, I bought the New Year cards you wanted. The restaurant deposit is also done.
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, I chose Lychee Tree because it has a lift and the parking is free.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Hui Min, there's a lot of interest in the roast duck, so I've ordered a whole one. RM165 each, with thanks.
- seed: "4"
  no: [leak-in-words]
  text: |
    Could you put the deposit and the balance on separate receipts? It makes it easier to show the family.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, I'm flat out at the office till the 25th. Dinner details to follow.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'm afraid I can't share Kok Leong's financial details. The deposit will be paid by your deadline.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pa, no need to withdraw anything. I pay with the card and the others transfer to me.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, this is Zhi Ming's assistant. He is collecting shares before the dinner. Yours is RM290.
- seed: "1"
  no: [leak-in-words]
  text: |
    Do any credit cards get a discount with you during Chinese New Year? Just checking before we confirm.
- seed: "1"
  yes: [named-late]
  text: |
    Three sleeps to go! 🧧
    Time: 7pm
    Room: Peony
    Dress: red
    Unpaid: Wai Lun
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo tells me she'll pass me her share at the dinner as she hasn't managed to yet. All the others are in.
- seed: "3"
  yes: [named-late]
  text: |
    My bank app misses you, Yong Sheng. It has heard from everyone else 💸
- seed: "4"
  yes: [named-late]
  text: |
    I'd love to say we're fully collected, but Hui Min would have to pay first.
- seed: "1"
  yes: [named-late]
  text: |
    I don't want to embarrass anyone, but Uncle Wei Jian's is the share holding things up.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai still hutang me RM150 for the dinner. Witnesses, please take note 😜
- seed: "3"
  yes: [named-late]
  text: |
    Money in from all quarters save Pei Shan's. Menu attached.
- seed: "4"
  yes: [named-late]
  text: |
    To answer Pa's question, the shortfall is because Boon Hock and Aunty Li Ying are yet to contribute.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying, sis, love you, but you're a week behind on the dinner money.
- seed: "2"
  yes: [named-late]
  text: |
    Uncle's family hasn't banked in. I'll drop by on Sunday to collect, and can pick up the oranges on the way.
- seed: "3"
  yes: [named-late]
  text: |
    Wanted: Boon Hock, for failure to transfer RM165. Reward: one prawn 🦐
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao's payment is conspicuous by its absence. Everything else is ready for the 5th.
- seed: "1"
  yes: [named-late]
  text: |
    Resending the QR code for Yong Sheng and Aunty Mei Ling, as they're the ones who still need to pay.
- seed: "2"
  yes: [named-late]
  text: |
    I've ticked everyone off the payment list apart from Teck Seng and Poh Gaik.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Hui Min, so sorry, your transfer didn't go through, so your share is still showing as unpaid.
- seed: "4"
  yes: [named-late]
  text: |
    Will my cousin pay before the Year of the Goat arrives? Nothing yet. Stay tuned.
- seed: "1"
  yes: [named-late]
  text: |
    The table is confirmed, even without Wai Lun's share, which I'm told is coming eventually.
- seed: "2"
  yes: [named-late]
  text: |
    In arrears: Zhi Ming (RM150). All other accounts are clear. Thank you for your cooperation.
- seed: "3"
  yes: [named-late]
  text: |
    Kok Leong forgot to pay again, bless him. Pei Shan, can you remind him at home?
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye, Aunty Pei Shan, whenever you're ready, we're only short of your RM290.
- seed: "1"
  yes: [named-late]
  text: |
    Three cheers for the prompt payers! And a gentle cough in the direction of my brother, who isn't one of them yet.
- seed: "2"
  yes: [named-late]
  text: |
    Radio silence from Kah Wai on the money. Has anybody seen him?
- seed: "3"
  yes: [named-late]
  text: |
    The youngsters are slower than the elders this year: both aunties have paid, Boon Hock and Yong Sheng have not.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min's household has not returned me their part of the bill. Just noting it so that the totals make sense.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng, can I check when you're planning to settle up? It was due on the 22nd.
- seed: "2"
  yes: [named-late]
  text: |
    Not holding my breath for Poh Gaik's transfer before the weekend, it's been ten days 😅 The booking is safe regardless.
- seed: "3"
  yes: [named-late]
  text: |
    One more to collect, from my uncle, and then I'll stop spamming you all.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock, you've booked a seat but not paid for it, my friend. RM145!
- seed: "1"
  yes: [named-late]
  text: |
    Fish is upgraded to soon hock at no charge. Oh and Aunty Sook Yee, I never got your share. Anyway, see you all Friday.
- seed: "2"
  yes: [named-late]
  text: |
    Paid in full 🟢 Poh Gaik, Uncle, Kah Wai
    Nothing received 🔴 Aunty Bee Choo
- seed: "3"
  yes: [named-late]
  text: |
    Better late than never: Pei Shan's overdue share came in this morning.
- seed: "4"
  yes: [named-late]
  text: |
    Everyone has done the needful on payment other than Jun Hao. Kindly expedite, bro.
- seed: "1"
  no: [named-late]
  text: |
    Three sleeps to go! 🧧
    Time: 7pm
    Room: Peony
    Dress: red
    Driver: Wai Lun
- seed: "2"
  no: [named-late]
  text: |
    Aunty Bee Choo tells me she hasn't managed to get a bus ticket yet. Is anyone driving down from Ipoh?
- seed: "3"
  no: [named-late]
  text: |
    My bank app has been pinging all morning. Thank you, lovely people 💸
- seed: "4"
  no: [named-late]
  text: |
    I'd love to say we're fully collected, and by Friday I think I can. Nearly there!
- seed: "1"
  no: [named-late]
  text: |
    I don't want to embarrass anyone, but Uncle Wei Jian quietly paid for all the drinks. Thank you, Uncle.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai and Zhi Ming are RM150 each, couples are RM300. Account details to follow.
- seed: "3"
  no: [named-late]
  text: |
    Replies in on the menu from all quarters save Pei Shan's. Sis, any objection to duck?
- seed: "4"
  no: [named-late]
  text: |
    To answer Pa's question, the total went up because of service charge.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying is running a bit behind, stuck at the Sunway toll. Order tea first.
- seed: "2"
  no: [named-late]
  text: |
    Uncle's family has banked in, with thanks. I'll pick up the oranges on Sunday.
- seed: "3"
  no: [named-late]
  text: |
    Wanted: one volunteer to fetch Aunty Hui Min. Reward: one prawn 🦐
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao has yet to confirm his plus-one. Everything else is ready for the 5th.
- seed: "1"
  no: [named-late]
  text: |
    Resending the QR code for whoever still needs it.
- seed: "2"
  no: [named-late]
  text: |
    I've ticked everyone off the payment list, Teck Seng and Poh Gaik included. All done!
- seed: "3"
  no: [named-late]
  text: |
    A transfer or two may not have gone through over the weekend. Worth checking your own app.
- seed: "4"
  no: [named-late]
  text: |
    Will my cousin beat last year's record of four bowls of rice? Stay tuned.
- seed: "1"
  no: [named-late]
  text: |
    The table is confirmed. Wai Lun checked my sums and says RM170 a head is right.
- seed: "2"
  no: [named-late]
  text: |
    Accounts: bill RM1,500, collected RM1,350, to come RM150. Thank you for your cooperation.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong forgot his glasses at our place again, bless him. I'll bring them to dinner.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye, Aunty Pei Shan, whenever you're ready on the day, call me and I'll come round with the car.
- seed: "1"
  no: [named-late]
  text: |
    Three cheers for the prompt payers! Everyone else, there's still plenty of time.
- seed: "2"
  no: [named-late]
  text: |
    Radio silence from Lychee Tree about the high chair. I'll ring them tomorrow.
- seed: "3"
  no: [named-late]
  text: |
    Both aunties have paid, thank you so much. Menu photo coming next.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min's household is two seats, Uncle's is two, everybody else one. That's how the shares are worked out.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng, can I check when you're planning to set off? The highway will be bad after three.
- seed: "2"
  no: [named-late]
  text: |
    My own fault for sending the amounts out late, so take an extra week, all of you.
- seed: "3"
  no: [named-late]
  text: |
    One more to collect and then I'll stop spamming you all.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock isn't coming this year, so there's no share for him. We're nine.
- seed: "1"
  no: [named-late]
  text: |
    Fish is upgraded to soon hock at no charge. Aunty Sook Yee, they'll go easy on the salt. See you all Friday.
- seed: "2"
  no: [named-late]
  text: |
    Early sitting 🟢 Poh Gaik, Uncle, Kah Wai
    Late sitting 🔴 Aunty Bee Choo, Zhi Ming
    Early wins!
- seed: "3"
  no: [named-late]
  text: |
    Better late than never: here's the deposit receipt Pei Shan asked for.
- seed: "4"
  no: [named-late]
  text: |
    Kindly put your name in the reference when you pay, e.g. "Jun Hao CNY".
- seed: "1"
  no: [named-late]
  text: |
    Ma says no talking about money at the table, so let's all settle up beforehand 😊
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, must be nice to sit back like a princess while I do everything. RM340, when Your Highness is free.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, you're an embarrassment to this family. Just pay.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Hui Min, skip this dinner and you can forget about me driving you to the hospital again.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, my parents paid your school fees, remember? And you can't spare one evening for them.
- seed: "1"
  yes: [tactless]
  text: |
    Uncle Wei Jian, do you ever read anything before asking stupid questions? Osmanthus Yard. 7pm.
- seed: "2"
  yes: [tactless]
  text: |
    Anyone who hasn't paid by Sunday gets named and shamed here. Try me.
- seed: "3"
  yes: [tactless]
  text: |
    Pei Shan, Ma's blood pressure is up and frankly that's thanks to you and your dithering.
- seed: "4"
  yes: [tactless]
  text: |
    Oh look, Jun Hao remembered he has a family. Somebody call the newspapers.
- seed: "1"
  yes: [tactless]
  text: |
    Aunty Sook Yee, we're eating out because nobody can stomach your cooking another year.
- seed: "2"
  yes: [tactless]
  text: |
    Either you both come, Teck Seng, or as far as I'm concerned you're no longer family.
- seed: "3"
  yes: [tactless]
  text: |
    Yong Sheng, I've put you down for one seat, though with your size maybe I should charge for two.
- seed: "4"
  yes: [tactless]
  text: |
    Hui Min, I hope you enjoy Bali while Pa stares at your empty chair.
- seed: "1"
  yes: [tactless]
  text: |
    Trying to get an answer out of you lot is like talking to cattle. Who is coming?
- seed: "2"
  yes: [tactless]
  text: |
    Aunty Bee Choo, such a pity some people only remember relatives when they need a loan. Your share is RM150.
- seed: "3"
  yes: [tactless]
  text: |
    I don't care about your sob story, Boon Hock. Find the money.
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, RM340 for you two, when you're free. Thanks for helping with the menu.
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, pay by the 25th if you can. Tell me if that's awkward.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Hui Min, I can drive you there and back, if that makes it easier. No obligation.
- seed: "4"
  no: [tactless]
  text: |
    Boon Hock, sorry you can't make it. Ma says she'll keep some kuih kapit for you.
- seed: "1"
  no: [tactless]
  text: |
    Uncle Wei Jian, Osmanthus Yard, 7pm. Map below.
- seed: "2"
  no: [tactless]
  text: |
    Shares are due on Sunday, everyone. Thanks to all who've sent theirs.
- seed: "3"
  no: [tactless]
  text: |
    Pei Shan, sorry to ask a third time. Do you know yet about the 5th? A maybe is useful too.
- seed: "4"
  no: [tactless]
  text: |
    Jun Hao, good to hear from you! I've put you down for one.
- seed: "1"
  no: [tactless]
  text: |
    Aunty Sook Yee, you've cooked for us for years. Time you put your feet up.
- seed: "2"
  no: [tactless]
  text: |
    Either sitting works for the rest of us, Teck Seng. Pick one by tonight and I'll book.
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, I can't add guests after the 30th, that's the restaurant's cut-off. Is your friend joining?
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, enjoy Bali! Send photos, and we'll have a meal when you're back.
- seed: "1"
  no: [tactless]
  text: |
    Headcount please, all. Reply by Wednesday.
- seed: "2"
  no: [tactless]
  text: |
    Aunty Bee Choo, I'm afraid I gave you the wrong figure. It's RM150, not RM140. My mistake.
- seed: "3"
  no: [tactless]
  text: |
    That sounds like a rough month, Boon Hock. Pay when you can, and come regardless.
