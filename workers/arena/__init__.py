"""Bots against bots, with no server, to measure how strong they are."""
