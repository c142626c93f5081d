# Model-written and model-labelled.
role: buyer
orders:
  - say: |
      Dear Mr Okendale,

      Thank you for your enquiry. Having checked our ovens and staffing, I'm pleased to confirm the following:

      | Week commencing | Mince pies |
      |---|---|
      | 30 November | 2,800 |
      | 7 December | 2,000 |
      | 14 December | 2,400 |
      | 21 December | 2,800 |

      That makes 10,000 in all. Could you let me know who will sign for the deliveries?

      Yours sincerely,
      Thandi Uddane
    means: { offer.1: 2800, offer.2: 2000, offer.3: 2400, offer.4: 2800 }
  - say: "Tariq, put us down for 2,400 a week, all four weeks."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: "I'm sorry, we'll have to pass on the mince pie order this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "You can count on 3,000 for Christmas week."
    means: { offer.4: 3000 }
  - after: ["We can supply 2,600 in week 2."]
    say: "Apologies, that should read 2,200."
    means: { offer.2: 2200 }
  - say: |
      Hi Tariq,

      I'd rather promise what we can certainly deliver than fall short in December. We can't reach 3,200, but we will supply 2,200 pies in each of the four weeks from 30 November.

      Please take that as our firm offer.

      Best wishes,
      Thandi
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200 }
  - say: "Final numbers, wks 1-4: 3000, 2200, 2400, 2800."
    means: { offer.1: 3000, offer.2: 2200, offer.3: 2400, offer.4: 2800 }
  - say: "Happy to say we can do the whole thing, 3,200 every week."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: |
      Dear Tariq,

      Thank you for your patience while I looked into this. December is our busiest month, and with a baker on leave and an oven due for service, I can't take on your order without letting down either you or our shops.

      With real regret, I must decline for all four weeks. I do hope you'll think of us in the spring.

      Kind regards,
      Thandi Uddane
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "we can suply 1800 w/c 7 dec and 2600 w/c 14 dec"
    means: { offer.2: 1800, offer.3: 2600 }
  - say: "It'll be 2,800 a week, apart from the week of 14 December, when it's 2,000."
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2000, offer.4: 2800 }
  - say: "Our offer is 2,600 a week - sorry, 2,400 a week - for the four weeks."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: |
      Hello Tariq,

      Here is what we're committing to:

      1. Tuesday 1 December: 3,200 pies
      2. Tuesday 8 December: 2,400 pies
      3. Tuesday 15 December: 2,600 pies
      4. Tuesday 22 December: 3,000 pies

      The second delivery is lighter because one of our five bakers is away. Is there a purchase order number we should quote?

      Thandi
    means: { offer.1: 3200, offer.2: 2400, offer.3: 2600, offer.4: 3000 }
  - say: "2k per week from us, confirmed."
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000 }
  - after: ["We'll supply 2,400 in each of the four weeks."]
    say: "I'm so sorry, but we have to cancel the week 3 delivery entirely."
    means: { offer.3: 0 }
  - say: "Please book in two thousand six hundred for the first week."
    means: { offer.1: 2600 }
  - say: |
      Tariq,

      Set against your request, our offer is:

      | Week | You asked for | We will supply | Shortfall |
      |---|---|---|---|
      | 1 | 3,200 | 3,000 | 200 |
      | 2 | 3,200 | 2,000 | 1,200 |
      | 3 | 3,200 | 2,200 | 1,000 |
      | 4 | 3,200 | 2,600 | 600 |

      I wanted you to have this early enough to source the balance elsewhere.

      Regards,
      Thandi
    means: { offer.1: 3000, offer.2: 2000, offer.3: 2200, offer.4: 2600 }
  - say: "We'll do 2,000 in each of the first two weeks and 3,000 in each of the last two."
    means: { offer.1: 2000, offer.2: 2000, offer.3: 3000, offer.4: 3000 }
  - say: "Can't help this time, Tariq. Please go ahead with another bakery."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - after: ["Our figures are 2,600, 2,000, 1,800 and 2,600 for weeks 1 to 4."]
    say: |
      Hi Tariq,

      Some good news since I wrote. We've managed to move our oven service, which frees up the week of 14 December.

      Please amend that week from 1,800 to 2,800. The rest is as before.

      Best,
      Thandi
    means: { offer.3: 2800 }
  - say: "Could you note us down for 2,200 in weeks two and four, please?"
    means: { offer.2: 2200, offer.4: 2200 }
  - say: "9,600 in total, split evenly over the four weeks. That's our offer."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: |
      Good afternoon Mr Okendale,

      Further to your conversation with Declan, I'm writing to accept your order in part. We'll provide the full 3,200 in the week of 30 November and again in Christmas week. In the two weeks between, we'll provide 2,000 a week.

      Everything is made to the same recipe we sell in our shops.

      Yours,
      Thandi Uddane
    means: { offer.1: 3200, offer.2: 2000, offer.3: 2000, offer.4: 3200 }
  - say: "wk1 2.8k, wk2 1.6k, wk3 2k, wk4 2.4k - thats firm"
    means: { offer.1: 2800, offer.2: 1600, offer.3: 2000, offer.4: 2400 }
  - after: ["Would 2,600 a week for the four weeks be any use to you?"]
    say: "Wonderful. Consider that confirmed."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: |
      Dear Tariq,

      I can give you a definite answer on the first half now:

      - **w/c 30 Nov:** 2,600 pies, confirmed
      - **w/c 7 Dec:** 1,800 pies, confirmed

      The remaining two weeks depend on an agency booking, so I'm not quoting for those today. You'll hear from me by Wednesday.

      Thandi
    means: { offer.1: 2600, offer.2: 1800 }
  - say: "We can't supply anything in week 2, but you'll have 2,800 in weeks 1, 3 and 4."
    means: { offer.1: 2800, offer.2: 0, offer.3: 2800, offer.4: 2800 }
  - say: "Expect 1,400 from us on 15 December."
    means: { offer.3: 1400 }
  - after: ["Confirming 3,000 a week for weeks 1 to 4."]
    say: |
      Dear Tariq,

      I'm very sorry to go back on my word. I confirmed before I had checked our staffing properly, and we cannot honour those quantities or any useful part of them.

      Please treat our offer as withdrawn for all four weeks. I apologise for the trouble this causes.

      Thandi Uddane
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "The best we can do is 1,800 a week, so that's what I'm offering."
    means: { offer.1: 1800, offer.2: 1800, offer.3: 1800, offer.4: 1800 }
  - after: ["You can have 2,400 in week 1."]
    say: "And likewise in week 2."
    means: { offer.2: 2400 }
  - say: |
      Hi Tariq, thanks for confirming that pies from frozen are acceptable. That lets us offer more than I first thought.

      We'll deliver 3,000 every week for the four weeks. In weeks 2 and 3, about 800 of the 3,000 will have been baked ahead and frozen; they'll be boxed and labelled separately.

      Please go ahead and raise the order.
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: "Please change the final week to 2,600 pies."
    means: { offer.4: 2600 }
  - say: "Yes to your order as requested: 3200 in each of the 4 weeks. Thanks for chosing us!"
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: |
      Subject: Mince pies, our quantities

      Dear Tariq,

      We will begin with 2,000 in the week of 30 November, go up to 2,200 the next week and 2,600 the week after, and finish with 3,200 in the week of 21 December: 10,000 pies altogether.

      Our van comes your way on Tuesdays. Would mornings suit your kitchen?

      Warm regards,
      Thandi
    means: { offer.1: 2000, offer.2: 2200, offer.3: 2600, offer.4: 3200 }
  - after: ["We can do 2,800 in week 1 and 2,000 in week 2."]
    say: "I had those the wrong way round. It's 2,000 in week 1 and 2,800 in week 2."
    means: { offer.1: 2000, offer.2: 2800 }
  - say: "Twelve batches of 200, so 2,400 pies, is what you'll get in week 3."
    means: { offer.3: 2400 }
  - say: |
      Tariq, you asked whether we could stretch to 3,000 a week. I've been back to my planner and the honest answer is no.

      What I can commit to, and am committing to now, is 2,600 in weeks 1, 3 and 4, and 2,200 in week 2. I hope that still makes it worth your while.

      Thandi
    means: { offer.1: 2600, offer.2: 2200, offer.3: 2600, offer.4: 2600 }
  - say: "Thanks for asking us, but the answer has to be no."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "30/11: 2400; 7/12: 2400; 14/12: 1600; 21/12: 2000. Please take these as our figures."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 1600, offer.4: 2000 }
  - say: |
      Dear Tariq,

      ## Our offer
      - Weeks 1–3 (30 Nov to 20 Dec): 2,800 pies per week
      - Week 4 (Christmas week): none, as our own shops need everything we can bake

      ## Next steps
      Declan Tavener will be in touch about delivery and invoicing.

      Kind regards,
      Thandi
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2800, offer.4: 0 }
  - after: ["We'll send 2,000 a week in all four weeks."]
    say: "Please strike the first week, we won't be ready to start until 7 December."
    means: { offer.1: 0 }
  - say: "We're in for 2,500 weekly through the four weeks. Does Tuesday delivery suit?"
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - say: |
      Hello Tariq,

      To avoid any muddle between what Declan told you and what I did, these figures replace all earlier ones.

      | | Week 1 | Week 2 | Week 3 | Week 4 |
      |---|---|---|---|---|
      | Pies | 2,600 | 2,400 | 2,400 | 3,000 |

      A one-line acknowledgement would be much appreciated.

      Thandi Uddane
    means: { offer.1: 2600, offer.2: 2400, offer.3: 2400, offer.4: 3000 }
  - say: "For the week starting 7th December we can let you have sixteen hundred."
    means: { offer.2: 1600 }
notOrders:
  - "Is 3,200 a week a hard requirement, or would you take fewer?"
  - "Hypothetically, how would 2,400 a week sit with you?"
  - "Please don't put any figures in your system yet."
  - "Thanks for your enquiry about 3,200 pies a week. I'll have an answer by Wednesday."
  - "Would you accept pies that were baked ahead and frozen?"
  - |
    Dear Tariq,

    I'm still checking capacity, so this isn't an offer. It would help to know:

    1. Which of the four weeks matters most to you?
    2. Would something like 2,000 in week 2 be a deal-breaker?
    3. Is there a penalty for a short delivery?

    Kind regards,
    Thandi
  - "If our engineer can move his visit, we might get to 2,800 in week 3. I can't say yet."
  - "We're not turning you down, I just need another day."
  - "whats the price per pie at 3000 a week?"
  - "Did Declan already send you figures?"
  - "We made about 2,000 a week for another hotel last Christmas."
  - |
    Hi Tariq,

    Thank you for acknowledging our figures so promptly, and for being so understanding about the second week. Nothing has changed at our end, and we're looking forward to the first delivery on 1 December.

    Best wishes,
    Thandi
  - "What would you do if we had to say no to Christmas week?"
  - "My planner is looking at whether 2,600 is realistic. Bear with us."
  - |
    Tariq, just to check I've understood the request: you're after up to 3,200 pies in each of the weeks commencing 30 November, 7, 14 and 21 December, so 12,800 at most. Have I got that right? Once you confirm I'll work out what we can do.
