"""One file a subject. Each defines `routes`, which the app finds by itself."""
