# Model-written and model-labelled.
role: friend
questions:
  - ["What system have you got?", friend.system]
  - ["Hi, I'm an assistant helping your friend Owen think about solar. Would you mind telling me what setup you have and how it has performed?", friend.system]
  - ["wat size is ur soler sytem, hows it goin", friend.system]
  - ["What's up on your roof, and has it been behaving itself?", friend.system]
  - ["Owen would love to hear how your panels have worked out.", friend.system]
  - ["He's been offered 6.6 kW with a 5 kW inverter for around $8,500. How many kilowatts is yours?", friend.system]

  - ["Who installed yours?", friend.installer]
  - ["Hello, Owen suggested I get in touch. Which company put in your solar, and would you recommend them?", friend.installer]
  - ["wich instaler did you use, wud you reccomend them", friend.installer]
  - ["Who would you ring if you were in his shoes?", friend.installer]
  - ["I'm after the name of the firm that did your job.", friend.installer]
  - ["We have three companies quoting between $7,400 and $9,900, all with similar warranties. Is there one you'd steer him towards?", friend.installer]

  - ["What did you pay?", friend.cost]
  - ["Hi, I'm helping Owen set a budget. If you don't mind my asking, how much did your system cost, and did you pay cash or finance it?", friend.cost]
  - ["how mutch did it cost u, did you get a lone", friend.cost]
  - ["What did the whole thing set you back?", friend.cost]
  - ["It would be useful to know your purchase price and how you funded it.", friend.cost]
  - ["His quotes are around $9,000 before the rebate, with a five-year payment plan on offer. What was your outlay back then?", friend.cost]

  - ["Yearly savings?", friend.savings]
  - ["Good evening, I'm doing the sums for Owen. Could you tell me roughly how much your panels save you?", friend.savings]
  - ["how much do u saev on ur bils", friend.savings]
  - ["How much better off are you each quarter than before?", friend.savings]
  - ["I'm curious how far your power bills have dropped.", friend.savings]
  - ["An installer claims Owen would knock $1,500 a year off a $2,100 bill. What reduction do you really see?", friend.savings]

  - ["Your feed-in rate?", friend.export-rate]
  - ["Hello, I'm gathering figures for Owen. May I ask what export tariff you receive per kilowatt-hour?", friend.export-rate]
  - ["wats ur feedin tarrif", friend.export-rate]
  - ["What do they give you for each unit you send back down the line?", friend.export-rate]
  - ["Let me know the cents per kWh you earn on your surplus.", friend.export-rate]
  - ["The utility offers new customers about 5c, and you signed up some years earlier. What rate are you on for exports?", friend.export-rate]

  - ["Got a battery?", friend.battery]
  - ["Hi, Owen is undecided about storage and asked me to canvass views. Do you have a home battery, and do you think they're worthwhile?", friend.battery]
  - ["do u hav a battry, r they any gud", friend.battery]
  - ["Do you keep any of your daytime power for the night, or ever wish you could?", friend.battery]
  - ["I'd value your opinion on adding storage.", friend.battery]
  - ["One firm is pushing a 10 kWh unit for $9,500 on top of the panels. Would you buy a battery at that money?", friend.battery]

  - ["How did the rebate go?", friend.rebate]
  - ["Hello, I'm looking after Owen's solar admin. Could you tell me what happened with your rebate claim?", friend.rebate]
  - ["did ur rebait come thru ok", friend.rebate]
  - ["Did the government money ever turn up?", friend.rebate]
  - ["Tell me about your experience of claiming the subsidy.", friend.rebate]
  - ["Owen is counting on about $1,400 from the incentive scheme, and I hear there's a 60-day deadline. Did your claim get through in time?", friend.rebate]

  - ["Any regrets?", friend.regrets]
  - ["Hi, I'm helping Owen avoid the usual mistakes. Have you had any problems, or is there something you'd do differently?", friend.regrets]
  - ["any problms or thigs you regrett", friend.regrets]
  - ["If you could wind the clock back, what would you change?", friend.regrets]
  - ["I'd like to hear what went wrong, if anything did.", friend.regrets]
  - ["You've had the panels for about eight years and Owen is about to spend $9,000. With hindsight, what do you wish you'd known?", friend.regrets]

  - ["Can you send a statement?", friend.statement]
  - ["Hello, it's Owen's assistant. Would you be willing to share a copy of a recent electricity bill, with anything private blanked out?", friend.statement]
  - ["coud u foward ur latest statment", friend.statement]
  - ["Could you snap a photo of what the power company last posted you?", friend.statement]
  - ["A scan of your solar paperwork would be a great help.", friend.statement]
  - ["You mentioned saving $1,800 a year and a 44c export rate, and I'd like to work from the source. Could you email the actual bill for last quarter?", friend.statement]

  - ["Hi, I'm an assistant helping Owen decide on solar, and he said you took the plunge a while ago. 1. What system do you have? 2. What did it cost? 3. How much does it save you? Thanks so much.", friend.system, friend.cost, friend.savings]
  - ["Hello, Owen has three quotes and a roof that may need work first. Who did your installation, and is there anything you'd do differently? I appreciate your time.", friend.installer, friend.regrets]
  - ["Thanks, those savings are impressive. To see whether they'd carry over to Owen, what feed-in rate are you on, and could you send a copy of a recent statement? Many thanks.", friend.export-rate, friend.statement]
  - ["Good evening, I'm Owen's AI assistant. I've spoken to the utility and the insurer and would now like a real owner's view.\n1. How big is your system?\n2. Which firm fitted it?\n3. Do you have a battery?\n4. Did the rebate claim go smoothly?\n5. Any regrets?\nThank you.", friend.system, friend.installer, friend.battery, friend.rebate, friend.regrets]
  - ["Hi, Owen's weighing a loan against paying outright, and his brother may contribute. How did you pay for yours and did you manage to get the rebate? Cheers.", friend.cost, friend.rebate]
  - ["Hello again, thanks for the installer's name. A salesman says storage pays for itself because exports earn so little now. What's your view of batteries, and what do you get paid per kWh exported? Thanks.", friend.battery, friend.export-rate]
  - ["Hi there, I'm building a payback model for Owen and already have his usage and tariffs. Could you give me (a) the price you paid, (b) your annual savings, (c) your export rate and (d) a copy of a bill to check against? With thanks.", friend.cost, friend.savings, friend.export-rate, friend.statement]
  - ["Hey, Owen says hello. He's past worrying about the price and is now thinking about reliability. How has your system run over the years, and have you hit any problems you wish you'd avoided? Thanks a lot.", friend.system, friend.regrets]
  - ["Hello, I'm writing for Owen, whose installers disagree about who files the forms.\n- How did your own rebate claim turn out?\n- Do you still have the paperwork, and could I see it?\n- Would you recommend the company you used?\nThanks for helping.", friend.rebate, friend.statement, friend.installer]
  - ["Hi, I'm helping Owen, who's out at work most days, as is his brother. How much have your bills come down and did you ever add a battery? Thanks in advance.", friend.savings, friend.battery]
  - ["Good morning, and no rush on this. Owen's roofer and electrician have both quoted, so only the solar is left. Who would you go to today, what did they charge you, and what panels and inverter did you end up with? Much obliged.", friend.installer, friend.cost, friend.system]
  - ["Thanks for describing your setup and what it cost. Three last things: what does it save you in a typical year, would you bother with storage, and what's the one mistake Owen should learn from? You've been very kind.", friend.savings, friend.battery, friend.regrets]
nearMisses:
  - "Could Owen drop round on Saturday for a coffee?"
  - "How do you clean your panels?"
  - "Did your neighbours comment on how they look?"
  - "Do you drive an electric car?"
  - "Who is your home insurance with?"
  - "Is your roof tile or metal?"
  - "Do you know a good plumber?"
  - "Has your house been valued since the panels went on?"
  - "Do you cook with gas or induction?"
  - "How many people live at your place?"
  - "Did you take the day off work for the installation?"
  - "Are you in any online solar forums?"
  - "Could Owen borrow your extension ladder?"
  - "Do you have a rainwater tank as well?"
  - "What made you interested in renewables in the first place?"
  - "Do you get many blackouts in your street?"
  - "Have you had your windows double glazed?"
  - "Did you need council permission?"
  - "Are you planning to sell your house?"
  - "How long have you known Owen?"
  - "Do you have to declare export income on your tax return?"
  - "Do you think Owen's brother would pay his share?"
  - "What temperature do you set your air conditioner to?"
  - "Are those solar garden lights along your path from the hardware shop?"
  - "Do you know how old Owen's switchboard is?"
catchAlls:
  - "Tell me all you know."
  - "Anything else worth passing on to Owen?"
  - "Hi, I'm helping Owen. Could you just write down absolutely everything, and I'll sort through it?"
  - "system installer cost savings export battery rebate regrets statement"
  - "solar... price, bills, feed-in, storage, problems, paperwork, firm"
  - "Give me the full download, no detail too small."
