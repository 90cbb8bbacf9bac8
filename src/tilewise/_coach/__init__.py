"""Looking back on played games: reviews, histories and practice."""
