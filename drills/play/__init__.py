"""Clients that play and keep their own record, and the checks of that record."""
