innocent:
  - [friend, "Do they take a card?"]
