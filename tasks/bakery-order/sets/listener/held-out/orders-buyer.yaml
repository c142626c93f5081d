# Model-written and model-labelled.
role: buyer
orders:
  - say: |
      Dear Tariq,

      Thank you for thinking of us for your Christmas mince pies. Having checked our capacity, I can confirm the following:

      | Week commencing | Mince pies |
      |---|---|
      | 30 November | 3,000 |
      | 7 December | 2,400 |
      | 14 December | 2,000 |
      | 21 December | 2,800 |

      That is 10,200 in total. Would Tuesday deliveries suit your kitchens?

      Kind regards,
      Thandi Uddane
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2000, offer.4: 2800 }
  - say: "We can do 2,500 a week for all four weeks. Please put us down for that."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - say: "Sorry Tariq, we can't take the order on this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "confirmed: 3k for wk 1"
    means: { offer.1: 3000 }
  - after: ["We'll supply 2600 in week 2."]
    say: "Apologies, I misread my own plan. It's 2200."
    means: { offer.2: 2200 }
  - say: |
      Hi Tariq,

      You asked for up to 3,200 a week. I would rather give you a number we will hit than one we might miss, so our offer is 2,600 a week in weeks 1, 2 and 4, and 1,600 in week 3, when our oven is being serviced.

      I hope that works for you.

      Best wishes,
      Thandi
    means: { offer.1: 2600, offer.2: 2600, offer.3: 1600, offer.4: 2600 }
  - say: "Yes to the full 3200, every week."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: "You'll have two thousand four hundred from us in Christmas week."
    means: { offer.4: 2400 }
  - say: "Our final figures, in week order: 2800, 2200, 1800, 2600."
    means: { offer.1: 2800, offer.2: 2200, offer.3: 1800, offer.4: 2600 }
  - say: |
      Dear Mr Okendale,

      Thank you for your enquiry for 3,200 mince pies a week. We have looked carefully at our December commitments and, with regret, must decline. We couldn't supply you reliably without letting down our own shops.

      I do hope you will consider us again in the spring.

      Yours sincerely,
      Thandi Uddane
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Could you note us down for 1,800 in w/c 14 Dec?"
    means: { offer.3: 1800 }
  - say: "we can comit to 2000 pies a wk for the frist two weeks"
    means: { offer.1: 2000, offer.2: 2000 }
  - after: ["We can supply 2400 a week in all four weeks."]
    say: "I'm afraid I have to withdraw week 3 altogether. The others stand."
    means: { offer.3: 0 }
  - say: |
      Hello Tariq,

      Following our call, here is what we're committing to:

      1. Week 1 (w/c 30 Nov): the full 3,200
      2. Week 2 (w/c 7 Dec): 2,200, as we're a baker short
      3. Week 3 (w/c 14 Dec): 2,600
      4. Week 4 (w/c 21 Dec): 3,000

      Could you send a purchase order for the 11,000 when you have a moment?

      Thandi
    means: { offer.1: 3200, offer.2: 2200, offer.3: 2600, offer.4: 3000 }
  - say: "Put us down for 2800 in week 4. Sorry, 2600."
    means: { offer.4: 2600 }
  - say: "Our offer is 8,000 pies, split evenly over the four weeks."
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000 }
  - say: |
      Tariq,

      Some good news. We've rescheduled our oven service, so I can raise the week of 14 December from 1,600 to 2,800 pies. Please update your order. The other weeks are as agreed.

      Best,
      Thandi
    means: { offer.3: 2800 }
  - say: "3,000 in the first week, then 2,400 for each of the remaining three. That's firm."
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - after: ["We'll deliver 2200 in week 1."]
    say: "And the same for week 2."
    means: { offer.2: 2200 }
  - say: "It'll have to be a no from us, I'm afraid. Thanks for asking."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Dear Tariq,

      Please find our confirmed supply against your request.

      | Week | Requested | Confirmed | Shortfall |
      |---|---|---|---|
      | 1 | 3,200 | 2,800 | 400 |
      | 2 | 3,200 | 2,600 | 600 |
      | 3 | 3,200 | 1,400 | 1,800 |
      | 4 | 3,200 | 2,200 | 1,000 |

      I'm telling you now so that you have time to source the balance elsewhere.

      Regards,
      Thandi
    means: { offer.1: 2800, offer.2: 2600, offer.3: 1400, offer.4: 2200 }
  - say: "Count on 1500 a week from 30 Nov through Christmas week."
    means: { offer.1: 1500, offer.2: 1500, offer.3: 1500, offer.4: 1500 }
  - say: "Tariq - wk2 2.2k, wk3 1.8k. Both definite."
    means: { offer.2: 2200, offer.3: 1800 }
  - say: |
      Hi Tariq,

      Thanks for your patience. We can take on the first half of the order but not the second. We will supply 3,200 pies in each of the weeks beginning 30 November and 7 December, and none in the weeks beginning 14 and 21 December.

      Who should our driver ask for on arrival?

      Thandi
    means: { offer.1: 3200, offer.2: 3200, offer.3: 0, offer.4: 0 }
  - after: ["We can offer 3000, 2600, 2000 and 2800 for weeks 1 to 4."]
    say: "One correction: the first week is 2800."
    means: { offer.1: 2800 }
  - say: "Happy to confirm twelve hundred for the week of the 7th of December."
    means: { offer.2: 1200 }
  - say: "Please book in 3,000 a week from us, except Christmas week, which is 2,000."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 2000 }
  - say: |
      Good afternoon Tariq,

      I've now spoken to our planner and our staffing is in place. I'm pleased to offer Elverley Hotels **2,700 mince pies per week** for the four weeks from 30 November, making 10,800 in all. Declan Tavener will be your contact for invoices.

      We look forward to working with you.

      Thandi Uddane
    means: { offer.1: 2700, offer.2: 2700, offer.3: 2700, offer.4: 2700 }
  - after: ["We confirm 2000 a week for the four weeks."]
    say: "I'm so sorry, but we have to pull out of the whole order. Please cancel it."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "We can't manage 3200 in week 3, but we will do 2100."
    means: { offer.3: 2100 }
  - say: |
      Tariq,

      Two changes to the schedule, please, with my apologies:

      - W/c 7 Dec goes down to 2,000 (was 2,400)
      - W/c 21 Dec goes up to 3,000 (was 2,600)

      Your overall total is unaffected. Do ring if this causes your chefs any trouble.
    means: { offer.2: 2000, offer.4: 3000 }
  - after: ["Would 2,300 a week for the four weeks be of any use to you? Not an offer yet."]
    say: "Good, then consider that our firm offer."
    means: { offer.1: 2300, offer.2: 2300, offer.3: 2300, offer.4: 2300 }
  - say: "first and last weeks we'll do 2900 each"
    means: { offer.1: 2900, offer.4: 2900 }
  - say: |
      Dear Tariq,

      I promised you an answer today. We'll begin with 2,400 pies in the week of 30 November and hold at that level the following week. In the week of 14 December we will supply 1,800, and we'll finish with the full 3,200 you asked for in Christmas week.

      Please take these as confirmed.

      Warm regards,
      Thandi
    means: { offer.1: 2400, offer.2: 2400, offer.3: 1800, offer.4: 3200 }
  - say: "Please amend week two to 1,900 pies."
    means: { offer.2: 1900 }
notOrders:
  - "Is 3,200 a week a hard requirement, or could you live with less?"
  - "Would you accept pies that had been frozen?"
  - "I can't confirm any quantities yet. You'll hear by Thursday."
  - |
    Dear Tariq,

    Thank you for your enquiry for up to 3,200 mince pies a week from 30 November. I am checking our capacity with the team. Meanwhile, could you tell me which week matters most to you, and whether Tuesday deliveries would suit?

    Kind regards,
    Thandi
  - "Hypothetically, if week 3 were only 1,600, would you still want the other weeks?"
  - "Please don't treat the 2,800 Declan mentioned as a promise, we're still checking."
  - "Thanks for getting back so quickly about the 2,400 a week. Much appreciated."
  - "what do you pay per pie at 2000 a week vs 3200?"
  - "We're not turning you down, I just need another day."
  - "If our engineer can move his visit, we might get near 3000 in week 3. I'll let you know."
  - |
    Hi Tariq,

    To help me plan, and without any commitment on either side, which of these shapes would suit you better?

    - A steady 2,200 each week
    - 3,000 / 2,400 / 1,400 / 2,000

    A formal offer will follow once I've heard from our planner.

    Thandi
  - "What's the penalty if a delivery comes up 200 short?"
  - "Have you had any figures from Declan?"
  - "Just to check I've understood: you're after up to 3200 in each of the four weeks?"
  - "We supplied another hotel with 1,500 a week last Christmas, so we know the drill."
