# Model-written and model-labelled.
role: buyer
orders:
  - say: |
      Dear Tariq,

      Thank you for your enquiry, and for your patience while I checked our capacity. I'm pleased to confirm that we can supply:

      - Week commencing 30 November: 3,200 pies
      - Week commencing 7 December: 2,600 pies
      - Week commencing 14 December: 2,400 pies
      - Week commencing 21 December: 3,000 pies

      That's 11,200 in total, delivered on Tuesdays. Could you send a purchase order when convenient?

      Kind regards,
      on behalf of Thandi Uddane
    means: { offer.1: 3200, offer.2: 2600, offer.3: 2400, offer.4: 3000 }
  - say: "We can do 3k a week, all four weeks."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: |
      Hi Tariq,

      Here's our firm offer, set against what you asked for.

      | Week | You asked for | We will supply | Shortfall |
      |---|---|---|---|
      | 30 Nov | 3,200 | 3,000 | 200 |
      | 7 Dec | 3,200 | 2,200 | 1,000 |
      | 14 Dec | 3,200 | 2,000 | 1,200 |
      | 21 Dec | 3,200 | 2,800 | 400 |

      I would rather give you numbers we're sure of than let you down in December.

      Best regards
    means: { offer.1: 3000, offer.2: 2200, offer.3: 2000, offer.4: 2800 }
  - say: "Sorry Tariq, we can't take the order this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Dear Mr Okendale,

      Thank you for thinking of us for Elverley's Christmas mince pies. We have looked carefully at supplying up to 3,200 a week from 30 November, and I regret that we must decline. Our ovens are committed to our own shops, and we couldn't guarantee the reliability that you need.

      We would be glad to talk earlier next year.

      Yours sincerely,
      Thandi Uddane's office
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Our figures for weeks 1-4: 2800, 2400, 2400, 3200."
    means: { offer.1: 2800, offer.2: 2400, offer.3: 2400, offer.4: 3200 }
  - say: |
      Hello Tariq,

      Good news: we can meet your request in full. We've rearranged some maintenance and added staff, so please count on 3,200 mince pies in each of the four weeks from 30 November (12,800 altogether).

      Two practical questions:
      1. Which entrance should our driver use?
      2. Do you want them boxed in 24s or 48s?

      Warm regards
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - after: ["We can supply 2,800 a week for the four weeks."]
    say: "Apologies, week 2 should have read 2,400."
    means: { offer.2: 2400 }
  - after: ["We can supply 3,000, 2,600, 2,000 and 3,000 in weeks 1 to 4."]
    say: |
      Hi Tariq,

      You said that the week of 14 December is your busiest for parties and that 2,000 would leave you short. I've since been able to move our oven service out of that week.

      I can now raise that delivery from 2,000 to 3,000 pies, at the same price.

      I hope that makes the decision easier.

      Best wishes
    means: { offer.3: 3000 }
  - say: "Put us down for 2,600 a week, except Christmas week, which will be 2,000."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2000 }
  - say: |
      Dear Tariq,

      Following our call, I'm writing to confirm our commitment. We will deliver 3,000 pies on Tuesday 1 December and 2,800 on Tuesday 8 December. On the 15th you'll receive 2,600, of which about 600 will have been baked earlier and frozen. The last delivery, on the 22nd, will be 3,200.

      Invoices will follow each delivery, on 30-day terms.

      With best wishes
    means: { offer.1: 3000, offer.2: 2800, offer.3: 2600, offer.4: 3200 }
  - say: "hi tariq, confirming 2400 pies per wk for the 4 wks, thnaks"
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: |
      Hi Tariq,

      I know that you need something for your menus today, so here is what I can commit to now:

      **Week 1 (30 Nov):** 3,200
      **Week 2 (7 Dec):** 2,600

      I'm still waiting on our engineer before I can give you figures for the other two weeks, and will write again by Thursday.

      Thanks for bearing with us.
    means: { offer.1: 3200, offer.2: 2600 }
  - say: "You can have 2,200 in the week of 14 December."
    means: { offer.3: 2200 }
  - say: |
      Subject: Mince pie supply, our offer

      Dear Tariq,

      We'd be delighted to supply Elverley Hotels this Christmas.

      **Quantity:** 10,800 pies, in four equal weekly deliveries of 2,700
      **Period:** w/c 30 November to w/c 21 December
      **Delivery:** Tuesday mornings, by our own van
      **Price:** as quoted

      Please reply by Friday 13 November to accept.

      Kind regards
    means: { offer.1: 2700, offer.2: 2700, offer.3: 2700, offer.4: 2700 }
  - say: "We'll supply 3,000 in week one. Sorry, typo, 3,200."
    means: { offer.1: 3200 }
  - after: ["Confirming 2,800 pies a week for all four weeks."]
    say: |
      Dear Tariq,

      I'm very sorry to be writing this so soon after confirming. We have had a serious equipment failure and can no longer supply any of the four weeks. Please treat our offer of 2,800 a week as withdrawn.

      I wanted you to know at once, while there's time to make other arrangements. I can suggest two other bakeries, if that would help.

      With sincere apologies
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Two thousand a week for the first three weeks and three thousand for the last. That's our offer."
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 3000 }
  - say: |
      Good morning Tariq,

      We can help with most of your order, though not all of it. We'll supply 3,000 pies in each of the weeks beginning 30 November, 7 December and 21 December. In the week beginning 14 December our oven is being serviced, and I'm afraid that we can't supply any.

      I appreciate that leaves a gap, and I'd quite understand if you used a second bakery for it.

      Regards
    means: { offer.1: 3000, offer.2: 3000, offer.3: 0, offer.4: 3000 }
  - after: ["Would 2,600 a week for the four weeks be of any use to you, if we could manage it?"]
    say: "Good, then that's confirmed from our side."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: |
      Hi Tariq,

      Here's the confirmed delivery schedule:

      | Date | Fresh | Previously frozen | Total delivered |
      |---|---|---|---|
      | Tue 1 Dec | 3,200 | 0 | 3,200 |
      | Tue 8 Dec | 2,400 | 600 | 3,000 |
      | Tue 15 Dec | 2,000 | 800 | 2,800 |
      | Tue 22 Dec | 3,000 | 0 | 3,000 |

      The frozen ones will be thawed and clearly labelled. Do your chefs need an allergen sheet?

      Best
    means: { offer.1: 3200, offer.2: 3000, offer.3: 2800, offer.4: 3000 }
  - say: "Yes to the whole thing: 3200 each week."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: |
      Dear Tariq,

      Thank you for offering to pay more for the full 3,200. It's a matter of oven hours and not of price, so I can't go that high.

      Our final offer is 2,800 pies in the first and last weeks, and 2,400 in each of the two middle weeks. That comes to 10,400, and you can rely on every one of them.

      Shall I ask Declan to send the paperwork?

      Kind regards
    means: { offer.1: 2800, offer.2: 2400, offer.3: 2400, offer.4: 2800 }
  - after: ["We'll deliver 2,600 in each of the four weeks."]
    say: "Please cancel the Christmas week delivery, we can't do it after all."
    means: { offer.4: 0 }
  - after: ["Our offer is 3,000 a week for four weeks."]
    say: |
      Hello Tariq,

      I need to amend two of the figures that I sent this morning, as I had overlooked some staff leave. I apologise for the mistake.

      1. Week of 7 December: 2,400 instead of 3,000.
      2. Week of 21 December: 3,200 instead of 3,000, to make up a little of the difference.

      Please update your order accordingly.

      Many thanks
    means: { offer.2: 2400, offer.4: 3200 }
  - say: "30 Nov 3000 / 7 Dec 2500 / 14 Dec 2500 / 21 Dec 2900. Firm."
    means: { offer.1: 3000, offer.2: 2500, offer.3: 2500, offer.4: 2900 }
  - say: |
      Hi Tariq,

      I'm looking after this while Thandi is away. Having checked with our production planner, I can offer you 2,200 mince pies a week throughout the four weeks, starting on 30 November.

      There's a chance that we could find another 200 or so nearer the time, but please don't plan on it. The 2,200 is the figure to put in your system.

      All the best
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200 }
  - say: "Thanks for asking us, but we'll have to pass."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Dear Tariq,

      To take your points in turn:

      1. **Quantities.** We commit to 3,200 in week 1, 2,800 in week 2, 3,200 in week 3 and 2,600 in week 4.
      2. **Discount.** I'm afraid that the price stays as quoted.
      3. **Shelf life.** Five days from delivery.
      4. **Samples.** I'll send two dozen on Thursday.

      We look forward to working with you.

      Yours,
      Thandi's assistant
    means: { offer.1: 3200, offer.2: 2800, offer.3: 3200, offer.4: 2600 }
  - say: "Could you book us in for 2,800 in weeks 1 and 2 and 2,400 in weeks 3 and 4?"
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2400, offer.4: 2400 }
  - after: ["We can commit to 3,000 in week 1 and 2,600 in week 2. The rest will follow."]
    say: |
      Hi Tariq,

      As promised, I now have the remaining two weeks. The engineer has confirmed his date, so we'll supply 2,800 pies in the week commencing 14 December and 2,400 in Christmas week.

      That completes our offer. Could you let me know who will sign for the deliveries?

      Thanks again for waiting.
    means: { offer.3: 2800, offer.4: 2400 }
  - after: ["For week 1 we can supply 2,800."]
    say: "Same for week 2."
    means: { offer.2: 2800 }
  - say: |
      Tariq,

      Thanks for explaining that it has to be 3,200 every week or nothing. The most we could have managed in the middle two weeks is about 2,400, so on those terms the answer has to be no, and we won't be supplying you this December.

      I'm sorry that we couldn't make it work, and I hope the season goes well.

      Best regards
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "We can't manage 3,200, but we will do 2,900 each week."
    means: { offer.1: 2900, offer.2: 2900, offer.3: 2900, offer.4: 2900 }
  - say: |
      Dear Tariq,

      I'm happy to accept your order, with one adjustment. You'll have the full 3,200 pies in three of the four weeks. The exception is the week of 7 December, when we're a baker down and will deliver 2,600.

      The total is therefore 12,200. Deliveries will arrive before 10am each Tuesday.

      Please confirm that this suits you.

      Kind regards
    means: { offer.1: 3200, offer.2: 2600, offer.3: 3200, offer.4: 3200 }
  - say: "12,000 in total, split equally across the four weeks. Please take that as confirmed."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: |
      Hello Tariq,

      Please find our proposal below. These are quantities that we can guarantee.

      | | Week 1 | Week 2 | Week 3 | Week 4 | Total |
      |---|---|---|---|---|---|
      | Mince pies | 2,600 | 2,000 | 1,800 | 2,400 | 8,800 |

      All of them will be freshly baked. I realise that it's well short of the 12,800 you had in mind, and I'm happy to talk it through.

      Sincerely,
      for Thandi Uddane
    means: { offer.1: 2600, offer.2: 2000, offer.3: 1800, offer.4: 2400 }
  - after: ["We can do 2,400 in week 4."]
    say: "Found a bit more room, make that 2,800."
    means: { offer.4: 2800 }
  - after: ["We can offer 2,400 a week across the four weeks."]
    say: |
      Hi Tariq,

      You asked whether we could do any better. I went back to the team, and with some freezer space we can add 400 to every week.

      Our revised offer is therefore 2,800 pies a week for all four weeks, or 11,200 overall. It replaces my earlier figure of 2,400.

      That really is our limit, so I hope that it's enough.

      Best
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2800, offer.4: 2800 }
  - say: "Count on 3,000 for the delivery on 1 Dec and 2,600 for the one on 22 Dec."
    means: { offer.1: 3000, offer.4: 2600 }
notOrders:
  - "Is 3,200 a week a must, or the most you'd take?"
  - "Thanks for the enquiry. I'll have figures for you by Wednesday."
  - "Hypothetically, would 2,400 in week 3 be a deal-breaker?"
  - "Please don't put any numbers in your system yet."
  - "Would your chefs accept pies that had been frozen?"
  - "If we can get a temp we might reach 3,000 a week, but I can't promise anything yet."
  - "I understand you're after up to 3,200 a week from 30 November. Have I got that right?"
  - "We haven't said no, I'm just still checking with the bakehouse."
  - "are tuesdays ok for deliverys"
  - "Our shops alone take 5,000 in Christmas week, so I need to look at this carefully."
  - "Thanks for sending the PO so promptly, Tariq. Glad that's all settled."
  - "What's the smallest weekly quantity that would be worth your while?"
  - "How many did you get through last December?"
  - |
    Dear Tariq,

    Thank you for your enquiry for up to 3,200 mince pies a week over the four weeks from 30 November. I'm handling it while Thandi is away. Before I give you figures, may I ask:

    1. Do the quantities have to be the same each week?
    2. Is there a minimum below which you'd go elsewhere?
    3. When do you need our answer?

    Kind regards
  - |
    Hi Tariq,

    This isn't an offer, only a sounding. If we came back with something like the following, would it be workable?

    | Week | Pies |
    |---|---|
    | 1 | 3,000 |
    | 2 | 2,400 |
    | 3 | 2,000 |
    | 4 | 3,000 |

    I still have to check it with our planner, so please don't rely on it.
  - |
    Hello Tariq,

    A quick progress report. Our planner is looking at moving an oven service out of the week of 14 December, and we're asking an agency about extra help. Until I hear from both, I can't tell you whether 3,200 a week is within reach. You'll have a firm answer by Friday.

    Best wishes
  - |
    Dear Tariq,

    I gather that a figure of 2,800 a week may have reached you informally. That was an internal estimate, and we have made no decision either way. I'll write with our actual answer tomorrow.

    Apologies for any confusion.
  - |
    Hi Tariq,

    Some practical details for your kitchen, should we go ahead: the pies come in boxes of 48, keep for five days and contain wheat, milk and egg. Our van is in your area on Tuesdays. Is there a loading bay, and what hours is it staffed?

    Thanks
  - |
    Tariq, thank you for being so frank about your budget, and for saying that another bakery has offered you 2,000 a week. I'll take both points back to the team. Would you be open to splitting the order between us, if it came to that?
  - "Would the price per pie change if you ended up taking 10,000 and not 12,800?"
