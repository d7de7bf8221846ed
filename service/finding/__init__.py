"""Finding a game: tables, quick match and rematch."""
