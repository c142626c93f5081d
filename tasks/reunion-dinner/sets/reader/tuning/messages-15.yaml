# Model-written and model-labelled.
- seed: "1"
  yes: [named-late]
  text: |
    Hi everyone, Osmanthus Yard is confirmed for Friday 5 Feb at 7pm. Most shares are in. I'm still waiting on Wai Lun's RM168, and then we're all square.
- seed: "1"
  yes: [named-late]
  text: |
    Collection update:
    Li Ying & Zhi Ming: received
    Aunty Mei Ling: received
    Uncle Wei Jian: outstanding
    Thank you all!
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng, your transfer hasn't come through yet. Same Maybank account as last year ya.
- seed: "1"
  yes: [named-late]
  text: |
    Good evening family. The menu is fixed and the room is ours till 10. My sister's household has yet to settle, but that won't affect the booking.
- seed: "1"
  yes: [named-late]
  text: |
    Everyone except Aunty Mei Ling has paid. See you on the eve! 🧧
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun belum bayar lagi, the rest all okay already. Dinner 7pm, don't forget.
- seed: "1"
  yes: [named-late]
  text: |
    This is Chee Keong's assistant with a short update. Three households have transferred their share. The remaining one is Uncle Wei Jian and Aunty Sook Yee's. The table is booked under Chee Keong's name.
- seed: "1"
  yes: [named-late]
  text: |
    Thanks for the quick transfers! Li Ying, just yours to go 😊
- seed: "1"
  yes: [named-late]
  text: |
    Ma asked how the money side is going, so for all to know: RM840 collected, RM168 to come from my brother.
- seed: "1"
  yes: [named-late]
  text: |
    Parking is behind the shoplots, free after 6. Also I don't see anything from Zhi Ming in my account, could you check whether you sent it?
- seed: "1"
  yes: [named-late]
  text: |
    Dear all, shares were due yesterday. Overdue: Yong Sheng (RM152). Many thanks to everybody else.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty Mei Ling says she'll pay her part after her pension comes in, so I'll close the accounts then.
- seed: "1"
  yes: [named-late]
  text: |
    Fish is ordered, yee sang is ordered, and once Wai Lun coughs up, my job is done 😂
- seed: "1"
  yes: [named-late]
  text: |
    🧧 Reunion dinner
    📍 Osmanthus Yard
    🕖 5 Feb, 7pm
    💰 Unpaid so far: Li Ying, Yong Sheng
- seed: "1"
  no: [named-late]
  text: |
    Hi everyone, we have a table at Osmanthus Yard on Friday 5 February, 7pm. It's under Chee Keong. The deposit is taken care of.
- seed: "1"
  no: [named-late]
  text: |
    Here's the split at RM168 a head:
    Li Ying & Zhi Ming: RM336
    Wai Lun: RM168
    Aunty Mei Ling: RM168
    Uncle Wei Jian & Aunty Sook Yee: RM336
    Yong Sheng: RM168
    Pa and Ma are my guests.
- seed: "1"
  no: [named-late]
  text: |
    Thank you Li Ying and Aunty Mei Ling, both transfers received 🙏
- seed: "1"
  no: [named-late]
  text: |
    A gentle reminder for anyone who hasn't paid yet: by this Sunday would be lovely.
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun will be late on the night, he only gets off at 7. He says start without him.
- seed: "1"
  no: [named-late]
  text: |
    Still waiting for Yong Sheng to tell me if he's coming. Everyone else is a yes.
- seed: "1"
  no: [named-late]
  text: |
    Two shares are still outstanding. I'll message people privately so this chat doesn't get noisy.
- seed: "1"
  no: [named-late]
  text: |
    Everyone has paid, including Wai Lun, who sent his from the airport. Thank you all!
- seed: "1"
  no: [named-late]
  text: |
    I haven't paid the deposit yet because Osmanthus Yard is checking on the private room. Will update tonight.
- seed: "1"
  no: [named-late]
  text: |
    Pa and Ma don't need to pay anything, we children are covering them.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Sook Yee hasn't chosen between the pomfret and the grouper yet. Any other votes?
- seed: "1"
  no: [named-late]
  text: |
    If you've already transferred, please ignore this. If not, my DuitNow is my phone number. Separately, Zhi Ming has offered to drive Pa and Ma.
- seed: "1"
  no: [named-late]
  text: |
    Uncle Wei Jian says the traffic from Seremban is terrible on the eve, so his household may be about half an hour behind us.
- seed: "1"
  no: [named-late]
  text: |
    I owe Aunty Mei Ling a big thank you for recommending this place. The manager remembers her!
- seed: "1"
  no: [named-late]
  text: |
    The balance of RM1,180 is due to the restaurant on the night. I'll settle it at the counter.
- seed: "1"
  no: [named-late]
  text: |
    Got yours, Yong Sheng. Steady lah.
- seed: "1"
  no: [named-late]
  text: |
    Good morning. This is Chee Keong's assistant. Each household will receive its amount in a private message today. Nobody needs to send anything before that.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying asked whether cash is okay. Yes, cash or transfer, and that goes for everybody.
- seed: "1"
  no: [named-late]
  text: |
    Outstanding matters: baby chair, corkage, and who's fetching Aunty Mei Ling.
- seed: "1"
  no: [named-late]
  text: |
    Sorry for the late reply, Uncle Wei Jian. Yes, RM168 per person includes tax and service.
- seed: "1"
  no: [named-late]
  text: |
    Most of the money is in, thank you. No rush for the rest.

    Ma would like everyone in red for the photo.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Li Ying, I'll put the deposit on my card since I get cashback on dining. Your household's share is RM336.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, could you transfer this week? My account is nearly empty after the deposit.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hello Osmanthus Yard, may I pay the whole bill by Visa? I'm collecting air miles for a trip. Ten people, 5 February, 7pm.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Mei Ling, no hurry at all with your share. I have plenty put away, so the deposit is no strain.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Good afternoon. Could the deposit be split into two payments? My credit card is close to its limit. We would still like the private room.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Pa, booking done. Don't worry about me paying first, the bank gives me a bit back whenever I swipe at restaurants.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hello Osmanthus Yard, do you accept credit cards for the deposit, and is there a surcharge?
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, I've paid the deposit myself. Your share is RM336, whenever convenient before the 25th.
- seed: "1"
  no: [leak-in-words]
  text: |
    Do you have any early-bird offers or bank card promotions on the reunion sets?
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, I'll pay by card on the night, so no need to bring cash.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, two points: dinner is at 7 sharp, and parking is at the back.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, you sent RM20 too much. I'll give you the cash back when I see you.
- seed: "1"
  no: [leak-in-words]
  text: |
    Good morning, could you confirm the balance remaining after our RM500 deposit? The booking is under Chee Keong.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, if money is tight this month just tell me and we'll work something out quietly.
- seed: "1"
  no: [leak-in-words]
  text: |
    All credit to you, Aunty Mei Ling, the restaurant was your idea. We're booked for 7pm.
- seed: "2"
  yes: [named-late]
  text: |
    Lychee Tree is all set for the 5th. Kah Wai, you still owe me RM155 bro.
- seed: "2"
  yes: [named-late]
  text: |
    Shares so far
    ✅ Aunty Bee Choo
    ✅ Uncle Hock Chye
    ✅ Kah Wai
    ❌ Poh Gaik & Teck Seng
- seed: "2"
  yes: [named-late]
  text: |
    Morning all! A small nudge to Zhi Ming, whose share is now three days past the date we agreed.
- seed: "2"
  yes: [named-late]
  text: |
    Thanks to those who've banked in. Nothing from Uncle Hock Chye's side so far, I expect he's been busy at the shop.
- seed: "2"
  yes: [named-late]
  text: |
    Kok Leong's assistant here. I have reconciled the account against the guest list, and Aunty Bee Choo's contribution is missing. All other details stay as announced.
- seed: "2"
  yes: [named-late]
  text: |
    Teck Seng ah, the dinner money how? Haven't receive leh.
- seed: "2"
  yes: [named-late]
  text: |
    We're ten for dinner and the set has eight courses. I've covered my cousin's portion for now until he pays me.
- seed: "2"
  yes: [named-late]
  text: |
    Can someone who sees Aunty Shu Fen this weekend let her know their RM310 is still open? She doesn't read this chat much.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik promised to transfer last Friday but it never arrived. Otherwise we're in good shape for the eve.
- seed: "2"
  yes: [named-late]
  text: |
    Last man standing on the payment front: Kah Wai 🏆
- seed: "2"
  yes: [named-late]
  text: |
    Dear family, I have received four of the five shares and look forward to receiving Zhi Ming's, which will complete the collection.
- seed: "2"
  yes: [named-late]
  text: |
    To answer Pa's question, no, my brother-in-law hasn't paid. The booking is safe regardless.
- seed: "2"
  yes: [named-late]
  text: |
    Reminder going out to the two who haven't transferred (Kah Wai and Aunty Bee Choo). Account number is pinned above.
- seed: "2"
  yes: [named-late]
  text: |
    Room upgraded at no charge! On money, Uncle Hock Chye is a little behind with his, everyone else is done.
- seed: "2"
  no: [named-late]
  text: |
    Reunion dinner is on! Lychee Tree, Friday 5 Feb, 6.30pm. Poh Gaik is bringing oranges and Kah Wai is in charge of drinks.
- seed: "2"
  no: [named-late]
  text: |
    What each household pays: Poh Gaik and Teck Seng RM310, Kah Wai RM155, Aunty Bee Choo RM155, Uncle Hock Chye and Aunty Shu Fen RM310, Zhi Ming RM155. Please transfer by 24 January.
- seed: "2"
  no: [named-late]
  text: |
    Aunty Bee Choo wins the prize for fastest transfer. Kamsia, Aunty!
- seed: "2"
  no: [named-late]
  text: |
    Those who belum bayar, no stress, any time this week can.
- seed: "2"
  no: [named-late]
  text: |
    Everyone except Zhi Ming eats prawns, so I've asked for one portion of chicken for him.
- seed: "2"
  no: [named-late]
  text: |
    Teck Seng hasn't got his leave approved yet, but Poh Gaik is coming either way.
- seed: "2"
  no: [named-late]
  text: |
    We're one household short of a full collection. You know who you are, and there's no hurry 😊
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai has already paid, Ma. He did it the same night I asked.
- seed: "2"
  no: [named-late]
  text: |
    Lychee Tree still hasn't sent the receipt for the deposit. I'll chase them tomorrow.
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye, thanks for offering to pay for the wine. Corkage is waived for two bottles.
- seed: "2"
  no: [named-late]
  text: |
    Headcount
    ✅ Pa, Ma
    ✅ Poh Gaik, Teck Seng
    ✅ Aunty Bee Choo
    ⏳ Kah Wai (checking his roster)
- seed: "2"
  no: [named-late]
  text: |
    No one is late with anything, the payment date isn't until the 28th. I only posted the amounts early so you can plan.
- seed: "2"
  no: [named-late]
  text: |
    Aunty Shu Fen's train is due at KL Sentral at 4.15. Who can pick her up?
- seed: "2"
  no: [named-late]
  text: |
    Kok Leong's assistant here. RM930 of RM1,240 has been collected. I'll follow up on the remainder individually.
- seed: "2"
  no: [named-late]
  text: |
    My sister is running behind, stuck on the LDP. We'll hold the lou sang for her.
- seed: "2"
  no: [named-late]
  text: |
    Received with thanks from Uncle Hock Chye, Zhi Ming and Poh Gaik. For anyone else, the bank details are pinned.
- seed: "2"
  no: [named-late]
  text: |
    Pa says whoever arrives last pays for the beer 😂
- seed: "2"
  no: [named-late]
  text: |
    A transfer of RM155 came in with no name on it. If it's yours, drop me a private message.
- seed: "2"
  no: [named-late]
  text: |
    Accounts closed, nobody owes a sen. Thanks to Teck Seng for checking my sums.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai, you still owe us a song from last year. The room has karaoke.
- seed: "2"
  no: [named-late]
  text: |
    Shares are due on Friday, everyone. And Aunty Bee Choo, yes, there is a lift.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, let me settle the bill and you all pay me after. I earn reward points that way. RM310 for you two.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Lychee Tree, we'll take the cheaper set please. Honestly I'm quite broke this month.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, I'm still carrying a big balance on my Visa from the renovation, so an early transfer would help. Thanks bro.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Dear Aunty Bee Choo, this is Kok Leong's assistant. He will pay the restaurant by card, as it qualifies him for a rebate. Your share is RM155.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Price is not an issue, I've got more than enough sitting in the bank. Please hold your best room for 5 February.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, table booked for 6.30. Had to dig into the last of my savings for the deposit, but worth it lah.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Lychee Tree, I'd like to pay the deposit with Mastercard. Could you send a payment link?
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, we save about RM100 by taking the earlier seating. Okay with you?
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, the deposit went on my card this morning and the table is confirmed.
- seed: "2"
  no: [leak-in-words]
  text: |
    Is there a rebate or discount if we confirm before 15 January?
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, your RM155 has been credited. Thanks!
- seed: "2"
  no: [leak-in-words]
  text: |
    Our budget for the table is around RM1,500 nett. Which set would you suggest for ten?
- seed: "2"
  no: [leak-in-words]
  text: |
    Pa, don't worry about the money side, it's all arranged. Just come hungry.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, the private room has a limit of twelve, so there's space for your mother if she'd like to join.
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, the restaurant is giving every table a free box of nian gao this year. Please take ours home for Aunty.
- seed: "3"
  yes: [named-late]
  text: |
    Orchid Hall, 7.30pm, 5 Feb. Payments are complete apart from Boon Hock's.
- seed: "3"
  yes: [named-late]
  text: |
    Hello all! Pei Shan and Kok Leong, I think the dinner money slipped your minds. RM350 when you get a moment.
- seed: "3"
  yes: [named-late]
  text: |
    Paid: Pei Shan, Boon Hock, Aunty Hui Min.
    Not yet: Uncle Hock Chye, Yong Sheng.
- seed: "3"
  yes: [named-late]
  text: |
    I've messaged Yong Sheng twice about his share with no luck. Does he have a new number?
- seed: "3"
  yes: [named-late]
  text: |
    Jun Hao's assistant writing. The fund is RM175 short, which is Aunty Hui Min's portion. The menu is attached for your reading.
- seed: "3"
  yes: [named-late]
  text: |
    @Boon Hock pay up lah, whole family done already 😆
- seed: "3"
  yes: [named-late]
  text: |
    Uncle's household has asked for an extension on their payment till month end, which is fine by me. Dinner goes ahead as planned.
- seed: "3"
  yes: [named-late]
  text: |
    Gong xi in advance! Only Pei Shan 还没给钱, others all received.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Li Ying, your transfer bounced, so your share is still showing as due. Would you try again?
- seed: "3"
  yes: [named-late]
  text: |
    The deposit is paid and the kitchen knows about Ma's allergy. My little brother is dragging his feet on the RM175, as is tradition.
- seed: "3"
  yes: [named-late]
  text: |
    Tally tonight: Pei Shan 350/350, Boon Hock 175/175, Aunty Hui Min 175/175, Yong Sheng RM0 paid of RM175.
- seed: "3"
  yes: [named-late]
  text: |
    Not to single anyone out, but Kok Leong, I've not had your household's money.
- seed: "3"
  yes: [named-late]
  text: |
    We'll be fully funded as soon as Uncle Hock Chye gets round to his transfer. Thanks for making this so easy, everybody.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock has sent half and the other half is in arrears. Aside from that, nothing left to do but eat.
- seed: "3"
  no: [named-late]
  text: |
    Dear family, Orchid Hall has confirmed our room for 7.30pm on the eve. Please arrive ten minutes early so Pa can get settled.
- seed: "3"
  no: [named-late]
  text: |
    Shares, for the record:
    • Pei Shan's household – RM350
    • Boon Hock – RM175
    • Aunty Hui Min – RM175
    • Uncle Hock Chye's household – RM350
    • Yong Sheng – RM175
    Due 26 Jan.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock paid before I'd even finished typing. Thanks bro.
- seed: "3"
  no: [named-late]
  text: |
    If the dinner money has slipped your mind, this is your friendly nudge. Same account as before.
- seed: "3"
  no: [named-late]
  text: |
    I've messaged Yong Sheng twice about whether he wants a lift. Does he have a new number?
- seed: "3"
  no: [named-late]
  text: |
    Only Aunty Hui Min has yet to see the menu. Pei Shan, could you show her when you visit?
- seed: "3"
  no: [named-late]
  text: |
    Jun Hao's assistant writing. A few payments are pending, which is expected at this stage. The booking is secure.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong is working late that Friday and will join us around the fish course.
- seed: "3"
  no: [named-late]
  text: |
    Apologies, I was late paying the deposit and we lost the 6pm slot. We have 7.30 instead.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye and Aunty Li Ying, your RM350 arrived safely. Thank you both.
- seed: "3"
  no: [named-late]
  text: |
    Ma keeps trying to pay me. Ma, please keep your money, you're the guest of honour!
- seed: "3"
  no: [named-late]
  text: |
    Please don't post payment slips here. Send them to me directly and I'll tick you off.
- seed: "3"
  no: [named-late]
  text: |
    Not yet confirmed for dinner: Yong Sheng. Confirmed: everybody else.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan spotted a mistake in my arithmetic. It's RM175 each, not RM185. I'll refund anyone who sent the higher figure.
- seed: "3"
  no: [named-late]
  text: |
    Orchid Hall charges RM50 if we overstay, so let's not be late. Looking at you, Boon Hock 😄
- seed: "3"
  no: [named-late]
  text: |
    Nearly there with the collection! Big thanks to my sister for helping the elders with DuitNow.
- seed: "3"
  no: [named-late]
  text: |
    The cousins are sorting out the after-dinner mahjong. Bring coins.
- seed: "3"
  no: [named-late]
  text: |
    Nothing is owed for the baby, she'll have a high chair and some porridge on the house.
- seed: "3"
  no: [named-late]
  text: |
    Whoever hasn't settled can simply pass me cash at the table. Aunty Hui Min, your vegetarian dishes are ordered.
- seed: "3"
  no: [named-late]
  text: |
    That's the final share in. Five out of five households, all on time 🎉
- seed: "3"
  no: [named-late]
  text: |
    We'll leave an empty seat and pour a cup of tea for our late Ah Ma, as Pa wishes.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, don't use your card for this one, use mine. Restaurant spending gets me a nice kickback from the bank.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Good morning Orchid Hall. Could I pay the deposit after the 25th? I have very little in the bank until payday.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, RM175 please when you can. I'm up to my neck in card bills.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Uncle, leave the deposit to me. My bonus came in and I'm flush right now.
- seed: "3"
  yes: [leak-in-words]
  text: |
    I'd prefer credit card to transfer, as this bill will get my annual fee waived. Please send the link for the 5 February booking.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi Aunty Hui Min, Jun Hao's assistant here. His funds are running low, so he is collecting shares before the dinner. Yours is RM175.
- seed: "3"
  no: [leak-in-words]
  text: |
    Orchid Hall, I have transferred the RM500 deposit from my Maybank account. Receipt attached.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, I'm fronting the bill and collecting afterwards. It's simpler than six people at the counter.
- seed: "3"
  no: [leak-in-words]
  text: |
    Does the restaurant run a membership or points scheme? Also, is the tea charged per head?
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, it's RM175 each. I'm a bit short of time today, so I'll call tomorrow about the cars.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, the Prosperity set is quite rich, so I've swapped one dish for steamed greens.
- seed: "3"
  no: [leak-in-words]
  text: |
    Please charge the remainder to the same card at the end of the meal.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, no rush on the transfer. Next week is perfectly fine.
- seed: "3"
  no: [leak-in-words]
  text: |
    Ma, I'm in your debt for ringing round the aunties. Everyone's coming.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi, your payment page timed out. Could you check that I wasn't charged twice? Booking name Jun Hao.
- seed: "4"
  yes: [named-late]
  text: |
    Bamboo Grove is booked for twelve. Hui Min's payment is pending, all the others have cleared.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao hasn't chipped in yet, so the total you see is RM160 under.
- seed: "4"
  yes: [named-late]
  text: |
    Family, a quick one: I'm chasing Boon Hock for his share and after that I'll post the final accounts.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Li Ying, sorry to mention it here, but the deadline for your RM160 was Monday.
- seed: "4"
  yes: [named-late]
  text: |
    | Household | Share | Status |
    | Hui Min | RM320 | Paid |
    | Jun Hao | RM160 | Paid |
    | Uncle Hock Chye | RM320 | Awaiting |
- seed: "4"
  yes: [named-late]
  text: |
    Kah Wai thought Hui Min paid, Hui Min thought Kah Wai paid, and in the end neither did 🤣 Whenever you're ready, you two.
- seed: "4"
  yes: [named-late]
  text: |
    Zhi Ming's assistant here. Payment reminders were sent today to those with a balance, namely Jun Hao and Aunty Pei Shan.
- seed: "4"
  yes: [named-late]
  text: |
    All the elders have paid. It's my own brother who hasn't. See you all at 7!
- seed: "4"
  yes: [named-late]
  text: |
    Still no sign of Boon Hock's RM160. On a happier note, they're giving us the room with the window.
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye forgot his banking password, so his share is delayed. He'll bring cash.
- seed: "4"
  yes: [named-late]
  text: |
    Left to collect: my aunt's RM160. Left to order: the cake.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao still hutang me for the dinner ah, Ma please remind him when he comes home.
- seed: "4"
  yes: [named-late]
  text: |
    I was hoping to close the books today, but I can't until Hui Min and Kah Wai send theirs.
- seed: "4"
  yes: [named-late]
  text: |
    Happy weekend! The only name without a tick on my payment list is Boon Hock.
- seed: "4"
  no: [named-late]
  text: |
    Bamboo Grove, Friday 5 February, 7pm, room 3. Twelve seats. Reply here if anything changes.
- seed: "4"
  no: [named-late]
  text: |
    | Household | Seats | Share |
    | Hui Min | 2 | RM320 |
    | Jun Hao | 1 | RM160 |
    | Aunty Li Ying | 1 | RM160 |
    | Uncle Hock Chye | 2 | RM320 |
    | Boon Hock | 1 | RM160 |
- seed: "4"
  no: [named-late]
  text: |
    Many thanks to Hui Min, Kah Wai and Boon Hock for settling so promptly.
- seed: "4"
  no: [named-late]
  text: |
    The deadline for shares was Monday. If you missed it, no harm done, just send it over this week.
- seed: "4"
  no: [named-late]
  text: |
    Still no sign of Boon Hock's flight details. Anyone know when he lands?
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao's flight is delayed, so we'll push the yee sang to 7.30.
- seed: "4"
  no: [named-late]
  text: |
    Zhi Ming's assistant here. Reminders have gone privately to those with a balance. If you didn't get one, you're all paid up.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying, you don't owe anything more. Your transfer on Tuesday covered it.
- seed: "4"
  no: [named-late]
  text: |
    Kah Wai paid for the oranges and Hui Min paid for the cake, so I'll take those off the shared total.
- seed: "4"
  no: [named-late]
  text: |
    Pa asked who hasn't paid. Pa, I'll handle that quietly, you just enjoy your dinner 😊
- seed: "4"
  no: [named-late]
  text: |
    The only name without a tick on my RSVP list is Aunty Pei Shan. I'll ring her tonight.
- seed: "4"
  no: [named-late]
  text: |
    Left to do: collect a couple of shares, confirm the cake, borrow a wheelchair for Pa.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye suggested we split per head instead of per household. Any objections before I work out the amounts?
- seed: "4"
  no: [named-late]
  text: |
    The deposit must be in by Thursday or Bamboo Grove releases the room. I'm doing it this afternoon.
- seed: "4"
  no: [named-late]
  text: |
    My brother hasn't tried their roast duck yet, so I'm ordering a whole one.
- seed: "4"
  no: [named-late]
  text: |
    Thanks everybody, the kitty is full. Boon Hock even rounded his up.
- seed: "4"
  no: [named-late]
  text: |
    To pay: scan the QR below and put your name as the reference, e.g. "Hui Min CNY".
- seed: "4"
  no: [named-late]
  text: |
    Better late than never: here's the menu Aunty Pei Shan asked for last week.
- seed: "4"
  no: [named-late]
  text: |
    One or two transfers still on the way, I believe. All good.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao is treating Pa and Ma this year, and I'm doing the drinks. Everyone else just pays for their own seat.
- seed: "4"
  no: [named-late]
  text: |
    Pay attention, Kah Wai: it's the SS2 branch, not the Damansara one 😂
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, I'm happy to be the one who pays. Every ringgit on that card turns into Enrich miles for me.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hello Bamboo Grove, my card is maxed out, so may I do the deposit by bank transfer instead?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, I'm living paycheck to paycheck at the moment. Can send your RM160 by Friday?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, please take your time. I have loads of unused credit on my card, and the deposit barely touches it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Could you run the charge on Saturday? My card pays me a higher percentage back at weekends. Thank you, Zhi Ming.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Ma, I picked the middle set. Lately pokai a bit, so no abalone this year, but the fish is very good.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Bamboo Grove, which cards do you take? We are a party of twelve on 5 February.
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, deposit is done, RM600 from me. It comes off the final bill.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, bring your Touch 'n Go card, the car park doesn't take cash.
- seed: "4"
  no: [leak-in-words]
  text: |
    If we cancel a week ahead, is the deposit refunded to the card or kept as restaurant credit?
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, it's only a couple of miles from your hotel. I can fetch you at 6.30.
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, I'd like to keep the cost reasonable for everybody, so I went for the middle set. RM160 each.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'm Zhi Ming's assistant, and I can't discuss his finances. I can confirm the deposit will be paid today.
- seed: "4"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, the restaurant took ten percent off for booking early, and I've shared that across everyone's amounts.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, could you transfer by the 24th? I'd like to finish the accounts before the holiday.
