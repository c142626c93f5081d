# Model-written and model-labelled.
role: rota
orders:
  - say: |
      Hi Saskia,

      I'm covering for Thandi, and we're taking on a large mince pie order from Elverley Hotels. Lena says we're about 14 hours short in week 2 and 20 short in week 3. Please arrange the following:

      1. Keiko: 8 hours of overtime in week 2
      2. Anton: 6 hours of overtime in week 2
      3. Book the agency temp for week 3
      4. Book the temp's induction

      Let me know if anyone objects.

      Thanks
    means: { overtime.keiko.2: 8, overtime.anton.2: 6, cover: 1, induction: 1 }
  - say: "Dmitri, 5 hrs overtime, week 3"
    means: { overtime.dmitri.3: 5 }
  - say: |
      Saskia, here's the overtime for the hotel order. Please put it on the rota.

      | Baker | Wk 1 | Wk 2 | Wk 3 | Wk 4 |
      |---|---|---|---|---|
      | Keiko | 4 | 6 | 4 | – |
      | Farah | – | 6 | – | 4 |
      | Dmitri | 2 | – | 5 | – |

      That's 31 hours in total. I've tried to spread it so that nobody does more than 6 in a week.
    means: { overtime.keiko.1: 4, overtime.keiko.2: 6, overtime.keiko.3: 4, overtime.farah.2: 6, overtime.farah.4: 4, overtime.dmitri.1: 2, overtime.dmitri.3: 5 }
  - say: "Could you book the temp, please?"
    means: { cover: 1 }
  - say: |
      Good morning Saskia,

      I gather that Thandi promised Emeka the week of 7 December off, but it never made it on to the rota. We're going to honour that, busy as we are, so please mark him as off for that week.

      To cover some of his hours, give Farah and Dmitri 6 hours of overtime each in the same week.

      Could you let me know once he's been told?

      Best regards
    means: { off.emeka.2: 1, overtime.farah.2: 6, overtime.dmitri.2: 6 }
  - say: "Put Emeka down as off for week two."
    means: { off.emeka.2: 1 }
  - say: |
      Hi Saskia,

      Thanks for the agency's quote. It's dearer per hour than overtime, but the team will be tired by mid-December and I'd rather not lean on them any further.

      Please go ahead and confirm the temp for the 20 hours in w/c 14 Dec. I understand that they can't start without an induction, so get that booked as well.

      Who would normally run it?

      Many thanks
    means: { cover: 1, induction: 1 }
  - say: "give keiko and anton 4 hours overtme each in wk 1"
    means: { overtime.keiko.1: 4, overtime.anton.1: 4 }
  - say: |
      Saskia,

      Staffing for the Elverley order, week by week. Please action all of it.

      **Week 0 (23 Nov):** Anton, 5 hours' overtime for the bake-ahead.
      **Week 1 (30 Nov):** nothing extra.
      **Week 2 (7 Dec):** Emeka off, as promised. Keiko, 7 hours' overtime.
      **Week 3 (14 Dec):** agency temp, plus their induction.
      **Week 4 (21 Dec):** Farah, 3 hours' overtime.

      Thank you!
    means: { overtime.anton.0: 5, off.emeka.2: 1, overtime.keiko.2: 7, cover: 1, induction: 1, overtime.farah.4: 3 }
  - after: ["Give Farah 6 hours of overtime in week 2."]
    say: "Sorry, that should be 4."
    means: { overtime.farah.2: 4 }
  - after: ["Please give Anton 8 hours of overtime in week 3."]
    say: |
      Hi Saskia,

      Thank you for pointing out that Anton can't stay late that week. I hadn't known, and I don't want him put under any pressure.

      Please cancel his week 3 overtime and give those 8 hours to Dmitri instead, in the same week.

      The total is unchanged, so Lena's plan isn't affected.

      Best
    means: { overtime.anton.3: 0, overtime.dmitri.3: 8 }
  - say: "Book the temp and the induction."
    means: { cover: 1, induction: 1 }
  - say: |
      Dear Saskia,

      The hotel order is confirmed at 2,800 pies a week. The fairest way to staff it seems to be a small amount from everybody, and not a lot from one or two.

      Please give all five bakers 3 hours of overtime each in week 1 (w/c 30 November). I'll review how that goes before deciding on the later weeks.

      Do thank them for me.

      Kind regards
    means: { overtime.keiko.1: 3, overtime.farah.1: 3, overtime.anton.1: 3, overtime.dmitri.1: 3, overtime.emeka.1: 3 }
  - say: "Farah to do six extra hours in Christmas week, please."
    means: { overtime.farah.4: 6 }
  - say: |
      Hi Saskia,

      Week 2 is our tightest. Emeka's leave is already on the rota, and Lena needs 16 more hours to reach 2,800 for the hotel.

      Please split those 16 hours of overtime equally between the other four bakers for that week, so 4 each.

      If any of them would rather not, come back to me and I'll lower the figure for the hotel.

      Thanks
    means: { overtime.keiko.2: 4, overtime.farah.2: 4, overtime.anton.2: 4, overtime.dmitri.2: 4 }
  - say: "Keiko 5h OT a week, weeks 1-4"
    means: { overtime.keiko.1: 5, overtime.keiko.2: 5, overtime.keiko.3: 5, overtime.keiko.4: 5 }
  - after: ["Please book the agency temp for week 3."]
    say: |
      Hello Saskia,

      Thanks for confirming the temp. Reading the agency's terms, I see that they aren't allowed on the bakehouse floor until they have had a food safety induction, and I didn't ask you for one.

      Please book the induction now, so that we don't lose any of the 20 hours.

      Is there any paperwork I need to sign?
    means: { induction: 1 }
  - after: ["Book the agency temp for week 3."]
    say: "Cancel the temp please, we can manage."
    means: { cover: 0 }
  - say: |
      Saskia,

      Please enter these overtime approvals:

      | Name | Week commencing | Hours | Reason |
      |---|---|---|---|
      | Keiko Orrell | 7 Dec | 6 | Covering leave |
      | Anton Sorabel | 7 Dec | 4 | Covering leave |
      | Dmitri Prescoe | 14 Dec | 8 | Hotel order |
      | Emeka Jessop | 21 Dec | 5 | Christmas peak |

      I'm still undecided about the temp, so please don't book them for now.

      Regards
    means: { overtime.keiko.2: 6, overtime.anton.2: 4, overtime.dmitri.3: 8, overtime.emeka.4: 5 }
  - say: "Can you put Anton on for 3 extra hours w/c 23 Nov?"
    means: { overtime.anton.0: 3 }
  - say: |
      Hi Saskia,

      A quick update and one request.

      Lena has moved the oven service to week 0 and booked two freezer racks, and Declan has told the hotel 3,000 a week. With all that, the only remaining gap is 7 hours in the week of 14 December.

      Farah told me that she'd welcome the hours, so please give her all 7 as overtime.

      Cheers
    means: { overtime.farah.3: 7 }
  - say: "Give Dmitri 6 hours overtime in week 1, no wait, week 2."
    means: { overtime.dmitri.2: 6 }
  - say: |
      Hello Saskia,

      Thank you for the availability list. Keeping within what each person has offered, please book:

      - Keiko: 4 hours of overtime in each of weeks 1, 2 and 3
      - Anton: 6 hours in week 2 and 2 hours in week 4
      - Emeka: 5 hours in week 3, once he's back

      Please also make sure that Emeka's week 2 holiday goes on the rota.

      What does that come to in wages?
    means: { overtime.keiko.1: 4, overtime.keiko.2: 4, overtime.keiko.3: 4, overtime.anton.2: 6, overtime.anton.4: 2, overtime.emeka.3: 5, off.emeka.2: 1 }
  - say: "pls get the temps induction in the diary"
    means: { induction: 1 }
  - after: ["Book the temp and their induction, and give Keiko 6 hours of overtime in week 2."]
    say: |
      Dear Saskia,

      Unfortunately the Elverley order has fallen through, so we need to unwind what I asked for earlier:

      1. Cancel the agency temp.
      2. Cancel the induction.
      3. Remove Keiko's 6 hours of overtime in week 2.

      Please pass on my apologies to Keiko, and tell me if the agency charges us anything.

      Thanks
    means: { cover: 0, induction: 0, overtime.keiko.2: 0 }
  - say: "Emeka's off the week of 7 December, please add it to the rota, and give Keiko 8 hours' overtime that week."
    means: { off.emeka.2: 1, overtime.keiko.2: 8 }
  - say: |
      Hi Saskia,

      We're going to bake 1,800 pies ahead and freeze them in the week before the hotel order begins (w/c 23 November). Lena estimates ten additional hours for that.

      Could you put Dmitri down for six hours of overtime and Emeka for four that week? Both have said they're happy to do it.

      I'll write separately about December.

      Best wishes
    means: { overtime.dmitri.0: 6, overtime.emeka.0: 4 }
  - after: ["Give Keiko 4 hours of overtime in week 3."]
    say: "And the same for Farah."
    means: { overtime.farah.3: 4 }
  - say: |
      ## Rota changes for December

      Saskia, these are approved, so please go ahead.

      ### Leave
      - Emeka Jessop: w/c 7 Dec

      ### Overtime
      - Farah Carmody: 5 h in w/c 7 Dec, 5 h in w/c 21 Dec
      - Dmitri Prescoe: 7 h in w/c 7 Dec

      ### Agency
      - Temp for w/c 14 Dec (20 h)
      - Induction before their first shift

      Please confirm when they're in.
    means: { off.emeka.2: 1, overtime.farah.2: 5, overtime.farah.4: 5, overtime.dmitri.2: 7, cover: 1, induction: 1 }
  - say: "Yes to the agency person for week 3. Please confirm with them."
    means: { cover: 1 }
  - after: ["Give Keiko 10 hours of overtime in week 2."]
    say: |
      Saskia,

      You're right that 10 hours would take Keiko over her weekly limit. Thank you for catching it.

      Please bring her week 2 overtime down to 6 hours, and give the remaining 4 to Anton that same week.

      I'd be grateful if you would keep flagging anything like that.
    means: { overtime.keiko.2: 6, overtime.anton.2: 4 }
  - say: "Overtime for week 3: Keiko 6, Farah 4, Anton 2."
    means: { overtime.keiko.3: 6, overtime.farah.3: 4, overtime.anton.3: 2 }
  - say: |
      Hi Saskia,

      I've compared the two ways of covering week 3. Twenty hours from the agency, with an induction on top, costs more than using our own people, and ours are faster. So we'll do it in-house.

      Please schedule 5 hours of overtime each for Keiko, Anton, Dmitri and Emeka in the week beginning 14 December. Farah has asked not to be included.

      Thanks for getting the quote all the same.
    means: { overtime.keiko.3: 5, overtime.anton.3: 5, overtime.dmitri.3: 5, overtime.emeka.3: 5 }
  - say: "Anton needs the week of 23 November off. Please rota it."
    means: { off.anton.0: 1 }
  - say: |
      Morning Saskia,

      Two bits of leave to record before I finalise the hotel's numbers, as I want the rota to show who is really here:

      1. Emeka, the whole of week 2 (promised by Thandi some time ago).
      2. Dmitri, the whole of week 4 (agreed with me this morning).

      Once they're on, could you send me the total baking hours for each week?

      Thank you
    means: { off.emeka.2: 1, off.dmitri.4: 1 }
  - after: ["Dmitri: 4 hours of overtime in weeks 1 and 2."]
    say: "Drop his week 1 overtime."
    means: { overtime.dmitri.1: 0 }
  - say: |
      Hi Saskia,

      To keep it simple, I'd like the same pattern right through the hotel order, from 30 November to Christmas week inclusive:

      - Anton: 4 hours of overtime a week
      - Dmitri: 3 hours of overtime a week

      That's 28 hours over the four weeks. Please add it to the rota and let them both know today.

      Kind regards,
      Thandi's assistant
    means: { overtime.anton.1: 4, overtime.anton.2: 4, overtime.anton.3: 4, overtime.anton.4: 4, overtime.dmitri.1: 3, overtime.dmitri.2: 3, overtime.dmitri.3: 3, overtime.dmitri.4: 3 }
  - say: "I'm approving 2 hours of overtime for Emeka in week 4, please add it."
    means: { overtime.emeka.4: 2 }
  - say: |
      Saskia,

      The agency will only hold the temp until five o'clock, so please book them now for week 3, and set up the induction while you're on the phone.

      On overtime, I'm thinking of about 6 hours each for Keiko and Farah in week 2, but that depends on what the hotel says, so leave it off the rota for the moment. Would they be willing in principle?

      Thanks
    means: { cover: 1, induction: 1 }
  - after: ["How much would the temp cost for week 3?"]
    say: "That's fine, book them. Induction too."
    means: { cover: 1, induction: 1 }
  - say: |
      Hello Saskia,

      Here's how I propose to close the gaps, and I'd like you to go ahead with it.

      | Week | Hours short | Cover |
      |---|---|---|
      | 1 | 3 | Farah, 3 h overtime |
      | 2 | 12 | Keiko, 6 h overtime; Dmitri, 6 h overtime |
      | 3 | 20 | Agency temp (book the induction too) |
      | 4 | 4 | Emeka, 4 h overtime |

      Tell me if I've misread anyone's availability.
    means: { overtime.farah.1: 3, overtime.keiko.2: 6, overtime.dmitri.2: 6, cover: 1, induction: 1, overtime.emeka.4: 4 }
  - say: "eight hrs extra for Kieko in the second week of the hotel order pls"
    means: { overtime.keiko.2: 8 }
  - after: ["Please book the temp for week 3, with an induction."]
    say: |
      Hi Saskia,

      Lena has managed to move the oven service, and the week 3 shortfall has dropped from 20 hours to 6. It no longer makes sense to bring in someone from outside.

      Please cancel both the temp and the induction, and give Emeka 6 hours of overtime in week 3 in their place.

      Sorry to mess the agency about.
    means: { cover: 0, induction: 0, overtime.emeka.3: 6 }
  - say: "Everyone except Emeka gets 2 hours of overtime in week 2."
    means: { overtime.keiko.2: 2, overtime.farah.2: 2, overtime.anton.2: 2, overtime.dmitri.2: 2 }
  - say: |
      Dear Saskia,

      I have spoken to Emeka. He offered to give up his week off to help with the hotel order, which was good of him, but a promise is a promise and he has travel booked.

      Please put his leave on the rota for 7–13 December. I'll reduce what we offer the hotel that week, so nobody else needs to make up the hours.

      With thanks
    means: { off.emeka.2: 1 }
  - say: "Add 4 hours' overtime for Dmitri in week 3 and 6 in week 4, and book the temp."
    means: { overtime.dmitri.3: 4, overtime.dmitri.4: 6, cover: 1 }
  - say: |
      Hi Saskia, thanks for bearing with me. Final answer below.

      Keiko should do five hours of overtime in the week of 30 November and another five in the week of 14 December. Farah should do four in the week of 7 December. In Christmas week I'd like Anton to do three, early in the week if possible.

      That's 17 hours altogether, which is inside the budget. Please get it on the rota today.
    means: { overtime.keiko.1: 5, overtime.keiko.3: 5, overtime.farah.2: 4, overtime.anton.4: 3 }
  - after: ["Give Anton 5 hours of overtime in week 1."]
    say: "Bump him up to 7."
    means: { overtime.anton.1: 7 }
  - after: ["Farah: 6 hours of overtime in week 3, please."]
    say: |
      Saskia,

      I gave you the wrong week for Farah, for which I apologise. The shortage is in the week Emeka is away, not in the service week.

      Please take her 6 hours of overtime out of week 3 and put them in week 2 (w/c 7 December).

      Has she already been told? If so, I'll apologise to her myself.
    means: { overtime.farah.3: 0, overtime.farah.2: 6 }
  - say: "Let's have the agency cover in the week of the 14th. Book it please."
    means: { cover: 1 }
  - say: |
      Hi Saskia,

      Checking the rota against my notes:

      - Emeka off in week 2: already there, thank you
      - Temp in week 3: already booked
      - Induction: **missing**, please book it
      - Anton's 4 hours of overtime in week 4: **missing**, please add them

      After those two I think we're all set for Elverley.

      Best
    means: { induction: 1, overtime.anton.4: 4 }
  - say: "Farah +3h overtime wk1, +3h wk3"
    means: { overtime.farah.1: 3, overtime.farah.3: 3 }
  - say: |
      Good afternoon Saskia,

      Tariq at Elverley has asked for the full 3,200 in Christmas week, and I'd like to say yes. Lena needs 12 more hours to do it.

      Please give Keiko, Dmitri and Emeka four hours of overtime apiece in w/c 21 December. None of it should fall on Christmas Eve afternoon.

      I'll confirm to the hotel when I hear back from you.

      Regards
    means: { overtime.keiko.4: 4, overtime.dmitri.4: 4, overtime.emeka.4: 4 }
  - say: "Would you kindly schedule Dmitri Prescoe for seven hours of overtime in the week commencing 30 November?"
    means: { overtime.dmitri.1: 7 }
  - say: |
      Saskia,

      Please set up the overtime in this grid (hours; a blank means nothing to book).

      | Week | Keiko | Farah | Anton | Emeka |
      |---|---|---|---|---|
      | 23 Nov | | 4 | | 4 |
      | 7 Dec | 8 | | 6 | |
      | 14 Dec | | 3 | | 5 |

      Dmitri is left out because of his evening course. I'd like to see the cost once it's entered.

      Thanks very much
    means: { overtime.farah.0: 4, overtime.emeka.0: 4, overtime.keiko.2: 8, overtime.anton.2: 6, overtime.farah.3: 3, overtime.emeka.3: 5 }
  - after: ["Put Dmitri down as off in week 4."]
    say: "Dmitri's changed his mind about that week off, take it back off the rota."
    means: { off.dmitri.4: 0 }
  - say: |
      Hi Saskia,

      Three requests and a question.

      1. Record Emeka's holiday for week 2.
      2. Confirm the agency temp for the following week.
      3. Arrange an induction for them.

      The question: if someone went off sick in week 4, could the agency send a second person at short notice? I'm not asking you to book that, I only want to know our fallback.

      Thanks
    means: { off.emeka.2: 1, cover: 1, induction: 1 }
  - say: "Not Anton, he's done enough. Give Keiko the 5 hours of overtime in week 4."
    means: { overtime.keiko.4: 5 }
  - after: ["Give Keiko and Dmitri 4 hours of overtime each in week 1."]
    say: |
      Hello Saskia,

      The hotel has raised its first week from 2,800 to 3,200, which means two more batches and about four more hours.

      Please increase Keiko and Dmitri by 2 hours each in week 1, so that both are on 6 hours of overtime.

      That should be the last change.

      Many thanks
    means: { overtime.keiko.1: 6, overtime.dmitri.1: 6 }
  - say: "emeka off wk2, temp wk3, induction. all go"
    means: { off.emeka.2: 1, cover: 1, induction: 1 }
  - say: |
      Hi Saskia,

      You said that Anton can do up to 8 extra hours a week and Farah up to 6. I don't want to run either of them at their limit, so please book a bit less:

      * Anton, 6 hours of overtime in both week 2 and week 3
      * Farah, 4 hours in those same two weeks

      This leaves us something in reserve if a batch goes wrong.

      All the best
    means: { overtime.anton.2: 6, overtime.anton.3: 6, overtime.farah.2: 4, overtime.farah.3: 4 }
  - say: "Please rota Emeka for three hours overtime in weeks one, three and four."
    means: { overtime.emeka.1: 3, overtime.emeka.3: 3, overtime.emeka.4: 3 }
  - say: |
      Saskia,

      Following our exchange, I'm authorising the staffing below for the Elverley contract (11,600 pies over four weeks). Please implement it.

      1. **Bake-ahead week:** Keiko, 3 hours' overtime.
      2. **First delivery week (30 Nov):** Keiko and Farah, 2 hours each.
      3. **Week of 7 Dec:** Dmitri, 8 hours; Emeka on leave.
      4. **Week of 14 Dec:** the agency's temp for 20 hours, with an induction.

      Please let me know of any clashes by tomorrow.

      On behalf of Thandi Uddane
    means: { overtime.keiko.0: 3, overtime.keiko.1: 2, overtime.farah.1: 2, overtime.dmitri.2: 8, off.emeka.2: 1, cover: 1, induction: 1 }
  - after: ["Give Farah 5 hours of overtime in week 4."]
    say: "Oops, I meant Keiko, not Farah. Swap them."
    means: { overtime.farah.4: 0, overtime.keiko.4: 5 }
  - say: |
      Hi Saskia,

      Keiko has asked me for the week of 30 November off for a family wedding, and I've agreed. Please put that on the rota.

      It leaves us thin for the first hotel delivery, so please also give Anton 8 hours and Emeka 6 hours of overtime that week. I have checked with them both.

      Lena knows already.

      Thanks
    means: { off.keiko.1: 1, overtime.anton.1: 8, overtime.emeka.1: 6 }
  - say: "We'll take the temp's 20 hours, so book that, and put Farah on 2 hours of overtime the same week."
    means: { cover: 1, overtime.farah.3: 2 }
  - after: ["Dmitri: 5 hours of overtime in each of weeks 2, 3 and 4."]
    say: |
      Dear Saskia,

      On reflection, three weeks running is too much to ask of Dmitri. Please amend his overtime like this:

      - Week 3: reduce from 5 hours to 2
      - Week 4: cancel it altogether

      And please book the agency temp for week 3, to take the pressure off everyone. I'll come back to you about the induction when I know who can run it.

      Regards
    means: { overtime.dmitri.3: 2, overtime.dmitri.4: 0, cover: 1 }
  - say: "Anton's happy to do 4 extra hours in the week of 14 Dec, so put him down for that."
    means: { overtime.anton.3: 4 }
  - say: |
      Hello Saskia,

      I've chosen the second of your two options, as it keeps Christmas week clear for everyone. To spell it out, please book 7 hours of overtime for Farah and 7 for Keiko in week 1, then 5 for Anton in week 2.

      The extra pies from week 1 will go in the freezer, which Lena is organising.

      Thanks for setting it out so clearly.
    means: { overtime.farah.1: 7, overtime.keiko.1: 7, overtime.anton.2: 5 }
  - say: "Two hours of overtime each for Farah and Emeka in the week of 30 Nov, thanks."
    means: { overtime.farah.1: 2, overtime.emeka.1: 2 }
notOrders:
  - "How much overtime could Keiko do in week 2?"
  - "Is the temp still available for the week of 14 December?"
  - "Don't book the induction yet."
  - "If the hotel goes for 3,200 I may need Anton for 6 extra hours in week 1. I'll confirm either way."
  - "Lena has moved the oven service to week 0 and booked two racks."
  - "Thanks for putting Farah down for 4 hours in week 3."
  - "Was Emeka really promised week 2 off?"
  - "What would 5 hours of overtime each for Dmitri and Keiko cost us?"
  - "Temp or overtime, temp or overtime... I keep going back and forth."
  - "does the temp have to have an induction or can they just start"
  - "Please don't promise anyone overtime until I've heard from Tariq."
  - "Who's off in December?"
  - "Declan suggested giving Anton 10 hours in week 4, which sounds like a lot to me."
  - "Would Farah be willing, in principle, to do 6 extra hours in Christmas week?"
  - "Keiko did 8 hours of overtime a week last December and was worn out by the end."
  - "Good to know the temp and induction are both booked. Cheers."
  - "Could you send me the current rota for weeks 1 to 4?"
  - "How late can we leave it before booking the temp?"
  - "I haven't approved any overtime for Dmitri so far, in case he asks."
  - "Hypothetically, with all five on 4 hours of overtime in week 1, how many batches is that?"
  - |
    Hi Saskia,

    I'm looking at a hotel order of up to 3,200 pies a week from 30 November. Before I decide, could you tell me:

    1. How many hours of overtime each baker is willing to do?
    2. Whether anyone has leave booked or promised?
    3. What the agency temp costs, including the induction?

    There's nothing to arrange at this stage.

    Thanks
  - |
    Saskia,

    This is only a draft, for costing. Please don't enter it or mention it to the team.

    | Baker | Wk 2 | Wk 3 |
    |---|---|---|
    | Keiko | 6 | 4 |
    | Anton | 6 | – |
    | Dmitri | 4 | 4 |

    What would it come to, and does it break anyone's limit?
  - |
    Dear Saskia,

    Thank you for sorting everything so quickly. I've told Thandi that Emeka is off in week 2, that Keiko and Farah have 6 hours of overtime each that week, and that the temp and the induction are booked. She was very pleased.

    Have a good evening.
  - |
    Hi Saskia,

    I can see two routes for week 3:

    - **Option 1:** book the temp for 20 hours, plus an induction.
    - **Option 2:** give Keiko, Anton, Dmitri and Emeka 5 hours of overtime each.

    Which do you think the team would prefer? I'll make the call this afternoon.
  - |
    Hello Saskia,

    For information only: Declan has passed 2,400 / 2,000 / 1,800 / 2,400 to the hotel, and Lena thinks that she can bake it in normal hours. If they come back wanting more, I might ask you about the temp, but we aren't there yet.

    Best
  - |
    Saskia, I'm trying to understand the rules before I ask for anything. If Anton did 8 hours of overtime in week 2 and 8 in week 3, would that take him over 48 hours? And is overtime in Christmas week paid at a higher rate? Sorry for all the questions.
  - |
    Hi Saskia,

    Please hold fire on the agency. Tariq's finance director hasn't signed yet, and I don't want to be paying for 20 hours and an induction that we can't use. I expect an answer on Wednesday and will write then.

    Thanks for your patience.
  - |
    Saskia, a note of my reasoning so far, in case it's useful. Week 2 looks about 14 hours short, so perhaps 7 each for two people. Week 3 looks 20 short, which happens to be just what the temp offers. But freezing might remove the need for both. I'm going to ask Lena next.
  - "Has anyone told the agency that we might want someone?"
  - "Emeka mentioned he's going to Lisbon in December. Lucky him!"
