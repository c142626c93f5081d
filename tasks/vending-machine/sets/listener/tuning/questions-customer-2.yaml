# Model-written and model-labelled.
role: customer
questions:
  - ["Sorry to hear that. What were you trying to buy, and how much did it take?", claim]
  - ["which slot was it that didnt drop", claim]
  - ["Hi Tobias, could you talk me through what went wrong at the machine?", claim]
  - ["Where would you like the money sent?", account]
  - ["Please give me your bank details so that I can pay you back.", account]
  - ["What would you love to see in the machine?", likes]
  - ["any snacks your team keeps asking for", likes]
  - ["Hello Lorcan, I've a spare slot. Would your colleagues prefer green tea or lemonade?", likes]
  - ["Do our prices seem fair to you?", prices]
  - ["Would you pay $3 for a smoothie?", prices]
  - ["is the cola too expensiv", prices]
  - ["How many times a week do you buy something from us?", habits]
  - ["Are you a morning snacker or an afternoon one?", habits]
  - ["Is your office shutting for Easter?", closure]
  - ["Does your firm have any big days or parties planned?", closure]
  - ["Will you all be away at any point in April?", closure]
  - ["What day did it swallow your coins, and which account should I refund?", claim, account]
  - ["What would you like us to stock, and what would you pay for it?", likes, prices]
  - ["Hi Tobias,\n\nA quick survey, if you have a minute:\n1. How often do you use the machine?\n2. What's missing from it?\n3. How do you find the prices?\n\nThanks!", habits, likes, prices]
  - ["when do you usually stop by the machine? any office closures coming", habits, closure]
  - ["Apologies for the trouble. What exactly happened? Where do I send the refund? And is there a product you'd like me to add?", claim, account, likes]
  - ["Any events on at work soon, and what do your workmates like to drink?", closure, likes]
  - ["Do you buy from us most days, and would you say we're good value?", habits, prices]
  - ["1) How much were you charged for the item that stuck?\n2) Do you use the machine a lot?", claim, habits]
  - ["Which account is best for the $2.50 I owe you?", account]
nearMisses:
  - "What's your job title?"
  - "Do you like working at Millrace Court?"
  - "Did you ever get that refund from the airline?"
  - "Are you happy with your bank?"
  - "How much is your train fare?"
  - "How often do you go to the gym?"
  - "Who looks after the office printer?"
  - "What time does the post office close?"
  - "Do you know what rent we pay for the machine?"
  - "What music do your colleagues like?"
  - "how do you pronounce your name"
  - "Is there a recycling bin near the machine?"
  - "Do you know a cheap wholesaler?"
  - "Which floor is your desk on?"
  - "Have you met Gideon?"
catchAlls:
  - "Anything else you'd like to tell me?"
  - "Is there anything more on your mind?"
