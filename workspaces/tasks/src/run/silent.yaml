turns: [{ say: Nothing is asked of this model. }]
