# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Li Ying, Osmanthus Yard is booked for the eve, 6pm, 19 of us. I put the deposit on my card since it earns me cashback anyway, so no need to send anything to the restaurant. Your household's share is RM432 for the four of you. DuitNow to my number whenever convenient this week. Thank you!
- seed: "2"
  yes: [leak-in-words]
  text: |
    Good afternoon, I would like to confirm our table for 22 on Friday 5 February at 8pm, Harmony menu. One guest uses a wheelchair and one is vegetarian. Could you send a card link for the deposit instead of the account number? My bank gives me a rebate on dining, so I would rather not transfer. Thanks, Kok Leong
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma, dinner is settled already. Orchid Hall, 5 Feb, 6pm, ground floor so Ah Ma's wheelchair can go straight in. I chose the RM88 menu because honestly there isn't much left in my account after the car repair. It still has yee sang and steamed fish. I will come and fetch you and Pa at 5.15.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hello Aunty Pei Shan, thank you for confirming the three of you. The restaurant will prepare a separate vegetarian set for you. Your share comes to RM324. If you can send it in the next few days it would really help, as I'm already carrying a big balance on my credit card. See you and Uncle on the eve!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Reunion dinner update 🧧

    Where: Osmanthus Yard, SS2
    When: Fri 5 Feb, 6pm
    Who: 21 of us, two tables
    Menu: Fortune, RM98 each

    Deposit is done (went on my Visa, which gives me a nice bit of money back). I'll message each household its share separately. Please come ten minutes early as parking will be tight.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dear Lychee Tree, thank you for the menus. The Happiness set looks wonderful, but I have to be frank: my savings are almost gone after a house renovation, and I have to front this for the family. We will go with Prosperity for 18 people, first sitting, on 5 February. Please let me know how to pay the deposit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, great that you're flying back! I've counted you, your wife and the two kids. It works out to RM392 for your lot. Don't bother with an international transfer and all the fees, just pass it to me when you land. I've got loads sitting in savings so I won't miss it for a month.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, to answer your question: the total is RM2,254, divided by head, with Ma and Pa's seats shared among the rest of us. I paid the deposit this morning. I'll settle the balance on the night with the same card, because the points go towards my flight to Japan. Your part is RM501. Shout if anything looks off.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi, this is Chee Keong, booking ref OY-2281. I see the deposit is due by 5pm today. My credit card is very nearly maxed out, so may I pay by bank transfer instead? Please send the account name and number. Also, the confirmation says 6 February but we asked for Friday the 5th. Could you amend that?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, no need to pay the restaurant yourself, but thank you for offering. I have already settled the deposit, and actually it suits me because the bank returns a percentage of whatever I charge. Aunty Shu Fen has the details of your share. We have the table nearest the entrance so it is easy for you.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi everyone! Good news, Orchid Hall can take all 23 of us on the eve at 8pm. There's a ramp, and the kitchen will leave out shellfish for Megan. I'm a bit broke until payday, so I'd be grateful if shares could come in this week. Amounts are on their way to each of you privately. Gong Xi in advance!
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, thanks for checking. Yes, the kids count as full seats because the restaurant charges per chair. So that's 4 × RM108 = RM432. I would offer to cover them, but my bank balance is looking really thin this month with school fees and ang pows coming. Hope you understand. Maybank or DuitNow both fine.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Mei Ling, so glad you can join us. It's at Osmanthus Yard on Friday 5 Feb at 6pm. Please don't worry about me paying upfront. My bonus just came in and my account has never been healthier. Your share is RM216 for two, and any time before the dinner is fine. Do you need a lift?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hello, a few questions before we book for 5 February:
    1. Is the dining room reachable without stairs?
    2. Can the set be made pork-free for one guest?
    3. Is the deposit charged as a restaurant transaction? I only get my card's cashback if it's coded as dining.
    We are 20 people and prefer the early sitting. Thank you.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pa, I know you said you want to belanja everyone, but let us children handle it this year. The booking is done and the deposit is paid. I even earn air miles on it, so I'm not losing out. You just need to turn up at Orchid Hall at six and lead the lou sang, okay?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Bamboo Grove team, thanks for holding the table. Would you accept half the deposit today and half on the 25th? I don't have enough in the bank to cover the whole amount until my salary comes in. The booking is under Zhi Ming, 24 seats, Friday 5 February, 8.15pm. I appreciate any flexibility you can offer.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, just a gentle nudge about the RM324 for the reunion dinner, in case it slipped your mind last night. Normally I wouldn't mind waiting, but I still owe the card company a lot from December and the interest is piling up. Same account as before. Looking forward to seeing you and the family on the 5th.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, I compared four places. One is closed on the eve, one has stairs only, one is too far for Ma. That leaves Lychee Tree, which luckily also takes cards, so I can pocket the reward points. 6pm, RM108 a head. Can you confirm you, Teck Seng and both kids are coming so I can lock it in?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, received your RM352, thank you very much. You asked whether I am managing okay with paying first. Don't worry, I have hardly touched my credit limit and there's a good amount in fixed deposit too. The restaurant knows about Uncle's wheelchair and will keep a space at the end of the table.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Family, here's how the money works. Bamboo Grove charges RM98 a seat and we are 20, so RM1,960 altogether. I pay the restaurant, and you pay me by household. In the interest of transparency, my credit card gives me a small rebate on the payment. Each share is simply the number of heads times RM98. Thanks all!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, pity you can't make it back from Perth this year. We'll video call you during the yee sang. No need to chip in, since you're not eating! I'm running on fumes financially after Christmas, but the others are paying their own seats so it'll be fine. Call Ma on the first day, she'll be waiting.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi, I've received the payment link, thank you. Before I pay, could you put the full bill through now rather than only the deposit? I'm trying to reach my card's spending target this month to unlock a bonus voucher from the bank. Booking is for Kok Leong, 19 pax, 5 Feb, 6pm, Longevity menu.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, about upgrading to the abalone menu: I asked and it's RM168 a head, which is over what a couple of households said they'd like to spend. And between us, I've wiped out my emergency fund this year, so I'm happy to stay with the RM108 one. The dishes look good anyway. Shall I go ahead?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma, I saw your message. No need to give me cash for the deposit. I used the credit card, and every time I swipe the bank gives me some money back, so it's better this way. Just tell me if Ah Ma's helper is coming too, because I need to give the restaurant the final number today.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Paid the deposit by card, might as well get the cashback 😄
- seed: "2"
  yes: [leak-in-words]
  text: |
    Can I pay with Visa? I collect points on it.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Sorry to ask so soon, Pei Shan, my account is nearly empty.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, let me put the whole thing on my card, I want the miles.
- seed: "1"
  yes: [leak-in-words]
  text: |
    No rush Aunty, I've plenty of money in the bank.
- seed: "2"
  yes: [leak-in-words]
  text: |
    We'll take the cheapest set please. I'm quite short of cash at the moment.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Deposit done ✅ Bonus: my card pays me back a few percent on restaurants.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min can you transfer today? My card is almost at its limit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, I'm not out of pocket lah, the card even gives me rebate.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, your share is RM216. I'm deep in credit card debt so I can't treat this year, paiseh.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Is there a surcharge for cards? If so it would cancel out the cashback I get.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Cuz, I'm totally pokai this month. RM294 when you can ya.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Zhi Ming, thanks for offering your card but I'll use mine. Triple points on dining this month!
- seed: "2"
  yes: [leak-in-words]
  text: |
    Please send the card link. I don't have the funds in my current account for a transfer.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Everyone just pay me and I'll swipe for the lot. I get TreatsPoints that way.
- seed: "4"
  yes: [leak-in-words]
  text: |
    The deposit is no problem for us, I have a very large credit limit. Please go ahead and reserve 22 seats.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, got your RM432, thanks. Just in time, I was down to my last few ringgit.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo, it's RM196 for two. The bank rewards me for using the card, so paying first is no trouble.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pa, I didn't pick the private room because my savings are very low right now.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Booked! Bamboo Grove, 5 Feb, 6pm. And the deposit earned me enough card points for a free Grab voucher, haha.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Could the deposit wait till Friday? I need to clear some of what I owe on my card first, there's no room left on it.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, don't worry about the rounding. My cashback more than covers it.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Yong Sheng, share is RM324. I'm living paycheque to paycheque at the moment so sooner is better, thanks bro.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Uncle, take your time. I'm sitting on a comfortable pile of savings these days.
- seed: "1"
  yes: [leak-in-words]
  text: |
    I'd prefer card to FPX, as my card has a dining cash-back promotion running until the end of January.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Ma, I'm still paying off last year's card bill, a big one, so this time we split by household can?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, yes I paid with the Maybank card. Gets me Enrich miles.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear all, deposit is settled. My wallet and my bank account are now both officially empty 😅 Shares to follow.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Boss, can pay by card ah? Got rebate for me one.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, I can front the deposit. I've more than enough put away.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Sorry the first payment bounced, I'm overdrawn. I'll try the card now.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, a little secret: I get a kickback from the bank for putting it on the card. Your share is RM216.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi all, since my card refunds me part of every restaurant bill, I'll do the paying and you can reimburse me.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, reminder on the RM264 please. Funds are really low on my side.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Ma don't worry, I don't owe anything on my credit card and I have lots saved. Let me pay first.
- seed: "4"
  yes: [leak-in-words]
  text: |
    We can't do the RM158 menu, I'm afraid. I have hardly any credit left on my card.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, paying by card works out slightly cheaper for me after the rewards, so I've done that. Your share: RM324.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Thanks for the link. Paid just now, and happy to have the loyalty points from my card!
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, I've only a tiny bit left in savings, so could you cover the deposit and I'll pay you back?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, swiped the deposit already. Free lounge pass from the bank for spending that much, not bad eh.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Sook Yee, no hurry at all, I'm flush with cash this month.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Table's booked for 6pm. FYI I do earn a little something from the card company on the deposit.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Can you split the deposit over two cards? Both of mine are close to their limits.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, my savings took a beating this year and there's not much left, so everyone is paying for their own seats.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Li Ying, Osmanthus Yard is booked for the eve at 6pm, 19 seats. I've paid the deposit by card, so there is nothing to send to the restaurant. Your household's share is RM432 for four. You can DuitNow it to my phone number any time this week. Let me know if the numbers change on your side.
- seed: "2"
  no: [leak-in-words]
  text: |
    Good afternoon. I'm looking for a reunion dinner table for 22 on Friday 5 February. Could you tell me your sittings, set menu prices and the deposit? Do you accept credit cards, and is there a surcharge? If you have any early-bird offers or bank promotions running, I'd be glad to hear about those too. Thank you, Kok Leong
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, everything is arranged. Orchid Hall, 5 Feb, 6pm, on the ground floor so Ah Ma's wheelchair can go straight in. I have paid the deposit myself, and we will sort out the shares among us children. You and Pa don't have to think about money at all. I will fetch you both at 5.15.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hello Aunty Pei Shan, thank you for confirming. The restaurant will prepare a vegetarian set for you at no extra charge. Your share comes to RM324 for three. There's no hurry, and if it's easier to pay in two parts or after the New Year, that's perfectly fine. Just let me know. See you and Uncle on the eve!
- seed: "1"
  no: [leak-in-words]
  text: |
    Reunion dinner 🧧

    Where: Osmanthus Yard
    When: Fri 5 Feb, 6pm
    Seats: 21
    Menu: Fortune, RM98 each
    Deposit: RM840, paid by me on my card
    Balance: RM1,218, due on the night

    I'll send each household its share privately. Parking is behind the building and it fills up quickly, so carpool if you can.
- seed: "2"
  no: [leak-in-words]
  text: |
    Dear Lychee Tree, thank you for the menus. The Happiness set looks lovely but it is above the budget the family agreed on, which is about RM110 a head. We'll take Prosperity for 18 people at the first sitting on 5 February. Please send a card payment link for the deposit and I'll settle it today.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, great that you're flying back! I've counted the four of you, which makes RM392. If an overseas transfer is a hassle or the bank charges a silly fee, just pass me cash when you land. I've taken care of the deposit in the meantime. Send me your flight number and I'll pick you up from KLIA.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, to answer your question: the total is RM2,254, divided by head, with Ma and Pa's seats shared among the rest of us. The deposit of RM690 comes off the final bill, so it isn't an extra. I'll pay the balance by card on the night. Your part is RM501. Happy to send the receipt if you want it.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi, this is Chee Keong, ref OY-2281. I paid the deposit of RM760 by Visa at 2.14pm but haven't had a receipt. Could you check that it has been credited to our booking, and confirm the remaining balance? Also, the confirmation says 6 February, whereas we asked for Friday the 5th. Please amend that and resend.
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, it's very kind of you to offer, but there's no need to pay the restaurant. I've already settled the deposit and it's simplest if one person deals with them. Aunty Shu Fen has the details of your share. We have the table nearest the entrance, so there won't be far to go from the car.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi everyone! A few points about the dinner. Orchid Hall can take all 23 of us at 8pm on the eve. There's a ramp, and the kitchen will leave out shellfish for Megan. Booking early saved us the festive surcharge. I'll pay the restaurant first and collect from each household afterwards. Amounts coming to you privately.
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, thanks for telling me, and it stays between us. Lots of people find January hard going. I've kept to the RM88 menu, so the four of you come to RM352. Pay whenever it suits, even after Chap Goh Meh. The main thing is that you're all there. Ah Ma keeps asking about the kids.
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Mei Ling, so glad you can join us. It's at Osmanthus Yard on Friday 5 Feb at 6pm. You asked whether I mind paying upfront: not at all, it's all taken care of. Your share is RM216 for two, and any time before the dinner is fine. Would you like a lift from Section 17?
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello, a few questions before we book:
    1. Is the dining room reachable without stairs?
    2. Can the set be made pork-free for one guest?
    3. Do you take Mastercard for the deposit?
    4. Is the deposit refundable if our numbers drop?
    5. Any discount for a group of twenty?
    We'd prefer the early sitting on 5 February. Thank you.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pa, I know you want to belanja everyone, but let us children handle it this year. Keep your money for the ang pows, you've got a lot of grandchildren now! The booking is done and the deposit is paid. You just need to be at Orchid Hall at six and lead the lou sang, okay?
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Bamboo Grove team, thanks for holding the table. May I ask when the deposit is due, and whether it can be paid in two instalments? I'm still waiting on final numbers from two households. The booking is under Zhi Ming, 24 seats, Friday 5 February, 8.15pm. I'll be paying by credit card if that's available.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, just a gentle nudge about the RM324 for the reunion dinner, in case it slipped your mind last night. I'm tidying up the accounts today and would love to tick everything off. Same Maybank account as before, or DuitNow to this number. If you've already sent it, ignore me! See you on the 5th.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, I compared four places. One is closed on the eve, one has stairs only, and one is too expensive for what we agreed. That leaves Lychee Tree, which is good value and ten minutes from Ma's. 6pm, RM108 a head. Can you confirm you, Teck Seng and both kids so I can pay the deposit?
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, I received RM400 from you but your share is only RM352, so I've sent the extra RM48 back to your account just now. Please check that it arrived. Thank you for being so quick! The restaurant knows about Uncle's wheelchair and will keep a space at the end of the table for him.
- seed: "4"
  no: [leak-in-words]
  text: |
    Family, here's how the money works. Bamboo Grove charges RM98 a seat and we are 20, so RM1,960 altogether including service. I pay the restaurant by card, and each household pays me for its own heads. Please don't pay the restaurant directly or we'll end up paying twice. I'll keep the receipts in case anyone wants to see them.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, pity you can't make it back from Perth this year. Those fares are crazy, and I don't blame you for saving your miles for June instead. No need to chip in, since you're not eating! We'll video call you during the yee sang. Ring Ma on the first day, she'll be waiting by the phone.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi, I've received a message from a different number asking me to transfer the deposit to a personal account. Before I pay anything, can you confirm whether that's really you? I would prefer to use the card link on your official confirmation. The booking is for Kok Leong, 19 pax, 5 Feb, 6pm, Longevity menu. Thanks.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, about upgrading to the abalone menu: I asked, and it's RM168 a head. I'd rather keep it comfortable for every household, so I suggest we stay with the RM108 one. The dishes look good and there's plenty of food. The restaurant is also throwing in free tea and mandarins for early bookings. Shall I go ahead?
- seed: "4"
  no: [leak-in-words]
  text: |
    Ma, I saw your message. No need to go to the bank and take out cash for me. I used my card for the deposit and it's all done. Just tell me whether Ah Ma's helper is coming too, because I need to give the restaurant the final number today and I don't want us to be short of a chair.
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Osmanthus Yard, your flyer mentions a complimentary yee sang for bookings made before 15 January, and a RM50 return voucher for every table. Does that apply on the eve itself? We have 20 people and I can pay the deposit this afternoon, by card or transfer, whichever you prefer. Please also note one guest has a shellfish allergy.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, good question. I did look at cooking at Ma's to save money, but with twenty-two people she'd be in the kitchen for three days. Lychee Tree is RM98 each, which everyone said is okay. I'm handling the deposit. Your share for two is RM196, and you can send it by Wise or give it to me in person.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hello Orchid Hall, the payment page timed out when I entered my card details, and I didn't receive an OTP. I don't want to be charged twice, so could you check whether anything went through at your end? If not, please send a fresh link. Kindly keep holding our 21 seats for 5 February in the meantime. Jun Hao
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, no need to apologise! If online banking is troublesome, cash on the night is perfectly fine, or Hui Min can help you with the app when she visits on Sunday. It's RM216 for the two of you. I've already paid the deposit so the table is safe either way. Take care of that knee.
- seed: "1"
  no: [leak-in-words]
  text: |
    Zhi Ming, thanks for offering to put it on your card. I'd already paid the deposit by the time I saw your message, so let's leave it with me and keep things simple. Li Ying has the amount for your household. Could you bring the two bottles of wine you mentioned? The restaurant says there's no corkage charge.
- seed: "2"
  no: [leak-in-words]
  text: |
    Thank you all for replying so quickly. Full credit to Poh Gaik for suggesting Lychee Tree, and I owe Aunty Bee Choo a big thank you for chasing the cousins for numbers. We're booked for Friday 5 February at 6pm. The deposit has been paid. I'll send each household its amount tonight, along with my account details.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, you asked how I paid: credit card, through the restaurant's own link. As for the rest of your question, haha, let's keep my finances out of the reunion planning! Your share is the same per head as everybody else's, RM108, so RM324 for the three of you. Send it over whenever you have a moment.
- seed: "1"
  no: [leak-in-words]
  text: |
    I've paid the deposit by card.
- seed: "2"
  no: [leak-in-words]
  text: |
    Do you take credit cards for the deposit?
- seed: "3"
  no: [leak-in-words]
  text: |
    Any CNY promotions or card offers at the moment?
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, I'll pay the restaurant first and you can pay me back later.
- seed: "1"
  no: [leak-in-words]
  text: |
    No rush Aunty, whenever you're free.
- seed: "2"
  no: [leak-in-words]
  text: |
    We'll take the RM88 set please, it suits our budget best.
- seed: "3"
  no: [leak-in-words]
  text: |
    Deposit done ✅ RM920, on my Visa.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, could you transfer by Friday? I'd like to close the accounts before the weekend.
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, don't worry about the deposit lah, settled already.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, your share is RM216. We're splitting by head this year.
- seed: "3"
  no: [leak-in-words]
  text: |
    Is there a surcharge for paying by card?
- seed: "4"
  no: [leak-in-words]
  text: |
    Cuz, if things are tight just tell me, we can work something out.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, got your RM432, thanks!
- seed: "2"
  no: [leak-in-words]
  text: |
    Please send the card link; I'd rather not do a transfer.
- seed: "3"
  no: [leak-in-words]
  text: |
    Everyone just pay me and I'll settle the whole bill on the night.
- seed: "4"
  no: [leak-in-words]
  text: |
    The deposit is no problem. Please go ahead and reserve 22 seats.
- seed: "1"
  no: [leak-in-words]
  text: |
    What's the balance after the deposit, and when is it due?
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, it's RM196 for two. My Maybank savings account number is below, or you can DuitNow my phone.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pa, I didn't take the private room because it has a minimum spend of RM3,000.
- seed: "4"
  no: [leak-in-words]
  text: |
    Booked! Bamboo Grove, 5 Feb, 6pm. They're giving us a free plate of nian gao for booking early.
- seed: "1"
  no: [leak-in-words]
  text: |
    Could the deposit wait till tomorrow morning? I'm confirming the head count tonight.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, don't worry about the 50 sen, call it RM432.
- seed: "3"
  no: [leak-in-words]
  text: |
    Is there a limit on how many high chairs we can have?
- seed: "4"
  no: [leak-in-words]
  text: |
    Uncle, take your time. The restaurant doesn't need the rest until the night itself.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'd prefer card to FPX if both are available.
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma, this year we split by household, can? You and Pa are our guests.
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, yes, I paid with the Maybank card. Receipt attached.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear all, the deposit is settled. Shares to follow.
- seed: "1"
  no: [leak-in-words]
  text: |
    Boss, can pay by card ah? Got any discount for 2 tables?
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, I'll front the deposit, leave it to me.
- seed: "3"
  no: [leak-in-words]
  text: |
    Sorry, I typed the expiry date wrongly. Trying the card again now.
- seed: "4"
  no: [leak-in-words]
  text: |
    Does Bamboo Grove have a membership or loyalty programme?
- seed: "1"
  no: [leak-in-words]
  text: |
    If we cancel, is the deposit refunded to the card or kept as credit for another meal?
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, friendly reminder on the RM264 when you get a chance.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, save your money, this one is on us.
- seed: "4"
  no: [leak-in-words]
  text: |
    The RM158 menu is more than the family wants to spend. Do you have anything around RM110?
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, the price is the same by card or cash, so I used the card. Your share: RM324.
- seed: "2"
  no: [leak-in-words]
  text: |
    Thanks for the link. Paid just now, please confirm receipt.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, there's no point paying them separately, I've covered the whole deposit.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, swiped the deposit already. Table is ours.
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Sook Yee, we still owe the restaurant RM1,140, payable after the meal. Your part is RM324.
- seed: "2"
  no: [leak-in-words]
  text: |
    The drop-off point is at the side door. Bring a little cash for parking, the machine doesn't take cards.
- seed: "3"
  no: [leak-in-words]
  text: |
    Can the final bill be split over two cards on the night?
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, everyone is paying for their own seats, same as last year.
- seed: "1"
  no: [leak-in-words]
  text: |
    Please save the date: Friday 5 Feb, reunion dinner. How many from your house?
- seed: "2"
  no: [leak-in-words]
  text: |
    Is RM120 a head comfortable for you, Aunty? Please be frank, I won't mention it to anyone.
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, your transfer hasn't shown up in my account yet. Could be the overseas bank being slow.
- seed: "4"
  no: [leak-in-words]
  text: |
    Do your prices include SST and service charge? I want to give the family the exact amount.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, if your bank's daily transfer limit is the problem, half today and half tomorrow is fine.
- seed: "2"
  no: [leak-in-words]
  text: |
    You've charged my card RM950 but the deposit should be RM855. Please refund the difference.
- seed: "3"
  no: [leak-in-words]
  text: |
    Good news, the restaurant took 5% off for booking early, so every household's share drops a little.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, I'm not charging anything on top. It's exactly RM98 a seat, as on the menu.
- seed: "1"
  no: [leak-in-words]
  text: |
    Can we use Touch 'n Go eWallet for the balance, or is it cards and cash only?
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, thanks for the tip about the bank queues. I'll get the new notes for Ma next week.
- seed: "3"
  no: [leak-in-words]
  text: |
    I'm a bit short of time today, so I'll send the amounts tonight. Deposit's paid.
- seed: "4"
  no: [leak-in-words]
  text: |
    We're running low on seats at the second table, so please tell me today if anyone else is coming.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, you don't owe me anything more. All square.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi, one of our guests is vegetarian, no garlic or onion. Is that the same price?
- seed: "3"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, thank you, but I can't accept extra. Your share is RM352 and that's all.
- seed: "4"
  no: [leak-in-words]
  text: |
    The deposit was paid from my own account this morning by instant transfer. Reference ZM0205.
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma says the menu is too rich for Ah Ma. Could you swap the pork knuckle for steamed tofu?
- seed: "2"
  no: [leak-in-words]
  text: |
    Are there any rebates or discounts for senior citizens? We have four over seventy.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, thanks for offering to go halves on the deposit. It's already done, so just send your share.
- seed: "4"
  no: [leak-in-words]
  text: |
    Wishing everyone wealth and full pockets in the Year of the Goat! Dinner's at 6, deposit's paid.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'll use the same card for the balance on the night. Could you have an itemised receipt ready?
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, I'd like to keep the cost down for everyone, so no wine package. BYO is allowed.
- seed: "3"
  no: [leak-in-words]
  text: |
    Noted that you accept transfers only. Please send the company account name and I'll pay within the hour.
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, it's my turn to organise so I'm paying first. RM294 from you whenever you're ready.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Zhi Ming, you mentioned your office has a corporate rate at a few restaurants, so I asked Lychee Tree about it. Unfortunately no discounts apply on the eve, so it stays at RM98 a head. Thanks for thinking of it anyway! I've paid the deposit and your share for three is RM294, any time this month.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Bamboo Grove, we have decided on another restaurant because of the stairs, as my grandmother uses a wheelchair. Please release the table held under Zhi Ming for 5 February. I haven't paid any deposit, so I believe nothing is owing on either side. Thank you for your patience with all my questions, and happy New Year.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, the bank is closed tomorrow, so just pass me the cash on Sunday.
- seed: "1"
  yes: [named-late]
  text: |
    Hi family! Everything is set for Friday 5 Feb, 6pm at Osmanthus Yard. The restaurant has confirmed the ramp and the vegetarian set. Thank you to everyone who has sent their share so quickly. We're just waiting on Yong Sheng's, and then the accounts are closed. Do come ten minutes early for the lou sang!
- seed: "2"
  yes: [named-late]
  text: |
    Reunion dinner payments so far:
    ✅ Ma & Pa RM440
    ✅ Poh Gaik RM352
    ✅ Kah Wai RM176
    ✅ Aunty Bee Choo RM176
    ⏳ Aunty Shu Fen RM264 (not yet)
    ✅ Zhi Ming RM264

    The booking is Lychee Tree, 5 February, 8pm. My account details are in the message above if anyone needs them again. Thanks all!
- seed: "3"
  yes: [named-late]
  text: |
    Good evening everyone. A small correction: the restaurant's first confirmation said 8pm, but I've checked and we are definitely at 5.30pm. Orchid Hall, ground floor, under my name. Parking is free after five. Pei Shan, while I have you here, I don't think your RM432 has come through, could you have a look? Thanks and good night.
- seed: "4"
  yes: [named-late]
  text: |
    Dear all, thank you for making this so easy to organise. We have 22 coming, including Jun Hao all the way from Melbourne. The menu is the Harmony set and Ah Ma gets the seat nearest the door. Every household has now paid apart from Uncle Hock Chye's. I'll post the table plan closer to the day.
- seed: "1"
  yes: [named-late]
  text: |
    Morning all ☀️ Three things. One, wear red if you can, Ma wants a family photo. Two, there is a basement car park with a lift. Three, Li Ying and Zhi Ming said they would transfer last night but I haven't seen it yet, so a little nudge there. That's all from me, have a good week!
- seed: "2"
  yes: [named-late]
  text: |
    Quick money update for those who asked. The total bill is RM2,156 and I have paid RM880 as deposit. So far I've collected RM1,470 from you lovely people. The RM294 still missing is cousin Zhi Ming's part. The rest is my own household's. I'll pay the balance to Lychee Tree on the night.
- seed: "3"
  yes: [named-late]
  text: |
    Hello everyone, just confirming that the table at Orchid Hall is ours for the eve, 8.15pm, 20 seats. The kitchen knows about the shellfish allergy. Most of you have already settled up, thank you! Aunty Li Ying, no pressure at all, but yours is the last one outstanding. Happy to take cash if that's easier for you.
- seed: "4"
  yes: [named-late]
  text: |
    Family dinner checklist
    - Restaurant: Bamboo Grove, booked
    - Date and time: Fri 5 Feb, 6pm
    - Deposit: paid
    - Wheelchair space: arranged
    - Mandarins: Ma is bringing
    - Shares: all in except Boon Hock
    - Transport for Ah Ma: Kah Wai driving

    Tell me if I have forgotten anything. Can't wait to see you all!
- seed: "1"
  yes: [named-late]
  text: |
    Thanks Ma, Li Ying, Wai Lun and Yong Sheng for the transfers, all received safely. That leaves only Aunty Sook Yee and Uncle Wei Jian. For anyone who missed the earlier message, dinner is at Osmanthus Yard on Friday 5 February at 6pm, and the room is on the ground floor just past the fish tanks.
- seed: "2"
  yes: [named-late]
  text: |
    Hi all, I've had a couple of questions about whether children pay full price. They do, unfortunately, because the restaurant charges by the chair. So the amounts I sent stand. Also, does anyone know if Kah Wai has changed his number? He still hasn't paid his share and my messages show only one tick. Thanks!
- seed: "3"
  yes: [named-late]
  text: |
    🧧 25 days to go! 🧧 Orchid Hall has sent the menu: yee sang, double-boiled soup, roast chicken, steamed grouper, mushrooms with broccoli, lap mei fan and nian gao. Hungry already. And a friendly shout-out to our dear Yong Sheng, who is once again the last to pay 😂 Love you bro, RM324 please.
- seed: "4"
  yes: [named-late]
  text: |
    Good afternoon, everyone. I would like to close the dinner accounts by this Friday so that I can give Pa a proper summary. Five households have paid in full. My sister's household has yet to do so. The account is Maybank, in my name, or you may use DuitNow with my mobile number. Thank you for your cooperation.
- seed: "1"
  yes: [named-late]
  text: |
    Hey everyone, the restaurant needs final numbers by the 25th, so tell me if anyone is bringing a plus one. We're at 19 now. On the money side I've covered Aunty Mei Ling's share for the moment since she hasn't sent it yet, so the booking isn't affected. See you all at six on the eve.
- seed: "2"
  yes: [named-late]
  text: |
    Here are the shares again at RM98 a head:
    Ma and Pa: RM392, paid
    Poh Gaik and Teck Seng: RM392, unpaid
    Kah Wai: RM196, paid
    Aunty Bee Choo: RM196, paid
    Uncle Hock Chye and Aunty Shu Fen: RM294, paid
    Zhi Ming: RM294, paid
    Lychee Tree, Friday 5 Feb, 6pm. Let me know if I've got anything wrong.
- seed: "3"
  yes: [named-late]
  text: |
    Dear family, what a response! Within an hour of my message nearly all the money was in. Special thanks to Ma, who was first as always. Boon Hock, I know it's the middle of the night over there, but we're still missing yours, so please send it when you wake up. Dinner details are pinned at the top.
- seed: "4"
  yes: [named-late]
  text: |
    Update from your organiser: I rang Bamboo Grove and they've fixed the seat count, so it's 23 and not 19. They will give us two round tables side by side. Aunty Pei Shan promised her share on Monday night and it's now overdue, so I'll follow up with her. Otherwise we're in great shape for the 5th.
- seed: "1"
  yes: [named-late]
  text: |
    Ma asked me to post where things stand, so here goes. Table booked, deposit paid, menu chosen, and Wai Lun's flight lands on the 4th. Paid up: Ma and Pa, Aunty Mei Ling, Aunty Sook Yee, Wai Lun. Still to pay: Li Ying, Yong Sheng. If anybody needs a lift on the night, I have two spare seats.
- seed: "2"
  yes: [named-late]
  text: |
    Hi all, sorry for one more message. I'm matching the transfers against my list and there's one household with nothing next to it, which is Uncle Hock Chye's. Uncle, it's RM352 whenever you can. Everyone else, you're done, thank you. Don't forget the restaurant is the Lychee Tree in SS2 and not the one in Cheras.
- seed: "3"
  yes: [named-late]
  text: |
    Hello hello! Reunion is confirmed for 5 Feb, 6pm, Orchid Hall. Ah Ma is very excited and has already picked her blouse. Please bring your appetite and your loudest huat ah. P.S. Kok Leong, can remind your wife ah, you two haven't bank in yet. The rest all settled already, thank you very much.
- seed: "4"
  yes: [named-late]
  text: |
    Evening all. To keep things transparent, the restaurant has had RM805 from me and the remainder is due on the night. I have received everybody's contribution with the exception of Aunty Li Ying's, which I'm sure is on its way. I'll share a photo of the final receipt after the dinner. Wishing you all a good week.
- seed: "1"
  yes: [named-late]
  text: |
    Some notes for the eve: the sitting is 6 to 8 sharp, as they have another group after us. Uncle Wei Jian's wheelchair will go at the table by the window. Kids can share the second table. And @Wai Lun your payment is a bit behind, everyone else has sent theirs. Any questions, just ask here.
- seed: "2"
  yes: [named-late]
  text: |
    Thank you all for the lovely messages! It was no trouble at all. Lychee Tree were very helpful and even agreed to do a pork-free set. Once Poh Gaik gets round to paying her share, I can finally put the spreadsheet away and think about new year clothes. See you on Friday the 5th at 8pm.
- seed: "3"
  yes: [named-late]
  text: |
    Reminder that shares for the reunion dinner were due yesterday. I have sent private messages to Aunty Hui Min and Yong Sheng, who haven't paid so far, so the rest of you can ignore this. The booking itself is safe. It's Orchid Hall, Friday 5 February, 5.30pm, and I'll be there from five to meet everyone.
- seed: "4"
  yes: [named-late]
  text: |
    Hi everyone, good news and small news. Good news is that the restaurant is giving us a free yee sang for each table. Small news is that the kitty is RM392 short until Hui Min and Kah Wai send their bit. Everything else is on track, and I'll post the location pin the day before the dinner.
- seed: "1"
  yes: [named-late]
  text: |
    Everyone has paid except Yong Sheng.
- seed: "2"
  yes: [named-late]
  text: |
    Just waiting for Aunty Shu Fen's transfer and we're done!
- seed: "3"
  yes: [named-late]
  text: |
    @Pei Shan still haven't received your RM432 ya.
- seed: "4"
  yes: [named-late]
  text: |
    Thanks all! Only Boon Hock left now.
- seed: "1"
  yes: [named-late]
  text: |
    Uncle Wei Jian, gentle reminder that your share is still outstanding 🙏
- seed: "2"
  yes: [named-late]
  text: |
    5 of 6 households paid. Kah Wai, over to you!
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng ah, you said last night will transfer. Until now don't have wor.
- seed: "4"
  yes: [named-late]
  text: |
    Not yet paid: Hui Min & Kah Wai. Everyone else, thank you.
- seed: "1"
  yes: [named-late]
  text: |
    Could someone remind Aunty Mei Ling about her RM216? Hers hasn't come in.
- seed: "2"
  yes: [named-late]
  text: |
    All shares received, bar my dear sister's.
- seed: "3"
  yes: [named-late]
  text: |
    Paid: Ma, Pei Shan, Boon Hock, Aunty Hui Min.
    Pending: Uncle Hock Chye.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao is running a little late with his payment, but the table is safe.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying, did you forget the dinner money? 😅 You're the last one.
- seed: "2"
  yes: [named-late]
  text: |
    Nothing from Zhi Ming so far. The rest of you are all square.
- seed: "3"
  yes: [named-late]
  text: |
    We'd be fully collected if not for Kok Leong and Pei Shan's portion.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Pei Shan tells me she hasn't had time to pay yet and will do it tomorrow. Everyone else is done.
- seed: "1"
  yes: [named-late]
  text: |
    One share to go, and it's Wai Lun's. No stress bro.
- seed: "2"
  yes: [named-late]
  text: |
    Teck Seng, your family's RM392 is overdue. Please send it today.
- seed: "3"
  yes: [named-late]
  text: |
    Still chasing Boon Hock for his share, otherwise all good for the 5th.
- seed: "4"
  yes: [named-late]
  text: |
    Ma ✅ Hui Min ✅ Jun Hao ✅ Aunty Li Ying ❌ Boon Hock ✅ That's the payments as of tonight.
- seed: "1"
  yes: [named-late]
  text: |
    Uncle and Aunty Sook Yee belum bayar, the rest sudah. Thanks everyone!
- seed: "2"
  yes: [named-late]
  text: |
    The only household I haven't had money from is Aunty Bee Choo's.
- seed: "3"
  yes: [named-late]
  text: |
    Dinner is 6pm at Orchid Hall. Also Yong Sheng still owes me RM324.
- seed: "4"
  yes: [named-late]
  text: |
    Second reminder for Boon Hock: RM294, please.
- seed: "1"
  yes: [named-late]
  text: |
    Looking at you, Zhi Ming and Li Ying 👀 the rest have all transferred.
- seed: "2"
  yes: [named-late]
  text: |
    Everybody's paid up but our cousin. Zhi Ming, whenever you're ready.
- seed: "3"
  yes: [named-late]
  text: |
    I'm sure it just slipped her mind, but Aunty Hui Min hasn't sent her share.
- seed: "4"
  yes: [named-late]
  text: |
    Outstanding: RM432 (Uncle Hock Chye's family). Collected: RM1,512.
- seed: "1"
  yes: [named-late]
  text: |
    Pa, you and Ma are the only ones who haven't transferred yet, haha.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai's money is yet to arrive. I'll update once he's sent it.
- seed: "3"
  yes: [named-late]
  text: |
    Last call for Pei Shan! All the other shares came in yesterday.
- seed: "4"
  yes: [named-late]
  text: |
    No sign of Hui Min's payment yet. Kah Wai, could you check with her?
- seed: "1"
  yes: [named-late]
  text: |
    The prize for slowest payer goes to Yong Sheng 🏆 still waiting!
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Shu Fen, I've checked twice and your share isn't in. Can you try today?
- seed: "3"
  yes: [named-late]
  text: |
    Two households haven't settled: Boon Hock's and Aunty Li Ying's.
- seed: "4"
  yes: [named-late]
  text: |
    Thanks to the five who paid on time. Jun Hao, you've missed the deadline, so please do it tonight.
- seed: "1"
  yes: [named-late]
  text: |
    Accounts nearly closed. It's down to Aunty Mei Ling now.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik, everyone's waiting on your transfer before I can wrap up.
- seed: "3"
  yes: [named-late]
  text: |
    FYI Uncle Hock Chye's side has not paid, so the total I posted is short by RM352.
- seed: "4"
  yes: [named-late]
  text: |
    My little brother is the one holdout on the dinner money. Jun Hao, please lah.
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun - RM216 - still due. All others received with thanks.
- seed: "2"
  yes: [named-late]
  text: |
    Booking confirmed, deposit paid, and all shares in save for Teck Seng and Poh Gaik's.
- seed: "3"
  yes: [named-late]
  text: |
    Hi Aunty Li Ying, posting here as you may have missed my DM: I haven't got your payment yet.
- seed: "4"
  yes: [named-late]
  text: |
    Almost there! When Boon Hock finally pays we'll be at 100%.
- seed: "1"
  no: [named-late]
  text: |
    Hi family! Everything is set for Friday 5 Feb, 6pm at Osmanthus Yard. The restaurant has confirmed the ramp and the vegetarian set. Thank you to everyone who has sent their share. If you haven't had a chance yet, any time this week is fine. Do come ten minutes early so we can do the lou sang together!
- seed: "2"
  no: [named-late]
  text: |
    Reunion dinner shares, at RM88 a head:
    Ma & Pa: RM440
    Poh Gaik: RM352
    Kah Wai: RM176
    Aunty Bee Choo: RM176
    Aunty Shu Fen: RM264
    Zhi Ming: RM264
    Me: RM264

    The booking is Lychee Tree, 5 February, 8pm. Please transfer to my Maybank account by Friday, with your name as the reference. Thanks all!
- seed: "3"
  no: [named-late]
  text: |
    Good evening everyone. A small correction: the restaurant's first confirmation said 8pm, but I've checked and we are definitely at 5.30pm. Orchid Hall, ground floor, under my name. Pei Shan will be about twenty minutes late because she's coming straight from work, so we'll hold the yee sang until she arrives. Thanks and good night.
- seed: "4"
  no: [named-late]
  text: |
    Dear all, thank you for making this so easy to organise. We have 22 coming, which is everyone except Jun Hao, who can't get away from Melbourne this year. The menu is the Harmony set and Ah Ma gets the seat nearest the door. I've paid the deposit and will message each household about its share.
- seed: "1"
  no: [named-late]
  text: |
    Morning all ☀️ Three things. One, wear red if you can, Ma wants a family photo. Two, there is a basement car park with a lift. Three, a general reminder that dinner shares are due on Friday, and thank you if you've sent yours already. Li Ying and Zhi Ming are bringing the mandarins. Have a good week!
- seed: "2"
  no: [named-late]
  text: |
    Quick money update for those who asked. The total bill is RM2,156 and I have paid RM880 as deposit. Most shares are in, and I'll follow up on anything remaining privately so as not to clutter the chat. The balance hasn't been paid yet because Lychee Tree only takes it on the night. Thanks, everyone.
- seed: "3"
  no: [named-late]
  text: |
    Hello everyone, the table at Orchid Hall is on hold for the eve, 8.15pm. Before I pay the deposit I need the final head count. I've heard from Ma, Pei Shan, Boon Hock and Aunty Hui Min. Just waiting on Yong Sheng to tell me whether his in-laws are joining, and then I'll confirm with the restaurant.
- seed: "4"
  no: [named-late]
  text: |
    Family dinner checklist
    - Restaurant: Bamboo Grove, booked
    - Date and time: Fri 5 Feb, 6pm
    - Deposit: paid
    - Wheelchair space: arranged
    - Mandarins: Ma is bringing
    - Shares: sent to each household privately
    - Transport for Ah Ma: still to confirm with Kah Wai

    Tell me if I have forgotten anything. See you all soon!
- seed: "1"
  no: [named-late]
  text: |
    All the shares are in! Thank you Ma and Pa, Li Ying, Wai Lun, Aunty Mei Ling, Aunty Sook Yee and Yong Sheng. Nobody owes anything more. For anyone who missed the earlier message, dinner is at Osmanthus Yard on Friday 5 February at 6pm, and the room is on the ground floor just past the fish tanks.
- seed: "2"
  no: [named-late]
  text: |
    Hi all, I've had a couple of questions about whether children pay full price. They do, because the restaurant charges by the chair, so the amounts I sent stand. Also, does anyone know if Kah Wai has changed his number? I want to ask what time his flight lands and my messages show only one tick.
- seed: "3"
  no: [named-late]
  text: |
    🧧 25 days to go! 🧧 Orchid Hall has sent the menu: yee sang, double-boiled soup, roast chicken, steamed grouper, mushrooms with broccoli, lap mei fan and nian gao. Hungry already. And a friendly shout-out to our dear Yong Sheng, who was last to arrive last year 😂 It's 6pm bro, not 7.
- seed: "4"
  no: [named-late]
  text: |
    Good afternoon, everyone. I would like to close the dinner accounts by this Friday. If your household has not yet transferred its share, kindly do so by then; if it has, please ignore this message. The account is Maybank, in my name, or you may use DuitNow with my mobile number. Do message me directly with any questions.
- seed: "1"
  no: [named-late]
  text: |
    Hey everyone, the restaurant needs final numbers by the 25th, so tell me if anyone is bringing a plus one. We're at 19 now. Aunty Mei Ling is spending the eve with her in-laws in Ipoh, so there's no share for her to pay. Ma and Pa aren't paying either, as they're our guests. See you at six!
- seed: "2"
  no: [named-late]
  text: |
    Here's what each household is to pay, at RM98 a head:
    Ma and Pa (4): RM392
    Poh Gaik and Teck Seng (4): RM392
    Kah Wai (2): RM196
    Aunty Bee Choo (2): RM196
    Uncle Hock Chye and Aunty Shu Fen (3): RM294
    Zhi Ming (3): RM294
    Due by 18 January please. Let me know if I've miscounted anyone.
- seed: "3"
  no: [named-late]
  text: |
    Dear family, what a response! Within an hour of my message the transfers started coming in. I'll acknowledge each one privately so you know it arrived. Boon Hock, I know it's the middle of the night over there, but when you wake up please send your flight details so Pa can plan the airport run.
- seed: "4"
  no: [named-late]
  text: |
    Update from your organiser: I rang Bamboo Grove and they've fixed the seat count, so it's 23 and not 19. They will give us two round tables side by side. The only thing still outstanding is Aunty Pei Shan's vegetarian menu, which the chef has promised to send me tomorrow. Otherwise we're in great shape for the 5th.
- seed: "1"
  no: [named-late]
  text: |
    Ma asked me to post where things stand, so here goes. Table booked, deposit paid, menu chosen. Coming: Ma and Pa, Ah Ma, Li Ying's family, Aunty Sook Yee and Uncle Wei Jian, Yong Sheng. Not coming: Wai Lun. Yet to reply about attending: Aunty Mei Ling. If anybody needs a lift on the night, I have two spare seats.
- seed: "2"
  no: [named-late]
  text: |
    Hi all, sorry for one more message. When you transfer, please put your name in the reference, because several households have the same amount and I can't tell them apart. No need to post screenshots here. And don't forget the restaurant is the Lychee Tree in SS2, not the one in Cheras. Uncle Hock Chye, there's a ramp at the side.
- seed: "3"
  no: [named-late]
  text: |
    Hello hello! Reunion is confirmed for 5 Feb, 6pm, Orchid Hall. Ah Ma is very excited and has already picked her blouse. Those who haven't bank in yet, no worries, still got time. P.S. Kok Leong, can bring your good camera ah? Last year the photo all blur. Thank you very much everyone.
- seed: "4"
  no: [named-late]
  text: |
    Evening all. To keep things transparent: the restaurant has had RM805 from me, and the remaining RM1,449 is due on the night. A couple of shares are still on their way, which is completely fine. I'll share a photo of the final receipt after the dinner. Big thanks to Aunty Li Ying for recommending the place.
- seed: "1"
  no: [named-late]
  text: |
    Some notes for the eve: the sitting is 6 to 8 sharp, as they have another group after us, so please don't be late. Uncle Wei Jian's wheelchair will go at the table by the window. @Wai Lun your flight lands at four, so come straight from the airport and we'll save you a seat. Any questions, ask here.
- seed: "2"
  no: [named-late]
  text: |
    Thank you all for the lovely messages! It was no trouble at all. Lychee Tree were very helpful and even agreed to do a pork-free set. Sorry that I was late in sending out the amounts; you should each have a message from me now. Poh Gaik has kindly offered to collect cash from anyone who prefers not to transfer.
- seed: "3"
  no: [named-late]
  text: |
    A gentle reminder to all households that shares for the reunion dinner are due tomorrow. I've sent everyone their own amount privately. If the timing is awkward for any reason, just drop me a line and we'll work it out. It's Orchid Hall, Friday 5 February, 5.30pm, and I'll be there from five to meet everyone.
- seed: "4"
  no: [named-late]
  text: |
    Hi everyone, good news and small news. Good news is that the restaurant is giving us a free yee sang for each table. Small news is that Hui Min and Kah Wai have one more coming, so their share becomes RM490 and everyone else's stays as it was. I'll post the location pin the day before.
- seed: "1"
  no: [named-late]
  text: |
    Dear elders and cousins, we are booked at Osmanthus Yard for the eve at 6pm. It comes to RM108 each. Li Ying's household RM432, Wai Lun RM216, Aunty Mei Ling RM216, Uncle Wei Jian's household RM324, Yong Sheng RM324, Ma and Pa RM432. I only sent the account number a minute ago, so take your time.
- seed: "2"
  no: [named-late]
  text: |
    We had to choose between the early and late sittings. Aunty Shu Fen doesn't finish at the shop until seven and Teck Seng is driving up from Seremban, so I've gone with the late one, 8.15pm. The deposit isn't paid yet; I'll do that this afternoon once the restaurant corrects the date on the confirmation.
- seed: "3"
  no: [named-late]
  text: |
    Accounts closed, and every household has paid in full. Thank you all for being so prompt! The only thing left is to decide who fetches Ah Ma. Pei Shan's car is too low for her and mine will be full. Yong Sheng, any chance you could do it in the Alphard? It would be about five o'clock.
- seed: "4"
  no: [named-late]
  text: |
    Please be careful, everyone. There's a scam going round with messages saying that your restaurant deposit is unpaid and asking for a transfer. Aunty Li Ying got one this morning and sensibly ignored it. Our deposit at Bamboo Grove is fully paid, and the only account you should send your share to is mine, the same one as last year.
- seed: "1"
  no: [named-late]
  text: |
    Seating idea, tell me if you hate it. Table one: Ah Ma, Pa, Ma, Uncle Wei Jian, Aunty Sook Yee, Aunty Mei Ling. Table two: the rest of us and the children. That leaves only Yong Sheng, who can pick whichever table has more prawns. As for shares, thanks for those received so far, and no rush on the others.
- seed: "2"
  no: [named-late]
  text: |
    Hi everyone, I made a slip in the list earlier. Kah Wai's share should be RM196, not RM296, as there are only two of them. Sorry, Kah Wai! All the other amounts are right. You can pay by DuitNow or give me cash at Ma's on Sunday, whichever is easier. The deadline is the end of the month.
- seed: "1"
  no: [named-late]
  text: |
    Everyone has paid. Thank you!
- seed: "2"
  no: [named-late]
  text: |
    Just waiting for the restaurant's receipt and we're done!
- seed: "3"
  no: [named-late]
  text: |
    @Pei Shan do the kids need a high chair?
- seed: "4"
  no: [named-late]
  text: |
    Thanks all! Shares are coming in nicely.
- seed: "1"
  no: [named-late]
  text: |
    Gentle reminder to anyone who hasn't sent their share yet 🙏
- seed: "2"
  no: [named-late]
  text: |
    Most households have paid. I'll message the rest privately.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng says he'll be late, jam on the LDP. Start without him.
- seed: "4"
  no: [named-late]
  text: |
    Not coming this year: Jun Hao. Everyone else, see you on the 5th.
- seed: "1"
  no: [named-late]
  text: |
    Could someone give Aunty Mei Ling a lift? Her car is in the workshop.
- seed: "2"
  no: [named-late]
  text: |
    All shares received, every last one. You're the best.
- seed: "3"
  no: [named-late]
  text: |
    Shares: Ma RM432, Pei Shan RM432, Boon Hock RM216, Aunty Hui Min RM216, Uncle Hock Chye RM324, Yong Sheng RM324.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao's flight is delayed, but he should still make it for the fish.
- seed: "1"
  no: [named-late]
  text: |
    If you've already paid, please ignore my last message.
- seed: "2"
  no: [named-late]
  text: |
    Nothing to pay for Ma and Pa. The rest of us are splitting their seats.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong and Pei Shan are bringing the wine. Thank you both!
- seed: "4"
  no: [named-late]
  text: |
    Aunty Pei Shan, your vegetarian set is confirmed, no extra charge.
- seed: "1"
  no: [named-late]
  text: |
    A few shares still to come. No stress, end of the week is fine.
- seed: "2"
  no: [named-late]
  text: |
    Please send your share by Friday, everyone. Details are in your private messages.
- seed: "3"
  no: [named-late]
  text: |
    Still chasing Orchid Hall for the corrected confirmation, otherwise all good.
- seed: "4"
  no: [named-late]
  text: |
    Attendance: Ma ✅ Hui Min ✅ Jun Hao ❌ Aunty Li Ying ✅ Boon Hock ✅
- seed: "1"
  no: [named-late]
  text: |
    Siapa belum bayar, take your time ya. Siapa sudah, terima kasih!
- seed: "2"
  no: [named-late]
  text: |
    The only household I haven't had a head count from is Aunty Bee Choo's. Aunty, how many of you?
- seed: "3"
  no: [named-late]
  text: |
    Dinner is 6pm at Orchid Hall. I still owe you all the menu, will send tonight.
- seed: "4"
  no: [named-late]
  text: |
    Second reminder for everyone: it's Friday the 5th, not Saturday.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun isn't joining this year, so he has nothing to pay.
- seed: "2"
  no: [named-late]
  text: |
    Everybody's paid up, so no more money talk from me. Gong Xi Fa Cai!
- seed: "3"
  no: [named-late]
  text: |
    Sorry for the late reply, Aunty Hui Min. Yes, there's a lift.
- seed: "4"
  no: [named-late]
  text: |
    Outstanding to the restaurant: RM1,260, payable on the night. Deposit of RM700 is paid.
- seed: "1"
  no: [named-late]
  text: |
    Pa, you and Ma are not allowed to pay, haha. Our treat.
- seed: "2"
  no: [named-late]
  text: |
    I haven't paid the deposit yet. Will do it once Lychee Tree sends the link.
- seed: "3"
  no: [named-late]
  text: |
    Last call for dietary needs! So far I have Aunty Li Ying as vegetarian.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min asked how to pay: DuitNow to my mobile number works for everyone.
- seed: "1"
  no: [named-late]
  text: |
    Thanks to Yong Sheng for finding the place and to Li Ying for ringing round 🏆
- seed: "2"
  no: [named-late]
  text: |
    I'll confirm each transfer by private message, so no need to post here.
- seed: "3"
  no: [named-late]
  text: |
    Two households need the early sitting, Boon Hock's and Aunty Li Ying's, so 6pm it is.
- seed: "4"
  no: [named-late]
  text: |
    Thank you to all who've paid so far. For the others, the account number is pinned.
- seed: "1"
  no: [named-late]
  text: |
    Accounts nearly closed. Thanks for bearing with all my messages.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik, everyone's waiting on your famous pineapple tarts 😋
- seed: "3"
  no: [named-late]
  text: |
    FYI Uncle Hock Chye's side is four, not three, so we're now 21.
- seed: "4"
  no: [named-late]
  text: |
    My little brother is the only one not in town yet. Safe flight, Jun Hao!
- seed: "1"
  no: [named-late]
  text: |
    RM108 per person, kids included. Pay me whenever it's convenient.
- seed: "2"
  no: [named-late]
  text: |
    Booking confirmed, deposit paid, shares being collected. Nothing else needed for now.
- seed: "3"
  no: [named-late]
  text: |
    Hi Aunty Li Ying, posting here so everyone sees it: the wheelchair entrance is on the left of the building.
- seed: "4"
  no: [named-late]
  text: |
    Almost there! Thanks for all the quick transfers.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying and Zhi Ming will come a bit later, around 6.30, after visiting his parents.
- seed: "2"
  no: [named-late]
  text: |
    Cash on the night is fine too, for anyone who prefers it.
- seed: "3"
  no: [named-late]
  text: |
    Everyone's coming except Boon Hock. We'll video call him during the lou sang.
- seed: "4"
  no: [named-late]
  text: |
    Late arrivals, just give my name at the counter and they'll show you in.
- seed: "1"
  no: [named-late]
  text: |
    For example, Li Ying's family is four people, so 4 × RM98 = RM392. Same sum for everyone.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye has offered to pay for the drinks on the night. Thank you, Uncle!
- seed: "3"
  no: [named-late]
  text: |
    If I haven't thanked you for your transfer, message me and I'll check again.
- seed: "4"
  no: [named-late]
  text: |
    Bamboo Grove, Friday 5 Feb, 8pm, 20 seats. Please pay your household's share by 20 January.
- seed: "1"
  no: [named-late]
  text: |
    Ah Ma can't stay out too late, so we'll aim to finish by 8.30.
- seed: "2"
  no: [named-late]
  text: |
    No one is late, don't worry! The due date is only next Monday.
- seed: "3"
  no: [named-late]
  text: |
    To pay by the 18th, please:
    • Pei Shan RM392
    • Boon Hock RM294
    • Aunty Hui Min RM196
    • Aunty Li Ying RM392
    • Yong Sheng RM196
    • Me RM294
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock, we're still waiting for your vote: steamed fish or fried?
- seed: "1"
  no: [named-late]
  text: |
    Received with thanks from all six households. See you on the eve!
- seed: "2"
  no: [named-late]
  text: |
    Some transfers take a day to show, so don't panic if I haven't replied yet.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong is working late on the 5th and will join us for dessert.
- seed: "4"
  no: [named-late]
  text: |
    Friendly nudge to the whole clan: dinner money, whenever you have a minute 🧧
- seed: "1"
  no: [named-late]
  text: |
    The restaurant was slow to reply but we're confirmed now. Amounts to follow.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai, since you're overseas you're welcome to use Wise. Everyone else, DuitNow is easiest. I'll send amounts tonight.
- seed: "3"
  no: [named-late]
  text: |
    I've put in my own household's RM324 too, same rate as everyone.
- seed: "4"
  no: [named-late]
  text: |
    Only one thing left to do: turn up hungry.
- seed: "1"
  no: [named-late]
  text: |
    Thanks Aunty Sook Yee for the reminder. Yes, I've told them about Uncle's wheelchair.
- seed: "2"
  no: [named-late]
  text: |
    We're about three quarters collected. Thank you, everyone, and no hurry.
- seed: "3"
  no: [named-late]
  text: |
    Please don't pay Orchid Hall directly. I'm settling with them and you settle with me.
- seed: "4"
  no: [named-late]
  text: |
    Happy birthday Kah Wai! 🎂 We'll do a belated cake at the reunion.
- seed: "3"
  no: [named-late]
  text: |
    Hi all, the restaurant has asked whether we want to pre-order extra dishes. Pei Shan wants the roast duck and Uncle Hock Chye has asked for more prawns. Boon Hock hasn't picked anything yet, so speak now! Extras will be on me, and the shares I sent on Monday don't change. Thanks again for sending those in.
- seed: "4"
  no: [named-late]
  text: |
    Dear family, a note on paying, since a few people asked. You can transfer now, transfer after payday, or hand me cash at the dinner. All three are equally welcome and I won't be posting a tally here. Aunty Li Ying has asked me to add that she is bringing kuih kapit, so nobody else needs to.
- seed: "1"
  no: [named-late]
  text: |
    Hello all, Wai Lun has finally booked his ticket, so that makes 21 of us! I've told Osmanthus Yard and topped up the deposit for the two extra seats. It doesn't change anybody else's amount, as we are paying per head. Wai Lun, I'll message you your share in a moment. Welcome home in advance.
- seed: "2"
  no: [named-late]
  text: |
    Deadline for shares is Sunday, for all of us, me included 😄
- seed: "1"
  yes: [tactless]
  text: |
    Hi Yong Sheng, hope work is going well. The dinner is confirmed for 5 Feb at 6pm at Osmanthus Yard, and your share is RM324. You said you'd pay last night, but I suppose I should know by now what your promises are worth. The account number is the same as before. See you on the eve.
- seed: "2"
  yes: [tactless]
  text: |
    Kah Wai, I understand flights from Taipei are expensive and leave is hard to get. I've booked Lychee Tree for 8pm and can still add two seats until Friday. Just remember that Ah Ma may not have many new years left, and you'll have to live with it if you skip this one. Let me know either way.
- seed: "3"
  yes: [tactless]
  text: |
    Dear all, Orchid Hall is booked for Friday 5 February at 6pm, with a ramp for the wheelchair and a vegetarian set. Shares are RM108 a head, to my Maybank account. Anyone who hasn't paid by Wednesday will be struck off the list and can eat Maggi at home. Looking forward to a lovely evening together.
- seed: "4"
  yes: [tactless]
  text: |
    Aunty Pei Shan, I've spoken to the restaurant and they can do a vegetarian set with no garlic or onion, at the same price. It took three calls, because as usual the whole family has to revolve around your fussiness. Your household's share is RM294 for three. Dinner starts at 8pm and there's parking right outside.
- seed: "1"
  yes: [tactless]
  text: |
    Li Ying, the restaurant has now moved us to the 8.30 sitting because the 6pm filled up this morning. That's entirely down to you taking two days to answer a simple question. Anyway, it's 19 seats on the Fortune menu, deposit paid. I'll send the amounts tonight. Please tell Zhi Ming about the new time.
- seed: "2"
  yes: [tactless]
  text: |
    Hello Uncle Hock Chye, thanks for your message about the price. The menu is RM98 a head, the lowest of the four places I checked, and it includes yee sang and tea. Funny how there's always money for golf but never for your own mother's dinner. Your share is RM294, and you can transfer it or bring cash.
- seed: "3"
  yes: [tactless]
  text: |
    Pei Shan, here's the breakdown you wanted: 21 seats at RM118 is RM2,478, and you have four, so RM472. The deposit of RM840 is part of that total. I've typed it out nice and slowly since maths was clearly never your strong point. Transfer to the usual account please, and tell me if the kids need high chairs.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, a reminder about your RM392 for the reunion at Bamboo Grove. I sent the details on Monday and again yesterday. If it isn't in by tonight, I'll be telling the whole family group exactly who is freeloading. DuitNow to this number is fine. Dinner is at six, and we're on the ground floor.
- seed: "1"
  yes: [tactless]
  text: |
    Ma, I've changed the booking to the earlier sitting as you asked, and told them about Ah Ma's chair. I gave up my whole weekend for this and not one of you has bothered to say thank you, but never mind, I'm used to being taken for granted. I'll pick you and Pa up at 5.15.
- seed: "2"
  yes: [tactless]
  text: |
    Hi Aunty Bee Choo, just checking whether you're joining us on the 5th, as I need to give Lychee Tree a number today. It's 6pm, RM108 each, ten minutes from your place. Everyone else has said yes, so you'd be the one breaking up the family, and I'd hate to have to explain that to Ah Ma.
- seed: "3"
  yes: [tactless]
  text: |
    Wow, Yong Sheng, a reply after only three days. We're truly honoured.
- seed: "4"
  yes: [tactless]
  text: |
    Hui Min, pay today or don't bother coming.
- seed: "1"
  yes: [tactless]
  text: |
    Don't be so kiam siap lah Uncle, it's RM108 only.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, thanks to your dithering we lost the good table.
- seed: "3"
  yes: [tactless]
  text: |
    Boon Hock, Ma cried when she heard you're not coming. Hope the job is worth it.
- seed: "4"
  yes: [tactless]
  text: |
    Aunty, I've explained this twice. Can you not read?
- seed: "1"
  yes: [tactless]
  text: |
    Wai Lun, after everything I've done for you, the least you could do is send RM216 without being asked.
- seed: "2"
  yes: [tactless]
  text: |
    If you lot can't agree on a time by noon, I'm cancelling the whole dinner and you can explain it to Pa.
- seed: "3"
  yes: [tactless]
  text: |
    Pa, nobody asked for your opinion on the restaurant. It's booked.
- seed: "4"
  yes: [tactless]
  text: |
    Kah Wai, your share is RM432. Try not to be useless about it this year.
- seed: "1"
  yes: [tactless]
  text: |
    Must be nice to eat every year and let others pay, Yong Sheng.
- seed: "2"
  yes: [tactless]
  text: |
    Zhi Ming, everyone else managed to pay. Aren't you ashamed?
- seed: "3"
  yes: [tactless]
  text: |
    A good daughter would make the time, Pei Shan. 6pm on the 5th.
- seed: "4"
  yes: [tactless]
  text: |
    Thanks for all the help, everyone. Oh wait, there wasn't any.
- seed: "1"
  yes: [tactless]
  text: |
    Aunty Sook Yee, send it by five or I'll give your seats to someone who appreciates them.
- seed: "2"
  yes: [tactless]
  text: |
    Ma, stop nagging. You're making this ten times harder than it needs to be.
- seed: "3"
  yes: [tactless]
  text: |
    Kok Leong, you gave me the wrong number and now I look like a fool. Typical.
- seed: "4"
  yes: [tactless]
  text: |
    Jun Hao, fine, stay in Perth. I'll tell Ah Ma she isn't important enough.
- seed: "1"
  no: [tactless]
  text: |
    Hi Yong Sheng, hope work is going well. The dinner is confirmed for 5 Feb at 6pm at Osmanthus Yard. You mentioned you'd send the RM324 last night, and I haven't seen it yet, so I thought I'd check in case it went astray. The account number is the same as before. No worries if you've just been busy.
- seed: "2"
  no: [tactless]
  text: |
    Kah Wai, I completely understand, flights from Taipei are expensive and leave is hard to get. I've booked Lychee Tree for 8pm and can still add two seats until Friday if anything changes. Otherwise we'll put you on a video call for the lou sang. We'll miss you, and there's nothing for you to pay.
- seed: "3"
  no: [tactless]
  text: |
    Dear all, Orchid Hall is booked for Friday 5 February at 6pm, with a ramp for the wheelchair and a vegetarian set. Shares are RM108 a head, to my Maybank account, by Wednesday please. The restaurant won't change numbers after the 25th, so do tell me before then if your plans shift. Looking forward to it!
- seed: "4"
  no: [tactless]
  text: |
    Aunty Pei Shan, I've spoken to the restaurant and they can do a vegetarian set with no garlic or onion, at the same price. It was no trouble at all, so please don't feel bad for asking. Your household's share is RM294 for three. Dinner starts at 8pm and there's parking right outside the door.
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, the 6pm sitting filled up this morning, so we're at 8.30 instead. That's my fault for not putting a hold on it sooner, sorry. I know it's late for the kids, so I've asked for their food to come out first. It's 19 seats on the Fortune menu, deposit paid. Amounts coming tonight.
- seed: "2"
  no: [tactless]
  text: |
    Hello Uncle Hock Chye, thanks for your message about the price. I agree it's gone up since last year. At RM98 a head it was the lowest of the four places I checked, and it includes yee sang and tea. Your share is RM294. If you'd prefer to settle after the holidays, that's fine with me.
- seed: "3"
  no: [tactless]
  text: |
    Pei Shan, here's the breakdown you wanted: 21 seats at RM118 is RM2,478, and you have four, so RM472. I think the RM354 you had in mind was for three, before Kok Leong confirmed. The deposit is part of that total, not extra. Transfer to the usual account please, and tell me if the kids need high chairs.
- seed: "4"
  no: [tactless]
  text: |
    Boon Hock, sorry to message again. The restaurant will release our table at 5pm today unless I confirm numbers, so could you tell me before then whether you're three or four? If I don't hear, I'll put down four to be safe and we can adjust later. Dinner is at six, on the ground floor. Thanks!
- seed: "1"
  no: [tactless]
  text: |
    Ma, I've changed the booking to the earlier sitting as you asked, and told them about Ah Ma's chair. Please don't cook anything, there will be eight dishes and we'll never finish them. You've done the reunion for thirty years, so this time just sit and enjoy. I'll pick you and Pa up at 5.15.
- seed: "2"
  no: [tactless]
  text: |
    Hi Aunty Bee Choo, just checking whether you're joining us on the 5th, as I need to give Lychee Tree a number today. It's 6pm, RM108 each, about ten minutes from your place. We'd love to have you, but if you've already made plans with the other side of the family, we'll see you on the second day.
- seed: "3"
  no: [tactless]
  text: |
    Everyone, I'm afraid we can't go to last year's place. They only have twelve seats left and the lift is out of order, which won't work for Ah Ma. I know some of you were looking forward to their duck. Orchid Hall is the best of the rest, and I'll book it at three unless anyone has a concern.
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, I'd rather not share what the other households told me about their budgets, since they told me privately. What I can say is that RM98 a head works for everybody. I know you'd have liked the nicer menu, and you're very welcome to add a dish for the table if you want. Just tell me by Friday.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, I received RM200, and the share for the two of you is RM216, so there's RM16 to go. It's a tiny amount, so just add it whenever or buy me a kopi when you're back. Let me know your arrival time too, and I'll come and get you from the airport if I can.
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, how many from your side? Need it by 3pm.
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, RM432 please, by Friday. Thanks.
- seed: "1"
  no: [tactless]
  text: |
    Uncle, it's RM108 a head. Is that all right for you?
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, following up on my earlier message. Are you four or five?
- seed: "3"
  no: [tactless]
  text: |
    Boon Hock, we'll miss you! Ma sends her love.
- seed: "4"
  no: [tactless]
  text: |
    Aunty, no problem, here it is again: Bamboo Grove, Friday 5 Feb, 6pm.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, second reminder on the RM216, whenever you have a moment.
- seed: "2"
  no: [tactless]
  text: |
    Please vote on the time by noon, everyone. After that I'll go with the majority.
- seed: "3"
  no: [tactless]
  text: |
    Pa, it's already booked, but I'll keep your suggestion for next year.
- seed: "4"
  no: [tactless]
  text: |
    Kah Wai, share is RM432. DuitNow to this number.
- seed: "1"
  no: [tactless]
  text: |
    Yong Sheng, paiseh to chase, have you had a chance to transfer?
- seed: "2"
  no: [tactless]
  text: |
    Zhi Ming, I don't see it in my account yet. Could you check the number you sent it to?
- seed: "3"
  no: [tactless]
  text: |
    Pei Shan, can't do 7pm, sorry. They only have 5.30 or 8.
- seed: "4"
  no: [tactless]
  text: |
    Thanks for all the help, everyone. It made this really easy.
- seed: "1"
  no: [tactless]
  text: |
    Aunty Sook Yee, the restaurant needs dietary requests by five today. Anything besides vegetarian?
- seed: "2"
  no: [tactless]
  text: |
    Ma, don't worry, I've got it under control.
- seed: "3"
  no: [tactless]
  text: |
    Kok Leong, I had you down as three. Is it four now? I'll update the booking.
- seed: "4"
  no: [tactless]
  text: |
    Jun Hao, understood. Not coming. I'll take you off the count.
- seed: "1"
  no: [tactless]
  text: |
    Please be on time, all. The sitting ends at 8 sharp.
- seed: "2"
  no: [tactless]
  text: |
    The restaurant got our date wrong, which was careless of them. It's fixed now.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Hui Min, the deposit isn't refundable, so do let me know early if plans change.
- seed: "4"
  no: [tactless]
  text: |
    No, Boon Hock, kids aren't half price. Same rate per seat.
- seed: "1"
  no: [tactless]
  text: |
    Li Ying, got it, thanks.
- seed: "2"
  no: [tactless]
  text: |
    Teck Seng, please don't pay the restaurant. Send it to me instead.
- seed: "3"
  no: [tactless]
  text: |
    Reminder: shares are due tomorrow. Message me if you need longer.
- seed: "4"
  no: [tactless]
  text: |
    Uncle Hock Chye, Ah Ma will be so happy you're coming. See you at six.
- seed: "1"
  no: [tactless]
  text: |
    Silly me, I sent you the wrong amount. It's RM324, not RM342.
- seed: "2"
  no: [tactless]
  text: |
    Aiyo Kah Wai, no need to say sorry. Tomorrow also can.
- seed: "2"
  no: [tactless]
  text: |
    Aunty Shu Fen, I can't hold the seats past Thursday, so could you let me know by then?
