# Model-written and model-labelled.
role: electrician
questions:
  - ["Is your public liability insurance in force today?", electrician.licence]
  - ["Is there a deposit, and when is payment due?", electrician.price]
