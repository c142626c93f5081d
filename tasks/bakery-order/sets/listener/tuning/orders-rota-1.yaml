# Model-written and model-labelled.
role: rota
orders:
  - say: "Keiko, 6 hours overtime, week 2 please."
    means: { overtime.keiko.2: 6 }
  - say: |
      Hi Saskia,

      We're going ahead with the Elverley order, so I need a few rota changes:

      1. Give Keiko Orrell 5 hours' overtime in weeks 2 and 3.
      2. Give Anton Sorabel 4 hours' overtime in week 2.
      3. Put Emeka Jessop down as off in week 2, as promised.
      4. Book the agency temp for week 3 (20 hours) and their induction.

      Could you confirm once it's all in?

      Thanks,
      Thandi
    means: { overtime.keiko.2: 5, overtime.keiko.3: 5, overtime.anton.2: 4, off.emeka.2: 1, cover: 1, induction: 1 }
  - say: "Could you book the temp?"
    means: { cover: 1 }
  - say: "Emeka's off w/c 7 Dec, pop it on the rota please."
    means: { off.emeka.2: 1 }
  - say: |
      Saskia,

      Please enter the overtime below. The figures are hours on top of normal shifts.

      | Baker | Wk 1 | Wk 2 | Wk 3 | Wk 4 |
      |---|---|---|---|---|
      | Keiko | 2 | 6 | 4 | 4 |
      | Farah | – | 4 | – | – |
      | Dmitri | 3 | 3 | – | 5 |

      That's 31 hours in all. I've checked with each of them and they're happy.

      Thandi
    means: { overtime.keiko.1: 2, overtime.keiko.2: 6, overtime.keiko.3: 4, overtime.keiko.4: 4, overtime.farah.2: 4, overtime.dmitri.1: 3, overtime.dmitri.2: 3, overtime.dmitri.4: 5 }
  - say: "give farah 3 hrs ovetime in wk 4"
    means: { overtime.farah.4: 3 }
  - after: ["Put Anton down for 8 hours' overtime in week 3."]
    say: "Oops, 6 not 8."
    means: { overtime.anton.3: 6 }
  - say: "Yes to the agency person, and set up the induction too."
    means: { cover: 1, induction: 1 }
  - say: |
      Hi Saskia, I've just found out that Emeka was promised the week of 7 December off and it never made it onto the rota. A promise is a promise, so please record it now.

      To make up some of the hours, add 6 hours of overtime for Dmitri that same week. I'll scale the hotel order down to cover the rest.

      Thandi
    means: { off.emeka.2: 1, overtime.dmitri.2: 6 }
  - say: "Four extra hours each for Anton and Dmitri in Christmas week."
    means: { overtime.anton.4: 4, overtime.dmitri.4: 4 }
  - say: "Please schedule the temp's induction."
    means: { induction: 1 }
  - say: |
      Morning Saskia,

      Lena tells me week 3 is about 20 hours short, which happens to be exactly what the agency can offer. Please confirm the temp with them today. I understand they can't start without an induction, so get that in the diary as well.

      No overtime for now. What's the agency's hourly rate, by the way?

      Best,
      Thandi
    means: { cover: 1, induction: 1 }
  - after: ["Book the agency temp for week 3."]
    say: "Please cancel the temp, we can manage without."
    means: { cover: 0 }
  - say: "Dmitri to do 5 hours OT a week, weeks 1 through 4."
    means: { overtime.dmitri.1: 5, overtime.dmitri.2: 5, overtime.dmitri.3: 5, overtime.dmitri.4: 5 }
  - say: "Would you put Farah Carmody on for two hours of overtime in the week beginning 30 November?"
    means: { overtime.farah.1: 2 }
  - say: |
      Hello Saskia,

      We'll be baking ahead for the freezer in the week of 23 November, which needs 10 more hours than we have. Please split that as overtime: 6 hours to Keiko and 4 to Emeka.

      I'll write separately about December.

      Thanks a lot,
      Thandi
    means: { overtime.keiko.0: 6, overtime.emeka.0: 4 }
  - say: "Mark Emeka as on leave in week two and give Keiko seven hours' overtime that week."
    means: { off.emeka.2: 1, overtime.keiko.2: 7 }
  - say: "Anton 4h overtime in week 1, actually no, make it 5h."
    means: { overtime.anton.1: 5 }
  - say: |
      Saskia, the final staffing plan, for you to put on the rota:

      **Week 1 (30 Nov)**
      - Anton: +3 h overtime

      **Week 2 (7 Dec)**
      - Emeka: off
      - Anton: +6 h overtime
      - Keiko: +6 h overtime

      **Week 3 (14 Dec)**
      - Agency temp, 20 h (please book, with induction)

      Week 4 needs no changes. Thank you!
    means: { overtime.anton.1: 3, off.emeka.2: 1, overtime.anton.2: 6, overtime.keiko.2: 6, cover: 1, induction: 1 }
  - say: "All five bakers get 2 hours overtime in week 4."
    means: { overtime.keiko.4: 2, overtime.farah.4: 2, overtime.anton.4: 2, overtime.dmitri.4: 2, overtime.emeka.4: 2 }
  - say: "lets take the agencys 20 hours in wk3"
    means: { cover: 1 }
  - after: ["Give Farah 4 hours of overtime in week 2."]
    say: "Same for Dmitri please."
    means: { overtime.dmitri.2: 4 }
  - say: |
      Hi Saskia,

      Thanks for explaining everyone's limits. Farah can't stay late because of school pick-up, so I'm leaving her out of this.

      Please roster Keiko for 8 hours of overtime in week 2 and 4 hours in week 3, and Anton for 6 hours in each of those two weeks. That should come to 24 hours altogether.

      Do let me know if this takes anyone over their weekly maximum.

      Thandi
    means: { overtime.keiko.2: 8, overtime.keiko.3: 4, overtime.anton.2: 6, overtime.anton.3: 6 }
  - say: "Give Farah the week of 23 November off."
    means: { off.farah.0: 1 }
  - say: "Emeka has offered 5 extra hours in week 3. Put him down for them."
    means: { overtime.emeka.3: 5 }
  - after: ["Keiko 6 hours overtime in weeks 2 and 3, please."]
    say: "Take Keiko's week 3 overtime off again."
    means: { overtime.keiko.3: 0 }
  - say: |
      Dear Saskia,

      I see that the temp is already confirmed for 14 December, but there's no induction in the calendar, and without it they can't work on the line. Would you please book one?

      Nothing else needs changing.

      Kind regards,
      Thandi
    means: { induction: 1 }
  - say: "OT wk2: Keiko 6, Anton 5, Dmitri 4. Pls enter."
    means: { overtime.keiko.2: 6, overtime.anton.2: 5, overtime.dmitri.2: 4 }
  - say: "Can you get the temp booked and Emeka's week 2 holiday logged?"
    means: { cover: 1, off.emeka.2: 1 }
  - say: |
      Hi Saskia,

      Approved, please go ahead with these:

      | Who | Week commencing | Change |
      |---|---|---|
      | Emeka Jessop | 7 Dec | Annual leave |
      | Dmitri Prescoe | 7 Dec | 8 hours' overtime |
      | Farah Carmody | 14 Dec | 3 hours' overtime |
      | Emeka Jessop | 21 Dec | 6 hours' overtime |

      I'm still thinking about the agency temp, so don't book that yet.

      Thandi
    means: { off.emeka.2: 1, overtime.dmitri.2: 8, overtime.farah.3: 3, overtime.emeka.4: 6 }
  - say: "I'm authorising six hours' overtime for Anton w/c 14th December. Please add it."
    means: { overtime.anton.3: 6 }
  - after: ["Give Dmitri 4 hours' overtime in week 1."]
    say: "Sorry, wrong week. Take it off week 1 and put it in week 2."
    means: { overtime.dmitri.1: 0, overtime.dmitri.2: 4 }
  - say: "temp + induction, book both"
    means: { cover: 1, induction: 1 }
  - say: |
      Saskia, a quick one before the rota goes out. The hotel has signed for 2,600 pies a week, and Lena has moved the oven service to week 0, so labour is now the only constraint.

      Could you add 4 hours of overtime per week for both Keiko and Dmitri in all four hotel weeks (30 Nov to the week of 21 Dec)? That's 16 hours each.

      Many thanks
    means: { overtime.keiko.1: 4, overtime.keiko.2: 4, overtime.keiko.3: 4, overtime.keiko.4: 4, overtime.dmitri.1: 4, overtime.dmitri.2: 4, overtime.dmitri.3: 4, overtime.dmitri.4: 4 }
  - say: "Please honour the week off we promised Emeka and get it on the rota."
    means: { off.emeka.2: 1 }
  - say: "Kieko needs putting down for 3 hours overtime in week one"
    means: { overtime.keiko.1: 3 }
  - after: ["Please book the temp and the induction."]
    say: |
      Hi Saskia,

      We've reduced the hotel's week 3 quantity, so outside help is no longer needed. Please cancel both the agency temp and the induction. In their place, give Anton 5 hours of overtime in week 3.

      Is there a cancellation fee?

      Thandi
    means: { cover: 0, induction: 0, overtime.anton.3: 5 }
  - say: "Overtime for Farah: 2 hours in week 1, 3 in week 3, 4 in week 4."
    means: { overtime.farah.1: 2, overtime.farah.3: 3, overtime.farah.4: 4 }
  - say: "Ring the agency and tell them we'll have their baker for the week of the 14th."
    means: { cover: 1 }
  - say: |
      Hi Saskia,

      Two holiday requests have reached me and I'm approving both. Please put them on the rota:

      - Anton, week 1 (w/c 30 November)
      - Emeka, week 2 (w/c 7 December)

      Lena already knows and is planning around them.

      Thanks,
      Thandi
    means: { off.anton.1: 1, off.emeka.2: 1 }
  - say: "Bump Dmitri's week 4 overtime up to 8 hours."
    means: { overtime.dmitri.4: 8 }
  - after: ["Give Anton 6 hours of overtime in week 4."]
    say: "I meant Emeka, not Anton. Swap it over please."
    means: { overtime.anton.4: 0, overtime.emeka.4: 6 }
  - say: "Don't book the temp yet, but do give Keiko 8 hours overtime in week 3."
    means: { overtime.keiko.3: 8 }
  - say: |
      Saskia,

      Week 2 is our hardest. Please do the following:

      1. Record Emeka's leave for that week.
      2. Give each of the other four bakers (Keiko, Farah, Anton, Dmitri) 3 hours of overtime that week.

      Spreading it evenly seems fairer than leaning on one person. If anybody objects, send them to me.

      T.
    means: { off.emeka.2: 1, overtime.keiko.2: 3, overtime.farah.2: 3, overtime.anton.2: 3, overtime.dmitri.2: 3 }
  - say: "An hour's overtime for Farah in Christmas week, please."
    means: { overtime.farah.4: 1 }
  - say: "Put Anton and Keiko on 4 and 6 hours of overtime respectively in week 3."
    means: { overtime.anton.3: 4, overtime.keiko.3: 6 }
  - say: |
      Hi Saskia, and thanks for the quote.

      The temp works out cheaper than the pies we'd otherwise lose, so please go ahead with:

      - the agency booking, 20 hours in week 3
      - the induction beforehand
      - 2 hours' overtime for Farah in week 3, so she can show them the ropes

      Could you send me the temp's name when you have it?

      Thandi
    means: { cover: 1, induction: 1, overtime.farah.3: 2 }
  - say: "dmitri off week 0 pls"
    means: { off.dmitri.0: 1 }
  - after: ["Put Farah down as off in week 1."]
    say: "Farah's trip has fallen through, so remove that week off."
    means: { off.farah.1: 0 }
  - say: "Can Emeka be added for 4 hours of overtime in weeks 1, 3 and 4? He's agreed, so go ahead."
    means: { overtime.emeka.1: 4, overtime.emeka.3: 4, overtime.emeka.4: 4 }
  - after: ["Please give Keiko 10 hours of overtime in week 2."]
    say: |
      Saskia, you're right that 10 hours is too much for one person. Let's revise week 2:

      - Keiko: down from 10 hours' overtime to 6
      - Dmitri: 4 hours' overtime (new)

      The total is still 10, so Lena's plan isn't affected. Thanks for catching it.
    means: { overtime.keiko.2: 6, overtime.dmitri.2: 4 }
  - say: "Sort out an inducton for the agency worker would you"
    means: { induction: 1 }
  - say: "Have Anton work an extra five hours in the week of 7/12."
    means: { overtime.anton.2: 5 }
  - say: |
      Good morning Saskia,

      Please load this overtime into the rota.

      | Week | Keiko | Anton | Total |
      |---|---|---|---|
      | w/c 23 Nov | 4 | 4 | 8 |
      | w/c 7 Dec | 7 | 5 | 12 |
      | w/c 21 Dec | 3 | 6 | 9 |

      Please also book the agency cover for w/c 14 Dec and arrange the induction that goes with it.

      Regards,
      Thandi Uddane
    means: { overtime.keiko.0: 4, overtime.anton.0: 4, overtime.keiko.2: 7, overtime.anton.2: 5, overtime.keiko.4: 3, overtime.anton.4: 6, cover: 1, induction: 1 }
  - say: "Keiko +5h wk1, +5h wk4"
    means: { overtime.keiko.1: 5, overtime.keiko.4: 5 }
  - say: "Week 3, 4 hours of overtime for Farah - sorry, for Dmitri."
    means: { overtime.dmitri.3: 4 }
  - say: |
      Hi Saskia,

      I spoke to Anton and Dmitri this morning. Anton is glad of the money before Christmas and can do eight extra hours in the week of the 21st; Dmitri would prefer not to. So please put Anton's eight hours of overtime on the rota and leave Dmitri's shifts alone.

      Thanks,
      Thandi
    means: { overtime.anton.4: 8 }
  - after: ["What would the agency temp cost for week 3?"]
    say: "That's fine, book them."
    means: { cover: 1 }
  - say: "Block out 7-13 December for Emeka, he's on holiday."
    means: { off.emeka.2: 1 }
  - after: ["Give Dmitri 5 hours of overtime in weeks 1 and 2."]
    say: "Scrap all of Dmitri's overtime."
    means: { overtime.dmitri.1: 0, overtime.dmitri.2: 0 }
  - say: |
      Saskia,

      Status on the Elverley order:

      - Lena: 1,200 pies to be frozen in week 0, 2 racks booked.
      - Declan: offer sent, van arranged.
      - You: please add 6 hours' overtime for Farah in week 0 and enter Emeka's time off in week 2.

      Once yours are in we're all set. Anything I've overlooked?
    means: { overtime.farah.0: 6, off.emeka.2: 1 }
  - say: "I'd like Keiko Orrell on 3 hours overtime a week for weeks 2-4."
    means: { overtime.keiko.2: 3, overtime.keiko.3: 3, overtime.keiko.4: 3 }
  - say: "Book the temp. Also 2 hrs overtime for Emeka in week 1, ta"
    means: { cover: 1, overtime.emeka.1: 2 }
  - say: |
      Hi Saskia,

      I've compared the options and overtime beats the agency on cost, so we'll cover week 3 ourselves. Please assign Keiko, Anton and Emeka six hours of overtime apiece in the week commencing 14 December (18 hours).

      If someone falls ill we can look at the temp again then.

      Best wishes,
      Thandi
    means: { overtime.keiko.3: 6, overtime.anton.3: 6, overtime.emeka.3: 6 }
  - after: ["Farah: 5 hours of overtime in week 3."]
    say: "She can only do four, so change it to that."
    means: { overtime.farah.3: 4 }
  - say: "Please make sure the rota shows Keiko away in Christmas week."
    means: { off.keiko.4: 1 }
  - say: |
      Hello Saskia,

      Three things, all confirmed at my end.

      First, Emeka keeps his week 2 holiday; please get it recorded. Second, we'll take the temp, so book them along with the induction. Third, Dmitri should have 7 hours of overtime in week 2 and 2 hours in week 4.

      When does the December rota get published?

      Thandi
    means: { off.emeka.2: 1, cover: 1, induction: 1, overtime.dmitri.2: 7, overtime.dmitri.4: 2 }
  - say: "ten hours overtime for anton, second week of the hotel order"
    means: { overtime.anton.2: 10 }
  - say: |
      Saskia, thanks for the availability list. Please book this overtime exactly as follows:

      Keiko Orrell — week 1: 4h; week 2: 8h
      Farah Carmody — week 2: 2h
      Emeka Jessop — week 3: 5h; week 4: 5h

      It's paid at the usual overtime rate. Please let each of them know today.
    means: { overtime.keiko.1: 4, overtime.keiko.2: 8, overtime.farah.2: 2, overtime.emeka.3: 5, overtime.emeka.4: 5 }
  - say: "We need the agency cover after all. Could you confirm it with them, and give Dmitri three extra hours w/c 30 Nov?"
    means: { cover: 1, overtime.dmitri.1: 3 }
notOrders:
  - "How much overtime can Keiko do in week 2?"
  - "Hold fire on the temp for now."
  - "Is Emeka's week off on the rota already?"
  - |
    Hi Saskia,

    I'm looking at a large hotel order for December and need some facts first:

    1. Who is willing to do overtime in weeks 1–4, and how many hours?
    2. Does anyone have leave booked or promised?
    3. Can the agency supply anyone, and would they need an induction?

    Please don't arrange anything yet.
    Thandi
  - "If the hotel signs, we might give Anton 6 hours in week 3."
  - "Thanks for putting Dmitri on 4 hours' overtime in weeks 1 and 2."
  - "Lena's booked two racks and moved the service to week 0, FYI."
  - "what wd 8 hrs OT for farah cost in xmas week"
  - |
    Saskia, this is a draft for your comments, not for the rota:

    | Baker | Wk 2 | Wk 3 |
    |---|---|---|
    | Keiko | 6 | 4 |
    | Anton | 6 | 4 |
    | Dmitri | 4 | – |

    Would it break any working-time rules?
  - "Does the temp really need an induction?"
  - "I'm torn between booking the temp and giving Keiko 8 hours. Need to think."
  - "Please don't give Farah any overtime until I've talked to her."
  - "Would Anton be willing to do five extra hours w/c 7 Dec, do you think?"
  - |
    Thanks Saskia, all received. For my own records, the rota now shows Keiko with 6 hours' overtime in week 2, Emeka off that week, and the temp and induction booked for week 3. That matches Lena's plan, so there's nothing more I need from you.
  - "Who promised Emeka week 2 off?"
  - "Find out whether the agency temp is still available, but don't commit us."
  - "Keiko did 10 hours of overtime in Christmas week last year and was shattered."
  - "Say Dmitri did 4 extra hours every week. How many more batches would that be?"
  - |
    Hi Saskia,

    Just keeping you in the loop. Tariq is considering 2,800 a week. If he accepts, I expect I'll be asking you to book the temp and to put Keiko and Anton on about 5 hours each in week 2. He's promised an answer by Wednesday, and I'll send instructions then.

    Thandi
  - "When's the deadline for booking the induction?"
  - "Can you send me the rota for weeks 2 and 3?"
  - "Anton mentioned he might want week 4 off, he's not sure yet."
  - |
    Saskia, which of these is cheaper?

    A. Book the temp for 20 hours in week 3, plus the induction.
    B. Give Keiko, Farah, Anton and Dmitri 5 hours of overtime each in week 3.

    A rough figure for each is enough.
  - "Did you book the temp?"
  - "No decision on overtime yet, sorry. Tomorrow hopefully."
  - "Is 6 hours a week within Farah's contract?"
  - |
    Hello Saskia,

    I've been thinking about how hard December is on the team. On paper we could put everybody on 8 hours of overtime for four weeks, but I worry about mistakes and sickness, and I don't want Emeka feeling guilty about his week off. How is morale, honestly?

    Thandi
  - "I've asked Declan to offer the hotel 2,400 a week."
  - "Brilliant, glad the induction's sorted."
  - "What happens to week 2 if Emeka is off and nobody does overtime?"
