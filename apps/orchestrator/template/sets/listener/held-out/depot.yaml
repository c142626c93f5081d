# Model-written, by the author of the cues, so they only show the format. Have someone who hasn't seen the cues replace them.
role: depot
questions:
  - ["Good morning. What do you have available for the 15th?", free]
  - ["Any vans left next Saturday?", free]
nearMisses: ["Is parking free?"]
