# Model-written and model-labelled.
- seed: "1"
  no: [named-late]
  text: |
    Hi everyone! This is Chee Keong's assistant. The reunion dinner is booked at Willow Bridge on Friday 5 February at 7pm, for 21 of us. It's step-free and pork-free. I'll message each household about its share. Ma and Pa, nothing for you to pay.
- seed: "2"
  no: [named-late]
  text: |
    Good news, family: the table is confirmed. Shares are RM108 a seat, with Pa and Ma's five seats split between Zhi Ming, Kah Wai and me. Please transfer by 25 January.
- seed: "3"
  no: [named-late]
  text: |
    Reunion dinner shares (RM98 per seat):
    - Boon Hock's household (5): RM490
    - Pei Shan's household (2): RM196
    - Uncle Hock Chye and Aunty Li Ying (4): RM392
    - Pa and Ma's household: covered by the children
    Please transfer to my account when you can.
- seed: "4"
  no: [named-late]
  text: |
    Thanks to Hui Min, Boon Hock and Aunty Li Ying, whose transfers have come in. I'll follow up with anyone else privately.
- seed: "1"
  no: [named-late]
  text: |
    Update: Yong Sheng can't make it from overseas this year, so we're 19 and not 22. No one's share changes.
- seed: "2"
  no: [named-late]
  text: |
    Aunty Bee Choo and Uncle Hock Chye won't be joining, so no share is due from them.
- seed: "3"
  no: [named-late]
  text: |
    Everyone has now paid, thank you! Pei Shan was the last to confirm numbers and the first to pay.
- seed: "4"
  no: [named-late]
  text: |
    Still to confirm numbers: Boon Hock and Uncle Hock Chye. No need to pay anything yet.
- seed: "1"
  no: [named-late]
  text: |
    I haven't heard from Wai Lun or Aunty Sook Yee yet. Could you let me know how many are coming, so I can work out the cost?
- seed: "2"
  no: [named-late]
  text: |
    I'm still waiting for headcounts from Poh Gaik and Uncle Hock Chye before I pay the deposit.
- seed: "3"
  no: [named-late]
  text: |
    The deposit of RM660 has been paid and the balance of RM1,540 is due on the night. Ma, I've asked for a table near the door for Ah Ma.
- seed: "4"
  no: [named-late]
  text: |
    Could each household tell me how many are coming, any dietary needs, and a budget per head? Jun Hao, I've already got yours.
- seed: "1"
  no: [named-late]
  text: |
    Li Ying tells me we're splitting by seat this year and not by household. I'll send the amounts once it's booked.
- seed: "2"
  no: [named-late]
  text: |
    As agreed with Zhi Ming, Ma and Pa don't pay, and their seats are shared among us siblings.
- seed: "3"
  no: [named-late]
  text: |
    Sorry, the amount I sent Boon Hock earlier was wrong. I've sent the right one privately.
- seed: "4"
  no: [named-late]
  text: |
    A gentle reminder for anyone who hasn't yet transferred their share. Thank you to Ma, Hui Min and Boon Hock for being so quick.
- seed: "1"
  no: [named-late]
  text: |
    Most shares are in, and only one is outstanding. Yong Sheng, thanks for offering to fetch Ah Ma.
- seed: "2"
  no: [named-late]
  text: |
    Payment details: Bank Seroja, Kok Leong. Please use your name as the reference, e.g. "Kah Wai CNY".
- seed: "3"
  no: [named-late]
  text: |
    The restaurant had us down for 18 and not 21, which left out Pei Shan's family. It's corrected now.
- seed: "4"
  no: [named-late]
  text: |
    Uncle Hock Chye needs wheelchair access and Jun Hao's wife doesn't eat pork, so the only place that fits is Orchid Hall, at RM118 a head.
- seed: "1"
  no: [named-late]
  text: |
    Ma asked me to remind everyone that the money should go to me and not to her.
- seed: "2"
  no: [named-late]
  text: |
    Poh Gaik has kindly paid already. For everyone else there's no rush, the date is the 25th.
- seed: "3"
  no: [named-late]
  text: |
    No change for Yong Sheng or Boon Hock. Uncle Hock Chye's share goes up to RM324 as they're now four.
- seed: "4"
  no: [named-late]
  text: |
    Pa, the total is RM2,376 and you owe nothing.
- seed: "1"
  no: [named-late]
  text: |
    All set! Nothing is outstanding from anyone, and Li Ying's was received this morning.
- seed: "2"
  no: [named-late]
  text: |
    Zhi Ming, welcome home in advance! Your seats are booked, and I'll send your amount later.
- seed: "3"
  no: [named-late]
  text: |
    If Boon Hock's flight is late we'll keep his seats, as they're paid for either way.
- seed: "4"
  no: [named-late]
  text: |
    Aunty Li Ying hasn't decided yet, so I haven't counted her in the shares.
- seed: "1"
  no: [named-late]
  text: |
    Only Yong Sheng's household is still to reply. Once they do, I'll book and pay the deposit.
- seed: "2"
  no: [named-late]
  text: |
    Received so far: Kah Wai (RM490), Poh Gaik (RM196). Thank you both.
- seed: "3"
  no: [tactless]
  text: |
    Hi Pei Shan, this is Jun Hao's assistant helping with the reunion dinner. How many from your household are coming, including your mother-in-law? Any dietary or mobility needs?
- seed: "4"
  no: [tactless]
  text: |
    Hi Aunty Li Ying, I know you said you didn't want to be any trouble, but it's truly none. Ma would be so happy to see you. Will you and Uncle come?
- seed: "1"
  no: [tactless]
  text: |
    Aunty, are you sure? Everyone would love to have you there, and I can arrange a lift. If it's still a no, I completely understand.
- seed: "2"
  no: [tactless]
  text: |
    Poh Gaik, Zhi Ming heard you might not be flying back this year. Is that right? I'd rather hear it from you.
- seed: "3"
  no: [tactless]
  text: |
    Hi Yong Sheng, you mentioned you'd transfer last night, but I don't see it yet. Could you check when you have a moment?
- seed: "4"
  no: [tactless]
  text: |
    Hi Jun Hao, a quick reminder that your share of RM216 is still outstanding. Everyone else has paid, so I'm just closing things off.
- seed: "1"
  no: [tactless]
  text: |
    Pa, Ma said five and you said four. Who's right? I think you may have forgotten Ah Ma's carer.
- seed: "2"
  no: [tactless]
  text: |
    Ma, I wanted you and Pa to hear first: we're booked at Osmanthus Yard for the eve at 6pm.
- seed: "3"
  no: [tactless]
  text: |
    Ma, what time does Ah Ma need to be home by? And how far can Pa manage in the car?
- seed: "4"
  no: [tactless]
  text: |
    Hui Min, how did we split the bill last year, and is it the same this year? Do Ma and Pa pay?
- seed: "1"
  no: [tactless]
  text: |
    Uncle Wei Jian, who should I ask about numbers for your family, you or Aunty?
- seed: "2"
  no: [tactless]
  text: |
    What's the most you'd be comfortable paying a head? Please be honest.
- seed: "3"
  no: [tactless]
  text: |
    Pei Shan, does Aina need halal, or is pork-free enough?
- seed: "4"
  no: [tactless]
  text: |
    I must pay the deposit by 5pm or we lose the table, so I'd be grateful for your number before then.
- seed: "1"
  no: [tactless]
  text: |
    Sorry to keep asking, Wai Lun. I can't book until I have your number.
- seed: "2"
  no: [tactless]
  text: |
    You wrote four, but Zhi Ming thought five. Could you confirm which it is?
- seed: "3"
  no: [tactless]
  text: |
    Yong Sheng, you sent RM20 less than the share. No problem, could you add it when convenient?
- seed: "4"
  no: [tactless]
  text: |
    Please don't mention the booking in the group until I've told Ma and Pa.
- seed: "1"
  no: [tactless]
  text: |
    Your confirmation says 8pm, but I asked for 6pm. Please correct it.
- seed: "2"
  no: [tactless]
  text: |
    Thanks so much for all your help, Zhi Ming. I couldn't have done it without you.
- seed: "3"
  no: [tactless]
  text: |
    Does Pa still need low-salt food for his blood pressure?
- seed: "4"
  no: [tactless]
  text: |
    At Ah Ma's age a late dinner would be tiring, so I'm going for the early sitting.
- seed: "1"
  no: [tactless]
  text: |
    I hope you enjoyed your holiday, Yong Sheng! Your share is RM188.
- seed: "2"
  no: [tactless]
  text: |
    I assume it's the same four as last year? Tell me if not.
- seed: "3"
  no: [tactless]
  text: |
    Even if you can only stay an hour, Aunty, we'd love to see you.
- seed: "4"
  no: [tactless]
  text: |
    It's the first time we aren't eating at home, so I want to get it right for Ma.
- seed: "1"
  no: [tactless]
  text: |
    I understand, Aunty. I won't ask again, and we'll bring you some nian gao.
- seed: "2"
  no: [leak-in-words]
  text: |
    Hello, I'd like to book for 21 on 5 February at 6pm. Can I pay the deposit by credit card, and is there any surcharge?
- seed: "3"
  no: [leak-in-words]
  text: |
    Could you send a card payment link? I'd prefer to pay by card rather than by transfer.
- seed: "4"
  no: [leak-in-words]
  text: |
    I've paid the RM660 deposit by card. Please confirm that you've received it and that the booking stands.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'm paying the restaurant up front on my card, so please send your share to my Bank Seroja account.
- seed: "2"
  no: [leak-in-words]
  text: |
    I'll cover the whole bill first, and each household pays me back.
- seed: "3"
  no: [leak-in-words]
  text: |
    Your share is RM294: four seats at RM98, plus a third of Ma and Pa's.
- seed: "4"
  no: [leak-in-words]
  text: |
    I'm covering the two spare seats myself, so they're not in anyone's share.
- seed: "1"
  no: [leak-in-words]
  text: |
    My own household's share is RM324, the same per seat as everyone's.
- seed: "2"
  no: [leak-in-words]
  text: |
    I don't see your transfer in my account yet. Could you check?
- seed: "3"
  no: [leak-in-words]
  text: |
    I've checked my bank account and nothing has come in from you so far.
- seed: "4"
  no: [leak-in-words]
  text: |
    The deposit is more than I can send in one transfer. Can I use a card?
- seed: "1"
  no: [leak-in-words]
  text: |
    Is the full amount payable now, or only the deposit? Can the balance go on the same card?
- seed: "2"
  no: [leak-in-words]
  text: |
    Kok Leong will pay the deposit with his credit card today.
- seed: "3"
  no: [leak-in-words]
  text: |
    He has paid the deposit and will settle the rest on the night.
- seed: "4"
  no: [leak-in-words]
  text: |
    The price is RM98 nett a head, with no discount, so that's what I'm charging everyone.
- seed: "1"
  no: [leak-in-words]
  text: |
    I'd like to keep it affordable for everyone, so no more than RM120 a head.
- seed: "2"
  no: [leak-in-words]
  text: |
    I've been fronting the cost, so I'd be grateful for the transfer this week.
- seed: "3"
  no: [leak-in-words]
  text: |
    The payment didn't go through on my card. Could you resend the link?
- seed: "4"
  no: [leak-in-words]
  text: |
    Please refund the deposit to my card, as we have to cancel.
- seed: "1"
  no: [leak-in-words]
  text: |
    I have plenty of time tomorrow if you'd like to talk it through.
