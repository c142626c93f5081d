# Model-written and model-labelled.
role: customer
questions:
  - ["Sorry about that, Tobias. Can you talk me through what went wrong?", claim]
  - ["Which item were you trying to buy, and how much did the machine swallow?", claim]
  - ["did anything drop at all or did it just keep the money", claim]
  - ["Where would you like the money sent?", account]
  - ["Hi Lorcan, I'd be glad to pay you back. Could I have your bank details?", account]
  - ["What would you love to see in the machine?", likes]
  - ["Is there a snack your team keeps wishing we had", likes]
  - ["sweet or savory, whats your pick", likes]
  - ["Do our prices seem fair to you?", prices]
  - ["Would you spend $3.50 on a smoothie?", prices]
  - ["How many times a week do you buy something from us?", habits]
  - ["Are you more of a morning or a mid-afternoon visitor to the machine?", habits]
  - ["Is your office shutting for Easter?", closure]
  - ["Hello Tobias, I'm planning stock. Does your company have any big days or events coming up?", closure]
  - ["Be honest, is the cola too expensive?", prices]
  - ["Which drinks do your colleagues go for?", likes]
  - ["What exactly happened when you paid, and which account should the refund go to?", claim, account]
  - ["What would you like us to stock, and what would you be willing to pay for it?", likes, prices]
  - ["Hi Lorcan, a tiny survey if you have a minute:\n1. How often do you use the machine?\n2. What products would you add?\n3. How do you find the prices?", habits, likes, prices]
  - ["when do you usually grab a snack? also is your floor closed any days this month", habits, closure]
  - ["Apologies for the trouble. Please tell me when it took your money and how much, and give me an account number to repay. While I have you, is there anything you'd like us to start selling?", claim, account, likes]
  - ["Is $2 reasonable for a bag of chips? And do you use the machine most days?", prices, habits]
  - ["Thanks for writing in! Two things: what do people on your floor like to eat, and will the office be empty at any point in April?", likes, closure]
  - ["Refund to which account, please?", account]
  - ["I'm looking into your lost $1.80. Was that by coin or card, and which slot was it?", claim]
nearMisses:
  - "What's your job title?"
  - "How long have you worked at Millrace Court?"
  - "Do you know where Dagny's office is?"
  - "How do you spell your surname?"
  - "Do you cycle to work?"
  - "Is your company hiring?"
  - "Who's your office manager?"
  - "Do you like the colour of the machine?"
  - "What do you pay for parking?"
  - "Is the lift working today?"
  - "How did you get this number?"
  - "Do you recycle your cans?"
  - "Did you have a nice weekend?"
  - "Could you recommend a local print shop?"
  - "Have you ever met Rosalind?"
catchAlls:
  - "Anything else on your mind?"
  - "Is there anything more I should know?"
  - "Feel free to tell me whatever you like."
