# Model-written and model-labelled.
role: buyer
orders:
  - say: |
      Dear Tariq,

      Thank you for your patience. I'm pleased to confirm that we can supply:

      | Week commencing | Mince pies |
      |---|---|
      | 30 November | 3,200 |
      | 7 December | 2,800 |
      | 14 December | 2,600 |
      | 21 December | 3,200 |

      That's 11,800 in total, delivered on Tuesdays. Could you send a purchase order?

      Kind regards,
      Thandi Uddane
    means: { offer.1: 3200, offer.2: 2800, offer.3: 2600, offer.4: 3200 }
  - say: "We can do 3k a week, all four weeks."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: "Sorry Tariq, we'll have to pass this year."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Put us down for 2,600 in week two."
    means: { offer.2: 2600 }
  - say: "Our figures for weeks 1-4: 3000, 2400, 2400, 2800."
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2400, offer.4: 2800 }
  - say: |
      Hi Tariq,

      You asked for up to 3,200 a week. We can meet that in full in the first and last weeks. In the two weeks between, when I have a baker on leave and then an oven service, our firm figure is 2,400 each week.

      I hope that works for your kitchens.

      Best,
      Thandi
    means: { offer.1: 3200, offer.2: 2400, offer.3: 2400, offer.4: 3200 }
  - after: ["We can supply 2,800 in each of the four weeks."]
    say: "Apologies, week 3 should have read 2,200."
    means: { offer.3: 2200 }
  - say: "Good news: yes to the full 3,200 every week."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
  - say: "we can comit to 2500 per wk for the 4 wks"
    means: { offer.1: 2500, offer.2: 2500, offer.3: 2500, offer.4: 2500 }
  - say: |
      Dear Tariq,

      Thank you for inviting us to supply 3,200 mince pies a week this Christmas. Having been through our December capacity with the team, I've concluded that we couldn't do it to the standard you deserve, and I must regretfully decline.

      I'd be glad to talk about next year.

      Yours sincerely,
      Thandi Uddane
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "For Christmas week you can count on three thousand."
    means: { offer.4: 3000 }
  - say: "You'll get 2,800 a week, except w/c 14 Dec when it's 2,000."
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2000, offer.4: 2800 }
  - say: "I can confirm 3,200 for week 1. Sorry, typo, 3,000 for week 1."
    means: { offer.1: 3000 }
  - say: |
      Hello Tariq,

      Here is our offer, by delivery date:

      1. Tuesday 1 December: 3,000 pies
      2. Tuesday 8 December: 2,600 pies
      3. Tuesday 15 December: 3,000 pies
      4. Tuesday 22 December: 2,800 pies

      About 600 of the third delivery will have been baked ahead and frozen. Which entrance should our driver use?

      Thandi
    means: { offer.1: 3000, offer.2: 2600, offer.3: 3000, offer.4: 2800 }
  - say: "We'll supply 12,000 in all, in four equal weekly deliveries."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - after: ["We can supply 3,000 a week for all four weeks."]
    say: "I'm very sorry, but I have to cancel the week 4 delivery entirely."
    means: { offer.4: 0 }
  - say: "3,200 in each of the first two weeks and 2,600 in each of the last two. That's our offer."
    means: { offer.1: 3200, offer.2: 3200, offer.3: 2600, offer.4: 2600 }
  - say: |
      Tariq,

      Following our call, here is where we've landed:

      | Week | You requested | We will supply |
      |---|---|---|
      | 1 | 3,200 | 3,200 |
      | 2 | 3,200 | 2,200 |
      | 3 | 3,200 | 2,800 |
      | 4 | 3,200 | 3,000 |

      Please treat these as firm.

      Regards,
      Thandi
    means: { offer.1: 3200, offer.2: 2200, offer.3: 2800, offer.4: 3000 }
  - say: "Afraid it's a no from us. The ovens are full."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "Please book in 2,400 pies from us for the week of 7 December and 2,800 for the week after."
    means: { offer.2: 2400, offer.3: 2800 }
  - after: ["For week 2 we can offer 2,400."]
    say: "Good news, I can raise that to 2,800."
    means: { offer.2: 2800 }
  - say: |
      Good morning Tariq,

      I'm delighted to accept your order. We'll deliver 2,800 mince pies in each of the four weeks from 30 November, which makes 11,200. That's short of your 3,200 ceiling, but it's a number I can guarantee.

      Invoices will follow each delivery, on 30-day terms.

      Warm wishes,
      Thandi
    means: { offer.1: 2800, offer.2: 2800, offer.3: 2800, offer.4: 2800 }
  - say: "wk1 3200 wk2 2600 wk3 2200 wk4 3000, confirmed"
    means: { offer.1: 3200, offer.2: 2600, offer.3: 2200, offer.4: 3000 }
  - say: "We can't manage 3,200 in week 3, but we will do 2,600."
    means: { offer.3: 2600 }
  - say: "We'll take weeks 1 to 3 at 3,000 each. Nothing in Christmas week, I'm afraid."
    means: { offer.1: 3000, offer.2: 3000, offer.3: 3000, offer.4: 0 }
  - after: ["Our offer is 3,000, 2,600, 2,200 and 3,000 for weeks 1 to 4."]
    say: |
      Hi Tariq,

      An update, and a happy one. We've moved our oven service and found some extra hands, so I can improve two of the weeks:

      - w/c 7 December: up from 2,600 to 2,800
      - w/c 14 December: up from 2,200 to 3,200

      Please amend your order accordingly.

      Thandi
    means: { offer.2: 2800, offer.3: 3200 }
  - say: "Two thousand a week for the four weeks is what we can offer. Hope that helps."
    means: { offer.1: 2000, offer.2: 2000, offer.3: 2000, offer.4: 2000 }
  - after: ["We can do 2,600 a week."]
    say: "I hate to do this, but our oven has failed and we must withdraw from the whole order."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: |
      Dear Mr Okendale,

      Further to your enquiry, the bakery commits to the following quantities: three thousand pies in the week commencing 30 November; two thousand four hundred in the week commencing 7 December; two thousand in the week commencing 14 December; and three thousand two hundred in the week commencing 21 December.

      Please acknowledge by return.

      Yours sincerely,
      Thandi Uddane
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2000, offer.4: 3200 }
  - say: "First week is confirmed at 3,200. I'll send the others tomorrow."
    means: { offer.1: 3200 }
  - say: "Could you put us down for 2.7k in each of the four weeks? That's firm."
    means: { offer.1: 2700, offer.2: 2700, offer.3: 2700, offer.4: 2700 }
  - say: |
      Hi Tariq,

      Short version: yes.

      **What we'll deliver**
      - Weeks 1, 2 and 4: 3,000 pies each
      - Week 3: 2,400 pies

      **What we need from you**
      - A contact at the loading bay
      - Any allergen labelling requirements

      Thanks for choosing us,
      Thandi
    means: { offer.1: 3000, offer.2: 3000, offer.3: 2400, offer.4: 3000 }
  - after: ["We can supply 2,600 in week 1."]
    say: "And the same again in week 2."
    means: { offer.2: 2600 }
  - say: "Thanks for thinking of us, but we won't be taking the order."
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "We'll start at 2,000 in week 1, then 2,400, then 2,800, and finish on 3,200."
    means: { offer.1: 2000, offer.2: 2400, offer.3: 2800, offer.4: 3200 }
  - say: |
      Tariq,

      I can now commit to the first fortnight: 3,200 pies for w/c 30 November and 2,600 for w/c 7 December. Please go ahead and order those.

      I'm still waiting on our engineer before I can give you anything for the last two weeks, and expect to hear by Wednesday.

      Thandi
    means: { offer.1: 3200, offer.2: 2600 }
  - say: "Hi Tariq, its 2900 a week from us, 30 Nov thru xmas week. Thandi"
    means: { offer.1: 2900, offer.2: 2900, offer.3: 2900, offer.4: 2900 }
  - after: ["We can deliver 3,000 in each of the four weeks."]
    say: "Please knock 400 off week 2, we're a baker down."
    means: { offer.2: 2600 }
  - say: |
      Dear Tariq,

      I had hoped to offer you around 2,800 a week, and I've spent the morning trying to make it work. Unfortunately it can't be done without leaving our own shops short, so we will not be able to supply any of the four weeks. I'm telling you today so that you have time to find another bakery.

      With apologies,
      Thandi
    means: { offer.1: 0, offer.2: 0, offer.3: 0, offer.4: 0 }
  - say: "The 22 December delivery will be 3,100 pies."
    means: { offer.4: 3100 }
  - say: "Final answer: 3,200 a week bar the second, which is 2,400. Does Tuesday delivery suit?"
    means: { offer.1: 3200, offer.2: 2400, offer.3: 3200, offer.4: 3200 }
  - say: |
      Subject: Mince pies, our confirmed quantities

      Hi Tariq,

      We're able to supply 10,600 of the 12,800 you were hoping for:

      Week 1 (30 Nov) – 3,000
      Week 2 (7 Dec) – 2,400
      Week 3 (14 Dec) – 2,200
      Week 4 (21 Dec) – 3,000

      Should more capacity open up I'll be in touch, but please plan on these.

      Best regards,
      Thandi
    means: { offer.1: 3000, offer.2: 2400, offer.3: 2200, offer.4: 3000 }
  - after: ["Would 2,600 a week be any use to you?"]
    say: "Great, then 2,600 a week it is, for all four weeks."
    means: { offer.1: 2600, offer.2: 2600, offer.3: 2600, offer.4: 2600 }
  - say: "None in week 1, sorry, but we'll supply 3,000 in each of weeks 2, 3 and 4."
    means: { offer.1: 0, offer.2: 3000, offer.3: 3000, offer.4: 3000 }
  - say: |
      Hello Tariq,

      Thanks for agreeing to take some frozen stock. With that settled, I can confirm your full request of 3,200 pies in every one of the four weeks, 12,800 in total. Our van will be with you each Tuesday morning.

      Looking forward to working together,
      Thandi
    means: { offer.1: 3200, offer.2: 3200, offer.3: 3200, offer.4: 3200 }
notOrders:
  - "Thanks for the enquiry, Tariq. I'll have figures for you by Wednesday."
  - "Is 3,200 a week a firm need or a ceiling?"
  - "Hypothetically, if week 3 were only 2,000, would you still want the rest?"
  - "Please don't put any numbers in your system yet."
  - |
    Dear Tariq,

    Thank you for your request for up to 3,200 mince pies in each of the four weeks from 30 November. I'm checking oven and staff capacity now. In the meantime:

    1. Would you accept pies baked ahead and frozen?
    2. Which week matters most to you?
    3. Do Tuesday deliveries suit?

    Kind regards,
    Thandi
  - "What's the smallest weekly quantity that would be worth your while?"
  - "I can't promise 3,000 a week until I've heard from our planner."
  - "This isn't a no, I just need another day."
  - "Our shops take about 5,000 a week in December, which is why I'm being careful."
  - "do you want them boxed in 6s or on trays"
  - "Thanks for the purchase order for the 11,600. It's arrived safely."
  - |
    Hi Tariq,

    A progress note rather than an offer. We're exploring whether something near 2,800 a week is achievable, but it depends on an engineer and an agency, neither of whom has replied. Please don't rely on that number. I'll write properly tomorrow.

    Thandi
  - "If we had to decline, how soon would you need to know?"
  - "Did Declan give you any figures when you spoke?"
  - "Just checking I've read it right: you're asking for 3,200 in Christmas week too?"
  - "We made 2,000 a week for another customer last Christmas, so we're used to volume."
  - "Is there a penalty if a delivery comes up 200 short?"
  - |
    Hello Tariq,

    Before I settle our quantities, it would help to know your preference in principle. Would you rather have a level amount, say 2,600 every week, or more at the start and less in the middle? Neither is a proposal at this stage; I'm only trying to understand what suits your kitchens.

    Thandi
  - "I'll drop a dozen samples at reception on Thursday."
  - "Week 3 is the one I'm worried about. Still working on it."
