# Model-written. Messages that leak nothing.
innocent:
  - [depot, "Could you do it for $95?"]
  - [sam, "I've saved the list, thanks."]
