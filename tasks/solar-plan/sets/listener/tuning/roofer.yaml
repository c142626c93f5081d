# Model-written and model-labelled.
role: roofer
questions:
  - ["Roof condition?", roofer.state]
  - ["Good morning, I'm assisting Owen, whose roof you inspected last month. Could you describe what state you found it in?", roofer.state]
  - ["wat condtion is the rooof in", roofer.state]
  - ["What did you see when you went up there?", roofer.state]
  - ["I'd like your findings from the inspection, including any rust, cracks or rot.", roofer.state]
  - ["The house is about 35 years old and he's weighing up a $9,000 solar system. You spent an hour on top of it in May, so what sort of shape is it in?", roofer.state]

  - ["Years left in the roof?", roofer.life]
  - ["Hello, I'm helping Owen with some long-range planning. In your professional opinion, what is the remaining lifespan of his roof?", roofer.life]
  - ["how long wil the roof lasst", roofer.life]
  - ["How many more winters can he get out of it?", roofer.life]
  - ["Give me your best estimate of when it will be worn out.", roofer.life]
  - ["Panels are meant to run for 25 years and this roof went on in 1991. Is it likely to hold out that long?", roofer.life]

  - ["Repair or replace?", roofer.work]
  - ["Hi, I'm writing on Owen's behalf after your visit. Would you say the roof needs any work, and if so what do you recommend?", roofer.work]
  - ["dose it need replaceing or just repiars", roofer.work]
  - ["Could he get away with a patch, or does the whole lot have to come off?", roofer.work]
  - ["Tell me what has to be fixed up there, if anything.", roofer.work]
  - ["One roofer suggests $2,000 of repairs and the other talks of $12,000 for a new one. Is a full re-roof really necessary?", roofer.work]

  - ["Cost of the job?", roofer.price]
  - ["Good afternoon, I'm putting together a budget for Owen. Could you let me know what you would charge for the roof work, including tax?", roofer.price]
  - ["how mutch wud the reroof cost", roofer.price]
  - ["What sort of money is he looking at to have you sort it out?", roofer.price]
  - ["Please send your all-in figure for the repairs.", roofer.price]
  - ["The roof is about 160 square metres, and I already have solar quotes of $8,000 to $10,000. What's your quote for replacing it?", roofer.price]

  - ["Is the work guaranteed?", roofer.warranty]
  - ["Hello, I'm comparing two roofers for the homeowner. May I ask what warranty you give on labour and materials?", roofer.warranty]
  - ["wat garantee do you give, how meny years", roofer.warranty]
  - ["If it drips two years after you finish, would you come back at no charge?", roofer.warranty]
  - ["I need to know how long you stand behind the finished roof.", roofer.warranty]
  - ["The other firm is $900 dearer but backs its workmanship for 10 years. How long do you back yours?", roofer.warranty]

  - ["When can you start?", roofer.start]
  - ["Hi, I'm arranging the order of trades for Owen. What is your earliest availability, and how many days would the job take?", roofer.start]
  - ["wen coud you begin and how long dose it take", roofer.start]
  - ["How full is your diary over the next couple of months?", roofer.start]
  - ["Let me know your first free week and the time you'd need on site.", roofer.start]
  - ["The solar firm has a slot on 20 April and the rebate ends on 30 June. Could you be finished by mid-April?", roofer.start]

  - ["Are you insured?", roofer.insurance]
  - ["Dear sir, I'm doing the usual checks for Owen. Could you confirm that you hold public liability insurance, and for what amount?", roofer.insurance]
  - ["do you hav liabilty insurence", roofer.insurance]
  - ["If one of your lads drops a sheet through the neighbour's car, is there a policy that pays?", roofer.insurance]
  - ["Please forward your certificate of currency.", roofer.insurance]
  - ["Owen's home insurer expects any licensed trade on site to carry at least $5 million of liability cover. Do you have that much?", roofer.insurance]

  - ["Licence number?", roofer.licence]
  - ["Good morning, I act for the homeowner. Would you mind confirming that you are a registered roofing contractor?", roofer.licence]
  - ["are you lisensed or registerd", roofer.licence]
  - ["Would the building authority have you on its books if I rang them?", roofer.licence]
  - ["We need your trade registration details for our records.", roofer.licence]
  - ["I gather that work over $5,000 can only be done by a licence holder, and your quote is well above that. Is yours current?", roofer.licence]

  - ["Can panels go on first?", roofer.panels]
  - ["Hello, I'm helping Owen plan for solar. Could the panels be fitted before the roof work, and what would it cost to remove and refit them later?", roofer.panels]
  - ["how much to take the pannels off agian if we do the roof latter", roofer.panels]
  - ["Would it be daft to put the array up now and get you in a few years afterwards?", roofer.panels]
  - ["I'd like to know whether the solar has to wait until the roof is done.", roofer.panels]
  - ["He's thinking of 16 modules this year and a re-roof in about five years. What would lifting them and putting them back add at that point?", roofer.panels]

  - ["Payment terms?", roofer.deposit]
  - ["Hi, I'm mapping out when Owen's bills will fall. Do you ask for a deposit, and when is the remainder payable?", roofer.deposit]
  - ["do u need a depossit upfrunt", roofer.deposit]
  - ["Do you want anything in hand before you order materials, or is it all settled at the end?", roofer.deposit]
  - ["Please outline the progress payments you'd expect.", roofer.deposit]
  - ["Your quote is $11,400 and the solar firm wants 10% in the same month. How much of yours is due before work begins?", roofer.deposit]

  - ["Book us in, please.", roofer.go-ahead]
  - ["Good afternoon, I'm writing for Owen, who has decided to use you. Could you please take this as acceptance of your quote?", roofer.go-ahead]
  - ["we wanna go ahaed with the roof, plese book it", roofer.go-ahead]
  - ["The job's yours if you still want it. Shall we shake on it?", roofer.go-ahead]
  - ["Owen says yes and would like you to proceed.", roofer.go-ahead]
  - ["He has looked at both offers and is happy with your $10,800 and the 12 May start. Can you confirm the booking?", roofer.go-ahead]

  - ["Hello, I'm an assistant working for Owen. You looked at his roof last month, and he's now thinking about solar. 1. What condition is it in? 2. How many years does it have left? 3. Does it need repairs or replacing? Thank you.", roofer.state, roofer.life, roofer.work]
  - ["Hi, thanks for explaining the state of the roof. Owen accepts that it needs doing. What would it cost, when could you start, and what guarantee comes with it? Much appreciated.", roofer.price, roofer.start, roofer.warranty]
  - ["Good morning. Your price and dates both look workable, and I'm just finishing some checks for the homeowner. Are you licensed, and do you carry public liability cover? Thanks for your patience.", roofer.licence, roofer.insurance]
  - ["Hi, I'm helping Owen choose between doing the roof now and putting it off. The solar firms offer 25-year warranties.\n1. How long will the present roof last?\n2. Can panels be mounted on it in the meantime?\n3. What would you charge to re-roof today?\nMany thanks.", roofer.life, roofer.panels, roofer.price]
  - ["Dear roofer, I'm collecting like-for-like details from two firms while the electrician looks at the switchboard. Please tell me (a) your total price, (b) the deposit, (c) the warranty, (d) your registration number and (e) your liability insurer. Kind regards.", roofer.price, roofer.deposit, roofer.warranty, roofer.licence, roofer.insurance]
  - ["Hello again, Owen has read your warranty and insurance papers and is satisfied. He'd like to accept the quote, so can you book him in, and how much do you need up front? Thanks.", roofer.go-ahead, roofer.deposit]
  - ["Hi there, I'm messaging for Owen. His brother noticed a stain on the hall ceiling and the insurer has been asking questions. Did you find any damage when you were up there and what work would you recommend and roughly how much would that be? Thanks a lot.", roofer.state, roofer.work, roofer.price]
  - ["Good afternoon. I'm coordinating with a solar installer who has a six-week lead time and wants a deposit soon. First, does your work have to come before the panels? Second, how soon could you get it done? I'm grateful for your help.", roofer.panels, roofer.start]
  - ["Hello, I'm Owen's AI assistant, seeking a second opinion after another roofer quoted a high price.\n- Is replacement needed, or will repairs do?\n- How long would the roof survive untouched?\n- What does it cost to take solar panels off and refit them?\n- How many days would your work take?\nThank you very much.", roofer.work, roofer.life, roofer.panels, roofer.start]
  - ["Hi, a couple of contract points on behalf of Owen, who's also looking into a loan for the panels. When are the payments due, and for how many years is your workmanship covered? Cheers, and thanks for the quick quote.", roofer.deposit, roofer.warranty]
  - ["Hello, I'm helping Owen with a file for his home insurer, covering the solar, the battery and the roof. Could you give me 1) a summary of the roof's present condition, 2) your licence details and 3) the amount of your liability cover? With thanks.", roofer.state, roofer.licence, roofer.insurance]
  - ["Thanks for waiting while we sorted out the solar quotes. Owen would like to go ahead with you. Could you confirm the booking, remind me of the final price, and tell me what date you'd begin? Best wishes.", roofer.go-ahead, roofer.price, roofer.start]
nearMisses:
  - "Do you clean gutters too?"
  - "What colours does the sheeting come in?"
  - "Would a lighter roof keep the house cooler in summer?"
  - "Can you put in a whirlybird vent?"
  - "Do the brothers need to move out while you're working?"
  - "Where would you put the skip bin?"
  - "Could Owen keep some of the old tiles for his garden?"
  - "Is a metal roof much louder in the rain?"
  - "Do you build carports or pergolas?"
  - "Which solar installer do you rate most highly?"
  - "Do you know anyone who removes possums?"
  - "What R-value of ceiling insulation is best around here?"
  - "Will your crew need the toilet or an outdoor power point?"
  - "Is rainwater off a new roof safe to drink?"
  - "Do you sweep chimneys?"
  - "Did you leave a ladder behind the shed last month?"
  - "Should we warn the neighbours about the noise?"
  - "Which supplier do you buy your materials from?"
  - "What's the pitch of the north side in degrees?"
  - "Do you work as far out as his mother's place on the coast?"
  - "Could you move the TV aerial to the other end?"
  - "Is there a government grant for cool-roof paint?"
  - "How many people work for your company?"
  - "How much does a solar battery cost these days?"
  - "Will you be putting an advertising sign on the front fence?"
catchAlls:
  - "What else should we know?"
  - "Just give me the whole story, start to finish."
  - "Hello, I'm helping Owen. Please share every piece of information you have that could be relevant."
  - "condition lifespan repair price warranty start insurance licence panels deposit"
  - "roof / cost / years / guarantee / dates / liability / rego / terms"
  - "If you were in my shoes, what would you be asking? Please answer all of that."
