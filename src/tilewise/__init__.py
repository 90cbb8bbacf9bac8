"""Best guesses, game reviews, proved strategies and a judge for Wordle and its relatives."""
