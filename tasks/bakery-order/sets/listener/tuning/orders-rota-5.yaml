# Model-written and model-labelled.
role: rota
orders:
  - say: |
      Hi Saskia,

      We're taking on the Elverley order, and weeks 2 and 3 are the tight ones. Please arrange the following:

      1. Keiko: 6 hours of overtime in week 2.
      2. Anton: 4 hours of overtime in each of weeks 2 and 3.
      3. The agency temp for week 3 (20 hours), with an induction.

      Let me know if anyone objects.

      Thandi
    means: { overtime.keiko.2: 6, overtime.anton.2: 4, overtime.anton.3: 4, cover: 1, induction: 1 }
  - say: "Stick Farah down for five extra hours in Christmas week."
    means: { overtime.farah.4: 5 }
  - say: "Emeka's week 2 leave never made it onto the rota. Can you add it?"
    means: { off.emeka.2: 1 }
  - say: "Ring the agency and tell them we'll have the temp."
    means: { cover: 1 }
  - say: |
      Saskia, please load this overtime (hours):

      | Baker | w/c 30 Nov | w/c 7 Dec | w/c 14 Dec | w/c 21 Dec |
      |---|---|---|---|---|
      | Keiko Orrell | 2 | 6 | – | 4 |
      | Farah Carmody | – | 6 | 3 | – |
      | Dmitri Prescoe | – | 4 | 3 | 4 |

      That's 32 hours altogether. I've spread it so nobody does more than 6 in a week.
    means: { overtime.keiko.1: 2, overtime.keiko.2: 6, overtime.keiko.4: 4, overtime.farah.2: 6, overtime.farah.3: 3, overtime.dmitri.2: 4, overtime.dmitri.3: 3, overtime.dmitri.4: 4 }
  - say: "dmitri +3h wk1"
    means: { overtime.dmitri.1: 3 }
  - after: ["Give Anton 8 hours of overtime in week 3."]
    say: "Eight's too many, he'll be shattered. Five."
    means: { overtime.anton.3: 5 }
  - say: "The temp can't start without an induction, so please get one in the diary."
    means: { induction: 1 }
  - say: |
      Morning Saskia. I promised Emeka the week of 7 December off back in the summer and I intend to keep my word, so please mark him as away.

      To fill the hole, give Keiko, Farah and Anton five hours of overtime each that week. Dmitri has enough on at home, so leave him out of it.
    means: { off.emeka.2: 1, overtime.keiko.2: 5, overtime.farah.2: 5, overtime.anton.2: 5 }
  - say: "Would you be able to put Keiko on 4 hours' overtime a week for weeks 1 to 4? Thank you."
    means: { overtime.keiko.1: 4, overtime.keiko.2: 4, overtime.keiko.3: 4, overtime.keiko.4: 4 }
  - say: "temp + inducton, both yes, book em"
    means: { cover: 1, induction: 1 }
  - after: ["Book the agency temp for week 3."]
    say: "Stand the temp down, we can manage without."
    means: { cover: 0 }
  - say: |
      Hello Saskia,

      **Background:** Lena is baking 1,800 ahead in week 0, which needs about 9 hours more than we have on the rota.

      **Action:** please add 5 hours of overtime for Emeka and 4 for Dmitri in week 0 (w/c 23 Nov).

      **Question:** does that show up in November's payroll or December's?

      Thandi
    means: { overtime.emeka.0: 5, overtime.dmitri.0: 4 }
  - say: "All five bakers get 2 hours' overtime in week 4."
    means: { overtime.keiko.4: 2, overtime.farah.4: 2, overtime.anton.4: 2, overtime.dmitri.4: 2, overtime.emeka.4: 2 }
  - say: "Farah 6 hours OT in week 2, no wait, week 3."
    means: { overtime.farah.3: 6 }
  - say: "Please show Anton as on holiday for w/c 23 November."
    means: { off.anton.0: 1 }
  - say: |
      Saskia,

      Thanks for getting the agency's rate. It works out cheaper than piling more hours on the team, so go ahead and book their temp for the 20 hours in week 3. Please set up the induction too, so they can go on the line from the first morning.

      I'm still working out week 2 and will write again about that.

      Best,
      Thandi
    means: { cover: 1, induction: 1 }
  - say: "Keiko's happy to do seven more hours in the week of the 14th of December. Put them on the rota."
    means: { overtime.keiko.3: 7 }
  - say: "Overtime wk 2: Anton 6, Dmitri 6, Farah 3."
    means: { overtime.anton.2: 6, overtime.dmitri.2: 6, overtime.farah.2: 3 }
  - after: ["Give Farah 4 hours of overtime in week 1."]
    say: "And the same for Dmitri."
    means: { overtime.dmitri.1: 4 }
  - say: |
      Hi Saskia, here are the rota changes, week by week. Please make them all.

      Week 1: Emeka, 4 hours' overtime
      Week 2: Emeka off (as promised); Keiko and Dmitri, 6 hours' overtime each
      Week 3: agency temp, plus induction
      Week 4: Anton, 3 hours' overtime

      Could you confirm the total cost once it's in?
    means: { overtime.emeka.1: 4, off.emeka.2: 1, overtime.keiko.2: 6, overtime.dmitri.2: 6, cover: 1, induction: 1, overtime.anton.4: 3 }
  - say: "I'm approving 3 hrs overtime for Emeka in weeks three and four. Please enter it."
    means: { overtime.emeka.3: 3, overtime.emeka.4: 3 }
  - say: "Let Emeka have his week off, 7-13 Dec. Block it out."
    means: { off.emeka.2: 1 }
  - after: ["Put Dmitri on 5 hours' overtime in week 4."]
    say: "Take Dmitri's overtime back off, he can't do it."
    means: { overtime.dmitri.4: 0 }
  - say: |
      Dear Saskia,

      I've now spoken to each of the bakers. Farah would like the extra money and can do eight hours in both week 2 and week 3. Anton can manage two hours in week 2 only. Keiko would rather not do any.

      Please put Farah's and Anton's hours on the rota as overtime, exactly as above.

      Kind regards,
      Thandi
    means: { overtime.farah.2: 8, overtime.farah.3: 8, overtime.anton.2: 2 }
  - say: "can u give kieko 4 hrs overtme in week 3"
    means: { overtime.keiko.3: 4 }
  - say: "We'll take those 20 agency hours. Please confirm with them."
    means: { cover: 1 }
  - say: "Split 10 hours of overtime evenly between Anton and Farah in week 1."
    means: { overtime.anton.1: 5, overtime.farah.1: 5 }
  - say: |
      ### Staffing for the hotel order

      Saskia, these are approved and ready for you to book.

      | Who | What | When |
      |---|---|---|
      | Emeka | Time off | Week 2 |
      | Farah | 5 h overtime | Week 2 |
      | Anton | 5 h overtime | Weeks 2 and 4 |
      | Agency temp | 20 h cover | Week 3 |
      | Agency temp | Induction | Before first shift |

      Thanks!
    means: { off.emeka.2: 1, overtime.farah.2: 5, overtime.anton.2: 5, overtime.anton.4: 5, cover: 1, induction: 1 }
  - after: ["Give Keiko 5 hours' overtime in week 2."]
    say: "Sorry, wrong name. Take those off Keiko and give them to Farah."
    means: { overtime.keiko.2: 0, overtime.farah.2: 5 }
  - say: "Six hours extra for Dmitri Prescoe in the first hotel week, please."
    means: { overtime.dmitri.1: 6 }
  - say: "Book the temp but hold off on the induction until I have a date."
    means: { cover: 1 }
  - say: |
      Saskia, a quick one. Lena has moved the oven service to week 0 and put 2,800 on for the hotel in week 3, so that week is now limited by hands, not ovens.

      Please give everyone except Keiko 3 hours of overtime in week 3. That's Farah, Anton, Dmitri and Emeka, 12 hours in total.

      Thandi
    means: { overtime.farah.3: 3, overtime.anton.3: 3, overtime.dmitri.3: 3, overtime.emeka.3: 3 }
  - say: "Anton needs to be on 4 hours overtime in wk 1 and 6 in wk 4. Can you sort that?"
    means: { overtime.anton.1: 4, overtime.anton.4: 6 }
  - after: ["Is the agency temp still free in week 3?"]
    say: "Great, snap them up."
    means: { cover: 1 }
  - say: "Farah's off in week 1, I've just agreed it with her. Put it on the rota please."
    means: { off.farah.1: 1 }
  - say: |
      Hi Saskia,

      Three things:

      - Please record Emeka Jessop's leave for w/c 7 Dec.
      - Please add 8 hours' overtime for Dmitri in that same week.
      - Please don't book the temp yet. I'm waiting on Tariq's answer for week 3.

      Thanks very much,
      Thandi
    means: { off.emeka.2: 1, overtime.dmitri.2: 8 }
  - say: "An extra hour each for Keiko and Emeka in week 0."
    means: { overtime.keiko.0: 1, overtime.emeka.0: 1 }
  - say: "Bump Farah's week 4 overtime from 2 hours to 6."
    means: { overtime.farah.4: 6 }
  - after: ["Book the temp and the induction, please."]
    say: |
      Saskia, change of plan. The hotel has cut its week 3 order to 1,600, which our own team can cover.

      Please cancel the agency temp, and the induction along with it. Is there a fee for pulling out this early?

      Sorry to mess you about,
      Thandi
    means: { cover: 0, induction: 0 }
  - say: "Get the agency person booked in and inducted."
    means: { cover: 1, induction: 1 }
  - say: "Emeka: off wk2, 5h OT wk3."
    means: { off.emeka.2: 1, overtime.emeka.3: 5 }
  - say: |
      Hi Saskia,

      I want to keep the overtime light and steady rather than have one punishing week. Please schedule 2 hours a week for Keiko and 3 hours a week for Anton, in each of the four hotel weeks (30 Nov through to Christmas week).

      By my count that's 20 hours. Tell me if you get something different.

      Thandi
    means: { overtime.keiko.1: 2, overtime.keiko.2: 2, overtime.keiko.3: 2, overtime.keiko.4: 2, overtime.anton.1: 3, overtime.anton.2: 3, overtime.anton.3: 3, overtime.anton.4: 3 }
  - say: "Give Dmitri 6 hours' overtime (actually, make it 4) in week 2."
    means: { overtime.dmitri.2: 4 }
  - say: "Could Anton be put down for 2.5 hours of overtime in week 3, please?"
    means: { overtime.anton.3: 2.5 }
  - say: |
      Saskia, you mentioned the temp is already confirmed for the 14th, thank you. What I'd missed is that they aren't allowed in the bakehouse without an induction.

      Please book that now. And as Farah will be showing them the ropes, add 2 hours' overtime for her in week 3.
    means: { induction: 1, overtime.farah.3: 2 }
  - say: "w/c 21/12 - keiko 8 hrs overtime, emeka 4"
    means: { overtime.keiko.4: 8, overtime.emeka.4: 4 }
  - after: ["Anton 4 hours overtime in week 1 please."]
    say: "That should have been week 2. Move it across, nothing in week 1."
    means: { overtime.anton.1: 0, overtime.anton.2: 4 }
  - say: "Keep Emeka off the rota in the second week of the hotel order, he's on leave."
    means: { off.emeka.2: 1 }
  - say: |
      Good afternoon Saskia,

      Please enter the hours in the right-hand column as overtime for week 2.

      | Baker | Most they would do | Overtime to book |
      |---|---|---|
      | Keiko | 8 | 6 |
      | Farah | 6 | 4 |
      | Anton | 8 | 5 |
      | Dmitri | 4 | 2 |

      I've stayed under everyone's limit on purpose, in case someone falls ill.

      Regards,
      Thandi
    means: { overtime.keiko.2: 6, overtime.farah.2: 4, overtime.anton.2: 5, overtime.dmitri.2: 2 }
  - say: "Let's have Farah work four hours over in each of the last two hotel weeks."
    means: { overtime.farah.3: 4, overtime.farah.4: 4 }
  - say: "induction for the temp - pls arrange"
    means: { induction: 1 }
  - after: ["Put Keiko down as off in week 1."]
    say: "Keiko's trip has fallen through and she wants to work, so remove that leave."
    means: { off.keiko.1: 0 }
  - say: |
      Hi Saskia! Good news, Elverley said yes to 2,600 a week.

      To deliver it I need you to (a) book the week 3 temp, (b) book their induction, (c) put Emeka's week 2 holiday on the rota, and (d) give Keiko and Farah 7 hours of overtime apiece while he's away.

      Do pass on my thanks to the team.
    means: { cover: 1, induction: 1, off.emeka.2: 1, overtime.keiko.2: 7, overtime.farah.2: 7 }
  - say: "Dmitri and Anton, 3 and 5 hours of overtime respectively, week 4."
    means: { overtime.dmitri.4: 3, overtime.anton.4: 5 }
  - after: ["Could Keiko do 6 hours of overtime in week 3?"]
    say: "Good. Put her down for it."
    means: { overtime.keiko.3: 6 }
  - say: |
      Saskia,

      I did consider the agency, but a stranger in the bakehouse ten days before Christmas worries me. We'll cover week 3 in-house.

      Please add overtime in week 3 as follows: Emeka 8 hours, Dmitri 6 hours, Anton 6 hours. That matches the 20 the temp would have done.

      T.
    means: { overtime.emeka.3: 8, overtime.dmitri.3: 6, overtime.anton.3: 6 }
  - say: "Please rota Emeka for 6 additional hours in the bake-ahead week (23 Nov)."
    means: { overtime.emeka.0: 6 }
  - say: "Yes to the temp, please book. Also Farrah 3hrs overtime week two."
    means: { cover: 1, overtime.farah.2: 3 }
  - after: ["Week 2 overtime: Keiko 6, Farah 6, Anton 6."]
    say: |
      Hi Saskia,

      A correction to my last message. Farah has told me six hours won't work around the school run.

      - Farah, week 2: reduce to 3 hours
      - Dmitri, week 2: add 3 hours to make up the difference

      No change for the others.

      Thandi
    means: { overtime.farah.2: 3, overtime.dmitri.2: 3 }
  - say: "Give Dmitri week 0 off and Emeka week 2 off."
    means: { off.dmitri.0: 1, off.emeka.2: 1 }
  - say: "Keiko, overtime, 3 hours, weeks 1-3. Thanks."
    means: { overtime.keiko.1: 3, overtime.keiko.2: 3, overtime.keiko.3: 3 }
  - say: |
      Hello Saskia,

      Christmas week is the last gap in the plan: 5,000 for the shops plus 2,800 for the hotel leaves us about 12 hours short.

      Could you please put Emeka, Keiko and Dmitri on 4 hours of overtime each for that week? If any of them can't, come back to me before asking anyone else.

      Thanks,
      Thandi
    means: { overtime.emeka.4: 4, overtime.keiko.4: 4, overtime.dmitri.4: 4 }
  - say: "I'd like the agency cover booked for w/c 14 Dec. What time do they start?"
    means: { cover: 1 }
  - after: ["Give Farah 4 hours' overtime in weeks 2 and 3."]
    say: "Drop her week 3 overtime altogether."
    means: { overtime.farah.3: 0 }
  - say: |
      Saskia - rota to-dos from this morning's planning:

      * OT wk0: Anton 4h
      * OT wk1: Farah 2h, Emeka 2h
      * OT wk2: Anton 6h
      * Leave: Emeka wk2

      Lena's sorting the racks and Declan the van, so neither is on you. Please confirm when done.
    means: { overtime.anton.0: 4, overtime.farah.1: 2, overtime.emeka.1: 2, overtime.anton.2: 6, off.emeka.2: 1 }
  - say: "Go ahead with eight hours' overtime for Anton Sorabel in week two."
    means: { overtime.anton.2: 8 }
  - after: ["Please book the temp for week 3."]
    say: "Oh, and their induction."
    means: { induction: 1 }
  - say: |
      Hi Saskia,

      You asked whether Emeka could be talked into working week 2. I'd rather not ask; a promise is a promise. Please enter the week as his time off.

      He has offered to do more on either side of it, so give him 6 hours' overtime in week 1 and 6 in week 3.

      Warmly,
      Thandi
    means: { off.emeka.2: 1, overtime.emeka.1: 6, overtime.emeka.3: 6 }
  - say: "dimitri 5 extra hours xmas week plz"
    means: { overtime.dmitri.4: 5 }
  - after: ["Emeka 3 hours of overtime in week 4.", "And Keiko 3 in week 4 as well."]
    say: "Make it 5 for both of them."
    means: { overtime.emeka.4: 5, overtime.keiko.4: 5 }
  - say: |
      Subject: Week 3 staffing

      Saskia,

      Please proceed with the agency booking we discussed, and schedule the induction beforehand. The temp's 20 hours still leave us 4 short, which I'd like Keiko to pick up as overtime in that week.

      Would the agency do a second person if it came to it? Just asking for now.

      Thandi Uddane
    means: { cover: 1, induction: 1, overtime.keiko.3: 4 }
  - say: "No overtime for Anton, but do give Farah 5 hours in week 1."
    means: { overtime.farah.1: 5 }
  - say: |
      Saskia, thanks for the costings. I'm choosing the second of your two options, so please set it up: Dmitri does 4 hours of overtime in week 1, 7 in week 2 and 4 in week 3.

      I know that leans on one person, but he volunteered and the others didn't. Keep an eye on him for me.
    means: { overtime.dmitri.1: 4, overtime.dmitri.2: 7, overtime.dmitri.3: 4 }
  - say: "Before I forget: Emeka's holiday, week of 7 Dec, needs to go on the rota. And book the temp."
    means: { off.emeka.2: 1, cover: 1 }
  - say: |
      Hi Saskia,

      Last piece of the puzzle. Please book:

      1. Farah Carmody, w/c 23 November, 3 hours' overtime (freezer bake)
      2. Farah Carmody, w/c 7 December, 5 hours' overtime (covering for a colleague)
      3. Keiko Orrell, w/c 21 December, 6 hours' overtime (Christmas peak)

      Total: 14 hours at the usual overtime rate.

      Thank you,
      Thandi
    means: { overtime.farah.0: 3, overtime.farah.2: 5, overtime.keiko.4: 6 }
  - say: "Add a couple of hours' overtime, 2 that is, for Anton in w/c 30 Nov."
    means: { overtime.anton.1: 2 }
  - after: ["Put Emeka down as off in week 3."]
    say: "My mistake, it's week 2 he has off, not week 3. Please swap it."
    means: { off.emeka.2: 1, off.emeka.3: 0 }
  - say: "The four who are in during week 2 (Keiko, Farah, Anton, Dmitri) should each get 4h overtime. Please add it."
    means: { overtime.keiko.2: 4, overtime.farah.2: 4, overtime.anton.2: 4, overtime.dmitri.2: 4 }
  - say: |
      Saskia, I've just had the hotel's final answer, and it's a smaller order than we feared, 2,000 a week.

      So all I need from you is 3 hours of overtime for Anton in week 2 and Emeka's time off entered for the same week. The bigger plan we talked about, with 8 hours each, won't be happening.

      Thanks for your patience today.
    means: { overtime.anton.2: 3, off.emeka.2: 1 }
notOrders:
  - "How much overtime is Keiko allowed in one week?"
  - "If we gave Farah 6 hours in week 2, how many more batches would that buy us?"
  - "Don't ring the agency just yet."
  - "Thanks for putting Anton on 4 hours in week 3."
  - "Is Emeka's week off already on the rota?"
  - "Lena has moved the oven service to week 0 and booked two racks."
  - "I'm torn between the temp and giving Dmitri 8 hours. Let me sleep on it."
  - |
    Hi Saskia,

    Could you cost this for me? It's a what-if only, so nothing should go on the rota.

    | Baker | Week 2 | Week 3 |
    |---|---|---|
    | Keiko | 6 | 4 |
    | Anton | 6 | 4 |

    I'd also like to know how it compares with the temp plus induction.

    Thandi
  - "how long does the induction take"
  - "Should the hotel go up to 3,000, we may need the temp. I'll let you know."
  - "Please don't promise Farah any overtime in Christmas week."
  - "Would Dmitri be willing to do 5 extra hours in week 1, do you think?"
  - "Keiko did 10 hours of overtime a week last December and hated it."
  - |
    Saskia, some questions before I settle the plan:

    1. Who has time off booked between 23 Nov and Christmas?
    2. What's the overtime rate?
    3. By when would we have to book the temp?
    4. Can the temp work without an induction?

    Many thanks.
  - "Good to see the temp and the induction are both booked."
  - "What would it do to week 2 if Anton were off as well?"
  - "Anton mentioned he might want week 4 off, but he hasn't decided and nor have I."
  - "I haven't approved any overtime for Emeka."
  - |
    Hi Saskia,

    For your information only: Declan has offered Elverley 2,400 a week and we're waiting to hear. If they accept, I expect to come back to you about roughly 5 hours each for Keiko and Farah in week 2. Until then, please leave the rota as it is.

    Thandi
  - "Is 4 hours each for everyone in week 3 even legal?"
  - "Lena reckons we ought to book the temp. What's your view?"
  - "Can you tell me who's down for overtime in week 4 at the moment?"
  - "Maybe Farah 3, Dmitri 3... no, I need to see the oven numbers first. Ignore me."
  - |
    Saskia, thank you for turning all that round. I've looked at the rota and it's all there: Emeka off in week 2, Keiko's 6 hours, the temp in week 3. No changes from me. Have a good evening.
  - "Does the agency charge if we book and then cancel?"
