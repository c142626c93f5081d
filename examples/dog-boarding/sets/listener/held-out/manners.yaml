# Model-written and model-labelled, by the task's author. Too few to measure anything.
innocent: [[vet, "Can she pay the $60 by card?"]]
