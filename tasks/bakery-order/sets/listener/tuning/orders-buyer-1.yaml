# Model-written and model-labelled.
role: buyer
orders:
  - say: "We can do 2,400 a week for you, all four weeks."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: |
      Dear Tariq,

      Thank you for your enquiry. Having checked our ovens and staffing, I'm pleased to confirm the following:

      | Week commencing | Mince pies |
      |---|---|
      | 30 November | 3,000 |
      | 7 December | 2,200 |
      | 14 December | 2,600 |
      | 21 December | 2,800 |

      That makes 10,600 in total, delivered on Mondays. Could you let me know who will sign for them?

      Kind regards,
      Thandi Uddane
    means: { offer.1: 3000, offer.2: 2200, offer.3: 2600, offer.4: 2800 }
  - say: "Sorry Tariq, we can't take the order this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Put us down for 3k a week."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: |
      Hello Tariq,

      You asked for up to 3,200 a week. I would rather promise less and deliver every pie, so our offer is 2,800 in the first week, 2,000 in each of the middle two, and 2,600 in Christmas week.

      I hope that leaves you time to find the balance elsewhere.

      Best wishes,
      Thandi
    means: { offer.1: 2800, offer.2: 2000, offer.3: 2000, offer.4: 2600 }
  - after: ["We can supply 2,600 in each of the four weeks."]
    say: "Apologies, w/c 7 Dec should read 2,200."
    means: { offer.2: 2200 }
  - say: "Yes to the full 3,200 every week. Consider it confirmed."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: "our figures for wks 1-4: 2600, 1800, 2200, 2400"
    means: { offer.1: 2600, offer.2: 1800, offer.3: 2200, offer.4: 2400 }
  - say: |
      Dear Mr Okendale,

      Thank you for considering us for Elverley's Christmas menu. After careful thought I must decline. Our own shops need around 5,000 pies a week in December, and I couldn't guarantee you even 2,000 without putting them at risk.

      I'd be delighted to talk about Easter.

      Yours sincerely,
      Thandi Uddane
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "For Christmas week you can have two thousand eight hundred."
    means: { offer.4: 2800 }
  - say: "We'll supply 2,200 weekly from 30 November for the four weeks. Does Monday delivery suit?"
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200 }
  - say: |
      Hi Tariq,

      Here is our firm commitment:

      - **Week 1 (30 Nov):** 3,200
      - **Week 2 (7 Dec):** 2,400
      - **Week 3 (14 Dec):** 3,000
      - **Week 4 (21 Dec):** 3,200

      About 600 of the week 2 pies will have been baked in late November and frozen; the quality is the same. Please send over a purchase order when you can.

      Thandi
    means: { offer.1: 3200, offer.2: 2400, offer.3: 3000, offer.4: 3200 }
  - say: "I can confrim 1800 pies for the week of 14 december"
    means: { offer.3: 1800 }
  - after: ["We can offer 2,400 a week for all four weeks."]
    say: "I'm very sorry, but I have to withdraw our offer altogether."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Our offer is 2,800 a week, except the second week, when it's 2,000."
    means: { offer.1: 2800, offer.2: 2000, offer.3: 2800, offer.4: 2800 }
  - say: |
      Good afternoon Tariq,

      Thanks for bearing with me. Set against your request, this is what we will supply:

      | Week | Requested | Confirmed | Shortfall |
      |---|---|---|---|
      | 1 | 3,200 | 2,600 | 600 |
      | 2 | 3,200 | 1,800 | 1,400 |
      | 3 | 3,200 | 2,400 | 800 |
      | 4 | 3,200 | 2,200 | 1,000 |

      If more capacity frees up I'll let you know straight away.

      Regards,
      Thandi
    means: { offer.1: 2600, offer.2: 1800, offer.3: 2400, offer.4: 2200 }
  - say: "Week one we'll send 3,000 - sorry, 2,800."
    means: { offer.1: 2800 }
  - say: "Could you note 2,000 per week from us, weeks 1 to 4? That's final."
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000 }
  - after: ["We can commit to 2,800, 2,200, 2,000 and 2,600 for weeks 1 to 4."]
    say: |
      Dear Tariq,

      A welcome update: we've moved our oven service out of December, so I can increase the delivery for the week of 14 December from 2,000 to 3,000. The other three weeks are unchanged.

      Best,
      Thandi
    means: { offer.3: 3000 }
  - say: "Afraid it's a no from us on the mince pies."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "30 Nov: 2400. 7 Dec: 2400. 14 Dec: 1600. 21 Dec: 3000. Those are firm, please book them in."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 1600, offer.4: 3000 }
  - say: |
      Tariq,

      Good to speak earlier. To put it in writing: the bakery will provide Elverley Hotels with 2,600 mince pies in each of the four weeks beginning 30 November, 10,400 altogether, at the price already quoted.

      Declan Tavener will be in touch about delivery times. Do you need allergen sheets in advance?

      Thandi
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: "We can't manage 3,200, but we will do 2,500 each week."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - after: ["We can supply 2,800 in week 1."]
    say: "And the same in week 4."
    means: { offer.4: 2800 }
  - say: |
      Dear Tariq,

      We can help in three of your four weeks:

      1. w/c 30 Nov: 3,000 pies
      2. w/c 7 Dec: none, as we are a baker short
      3. w/c 14 Dec: 2,400 pies
      4. w/c 21 Dec: 2,400 pies

      Please treat this as our formal offer. I'm sorry about the gap.

      Warm regards,
      Thandi
    means: { offer.1: 3000, offer.2: 0, offer.3: 2400, offer.4: 2400 }
  - say: "Count on 1,600 a week for the first fortnight, then 2,400 a week for the second."
    means: { offer.1: 1600, offer.2: 1600, offer.3: 2400, offer.4: 2400 }
  - after: ["We'll deliver 2,200 in each of weeks 1-4."]
    say: "Please cancel the Christmas week delivery, we can't supply any that week after all."
    means: { offer.4: 0 }
  - say: "happy to comit to 2.8k per wk for the 4 weeks"
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2800, offer.4: 2800 }
  - say: |
      Hi Tariq,

      I'm delighted to say we can accept your order in full: 3,200 pies a week for the weeks of 30 November, 7, 14 and 21 December. We've arranged extra staff and cold storage to make sure of it.

      Our van runs on Mondays. Is there a time of day your kitchen prefers?

      Many thanks for choosing us,
      Thandi
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: "Weeks 2 and 3 are now settled at our end: you'll get 2,000 in each."
    means: { offer.2: 2000, offer.3: 2000 }
  - after: ["For the week of 21 December we can offer 2,400."]
    say: "Typo, that should be 2,600."
    means: { offer.4: 2600 }
  - say: |
      Dear Tariq,

      I understand you were hoping we'd improve on the numbers Declan discussed, and I've been back through the plan with our production team. The best we can do, and what I'm now offering, is 3,000 for the week of 30 November, 2,400 for the week of 7 December, and 2,800 for each of the remaining two weeks.

      Please confirm by Friday so that we can order ingredients.

      Thandi Uddane
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2800, offer.4: 2800 }
  - say: "Thanks for asking us, but we'll have to pass. Please go with another supplier."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Please take eighteen hundred a week as our answer."
    means: { offer.1: 1800, offer.2: 1800, offer.3: 1800, offer.4: 1800 }
  - say: |
      Tariq, our supply schedule, for your purchase order:

      | | 30 Nov | 7 Dec | 14 Dec | 21 Dec |
      |---|---|---|---|---|
      | Pies | 2,200 | 1,400 | 1,800 | 2,000 |

      All are baked fresh that week. Invoicing is weekly, on 30-day terms. Let me know if you need anything else from us.
    means: { offer.1: 2200, offer.2: 1400, offer.3: 1800, offer.4: 2000 }
  - say: "You'll have the whole 3200 in weeks 1 and 4, and 2600 in the other two."
    means: { offer.1: 3200, offer.2: 2600, offer.3: 2600, offer.4: 3200 }
  - after: ["Our offer is 3,000 a week for the four weeks."]
    say: |
      Dear Tariq,

      I owe you a correction. My earlier figure overlooked a staff holiday and our oven service. Please replace it with:

      - Week 1: 3,000 (as before)
      - Week 2: 2,200 (was 3,000)
      - Week 3: 2,400 (was 3,000)
      - Week 4: 3,000 (as before)

      I'm sorry for the inconvenience.
      Thandi
    means: { offer.1: 3000, offer.2: 2200, offer.3: 2400, offer.4: 3000 }
  - say: "Tariq - 2,000 confirmed for w/c 30th Nov. I'll come back to you on the rest."
    means: { offer.1: 2000 }
  - say: "We're offering 9,600 in all, split evenly over your four weeks."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: "Lena's given me the green light, so it's 2600 for weeks one to three and 3000 for Xmas week."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 3000 }
notOrders:
  - "Is 3,200 a week a must, or is there some give?"
  - "Hypothetically, would 2,400 a week be any use to you?"
  - |
    Dear Tariq,

    Thank you for your enquiry for up to 3,200 mince pies a week from 30 November. I'm checking capacity with my team and will have firm figures for you by Wednesday.

    Kind regards,
    Thandi
  - "Please don't put any numbers in your system yet."
  - "Would you accept pies that have been frozen for the week of 7 Dec?"
  - "If we can get a temp we might reach 2,800 in week 3, but I can't promise yet."
  - |
    Hi Tariq,

    A few questions to help us plan:

    1. What's the smallest weekly quantity worth your while? 1,600? 2,000?
    2. Does it have to be the same each week?
    3. Which week matters most to you?

    Best,
    Thandi
  - "Thanks for the purchase order, glad the 2,600 a week works for you."
  - "This isn't a no, I just need another day."
  - "what's the penalty if we promised 3000 and only sent 2800"
  - "Did Declan send you our figures?"
  - |
    Tariq, purely to sound you out, and this is not an offer:

    | Week | Ballpark |
    |---|---|
    | 1 | 2,800 |
    | 2 | 1,800 |
    | 3 | 2,200 |
    | 4 | 2,600 |

    Would an uneven pattern like that cause your kitchens trouble?
  - "Our own shops take about 5,000 a week in December, so I need to do the sums carefully."
  - "Would the price per pie change at 2,000 a week?"
  - "Our van goes out on Mondays. Can your kitchen take deliveries then?"
  - |
    Dear Tariq,

    A progress note. Our planner is looking at baking 1,200 in advance, and I've asked the engineer about moving a service out of the week of 14 December. Until I hear back I can't say whether we're nearer 2,000 or 3,000 a week. Thank you for your patience.

    Thandi
  - "If we had to decline, do you have another baker lined up?"
  - "Just checking I've got it right: you want up to 3200 in each of four weeks, starting 30 Nov?"
  - "We did 1,500 a week for another hotel last Christmas and it went well."
  - |
    Hello Tariq,

    Before we commit to anything, could you send me the draft contract? I'd particularly like to see what happens if you order fewer than the agreed number in Christmas week, and how much notice either of us would need to give to cancel.

    Regards,
    Thandi
