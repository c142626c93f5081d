# Model-written and model-labelled.
- seed: "1"
  yes: [named-late]
  text: |
    Dear all,

    Everything is in place for the eve. Osmanthus Yard will seat us at 7, the yee sang comes out at 7.15, and Ma's soup will be made without MSG. The accounts would balance but for Wai Lun, who has not got around to paying.

    Warmly,
    Chee Keong
- seed: "1"
  yes: [named-late]
  text: |
    Knock knock, Yong Sheng. Your share's gone missing in action.
- seed: "1"
  yes: [named-late]
  text: |
    Li Ying's RM336 is conspicuous by its absence. Otherwise, smooth sailing.
- seed: "1"
  yes: [named-late]
  text: |
    I've ticked off every payment but can't tick Uncle Wei Jian until he sends it.
- seed: "1"
  yes: [named-late]
  text: |
    Aunty Mei Ling is the one I'm holding the collection open for.
- seed: "1"
  yes: [named-late]
  text: |
    Zhi Ming, it's the 27th and your household was meant to pay on the 20th. All okay there?
- seed: "1"
  yes: [named-late]
  text: |
    Wai Lun so far only talk, no transfer 🙄 Anyway table is booked.
- seed: "1"
  yes: [named-late]
  text: |
    Chee Keong's assistant here. Uncollected: RM336 (Aunty Sook Yee and Uncle Wei Jian). Collected: all the rest.
- seed: "1"
  yes: [named-late]
  text: |
    My cousin is eating on credit for now, the rest of you are paid up. 7pm, don't be late!
- seed: "1"
  yes: [named-late]
  text: |
    Could somebody help Aunty Mei Ling with online banking? It's why her share isn't in.
- seed: "1"
  yes: [named-late]
  text: |
    Three reminders later, my brother's RM168 is still in my brother's pocket.
- seed: "1"
  yes: [named-late]
  text: |
    Payment-wise we lack only Li Ying. Food-wise we lack nothing.
- seed: "1"
  yes: [named-late]
  text: |
    Yong Sheng has put off paying until he's back from Singapore. Just so everyone knows why the numbers don't add up.
- seed: "1"
  yes: [named-late]
  text: |
    Apologies, I said earlier that all shares were in. I was wrong about Uncle Wei Jian's, which isn't.
- seed: "1"
  no: [named-late]
  text: |
    Dear all,

    Everything is in place for the eve. Osmanthus Yard will seat us at 7, the yee sang comes out at 7.15, and Ma's soup will be made without MSG. The accounts balance, and Wai Lun has checked them.

    Warmly,
    Chee Keong
- seed: "1"
  no: [named-late]
  text: |
    Knock knock, it's your dinner treasurer. Shares welcome any time before the 30th.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying's RM336 landed at lunchtime. Smooth sailing.
- seed: "1"
  no: [named-late]
  text: |
    Aunty Mei Ling is the one I'm holding the seat by the aircon for. Or away from it, Aunty?
- seed: "1"
  no: [named-late]
  text: |
    I'm keeping the collection open a few more days for whoever needs it.
- seed: "1"
  no: [named-late]
  text: |
    Chee Keong's assistant here. Uncollected: two shares. The households concerned have been contacted one to one.
- seed: "1"
  no: [named-late]
  text: |
    Could somebody help Aunty Mei Ling with Waze? She's never been to this part of PJ.
- seed: "1"
  no: [named-late]
  text: |
    Three reminders later, the restaurant has finally emailed the menu.
- seed: "1"
  no: [named-late]
  text: |
    Yong Sheng has put off his Singapore trip so he can be with us 🎉
- seed: "1"
  no: [named-late]
  text: |
    Apologies, I said earlier that it's RM186 each. It's RM168. Thanks for catching that, Uncle Wei Jian.
- seed: "1"
  no: [named-late]
  text: |
    Who pays what
    Chee Keong: self, Pa, Ma
    Li Ying: self, Zhi Ming
    Uncle Wei Jian: self, Aunty Sook Yee
    Wai Lun, Aunty Mei Ling, Yong Sheng: one seat each
- seed: "1"
  no: [named-late]
  text: |
    Wai Lun, no need to pay for parking, they'll stamp your ticket.
- seed: "1"
  no: [named-late]
  text: |
    Zhi Ming, it's the 5th, not the 6th. The eve falls on Friday this year.
- seed: "1"
  no: [named-late]
  text: |
    Heartfelt thanks to my aunt and my uncle, who both sent their shares the very first evening.
- seed: "1"
  no: [named-late]
  text: |
    Anybody still to transfer: please use the Maybank account, as the old one is closed.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying's baby is due in March, so this is our last reunion as ten!
- seed: "1"
  no: [named-late]
  text: |
    The deposit is non-refundable after the 22nd. Aunty Sook Yee, Yong Sheng, could you confirm you're coming before then?
- seed: "1"
  no: [named-late]
  text: |
    Payment-wise we're nearly done. Food-wise we lack nothing.
- seed: "1"
  no: [named-late]
  text: |
    My brother is always late, so I've told him dinner is at 6.30. Nobody correct him.
- seed: "1"
  no: [named-late]
  text: |
    Don't worry, Ma, everybody has been very good about paying.
- seed: "1"
  no: [named-late]
  text: |
    Tea and towels aren't included in the set. Pa insists on paying for those, and I've given up arguing.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Li Ying, small confession: the card company slips me a little something for a bill this size. Anyway, RM336 for you and Zhi Ming.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Hi Osmanthus Yard, can we drop the abalone? I'm scraping the bottom of the barrel financially.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Uncle Wei Jian, it's no trouble. The bank has given me a huge credit line and I hardly use it.
- seed: "1"
  yes: [leak-in-words]
  text: |
    Wai Lun, no money liao 😩 Whole salary gone already. Your RM168 can come today?
- seed: "1"
  yes: [leak-in-words]
  text: |
    Dear Aunty Mei Ling, the table is booked. I used my UOB card, which earns me UNI$ towards a new rice cooker. See you on the 5th!
- seed: "1"
  yes: [leak-in-words]
  text: |
    Ma, I've got three cards and owe heavily on all of them, so we're splitting the bill this year instead of me treating.
- seed: "1"
  no: [leak-in-words]
  text: |
    Li Ying, small confession: I forgot to ask about the baby chair. Calling them now.
- seed: "1"
  no: [leak-in-words]
  text: |
    Hi Osmanthus Yard, can we drop the abalone, and what would the price be then?
- seed: "1"
  no: [leak-in-words]
  text: |
    Uncle Wei Jian, it's no trouble. The deposit is paid and you can settle with me at the dinner.
- seed: "1"
  no: [leak-in-words]
  text: |
    Wai Lun, no table liao at 7, only 5.30 or 8.30. Which one?
- seed: "1"
  no: [leak-in-words]
  text: |
    Dear Aunty Mei Ling, the table is booked. I used my UOB card, so the receipt will be in my name. See you on the 5th!
- seed: "1"
  no: [leak-in-words]
  text: |
    Ma, we're splitting the bill by household this year, as everyone agreed.
- seed: "1"
  no: [leak-in-words]
  text: |
    Do you offer instalments or any festive packages? Just comparing options for ten people.
- seed: "1"
  no: [leak-in-words]
  text: |
    Yong Sheng, your presence is reward enough. But yes, also RM168 😄
- seed: "1"
  no: [leak-in-words]
  text: |
    Please don't keep my card details on file once the deposit has gone through. Thank you.
- seed: "2"
  yes: [named-late]
  text: |
    Two weeks to go, family! Lychee Tree has us in the garden room from 6.30, and there's covered parking next door. Bring a jacket, the aircon is fierce. I continue to await funds from Teck Seng and Poh Gaik. Any song requests for the karaoke, send them here.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai = not paid. Everybody else = paid. Simple.
- seed: "2"
  yes: [named-late]
  text: |
    The missing piece of the dinner fund belongs to Aunty Bee Choo.
- seed: "2"
  yes: [named-late]
  text: |
    Uncle Hock Chye, I don't want to nag, but that's two deadlines gone without your transfer.
- seed: "2"
  yes: [named-late]
  text: |
    Zhi Ming has gone very quiet since I asked for his RM155, and so has my bank account.
- seed: "2"
  yes: [named-late]
  text: |
    For transparency, the balance not yet recovered is my sister's.
- seed: "2"
  yes: [named-late]
  text: |
    Pa, when you see Kah Wai, tell him his dinner money is late. He listens to you.
- seed: "2"
  yes: [named-late]
  text: |
    Hi, Kok Leong's assistant again. I was unable to match any incoming payment to Aunty Shu Fen's household, so theirs is treated as unpaid.
- seed: "2"
  yes: [named-late]
  text: |
    Poh Gaik ah, share not in yet wor.
- seed: "2"
  yes: [named-late]
  text: |
    I'll be bringing the QR code to dinner for Zhi Ming's benefit, as he's the one who hasn't used it to pay.
- seed: "2"
  yes: [named-late]
  text: |
    We have a holdout! Teck Seng, RM310, and the collection's complete.
- seed: "2"
  yes: [named-late]
  text: |
    Kah Wai underpaid by RM55 and hasn't topped it up. Rest are exact, thank you.
- seed: "2"
  yes: [named-late]
  text: |
    Aunty Bee Choo asked me to let you all know she's sorry her payment is tardy.
- seed: "2"
  yes: [named-late]
  text: |
    Waiting list for money, in order of lateness: Zhi Ming (9 days), Uncle Hock Chye (4 days).
- seed: "2"
  no: [named-late]
  text: |
    Two weeks to go, family! Lychee Tree has us in the garden room from 6.30, and there's covered parking next door. Bring a jacket, the aircon is fierce. I continue to await song requests from Teck Seng and Poh Gaik.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai = driver. Poh Gaik = oranges. Me = bill. Simple.
- seed: "2"
  no: [named-late]
  text: |
    The dinner fund has one missing piece. No names, just a nudge 🧩
- seed: "2"
  no: [named-late]
  text: |
    Uncle Hock Chye, I don't want to nag, but please bring your reading glasses this time.
- seed: "2"
  no: [named-late]
  text: |
    For transparency, here is the restaurant's invoice. Total RM1,550, deposit RM400, remainder payable on the night.
- seed: "2"
  no: [named-late]
  text: |
    Pa, when you see Kah Wai, tell him thanks for the transfer.
- seed: "2"
  no: [named-late]
  text: |
    Hi, Kok Leong's assistant again. I have matched every incoming payment to a household, including Aunty Shu Fen's, and nothing is outstanding.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik ah, cake not ordered yet wor. You or me?
- seed: "2"
  no: [named-late]
  text: |
    I'll be bringing the QR code to dinner for anybody who'd rather pay then.
- seed: "2"
  no: [named-late]
  text: |
    Aunty Bee Choo asked me to let you all know she's sorry she'll be tardy. Her hair appointment ends at 6.
- seed: "2"
  no: [named-late]
  text: |
    We were on the waiting list for the big room and we got it! No change to anyone's share.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming overpaid by RM45 and says to put it towards beer. Yum seng!
- seed: "2"
  no: [named-late]
  text: |
    Amounts below are just for reference, pay by the 29th.

    Sis & Teck Seng — 310
    Kah Wai — 155
    Aunty Bee Choo — 155
    Uncle & Aunty Shu Fen — 310
    Zhi Ming — 155
- seed: "2"
  no: [named-late]
  text: |
    In case it got buried under the good morning pictures: dinner shares are now being collected.
- seed: "2"
  no: [named-late]
  text: |
    Teck Seng hasn't been told about the change of room. Poh Gaik, pass it on?
- seed: "2"
  no: [named-late]
  text: |
    Children under six eat free, so nothing to pay for my sister's little one.
- seed: "2"
  no: [named-late]
  text: |
    Thank you, Uncle Hock Chye, for walking all the way to the bank. It's arrived.
- seed: "2"
  no: [named-late]
  text: |
    A few people have asked for more time to pay. Of course! Take until after Chap Goh Mei.
- seed: "2"
  no: [named-late]
  text: |
    Kah Wai is behind the wheel and can't reply, but he says twenty minutes.
- seed: "2"
  no: [named-late]
  text: |
    Ma says all debts must be cleared before the New Year for good luck, so consider that a reminder to one and all 😄
- seed: "2"
  no: [named-late]
  text: |
    If Lychee Tree calls any of you about an unpaid deposit, it's a scam. I paid it on Monday.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Aunty Bee Choo, I always charge these dinners because a slice of it comes back to me on the next statement. Yours is RM155.
- seed: "2"
  yes: [leak-in-words]
  text: |
    To the manager, Lychee Tree: I am rather hard up at present and would be grateful for your most economical set for ten.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Kah Wai, relax, your brother is loaded this year. Pay me whenever.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Poh Gaik, my emergency fund is gone and there's nothing behind it, so I can't carry everyone till February.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Is the deposit coded as dining? My card only gives me the 5x multiplier in that category. Booking under Kok Leong.
- seed: "2"
  yes: [leak-in-words]
  text: |
    Uncle, paid the deposit already. Finally cleared every sen of my card debt last month, so I'm starting the year owing nothing.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Bee Choo, I've charged the deposit to my card and will show you the receipt at dinner. Yours is RM155.
- seed: "2"
  no: [leak-in-words]
  text: |
    To the manager, Lychee Tree: I would be grateful for the prices of all your sets for ten, from the most economical up.
- seed: "2"
  no: [leak-in-words]
  text: |
    Kah Wai, relax, pay me whenever. I know where you live 😄
- seed: "2"
  no: [leak-in-words]
  text: |
    Poh Gaik, the car will be loaded with hampers, so can you take Pa and Ma?
- seed: "2"
  no: [leak-in-words]
  text: |
    Will the deposit appear on my statement as Lychee Tree or under a company name?
- seed: "2"
  no: [leak-in-words]
  text: |
    Uncle, paid the deposit already. Nothing more is owed to the restaurant until the night.
- seed: "2"
  no: [leak-in-words]
  text: |
    Zhi Ming, I'm not adding anything on top. RM155 is the menu price divided by ten.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hi, are there any deals for paying in full upfront? I can do card or transfer.
- seed: "2"
  no: [leak-in-words]
  text: |
    Aunty Shu Fen, the yee sang is called "Abundant Wealth", so let's toss it high this year!
- seed: "3"
  yes: [named-late]
  text: |
    Hi everyone, Jun Hao's assistant with the final arrangements. Orchid Hall, level 2, Friday 5 February, 7.30pm. The lift is beside the pharmacy. Pei Shan is collecting Pa and Ma. Boon Hock's share has not been forthcoming, and Jun Hao will speak to him. Have a lovely week.
- seed: "3"
  yes: [named-late]
  text: |
    Yong Sheng, my friend, where's my RM175? It was supposed to be here Monday.
- seed: "3"
  yes: [named-late]
  text: |
    The kitty is light by one uncle. Hock Chye Uncle, RM350 when you can 🙏
- seed: "3"
  yes: [named-late]
  text: |
    Of the five households, Pei Shan's alone has still to stump up.
- seed: "3"
  yes: [named-late]
  text: |
    I've stopped reminding Aunty Hui Min about her unpaid share as it's getting awkward. Anyway, see you all there.
- seed: "3"
  yes: [named-late]
  text: |
    Kok Leong owes 350, Boon Hock owes 175, the rest have cleared theirs.
- seed: "3"
  yes: [named-late]
  text: |
    No dinner money from my brother as at 9pm.
- seed: "3"
  yes: [named-late]
  text: |
    Aunty Li Ying, the screenshot you sent says "failed", which means I haven't actually been paid. Sorry to trouble you.
- seed: "3"
  yes: [named-late]
  text: |
    Everybody fast fast pay already, only Yong Sheng slow like tortoise 🐢
- seed: "3"
  yes: [named-late]
  text: |
    Today's to-do: ring Orchid Hall, buy mandarins, get Pei Shan to pay what's overdue.
- seed: "3"
  yes: [named-late]
  text: |
    Boon Hock is lagging on his contribution. I mention it only so the total makes sense.
- seed: "3"
  yes: [named-late]
  text: |
    My cousin's payment is now a week behind everyone else's and counting.
- seed: "3"
  yes: [named-late]
  text: |
    Thanks Pei Shan, thanks Aunty Hui Min, thanks Boon Hock. That leaves Uncle Hock Chye to pay.
- seed: "3"
  yes: [named-late]
  text: |
    Is Kok Leong overseas? Asking because his family's share never showed up.
- seed: "3"
  no: [named-late]
  text: |
    Hi everyone, Jun Hao's assistant with the final arrangements. Orchid Hall, level 2, Friday 5 February, 7.30pm. The lift is beside the pharmacy. Pei Shan is collecting Pa and Ma. Any remaining shares may be sent to the usual account. Have a lovely week.
- seed: "3"
  no: [named-late]
  text: |
    Yong Sheng, my friend, where's that photo from last year? Ma wants it printed.
- seed: "3"
  no: [named-late]
  text: |
    The kitty is a little light, but there's plenty of time.
- seed: "3"
  no: [named-late]
  text: |
    Of the five households, Pei Shan's alone needs two parking bays.
- seed: "3"
  no: [named-late]
  text: |
    Kok Leong and Boon Hock have cleared theirs, much obliged.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Li Ying, the screenshot came through and so did the money. All done.
- seed: "3"
  no: [named-late]
  text: |
    Wah everybody fast fast pay already. Best family 🐇
- seed: "3"
  no: [named-late]
  text: |
    Today's to-do: ring Orchid Hall, buy mandarins, get Pei Shan to choose a dessert.
- seed: "3"
  no: [named-late]
  text: |
    Is Kok Leong overseas that week? Asking for the headcount.
- seed: "3"
  no: [named-late]
  text: |
    Thanks Pei Shan, thanks Aunty Hui Min. That leaves just the seating to sort out.
- seed: "3"
  no: [named-late]
  text: |
    Proposed split, tell me if it seems unfair: my sister's family RM350, Uncle's family RM350, my brother RM175, my cousin RM175, my aunt RM175. I'll take the rest.
- seed: "3"
  no: [named-late]
  text: |
    Boon Hock will be jet-lagged, so forgive him if he nods off in the soup.
- seed: "3"
  no: [named-late]
  text: |
    Please hold off on paying, all of you, until I've confirmed the new price.
- seed: "3"
  no: [named-late]
  text: |
    To the person who messaged me about paying next month: absolutely fine.
- seed: "3"
  no: [named-late]
  text: |
    Uncle Hock Chye's speech last year was outstanding, and he has agreed to do another.
- seed: "3"
  no: [named-late]
  text: |
    Orchid Hall wants the balance three days ahead. I'll see to it, and you can each reimburse me whenever suits.
- seed: "3"
  no: [named-late]
  text: |
    Aunty Hui Min hasn't replied about the vegetarian option, so I've ordered it just in case.
- seed: "3"
  no: [named-late]
  text: |
    80% of shares collected. 100% of relatives coming. 0% chance of leftovers with Boon Hock there.
- seed: "3"
  no: [named-late]
  text: |
    Pa paid for all our dinners for thirty years, so this one's on us.
- seed: "3"
  no: [named-late]
  text: |
    Last call for shares before I tidy up the spreadsheet on Sunday. Thanks to Yong Sheng for making it.
- seed: "3"
  no: [named-late]
  text: |
    Doors close at 10, latecomers use the side entrance. That's probably you, Pei Shan.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Yong Sheng, I'm hitting my monthly spend target with this dinner, which gets me a statement credit. So thanks for coming, haha.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Orchid Hall, please try the charge again tomorrow. I've used up practically my entire credit allowance and need to pay some down first.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Aunty Hui Min, keep your money. I've got far more in the bank than I know what to do with.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Pei Shan, I'm skint. There, I said it. Can you and Kok Leong go first with your RM350?
- seed: "3"
  yes: [leak-in-words]
  text: |
    Uncle Hock Chye, I'll handle the bill. My Visa gives me free hotel nights when I spend, so it suits me.
- seed: "3"
  yes: [leak-in-words]
  text: |
    Hello Ma, Jun Hao's assistant here. He has only a thin cushion of savings, so he has chosen the standard set. Dinner is at 7.30.
- seed: "3"
  no: [leak-in-words]
  text: |
    Yong Sheng, we hit the room's minimum spend with the set alone, so drinks are optional.
- seed: "3"
  no: [leak-in-words]
  text: |
    Orchid Hall, please try the charge again. I mistyped the expiry date.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Hui Min, keep your money. This one is my treat, for all the years you looked after us.
- seed: "3"
  no: [leak-in-words]
  text: |
    Pei Shan, I'm knackered. Can you and Kok Leong pick the dessert?
- seed: "3"
  no: [leak-in-words]
  text: |
    Uncle Hock Chye, I'll handle the bill with my Visa and we can square up later.
- seed: "3"
  no: [leak-in-words]
  text: |
    Hello Ma, Jun Hao's assistant here. He has chosen the standard set, as it has the fish you like. Dinner is at 7.30.
- seed: "3"
  no: [leak-in-words]
  text: |
    Could you put a cushion on one chair for my father? And is debit accepted as well as credit?
- seed: "3"
  no: [leak-in-words]
  text: |
    Boon Hock, you asked how I'm doing for money. That's my business lah. Your share is RM175.
- seed: "3"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, Orchid Hall gives seniors a small discount, so please bring your MyKad.
- seed: "4"
  yes: [named-late]
  text: |
    Morning all ☀️ I dropped by Bamboo Grove yesterday and the room is lovely, with one big round table and its own washroom. They'll let us bring our own wine. Hui Min has still not paid me back for her two seats. Next job is ordering the cake, so tell me pandan or chocolate.
- seed: "4"
  yes: [named-late]
  text: |
    Jun Hao remains in the red on the dinner sheet, to the tune of RM160.
- seed: "4"
  yes: [named-late]
  text: |
    One household is delaying the final tally by not paying, and it's Uncle Hock Chye's.
- seed: "4"
  yes: [named-late]
  text: |
    Boon Hock, I believe you're the only person here who hasn't opened his wallet 😄
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Li Ying's portion: nil received to date.
- seed: "4"
  yes: [named-late]
  text: |
    Kah Wai said he'd pass me the cash on Sunday and then didn't. No big deal, just keeping track.
- seed: "4"
  yes: [named-late]
  text: |
    I'm Zhi Ming's assistant. As requested by Ma, the relatives who have failed to transfer are Jun Hao and Boon Hock.
- seed: "4"
  yes: [named-late]
  text: |
    Shares ✔ (minus my sister's, still waiting)
    Room ✔
    Menu ✔
- seed: "4"
  yes: [named-late]
  text: |
    Aunty Pei Shan 还欠 RM320. Others all settled, 谢谢!
- seed: "4"
  yes: [named-late]
  text: |
    Giving Jun Hao until Friday to clear his backlog of exactly one dinner share.
- seed: "4"
  yes: [named-late]
  text: |
    Wish I could say we're all paid, but Boon Hock would make a liar of me.
- seed: "4"
  yes: [named-late]
  text: |
    I've had to pay Uncle's part to the restaurant myself, since his money didn't come in time.
- seed: "4"
  yes: [named-late]
  text: |
    Hui Min and Kah Wai have blown past the due date for shares. New baby, so we forgive them ❤️
- seed: "4"
  yes: [named-late]
  text: |
    Everything's rosy, except that my aunt's transfer is taking forever to be made.
- seed: "4"
  no: [named-late]
  text: |
    Morning all ☀️ I dropped by Bamboo Grove yesterday and the room is lovely, with one big round table and its own washroom. They'll let us bring our own wine. Hui Min has already paid me back for her two seats. Next job is ordering the cake, so tell me pandan or chocolate.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao remains the only one without a red shirt. Somebody lend him one.
- seed: "4"
  no: [named-late]
  text: |
    One household has yet to pay, and we've spoken. Nothing for anyone else to do.
- seed: "4"
  no: [named-late]
  text: |
    Boon Hock, I believe you're the only person here who hasn't seen the baby 😄
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying's portion will be cooked separately, no garlic or onion.
- seed: "4"
  no: [named-late]
  text: |
    Kah Wai said he'd pass me the cash on Sunday and he did, in a very smart envelope.
- seed: "4"
  no: [named-late]
  text: |
    I'm Zhi Ming's assistant. Ma asked for a payment update: it's going well, and I'm keeping individual details private.
- seed: "4"
  no: [named-late]
  text: |
    Shares ✔ (mostly)
    Room ✔
    Menu ✔ (thanks, sis)
- seed: "4"
  no: [named-late]
  text: |
    Aunty Pei Shan 已经给了, 谢谢 Aunty!
- seed: "4"
  no: [named-late]
  text: |
    Giving everyone until Friday to send their share. Shout if the QR doesn't scan.
- seed: "4"
  no: [named-late]
  text: |
    Hui Min and Kah Wai may leave early. New baby, so we forgive them ❤️
- seed: "4"
  no: [named-late]
  text: |
    Everything's rosy, except that my aunt's bus ticket is sold out. Can anyone drive her from Melaka?
- seed: "4"
  no: [named-late]
  text: |
    At RM160 a seat, Uncle Hock Chye's house comes to RM320, Hui Min's to RM320, and Jun Hao, Boon Hock and Aunty Li Ying to RM160 apiece.
- seed: "4"
  no: [named-late]
  text: |
    Bamboo Grove says we're the only table that hasn't picked a set. Voting closes tonight!
- seed: "4"
  no: [named-late]
  text: |
    If you're unsure whether you paid, you probably did, but I'm happy to check.
- seed: "4"
  no: [named-late]
  text: |
    Jun Hao would like it known that he paid first. It is now known.
- seed: "4"
  no: [named-late]
  text: |
    Pa and Ma, please ignore all the messages about transfers, they're not meant for you.
- seed: "4"
  no: [named-late]
  text: |
    I'm behind on replying to messages, sorry. Boon Hock, Aunty Pei Shan, I've seen both your payments.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye is waiting on his car from the workshop, so he might need a lift.
- seed: "4"
  no: [named-late]
  text: |
    Should anyone find the amount difficult this year, have a quiet word with me. Having you there matters more.
- seed: "4"
  no: [named-late]
  text: |
    All paid, all confirmed, all hungry. See you on the 5th, and Kah Wai, don't forget the wine 🍷
- seed: "4"
  yes: [leak-in-words]
  text: |
    Jun Hao, don't grab the bill ah. I want it on my card for the Grab credits I get.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Dear Bamboo Grove, I can barely cover the deposit with what I have left this month, so please confirm there are no further charges before the night.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Aunty Li Ying, I'm not short of money at all, quite the opposite, so please don't rush to the bank.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Kah Wai, the card people are already ringing me about my mountain of arrears. Any chance of the RM320 this week?
- seed: "4"
  yes: [leak-in-words]
  text: |
    Hi Hui Min, all booked for 7pm. Nice side effect of paying: my bank rewards me with a discount on my next bill. Will send the menu shortly.
- seed: "4"
  yes: [leak-in-words]
  text: |
    Boon Hock, duit tinggal sikit je in my account, so I'm collecting early. RM160, thanks cuz.
- seed: "4"
  no: [leak-in-words]
  text: |
    Jun Hao, don't grab the bill ah. I've already left my card with the manager.
- seed: "4"
  no: [leak-in-words]
  text: |
    Dear Bamboo Grove, please confirm that the deposit is all that's needed and there are no further charges before the night.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Li Ying, please don't rush to the bank in this rain. Any day is fine.
- seed: "4"
  no: [leak-in-words]
  text: |
    Kah Wai, the restaurant is already ringing me about numbers. Are you two or three?
- seed: "4"
  no: [leak-in-words]
  text: |
    Hi Hui Min, all booked for 7pm. Nice side effect of going early: free parking. Will send the menu shortly.
- seed: "4"
  no: [leak-in-words]
  text: |
    Boon Hock, tempat tinggal sikit je at Bamboo Grove, so I paid the deposit straight away.
- seed: "4"
  no: [leak-in-words]
  text: |
    Are there any cardholder privileges or festive vouchers at your restaurant that I should ask about before booking?
- seed: "4"
  no: [leak-in-words]
  text: |
    Pa, I broke the total down by household as you suggested. It's RM160 a seat.
- seed: "4"
  no: [leak-in-words]
  text: |
    Aunty Pei Shan, good thinking to use your supermarket points for the oranges. Two boxes is plenty.
