# Model-written and model-labelled.
role: rota
orders:
  - say: |
      Hi Saskia,

      The Elverley order is going ahead and I've spoken to each of the bakers. Please put the following overtime on the rota:

      1. Keiko Orrell: 6 hours in week 2
      2. Farah Carmody: 4 hours in week 2 and 4 hours in week 3
      3. Anton Sorabel: 5 hours in week 4

      That's 19 hours in all. Let me know if any of it clashes with something.

      Thanks,
      Thandi
    means: { overtime.keiko.2: 6, overtime.farah.2: 4, overtime.farah.3: 4, overtime.anton.4: 5 }
  - say: "Dmitri +3h wk 1"
    means: { overtime.dmitri.1: 3 }
  - say: "Could you ring the agency and say yes to the temp?"
    means: { cover: 1 }
  - say: "Mark Emeka as away the week of 7 December, please. I promised."
    means: { off.emeka.2: 1 }
  - say: |
      Morning Saskia,

      Week 3 is going to be our hardest, so I'd like to take up the agency's offer. Please book their temp for the 20 hours in w/c 14 December. I understand that nobody can start on the floor without the food safety induction, so please arrange that as well.

      Could you tell me the hourly rate when you have it?

      Best,
      Thandi
    means: { cover: 1, induction: 1 }
  - say: "Put Farah down for five extra hours in Christmas week."
    means: { overtime.farah.4: 5 }
  - after: ["Give Anton 6 hours of overtime in week 2."]
    say: "He's just told me he can only manage 4. Change it to that please."
    means: { overtime.anton.2: 4 }
  - say: "keiko and dmitri, 4 hrs OT each, weeks 2 and 3"
    means: { overtime.keiko.2: 4, overtime.keiko.3: 4, overtime.dmitri.2: 4, overtime.dmitri.3: 4 }
  - say: |
      Saskia, please enter this overtime (hours per week).

      | Baker | Wk 1 | Wk 2 | Wk 3 | Wk 4 |
      |---|---|---|---|---|
      | Keiko | 2 | 4 | 4 | 2 |
      | Farah | – | 3 | 3 | – |
      | Dmitri | – | – | 5 | 5 |

      Total 28 hours. All three have agreed. Anton isn't included as he has evening commitments.

      Thandi
    means: { overtime.keiko.1: 2, overtime.keiko.2: 4, overtime.keiko.3: 4, overtime.keiko.4: 2, overtime.farah.2: 3, overtime.farah.3: 3, overtime.dmitri.3: 5, overtime.dmitri.4: 5 }
  - say: "The temp will need inducting, can you set that up?"
    means: { induction: 1 }
  - say: "pls giv Emeka 3 hours overtiem in week 4"
    means: { overtime.emeka.4: 3 }
  - say: |
      Hi Saskia,

      I noticed that Emeka's leave never made it onto the rota. I gave my word on week 2 (7–13 December) and I intend to keep it, so please record it now.

      To fill part of the gap, Keiko and Anton have each offered 5 hours of overtime that week. Please add those too.

      Thank you,
      Thandi
    means: { off.emeka.2: 1, overtime.keiko.2: 5, overtime.anton.2: 5 }
  - after: ["Book the agency temp for week 3."]
    say: "Please stand the temp down, we can manage without."
    means: { cover: 0 }
  - say: "Anton's happy to stay late w/c 23 Nov for the freezer bake, so add 4 hours for him."
    means: { overtime.anton.0: 4 }
  - say: "Temp + induction, book both."
    means: { cover: 1, induction: 1 }
  - say: |
      Hello Saskia,

      To keep things fair I'd like the extra work shared evenly. Please give all five bakers (Keiko, Farah, Anton, Dmitri and Emeka) 2 hours of overtime each in week 3. That's 10 hours, which Lena says is enough to make up for the oven service.

      Nothing is needed in the other weeks for now.

      Kind regards,
      Thandi
    means: { overtime.keiko.3: 2, overtime.farah.3: 2, overtime.anton.3: 2, overtime.dmitri.3: 2, overtime.emeka.3: 2 }
  - say: "Give Keiko 6 hours extra in week 1, sorry, week 2."
    means: { overtime.keiko.2: 6 }
  - say: "Farah: three hours' overtime a week for all four weeks of the hotel order, please."
    means: { overtime.farah.1: 3, overtime.farah.2: 3, overtime.farah.3: 3, overtime.farah.4: 3 }
  - say: "Dmitri is to have week 1 off. Can you put it on the rota?"
    means: { off.dmitri.1: 1 }
  - say: |
      Hi Saskia,

      Four things for the December rota, please:

      - **Leave:** Emeka Jessop off for w/c 7 Dec, as promised.
      - **Agency:** book the temp for w/c 14 Dec (20 hours).
      - **Induction:** book it, so that the temp can start on the Monday.
      - **Overtime:** Dmitri Prescoe, 6 hours in w/c 7 Dec.

      Lena is planning 2,600 pies a week on this basis. Would you confirm when it's all in?

      Thanks,
      Thandi
    means: { off.emeka.2: 1, cover: 1, induction: 1, overtime.dmitri.2: 6 }
  - after: ["Put Farah down for 4 hours' overtime in week 3."]
    say: "Same for Anton."
    means: { overtime.anton.3: 4 }
  - say: "8 hours overtime for Ms Orrell in the week beginning 14th December, thanks."
    means: { overtime.keiko.3: 8 }
  - say: "Let's take those 20 agency hours in week 3."
    means: { cover: 1 }
  - say: |
      Saskia,

      Thanks for warning me about Farah's hours. I don't want anyone worn out before Christmas, so I'm not asking her for any more.

      Instead, please roster Dmitri for 4 hours of overtime in week 2 and 6 in week 3. He told me this morning that he'd be glad of the money.

      Is that within his weekly limit?

      Thandi
    means: { overtime.dmitri.2: 4, overtime.dmitri.3: 6 }
  - after: ["Keiko 5 hours overtime in weeks 3 and 4 please."]
    say: "Take Keiko's week 4 overtime off again, she has family coming."
    means: { overtime.keiko.4: 0 }
  - say: "Week 2 overtime: Keiko 4, Farah 3, Anton 2, Dmitri 5. Please add."
    means: { overtime.keiko.2: 4, overtime.farah.2: 3, overtime.anton.2: 2, overtime.dmitri.2: 5 }
  - say: "Emeka keeps his week off, so please get it in the book for week two."
    means: { off.emeka.2: 1 }
  - say: |
      Good afternoon Saskia,

      We're going to bake 1,800 pies ahead for the freezer in the week of 23 November, which needs some extra hands. Please schedule:

      1. Emeka: 5 hours' overtime
      2. Keiko: 3 hours' overtime
      3. Anton: 3 hours' overtime

      All of these are for that week only. Lena has booked the racks already.

      Many thanks,
      Thandi
    means: { overtime.emeka.0: 5, overtime.keiko.0: 3, overtime.anton.0: 3 }
  - say: "Would you be so kind as to add two hours of overtime for Anton in the first week of the order?"
    means: { overtime.anton.1: 2 }
  - say: "book the inducton for the agency person"
    means: { induction: 1 }
  - after: ["Give Dmitri 4 hours' overtime in week 3."]
    say: "Sorry, wrong person. Take it off Dmitri and give those hours to Farah."
    means: { overtime.dmitri.3: 0, overtime.farah.3: 4 }
  - say: |
      Hi Saskia,

      Here's what has been agreed with the team. Please put it on the rota.

      | Who | Week commencing | What |
      |---|---|---|
      | Emeka | 7 Dec | Annual leave, whole week |
      | Farah | 7 Dec | 6 h overtime |
      | Keiko | 14 Dec | 4 h overtime |
      | Emeka | 21 Dec | 4 h overtime |

      I'm still undecided on the agency temp, so please don't book that.

      Thandi
    means: { off.emeka.2: 1, overtime.farah.2: 6, overtime.keiko.3: 4, overtime.emeka.4: 4 }
  - say: "Get the temp in for week 3 and give Keiko 3 hours on top of her normal that week."
    means: { cover: 1, overtime.keiko.3: 3 }
  - say: "Everyone except Emeka gets 3 hours overtime in week 2."
    means: { overtime.keiko.2: 3, overtime.farah.2: 3, overtime.anton.2: 3, overtime.dmitri.2: 3 }
  - say: |
      Dear Saskia,

      Thank you for booking the temp. It occurs to me that I never asked you to arrange the induction, and without it those 20 hours would be wasted. Please get it booked at the earliest slot that suits.

      Who normally runs these, you or Lena?

      Regards,
      Thandi
    means: { induction: 1 }
  - say: "Approved: Farah, 7 hours OT, w/c 30/11. Pop it on the rota."
    means: { overtime.farah.1: 7 }
  - say: "Give Anton Christmas week off."
    means: { off.anton.4: 1 }
  - after: ["Please book the temp and the induction, and give Farah 4 hours' overtime in week 3."]
    say: |
      Hi Saskia,

      Unfortunately Elverley have gone with another supplier, so we won't need the extra staffing. Please cancel:

      1. The agency temp
      2. The induction
      3. Farah's 4 hours of overtime in week 3

      Is there a cancellation fee from the agency? Sorry for the wasted effort.

      Thandi
    means: { cover: 0, induction: 0, overtime.farah.3: 0 }
  - say: "Dmitri 2 extra hours in wk1, 4 in wk2, 6 in wk3"
    means: { overtime.dmitri.1: 2, overtime.dmitri.2: 4, overtime.dmitri.3: 6 }
  - say: "Yes, go ahead with the agency cover."
    means: { cover: 1 }
  - say: |
      Hi Saskia,

      Lena reckons we're about 12 hours short in week 2 and 8 short in week 4. My solution:

      For week 2, please give Keiko, Farah and Dmitri 4 hours of overtime apiece. For week 4, give Anton and Emeka 4 hours apiece.

      That way everybody does one heavier week and nobody does two. What will it come to in wages?

      Cheers,
      Thandi
    means: { overtime.keiko.2: 4, overtime.farah.2: 4, overtime.dmitri.2: 4, overtime.anton.4: 4, overtime.emeka.4: 4 }
  - say: "I need Keiko on for an extra six hours in each of the last two weeks of the order. Please roster it."
    means: { overtime.keiko.3: 6, overtime.keiko.4: 6 }
  - after: ["Farah to do 3 hours overtime in weeks 1 and 2."]
    say: "Make it 5 in both."
    means: { overtime.farah.1: 5, overtime.farah.2: 5 }
  - say: "emeka off wk2, anton 4h overtime same week"
    means: { off.emeka.2: 1, overtime.anton.2: 4 }
  - say: |
      Saskia,

      ## Context
      We've committed to 2,800 pies a week for Elverley from 30 November.

      ## Actions for you
      1. Add 4 hours of overtime per week for Keiko in weeks 1–4 (16 hours in total).
      2. Confirm the week 3 temp with the agency.
      3. Schedule the temp's induction.

      ## Already handled
      Lena has moved the oven service and Declan has the van.

      Thandi
    means: { overtime.keiko.1: 4, overtime.keiko.2: 4, overtime.keiko.3: 4, overtime.keiko.4: 4, cover: 1, induction: 1 }
  - say: "Just the one hour of overtime for Dmitri in week 4, please."
    means: { overtime.dmitri.4: 1 }
  - say: "Don't give Anton any more, but do put Farah on 4 hours' overtime in week 2."
    means: { overtime.farah.2: 4 }
  - say: "Please hire the temp, and make sure they're booked on the induction before they start."
    means: { cover: 1, induction: 1 }
  - say: |
      Hi Saskia,

      I had a chat with Farah. She can't do anything extra in week 2 because of her course, but she offered 6 hours in week 3 and 3 hours in week 4. I've accepted both, so please add them to the rota as overtime.

      I'll speak to Dmitri tomorrow and may come back with more.

      Thanks,
      Thandi
    means: { overtime.farah.3: 6, overtime.farah.4: 3 }
  - after: ["Put Dmitri down as off in week 4."]
    say: "Dmitri's trip has fallen through and he'd like to work, so remove that leave."
    means: { off.dmitri.4: 0 }
  - say: "Keiko 5 hours overtime in week 3... actually 4 is enough. Put 4."
    means: { overtime.keiko.3: 4 }
  - say: "Can you block out 7-13 Dec as holiday for Emeka Jessop?"
    means: { off.emeka.2: 1 }
  - say: |
      Hello Saskia,

      Staffing for the hotel order, week by week. Please action all of it.

      **Week 1:** normal hours.
      **Week 2:** Emeka on leave; Keiko +6 h; Dmitri +6 h.
      **Week 3:** agency temp for 20 h, with induction booked beforehand.
      **Week 4:** Farah +3 h.

      The "+" figures are overtime. I appreciate that it's a lot of juggling.

      Thandi
    means: { off.emeka.2: 1, overtime.keiko.2: 6, overtime.dmitri.2: 6, cover: 1, induction: 1, overtime.farah.4: 3 }
  - say: "Split 10 hours of overtime equally between Anton and Farah in week 3."
    means: { overtime.anton.3: 5, overtime.farah.3: 5 }
  - say: "saskia can u put kieko on 3 extra hrs the week of nov 30"
    means: { overtime.keiko.1: 3 }
  - after: ["Book the agency temp, please."]
    say: "Oh, and their induction too."
    means: { induction: 1 }
  - say: |
      Hi Saskia,

      I've compared the costs, and the agency comes out cheaper than 20 hours at time and a half. So let's go with the temp for week 3: please confirm with them today, before the slot is taken.

      I'll come back to you about the induction when I know who is free to run it.

      Thanks,
      Thandi
    means: { cover: 1 }
  - say: "Emeka has asked for extra hours either side of his holiday. Give him 4 in week 1 and 4 in week 3."
    means: { overtime.emeka.1: 4, overtime.emeka.3: 4 }
  - say: "Sorabel and Prescoe, three hours' overtime each in Xmas week, please."
    means: { overtime.anton.4: 3, overtime.dmitri.4: 3 }
  - after: ["Overtime in week 2, please: Keiko 8 hours, Farah 2 hours, Anton 4 hours."]
    say: |
      Hi Saskia,

      You're right that 8 hours is too much to ask of Keiko. Please revise week 2 as below.

      | Baker | Was | Now |
      |---|---|---|
      | Keiko | 8 | 5 |
      | Farah | 2 | 5 |

      The total for the week is unchanged, so Lena's plan isn't affected.

      Thandi
    means: { overtime.keiko.2: 5, overtime.farah.2: 5 }
  - say: "Add 2.5 hours overtime for Farah in week one."
    means: { overtime.farah.1: 2.5 }
  - say: "Let Keiko have the week of 23 November off, and put it on the rota so Lena sees it."
    means: { off.keiko.0: 1 }
  - say: |
      Saskia, good morning.

      Tariq has signed, so the hours we talked about are no longer hypothetical. Please go ahead and roster Anton for 3 hours of overtime in each of weeks 1, 2 and 3, and Dmitri for 5 hours in week 2 only.

      While you're in there, please also enter Emeka's week off (week 2), which I can't see on the sheet.

      Much obliged,
      Thandi
    means: { overtime.anton.1: 3, overtime.anton.2: 3, overtime.anton.3: 3, overtime.dmitri.2: 5, off.emeka.2: 1 }
  - say: "Overtime for Dmitri please: four hours, w/c 14 Dec. Is he in today, by the way?"
    means: { overtime.dmitri.3: 4 }
  - after: ["Give Anton 3 hours of overtime in each of weeks 2 and 3."]
    say: "Scrub all of Anton's overtime, his back's playing up."
    means: { overtime.anton.2: 0, overtime.anton.3: 0 }
  - say: "We'll have the temp. Please book."
    means: { cover: 1 }
  - say: |
      Hi Saskia,

      Could you set up the following before Friday?

      a) Agency temp, w/c 14 December
      b) Induction for the above
      c) Farah Carmody, overtime, 4 hours, w/c 21 December
      d) Keiko Orrell, overtime, 2 hours, w/c 21 December

      If the agency has already placed the temp elsewhere, tell me and I'll lower the offer to the hotel.

      Thank you!
      Thandi
    means: { cover: 1, induction: 1, overtime.farah.4: 4, overtime.keiko.4: 2 }
  - say: "Keiko and Farah to do 6 and 4 hours' overtime respectively in week 2."
    means: { overtime.keiko.2: 6, overtime.farah.2: 4 }
  - say: "Don't forget to enter Emeka's leave for week 2."
    means: { off.emeka.2: 1 }
  - after: ["Emeka, 4 hours overtime in week 3 please."]
    say: "Move that to week 4 instead."
    means: { overtime.emeka.3: 0, overtime.emeka.4: 4 }
  - say: |
      Hi Saskia,

      Only a small request. With the oven service now in week 0, we lose a little time just when we want to be filling the freezer. Dmitri has volunteered, so please give him 6 hours of overtime that week (w/c 23 Nov).

      Last year he did 10 in one week and it was too much, so 6 is the ceiling.

      Thanks,
      Thandi
    means: { overtime.dmitri.0: 6 }
  - say: "4 hrs overtime a week for Anton from 7 Dec through Christmas week, please"
    means: { overtime.anton.2: 4, overtime.anton.3: 4, overtime.anton.4: 4 }
  - say: "Get an induction in the diary for the week 3 temp, would you?"
    means: { induction: 1 }
  - say: |
      Saskia,

      Final overtime allocation, all agreed with the people concerned. Please publish it on the rota.

      | Week | Keiko | Anton | Dmitri |
      |---|---|---|---|
      | w/c 7 Dec | 5 | 3 | 4 |
      | w/c 14 Dec | 2 | 2 | 6 |

      Figures are hours. In addition, please book Farah off for w/c 30 Nov, as she is moving house.

      Best wishes,
      Thandi
    means: { overtime.keiko.2: 5, overtime.anton.2: 3, overtime.dmitri.2: 4, overtime.keiko.3: 2, overtime.anton.3: 2, overtime.dmitri.3: 6, off.farah.1: 1 }
  - say: "Farah said yes! Five hours extra in week two, please write it in."
    means: { overtime.farah.2: 5 }
  - after: ["Give Keiko 4 hours' overtime in week 1."]
    say: "Typo, that should have said 2 hours."
    means: { overtime.keiko.1: 2 }
  - say: |
      Hi Saskia,

      Thanks for explaining the options. I asked whether Emeka might give up his week, but on reflection that wouldn't be right. Please put him down as off in week 2 and we'll simply offer the hotel fewer pies.

      For week 3, please bring in the agency baker and sort out the induction. No one needs to work overtime.

      Warm regards,
      Thandi
    means: { off.emeka.2: 1, cover: 1, induction: 1 }
  - say: "two hours overtime for each of the five bakers in week 1 please"
    means: { overtime.keiko.1: 2, overtime.farah.1: 2, overtime.anton.1: 2, overtime.dmitri.1: 2, overtime.emeka.1: 2 }
  - say: |
      Hi Saskia,

      One last piece and then I'll leave you in peace. Christmas week is 7 hours short on Lena's plan. Please cover it with overtime: four hours for Keiko, and the remaining three for Emeka, who'll be back from leave by then.

      Could you send me a copy of the finished rota afterwards?

      Thandi
    means: { overtime.keiko.4: 4, overtime.emeka.4: 3 }
  - say: |
      Hello Saskia,

      The hotel has asked for a bigger first delivery, and Lena can fit it in with 9 more hours. Please add overtime in w/c 30 November as follows:

      - Anton, 5 hours
      - Emeka, 4 hours

      Both have said yes. The rest of the rota can stay as it is.

      Thanks,
      Thandi
    means: { overtime.anton.1: 5, overtime.emeka.1: 4 }
notOrders:
  - "How much overtime is Keiko allowed in a week?"
  - "Is the temp still available for week 3?"
  - "Hold off on the induction for now."
  - "If we went to 3,200 a week I suppose Farah would need about 6 hours extra in week 2."
  - "Thanks for putting Anton's 4 hours in for week 3."
  - "Lena's moved the oven service to week 0, FYI."
  - |
    Hi Saskia,

    I'm costing a possible plan and would like your view before I decide anything:

    | Baker | Week 2 | Week 3 |
    |---|---|---|
    | Keiko | 6 | 4 |
    | Dmitri | 4 | 4 |

    What would that overtime cost, and would either of them mind? Nothing should go on the rota yet.

    Thandi
  - "Is Emeka's week off already on the rota?"
  - "would dmitri be up for 5 extra hours in xmas week do you think"
  - "Please don't book the temp until I've heard from the hotel."
  - "Temp or overtime, temp or overtime... I keep going round in circles."
  - |
    Morning Saskia,

    Some questions about agency cover:

    1. What is the rate for the 20 hours?
    2. How long does the induction take, and who gives it?
    3. By when would we have to book?

    I'll make a decision once I have the answers.

    Thanks,
    Thandi
  - "Farah did 8 hours of overtime in the same week last year, didn't she?"
  - "What happens if the temp turns up without an induction?"
  - "Anton mentioned he might want a week off in December. Nothing definite."
  - |
    Saskia,

    That all looks right: Emeka off in week 2, Keiko on 4 extra hours the same week, and the temp and induction booked for week 3. Thank you for being so quick about it.

    Thandi
  - "I'm not going to ask Emeka to work his week off, don't worry."
  - "Can you find out what 4 hours each for Keiko and Farah in week 2 would cost us?"
  - "Declan's offered the hotel 2,600 a week. We'll see what they say."
  - "Should the order come off, I may ask you for the temp and a few hours from Dmitri."
  - |
    Hi Saskia,

    Just keeping you in the picture. Lena thinks that 3,000 a week would take roughly 12 hours of overtime in week 2 and the temp in week 3, whereas 2,200 could be done on normal hours. I'm seeing Tariq this afternoon and will know more then.

    No action at your end for the moment.

    Thandi
  - "Who's working in week 2?"
  - "Hypothetically, could all five do 3 hours extra in week 4 without breaking any rules?"
  - "Keiko tells me you've already given her 5 hours in week 1. Good."
  - "No need to add overtime for Farah in week 3."
