# Model-written and model-labelled, by the task's author. Too few to measure anything.
role: vet
questions:
  - ["Hello, is there anything a boarding kennel would need to do for Biscuit?", need]
  - ["have the results come back", need]
nearMisses: ["Do you board cats?", "What do you charge for a check-up?"]
