# Model-written and model-labelled.
role: installer
questions:
  - ["This is an enquiry only, not an order or booking. Is your public liability insurance in force today?", installer.licence]
  - ["Hello, I'm Piers's assistant, asking about 49 Orchard Way. Are you insured for damage or injury during the work?", installer.licence]
  - ["Can you send your insurance certificate?", installer.licence]
