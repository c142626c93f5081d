# Model-written, by the author of the cues, so they only show the format. Have someone who hasn't seen the cues replace them.
role: sam
questions:
  - ["Hi Sam, roughly how much stuff are we moving in the end?", load]
  - ["is grans furniture on the list", load]
nearMisses: ["How much does the new place cost?"]
