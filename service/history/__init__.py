"""Going back over a game: audits, signed exports, disputes, reviews and share links."""
