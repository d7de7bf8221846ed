"""Telling workers and followers that a game has changed. All of it may fail, at the cost of delay."""
