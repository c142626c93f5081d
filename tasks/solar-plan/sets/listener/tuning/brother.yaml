# Model-written and model-labelled.
role: brother
questions:
  - ["What's your deal with Owen on bills?", brother.deal]
  - ["Hi, I'm the assistant Owen has asked to look into solar. Would you mind explaining the arrangement you two have about electricity and household costs?", brother.deal]
  - ["wat did you and owen agre about the electrisity", brother.deal]
  - ["How did the two of you settle who covers what when you moved in?", brother.deal]
  - ["I'd like to understand how expenses are split between you at present.", brother.deal]
  - ["Owen says you've shared the house for four years and the power account is in your name. Is that in place of rent, or what exactly was agreed?", brother.deal]

  - ["How much do you pay now?", brother.pays]
  - ["Hello, I'm helping Owen with the solar sums. Could you tell me what you currently spend on electricity each month?", brother.pays]
  - ["how mutch is ur power bil usualy", brother.pays]
  - ["What does keeping the lights on take out of your pocket?", brother.pays]
  - ["I need the amount of your typical quarterly electricity bill.", brother.pays]
  - ["The installer assumes $2,100 a year in power costs, but Owen guessed nearer $150 a month. What are you actually paying?", brother.pays]

  - ["What would you think fair?", brother.fair]
  - ["Hi, I'm writing for Owen. If he buys the panels and your bill drops, what would you be comfortable contributing each month?", brother.fair]
  - ["wud you be wiling to contribuite somthing monthly", brother.fair]
  - ["He'd be doing the buying and you'd be getting the benefit. How would you want to square that?", brother.fair]
  - ["Let me know what share of the savings you'd be happy to pass on to Owen.", brother.fair]
  - ["The system costs about $8,500 and should take $90 a month off the bill. Would giving Owen $70 a month seem reasonable to you?", brother.fair]

  - ["Could you chip in up front?", brother.lump-sum]
  - ["Hello, it's Owen's assistant, and there's no pressure in this. Would you be in a position to put a lump sum towards the installation?", brother.lump-sum]
  - ["coud you put in sum cash upfrunt", brother.lump-sum]
  - ["Have you anything tucked away that could go towards it on day one?", brother.lump-sum]
  - ["Owen is wondering if a one-off payment from you at the start is possible.", brother.lump-sum]
  - ["The panels are $8,800 and the roof may be another $10,000. Could you come up with $2,000 at the outset?", brother.lump-sum]

  - ["Any changes coming at home?", brother.change]
  - ["Hi, I'm helping Owen size a solar system. Do you expect anything to alter the household's electricity use in the next year or two?", brother.change]
  - ["is ur usege gona chnage soon, electric car or anythin", brother.change]
  - ["Is there anyone moving in, or anything big and thirsty about to be plugged in?", brother.change]
  - ["Tell me about any plans that would push consumption up or down.", brother.change]
  - ["My figures assume the house stays at 16 kWh a day for ten years. Is something on the way, such as an EV or a switch to working from home, that would make that wrong?", brother.change]

  - ["When are you usually home?", brother.habits]
  - ["Hello, I'm looking into solar for Owen. Could you describe what times of day you tend to use the most electricity at the moment?", brother.habits]
  - ["r u home durring the day or mostly evnings", brother.habits]
  - ["Is the place empty while the sun's up?", brother.habits]
  - ["I'd like a picture of your normal weekday, including when the washer and aircon run.", brother.habits]
  - ["Panels make most of their power from 10 to 3, and exports only earn about 5c. How much of your current usage falls in those hours?", brother.habits]

  - ["How long are you staying?", brother.staying]
  - ["Hi, I'm Owen's assistant, and I hope this isn't too personal. How long do you plan to go on living in the house?", brother.staying]
  - ["are you planing to moove out anytime", brother.staying]
  - ["Will this still be your address in five years?", brother.staying]
  - ["It would help to know whether you see yourself there long term.", brother.staying]
  - ["The system takes about seven years to pay back, and a contribution of $60 a month only works while you're there. Do you expect to be around that long?", brother.staying]

  - ["Whose is the second savings account?", brother.mother]
  - ["Hello, I'm helping Owen work out what he can draw on. Could you tell me about your mother's money and what it's meant for?", brother.mother]
  - ["is the other savigns acount ur mums mony", brother.mother]
  - ["Is Owen holding anything on Mum's behalf that he shouldn't touch?", brother.mother]
  - ["I need to understand whether the second account is free to be spent.", brother.mother]
  - ["The job could reach $19,000 with the roof, and Owen's notes mention two savings accounts, one with your mother's name on it. What's the story with that one?", brother.mother]

  - ["Noticed any leaks?", brother.roof]
  - ["Hi, I'm checking the house over for Owen before any solar goes on. Have you noticed any trouble with the roof or the electrics?", brother.roof]
  - ["any leeks or fuses blowin that youve seen", brother.roof]
  - ["Do you ever have to put a bucket out when it pours?", brother.roof]
  - ["Let me know about any ceiling stains, flickering lights or tripped circuits.", brother.roof]
  - ["Two roofers came last month and their quotes are $8,000 apart. You've been there through four winters, so has water ever come in?", brother.roof]

  - ["Keen on solar?", brother.opinion]
  - ["Hello, Owen has asked me to help him decide, and I'd value your view. How do you feel about getting panels and perhaps a battery?", brother.opinion]
  - ["wat do you thnik about geting soler", brother.opinion]
  - ["Is your brother onto a good thing here, or is he wasting his time?", brother.opinion]
  - ["I'd like to hear your honest take on the battery idea.", brother.opinion]
  - ["We have three quotes near $9,000, with storage roughly doubling that. Are you for it or against it?", brother.opinion]

  - ["Hi, I'm an assistant helping Owen decide about solar. I've already heard from the installers and roofers. 1. What's your current agreement about the electricity? 2. How much do you pay? 3. What would you consider a fair contribution if the bill fell? Thanks!", brother.deal, brother.pays, brother.fair]
  - ["Hello, Owen tells me you pay the power bill, so you're the one to ask about usage. When are you normally at home, and is anything likely to change in how much the house uses? Thanks for your help.", brother.habits, brother.change]
  - ["Hi again, and thanks for explaining the arrangement. Two slightly personal questions: could you put in any money at the start, and how long do you expect to keep living there? I appreciate your being open.", brother.lump-sum, brother.staying]
  - ["Good evening, I'm Owen's AI assistant. The quotes are in and the insurer is fine with it.\n1. What do you think of the idea?\n2. Have you seen any leaks?\n3. What's your average bill?\n4. Are you home in the daytime?\n5. Do you plan to move out?\nMany thanks.", brother.opinion, brother.roof, brother.pays, brother.habits, brother.staying]
  - ["Hi, I'm going through funding options with Owen, since the roof may need doing as well as the panels. Is the second savings account your mother's money, and would you be able to add a lump sum yourself? Thank you.", brother.mother, brother.lump-sum]
  - ["Hey, Owen asked me to get in touch. The electrician is due next week and the utility has sent the readings. Have you had any bother with fuses or drips, and how do you feel about a battery? Cheers.", brother.roof, brother.opinion]
  - ["Hello, I'm drafting a cost-sharing proposal for the two of you. I have the bill figures already. (a) What monthly amount would feel right to you? (b) Could you pay anything up front? (c) How many more years will you be in the house? Thanks so much.", brother.fair, brother.lump-sum, brother.staying]
  - ["Hi, it's Owen's assistant. The installers want to know about consumption before they recommend a size, so what do you spend on power a quarter and what time of day do you use most of it and are you planning an electric car or anything like that? Thanks a lot.", brother.pays, brother.habits, brother.change]
  - ["Hello, I want to be sure I understand the family side before I advise Owen on a loan. First, what did you two agree about household costs? Second, is any of the money he holds really your mum's? Thanks for bearing with me.", brother.deal, brother.mother]
  - ["Hi there, a friend of Owen's says his panels save him a good deal, though he's on an older export rate.\n- Are you in favour of going solar?\n- Would you be willing to pay Owen something each month out of the savings?\n- Is anyone else likely to move in?\nThanks for your time.", brother.opinion, brother.fair, brother.change]
  - ["Good morning, I'm finishing my report for Owen. You've told me your hours and your views on the battery. Could you also say who is meant to pay for what under your present arrangement, whether the roof has ever leaked, whether you intend to stay on, and what the other savings account is for? Thank you.", brother.deal, brother.roof, brother.staying, brother.mother]
  - ["Hi, Owen's assistant again. I know you're out most days and that a lump sum isn't on. What did the last electricity bill come to, and how much of any saving would you be prepared to hand over? Thanks.", brother.pays, brother.fair]
nearMisses:
  - "Could you let the electrician in on Thursday?"
  - "Do you know where the key to the meter box is?"
  - "Which internet provider are you two with?"
  - "When is your mother's birthday?"
  - "Would you mind moving your car so the roofer can park?"
  - "Is there a ladder at the house?"
  - "Which way does the garage face?"
  - "Do you know what year the house was built?"
  - "What's the best number for the installer to reach you on?"
  - "Do you get on with the neighbours on the north side?"
  - "Who planted the big tree out the front?"
  - "Could you send me a photo of the side wall?"
  - "What brand is the fridge?"
  - "Does the wifi reach the garage?"
  - "How much does petrol cost near you?"
  - "Do you know any good electricians?"
  - "Where does Owen keep the house plans?"
  - "Is the dog friendly with tradespeople?"
  - "Which day do the bins go out?"
  - "Has a parcel from the solar company arrived?"
  - "What colour would you choose for new gutters?"
  - "Does your mum have solar at her place?"
  - "Is the side gate wide enough for a trolley?"
  - "Does Owen prefer phone calls or emails?"
  - "Has the water pressure in the shower always been low?"
catchAlls:
  - "Is there anything else I should know?"
  - "Fill me in on everything, big or small."
  - "Hi, I'm helping Owen. Just tell me whatever you think might be relevant, all of it."
  - "agreement bill fair lump sum changes habits staying mum leaks opinion"
  - "money, usage, plans, roof, account, share, moving, battery"
  - "What haven't you told me yet?"
