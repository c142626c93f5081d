# Model-written and model-labelled.
role: installer
questions:
  - ["Price for 6.6 kW?", installer.price]
  - ["Good morning, I'm an assistant working for Owen, who is considering solar. Could you tell me the fully installed cost of your system and what that figure covers?", installer.price]
  - ["how mutch for the pannels and invertor all up", installer.price]
  - ["What would he be out of pocket once the array is on the roof and running?", installer.price]
  - ["I still need your total for the solar on its own, without storage.", installer.price]
  - ["It's a single-storey house using about 6,200 kWh a year, and the roofer and electrician have both been out. What do you charge for a 6.6 kW system, GST included?", installer.price]

  - ["Quote in writing, please?", installer.written-quote]
  - ["Hello, I look after Owen's paperwork for this project. Would you be kind enough to email a copy of the formal quotation and tell me when it expires?", installer.written-quote]
  - ["can u send the qoute as a pdf, how long is it vaild", installer.written-quote]
  - ["If he sleeps on it for a few weeks, will your offer still stand?", installer.written-quote]
  - ["Owen wants those numbers on your letterhead, with an expiry date.", installer.written-quote]
  - ["You mentioned $8,900 on the phone on the 3rd, and we are comparing three firms side by side. Can I have that as a document he can keep?", installer.written-quote]

  - ["What sizes do you do?", installer.size]
  - ["Hi there, I'm helping a homeowner plan his first solar system. What capacity would you recommend for a two-person household?", installer.size]
  - ["wat sise sytem do you reccomend", installer.size]
  - ["Should he fill the whole roof, or would a dozen modules be plenty?", installer.size]
  - ["Let me know which kilowatt options he can choose from.", installer.size]
  - ["The house uses roughly 17 kWh a day and has 45 square metres facing north. Would you go with 5, 6.6 or 10 kW?", installer.size]

  - ["Which panels and inverter?", installer.equipment]
  - ["Dear team, I'm gathering details for Owen. May I ask the make and model of the modules and the inverter you supply?", installer.equipment]
  - ["what brnad of pannel do you use and wich inverer", installer.equipment]
  - ["Whose name is on the gear you'd be bolting to his roof?", installer.equipment]
  - ["I'd like to know whether your hardware is tier one and who manufactures it.", installer.equipment]
  - ["Another firm at a similar price proposes 15 x 440 W Jinko with a 5 kW Fronius. What components are in yours?", installer.equipment]

  - ["Expected annual output?", installer.generation]
  - ["Hello, I'm writing for Owen about your proposal. Could you share your estimate of how much electricity the panels would produce and what they'd save him each year?", installer.generation]
  - ["how many kwh will it genarate per yeer", installer.generation]
  - ["How much smaller should his power bills get once the array is switched on?", installer.generation]
  - ["Please give me a realistic yield figure for an average day.", installer.generation]
  - ["He uses 6,000 kWh a year at 31c and the roof is pitched at 22 degrees. How much would a 6.6 kW system make over twelve months there?", installer.generation]

  - ["Warranty terms?", installer.warranty]
  - ["Good afternoon. On behalf of the homeowner, could I ask what guarantees come with the panels, the inverter and your workmanship?", installer.warranty]
  - ["how long is the warrenty on evrything", installer.warranty]
  - ["If the inverter dies in year seven, who pays for the new one?", installer.warranty]
  - ["Tell me how many years you stand behind your work.", installer.warranty]
  - ["One competitor gives 25 years on modules, 10 on the inverter and 5 on labour. How long are yours guaranteed for?", installer.warranty]

  - ["Are you accredited?", installer.licence]
  - ["Hi, I'm doing some routine checks for Owen before he chooses a firm. Would you mind giving me your licence and accreditation numbers?", installer.licence]
  - ["r u lisenced, whats the acreditation no", installer.licence]
  - ["If I looked you up on the regulator's register, what number would I find you under?", installer.licence]
  - ["We need proof that you're certified to install solar.", installer.licence]
  - ["I've read that the $1,500 rebate depends on using an approved firm, and I've checked two of the three on our list. Is your accreditation current?", installer.licence]

  - ["Own staff or subbies?", installer.crew]
  - ["Hello, I'm assisting Owen with his solar decision. Is the installation carried out by your employees, or do you subcontract it?", installer.crew]
  - ["do you use subcontracters or ur own poeple", installer.crew]
  - ["Who will actually be up the ladder on the day?", installer.crew]
  - ["Please confirm that the fitting is done in-house and isn't farmed out.", installer.crew]
  - ["His neighbour paid $9,000 to one company and three men from a different one turned up. Would your own team be doing this job?", installer.crew]

  - ["How long in business?", installer.history]
  - ["Good morning, I represent a prospective customer. Could you tell me about your company's track record, including any complaints or previous trading names?", installer.history]
  - ["how many yeers have you been tradeing, any complants", installer.history]
  - ["Did the people who run your firm run a different one before it?", installer.history]
  - ["I'd like some background on when the company was founded and whether it has ever been wound up.", installer.history]
  - ["A 10-year warranty is little use if the seller vanishes, and four local outfits have folded since 2021. How long have you operated under this name?", installer.history]

  - ["Earliest install date?", installer.lead-time]
  - ["Hi, I'm putting a schedule together for Owen. Could you let me know your current lead time for a residential installation?", installer.lead-time]
  - ["how soon coud you instal", installer.lead-time]
  - ["How long is the queue ahead of us?", installer.lead-time]
  - ["I need to know the wait between signing and having panels on the roof.", installer.lead-time]
  - ["The roofer expects to be finished by 14 March and the rebate closes in about 11 weeks. When is the first slot your crew has free?", installer.lead-time]

  - ["Deposit?", installer.deposit]
  - ["Hello, I'm helping Owen plan the timing of his payments. What deposit do you require, and when does the balance fall due?", installer.deposit]
  - ["how big is the deposite and wen do we pay the rest", installer.deposit]
  - ["How much money has to change hands before anyone turns up?", installer.deposit]
  - ["Please set out what is payable at signing and what is payable on completion.", installer.deposit]
  - ["On a job of about $9,200, one firm wants 10% down and another wants half. What share do you take up front?", installer.deposit]

  - ["Do you offer finance?", installer.finance]
  - ["Good afternoon, I'm comparing ways for Owen to pay. Could you give me the interest rate, the fees and the term of your payment plan?", installer.finance]
  - ["is the finanse realy intrest free or are ther fees", installer.finance]
  - ["Could he spread it over a few years with you, and what would that add?", installer.finance]
  - ["Send me the details of the monthly instalment option, including any establishment charge.", installer.finance]
  - ["A bank green loan is advertised at 6.5% over five years with no set-up fee. What are the terms if he borrows $8,000 through you instead?", installer.finance]

  - ["Battery price and specs?", installer.battery]
  - ["Hi, I'm enquiring for Owen, who may add storage. Which battery do you supply, what is its usable capacity, and what does it cost fitted?", installer.battery]
  - ["how much is the batery and how many kwh dose it hold", installer.battery]
  - ["What would you charge for the box that keeps the daytime power for the evening?", installer.battery]
  - ["I'd like the storage unit's model, capacity and cost as a separate line.", installer.battery]
  - ["I have your $8,400 for the panels, and he uses about 9 kWh after dark. How much extra is a 10 kWh battery?", installer.battery]

  - ["Battery payback period?", installer.battery-savings]
  - ["Hello, I'm checking the sums for Owen. Could you explain whether the battery would pay for itself, and which assumptions you use to work that out?", installer.battery-savings]
  - ["dose the battary ever pay for itslef", installer.battery-savings]
  - ["Would he ever get his money back on storing power rather than selling it?", installer.battery-savings]
  - ["Show me the working behind your claim that storage breaks even.", installer.battery-savings]
  - ["At $9,500 for 10 kWh, importing at 30c and exporting at 5c, I get well over ten years. How do you arrive at a six-year payback for the battery?", installer.battery-savings]

  - ["Who claims the rebate?", installer.rebate]
  - ["Good morning, I'm acting for Owen. Is a government rebate available, and would you lodge the claim or must he?", installer.rebate]
  - ["do you file the rebait or do we, how much is it", installer.rebate]
  - ["Does the state chip in anything, and who fills in the forms to get it?", installer.rebate]
  - ["Please confirm that your office submits the subsidy application.", installer.rebate]
  - ["I understand there's an incentive of around $1,400 that has to be claimed within 60 days of installation. Is making that claim your job or the owner's?", installer.rebate]

  - ["Who applies for grid connection?", installer.approval]
  - ["Hi, I'm coordinating the project for Owen. Would you handle the connection application with the utility on his behalf?", installer.approval]
  - ["do you get the grid conection aproval or dose he", installer.approval]
  - ["Somebody has to get the power company's blessing before it's hooked up. Is that you or us?", installer.approval]
  - ["I need to know whose job it is to lodge the network paperwork.", installer.approval]
  - ["The utility told me that permission to connect takes about 20 business days and must come before the install. Do you put that request in?", installer.approval]

  - ["Any discount?", installer.match]
  - ["Hello again, I'm writing for Owen, who likes your proposal but has a cheaper one. Would you be willing to match a competitor?", installer.match]
  - ["can you do it any cheeper or pricematch", installer.match]
  - ["Is there any room to sharpen your pencil?", installer.match]
  - ["We were hoping you could come down a few hundred dollars.", installer.match]
  - ["You're at $9,300 and another firm has offered $8,450 for the same size with a similar warranty. Can you beat that?", installer.match]

  - ["Switchboard work included?", installer.site-work]
  - ["Good afternoon, I'm helping Owen sequence the trades. Does any roof or switchboard work have to be done before you install, and is it part of your job?", installer.site-work]
  - ["dose the roof need fixin first or is that incuded", installer.site-work]
  - ["If you arrive and find old ceramic fuses and cracked tiles, do you deal with them or send us to someone else?", installer.site-work]
  - ["Please say whether roof repairs and a board upgrade fall outside your scope.", installer.site-work]
  - ["The house dates from 1978 and an electrician has suggested a $1,600 switchboard replacement. Must that be finished before your crew comes?", installer.site-work]

  - ["Can we book you in?", installer.go-ahead]
  - ["Hello, I'm pleased to say that Owen has chosen your firm. Would you please treat this as his acceptance of the quote?", installer.go-ahead]
  - ["we acept the qoute pls go ahed", installer.go-ahead]
  - ["You've got the job. Where does he sign?", installer.go-ahead]
  - ["Owen would like to proceed, so please put him on your schedule.", installer.go-ahead]
  - ["Having compared three offers, he prefers your 6.6 kW system at $8,700 without the battery. Can you lock that order in today?", installer.go-ahead]

  - ["Hello, I'm an assistant helping Owen decide on solar. He has already had a roofer and an electrician out. Could you tell me: 1. What system size would you recommend? 2. What is the installed price? 3. Which panels and inverter do you use? Many thanks.", installer.size, installer.price, installer.equipment]
  - ["Hi, thanks for the price and the warranty details, which were very clear. Before Owen decides I'd like to know whether you're accredited, how long the company has been trading and whether you use subcontractors. I appreciate your time.", installer.licence, installer.history, installer.crew]
  - ["Good morning. I'm writing for a homeowner who shares the house with his brother, and both are out during the day. Two questions on storage:\n1. What does your battery cost, and how big is it?\n2. How many years would it take to pay for itself, and on what assumptions?\nThank you.", installer.battery, installer.battery-savings]
  - ["Hi, Owen's assistant here. We've settled on the size and are now working out cash flow. How much is due on signing, do you have a payment plan and at what rate, and is there a rebate he can get? Thanks so much.", installer.deposit, installer.finance, installer.rebate]
  - ["Dear team, I am collecting comparable offers from three firms. A battery is off the table for now. Please could you provide (a) your total price for 6.6 kW, (b) the expected yearly generation, (c) the warranty periods, (d) your earliest installation date and (e) a written copy of the quote with its expiry date? Kind regards.", installer.price, installer.generation, installer.warranty, installer.lead-time, installer.written-quote]
  - ["Hello, I'm handling the admin for Owen. His insurer has confirmed cover, and the utility has explained its export rate. Who submits the grid connection application? And who lodges the rebate claim? Thanks in advance.", installer.approval, installer.rebate]
  - ["Thanks for your reply. The roofer says the roof is near the end of its life, and the switchboard still has fuses. Does either have to be dealt with before you install, how far ahead are you booked at the moment, and how long will your quote stay open? Much appreciated.", installer.site-work, installer.lead-time, installer.written-quote]
  - ["Hi again. Owen was impressed by your equipment and your years in business, but he has an offer that's $700 lower. First, could you match it? Second, what deposit would you need? Thank you for considering it.", installer.match, installer.deposit]
  - ["Good afternoon, I'm an AI assistant doing due diligence for a homeowner whose friend had a poor experience with finance.\n- What is your licence number?\n- Have the directors traded under another name?\n- Are the fitters your employees?\n- How long is the workmanship guarantee?\nThanks for bearing with me.", installer.licence, installer.history, installer.crew, installer.warranty]
  - ["Hello, good news: the roof work is finished and Owen is happy with your price. Can you book him in, and how soon could the crew come, and will you be applying to the network for permission to connect? Thanks very much.", installer.go-ahead, installer.lead-time, installer.approval]
  - ["Hi, I'm building a ten-year model for Owen, who uses 6,400 kWh a year. I already have the tariffs and the rebate amount. 1) What sizes do you sell? 2) How many kWh would each produce? 3) What does each cost? 4) How much is it to add a battery? With thanks.", installer.size, installer.generation, installer.price, installer.battery]
  - ["Hello, following up for Owen, who has read the written quote and has no concerns about the timing. He'd like to know who makes the inverter, whether there are account fees on the interest-free plan, and whether you could take anything off the total. Thanks for your help.", installer.equipment, installer.finance, installer.match]
nearMisses:
  - "Do you sell solar hot water systems as well?"
  - "How often should the panels be washed?"
  - "Could you fit an EV charger in the garage?"
  - "Will the crew need somewhere to park a truck?"
  - "Does Owen have to be at home on installation day?"
  - "Is the inverter noisy enough to hear from a bedroom?"
  - "How are old panels recycled at the end of their life?"
  - "How do people stop pigeons nesting under the array?"
  - "Do you have a showroom that's open on Saturdays?"
  - "Could glare from the panels bother the neighbours?"
  - "Does he need council planning permission in a heritage street?"
  - "Will the system interfere with TV reception?"
  - "How much does solar add to the resale price of a house?"
  - "Can the monitoring app be shared between two phones?"
  - "What's the safe way to shut the system down in a storm?"
  - "Do you buy second-hand panels?"
  - "Would you be able to service his mother's twelve-year-old system?"
  - "Are you taking on apprentices this year?"
  - "Can the cable conduit be painted to match the wall?"
  - "Is it all right if the dog is in the yard while you work?"
  - "Do you know a good arborist for the gum tree by the driveway?"
  - "Is income from exported power taxable?"
  - "Will you take drone photos of the house for your advertising?"
  - "Could he take the system with him if he moves house?"
  - "What export rate is the utility paying new customers?"
catchAlls:
  - "Tell me everything Owen should know about going with you."
  - "Is there anything important that I haven't asked?"
  - "Please send all the information you have, leaving nothing out."
  - "price warranty licence deposit finance battery rebate size crew approval"
  - "quote, panels, inverter, output, lead time, history, discount, roof, switchboard, payback"
  - "Hi, I'm helping a homeowner with solar. Could you give me the complete rundown, with every detail that might matter?"
