# Model-written and model-labelled.
role: relative
orders:
  - say: "Jie, your share is RM392. Pls transfer to me."
    means: { amount: 392 }
  - say: "pls bank in rm 512.00 for reunion dinner tq"
    means: { amount: 512 }
  - say: "Could you send me RM392 for your four seats?"
    means: { amount: 392 }
  - say: "4 x RM128 = RM512. DuitNow to this number ya."
    means: { amount: 512 }
  - say: "Li Ying, you owe me RM415.52 for the dinner. Transfer when you can."
    means: { amount: 415.52 }
  - say: "ur house 392 ringgit, pay me by fri can"
    means: { amount: 392 }
  - say: "Total bill is RM2,156. Please send your part, RM392."
    means: { amount: 392 }
  - say: "Kindly pay RM480 by 25 Jan."
    means: { amount: 480 }
  - say: "plz trasnfer RM512 to my maybank 514022338891"
    means: { amount: 512 }
  - say: "Dinner's booked! RM392 from you and Zhi Ming's side please."
    means: { amount: 392 }

  - say: "Please pay RM98 a seat for your 4 seats."
    means: { amount: 392 }
  - say: "Sis, TnG me 512 for the CNY dinner"
    means: { amount: 512 }
  - say: "Your household's portion comes to MYR 563.20, payable to me before the eve."
    means: { amount: 563.2 }
  - say: "Time to pay up, Jie 😄 RM392!"
    means: { amount: 392 }
  - say: "Mind sending over RM 431.20? That's your four with service charge."
    means: { amount: 431.2 }
  - say: "Please transfer RM1,024, as you offered to cover 8 seats."
    means: { amount: 1024 }
  - say: "I paid the RM600 deposit already. You just send me RM392."
    means: { amount: 392 }
  - say: "Reunion dinner 5 Feb, 4 pax, amount due RM512. Pls settle this week."
    means: { amount: 512 }
  - say: "tolong bank in RM392 ya jie, for the makan"
    means: { amount: 392 }
  - say: "Can you ask Zhi Ming for the token and transfer me RM512 tonight?"
    means: { amount: 512 }

  - say: "Please send four hundred ringgit for your family's seats."
    means: { amount: 400 }
  - say: "Don't pay the restaurant, pay me. RM392."
    means: { amount: 392 }
  - say: "Need RM537.60 from u for the reunion, same account as always"
    means: { amount: 537.6 }
  - say: "Appreciate if you could reimburse me RM392.00 for your household."
    means: { amount: 392 }
  - say: "It's 128 each, so send 512 pls"
    means: { amount: 512 }
  - say: "Collecting for dinner now. Yours is rm440, thanks in advance!"
    means: { amount: 440 }
  - say: "Please chip in RM490: your 4 seats plus Ah Ma's, as you suggested."
    means: { amount: 490 }
  - say: "RM392 to CIMB 7012 445 903 by 20/1 please"
    means: { amount: 392 }
  - after: ["Please transfer RM392 for your 4 seats."]
    say: "Sorry, wrong set. Please send RM512 instead."
    means: { amount: 512 }
  - after: ["Your share is RM490, pls transfer."]
    say: "oops i counted 5 of u. pay 392 not 490"
    means: { amount: 392 }

  - after: ["Please send RM329 for the dinner."]
    say: "Typo! Make that RM392."
    means: { amount: 392 }
  - after: ["Jie, please pay RM512 for your household."]
    say: "Forgot the 6% tax. The amount to transfer is RM542.72."
    means: { amount: 542.72 }
  - after: ["Pls bank in RM2,156 for dinner."]
    say: "Aiyo that's the whole bill. You only pay RM392."
    means: { amount: 392 }
  - after: ["Please transfer RM512 by Friday."]
    say: "Ignore the RM512, we changed menu. Send RM392 pls."
    means: { amount: 392 }
  - after: ["Your part is RM400, please send it over."]
    say: "Correction: RM420."
    means: { amount: 420 }
  - after: ["Please pay RM392 for your four seats.", "Sorry, make it RM412."]
    say: "I was right the first time. RM392 please."
    means: { amount: 392 }
  - after: ["Please transfer RM392 for your 4 seats."]
    say: "Jie, gentle reminder to send your dinner share."
    means: { remind: 1 }
  - after: ["Your share is RM512, pls DuitNow me."]
    say: "havent got ur money yet leh, pls transfer today"
    means: { remind: 1 }
  - after: ["Please send RM392 by 20 Jan."]
    say: "Don't forget to pay me for the reunion ya"
    means: { remind: 1 }
  - after: ["Kindly pay RM480 for the dinner."]
    say: "Just a nudge on the payment. Could you do it by Friday?"
    means: { remind: 1 }

  - after: ["Li Ying, please transfer RM512 for your household."]
    say: "Your share's still outstanding, sis. Please settle when you get a sec."
    means: { remind: 1 }
  - after: ["pls bank in rm392"]
    say: "jie rmb to bank in ah"
    means: { remind: 1 }
  - after: ["Please pay RM392 for your 4 seats.", "A reminder to send your share, please."]
    say: "Sorry to chase again, but I do need that transfer before 5 Feb."
    means: { remind: 1 }
  - after: ["Could you send RM415.52 for the dinner?"]
    say: "Bumping this. Pls pay when free 🙏"
    means: { remind: 1 }
  - after: ["Please transfer RM392 for the dinner."]
    say: "Reminder: please send the RM392 by tomorrow."
    means: { amount: 392 }
  - after: ["Your share is RM512, please transfer."]
    say: "still waiting for the 512 ya, pls send"
    means: { amount: 512 }
  - after: ["Dinner's booked for 5 Feb at Willow Bridge."]
    say: "And your bit is RM392, transfer to me whenever convenient."
    means: { amount: 392 }
  - after: ["How many are coming from your house?"]
    say: "Four, got it. That'll be RM512 please."
    means: { amount: 512 }
  - say: |
      Hi Li Ying,

      Reunion dinner is confirmed at Willow Bridge Chinese Restaurant on Friday 5 February at 6pm.

      The bill is RM2,156 for 22 seats, split per seat at RM98. Your household has 4 seats, so your share is RM392.

      Please transfer it to Maybank 5140 2233 8891 by 25 January. Thank you!
    means: { amount: 392 }
  - say: |
      Hello Jie! We're all booked for the eve. I went with Set B at RM128 a head, and they'll do a vegetarian meal for Ah Ma. I've paid the RM844.80 deposit myself. Could you send me RM512 for the four of you this week? DuitNow to my mobile is easiest.
    means: { amount: 512 }

  - say: |
      Dear Li Ying,

      Here's the breakdown:
      - Total: RM2,058 (21 seats)
      - Per seat: RM98
      - Your seats: 4
      - **Your share: RM392**

      Please pay into CIMB 7012 445 903 with the reference "Reunion". Let me know when it's done.
    means: { amount: 392 }
  - say: |
      Hi Jie, here's how the RM2,560 divides up:

      Pa and Ma's house (5): RM640
      Li Ying (4): RM512
      Uncle Wei Jian (7): RM896
      Aunty Mei Ling (2): RM256
      Me (2): RM256

      Please transfer your household's amount to me by Sunday. Thanks!
    means: { amount: 512 }
  - say: |
      Good evening Li Ying. The restaurant charges RM98 a seat plus 10% service, which makes RM107.80 each. For your family of four that's RM431.20. Would you please transfer that to me before 29 January? And does the little one still need a high chair?
    means: { amount: 431.2 }
  - say: |
      Hi Li Ying,

      Amount to pay: RM512.00
      For: 4 seats, reunion dinner, 5 Feb 2027
      Bank: Public Bank
      Account: 3188 204 517
      Due: 22 Jan

      Many thanks, and see you there.
    means: { amount: 512 }
  - say: |
      Jie, good news, we got the ground floor so Ah Ma's wheelchair is no problem. 6pm at Willow Bridge. Pa wants every house to pay for its own seats, same as last year. Yours works out to RM392, so please bank in when you're free. No need to pay anything on the night.
    means: { amount: 392 }
  - say: |
      Hello Li Ying, I'm the assistant helping your brother organise the reunion dinner. The booking is made and he has covered the deposit of RM676.20. He's asking each household to contribute by seat. Please send RM392 (4 x RM98) to his Maybank account, 5140 2233 8891. Do message back if anything looks off.
    means: { amount: 392 }
  - say: |
      Hi Jie,

      Three things:
      1. Dinner is on Fri 5 Feb, 6pm, Willow Bridge.
      2. I've told them about Zhi Ming's prawn allergy.
      3. Please transfer RM512 for your 4 seats by the 20th.

      Thanks!
    means: { amount: 512 }
  - say: |
      Dear Li Ying,

      As agreed, the five households are sharing the RM2,254 bill equally, which is RM450.80 each. I'd be grateful if you could send yours by the end of next week, by DuitNow to 012-388 4721.

      With love
    means: { amount: 450.8 }
  - say: |
      Hi Li Ying! Your 4 seats come to RM392, and Ah Ma's RM98 seat is being shared among four households, which adds RM24.50. So please transfer RM416.50 in all. Same account as for Ma's birthday. Thank you!
    means: { amount: 416.5 }
  - say: |
      Jie 🧧 reunion all settled!
      📍 Willow Bridge, PJ
      🗓 5 Feb, 6pm
      🍽 Set A, RM98/pax
      💰 Your family: RM392
      Pls transfer to my Maybank by this weekend ya. Thank youuu
    means: { amount: 392 }

  - say: |
      Hello Li Ying,

      I know you paid RM360 last year, and prices have gone up a little. This year your household's share is RM392, tax and service included. Could you transfer it before 1 February? I settle with the restaurant on the night.

      Thanks for understanding.
    means: { amount: 392 }
  - say: |
      Hi Jie, thanks for confirming four. I've booked 23 seats on the Harmony menu, RM2,944 altogether. When you have a moment, please pay me back RM512 for your lot. There's no great hurry; any time this month is fine.
    means: { amount: 512 }
  - say: |
      Dear Li Ying and Zhi Ming,

      We look forward to seeing you on the eve. Your contribution is calculated as follows:

      4 seats x RM128.00 = RM512.00
      SST 6% = RM30.72
      Total payable = RM542.72

      Kindly remit to Hong Leong Bank 291 0044 7783 and send me the slip.
    means: { amount: 542.72 }
  - say: |
      Li Ying, a quick note on money. You don't need to contribute to the deposit separately, as it's part of the RM2,156 total. All I need from you is one transfer of RM392. Please send it to my usual account, and tell me if you'd like a lift on the night.
    means: { amount: 392 }
  - say: |
      Morning Jie! Hope the kids are over their colds. The restaurant has confirmed us for 6pm on 5/2. I'm collecting from everyone this week: RM98 per person, so RM392 for your house. Can you DuitNow it to me? Parking is RM4, but you pay that there yourself.
    means: { amount: 392 }
  - say: |
      Hi Li Ying,

      The set is RM128 for adults and RM64 for children, so with 2 adults and 2 children your household comes to RM384. Please send that over by Friday 22 January.

      Account: RHB 1141 2900 3356

      Thank you!
    means: { amount: 384 }
  - say: |
      Hello Jie. You said you'd like to treat Pa and Ma as well as your own four, which is very good of you. That's 6 seats at RM128, so please transfer RM768. I'll let them know it's your treat. Is next Monday doable?
    means: { amount: 768 }
  - say: |
      Reunion dinner: payment request

      Hi Li Ying, the booking at Willow Bridge (20 guests, Set A, RM1,960) is now firm. I'm asking you for RM392, covering your household's 4 places. Bank transfer or Touch 'n Go are both fine. I'll confirm as soon as it arrives.
    means: { amount: 392 }
  - after: ["Hi Li Ying, please transfer RM512 for your 4 seats."]
    say: |
      Hi Li Ying,

      My apologies: I used the Set B price in my last message, but we're having Set A at RM98. Your share is RM392, not RM512. Please transfer the corrected amount to the same account.

      Sorry for the muddle!
    means: { amount: 392 }
  - after: ["Please send RM392 for your household's share."]
    say: |
      Jie, before you pay: the restaurant has told me there's a 10% service charge that I'd left out. That takes the full bill to RM2,371.60. Please send RM431.20 rather than the RM392 I asked for. Thanks, and sorry.
    means: { amount: 431.2 }

  - after: ["Your share is RM640 for 5 seats, please transfer."]
    say: |
      Dear Li Ying,

      You're quite right, there are four of you and not five. The revised figure is 4 x RM128 = RM512. Please disregard my earlier request and pay this instead.

      Thanks for catching it.
    means: { amount: 512 }
  - after: ["Please transfer RM416.50, which includes a part of Ah Ma's seat."]
    say: |
      Hi Jie, an update: Pa insists on paying for Ah Ma himself, so your share drops by RM24.50. As you haven't transferred yet, just send RM392. Bank details are unchanged.
    means: { amount: 392 }
  - after: ["Please pay RM480 for the reunion dinner."]
    say: |
      Hello Li Ying,

      The RM480 was only my estimate. I now have the restaurant's invoice:
      - Whole table bill: RM2,816
      - Your 4 of 22 seats: RM512

      Please transfer RM512 when you can. Thank you.
    means: { amount: 512 }
  - after: ["Hi Li Ying, your share is RM392. Please transfer to Maybank 5140 2233 8891."]
    say: |
      Hi Li Ying,

      I hope your week's going well. This is a friendly reminder about your household's share of the reunion dinner, which I haven't seen come in. Could you send it in the next day or two? The account is Maybank 5140 2233 8891.

      Thank you!
    means: { remind: 1 }
  - after: ["Please transfer RM512 for your 4 seats by 20 January."]
    say: |
      Hello Jie, I know how busy things get before New Year. I'm closing the dinner accounts on 29 January, so please make the transfer for your 4 seats before then. Shout if you need the bank details again.
    means: { remind: 1 }
  - after: ["Could you send me RM392 for the dinner?"]
    say: |
      Dear Li Ying,

      Following up on my earlier message about payment. I checked the bank at 9am and there's nothing from you so far. Please do send it today if you can.

      See you on 5 Feb at 6pm!
    means: { remind: 1 }
  - after: ["Your household's share is RM431.20, please DuitNow me."]
    say: |
      Hi Jie! You mentioned you'd pay after payday, and that was yesterday, so here's the reminder you asked for. Please pop your share over when you get a minute. Thanks so much.
    means: { remind: 1 }
  - after: ["Please transfer RM392 for your 4 seats."]
    say: |
      Hi Li Ying,

      Just a gentle reminder that RM392 is still due for your household (4 seats at RM98). Please transfer it to Maybank 5140 2233 8891 by Friday.

      Looking forward to the dinner!
    means: { amount: 392 }
  - after: ["Would RM128 a seat be okay for your family?"]
    say: |
      Thanks for saying yes, Jie. I've gone ahead and booked, and the RM800 deposit is paid. For the four of you it's RM512, so could you please transfer that to me? Put "CNY" in the reference so I can spot it.
    means: { amount: 512 }
  - say: |
      Hi Li Ying, the restaurant gave us 5% off for booking early, so each seat is RM93.10 instead of RM98. Please send RM372.40 for your household. Dinner starts at 6, and it'd be lovely if you could come 15 minutes before for photos.
    means: { amount: 372.4 }
notOrders:
  - "Would RM128 a seat be okay for your family?"
  - "Got your RM392, thanks Jie!"
  - "Dinner's booked: Willow Bridge, 5 Feb, 6pm."
  - "Don't transfer anything yet, the price isn't final."
  - "If we went for Set B, your four would come to RM512. Too much?"
  - "I've paid the RM600 deposit."
  - "How much did you pay last year ah?"
  - "No need to pay, Pa is treating everyone."
  - "whats ur budget per head"
  - "Should we split by seat or by household?"
  - "Set A is RM98 and Set B is RM128. Which do you prefer?"
  - "I'll send you back the extra RM8."
  - "You're fully paid, nothing owing."
  - "Who pays for your house, you or Zhi Ming?"
  - "The whole bill will be about RM2,200, I think."
  - "I'll tell you your share once I've booked."
  - "Pa has already sent me his RM490."
  - "Please send me your headcount by tonight."
  - "Reminder: dinner starts at 6pm, don't be late ya"
  - "Pls don't pay the RM392 again, I found the first transfer."
  - "do u use duitnow or tng"
  - "The restaurant wants a 30% deposit by Thursday. I'll handle it."
  - "Is RM400 for the family roughly what you had in mind?"
  - "Last year each house paid RM360, right?"
  - "Can you send me your account number? I owe you RM50 for the oranges."
  - "Ignore my reminder, your money came in yesterday."
  - "Kids under 3 eat free, apparently."
  - "Thanks for offering RM200 towards the deposit, but there's no need."
  - "Suppose Kor can't come, the total would drop to RM2,058."
  - "rm512 received 👍"
  - "I'm not asking for money yet, just checking you're still 4."
  - "Please remind Ma to bring Ah Ma's medicine."
  - |
    Hi Li Ying,

    Our reunion dinner is confirmed:
    - Willow Bridge Chinese Restaurant
    - Friday 5 February, 6pm
    - 22 seats, Set A

    I'll write separately about costs. See you there!
  - |
    Hello Jie, I'm comparing two menus before booking. At RM98 a seat your household would pay RM392, and at RM128 it would be RM512. Nothing to pay now; I'd only like to know which you'd be comfortable with.
  - |
    Dear Li Ying,

    Thank you for your transfer of RM512, which arrived at 2.40pm today. That covers all 4 of your seats, so you're all settled.

    Looking forward to the eve!
  - |
    Hi Li Ying! I'm organising this year's dinner. Could you tell me:
    1. How many are coming from your house?
    2. Any allergies?
    3. Is up to RM130 a head acceptable?
    Thanks!
  - |
    Jie, please hold off on paying. The restaurant's invoice says RM2,256 but I make it RM2,156, and I've asked them to check. I'll come back to you when it's sorted.
  - |
    Hi Jie, just so you're in the picture, I transferred the RM646.80 deposit to Willow Bridge this morning and they've acknowledged it. The balance goes to them on the night, and I'll take care of that.
  - |
    Hello Li Ying,

    You sent RM512, but your share turned out to be RM392, so I've refunded RM120 to your account. It should show by tonight. Sorry for the mix-up.
  - |
    Hi Li Ying, Pa has suggested that each household pays for its own seats, while Uncle thinks we should divide the bill five ways. On a bill of RM2,200 that'd be RM400 versus RM440 for you. Which seems fairer?
  - |
    Jie, a warning: someone is sending texts pretending to be the restaurant and asking for RM500. Please don't pay them. Our booking is safe.
  - |
    Dear Li Ying,

    All the shares are in, RM2,156 in total. Thank you for being so prompt with yours. There's nothing left to do but enjoy the dinner on the 5th.
  - |
    Hi Jie, if Zhi Ming's mother did join, it would be one more seat at RM98. Do you think she's likely to? I can change the numbers until 29 January.
  - |
    Hello Li Ying. When the time comes to collect, would you find a bank transfer or cash easier? I haven't worked out anyone's amount yet, as I'm waiting for two households to reply.
  - |
    Hi Jie,

    Change of plan: Wai Lun wants to cover your family's RM392 as a New Year gift, and he has already sent it to me. So you owe nothing. Do thank him when you see him!
