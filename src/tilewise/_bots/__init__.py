"""Other people's bots: grading their moves, hosting their games and putting them on trial."""
