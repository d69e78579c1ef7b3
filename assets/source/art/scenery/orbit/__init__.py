"""The sixth stage: the night side of the planet from orbit, and what the Armada has built above it."""
