"""What Wordle's relatives do differently: several boards at once, and Absurdle."""
