# Model-written and model-labelled.
role: buyer
orders:
  - say: |
      Dear Tariq,

      Thank you for your patience while I checked our capacity. I'm pleased to confirm the following:

      | Week commencing | Mince pies |
      |---|---|
      | 30 November | 3,000 |
      | 7 December | 2,400 |
      | 14 December | 2,200 |
      | 21 December | 2,800 |
      | **Total** | **10,400** |

      I know this is short of the 3,200 a week you hoped for, but these are numbers I can stand behind.

      Kind regards,
      Thandi Uddane
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2200, offer.4: 2800 }
  - say: "Put us down for 2,600 a week, Tariq."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: "Sorry, we're going to have to sit this one out. We can't take the order."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Final numbers: 2800, 2400, 2000, 3000."
    means: { offer.1: 2800, offer.2: 2400, offer.3: 2000, offer.4: 3000 }
  - say: "Good news, you can have all 3,200 in every one of the four weeks."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: |
      Hello Tariq,

      It was kind of you to think of us for Elverley's Christmas pies. I've spent the morning with my production and rota leads, and I'm sorry to say we must decline. Our shops already take up to 5,000 a week in December, and I would rather disappoint you now than in the middle of your busiest month.

      I do hope we can work together in the spring.

      Yours sincerely,
      Thandi Uddane
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - after: ["We can supply 2,800 in each of the four weeks."]
    say: "Apologies, I spoke too soon on the week of the 7th. That one will be 2,200."
    means: { offer.2: 2200 }
  - say: "we can comit to 2400 a week for al 4 weeks"
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: "For Christmas week I can promise you 3,000."
    means: { offer.4: 3000 }
  - say: |
      Hi Tariq,

      Here's our firm offer:

      1. Week 1 (delivered Tue 1 Dec): 3,200
      2. Week 2 (Tue 8 Dec): 2,600
      3. Week 3 (Tue 15 Dec): 1,800
      4. Week 4 (Tue 22 Dec): 2,600

      The third week is lower because one of our ovens is being serviced. Could you tell me which entrance our driver should use?

      Best wishes,
      Thandi
    means: { offer.1: 3200, offer.2: 2600, offer.3: 1800, offer.4: 2600 }
  - say: "We'll do 3k a week, apart from w/c 14 Dec when it's 2k."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 2000, offer.4: 3000 }
  - say: "Please book in 2,200 for each of the first two weeks and 2,800 for each of the last two."
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2800, offer.4: 2800 }
  - say: "Week one is confirmed at 2,600. No, sorry, 2,800."
    means: { offer.1: 2800 }
  - say: |
      Tariq, thanks for the call earlier. To put what I said in writing: we will supply two thousand four hundred mince pies a week for the three weeks from 30 November, and three thousand in the week of 21 December. Around 600 of the third delivery will have been baked ahead and frozen, to the same recipe.

      Please send a purchase order over when you have a moment.

      Thandi
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 3000 }
  - say: "3,200 is beyond us, but we'll gladly supply 2,500 weekly."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - after: ["Confirming 2,400 a week for all four weeks."]
    say: "I'm so sorry, Tariq, but I have to withdraw our offer entirely. We can't supply you this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Our offer: wk1 3000 / wk2 2000 / wk3 2600 / wk4 2600"
    means: { offer.1: 3000, offer.2: 2000, offer.3: 2600, offer.4: 2600 }
  - say: |
      Dear Mr Okendale,

      Further to your enquiry, I set out below what you requested and what we are able to commit to.

      | Week | Requested | Committed | Shortfall |
      |---|---|---|---|
      | 1 | 3,200 | 3,200 | 0 |
      | 2 | 3,200 | 2,400 | 800 |
      | 3 | 3,200 | 2,800 | 400 |
      | 4 | 3,200 | 2,600 | 600 |

      I hope this gives you enough notice to source the remaining 1,800 elsewhere.

      Yours,
      Thandi Uddane
    means: { offer.1: 3200, offer.2: 2400, offer.3: 2800, offer.4: 2600 }
  - say: "You can count on two thousand pies from us in each of the four weeks."
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000 }
  - say: "It's a no from us this Christmas, I'm afraid. Thanks for asking."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "We'll supply 2,800 in weeks 1, 2 and 4, but none in week 3."
    means: { offer.1: 2800, offer.2: 2800, offer.3: 0, offer.4: 2800 }
  - after: ["We can offer 3,000, 2,400, 1,800 and 2,600 for weeks 1 to 4."]
    say: |
      Hi Tariq,

      Some better news since I last wrote. Our engineer has agreed to come in November, so the oven will be running throughout. I can therefore raise the week of 14 December from 1,800 to 2,800.

      Please update your records for that week.

      Best,
      Thandi
    means: { offer.3: 2800 }
  - say: "Could you note 2,600 from us for the week starting 30th Nov? That one's definite."
    means: { offer.1: 2600 }
  - say: "10,000 in all, split evenly over the four weeks. That's our offer."
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - say: |
      Good afternoon Tariq,

      I can give you half an answer today, and the rest by Thursday.

      **Confirmed**
      - w/c 30 Nov: 3,000 pies
      - w/c 7 Dec: 2,400 pies

      **Still being worked out**
      - w/c 14 Dec and w/c 21 Dec, which depend on an oven service I'm trying to move

      Thanks for bearing with us,
      Thandi
    means: { offer.1: 3000, offer.2: 2400 }
  - say: "hi tariq, its 2200 for week 2 and 2600 for week 3, both confirmd"
    means: { offer.2: 2200, offer.3: 2600 }
  - after: ["You'll have 2,600 from us in each of the four weeks."]
    say: "Please cancel the Christmas week delivery. We can't make any for you that week."
    means: { offer.4: 0 }
  - say: |
      Hi Tariq,

      I'm delighted to say that we can take on your order in full: 3,200 mince pies a week for four weeks, beginning 30 November (12,800 altogether).

      We've brought in an extra pair of hands for 20 hours and hired 2 freezer racks to be safe. Declan will be in touch about Tuesday deliveries.

      Are there any allergen labelling requirements at your end?

      Warm regards,
      Thandi
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: "Happy to confirm the full 3,200 for the first and last weeks, with 2,400 in each of the two between."
    means: { offer.1: 3200, offer.2: 2400, offer.3: 2400, offer.4: 3200 }
  - say: "2.8k per week, 30 Nov through Christmas week. Confirmed."
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2800, offer.4: 2800 }
  - say: |
      Tariq,

      You said that a steady number matters more to your kitchens than a high one. We could have stretched to 3,000 in some weeks, but on that basis I'm offering a flat 2,200 in each of the four weeks, all baked fresh.

      Please treat this as our formal commitment.

      Thandi Uddane
    means: { offer.1: 2200, offer.2: 2200, offer.3: 2200, offer.4: 2200 }
  - after: ["Would 2,400 a week be of any use to you?"]
    say: "Lovely. Then consider that confirmed for all four weeks."
    means: { offer.1: 2400, offer.2: 2400, offer.3: 2400, offer.4: 2400 }
  - say: "We'll bring 2,800 on 1 Dec, 2,000 on the 8th, 2,400 on the 15th and 2,800 on the 22nd."
    means: { offer.1: 2800, offer.2: 2000, offer.3: 2400, offer.4: 2800 }
  - say: |
      Dear Tariq,

      I have reviewed your request for up to 3,200 pies a week. Unfortunately:

      - one of our five bakers is away in the second week;
      - an oven is out of action in the third;
      - our own shops are at their peak in the fourth.

      Taken together, this means we won't be able to supply Elverley at all this season. Please go ahead and make other arrangements.

      With regret,
      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - after: ["Week 4 will be 2,400 pies."]
    say: "Make that 2,600, I misread my own sheet."
    means: { offer.4: 2600 }
  - say: "We can start you on 2,000 in week 1, then 2,600 a week for the remaining three."
    means: { offer.1: 2000, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: |
      Hi Tariq,

      Please disregard the figures Declan mentioned last week, which were only estimates. These are the ones to order against:

      Week of 30/11 – 2,900
      Week of 07/12 – 2,300
      Week of 14/12 – 2,100
      Week of 21/12 – 2,700

      Should we find more capacity nearer the time I'll offer it to you first, but please don't plan on that.

      All the best,
      Thandi
    means: { offer.1: 2900, offer.2: 2300, offer.3: 2100, offer.4: 2700 }
  - say: "Nothing in the first week, I'm afraid, but from 7 December we'll supply 3,000 a week."
    means: { offer.1: 0, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: "Please take 1,800 as our figure for the third week."
    means: { offer.3: 1800 }
  - say: |
      Morning Tariq,

      We have a plan that works. We'll provide 2,800 pies in week one and the same again in week four. Weeks two and three are tighter for us, so those will be 2,200 and 2,000 respectively. That makes 9,800 over the month.

      Do let me know who should receive the invoices.

      Thandi
    means: { offer.1: 2800, offer.2: 2200, offer.3: 2000, offer.4: 2800 }
notOrders:
  - "Is 3,200 a week a hard requirement, or is there some give?"
  - "Hypothetically, how would you feel about 2,400 a week?"
  - "Please don't take 2,800 as a commitment, I'm still checking."
  - "If we can move our oven service, week 3 might go up to 3,000. I'll know on Wednesday."
  - "Thanks for your enquiry about 3,200 pies a week. I'll have an answer by Friday."
  - |
    Dear Tariq,

    Before I give you any figures, may I check a few things?

    1. Would you accept pies that have been baked ahead and frozen?
    2. Must the quantity be the same every week, or would something like 3,000 / 2,200 / 2,000 / 2,800 be workable in principle?
    3. What happens if a delivery falls short?

    None of this is an offer yet.

    Kind regards,
    Thandi
  - "We're not turning you down, I just need another day."
  - "whats the smallest weekly amount worth your while, 1500? 2000?"
  - |
    Hi Tariq,

    A quick progress note. My planner is looking at how much oven time we have once our shops' 4,600 to 5,000 a week are baked, and I've asked about agency help for the week of 14 December. I don't want to quote you numbers until both come back, so please bear with me.

    Thandi
  - "Would the price per pie change if we only managed 2,000 in Christmas week?"
  - "Thanks for sending the purchase order for 2,600 a week, it arrived safely."
  - "Declan tells me you got through about 2,500 a week last December. Is that right?"
