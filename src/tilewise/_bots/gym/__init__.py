"""The Gymnasium environments. Nothing else in tilewise imports NumPy."""
