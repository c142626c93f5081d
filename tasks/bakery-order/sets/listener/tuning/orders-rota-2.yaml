# Model-written and model-labelled.
role: rota
orders:
  - say: |
      Hi Saskia,

      We're going ahead with the Elverley order, so please set up the following:

      1. Keiko: 6 hours' overtime in week 2 and 4 in week 3.
      2. Anton: 5 hours' overtime in week 2.
      3. Put Emeka down as off in week 2, as he was promised.
      4. Book the agency temp and the induction.

      Tell me if anyone is unhappy about it.

      Thanks,
      Thandi
    means: { overtime.keiko.2: 6, overtime.keiko.3: 4, overtime.anton.2: 5, off.emeka.2: 1, cover: 1, induction: 1 }
  - say: "Farah, 4 hrs OT, week 1 please."
    means: { overtime.farah.1: 4 }
  - say: "Let's have the temp. Could you book it?"
    means: { cover: 1 }
  - say: "Emeka's week off (7-13 Dec) isn't on the rota. Please add it."
    means: { off.emeka.2: 1 }
  - say: "Put Dmitri down for five extra hours in Christmas week."
    means: { overtime.dmitri.4: 5 }
  - say: |
      Saskia,

      Here's the overtime I'd like entered, in hours:

      | Baker | Week 1 | Week 2 | Week 3 | Week 4 |
      |---|---|---|---|---|
      | Keiko | 3 | 5 | 4 | 3 |
      | Farah | 2 | 5 | 4 | 2 |
      | Dmitri | 2 | 4 | 2 | 4 |

      That's 40 hours in all. Please confirm once it's on the rota.

      Thandi
    means: { overtime.keiko.1: 3, overtime.keiko.2: 5, overtime.keiko.3: 4, overtime.keiko.4: 3, overtime.farah.1: 2, overtime.farah.2: 5, overtime.farah.3: 4, overtime.farah.4: 2, overtime.dmitri.1: 2, overtime.dmitri.2: 4, overtime.dmitri.3: 2, overtime.dmitri.4: 4 }
  - after: ["Give Anton 6 hours of overtime in week 3."]
    say: "He can only manage 4, so change it to that."
    means: { overtime.anton.3: 4 }
  - say: "book the agancy temp + inducton pls"
    means: { cover: 1, induction: 1 }
  - say: "Keiko and Farah to do 3 hours' overtime each in w/c 30 Nov."
    means: { overtime.keiko.1: 3, overtime.farah.1: 3 }
  - say: |
      Good morning Saskia,

      Lena tells me we're 20 baker-hours short in the week of 14 December. The agency's temp covers exactly that, so please confirm the booking with Handsworthy. I understand she can't work without an induction, so book that too.

      I'm not asking for any overtime at this stage.

      Best,
      Thandi
    means: { cover: 1, induction: 1 }
  - after: ["Please book the agency temp."]
    say: "Oh, and the induction too."
    means: { induction: 1 }
  - say: "Give all five bakers 2 hours of overtime in week 4."
    means: { overtime.keiko.4: 2, overtime.farah.4: 2, overtime.anton.4: 2, overtime.dmitri.4: 2, overtime.emeka.4: 2 }
  - after: ["Give Farah 5 hours' overtime in week 2."]
    say: "Please take Farah's week 2 overtime off again, it's not needed."
    means: { overtime.farah.2: 0 }
  - say: "For the bake-ahead week, 23 Nov, give Emeka six hours overtime."
    means: { overtime.emeka.0: 6 }
  - say: |
      Hi Saskia,

      Thanks for reminding me about Emeka. A promise is a promise, so please record his leave for week 2. To fill the gap, give each of the other four bakers 4 hours of overtime that week (16 hours in total).

      Does that keep everyone within their limits?

      Thandi
    means: { off.emeka.2: 1, overtime.keiko.2: 4, overtime.farah.2: 4, overtime.anton.2: 4, overtime.dmitri.2: 4 }
  - say: "Can you put Anton on for an extra 3 hours a week in weeks 1 through 4? Thanks."
    means: { overtime.anton.1: 3, overtime.anton.2: 3, overtime.anton.3: 3, overtime.anton.4: 3 }
  - say: "Give Keiko 8 hours' overtime in week 3. Actually no, 6."
    means: { overtime.keiko.3: 6 }
  - say: "Mark Dmitri as on holiday in week 0."
    means: { off.dmitri.0: 1 }
  - say: |
      Saskia, please action today:

      **Week 0 (23 Nov)**
      - Anton: 4h overtime
      - Emeka: 4h overtime

      **Week 2 (7 Dec)**
      - Emeka: off
      - Keiko: 6h overtime

      **Week 3 (14 Dec)**
      - Book the temp (20h), plus induction

      Lena is sorting out the freezer side.
    means: { overtime.anton.0: 4, overtime.emeka.0: 4, off.emeka.2: 1, overtime.keiko.2: 6, cover: 1, induction: 1 }
  - say: "I'm approving 7 hours of overtime for Farah Carmody in the week of 14 December. Please rota it."
    means: { overtime.farah.3: 7 }
  - say: "Please get the temp's induction in the diary."
    means: { induction: 1 }
  - after: ["Book the temp and the induction for week 3."]
    say: "We've moved the oven service so we can cope on our own. Cancel both."
    means: { cover: 0, induction: 0 }
  - say: "wk 2 overtime: keiko 5, anton 3, dmitri 4. pls add"
    means: { overtime.keiko.2: 5, overtime.anton.2: 3, overtime.dmitri.2: 4 }
  - say: |
      Dear Saskia,

      I've spoken to Keiko and Dmitri and both are willing. Please give Keiko four hours of overtime in each of weeks one and two, and Dmitri four hours in each of weeks three and four, so that neither has a whole month of long days.

      Farah has said she'd rather not, so I haven't included her.

      Kind regards,
      Thandi
    means: { overtime.keiko.1: 4, overtime.keiko.2: 4, overtime.dmitri.3: 4, overtime.dmitri.4: 4 }
  - say: "Give Emeka the week of 7 December off and Anton 6 hours' overtime that same week."
    means: { off.emeka.2: 1, overtime.anton.2: 6 }
  - say: "Tell the agency yes for the 20 hours in week 3."
    means: { cover: 1 }
  - after: ["Give Keiko 4 hours' overtime in week 1."]
    say: "Same for Dmitri please."
    means: { overtime.dmitri.1: 4 }
  - say: |
      Hi Saskia,

      Status: Tariq has accepted 11,600 pies, Lena has booked two racks, and Declan has the van. The last piece is staffing. Please enter:

      | Who | When | What |
      |---|---|---|
      | Farah | w/c 30 Nov | 3 hours overtime |
      | Emeka | w/c 7 Dec | Leave |
      | Anton | w/c 7 Dec | 8 hours overtime |
      | Agency temp | w/c 14 Dec | Book, with induction |
      | Emeka | w/c 21 Dec | 5 hours overtime |

      Thank you!
      Thandi
    means: { overtime.farah.1: 3, off.emeka.2: 1, overtime.anton.2: 8, cover: 1, induction: 1, overtime.emeka.4: 5 }
  - say: "One hour of overtime for Dmitri in week three, please."
    means: { overtime.dmitri.3: 1 }
  - say: "Book the temp now. I'll come back to you about the induction."
    means: { cover: 1 }
  - say: "give kieko 4 hrs ovetime in week 4"
    means: { overtime.keiko.4: 4 }
  - say: |
      Saskia,

      I've decided against the agency: by the time we've paid for the induction it's dearer than using our own people. Instead, for week 3, please put Keiko, Anton and Emeka on 5 hours' overtime each and Farah on 3.

      That's 18 hours, which Lena says is enough.

      Thandi
    means: { overtime.keiko.3: 5, overtime.anton.3: 5, overtime.emeka.3: 5, overtime.farah.3: 3 }
  - after: ["Put Dmitri on 5 hours' overtime in week 1."]
    say: "I meant week 2, not week 1. Please move it."
    means: { overtime.dmitri.1: 0, overtime.dmitri.2: 5 }
  - say: "Farah has asked for Christmas week off and I've said yes. Put it on the rota please."
    means: { off.farah.4: 1 }
  - say: "Anton +4h in week 2, +2h in week 3. Please enter as overtime."
    means: { overtime.anton.2: 4, overtime.anton.3: 2 }
  - say: |
      Hello Saskia,

      Three requests, in order of urgency:

      1. Secure the agency temp for week 3 before someone else takes her.
      2. Schedule her induction.
      3. Add Emeka's promised leave (week 2) to the rota.

      Also a question: how much overtime could Keiko do in week 2, if it came to that? Don't add any yet.

      Thandi
    means: { cover: 1, induction: 1, off.emeka.2: 1 }
  - say: "Everyone except Emeka gets 3 hours' overtime in week 2. Please put it in."
    means: { overtime.keiko.2: 3, overtime.farah.2: 3, overtime.anton.2: 3, overtime.dmitri.2: 3 }
  - say: "Would you be able to put Emeka down for 4 hours' overtime in weeks 1 and 3? He's already agreed, so go ahead."
    means: { overtime.emeka.1: 4, overtime.emeka.3: 4 }
  - after: ["Give Keiko 4 hours' overtime in weeks 2 and 3."]
    say: "Cancel her week 3 hours."
    means: { overtime.keiko.3: 0 }
  - say: |
      Hi Saskia,

      We're baking 1,200 pies ahead in the week of 23 November, which needs about 9 extra hours. Please split that evenly as overtime between Farah, Anton and Dmitri, so 3 hours each.

      Nothing for the December weeks yet.

      Cheers,
      Thandi
    means: { overtime.farah.0: 3, overtime.anton.0: 3, overtime.dmitri.0: 3 }
  - say: "Temp: yes. Induction: yes. Please book."
    means: { cover: 1, induction: 1 }
  - say: "I'd like Keiko on ten hours of overtime in the week before the hotel order starts."
    means: { overtime.keiko.0: 10 }
  - say: "Give Anton, sorry, I mean Dmitri, 3 hours' overtime in week 4."
    means: { overtime.dmitri.4: 3 }
  - say: |
      Saskia,

      Please add this overtime to the rota:

      - Keiko Orrell: 4 hours a week in weeks 1-4 (16 in total)
      - Anton Sorabel: 6 hours in week 2 only

      And please make sure Emeka Jessop is entered as off for week 2. I'd hate for that to be forgotten in the rush.

      Many thanks,
      Thandi
    means: { overtime.keiko.1: 4, overtime.keiko.2: 4, overtime.keiko.3: 4, overtime.keiko.4: 4, overtime.anton.2: 6, off.emeka.2: 1 }
  - say: "Emeka off wk2 pls"
    means: { off.emeka.2: 1 }
  - after: ["Is Farah free to do 5 hours of overtime in week 3?"]
    say: "Good, put her down for those 5 hours then."
    means: { overtime.farah.3: 5 }
  - say: "Line up the agency cover for w/c 14 Dec, and give Dmitri 2 hours' overtime that week."
    means: { cover: 1, overtime.dmitri.3: 2 }
  - after: ["Give Keiko 6 hours' overtime in week 2 and Anton 4."]
    say: |
      Hi Saskia,

      A correction to my last message, having seen that Keiko would go over her limit. For week 2:

      - Keiko: reduce from 6 hours to 3
      - Anton: increase from 4 hours to 7

      The total is still 10. Sorry for the extra work.

      Thandi
    means: { overtime.keiko.2: 3, overtime.anton.2: 7 }
  - say: "Please schedule 2.5 hours of overtime for Farah in week 1."
    means: { overtime.farah.1: 2.5 }
  - say: "Leave Keiko's hours alone, but give Emeka 3 hours' overtime in week 4."
    means: { overtime.emeka.4: 3 }
  - say: |
      Morning Saskia,

      Christmas week is heavier than I'd realised: 5,000 for the shops and 3,200 for the hotel. Could you please put Farah and Emeka on six hours' overtime apiece for w/c 21 December, and Anton on two?

      Do thank them from me. I'll bring in breakfast on the 23rd.

      Thandi
    means: { overtime.farah.4: 6, overtime.emeka.4: 6, overtime.anton.4: 2 }
  - say: "Anton's taking week 1 as leave. Rota it, please."
    means: { off.anton.1: 1 }
  - after: ["Put Dmitri down as off in week 3."]
    say: "Dmitri's trip has fallen through, so remove that time off."
    means: { off.dmitri.3: 0 }
  - say: "4h overtime each for Farah & Dmitri, weeks 2-3. Go ahead."
    means: { overtime.farah.2: 4, overtime.farah.3: 4, overtime.dmitri.2: 4, overtime.dmitri.3: 4 }
  - say: |
      Subject: December rota, final

      Saskia,

      Please enter the overtime below.

      | Week | Keiko | Anton | Emeka |
      |---|---|---|---|
      | 0 (23 Nov) | 2 | 2 | 5 |
      | 3 (14 Dec) | 4 | 3 | 6 |

      In addition, book the temp for week 3 and arrange her induction. What's the total wage cost of all this?

      Thandi
    means: { overtime.keiko.0: 2, overtime.anton.0: 2, overtime.emeka.0: 5, overtime.keiko.3: 4, overtime.anton.3: 3, overtime.emeka.3: 6, cover: 1, induction: 1 }
  - say: "Please hire the temp and get them inducted."
    means: { cover: 1, induction: 1 }
  - say: "Emeka wants extra hours before his holiday, so give him 8 of overtime in week one."
    means: { overtime.emeka.1: 8 }
  - say: |
      Thanks Saskia, I'd missed that the temp can't start without being inducted. Since the temp herself is already confirmed, all that's left is the induction: please book it for whichever day suits the bakehouse.

      I appreciate you catching it.
    means: { induction: 1 }
  - after: ["Give Farah 3 hours' overtime in week 1."]
    say: "And 4 in week 2."
    means: { overtime.farah.2: 4 }
  - say: "Could Keiko be put on the rota for 5 hours' overtime w/c 7th Dec please"
    means: { overtime.keiko.2: 5 }
  - after: ["Give Anton 4 hours' overtime in weeks 1 and 2, and book the temp."]
    say: |
      Saskia,

      Unfortunately Elverley have gone with another supplier. Please:

      1. Cancel Anton's overtime in weeks 1 and 2.
      2. Cancel the agency temp.

      Let me know if the agency wants a cancellation fee.

      Thandi
    means: { overtime.anton.1: 0, overtime.anton.2: 0, cover: 0 }
  - say: "Two hours OT for Anton in each of weeks 0, 1 and 4."
    means: { overtime.anton.0: 2, overtime.anton.1: 2, overtime.anton.4: 2 }
  - say: "Honour Emeka's promised week off and put it on the rota."
    means: { off.emeka.2: 1 }
  - say: |
      Hi Saskia,

      I've tried to share the load fairly, one heavy week per person. Please give 6 hours of overtime to Emeka in week 1, to Farah in week 2, to Dmitri in week 3 and to Keiko in week 4.

      Anton did more than his share in October, so he sits this one out.

      Thandi
    means: { overtime.emeka.1: 6, overtime.farah.2: 6, overtime.dmitri.3: 6, overtime.keiko.4: 6 }
  - say: "dmitri 6 hours overtime week of 14th dec, and book temp"
    means: { overtime.dmitri.3: 6, cover: 1 }
  - after: ["Give Emeka 3 hours' overtime in week 3."]
    say: "Bump that up to five."
    means: { overtime.emeka.3: 5 }
  - say: "Please put both Keiko and Anton down as off in the week of 23 November."
    means: { off.keiko.0: 1, off.anton.0: 1 }
  - say: |
      Saskia,

      Lena's plan has us 12 hours short in week 2 and 24 short in week 3. Here's how I'd like to close the gaps; please book it all.

      Week 2: Farah and Dmitri do 6 hours' overtime each.
      Week 3: the agency temp does 20 hours (induction needed, please arrange) and Keiko does the other 4 as overtime.

      Thandi
    means: { overtime.farah.2: 6, overtime.dmitri.2: 6, cover: 1, induction: 1, overtime.keiko.3: 4 }
  - say: "Add 3 hours' overtime for Farah in week 4. Is she still OK with early starts?"
    means: { overtime.farah.4: 3 }
  - after: ["What does the agency temp cost?"]
    say: "That's fine, book her."
    means: { cover: 1 }
  - say: |
      Hi Saskia, hope the morning's going well.

      Just one thing from me. Dmitri came to see me and offered to stay late during the hotel order. Please take him up on it: five hours of overtime per week for the weeks beginning 30 November, 7 December and 14 December. He's with family in the evenings in Christmas week, so I haven't asked about that one.

      Thandi
    means: { overtime.dmitri.1: 5, overtime.dmitri.2: 5, overtime.dmitri.3: 5 }
  - say: "Overtime for week 1 please: Keiko four hours, Emeka two."
    means: { overtime.keiko.1: 4, overtime.emeka.1: 2 }
  - after: ["Give Keiko 5 hours' overtime in week 4."]
    say: "Take those hours off Keiko and give them to Farah instead."
    means: { overtime.keiko.4: 0, overtime.farah.4: 5 }
  - say: |
      Saskia,

      Confirming what we discussed, so you have it in writing. Please go ahead and:

      a) enter Emeka's time off for 7-13 December;
      b) enter 7 hours' overtime for Keiko and 7 for Farah in that week;
      c) book the Handsworthy temp for the following week, together with the induction.

      Regards,
      Thandi Uddane
    means: { off.emeka.2: 1, overtime.keiko.2: 7, overtime.farah.2: 7, cover: 1, induction: 1 }
  - say: "Stick Anton on for 5 hrs overtime xmas week, ta"
    means: { overtime.anton.4: 5 }
  - say: |
      Hi Saskia,

      The hotel order is smaller than expected (2,400 a week), so we only need a light touch:

      1. Farah: 2 hours of overtime in week 3
      2. Anton: 2 hours of overtime in week 3
      3. Emeka: time off in week 2

      Please put those three on the rota. If Tariq increases the order I may ask about the temp later.

      Thandi
    means: { overtime.farah.3: 2, overtime.anton.3: 2, off.emeka.2: 1 }
  - say: "Set Dmitri's overtime for week 0 at 4 hours."
    means: { overtime.dmitri.0: 4 }
  - say: |
      Hello Saskia,

      Keiko has agreed to a heavy first fortnight in return for a proper break. Please give her 8 hours' overtime in week 1 and 8 in week 2, then put her down as off for week 4.

      Could you let her know once it's entered?

      Thanks,
      Thandi
    means: { overtime.keiko.1: 8, overtime.keiko.2: 8, off.keiko.4: 1 }
  - say: "We need the agency person for week 3 after all, so please make the booking."
    means: { cover: 1 }
  - say: |
      Saskia,

      Lena has moved the service to week 0, which means the oven is free all of week 3 and the limit is now hands. Please give every one of the five bakers 3 hours of overtime in week 3 (15 hours altogether).

      I'll review week 4 with you on Thursday.

      Thandi
    means: { overtime.keiko.3: 3, overtime.farah.3: 3, overtime.anton.3: 3, overtime.dmitri.3: 3, overtime.emeka.3: 3 }
notOrders:
  - "How much overtime is Keiko allowed in a week?"
  - "Is the temp still available for week 3?"
  - "Don't book the induction yet."
  - "If the hotel signs, I might need Anton for 6 extra hours in week 2."
  - "Thanks for putting Farah down for 4 hours in week 1."
  - |
    Hi Saskia,

    I'm costing a possible plan and would like your view before anything is booked:

    | Baker | Week 2 | Week 3 |
    |---|---|---|
    | Keiko | 6 | 4 |
    | Anton | 5 | 4 |

    Would those overtime hours be within the rules, and what would they come to?

    Thandi
  - "Was Emeka definitely promised week 2 off?"
  - "Lena has booked two racks and moved the service to week 0."
  - "What does the induction involve, and who'd run it?"
  - "I keep going back and forth between the temp and giving Dmitri 8 hours."
  - "Would Farah be willing to do 5 hours in Christmas week, do you think?"
  - "Please wait before you speak to the agency."
  - |
    Saskia,

    Some background on the Elverley enquiry. They want up to 3,200 pies a week from 30 November. Could you tell me:

    1. Who is open to overtime, and how many hours?
    2. Is anyone away in December?
    3. How much notice does the agency need to book a temp?

    I'm only gathering information for now.

    Thandi
  - "Anton did 10 hours of overtime a week last December and was shattered."
  - "whats cheaper, temp for 20h or 4h overtime for all five"
  - "Has the induction been booked?"
  - "Say we gave everyone 3 hours in week 3. How many more batches is that?"
  - "Keiko mentioned she might want some time off in January."
  - "I haven't approved any overtime yet, whatever Declan has told you."
  - |
    Thanks Saskia, that's everything I needed. I've noted your confirmation that Keiko has 6 hours in week 2, Emeka is off that week, and the temp and induction are booked. I'll pass it on to Lena. Have a good evening.
  - "Can the temp work without an induction?"
  - "Could you send me the current rota for weeks 0 to 4?"
  - "Lena reckons we should book the temp. I want to see the numbers first."
  - "What happens to week 2 if Emeka is off and nobody does overtime?"
  - "No decision on Dmitri's 5 hours until tomorrow."
  - |
    Hi Saskia,

    Thinking out loud here. One route is the temp plus induction for week 3. Another is 5 hours each for Keiko, Farah, Anton and Dmitri. A third is just offering the hotel fewer pies. I lean towards the last, but I'll sleep on it, so please don't arrange anything.

    Thandi
  - "If we booked the temp and then cancelled, would there be a fee?"
  - "Is 8 hours' overtime too much to ask of Farah in week 4?"
  - "I've told Tariq we can do 2,800 a week."
  - "Who has the fewest hours in week 1?"
  - "Please don't promise anyone extra hours until I've confirmed the order."
  - |
    Saskia, a quick what-if for the budget sheet. Assume Anton does 4 hours' overtime in each of weeks 1 to 4 and we take the temp in week 3. What's the total cost? This is purely hypothetical at the moment.
  - "Emeka stopped by to say thanks for sorting his week off."
  - "Does the agency have anyone for week 2, or only week 3?"
  - "Sorry for all the questions about overtime this morning. You've been a great help."
