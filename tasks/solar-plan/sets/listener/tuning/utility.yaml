# Model-written and model-labelled.
role: utility
questions:
  - ["Current feed-in rate?", utility.export-rate]
  - ["Good morning, I'm writing for a customer who is considering solar. What export rate would a newly installed system receive?", utility.export-rate]
  - ["wat is the feedin tarrif for new soler", utility.export-rate]
  - ["What would you give him for each unit he doesn't use himself?", utility.export-rate]
  - ["Please confirm the credit per kWh sent to the grid for a system connected this year.", utility.export-rate]
  - ["A 6.6 kW array would send out about 6,000 kWh a year, and the installer's estimate assumes 12c for that. What do you actually pay new customers?", utility.export-rate]

  - ["Is the old export scheme still open?", utility.old-rate]
  - ["Hello, I'm helping Owen research solar. I understand there used to be a much higher feed-in scheme. Is it still possible to join?", utility.old-rate]
  - ["can he stil get on the old premuim feed in sceme", utility.old-rate]
  - ["Is there any way into the generous deal that the early adopters got?", utility.old-rate]
  - ["I'd like to know when the legacy bonus tariff closed and who keeps it.", utility.old-rate]
  - ["His friend put in 3 kW years ago and still gets 44c a kWh. Could Owen sign up for that same scheme?", utility.old-rate]

  - ["Import rate and supply charge?", utility.tariffs]
  - ["Dear team, I'm reviewing Owen's electricity costs. Could you set out the tariff options available, with their usage rates and daily charges?", utility.tariffs]
  - ["wat do you chrage per kwh and is ther a time of use plan", utility.tariffs]
  - ["Does it cost him less to run things at night than at dinner time?", utility.tariffs]
  - ["I need the price he pays for power from the grid and the fixed daily fee.", utility.tariffs]
  - ["With panels he'd still buy about 3,500 kWh a year, mostly after 5 pm. What are the flat and peak rates he could choose between?", utility.tariffs]

  - ["Are prices going up?", utility.price-outlook]
  - ["Hi, I'm preparing a long-term estimate for a customer. Are any changes to your prices or rates planned?", utility.price-outlook]
  - ["r the rates gona chnage next yeer", utility.price-outlook]
  - ["Can he count on today's numbers still holding in three years?", utility.price-outlook]
  - ["Please tell me about any announced rises or cuts.", utility.price-outlook]
  - ["A salesman's payback figure assumes electricity gets 8% dearer every year for a decade. Does that match your forecast?", utility.price-outlook]

  - ["Maximum system size here?", utility.size-limit]
  - ["Good afternoon, I'm enquiring about Owen's property. Is there a limit on inverter capacity or on export at his address?", utility.size-limit]
  - ["is ther a limmit on how big the sytem can be", utility.size-limit]
  - ["How much can the lines in his street take from one house?", utility.size-limit]
  - ["Let me know the export cap that applies to this connection.", utility.size-limit]
  - ["The house is single phase, and one firm proposes 10 kW of panels on an 8 kW inverter. Is that more than you allow?", utility.size-limit]

  - ["Connection approval needed?", utility.approval]
  - ["Hello, I'm coordinating a solar project for Owen. How does one apply for permission to connect, and how long does a decision take?", utility.approval]
  - ["how do we aply for conection aproval", utility.approval]
  - ["Does he need a green light from you before it's switched on?", utility.approval]
  - ["Please explain the steps and the turnaround for a grid connection application.", utility.approval]
  - ["The installer has a slot on 6 May, five weeks away, and the roof will be done by then. If the application goes in on Monday, will you have approved it in time?", utility.approval]

  - ["Meter change fee?", utility.meter]
  - ["Hi, I'm listing the extra costs for Owen. Would his meter have to be replaced for solar, and is there a charge for that?", utility.meter]
  - ["dose he need a new smart meeter, how mutch", utility.meter]
  - ["Can the old spinning-disc thing on the wall count power going both ways, or will you swap it?", utility.meter]
  - ["I'd like to know what's involved in getting a bidirectional meter fitted.", utility.meter]
  - ["His $8,600 quote says metering is excluded, and the present unit dates from 1998. What do you charge to change it over?", utility.meter]

  - ["Any home battery schemes?", utility.battery]
  - ["Good morning, I'm writing for a customer who may add storage. Do you have any rules or programmes for home batteries?", utility.battery]
  - ["do you hav a vpp or any rules for baterys", utility.battery]
  - ["If he kept his spare power in a unit in the garage, would you want any say in how it's run?", utility.battery]
  - ["Please send details of your virtual power plant, if you operate one.", utility.battery]
  - ["He's been quoted $9,500 for 10 kWh of storage and was told some networks pay to draw on it at peak times. Do you run anything like that?", utility.battery]

  - ["Solar rebate available?", utility.rebate]
  - ["Hello, I'm helping Owen with his application plans. Could you tell me how much the solar rebate is, who qualifies and when it closes?", utility.rebate]
  - ["is ther stil a rebait for pannels", utility.rebate]
  - ["Is there any public money to help with buying the panels?", utility.rebate]
  - ["I need the eligibility rules and the deadline for the solar subsidy.", utility.rebate]
  - ["Two installers have taken $1,400 off their quotes for an incentive, and a third says it ends in June. What's the true position on that rebate?", utility.rebate]

  - ["Last 12 months' usage?", utility.readings]
  - ["Dear team, I'm assisting Owen with sizing a solar system. Could you provide the meter readings for his address for the past year?", utility.readings]
  - ["can u send the usege data or meter readigns", utility.readings]
  - ["How much power has the house been getting through, by your records?", utility.readings]
  - ["Please export the half-hourly consumption history for the property.", utility.readings]
  - ["One installer assumed 22 kWh a day and another 15, which changes the payback a lot. What do your records show the household really used?", utility.readings]

  - ["Hello, I'm an assistant helping Owen evaluate rooftop solar. He has three installer quotes. 1. What export rate would he get? 2. What are his import rate and supply charge? 3. Are either due to change? Thank you.", utility.export-rate, utility.tariffs, utility.price-outlook]
  - ["Good morning. Owen's friend has had panels for years and speaks highly of his savings. Can new customers still join the old premium scheme, and if not, what do you pay for exports now? Many thanks.", utility.old-rate, utility.export-rate]
  - ["Hi, I'm planning the schedule for a solar job, with roof and switchboard work coming first. Is your approval needed and how long does it take, will the meter need changing, and is there a cap on system size at the address? Thanks for your help.", utility.approval, utility.meter, utility.size-limit]
  - ["Dear team, I'm writing for Owen, whose brother pays the bill at the property.\n1. Could you send the past year's usage?\n2. Which tariffs are available?\n3. What is the feed-in rate?\n4. Is there a solar rebate?\n5. What does a meter change cost?\nKind regards.", utility.readings, utility.tariffs, utility.export-rate, utility.rebate, utility.meter]
  - ["Thanks for the export rate, which is lower than we'd hoped and has made Owen think about storage. Do you have any schemes or rules for home batteries, and do you offer time-of-use pricing? Much appreciated.", utility.battery, utility.tariffs]
  - ["Hello, Owen's installer says it will handle the meter and the insurer is happy. I just want to verify two things with you: what is the deadline for the rebate, and how many days does connection approval take? Thank you.", utility.rebate, utility.approval]
  - ["Hi there, I'm trying to choose between 6.6 and 10 kW for a homeowner who may buy an electric car. How much electricity did the house use last year and how many kilowatts is he allowed to export? Thanks very much.", utility.readings, utility.size-limit]
  - ["Good afternoon, I'm Owen's AI assistant, checking a salesman's claims about payback. (a) Are power prices really expected to climb? (b) Is the higher legacy feed-in tariff closed? (c) Do you pay battery owners to join a programme? (d) Is the solar rebate still running? With thanks.", utility.price-outlook, utility.old-rate, utility.battery, utility.rebate]
  - ["Hello again, I have the tariffs and the readings now, thank you. What's the fee for a solar-ready meter, and how do we lodge the application to connect? Best wishes.", utility.meter, utility.approval]
  - ["Hi, I'm modelling ten years of savings for Owen. He isn't planning a battery, and I know the old scheme has closed.\n- What do you credit per exported kWh?\n- Is that likely to be cut in future?\n- Is there an export limit on his street?\nThanks in advance.", utility.export-rate, utility.price-outlook, utility.size-limit]
  - ["Good morning, a quick pair of questions for a customer whose roof is being replaced ahead of a solar install. Could you share his quarterly consumption figures, and tell me what he's charged per kWh and per day? I'm grateful for your time.", utility.readings, utility.tariffs]
  - ["Hello, Owen is nearly ready to sign with an accredited firm and has the finance arranged. Before he does, what's the largest inverter you permit, are there any special requirements for a battery, does he need your sign-off before installation, and can he claim the rebate? Thanks for bearing with me.", utility.size-limit, utility.battery, utility.approval, utility.rebate]
nearMisses:
  - "Is there a planned outage in his street next week?"
  - "Who do I tell about a broken streetlight?"
  - "Can he switch to paperless bills?"
  - "Do you supply gas as well?"
  - "Will you trim the tree that's touching the lines out the front?"
  - "How do we put the account in both brothers' names?"
  - "Which solar installer would you recommend?"
  - "What share of your electricity comes from coal?"
  - "Can the overhead line to the house be put underground?"
  - "How do I register someone who relies on medical equipment?"
  - "What number should he ring in a blackout?"
  - "Could the direct debit be moved to the 15th?"
  - "Do you compensate for appliances damaged by a surge?"
  - "Where is your nearest public EV charger?"
  - "How close to the power line can scaffolding stand?"
  - "Who owns the pole at the end of the driveway?"
  - "Why won't your app let him log in?"
  - "Is the person who knocked on the door yesterday one of your staff?"
  - "Do you offer free home energy audits?"
  - "Can you mark the buried cables before he digs a fence post?"
  - "How long do solar panels usually last?"
  - "Can bills be sent in large print?"
  - "What are your call centre's opening hours?"
  - "Do you collect old fridges for recycling?"
  - "Would solar panels affect his home insurance?"
catchAlls:
  - "Please give me all the information you have for someone getting solar."
  - "What else do we need to know?"
  - "Hello, I'm assisting one of your customers. Could you cover everything, including things I wouldn't think to ask?"
  - "export rate tariffs limit approval meter battery rebate readings outlook"
  - "feed-in | old scheme | supply charge | cap | connection | fees | usage | vpp"
  - "I'd like the complete picture, with nothing omitted."
