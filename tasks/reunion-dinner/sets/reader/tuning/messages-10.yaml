# Model-written and model-labelled.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Li Ying, I rang three places and only Osmanthus Yard has a room on the eve. The set has yee sang, steamed fish, waxed meat rice and a dessert. Deposit is about all I have to my name right now, but I'll pay it today so we don't lose the slot. Can you tell Zhi Ming?
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, I've volunteered as paymaster, not entirely selflessly, since my card drops coins into my e-wallet for each purchase. RM320 for your two.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hello, I'd rather not use bank transfer, as I'd lose out on my card's rewards. Is there a link?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, I'm so broke I can't even pay attention 🤪 Remind me, you said yes to the 5th?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Mei Ling, thank you for asking. To be honest things are dire financially, there's nothing left by mid-month. But the dinner is manageable if we all share.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Ma, I've six figures tucked away, one dinner won't hurt me. Have the bird's nest.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, the bank keeps ringing about everything I owe on the card. Could the deposit go on yours?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Good day. Being rather cash-poor until the end of January, I wonder whether Bamboo Grove would accept the deposit on the 31st.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, swipe first, collect later, pocket the rebate. That's my system. RM175 from you.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, bo lui liao, my account is kosong. Your share first can?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Hui Min, my coffers are full, so the extra dishes are my treat.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, I'm one big dinner away from a free hotel night on my card, so hands off the bill.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Please cancel the wine package. I've overspent badly and have almost no money left this month. The table stays as booked.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Teck Seng, I've burned through my rainy-day money, so can't float it like last year. RM320 by Friday okay?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng, don't feel bad that I'm fronting it. HSBC gives me a cut.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Pa, my credit limit is huge and I've barely touched it. The restaurant can charge whatever it needs.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Zhi Ming, sorry for the hurry. I got a low balance alert this morning and it wasn't exaggerating.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hi Lychee Tree, Kok Leong's assistant here. He gets money back on card transactions, hence the request to pay that way. Booking ref LT-208.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Boon Hock, I'm eating grass till payday, 吃土 for real. Looking forward to a proper meal on the eve!
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, I'm ashamed to admit I have no savings to speak of at my age. Thank you for understanding about the shares.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Uncle Wei Jian, paying by card entitles me to a complimentary luggage set from the bank, so I shall take the bill and collect afterwards.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, my net worth is currently one Touch 'n Go card and some loose change. Send RM320 and save your brother.
- seed: "3"
  yes: [leak-in-words]
  text: |
    We'll stay with the basic set, thanks. I'm already deep in the hole with my credit cards.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hui Min, FYI I topped up my miles nicely with that deposit. Room's ours from 6.30.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Yong Sheng, cash is the one thing I'm not short of. Pay me in March if you like.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Shu Fen, there's only just enough in my account to cover my own bills, so I'll book once the shares are in.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Kok Leong, I'm milking the card's festive cashback campaign, so anything for the dinner, let me buy it.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, I've hit the ceiling on both my cards. Will pay the restaurant in cash once everyone's sent theirs.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, the bank takes nearly my whole salary for old card debts, so I'm left with very little. That's why we're splitting. Don't worry, everyone agreed.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Hello, would paying through your QR still go on my credit card? I collect UNIRinggit reward points on it and don't want to miss them.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, funds are at rock bottom with me just now, so your prompt transfer meant a lot.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, savings: gone. Spirits: high. Table: booked. 7pm, 5 Feb.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Aunty Sook Yee, I came into quite a lot of money recently, so let me cover you and Uncle.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Zhi Ming, my share ends up a bit cheaper than yours once the card refund-on-spend kicks in, hope you don't mind 😬
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hi, sorry, the transfer failed for insufficient funds on my side. I'll try again after the 25th.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Pei Shan, January has left me penniless, but I wouldn't miss the reunion for anything. See you there!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, I'm barely keeping my head above water with money. No gifts between us this year, just the dinner?
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Li Ying, I rang three places and only Osmanthus Yard has a room on the eve. The set has yee sang, steamed fish, waxed meat rice and a dessert. The deposit is RM500 and I'll pay it today so we don't lose the slot. Can you tell Zhi Ming?
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, I've volunteered as paymaster, since somebody has to. RM320 for your two.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hello, I'd rather pay by card than bank transfer. Is there a link?
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, my memory is hopeless 🤪 Remind me, you said yes to the 5th?
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Mei Ling, thank you for offering to help with the deposit. It's been paid, so just your own share is needed.
- seed: "2"
  no: [leak-in-words]
  text: |
    Ma, have the bird's nest if you fancy it. It's included in the set.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, the restaurant keeps ringing about the menu. Could you choose by tonight?
- seed: "4"
  no: [leak-in-words]
  text: |
    Good day. What is the latest date on which Bamboo Grove would accept the deposit?
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, swipe first, collect later, eat a lot. That's my system. RM175 from you.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, fridge at Ma's is kosong, so we'll tapau the leftovers. Bring containers.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Hui Min, the extra vegetable dish is my treat. Happy early birthday!
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, we're one person away from a free yee sang, it comes with tables of ten. Is your mum free?
- seed: "1"
  no: [leak-in-words]
  text: |
    Please cancel the wine package. Most of us are driving. The table stays as booked.
- seed: "2"
  no: [leak-in-words]
  text: |
    Teck Seng, RM320 by Friday okay? I'll send a receipt once it shows.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, don't feel bad that I'm fronting it. Your turn to organise next year.
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, the restaurant has my card details for the booking. They won't charge anything more until the night.
- seed: "1"
  no: [leak-in-words]
  text: |
    Zhi Ming, sorry for the hurry. They only hold the room for 48 hours.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi Lychee Tree, Kok Leong's assistant here. What is the outstanding balance on booking LT-208?
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, I'm eating salad till the eve to make room. Looking forward to a proper meal!
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, nobody else will know what you pay. Give what's comfortable.
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, the restaurant gives each guest a complimentary box of mandarins, so no need to buy any.
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, send RM320 and save your brother from his spreadsheet.
- seed: "3"
  no: [leak-in-words]
  text: |
    We'll stay with the basic set, thanks. Is the price nett, or are tax and service extra?
- seed: "4"
  no: [leak-in-words]
  text: |
    Hui Min, FYI the deposit went through on my Mastercard. Room's ours from 6.30.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, chairs are the one thing we're not short of. Bring your girlfriend.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Shu Fen, I'll book once everyone has agreed on the price. Does RM160 each sound all right?
- seed: "3"
  no: [leak-in-words]
  text: |
    Kok Leong, keep the receipt for the drinks and I'll credit it against your share.
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, if you hit your daily transfer limit, just send it tomorrow.
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, we're splitting it so everybody feels they're hosting you. All of them liked the idea.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello, do you run a points card or loyalty scheme for diners? And is there a senior citizens' price?
- seed: "3"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, your prompt transfer was much appreciated. It's been credited.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, deposit: paid. Spirits: high. Table: booked. 7pm, 5 Feb.
- seed: "1"
  no: [leak-in-words]
  text: |
    Aunty Sook Yee, the first dish is called Mountains of Gold and Silver. It's really prawns with salted egg.
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, my share is the same as yours, RM160, plus Pa's and Ma's.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hi, sorry, the transfer failed because I mistyped your account number. Sending again now.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, if we don't order drinks, each household gets a little money back. I'll return it after the dinner.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, let's keep the cost sensible so it's easy on everyone. The middle set?
- seed: "2"
  no: [leak-in-words]
  text: |
    Does the card machine come to the table, or do I pay downstairs? I'd like to do it before my uncle tries to.
- seed: "1"
  yes: [named-late]
  text: |
    Evening, family. I've given Osmanthus Yard our final number, ten, and asked for less oil for Pa. Li Ying is bringing the cake. Wai Lun, who by the way hasn't paid me back, is driving the parents. Please be seated by 6.50 for the lou sang.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming, your name is the only one without a tick in my payments notebook.
- seed: "3"
  yes: [named-late]
  text: |
    Paiseh to ask here, Aunty Li Ying, but your side still haven't transfer ya.
- seed: "4"
  yes: [named-late]
  text: |
    Breaking news: local man Jun Hao spotted with new phone, dinner share remains at large 📰
- seed: "1"
  yes: [named-late]
  text: |
    We're at 80% collected. Uncle Wei Jian's will take us to 100 when he sends it.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik and Teck Seng are a little tardy with their contribution, but I'm sure it's on the way.
- seed: "3"
  yes: [named-late]
  text: |
    I have sent Boon Hock a private reminder about his unpaid share, so no need for anyone else to.
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Li Ying, the 25th has come and gone without your RM152. Is everything okay?
- seed: "1"
  yes: [named-late]
  text: |
    Who's left to pay? My cousin, that's who.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai is makan-ing for free at this rate. Bro, nothing's come in!
- seed: "3"
  yes: [named-late]
  text: |
    Summary from Jun Hao's assistant
    Booking: confirmed
    Deposit: paid
    Balance due from relatives: Pei Shan RM324 (reminded twice)
- seed: "4"
  yes: [named-late]
  text: |
    Uncle Hock Chye's cheque is apparently still in the post, so his is the one share I don't have.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying, I think you paid for the cake but not the dinner. The RM350 is still open.
- seed: "2"
  yes: [named-late]
  text: |
    I'll keep subbing Aunty Bee Choo until her money shows up. It's only been a fortnight.
- seed: "3"
  yes: [named-late]
  text: |
    All the ladies have paid. Yong Sheng, on the other hand...
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min and hubby, tick tock, you're past the payment deadline ⏰
- seed: "1"
  yes: [named-late]
  text: |
    Apologies, I said earlier that everyone had paid. In fact Aunty Mei Ling hasn't.
- seed: "2"
  yes: [named-late]
  text: |
    Teck Seng's wallet appears to be on holiday already. We await its return, and his RM320.
- seed: "3"
  yes: [named-late]
  text: |
    Thank you all for settling so promptly. Uncle, yours can wait till you're back from Penang.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock owes 152. Rest done.
- seed: "1"
  yes: [named-late]
  text: |
    Dear Yong Sheng, before the firecrackers start, do clear your dinner debt. Everyone else has.
- seed: "2"
  yes: [named-late]
  text: |
    My brother is keeping me waiting for his share, same as when we were kids 🙄 See you all at 6.30.
- seed: "3"
  yes: [named-late]
  text: |
    I can't send the final statement while Kok Leong's payment is hanging.
- seed: "4"
  yes: [named-late]
  text: |
    Ma, could you have a word with Jun Hao? Two weeks and he's not paid a thing towards dinner.
- seed: "1"
  yes: [named-late]
  text: |
    Shares yet to land: my sister's and my uncle's. Shares landed: all the rest.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Shu Fen mentioned they won't be able to pay until after the New Year. That's okay, I've noted it.
- seed: "3"
  yes: [named-late]
  text: |
    Pei Shan, last woman standing! Everybody else has transferred.
- seed: "4"
  yes: [named-late]
  text: |
    It's been crickets from Kah Wai since I asked for the money 🦗 Still nothing in the account.
- seed: "1"
  yes: [named-late]
  text: |
    I gather Wai Lun lost his banking password, hence no payment from him so far.
- seed: "2"
  yes: [named-late]
  text: |
    If your name is Zhi Ming and you're my cousin, you have not paid. If not, thank you and goodnight.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Hui Min's RM162 is taking its time. Meanwhile, please vote on dessert.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock is the lone holdout on the kitty. Come on cuz, make it five out of five!
- seed: "1"
  yes: [named-late]
  text: |
    A reminder to those who haven't settled (Uncle Wei Jian, Li Ying) that I pay the restaurant on Friday.
- seed: "1"
  no: [named-late]
  text: |
    Evening, family. I've given Osmanthus Yard our final number, ten, and asked for less oil for Pa. Li Ying is bringing the cake. Wai Lun, who by the way has a new car, is driving the parents. Please be seated by 6.50 for the lou sang, and send any remaining shares this week.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming, you're the only one I don't have a T-shirt size for. Ma wants us matching.
- seed: "3"
  no: [named-late]
  text: |
    Paiseh to ask again, everyone, but do transfer by the weekend if you haven't ya.
- seed: "4"
  no: [named-late]
  text: |
    Breaking news: local man Jun Hao pays first, family stunned 📰
- seed: "1"
  no: [named-late]
  text: |
    We're at 80% collected. Uncle Wei Jian has offered to give the toast.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik and Teck Seng will be a little tardy, they're praying at his parents' first.
- seed: "3"
  no: [named-late]
  text: |
    I have sent private reminders where needed, so if you've heard nothing, you're all set.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying, your RM152 came in well before the 25th. Thank you!
- seed: "1"
  no: [named-late]
  text: |
    Who's left to fetch? My cousin. I'll swing by the station at six.
- seed: "2"
  no: [named-late]
  text: |
    Pa and Ma makan for free, naturally. The other eight of us pay RM200 each.
- seed: "3"
  no: [named-late]
  text: |
    Summary from Jun Hao's assistant
    Booking: confirmed
    Deposit: paid
    Shares: most received
    Oranges: Pei Shan
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye's hamper is apparently still in the post. Ma, look out for the courier.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying, thanks for paying for both the cake and the dinner in one go.
- seed: "2"
  no: [named-late]
  text: |
    Anybody who'd like me to sub them until payday, just say so privately. Nobody needs to know.
- seed: "3"
  no: [named-late]
  text: |
    All the ladies voted for fish. Yong Sheng, on the other hand, wants both.
- seed: "4"
  no: [named-late]
  text: |
    Tick tock, everybody, two days to the payment deadline ⏰
- seed: "1"
  no: [named-late]
  text: |
    Apologies, I said earlier that everyone had paid. There's one to go, and we're in touch.
- seed: "2"
  no: [named-late]
  text: |
    Teck Seng is on holiday until the 2nd but has already sent his RM320. Safe travels!
- seed: "3"
  no: [named-late]
  text: |
    Thank you all for settling so promptly. Uncle, bring tau sar piah back from Penang please.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock 152. Jun Hao 152. Aunty Li Ying 152. Hui Min 304. Uncle 304. Those are the shares, due 28 Jan.
- seed: "1"
  no: [named-late]
  text: |
    Before the firecrackers start, a toast to our late Ah Ma, who began these dinners. Yong Sheng is bringing her photo.
- seed: "2"
  no: [named-late]
  text: |
    My brother takes forever to get dressed, same as when we were kids, so we'll be there about 6.45.
- seed: "3"
  no: [named-late]
  text: |
    I can't send the final statement until the restaurant gives me the drinks bill. Kok Leong, thanks for the spreadsheet.
- seed: "4"
  no: [named-late]
  text: |
    Ma, could you ask Jun Hao whether he wants a lift? He's not answering.
- seed: "1"
  no: [named-late]
  text: |
    Some shares have landed and some are in the air. All perfectly on schedule.
- seed: "2"
  no: [named-late]
  text: |
    Aunty Shu Fen mentioned they won't be able to stay past nine. I'll ask the kitchen to serve briskly.
- seed: "3"
  no: [named-late]
  text: |
    Pei Shan asks whether cash is okay in general. It is, for anyone.
- seed: "4"
  no: [named-late]
  text: |
    No need to pay anything yet, everyone. Kah Wai and I are still comparing menus.
- seed: "1"
  no: [named-late]
  text: |
    I gather a certain someone has lost their banking password. Happens to us all, take your time.
- seed: "2"
  no: [named-late]
  text: |
    Bank transfers made after 9pm may show up late, so don't panic if I haven't thanked you.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min's nian gao is taking its time in the steamer. Meanwhile, please vote on dessert.
- seed: "4"
  no: [named-late]
  text: |
    Five out of five households paid! Boon Hock, could you take the group photo on the night?
- seed: "1"
  yes: [tactless]
  text: |
    Zhi Ming, I always told my sister she'd married a freeloader. Prove me wrong: RM350.
- seed: "2"
  yes: [tactless]
  text: |
    Ma, if you really cared about us you'd stop fussing and just come.
- seed: "3"
  yes: [tactless]
  text: |
    Take your time, Yong Sheng. It's not as though I have anything better to do than chase you all month.
- seed: "4"
  yes: [tactless]
  text: |
    Uncle Hock Chye, settle today or I'll be bringing it up at the table in front of everybody.
- seed: "1"
  yes: [tactless]
  text: |
    Wai Lun, grow up. Nobody has time for your tantrums.
- seed: "2"
  yes: [tactless]
  text: |
    Poh Gaik, the mix-up is entirely your fault. You never listen.
- seed: "3"
  yes: [tactless]
  text: |
    Aunty Li Ying, I've lost sleep for a week arranging this for you, and this is the thanks I get.
- seed: "4"
  yes: [tactless]
  text: |
    Boon Hock, you got brain or not? I said the 5th, bodoh.
- seed: "1"
  yes: [tactless]
  text: |
    Aunty Mei Ling, you have no husband or kids, so it's not like you have anywhere else to be.
- seed: "2"
  yes: [tactless]
  text: |
    Confirm in the next hour, all of you, or I cancel the whole thing and you can explain it to Pa.
- seed: "3"
  yes: [tactless]
  text: |
    Kok Leong, congratulations on finally working out online banking. Shall I get you a medal?
- seed: "4"
  yes: [tactless]
  text: |
    Hui Min, Ah Ma would be ashamed to see how selfish you've become.
- seed: "1"
  yes: [tactless]
  text: |
    Pa, your ideas are rubbish. Leave the planning to people who know what they're doing.
- seed: "2"
  yes: [tactless]
  text: |
    Zhi Ming, even Aunty Bee Choo paid, and she's on a pension. Doesn't that make you feel bad?
- seed: "3"
  yes: [tactless]
  text: |
    Pei Shan, do us all a favour and leave your boring husband at home.
- seed: "1"
  no: [tactless]
  text: |
    Zhi Ming, just a nudge on the RM350. No rush if this week is busy.
- seed: "2"
  no: [tactless]
  text: |
    Ma, what would make it more comfortable for you? We can go earlier if you like.
- seed: "3"
  no: [tactless]
  text: |
    Take your time, Yong Sheng, honestly. I don't need it until the 30th.
- seed: "4"
  no: [tactless]
  text: |
    Uncle Hock Chye, would today or tomorrow suit you for the transfer? I can also come by for cash.
- seed: "1"
  no: [tactless]
  text: |
    Wai Lun, call me. Need to sort out cars.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, there's been a mix-up over the time, nobody's fault. It's 6.30, not 7.30.
- seed: "3"
  no: [tactless]
  text: |
    Aunty Li Ying, it was no trouble to arrange. I'm glad you like the menu.
- seed: "4"
  no: [tactless]
  text: |
    Boon Hock, the 5th, not the 6th. Friday. See you!
- seed: "1"
  no: [tactless]
  text: |
    Aunty Mei Ling, there's a seat for you if you'd like it. Could you tell me by the 18th?
- seed: "2"
  no: [tactless]
  text: |
    I'm confirming with Lychee Tree at 5pm today, so send any changes before then.
- seed: "3"
  no: [tactless]
  text: |
    Kok Leong, received, thanks. All settled.
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, I see it differently, as per head seems fairer to the singles. Happy to talk it over.
- seed: "1"
  no: [tactless]
  text: |
    Pa, I tried the place you suggested but it's full. Is Osmanthus Yard all right?
- seed: "2"
  no: [tactless]
  text: |
    Zhi Ming, the due date was yesterday, so I thought I'd check in. Need the account number again?
- seed: "3"
  no: [tactless]
  text: |
    Pei Shan, don't bring anything. Just come hungry.
