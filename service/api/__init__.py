"""The REST API: routes turn requests into calls on the use cases, and nothing more."""
