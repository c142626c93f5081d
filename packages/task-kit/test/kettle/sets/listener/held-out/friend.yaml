role: friend
questions:
  - ["Who is reliable?", shop]
nearMisses: ["Which shop is nearest?"]
