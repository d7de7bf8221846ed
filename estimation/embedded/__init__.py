"""Real Postgres and Redis, fetched from conda-forge and run from a data directory."""
