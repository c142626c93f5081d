# Model-written and model-labelled.
role: rota
orders:
  - say: |
      Hi Saskia,

      We're taking on the Elverley order, which means a busier December than planned. Please put the following on the rota:

      1. Keiko Orrell: 6 hours' overtime in week 2.
      2. Anton Sorabel: 5 hours' overtime in weeks 2 and 4.
      3. Emeka Jessop: off for week 2, as I promised.
      4. The agency temp for week 3 (20 hours), with an induction beforehand.

      Let me know if any of that breaks someone's limit.

      Thanks,
      Thandi
    means: { overtime.keiko.2: 6, overtime.anton.2: 5, overtime.anton.4: 5, off.emeka.2: 1, cover: 1, induction: 1 }
  - say: "Pop Farah down for an extra 3 hours in week 1."
    means: { overtime.farah.1: 3 }
  - say: "Ring the agency and tell them we'll take the temp."
    means: { cover: 1 }
  - say: "emeka off wk2 pls"
    means: { off.emeka.2: 1 }
  - say: "Dmitri's happy to stay late, so give him seven hours of overtime in Christmas week."
    means: { overtime.dmitri.4: 7 }
  - say: |
      Morning Saskia,

      I've spoken to each of the bakers and these are the extra hours they've agreed to. Please enter them.

      | Baker | w/c 30 Nov | w/c 7 Dec | w/c 14 Dec | w/c 21 Dec |
      |---|---|---|---|---|
      | Keiko | 4 | 6 | – | 4 |
      | Anton | – | 6 | – | 3 |
      | Dmitri | 2 | 5 | – | – |

      That's 30 hours in total. Farah can't do extra at the moment, so I've left her out.

      Best,
      Thandi
    means: { overtime.keiko.1: 4, overtime.keiko.2: 6, overtime.keiko.4: 4, overtime.anton.2: 6, overtime.anton.4: 3, overtime.dmitri.1: 2, overtime.dmitri.2: 5 }
  - after: ["Give Anton 8 hours of overtime in week 2."]
    say: "He says 8 is too many. Put 5."
    means: { overtime.anton.2: 5 }
  - say: "The temp will need inducting, so could you get that in the diary?"
    means: { induction: 1 }
  - say: "Keiko and Dmitri, 4h OT each, week 3."
    means: { overtime.keiko.3: 4, overtime.dmitri.3: 4 }
  - say: |
      Saskia, I've just realised that Emeka's leave never made it onto the rota. I gave my word on the week of 7 December back in the summer, and I'm not going back on it for a hotel order. Please record it now.

      To fill the hole, I'd like Keiko, Farah, Anton and Dmitri each to do four hours of overtime that week. Would you also let me know what that comes to in wages?
    means: { off.emeka.2: 1, overtime.keiko.2: 4, overtime.farah.2: 4, overtime.anton.2: 4, overtime.dmitri.2: 4 }
  - after: ["Please book the agency temp for week 3."]
    say: "We can manage without the temp now. Please stand the agency down."
    means: { cover: 0 }
  - say: "plz giv Kieko 5 hrs overtme in week 4"
    means: { overtime.keiko.4: 5 }
  - say: "Temp plus induction: go ahead with both."
    means: { cover: 1, induction: 1 }
  - say: |
      Hello Saskia,

      Thanks for the agency's details. Having compared the cost with overtime, I'd like to go ahead:

      - Book the temp for the 20 hours in w/c 14 December.
      - Book the induction, since they can't work on the floor without it.

      I'm not approving any overtime yet; that depends on what the hotel says.

      Kind regards,
      Thandi
    means: { cover: 1, induction: 1 }
  - say: "Two extra hours a week for Anton in weeks 1 to 4, please."
    means: { overtime.anton.1: 2, overtime.anton.2: 2, overtime.anton.3: 2, overtime.anton.4: 2 }
  - say: "Farah has asked for the week of 23 November off and I've said yes. Please put it on the rota."
    means: { off.farah.0: 1 }
  - say: "Give Dmitri 6 hours' overtime in week 1. Sorry, week 2."
    means: { overtime.dmitri.2: 6 }
  - say: |
      Hi Saskia,

      Lena is baking 1,200 ahead for the freezer in the week of 23 November, and says she needs another eight hours of labour to do it. Please split that evenly between Emeka and Anton, as overtime: four hours apiece.

      Emeka also needs to be shown as on leave for w/c 7 December, so please add that while you're in there.

      Cheers,
      Thandi
    means: { overtime.emeka.0: 4, overtime.anton.0: 4, off.emeka.2: 1 }
  - say: "I'm approving 3 hours of overtime for Emeka in week three."
    means: { overtime.emeka.3: 3 }
  - say: "Could you block out the week of the 7th of December as holiday for Emeka?"
    means: { off.emeka.2: 1 }
  - after: ["Put Farah on 4 hours' overtime in week 3."]
    say: "Oops, wrong person. Take that off Farah and give it to Keiko."
    means: { overtime.farah.3: 0, overtime.keiko.3: 4 }
  - say: |
      Saskia,

      **Staffing for the Elverley order (final)**

      Week 1
      - Emeka +5h

      Week 2
      - Emeka on leave
      - Keiko +6h
      - Dmitri +6h

      Week 3
      - Agency temp, 20h (please book the induction too)

      Week 4
      - Emeka +4h
      - Anton +4h

      Please get all of this onto the rota today so people can plan around it.

      Thandi
    means: { overtime.emeka.1: 5, off.emeka.2: 1, overtime.keiko.2: 6, overtime.dmitri.2: 6, cover: 1, induction: 1, overtime.emeka.4: 4, overtime.anton.4: 4 }
  - say: "anton +6 wk2, +3 wk3"
    means: { overtime.anton.2: 6, overtime.anton.3: 3 }
  - say: "All five bakers get 2 hours' overtime in Christmas week. Please add it."
    means: { overtime.keiko.4: 2, overtime.farah.4: 2, overtime.anton.4: 2, overtime.dmitri.4: 2, overtime.emeka.4: 2 }
  - say: "Let's have the agency person in for the week of the 14th."
    means: { cover: 1 }
  - say: |
      Dear Saskia,

      You were quite right to point out that Dmitri would be over his weekly limit. Please reduce his week 2 overtime from 10 hours to 6, and give the remaining 4 hours to Farah, who has none so far that week.

      Thank you for catching it.

      Thandi
    means: { overtime.dmitri.2: 6, overtime.farah.2: 4 }
  - after: ["Give Keiko 5 hours of overtime in weeks 1 and 2."]
    say: "Cancel Keiko's week 1 overtime, we don't need it."
    means: { overtime.keiko.1: 0 }
  - say: "Would you be able to rota Keiko Orrell for eight additional hours w/c 7 Dec? Thanks."
    means: { overtime.keiko.2: 8 }
  - say: "book the inducton for the temp"
    means: { induction: 1 }
  - say: |
      Hi Saskia, here's where we've landed.

      The hotel is getting 2,600 a week. Lena has moved the oven service to week 0, and Declan is arranging the van. What's left is people:

      | Who | What | When |
      |---|---|---|
      | Farah Carmody | 3 hours overtime | Week 1 |
      | Anton Sorabel | 7 hours overtime | Week 2 |
      | Emeka Jessop | Time off | Week 2 |
      | Agency temp | 20 hours | Week 3 |
      | Agency temp | Induction | Before first shift |

      Please book everything in the table and tell me if you hit a snag.
    means: { overtime.farah.1: 3, overtime.anton.2: 7, off.emeka.2: 1, cover: 1, induction: 1 }
  - say: "Make sure Emeka gets week 2 off, and put Anton on 6 hours' overtime to cover."
    means: { off.emeka.2: 1, overtime.anton.2: 6 }
  - say: "4.5 hours OT for Dmitri, week of 30/11."
    means: { overtime.dmitri.1: 4.5 }
  - after: ["Please give Dmitri 3 hours' overtime in week 4."]
    say: "And the same for Emeka."
    means: { overtime.emeka.4: 3 }
  - say: |
      Saskia,

      I'm sorry to say the Elverley order has fallen through, so we need to undo last week's arrangements:

      1. Cancel the agency temp.
      2. Cancel the induction.
      3. Remove Keiko's 6 hours of overtime in week 2.
      4. Remove Anton's 4 hours of overtime in week 4.

      Please pass on my thanks to them for being willing.

      Thandi
    means: { cover: 0, induction: 0, overtime.keiko.2: 0, overtime.anton.4: 0 }
  - say: "No overtime to add for now, just book the temp."
    means: { cover: 1 }
  - say: "Farah can do five more hours in the first week of the order and five in the last. Please put her down for both."
    means: { overtime.farah.1: 5, overtime.farah.4: 5 }
  - say: |
      Good morning Saskia,

      Lena's plan leaves us twelve hours short in the week commencing 7 December. I'd like to cover it with our own people: Keiko for five hours, Anton for four and Dmitri for three. Please book those as overtime.

      Separately, does the agency need much notice? I may want the temp the week after, but I haven't decided.

      Many thanks,
      Thandi
    means: { overtime.keiko.2: 5, overtime.anton.2: 4, overtime.dmitri.2: 3 }
  - say: "Mark Anton as away in week 1."
    means: { off.anton.1: 1 }
  - say: "Get the temp booked and inducted, please, Saskia."
    means: { cover: 1, induction: 1 }
  - say: "An extra hour for Keiko in week 0, please."
    means: { overtime.keiko.0: 1 }
  - say: |
      Hi Saskia,

      Could you set up a regular overtime pattern for the hotel period (weeks 1–4)?

      * Keiko: 3 hours every week
      * Dmitri: 4 hours every week except week 3

      Both have told me they'd welcome the money before Christmas. By my count that's 24 hours altogether.

      Thanks so much,
      Thandi
    means: { overtime.keiko.1: 3, overtime.keiko.2: 3, overtime.keiko.3: 3, overtime.keiko.4: 3, overtime.dmitri.1: 4, overtime.dmitri.2: 4, overtime.dmitri.4: 4 }
  - after: ["Anton to do 5 hours of overtime in week 3, please."]
    say: "Move those to week 4, would you? The oven's out in week 3."
    means: { overtime.anton.3: 0, overtime.anton.4: 5 }
  - say: "Week 2 overtime: Keiko 6, Farah 2, Anton 6."
    means: { overtime.keiko.2: 6, overtime.farah.2: 2, overtime.anton.2: 6 }
  - say: "Please honour the week off I promised Emeka and get it on the rota."
    means: { off.emeka.2: 1 }
  - say: |
      Saskia, thanks for confirming that the temp is booked. One thing I missed: the agency's terms say that nobody can start without a food-safety induction. Please arrange one ahead of their first shift.

      Also, because they'll need some supervising, please add 2 hours' overtime for Farah in week 3.

      T.
    means: { induction: 1, overtime.farah.3: 2 }
  - say: "dimitri 8 hrs overtime the wk before xmas week (14th)"
    means: { overtime.dmitri.3: 8 }
  - say: "Schedule Emeka for 6 hours on top of normal in week 1 and again in week 3."
    means: { overtime.emeka.1: 6, overtime.emeka.3: 6 }
  - after: ["Put Dmitri down as off in week 1."]
    say: "Dmitri's trip has fallen through, so take that time off back off the rota."
    means: { off.dmitri.1: 0 }
  - say: |
      Hello Saskia,

      Three things, in order of urgency:

      First, the agency can only hold the temp until Wednesday, so please confirm the booking today. Second, put their induction in the calendar. Third, and less pressing, Anton has volunteered for six hours of overtime in the week of 21 December, which I'm glad to approve, so please add it.

      I know it's a lot on a Monday.

      Warm wishes,
      Thandi
    means: { cover: 1, induction: 1, overtime.anton.4: 6 }
  - say: "Keiko for 4 extra hours in week 4, actually make it 6."
    means: { overtime.keiko.4: 6 }
  - say: "Yes please to the 20 hours of agency cover."
    means: { cover: 1 }
  - say: |
      Saskia, please enter this overtime (hours):

      | Week | Keiko | Farah | Anton | Dmitri |
      |---|---|---|---|---|
      | 2 | 5 | 3 | 5 | 5 |
      | 4 | 2 | 2 | 4 | 4 |

      Reasoning: the shops need 5,000 in both of those weeks, so they're the tightest. I think this keeps everyone under 48 hours, but please tell me if not.
    means: { overtime.keiko.2: 5, overtime.farah.2: 3, overtime.anton.2: 5, overtime.dmitri.2: 5, overtime.keiko.4: 2, overtime.farah.4: 2, overtime.anton.4: 4, overtime.dmitri.4: 4 }
  - say: "I need Anton in for three more hours in each of the first two hotel weeks. Can you sort it?"
    means: { overtime.anton.1: 3, overtime.anton.2: 3 }
  - say: "Everyone except Emeka does 3 hours of overtime in week 2. Please rota it."
    means: { overtime.keiko.2: 3, overtime.farah.2: 3, overtime.anton.2: 3, overtime.dmitri.2: 3 }
  - after: ["Overtime please: Keiko 6 hours in week 2, Dmitri 6 hours in week 2."]
    say: |
      Hi Saskia,

      A correction to what I sent earlier. Lena has trimmed the week 2 bake to 2,200, so we need fewer hours than I thought. Please bring Dmitri down to 2 hours.

      Apologies for the back and forth.

      Thandi
    means: { overtime.dmitri.2: 2 }
  - say: "Give Keiko Christmas week off."
    means: { off.keiko.4: 1 }
  - say: "OT approved: Farah Carmody, 6h, w/c 14 Dec. Pls enter."
    means: { overtime.farah.3: 6 }
  - say: |
      Hi Saskia,

      I've decided against using the agency, since 20 hours is more than we need and the induction eats into it. We haven't booked anything with them, so there's nothing to undo.

      For week 3, please put Emeka on 5 hours of overtime and Keiko on 4. Emeka will be just back from leave and has said that's fine.

      Regards,
      Thandi
    means: { overtime.emeka.3: 5, overtime.keiko.3: 4 }
  - say: "Sign the temp up for week three and put Emeka's week 2 leave in."
    means: { cover: 1, off.emeka.2: 1 }
  - say: "Up Anton's overtime in week 2 to 7 hours."
    means: { overtime.anton.2: 7 }
  - say: |
      Saskia,

      To do, please:

      - [ ] Leave: Emeka, 7–13 December
      - [ ] Overtime: Dmitri, 5 hrs, 7–13 December
      - [ ] Overtime: Farah, 4 hrs, 30 November–6 December
      - [ ] Agency: book temp + induction

      For information only: Lena has two freezer racks reserved and the service stays on the 14th.

      Thanks, Thandi
    means: { off.emeka.2: 1, overtime.dmitri.2: 5, overtime.farah.1: 4, cover: 1, induction: 1 }
  - after: ["What would 5 hours of overtime for Keiko in week 1 cost?"]
    say: "That's fine, book it."
    means: { overtime.keiko.1: 5 }
  - say: "Farah 2 hrs and Dmitri 5 hrs overtime, both in the week starting 21st Dec."
    means: { overtime.farah.4: 2, overtime.dmitri.4: 5 }
  - say: |
      Hi Saskia,

      I hope you had a good weekend. I've had a word with Anton, who is saving for a car and would like as many hours as we can sensibly offer. Please schedule him for overtime as follows: 4 hours in week 0, 6 in week 1, 8 in week 2 and 6 in week 4.

      Is there a rule about consecutive long weeks that I should know about?

      Thandi
    means: { overtime.anton.0: 4, overtime.anton.1: 6, overtime.anton.2: 8, overtime.anton.4: 6 }
  - say: "Scrap Farah's overtime in weeks 2 and 3."
    means: { overtime.farah.2: 0, overtime.farah.3: 0 }
  - say: "Don't forget to book the temp's induction."
    means: { induction: 1 }
  - say: |
      Saskia, the hotel has signed, so the provisional plan we discussed is now live. To restate it so nothing is lost:

      1. Emeka is off w/c 7 Dec. Please enter that first.
      2. Keiko and Anton each work 7 extra hours w/c 7 Dec.
      3. Keiko and Emeka each work 3 extra hours w/c 21 Dec.

      Total overtime: 20 hours. Please confirm when it's on the rota.
    means: { off.emeka.2: 1, overtime.keiko.2: 7, overtime.anton.2: 7, overtime.keiko.4: 3, overtime.emeka.4: 3 }
  - say: "can u add ten hours ovetime for emeka in wk 4"
    means: { overtime.emeka.4: 10 }
  - say: |
      Hi Saskia,

      Two leave requests have come to me and I'm approving both, so please add them to the rota:

      - Dmitri Prescoe: the week of 23 November
      - Emeka Jessop: the week of 7 December

      We can absorb Dmitri's week easily, as the shops only need 4,400 then. For Emeka's week, please give Farah 5 hours' overtime.

      Thank you,
      Thandi
    means: { off.dmitri.0: 1, off.emeka.2: 1, overtime.farah.2: 5 }
  - say: "Have Keiko work six hours over in the second week of the order, and bring in the temp for the third."
    means: { overtime.keiko.2: 6, cover: 1 }
notOrders:
  - "How much overtime is Keiko allowed in a week?"
  - "Would Anton be up for 6 extra hours in week 2, do you think?"
  - "Please don't book the temp until I say so."
  - "If the hotel takes the full 3,200, I'll probably want Dmitri on 8 hours' overtime in week 4."
  - "Thanks for sorting Emeka's week 2 off and Farah's 3 hours."
  - "Lena's moved the oven service to week 0 and booked two racks."
  - |
    Hi Saskia,

    I'm costing some options and would like your view. Nothing here is to be booked.

    | Option | Week 2 | Week 3 |
    |---|---|---|
    | A | Keiko 6h, Anton 6h | temp + induction |
    | B | Keiko 4h, Anton 4h, Dmitri 4h | Emeka 8h |

    What would each come to, and which would the team prefer?

    Thanks,
    Thandi
  - "does the temp really need an induction?"
  - "Is Emeka's week off already on the rota?"
  - "I keep going back and forth between 5 hours for Farah in week 3 and just getting the temp."
  - "Dmitri did 10 hours of overtime last Christmas week and was worn out."
  - |
    Morning Saskia,

    Before I reply to Elverley I need to understand our staffing:

    1. What are each baker's contracted hours?
    2. Who is willing to do overtime in weeks 1–4, and how much?
    3. Is anyone on leave apart from Emeka?
    4. When would we have to book the temp and the induction by?

    No rush, this afternoon is fine.

    Thandi
  - "What happens to week 2 if Emeka's off and nobody does overtime?"
  - "Hold fire on Anton's 4 hours, I haven't made my mind up about adding them."
  - "The agency emailed to say they have someone for 20 hours in the week of the 14th."
  - |
    Saskia, I've looked over the rota you sent: Keiko with 6 hours in week 2, Anton with 4 in week 4, Emeka off in week 2, and the temp and induction both in. It all matches my notes. You've saved me a lot of worry, thank you.
  - "Could we legally give Farah 12 extra hours in Christmas week?"
  - "Just price up 4 hours each for Keiko and Dmitri in week 1 for me."
  - |
    Hi Saskia,

    A heads-up only. Elverley Hotels have asked about a big mince pie order starting 30 November. Should it go ahead, I expect we'd need around 15 hours of overtime in week 2 and perhaps the agency temp in week 3. I'm talking to Lena and Declan first and will send you proper instructions if it comes off.

    Thandi
  - "Say we skipped the temp and Emeka did 8 hours extra in week 3. Would that be enough?"
