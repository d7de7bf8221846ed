"""The compiled search behind `hard` and the review. Importing any part of it loads numba."""
