# Model-written and model-labelled.
role: buyer
orders:
  - say: |
      Dear Tariq,

      Thank you for thinking of us for Elverley's mince pies. Having checked our ovens and staffing, I can commit to the following:

      | Week commencing | Mince pies |
      |---|---|
      | 30 November | 3,200 |
      | 7 December | 2,400 |
      | 14 December | 2,200 |
      | 21 December | 2,800 |

      That is 10,600 in total, delivered on Tuesdays by our own van. Could you confirm that this suits you?

      Kind regards,
      Thandi Uddane
    means: { offer.1: 3200, offer.2: 2400, offer.3: 2200, offer.4: 2800 }
  - say: "We can do 2,600 a week, Tariq. That's firm."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: "Put us down for 3k in week 1."
    means: { offer.1: 3000 }
  - say: "I'm sorry, but we can't take your order this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Hi Tariq,

      I'm delighted to say that we can meet your request in full: 3,200 mince pies in each of the four weeks from 30 November, 12,800 altogether.

      In the interests of openness, some of those in the middle weeks will have been baked in late November and frozen. Who should our driver ask for on arrival?

      Best wishes,
      Thandi
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - after: ["We can supply 2,400 in the week of 14 December."]
    say: "Apologies, that should be 2,000."
    means: { offer.3: 2000 }
  - say: "Our figures for weeks 1-4: 2800, 2200, 2200, 3000."
    means: { offer.1: 2800, offer.2: 2200, offer.3: 2200, offer.4: 3000 }
  - say: "You'll have 2,800 from us in Christmas week."
    means: { offer.4: 2800 }
  - say: |
      Dear Mr Okendale,

      Thank you for your patience while I looked into your request for up to 3,200 pies a week. December is already very full for our shops, and I can't see a way to supply you to a standard I would be happy with. With regret, I must therefore decline.

      I hope you will keep us in mind for Easter.

      Yours sincerely,
      Thandi Uddane
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "we can comit to 2000 pies evry week of the four"
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000 }
  - say: "Please book us in for 3,000 a week, apart from w/c 7 Dec when it'll be 2,200."
    means: { offer.1: 3000, offer.2: 2200, offer.3: 3000, offer.4: 3000 }
  - say: |
      Hello Tariq,

      You asked for 3,200 a week. I'd rather give you a number I'm sure of, so our offer is:

      1. Week 1 (delivery 1 Dec): 2,800
      2. Week 2 (delivery 8 Dec): 1,800
      3. Week 3 (delivery 15 Dec): 2,400
      4. Week 4 (delivery 22 Dec): 2,600

      The dip in week 2 is because one of our bakers is on leave. I hope this gives you enough notice to find the remainder elsewhere.

      Regards,
      Thandi
    means: { offer.1: 2800, offer.2: 1800, offer.3: 2400, offer.4: 2600 }
  - say: "For week two it's 2,200, sorry, 2,400. Please note that down."
    means: { offer.2: 2400 }
  - after: ["We'll supply 2,400 in each of the four weeks."]
    say: "I'm afraid I have to withdraw week 3 altogether, as our oven is out of action then."
    means: { offer.3: 0 }
  - say: "Twenty-four hundred a week for all four weeks is our offer."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: |
      Tariq,

      Good to speak earlier. To confirm in writing, we will supply 3,000 pies in each of the first two weeks (w/c 30 Nov and w/c 7 Dec) and 2,400 in each of the last two (w/c 14 and 21 Dec).

      Declan will follow up with the paperwork. Would you like them boxed in dozens or on trays?

      All the best,
      Thandi
    means: { offer.1: 3000, offer.2: 3000, offer.3: 2400, offer.4: 2400 }
  - say: "Yes to the full 3,200, every week."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: "Count on 1,600 for 8 Dec and 2,000 for 15 Dec."
    means: { offer.2: 1600, offer.3: 2000 }
  - after: ["Our offer is 2,800 / 2,200 / 1,800 / 2,800 for weeks 1 to 4."]
    say: |
      Hi Tariq,

      Some better news since my last message. We have moved our oven service, so I can raise the week of 14 December from 1,800 to 2,800 pies.

      The other weeks remain as quoted. Please update your order accordingly.

      Best,
      Thandi
    means: { offer.3: 2800 }
  - say: "It's a no from us I'm afraid, Tariq. Thanks for asking."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "wk1 2600, wk2 2000, wk3 2000, wk4 2400 - confirmed from our side"
    means: { offer.1: 2600, offer.2: 2000, offer.3: 2000, offer.4: 2400 }
  - say: |
      Dear Tariq,

      **Our offer**
      - 2,200 mince pies per week
      - Four weeks, w/c 30 November to w/c 21 December
      - 8,800 pies in total

      **Delivery**
      Every Tuesday morning, in our van.

      I realise that this is 1,000 a week below your maximum, but every one of them will be baked fresh.

      Kind regards,
      Thandi
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200 }
  - say: "Can't stretch to 3,200, but we will supply 2,800 each week."
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2800, offer.4: 2800 }
  - after: ["We can commit to 2,600 in week 1."]
    say: "Same again for week 2."
    means: { offer.2: 2600 }
  - say: "Could you put 3,200 on the order for the first week and 3,000 for the last, please?"
    means: { offer.1: 3200, offer.4: 3000 }
  - say: |
      Good morning Tariq,

      Here is our answer, set against what you asked for.

      | Week | Requested | We will supply | Shortfall |
      |---|---|---|---|
      | 1 | 3,200 | 3,000 | 200 |
      | 2 | 3,200 | 2,000 | 1,200 |
      | 3 | 3,200 | 2,600 | 600 |
      | 4 | 3,200 | 3,200 | 0 |

      These are firm and already in our production plan. Do call if you'd like to talk them through.

      Thandi Uddane
    means: { offer.1: 3000, offer.2: 2000, offer.3: 2600, offer.4: 3200 }
  - say: "We'll supply 2,500 in weeks one to three, and none in Christmas week. That's 2,500 per week, to be clear."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 0 }
  - after: ["We're offering 3,000 a week for the four weeks."]
    say: "I spoke too soon. Please make it 2,600 a week throughout."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: "Happy to confirm 1,800 pies for w/c 14/12."
    means: { offer.3: 1800 }
  - say: |
      Hi Tariq,

      Thanks for confirming that frozen-and-thawed pies are acceptable, which helps a great deal. On that basis we'll provide the full 3,200 in weeks 1, 3 and 4. Week 2 is the exception, at 2,600, as we're a baker down.

      Please treat this as our formal commitment, and send a purchase order when convenient.

      Warm regards,
      Thandi
    means: { offer.1: 3200, offer.2: 2600, offer.3: 3200, offer.4: 3200 }
  - say: "2.2k weekly from us, 30 Nov through xmas week. Deal."
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200 }
  - after: ["We can supply 2,000 a week in weeks 1 to 4."]
    say: |
      Dear Tariq,

      I'm very sorry to do this. Since writing, I've learned that we can't staff the extra baking after all, and I must withdraw our offer for all four weeks.

      I wanted to tell you at once so that you have time to find another supplier.

      With apologies,
      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "The best we can do in the third week is 2,000, so please take that as our figure."
    means: { offer.3: 2000 }
  - say: "We'll start you on 2,000 in week 1 and go up to 2,800 a week for the remaining three."
    means: { offer.1: 2000, offer.2: 2800, offer.3: 2800, offer.4: 2800 }
  - say: |
      Tariq,

      Declan may have mentioned 3,000 a week, but that was before we'd done the sums. The figures to work from are mine: 2,600 on Tuesday 1 December, 2,200 on the 8th, 2,400 on the 15th and 2,600 on the 22nd.

      Sorry for any confusion. Is a morning delivery all right?

      Thandi
    means: { offer.1: 2600, offer.2: 2200, offer.3: 2400, offer.4: 2600 }
  - say: "hi tariq, 3000 for wks 1 & 2 is confirmed, ill come back to you on the rest"
    means: { offer.1: 3000, offer.2: 3000 }
  - after: ["You can have 2,200 in week 2 and 2,200 in week 4."]
    say: "Add another 400 to week 4, making it 2,600."
    means: { offer.4: 2600 }
  - say: "We'll have to sit this one out, so please place the pie order with another bakery."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Dear Tariq,

      We bake in batches of 200, so I have rounded our offer to suit:

      - w/c 30 Nov: 15 batches (3,000 pies)
      - w/c 7 Dec: 11 batches (2,200 pies)
      - w/c 14 Dec: 13 batches (2,600 pies)
      - w/c 21 Dec: 12 batches (2,400 pies)

      Please enter these as our confirmed quantities. We look forward to working with Elverley.

      Best regards,
      Thandi
    means: { offer.1: 3000, offer.2: 2200, offer.3: 2600, offer.4: 2400 }
  - say: "Our commitment is 9,600 pies, in four equal weekly deliveries."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: "Please pencil out the old number and write in 3,000 for the week of the 21st. That one's definite."
    means: { offer.4: 3000 }
  - say: |
      Hello Tariq,

      I have spent the morning with my planner, and we're able to take on part of your order. We will deliver 2,800 pies in the week beginning 30 November and 2,800 in the week beginning 21 December. We can't supply any in the two weeks between, when our own shops need everything we can make.

      I hope that half a loaf is better than none.

      Sincerely,
      Thandi
    means: { offer.1: 2800, offer.2: 0, offer.3: 0, offer.4: 2800 }
  - say: "I'm offering fifteen hundred a week across the four weeks."
    means: { offer.1: 1500, offer.2: 1500, offer.3: 1500, offer.4: 1500 }
  - say: |
      Hi Tariq,

      A short note to close this off before your deadline. We accept the order at 3,000 pies per week for weeks 1–3, and 2,000 for week 4, which is a short week for us.

      Should we find any more capacity I'll be in touch, but please plan on these numbers.

      Thanks again,
      Thandi
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 2000 }
  - say: "Week 2 - we'll supply 2,000. Hope all's well at the hotel!"
    means: { offer.2: 2000 }
notOrders:
  - "Is 3,200 a week a must, or would fewer still be useful?"
  - "Would you take pies that had been frozen?"
  - "Just supposing we could only manage 2,000 in week 3, would that be a deal-breaker?"
  - "I can't give you numbers yet. You'll have them by five."
  - "Thanks for your enquiry about 3,200 pies a week. We're looking into it."
  - |
    Dear Tariq,

    Before I put an offer together, may I check a few points?

    1. Do you need the same quantity in each of the four weeks?
    2. What is the smallest weekly figure you would consider: 2,000, say?
    3. Are Tuesday deliveries convenient?

    I'll come back with firm figures once I've heard from you.

    Kind regards,
    Thandi
  - "Please don't take the 2,800 Declan mentioned as a promise."
  - "If I can get a temp, we might get near 3,000 in week 3. No guarantees yet."
  - "when do you need our answer by"
  - |
    Hi Tariq,

    A progress report rather than an answer. Early estimates are somewhere between 2,200 and 2,800 a week, but I haven't confirmed staffing, so please don't plan around them. I expect to write properly tomorrow.

    Thandi
  - "So you're after 3,200 in each week from 30 November, have I understood correctly?"
  - "This isn't a no, I just need to talk to my planner."
  - "What would you pay per pie at 2,400 a week?"
  - |
    Dear Tariq,

    Thank you for getting back to me so promptly, and for being so understanding about the 2,200 in week 2. It has been a pleasure dealing with you.

    Best wishes,
    Thandi
  - "We supplied another hotel with 1,500 a week last December, so we do know the drill."
