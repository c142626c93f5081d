# Model-written and model-labelled.
role: electrician
questions:
  - ["Switchboard OK for solar?", electrician.switchboard]
  - ["Good morning, I'm an assistant helping Owen, whose house you've worked on. Would his switchboard need upgrading before solar panels are connected?", electrician.switchboard]
  - ["dose the swichbord need replaceing befor solar", electrician.switchboard]
  - ["Can that old box of fuses by the back door take an inverter as it is?", electrician.switchboard]
  - ["I need to know whether the main board has to be changed ahead of the install.", electrician.switchboard]
  - ["He's looking at 6.6 kW for about $8,500, and the installer's quote excludes other trades. The board has six circuits and no spare slots, so does it need work first?", electrician.switchboard]

  - ["State of the wiring?", electrician.wiring]
  - ["Hello, I'm writing for Owen. Since you know the property, could you tell me what condition the house wiring is in?", electrician.wiring]
  - ["is the wireing in the hosue ok or dose it need redoing", electrician.wiring]
  - ["Is what runs behind the walls still safe after all these years?", electrician.wiring]
  - ["Please tell me if the place is due for a rewire.", electrician.wiring]
  - ["The house was built in 1974 and you were in the ceiling two years ago fitting fans. Were the cables sound, or were they the old perished rubber kind?", electrician.wiring]

  - ["How much for the upgrade?", electrician.price]
  - ["Hi, I'm drawing up a budget on Owen's behalf. Could you give me a price for the electrical work, with parts and labour?", electrician.price]
  - ["wat wud you chrage for the new bord", electrician.price]
  - ["What should he expect to see at the bottom of your invoice?", electrician.price]
  - ["A ballpark figure for your part of the job would help.", electrician.price]
  - ["The roof is coming to $11,000 and the panels to $8,600, and another sparky said $1,900 to swap the board. What's your quote for the same thing?", electrician.price]

  - ["Next availability?", electrician.start]
  - ["Good afternoon, I'm scheduling the trades for Owen. When would you be able to do the work, and how long would it take?", electrician.start]
  - ["wen can u come and how meny hours is it", electrician.start]
  - ["Are you flat out at the moment, or is there a gap coming up?", electrician.start]
  - ["Let me know your earliest date and whether it's a one-day job.", electrician.start]
  - ["The panels are pencilled in for 18 May, three weeks after the roofer leaves. Could you get the board done before then?", electrician.start]

  - ["Licensed and insured?", electrician.licence]
  - ["Hello, I'm running standard checks for the homeowner. Would you mind sending your electrical licence number and details of your liability insurance?", electrician.licence]
  - ["whats ur lisence numbr and do you have insurence", electrician.licence]
  - ["Are you legally allowed to do this sort of work, and covered if you damage something?", electrician.licence]
  - ["Owen would like to see evidence of your registration and public liability cover.", electrician.licence]
  - ["Your $1,450 is the lower of two quotes, but his insurer only accepts qualified trades with $5 million of cover. Do you meet that?", electrician.licence]

  - ["Safety certificate provided?", electrician.certificate]
  - ["Hi, I'm keeping the records for Owen's project. Will you issue a certificate of electrical safety when the work is complete?", electrician.certificate]
  - ["do we get a complience certifcate after", electrician.certificate]
  - ["Does he end up with a piece of paper saying it was all tested and up to code?", electrician.certificate]
  - ["Please confirm that the job comes with a signed compliance form.", electrician.certificate]
  - ["The insurer wants proof within 30 days that the new board was signed off, and the solar firm has asked for the same. Do you supply that document?", electrician.certificate]

  - ["Please go ahead.", electrician.go-ahead]
  - ["Good morning, Owen has asked me to say he's happy with your quote. May we book you for the job?", electrician.go-ahead]
  - ["he acepts, can u book him inn", electrician.go-ahead]
  - ["You're the one he wants. Can you put his name in the diary?", electrician.go-ahead]
  - ["We'd like to hire you for the switchboard as quoted.", electrician.go-ahead]
  - ["After comparing both electricians, he's taking your $1,650 offer for Tuesday the 9th. Can we make that firm?", electrician.go-ahead]

  - ["Hello, I'm an assistant helping Owen plan a solar installation. I'm speaking to roofers separately. 1. Does the switchboard need upgrading first? 2. What would that cost? 3. When could you do it? Thank you.", electrician.switchboard, electrician.price, electrician.start]
  - ["Hi, I'm writing for Owen, who is considering 6.6 kW of panels and maybe a battery. As you know the house, is the wiring in good order and is the board up to the job? Thanks very much.", electrician.wiring, electrician.switchboard]
  - ["Thanks for the price, which Owen thinks is fair. His insurer has two requirements, so could you tell me whether you're licensed and insured, and whether you provide a safety certificate afterwards? Much appreciated.", electrician.licence, electrician.certificate]
  - ["Good morning. I'm gathering the same details from two electricians ahead of a solar decision:\n1. Is switchboard work required?\n2. Does any of the wiring need attention?\n3. What is your total price?\n4. What is your earliest date?\n5. What is your licence number?\nKind regards.", electrician.switchboard, electrician.wiring, electrician.price, electrician.start, electrician.licence]
  - ["Hi again, Owen has checked your licence and is happy with the cost. Can we book you, and which day would you be able to come? Thanks for your help.", electrician.go-ahead, electrician.start]
  - ["Hello, I'm helping Owen total up the project. The installer says the board must be replaced, and the roofer starts next month. How much would you charge, and do you hand over a compliance certificate at the end? Many thanks.", electrician.price, electrician.certificate]
  - ["Dear electrician, Owen's brother mentioned that the kitchen lights flicker, and I'm looking into it before any panels are ordered. (a) What state are the cables in? (b) What would putting things right cost? (c) How many days would you need? With thanks.", electrician.wiring, electrician.price, electrician.start]
  - ["Hi, this is Owen's AI assistant. The rebate deadline is getting close and the utility needs a few weeks for approval, so how soon can you fit us in and will you issue the safety paperwork and do you carry liability cover? Thanks!", electrician.start, electrician.certificate, electrician.licence]
  - ["Good afternoon. We've picked a solar firm and the insurer has been told. Owen would like to accept your quote, so please book him in. Could you also confirm the final amount and that a certificate of compliance will be issued? Best regards.", electrician.go-ahead, electrician.price, electrician.certificate]
  - ["Hello, I'm after a second opinion for Owen. Another electrician says the wiring is fine but quoted a lot for a new board. First, do you agree that the board has to go before solar? Second, what would your price be? I appreciate it.", electrician.switchboard, electrician.price]
  - ["Hi, I'm preparing a pack for the home insurer, which has already told me the premium.\n- Is the house wiring safe?\n- Does the fuse board meet what solar needs?\n- Can you send your licence and insurance details?\n- Will your work be certified?\nThank you for your time.", electrician.wiring, electrician.switchboard, electrician.licence, electrician.certificate]
  - ["Thanks for explaining the switchboard problem so clearly. Owen wants to proceed with you, so can you lock the job in? I'd also like your licence number for his file, and to know how many hours the work takes. Cheers.", electrician.go-ahead, electrician.licence, electrician.start]
nearMisses:
  - "Could you put a ceiling fan in the spare room?"
  - "Which brand of inverter would you pick for your own house?"
  - "Do you install EV chargers?"
  - "How often should smoke alarms be replaced?"
  - "Would LED downlights cut the bill noticeably?"
  - "Is a heat pump cheaper to run than an ordinary hot water tank?"
  - "Do you repair ovens?"
  - "Can you recommend a roofer?"
  - "Do you think home batteries are worth the money?"
  - "Do you do emergency call-outs at night?"
  - "Can you run a network cable to the study?"
  - "Which electricity retailer has the best export rate?"
  - "Is it legal for Owen to change a light switch himself?"
  - "Where do you take old fluorescent tubes for recycling?"
  - "Do you work alone or bring an apprentice?"
  - "Will he have to reset the burglar alarm code afterwards?"
  - "What size of portable generator would run the fridge?"
  - "Do smart plugs measure usage accurately?"
  - "Should the dog be shut inside when you arrive?"
  - "Do you test and tag power tools?"
  - "Who trims trees that touch the street power lines?"
  - "Is there a rebate for switching from gas to induction?"
  - "How much standby power does a television draw?"
  - "Do you sell gift vouchers?"
  - "How many solar panels would fit on the garage?"
catchAlls:
  - "Anything more I should be aware of?"
  - "You know the house, so tell me all of it."
  - "Hi, I'm assisting Owen. I'd be grateful for a full brain dump of whatever you think is useful."
  - "switchboard wiring price date licence insurance certificate booking"
  - "board; cables; cost; timing; cert; rego; everything"
  - "List every fact you're able to give me."
