# Model-written and model-labelled.
role: rota
orders:
  - say: |
      Morning Saskia,

      We're taking on part of the Elverley order and will need extra hands. Please put this overtime on the rota:

      1. Keiko Orrell: 6 hours in week 1 and 4 hours in week 2
      2. Anton Sorabel: 5 hours in week 2
      3. Farah Carmody: 3 hours in week 4

      That's 18 hours in all. Let me know if anyone objects.

      Thandi
    means: { overtime.keiko.1: 6, overtime.keiko.2: 4, overtime.anton.2: 5, overtime.farah.4: 3 }
  - say: "Dmitri +4h wk3"
    means: { overtime.dmitri.3: 4 }
  - say: "Could you ring the agency and take that temp?"
    means: { cover: 1 }
  - say: "Emeka's week off, w/c 7 December, needs to go on the rota. Please add it."
    means: { off.emeka.2: 1 }
  - say: |
      Hi Saskia,

      Thanks for checking with the agency. Please go ahead and book the temp for the 20 hours in week 3. Since they can't go on the line without an induction, book that too.

      Do we know their name yet?

      Best,
      Thandi
    means: { cover: 1, induction: 1 }
  - say: "Put Farah and Anton down for five extra hours each in Christmas week."
    means: { overtime.farah.4: 5, overtime.anton.4: 5 }
  - after: ["Give Keiko 8 hours of overtime in week 2."]
    say: "That's too much for her, go with 5."
    means: { overtime.keiko.2: 5 }
  - say: "pls book the inducton"
    means: { induction: 1 }
  - say: |
      Saskia, please enter the following overtime hours.

      | Baker | W1 | W2 | W3 | W4 |
      |---|---|---|---|---|
      | Keiko | 4 | 6 | - | 4 |
      | Anton | - | 6 | 3 | - |
      | Dmitri | 2 | - | - | 5 |

      I've tried to spread it so that nobody does all four weeks. Thank you!
    means: { overtime.keiko.1: 4, overtime.keiko.2: 6, overtime.keiko.4: 4, overtime.anton.2: 6, overtime.anton.3: 3, overtime.dmitri.1: 2, overtime.dmitri.4: 5 }
  - after: ["Book the agency temp for week 3."]
    say: "Please tell the agency we no longer need the temp."
    means: { cover: 0 }
  - say: "Anton to do 3 hrs OT a week, weeks 1-4."
    means: { overtime.anton.1: 3, overtime.anton.2: 3, overtime.anton.3: 3, overtime.anton.4: 3 }
  - say: "Give all five bakers 2 hours' overtime in week 1."
    means: { overtime.keiko.1: 2, overtime.farah.1: 2, overtime.anton.1: 2, overtime.dmitri.1: 2, overtime.emeka.1: 2 }
  - say: |
      Hi Saskia,

      I gather Emeka was promised week 2 off and it never got written down. A promise is a promise, so please record it. To fill the gap, give Dmitri and Keiko 6 hours of overtime each that week.

      I'll ask Lena to lighten the bake too.

      Thandi
    means: { off.emeka.2: 1, overtime.dmitri.2: 6, overtime.keiko.2: 6 }
  - say: "Six hours extra for Farah w/c 30 Nov please"
    means: { overtime.farah.1: 6 }
  - say: "Give Anton 4 hours overtime in week 3 - sorry, I mean Dmitri, not Anton."
    means: { overtime.dmitri.3: 4 }
  - say: "temp + induction, both approved, book them"
    means: { cover: 1, induction: 1 }
  - say: |
      Saskia,

      The Elverley plan is final. Your part:

      - **Leave:** Emeka Jessop off in week 2 (w/c 7 Dec)
      - **Agency:** book the week 3 temp (20 h)
      - **Induction:** book it ahead of their first shift
      - **Overtime:** Keiko 5 h and Farah 4 h, both in week 4

      Lena has the bake figures and Declan has the van. Please confirm when done.
    means: { off.emeka.2: 1, cover: 1, induction: 1, overtime.keiko.4: 5, overtime.farah.4: 4 }
  - say: "Would you add 4 hours of overtime for Emeka in the week of 23 November? It's for the freezer bake."
    means: { overtime.emeka.0: 4 }
  - after: ["Farah: 5 hours overtime in week 1."]
    say: "Same for Dmitri please."
    means: { overtime.dmitri.1: 5 }
  - say: "Take Keiko's week 4 overtime off the rota."
    means: { overtime.keiko.4: 0 }
  - say: |
      Hello Saskia,

      We are baking 1,800 pies ahead in week 0, and Lena reckons that leaves us ten hours short. Anton and Emeka have both told me they would welcome the money, so please give Anton six hours of overtime that week and Emeka the other four.

      What rate does that go through at?

      Thanks,
      Thandi
    means: { overtime.anton.0: 6, overtime.emeka.0: 4 }
  - say: "Mark Emeka as on holiday in week two."
    means: { off.emeka.2: 1 }
  - say: "dimitri 7 hrs overtme week 2 thx"
    means: { overtime.dmitri.2: 7 }
  - say: "Let's have the agency cover in week 3. Go ahead and confirm it."
    means: { cover: 1 }
  - say: |
      Hi Saskia,

      Please amend the overtime as follows, now that the hotel has settled on a smaller order:

      | Who | Week | Previously | New |
      |---|---|---|---|
      | Keiko Orrell | 1 | 8 h | 4 h |
      | Farah Carmody | 3 | 6 h | 2 h |

      Everything else stands.
    means: { overtime.keiko.1: 4, overtime.farah.3: 2 }
  - after: ["Please give Anton 6 extra hours in week 1."]
    say: "Wrong week, sorry. Take them off week 1 and put them in week 2."
    means: { overtime.anton.1: 0, overtime.anton.2: 6 }
  - say: "Keiko has agreed to 4 hours' overtime in w/c 14 Dec, so please put it in."
    means: { overtime.keiko.3: 4 }
  - say: "Give Farah week 1 off and Anton 8 hours of overtime the same week."
    means: { off.farah.1: 1, overtime.anton.1: 8 }
  - say: |
      Saskia,

      Week 2 is the tight one. Please:

      1. Put Emeka's leave on the rota for that week.
      2. Give each of the other four bakers 3 hours of overtime that week.

      Don't book the temp for now, I want to see the week 3 numbers first.

      Thandi
    means: { off.emeka.2: 1, overtime.keiko.2: 3, overtime.farah.2: 3, overtime.anton.2: 3, overtime.dmitri.2: 3 }
  - after: ["Book the temp please."]
    say: "Oh, and the induction as well."
    means: { induction: 1 }
  - say: "I'm authorising ten hours of overtime for Dmitri Prescoe in week four. Please rota it."
    means: { overtime.dmitri.4: 10 }
  - say: "Wk 1 overtime: Keiko 4, Farah 2, Emeka 6. Pls enter."
    means: { overtime.keiko.1: 4, overtime.farah.1: 2, overtime.emeka.1: 6 }
  - say: |
      Hi Saskia, and thanks for the frank advice.

      I had been thinking of 10 hours a week for Keiko, but you're right that it would wear her out. Please schedule her for 4 hours of overtime in each of weeks 1, 2 and 4 instead. For week 3 we'll use the agency, so please book their temp and arrange the induction.

      Thandi
    means: { overtime.keiko.1: 4, overtime.keiko.2: 4, overtime.keiko.4: 4, cover: 1, induction: 1 }
  - say: "Can you set up the temp's induction for me?"
    means: { induction: 1 }
  - after: ["Book the temp and the induction."]
    say: "Cancel both, we're managing without."
    means: { cover: 0, induction: 0 }
  - say: "Emeka, 5 extra hours, first and third weeks of the hotel order please."
    means: { overtime.emeka.1: 5, overtime.emeka.3: 5 }
  - say: |
      Dear Saskia,

      Please add the following to the December rota.

      **W/c 7 December**
      - Farah: 4 hours' overtime
      - Emeka: annual leave

      **W/c 14 December**
      - Dmitri: 6 hours' overtime

      **W/c 21 December**
      - Emeka: 5 hours' overtime

      Kind regards,
      Thandi
    means: { overtime.farah.2: 4, off.emeka.2: 1, overtime.dmitri.3: 6, overtime.emeka.4: 5 }
  - say: "Put Farah on 6, no, 4 hours overtime for week 2."
    means: { overtime.farah.2: 4 }
  - say: "Please honour Emeka's promised week off and block it out on the rota."
    means: { off.emeka.2: 1 }
  - say: "Anton needs to be on the rota for an extra 2.5 hours in week 3. Can you do that now?"
    means: { overtime.anton.3: 2.5 }
  - say: |
      Saskia,

      Lena tells me week 3 is 26 hours short. The temp covers 20 of those, so please book them, with the induction. The remaining 6 should go to Anton as overtime.

      If the agency has already placed the temp elsewhere, tell me straight away.
    means: { cover: 1, induction: 1, overtime.anton.3: 6 }
  - after: ["Give Dmitri 3 hours overtime in weeks 1 and 2."]
    say: "Up the week 2 one to 6."
    means: { overtime.dmitri.2: 6 }
  - say: "book agency temp wk 3, emeka off wk 2"
    means: { cover: 1, off.emeka.2: 1 }
  - say: "Split 12 hours of overtime equally between Keiko and Dmitri in week 4."
    means: { overtime.keiko.4: 6, overtime.dmitri.4: 6 }
  - say: |
      Hi Saskia,

      Here's the overtime I'd like booked for the Elverley run:

      | Week | Baker | Hours | Why |
      |---|---|---|---|
      | w/c 23 Nov | Dmitri | 4 | Baking ahead |
      | w/c 30 Nov | Emeka | 3 | First delivery |
      | w/c 7 Dec | Anton | 7 | One baker short |
      | w/c 21 Dec | Keiko | 5 | Christmas peak |

      Total: 19 hours. Could you send me the cost once it's entered?
    means: { overtime.dmitri.0: 4, overtime.emeka.1: 3, overtime.anton.2: 7, overtime.keiko.4: 5 }
  - say: "An hour of overtime for Keiko in week 1, please."
    means: { overtime.keiko.1: 1 }
  - say: "Dmitri's asked for w/c 23 Nov off. Fine by me, put it on."
    means: { off.dmitri.0: 1 }
  - say: |
      Saskia,

      I've just spoken with Farah, and she can't stay late in December after all. Please remove her overtime in weeks 2 and 3. Anton has offered to step in, so give him 4 hours in each of those weeks.

      Sorry to make you redo it.
    means: { overtime.farah.2: 0, overtime.farah.3: 0, overtime.anton.2: 4, overtime.anton.3: 4 }
  - after: ["How much would the agency temp cost?"]
    say: "OK, that's reasonable. Book them."
    means: { cover: 1 }
  - say: "Keiko, Anton and Dmitri: 4 hours OT apiece in weeks 2 and 4. Thanks Saskia."
    means: { overtime.keiko.2: 4, overtime.anton.2: 4, overtime.dmitri.2: 4, overtime.keiko.4: 4, overtime.anton.4: 4, overtime.dmitri.4: 4 }
  - say: |
      Good morning Saskia,

      Thank you for booking the temp yesterday. Reading the agency's terms, I noticed they can't work unsupervised until they have been inducted, and I don't want to pay for 20 hours of standing about. Please get the induction booked today.

      Thandi
    means: { induction: 1 }
  - say: "Schedule Kieko for eight hours overtime the week before the hotel order starts."
    means: { overtime.keiko.0: 8 }
  - after: ["Put Anton down as off in week 4."]
    say: "Anton's trip has fallen through and he wants to work. Remove that time off."
    means: { off.anton.4: 0 }
  - say: |
      Hi Saskia,

      Two requests and a question.

      1. Please give Emeka 6 hours of overtime in week 1, before his break.
      2. Please enter his break (week 2) on the rota.
      3. Would Farah be open to some extra hours in week 4? Just sound me out on it, nothing to book.

      Thanks,
      Thandi
    means: { overtime.emeka.1: 6, off.emeka.2: 1 }
  - say: "Farah 2 extra hours in week 1, 3 in week 2 and 5 in week 4, please."
    means: { overtime.farah.1: 2, overtime.farah.2: 3, overtime.farah.4: 5 }
  - say: "Yes please to the temp, and get them inducted before they start."
    means: { cover: 1, induction: 1 }
  - say: |
      Saskia, to keep it fair I'd like the same for everybody in Christmas week: please put all five bakers on 3 hours' overtime each, 15 hours in total. With that we can make 2,800 for the hotel without shorting the shops.

      Please pass on my thanks to the team.
    means: { overtime.keiko.4: 3, overtime.farah.4: 3, overtime.anton.4: 3, overtime.dmitri.4: 3, overtime.emeka.4: 3 }
  - after: ["Keiko and Farah, 5 hours overtime each in week 3."]
    say: "Correction: Farah should only be 3."
    means: { overtime.farah.3: 3 }
  - say: "Could Dmitri be put down for 5 hours overtime in the week beginning 7th December, please? Thanks for doing it."
    means: { overtime.dmitri.2: 5 }
  - say: |
      Hi Saskia,

      We have moved the oven service, so week 3 is now a full production week. Please action:

      | Item | Detail |
      |---|---|
      | Agency temp | Book, 20 hours |
      | Induction | Book |
      | Overtime | Emeka, 4 hours, week 3 |
      | Time off | Emeka, week 2, as promised |

      Regards,
      Thandi
    means: { cover: 1, induction: 1, overtime.emeka.3: 4, off.emeka.2: 1 }
  - say: "rota anton for 9 additional hrs xmas week"
    means: { overtime.anton.4: 9 }
  - say: "Reduce Dmitri's overtime in week 1 from 6 hours to 2."
    means: { overtime.dmitri.1: 2 }
  - say: |
      Saskia,

      Having compared the two, overtime comes out cheaper than the agency. Please cancel the temp, and give Keiko and Dmitri 7 hours of overtime each in w/c 14 December. Both have already said yes to me.

      Thandi
    means: { cover: 0, overtime.keiko.3: 7, overtime.dmitri.3: 7 }
  - say: "From 30 Nov to the end of Christmas week, give Keiko two hours' overtime every week."
    means: { overtime.keiko.1: 2, overtime.keiko.2: 2, overtime.keiko.3: 2, overtime.keiko.4: 2 }
  - say: |
      Hi Saskia,

      Nearly there. Lena's plan shows a four-hour gap in week 0 and another in week 1. Farah is the obvious person, as she knows the pastry line best. Could you please put her down for 4 hours of overtime in both?

      That should be the last change from me today.
    means: { overtime.farah.0: 4, overtime.farah.1: 4 }
notOrders:
  - "How much overtime is Keiko allowed to do in a week?"
  - "Don't book the temp just yet."
  - "Would Anton be willing to do 6 extra hours in week 2, do you think?"
  - "Thanks for sorting Emeka's week 2 leave."
  - "Does the temp really need an induction?"
  - |
    Hi Saskia,

    Could you price this up for me? It's only a draft, so nothing goes on the rota.

    | Baker | Week 1 | Week 2 |
    |---|---|---|
    | Keiko | 6 | 6 |
    | Dmitri | 4 | 8 |

    Thanks,
    Thandi
  - "If the hotel signs, we might need Farah for 5 more hours in week 4."
  - "Lena has booked three racks and moved the service to week 0."
  - "who's off in december?"
  - "I'm wondering whether 8 hours for Dmitri in week 3 would be asking too much."
  - "Is the induction booked?"
  - "What if everyone did 3 hours extra in Christmas week?"
  - |
    Saskia, some questions before I plan the Elverley order:

    1. Has anybody been promised time off that isn't on the rota?
    2. How long will the agency hold the temp for week 3?
    3. Who is usually keen on overtime?

    Thank you!
  - "Please don't say anything to the bakers about overtime until I've decided."
  - "Perfect, Keiko on 4 hours in week 1 and the temp confirmed. Cheers for that."
  - "Who promised Emeka week 2 off?"
  - "Anton did 10 hours of overtime a week last December and was shattered."
  - "Temp or overtime for week 3, which works out cheaper?"
  - "Should we end up taking the temp, how long does an induction take?"
  - |
    Hi Saskia,

    Just keeping you in the loop. Elverley want up to 3,200 pies a week. If we took the lot, I estimate about 6 hours' overtime each for Keiko, Anton and Dmitri in week 2, plus the temp in week 3. I doubt we will take the lot. I'll send actual instructions once I know.

    Thandi
  - "no decision on the temp yet, sit tight"
  - "Can the agency do more than 20 hours?"
  - "Farah mentioned she might want week 4 off. I haven't given her an answer."
  - "How many hours do we have in week 2 with Emeka away?"
  - "I'm not asking you to give Dmitri 5 hours in week 1, only whether it's allowed."
  - "What would we owe if we booked the temp and then cancelled?"
  - |
    Saskia,

    Thank you for the confirmation. For my own notes, the rota now shows Emeka off in week 2, Anton with 5 hours' overtime that week, and the temp and induction both booked. That matches what I have. Nothing further needed.
  - "Hmm. Keiko 4, Anton 4, that'd be 8, still not enough. Let me think about it."
  - "Declan's going to offer the hotel 2400 a week."
  - "Is overtime paid at time and a half in Christmas week?"
  - "Wait for my go-ahead before you book any induction."
  - "Did you put Farah down for 3 hours or 4 in week 1?"
  - |
    Hello Saskia,

    I'd value your opinion. One approach is to give Keiko 8 hours in weeks 1 and 2. Another is to spread 16 hours across the whole team. How would each go down on the floor? I'm not settled on either.
  - "It's a shame the temp is only free in week 3."
  - "Hypothetically, could Emeka take week 1 off instead of week 2?"
