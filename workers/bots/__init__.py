"""The bots. Each is given its seat's view and the deal's public moves, and nothing else."""
