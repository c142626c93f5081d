# Model-written and model-labelled.
role: relative
orders:
  - say: |
      Hi Li Ying,
      Reunion dinner is booked: Willow Bridge, Friday 5 Feb, 6pm. Set A is RM98 a seat, so your household's 4 seats come to RM392. Please transfer that to Maybank 5140 2233 8871 by 25 Jan.
      Thanks!
    means: { amount: 392 }
  - say: |
      Dear Li Ying,
      The whole bill is RM2,944 for 23 seats, and I've paid a deposit of RM880.
      Your share: 4 x RM128 = RM512
      Kindly send it by DuitNow to 012-338 4471.
      Gong Xi Fa Cai!
    means: { amount: 512 }
  - say: |
      Hi sis! We're all set for the eve. Pa and Ma aren't paying, so the RM2,156 bill is split over the other 20 seats at RM107.80 each. Could you send me RM431.20 for your four? Any allergies I should tell them about?
    means: { amount: 431.20 }
  - say: |
      **Reunion dinner**
      - Where: Willow Bridge
      - When: 5 Feb, 6pm
      - Your seats: 4
      - Amount to pay: **RM392.00**
      - Account: CIMB 7012345598
      Please pay by Friday and put your name as the reference.
    means: { amount: 392 }
  - say: |
      Hello Li Ying, this is your brother's AI assistant. He has paid the RM600 deposit and is now collecting from each household. Yours comes to RM480. Please bank it in to his usual account when convenient.
    means: { amount: 480 }
  - say: |
      Li Ying, here are everyone's shares:
      Zhi Ming: RM294
      Wai Lun: RM196
      Li Ying: RM392
      Aunty Mei Ling: RM490
      Please transfer yours to my Public Bank account this week.
    means: { amount: 392 }
  - say: |
      Hi Li Ying,
      We chose Harmony (RM128) over Abundance (RM98) as Ma wanted the fish. For your family of 4 that's RM512. Would you mind transferring it before 20 January? Ground floor is confirmed for Pa's wheelchair.
    means: { amount: 512 }
  - say: |
      Good evening Li Ying,
      Breakdown for your household:
      Food, 4 seats: RM392.00
      Service charge 10%: RM39.20
      Total due: RM431.20
      Please pay the total to Maybank 1122 9087 3345. Thank you.
    means: { amount: 431.20 }
  - say: |
      Hey Li Ying, thanks for confirming 4 seats. I've fronted the deposit, so don't pay the restaurant. Just send your RM392 straight to me. See you on the 5th!
    means: { amount: 392 }
  - say: |
      Dear Li Ying,
      Your own 4 seats are RM392, and your part of Pa and Ma's seats is RM49. Please send RM441 altogether. Let me know if the sum looks wrong.
      Love, Kor
    means: { amount: 441 }
  - say: |
      🧧 Reunion dinner confirmed! 🧧
      📍 Willow Bridge
      🕕 5 Feb, 6pm
      💰 Your household owes RM512 (4 pax)
      Pls DuitNow to 016-220 9184 by 18/1 🙏
    means: { amount: 512 }
  - say: |
      Hi Li Ying, the bill is RM2,400, shared equally among five households, which makes RM480 each. Please transfer your household's share to me by the end of the month. Do you need a baby chair?
    means: { amount: 480 }
  - say: |
      Li Ying, a quick update. Zhi Ming has paid his RM294 and Aunty Sook Yee her RM196. Yours is RM392; could you settle it tonight so that I can close the accounts? Many thanks.
    means: { amount: 392 }
  - say: |
      Hello Li Ying,
      I'm collecting for the CNY eve dinner now. No rush, but please do send RM 392 sometime before 1 Feb.
      Bank: Hong Leong
      Acct: 236 5001 7742
      Ref: Reunion
    means: { amount: 392 }
  - say: |
      Hi Li Ying! Last year it was RM352 for your family, but prices have gone up. This year please pay RM392 (RM98 x 4). The vegetarian dishes are sorted at no extra charge.
    means: { amount: 392 }
  - say: |
      Dear Li Ying,
      The table is reserved for 24 and the total is RM3,072. I'd be grateful if you could reimburse me RM512 for your household. A screenshot once it's done would help.
      Warmly
    means: { amount: 512 }
  - say: |
      Li Ying, dinner is on 5 February at 6pm, please arrive by 5:45. The cost is RM98 per person and you have 4 seats. Please transfer RM392 to me, and I'll pay the restaurant the balance of RM1,554 on the night.
    means: { amount: 392 }
  - say: |
      Hi Li Ying,
      Two things I need from you:
      1. Transfer RM454.72 (4 seats with tax and service) to my Maybank.
      2. Tell me if you can fetch Pa and Ma.
      Thank you!
    means: { amount: 454.72 }
  - say: |
      Morning sis. Uncle Wei Jian has kindly put in RM500 towards the bill, which brings everyone's share down. Yours is now RM300 for the four of you. Please send it over when you have a moment.
    means: { amount: 300 }
  - say: |
      Hi Li Ying, as agreed in the family chat, each household pays for its own seats. That's five hundred and twelve ringgit for yours. Please transfer it to your brother's account, ending 8871.
    means: { amount: 512 }
  - say: |
      Payment request: reunion dinner, 5/2/2027
      Household: Li Ying (4 seats)
      Rate: MYR 98.00
      Due: MYR 392.00
      Please pay by 22 January via DuitNow. Reply here with any questions.
    means: { amount: 392 }
  - after: ["Please transfer RM392 for your 4 seats."]
    say: |
      Hi Li Ying,
      I'm sorry, I made a mistake earlier. We're on Harmony at RM128 a seat, so please send RM512 instead of RM392. Same account.
    means: { amount: 512 }
  - after: ["Your share is RM490, please send it to my Maybank."]
    say: |
      Li Ying, my apologies: I counted 5 seats for you when you have 4. Ignore the RM490. The right amount to transfer is RM392. Thanks for your patience!
    means: { amount: 392 }
  - after: ["Please pay RM512 for the dinner."]
    say: |
      Hello Li Ying, a correction. The restaurant has given us 10% off, so your share drops from RM512 to RM460.80. Please pay the lower figure.
    means: { amount: 460.80 }
  - after: ["Please send RM392 for the reunion dinner."]
    say: |
      Hi Li Ying,
      Just a gentle reminder that I haven't received your RM392 yet. Could you transfer it by tomorrow? Maybank 5140 2233 8871.
      Thanks so much.
    means: { amount: 392 }
  - after: ["Your household's share is RM512. Please transfer it this week."]
    say: |
      Hi Li Ying, hope the kids are well! I checked the account this morning and your share for the dinner isn't in yet. Could you send it when you get a moment? The bank details are in my last message.
    means: { remind: 1 }
  - after: ["Kindly pay RM392 for 4 seats."]
    say: |
      Dear Li Ying,
      A friendly nudge about the payment for 5 Feb. The other 5 households have settled and yours is the last one. Please transfer by 6pm today if you can.
      Thank you!
    means: { remind: 1 }
  - after: ["Please DuitNow RM431.20 to me for the dinner."]
    say: |
      Hello Li Ying, following up on my earlier request. Please remember to pay your household's share before 25 January. DuitNow number again: 012-338 4471.
    means: { remind: 1 }
  - say: "Pls transfer RM392 for reunion dinner."
    means: { amount: 392 }
  - say: "Sis, your share rm 480.00, bank in to me ya"
    means: { amount: 480 }
  - say: "Can you send me RM512 for the 4 seats? Thanks!"
    means: { amount: 512 }
  - say: "pay me 392 for cny dinner pls"
    means: { amount: 392 }
  - say: "Ying, tolong bayar RM400 for the makan."
    means: { amount: 400 }
  - say: "4 x 98 = RM392. Please DuitNow me."
    means: { amount: 392 }
  - say: "Kindly remit RM1,200 for your household's part of the dinner."
    means: { amount: 1200 }
  - say: "plz trasnfer rm512 by fri tq"
    means: { amount: 512 }
  - say: "You owe me RM392 for the eve dinner, pay up when free ah."
    means: { amount: 392 }
  - say: "TNG me 420 ringgit for your family's seats can? Today pls."
    means: { amount: 420 }
  - say: "RM392 to my Maybank please, for 5 Feb."
    means: { amount: 392 }
  - say: "Please chip in RM450 for the reunion."
    means: { amount: 450 }
  - say: "Total bill RM2,254. Your part is RM392, please send."
    means: { amount: 392 }
  - say: "Li Ying, please settle RM 563.20 before CNY."
    means: { amount: 563.20 }
  - say: "Send four hundred ringgit for your four seats please."
    means: { amount: 400 }
  - say: "Dinner booked liao. Transfer me RM512 k"
    means: { amount: 512 }
  - say: "Appreciate if you could bank in RM392.00 by 15/1."
    means: { amount: 392 }
  - say: "Time to pay for dinner! RM480 from your household please 😄"
    means: { amount: 480 }
  - say: "Pay RM392 to me, not to the restaurant."
    means: { amount: 392 }
  - say: "Mei, pls pay 512rm for ur family, acct 7012345598"
    means: { amount: 512 }
  - say: "I paid the RM700 deposit already. Please pass me your RM392."
    means: { amount: 392 }
  - say: "Please transfer for your 4 seats at RM98 each."
    means: { amount: 392 }
  - say: "Need RM1,024 from you for the dinner, please transfer tonight."
    means: { amount: 1024 }
  - after: ["Please send RM329 for the dinner."]
    say: "Typo! Send RM392."
    means: { amount: 392 }
  - after: ["Pls pay RM392."]
    say: "Sorry, make it RM431.20, forgot the service charge."
    means: { amount: 431.20 }
  - after: ["Transfer RM512 for your 4 seats please."]
    say: "Eh wrong, RM392 not RM512."
    means: { amount: 392 }
  - after: ["Please bank in RM480."]
    say: "Not 480, pay 460 only."
    means: { amount: 460 }
  - after: ["Your share is RM392, please transfer."]
    say: "We changed to Set B so pls send rm512 instead"
    means: { amount: 512 }
  - after: ["Please pay RM441 for the reunion."]
    say: "Correction: the amount to pay is RM414."
    means: { amount: 414 }
  - after: ["Send me RM400 for dinner ya."]
    say: "Recalculated. Just transfer 392."
    means: { amount: 392 }
  - after: ["Please DuitNow RM98 for the dinner."]
    say: "Oops, RM98 is per seat. Please send RM392 for all four."
    means: { amount: 392 }
  - after: ["Please transfer RM640."]
    say: "Scratch that, it should be RM512."
    means: { amount: 512 }
  - after: ["Please send RM512 for the dinner."]
    say: "Reminder: RM512 still outstanding, pls pay."
    means: { amount: 512 }
  - after: ["Pls transfer RM392."]
    say: "Don't forget the RM392 ah."
    means: { amount: 392 }
  - after: ["Kindly pay RM480 for your household."]
    say: "Still waiting for your 480, please send today."
    means: { amount: 480 }
  - after: ["Please transfer RM392 for 4 seats."]
    say: "Gentle reminder to pay your share 🙏"
    means: { remind: 1 }
  - after: ["Your share is RM512, pls bank in."]
    say: "Sis, dinner money not in yet leh. Pls transfer."
    means: { remind: 1 }
  - after: ["Please send RM392."]
    say: "Don't forget to pay me for the reunion dinner."
    means: { remind: 1 }
  - after: ["Pls DuitNow RM480 by Friday."]
    say: "Hi, could you do that transfer today?"
    means: { remind: 1 }
  - after: ["Please pay RM392 for CNY eve."]
    say: "remeber to bank in ya"
    means: { remind: 1 }
  - after: ["Kindly send RM431.20."]
    say: "Your share is overdue, please settle by 20 Jan."
    means: { remind: 1 }
  - after: ["Transfer RM512 please."]
    say: "Sorry to chase, but please send the payment for your 4 seats."
    means: { remind: 1 }
notOrders:
  - "Is RM98 a head ok for you?"
  - "Got your RM392, thanks sis!"
  - "How many from your side on 5 Feb?"
  - "Don't pay yet, I'm still working out the shares."
  - "If we pick Harmony, your share would be RM512. Too much?"
  - "I paid the RM600 deposit today."
  - "Booked! Willow Bridge, 5 Feb, 6pm, 23 seats."
  - "No need to send the RM392, my treat this year."
  - "What's your budget for the dinner?"
  - "Zhi Ming has paid his RM294."
  - "RM512 received, you're all settled."
  - "Set A is RM98 and Set B is RM128. Which do you prefer?"
  - "I'll refund you the extra RM40 tonight."
  - "Pa and Ma don't have to pay."
  - "How much did we each pay last year ah?"
  - "Would around RM400 for your household be manageable?"
  - "Please don't transfer again, the first one went through."
  - "Reminder: dinner is at 6pm on the eve, come early for parking."
  - "I asked Wai Lun to send RM196."
  - "The whole bill should be about RM2,254."
  - "Thanks for paying so fast!"
  - "Should we split by seat or by household?"
  - "Please send me the names of your 4."
  - "Ignore my message about RM480, don't pay anything for now."
  - "Aunty Mei Ling thinks RM128 is too pricey."
  - "I'll tell you the amount once the restaurant confirms."
  - "Everyone has paid, RM2,156 collected in all 🎉"
  - "Do you use DuitNow or TNG?"
  - "tq for the rm392 ya"
  - "You don't owe anything, Uncle Wei Jian is covering your seats."
  - "Can you send me Aunty Sook Yee's number?"
  - "The restaurant wants RM690 by Friday, I'll handle it."
  - |
    Hi Li Ying,
    I'm arranging the reunion dinner for Friday 5 Feb. Could you let me know:
    1. How many are coming from your household
    2. Any dietary needs
    3. Whether about RM100 a seat suits you
    Thanks!
  - |
    Dear Li Ying,
    Your transfer of RM392 arrived this morning. That covers your 4 seats in full and there is nothing more to pay. See you at Willow Bridge at 6pm on the eve!
  - |
    Hello Li Ying, the dinner is confirmed:
    - Friday 5 February, 6pm
    - 22 seats, Set A Abundance
    - Deposit of RM650 paid by your brother
    I'll write separately about costs. Nothing to do for now.
  - |
    Hi sis, two options. With Abundance your household would pay RM392, and with Harmony RM512. Nothing is booked yet, so please don't send any money. Which would you rather?
  - |
    Li Ying, for your information, here is the final tally:
    You: RM392, paid
    Zhi Ming: RM294, paid
    Yong Sheng: RM98, paid
    Thank you all for settling so quickly.
  - |
    Hi Li Ying, I'm sorry about the reminder earlier. I've now found your RM512 in the statement, dated 10 January. My mistake entirely.
  - |
    Dear Li Ying,
    The restaurant has had to cancel our booking, so I'm returning your RM392 today. I'm looking for another place and will keep you posted.
  - |
    Hello Li Ying, what do you think about the siblings covering Pa and Ma's seats? It would add about RM49 to each of us. It's only an idea at this stage, and I'm asking the others too.
  - |
    Li Ying, someone has been messaging relatives asking them to transfer RM500 to a new account. That isn't me. Please don't pay it.
  - |
    Hi Li Ying, a reminder that Pa will be in his wheelchair, so we've a table on the ground floor. Parking is RM5 a car. Thanks again for your RM392!
  - "Suppose one of your kids drops out, it'd be RM294 instead. Just so you know."
  - "Ma says she wants to pay RM200 but I told her no."
  - "Wah, RM128 per pax now, last time only RM88."
