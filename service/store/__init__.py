"""Postgres, the only truth. All SQL lives here, one file for each subject."""
