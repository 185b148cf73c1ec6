"""Where things lie on each board, and what its templates draw."""
