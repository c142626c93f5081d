# Model-written and model-labelled.
role: relative
orders:
  - say: |
      Hi Li Ying! Reunion dinner is confirmed at Willow Bridge, Friday 5 Feb, 6pm. The bill is RM2,156 for 22 seats at RM98 each. Your household has 4 seats, so your share is RM392. Could you transfer it to my Maybank account 5140 2233 8871 when you have a moment? Thank you!
    means: { amount: 392 }
  - say: |
      Dear Li Ying,

      All booked for the eve. Here's how the money works out:

      - Total: RM2,560 (20 x RM128)
      - Deposit, which I've paid: RM800
      - Your 4 seats: RM512

      Please send your part by DuitNow to this number by Friday.

      Love,
      Kor
    means: { amount: 512 }
  - say: |
      Jie, as agreed we're treating Pa and Ma, so the RM2,352 bill is divided over the other 20 seats. That's RM117.60 a seat, and RM470.40 for the four of you. Please bank in to my CIMB 7012 445 908. Do you need a lift on the night?
    means: { amount: 470.40 }
  - say: |
      Hello Li Ying, this is your brother's assistant, writing from his phone. He has reserved 24 seats at Willow Bridge Chinese Restaurant for 5 February and paid a deposit of RM960. He asks that each household reimburse him for its own seats. The amount due from yours is RM392.00. Kindly transfer it at your convenience.
    means: { amount: 392 }
  - say: |
      🧧 Reunion dinner update 🧧
      📍 Willow Bridge
      📅 Fri 5 Feb, 6pm
      🍽 Set B Harmony, RM128/pax
      💰 Your share: RM512 (4 pax)

      Pls transfer to Public Bank 4432109876 and send me the receipt. Vegetarian meal is arranged!
    means: { amount: 512 }
  - say: |
      Hi Li Ying, here is the split for everyone, so it's all in the open:

      Ma and Pa: RM490
      Li Ying: RM392
      Aunty Mei Ling: RM196
      Uncle Wei Jian: RM294
      Yong Sheng: RM294
      Me: RM294

      Please transfer yours to me this week. Thanks!
    means: { amount: 392 }
  - say: |
      Morning sis. Table's sorted and there's a lift for Ah Ma's wheelchair. I put the RM920 deposit down yesterday and will settle the remaining RM1,334 on the night. Would you mind sending me RM475 for your family? That includes your bit of Pa and Ma's seats. No rush, any time before the 20th.
    means: { amount: 475 }
  - say: |
      Li Ying, we're on for CNY eve at 6pm, 19 of us in all. You and Zhi Ming and the two kids come to RM392 (children are charged the same RM98). My account is Hong Leong 2210 0456 778. Please pay when you can, and put "reunion" as the reference.
    means: { amount: 392 }
  - say: |
      **Reunion dinner: payment request**

      Household: Li Ying & Zhi Ming
      Seats: 4
      Rate: RM128
      Amount due: RM512
      Pay to: Maybank 1122 3344 5566
      By: 18 January

      Let me know once it's sent.
    means: { amount: 512 }
  - say: |
      Hi Li Ying, hope the kids are over their colds! Ma wants the bill split equally by household this year. It's RM2,940 over 6 households, so RM490 each. Could you send that over to me today or tomorrow? Also, does your youngest still need a high chair?
    means: { amount: 490 }
  - say: |
      Good news, Willow Bridge has confirmed our 21 seats. I'm now collecting from each family. Yours works out at RM632.47, since the parents' 4 seats are shared among the rest of us. Please DuitNow it to 012-338 4410. Thanks so much, and see you on the 5th.
    means: { amount: 632.47 }
  - say: |
      Dear Li Ying,

      Thank you for confirming four. The dinner is on Friday 5 February at 6pm, with the Abundance menu. I have advanced the whole deposit of RM1,150 myself, and should be grateful if you would reimburse me RM392 for your household's seats.

      With best wishes
    means: { amount: 392 }
  - say: |
      Hey! Three things:
      1. Dinner's booked, Willow Bridge, 5 Feb, 6pm.
      2. Your side owes RM540. Please transfer to my usual account.
      3. Can you fetch Aunty Mei Ling on the way?
    means: { amount: 540 }
  - say: |
      Li Ying ah, everything settled with the restaurant already. Last year was RM88 a head but this year RM98, so your family total RM392. You bank in to me can? Same Maybank account. Wai Lun's seats I'll collect from him separately.
    means: { amount: 392 }
  - say: |
      Hi Li Ying, the total for the reunion dinner came to RM3,072 for 24 people, within the RM130 a seat that we agreed. Your contribution is RM512. You can pay by bank transfer (RHB 2141 3800 0921) or Touch 'n Go, whichever is easier. Shout if the numbers look off.
    means: { amount: 512 }
  - say: |
      Hi sis, since you kindly offered to cover Pa and Ma's seats and Ah Ma's along with your own, that's 10 seats in all with the helpers and kids, at RM128. Please transfer RM1,280 to me when you're free. The deposit of RM1,000 is paid, so the table is safe.
    means: { amount: 1280 }
  - after: ["Your share is RM392, please transfer to my Maybank."]
    say: |
      Hi Li Ying, I'm sorry, I got the sum wrong earlier. I forgot that we're treating Pa and Ma. Your share is RM478, not RM392. Please send RM478 to the same account. Apologies for the muddle!
    means: { amount: 478 }
  - after: ["Please send RM512 for your 4 seats."]
    say: |
      Li Ying, a correction before you pay: we've moved from the Harmony set to Abundance, which is RM98 a seat. So please ignore the RM512 and transfer RM392 instead. Date and time are unchanged.
    means: { amount: 392 }
  - after: ["Dinner's booked! Your share is RM470, to Maybank 5140 2233 8871 please."]
    say: |
      Hi Li Ying, just a gentle nudge about the reunion dinner. I've checked my account and can't see your RM470 yet. Could you send it tonight? It's Maybank 5140 2233 8871. If it's already on its way, thank you!
    means: { amount: 470 }
  - after: ["Please transfer RM392 for your household."]
    say: |
      Hello Li Ying, hope work wasn't too mad today. You mentioned that you'd do the transfer last night, but nothing has come through on my side. Would you mind sending it when you get a minute? I'd like to close the accounts. Thanks!
    means: { remind: 1 }
  - after: ["Your share for the dinner comes to RM512. Please DuitNow to this number."]
    say: |
      Dear Li Ying,

      A friendly reminder that your household's share for the dinner on 5 February is still outstanding. The account details are in my earlier message. Please settle it when you can.

      Thank you!
    means: { remind: 1 }
  - after: ["Sis, pls bank in RM490 for reunion dinner."]
    say: |
      Sis, sorry to chase. I'm tidying up the dinner money today, so could you pop your share over to me? Maybank 1122 3344 5566, same as before. And let me know whether 6pm is still fine for the kids.
    means: { remind: 1 }
  - say: |
      Hi Li Ying. You asked how much: it's 4 x RM98 = RM392, plus RM23.50 towards the yee sang, making RM415.50. Please send the RM415.50 to my account ending 8871. I'll pay the restaurant for everyone on the night.
    means: { amount: 415.50 }
  - say: |
      Li Ying, the restaurant is Willow Bridge, about 6 km from Ma's, and we sit down at 6pm on the eve. I've told them about the shellfish allergy. All that's left is the money: I need RM602 from you and Zhi Ming, please, by this Sunday 17 Jan.
    means: { amount: 602 }
  - say: "Pls transfer RM392 for the reunion dinner, tq"
    means: { amount: 392 }
  - say: "your share rm 512.00, bank in to me ya"
    means: { amount: 512 }
  - say: "Could you send me RM470 for your four seats?"
    means: { amount: 470 }
  - say: "Jie, dinner money RM490. DuitNow to my number can already."
    means: { amount: 490 }
  - say: "You owe me 392 ringgit for CNY eve, pay when free."
    means: { amount: 392 }
  - say: "plz tranfer rm480 for dinner"
    means: { amount: 480 }
  - say: "Kindly remit RM1,024 for your household by Friday."
    means: { amount: 1024 }
  - say: "4 pax x RM128 = RM512. Pls pay to my Maybank."
    means: { amount: 512 }
  - say: "RM435.60 from your side please, sis."
    means: { amount: 435.60 }
  - say: "Total is RM2,156, your part is RM392. Send over when you can."
    means: { amount: 392 }
  - say: "Can TNG me RM588 for the dinner ah?"
    means: { amount: 588 }
  - say: "Please chip in RM500 for the reunion."
    means: { amount: 500 }
  - say: "Li Ying, your family's share is MYR 512. Account: CIMB 7012445908."
    means: { amount: 512 }
  - say: "I paid the RM880 deposit already, so just pay me back RM392 for your lot."
    means: { amount: 392 }
  - say: "Send four hundred and twenty ringgit for the dinner please."
    means: { amount: 420 }
  - say: "time to pay up sis 😄 RM448"
    means: { amount: 448 }
  - say: "Appreciate if you can settle RM 627 with me by 15/1."
    means: { amount: 627 }
  - say: "Ask Zhi Ming or you yourself transfer also can, RM512 to my Public Bank."
    means: { amount: 512 }
  - say: "Collecting for 5 Feb now. Yours: RM392. Thanks in advance!"
    means: { amount: 392 }
  - say: "bank in 560 to me for reunion dinner k"
    means: { amount: 560 }
  - after: ["Please send RM392 for the dinner."]
    say: "Sorry, RM412 not RM392. Pls send that."
    means: { amount: 412 }
  - after: ["Your share is RM521, please transfer."]
    say: "typo, should be RM512"
    means: { amount: 512 }
  - after: ["Pls pay RM490 for your household."]
    say: "Make that RM460, I miscounted the seats."
    means: { amount: 460 }
  - after: ["Transfer RM392 to me ya."]
    say: "Aiya forgot the service charge. Pay RM431.20 instead."
    means: { amount: 431.20 }
  - after: ["Could you send RM640 for the dinner?"]
    say: "Scratch that, I charged you for 5. It's only RM512."
    means: { amount: 512 }
  - after: ["Your share is RM470, please DuitNow."]
    say: "Correction: please transfer RM448, as Wai Lun is coming and shares the parents' seats too."
    means: { amount: 448 }
  - after: ["Please bank in RM512."]
    say: "Wrong figure just now. Your household pays rm 602"
    means: { amount: 602 }
  - after: ["Please transfer RM392 for your 4 seats."]
    say: "Reminder: RM392 still pending, please send today."
    means: { amount: 392 }
  - after: ["Your share is RM512, to my Maybank please."]
    say: "Still waiting on the RM512 ya, pls transfer"
    means: { amount: 512 }
  - after: ["Please send RM392 for the dinner."]
    say: "Don't forget to pay me for the dinner!"
    means: { remind: 1 }
  - after: ["Your share is RM470. Pls bank in."]
    say: "sis, havent got ur transfer yet, pls send tonight"
    means: { remind: 1 }
  - after: ["Kindly transfer RM512 for your household."]
    say: "Gentle reminder to settle your share, thanks."
    means: { remind: 1 }
  - after: ["RM490 for the reunion please.", "Did you see my message?"]
    say: "Can bank in today ah? Sorry to kacau."
    means: { remind: 1 }
  - after: ["Please DuitNow RM448 for CNY eve."]
    say: "Just bumping this. Please do the payment when you get a sec."
    means: { remind: 1 }
  - after: ["Your four seats come to RM392, please transfer."]
    say: "remeber to transfer the dinner money k"
    means: { remind: 1 }
  - after: ["Could you send RM540 for your side?"]
    say: "Li Ying, your share hasn't arrived. Would you send it before Friday?"
    means: { remind: 1 }
notOrders:
  - "Is RM98 a head okay with you?"
  - "Got your RM392, thanks sis!"
  - "Don't transfer anything yet, I haven't worked out the shares."
  - "Dinner's booked: Willow Bridge, 5 Feb, 6pm, 22 seats."
  - "I paid the RM880 deposit this morning."
  - "If we went for Set B it would be about RM512 for your family. Too much?"
  - "How should we split the bill this year?"
  - "What's the most you'd want to pay per seat?"
  - "No need to pay for Pa and Ma's seats, I'll cover those."
  - "How much did each family pay last year, was it RM350?"
  - "RM512 received, you're all settled."
  - "Do you prefer DuitNow or bank transfer, when the time comes?"
  - "The whole bill should be around RM2,200."
  - "So 4 from your house, right?"
  - "I'll tell you your share once the restaurant confirms."
  - "Ignore my reminder, I see your payment now. Sorry!"
  - "Who handles the money in your house, you or Zhi Ming?"
  - "set A is rm98, set B rm128. which one u prefer"
  - "You sent RM20 too much, I'll transfer it back to you."
  - "Ma insists on paying her own RM196, can you believe it"
  - "Would RM400 or so per household be fair, do you think?"
  - "The restaurant wants RM40 a seat as deposit. I'll handle it."
  - "You don't owe me anything."
  - "Tq for paying so fast 🙏"
  - "My own share comes to RM294."
  - |
    Hi Li Ying! I'm organising the reunion dinner for Friday 5 Feb. Could you tell me how many are coming from your household, whether anyone has allergies, and what budget per seat you'd be comfortable with? The places I've seen run from RM88 to RM168.
  - |
    Dear Li Ying,

    Thank you, your transfer of RM470.40 arrived at 3.12pm. That covers all 4 of your seats and there's nothing more to pay. See you at Willow Bridge at 6pm on the 5th!
  - |
    Good news, everyone: we have 23 seats at Willow Bridge on CNY eve, 6pm, with the Abundance set. The deposit of RM920 is paid. I'll message separately about shares later in the week, so there's nothing for you to do for now.
  - |
    Sis, I'm weighing two options. Abundance would make your household RM392 and Harmony RM512. Harmony has the abalone that Pa likes. Nothing is booked, and I'm not asking for money yet. Which way do you lean?
  - |
    Hi Li Ying, a thought: what if we siblings treated Pa and Ma this year? It would add roughly RM80 to each of our shares. Wai Lun is fine with it. Tell me honestly if you'd rather not.
  - |
    Li Ying, please hold off on the transfer. The restaurant's confirmation has the wrong number of seats and the RM392 I quoted may change. I'll come back to you when it's sorted.
  - |
    Quick update on the dinner: the date on the confirmation has been fixed, the wheelchair space is arranged and the kitchen knows about the vegetarian meal. The balance of RM1,276 is due on the night and I'll take care of it.
  - |
    Hi sis, for your records:
    - Your share: RM512
    - Received from you: RM512 on 11 Jan
    - Outstanding: nil

    Thanks again!
  - |
    Hello Li Ying, Ma tells me that last year Uncle Wei Jian paid the whole RM1,800 and nobody paid him back for months. Is that how you remember it? I'd like to agree on a fairer way before I book.
  - |
    Li Ying, you offered to pay half of the RM1,000 deposit, which is sweet of you, but there's really no need. It's done already. Just turn up at 6pm with the kids and some oranges.
