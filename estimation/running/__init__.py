"""The server's processes: starting and supervising them, their HTTP, logs and metrics."""
