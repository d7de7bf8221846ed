"""Players: their accounts, credentials and ratings."""
