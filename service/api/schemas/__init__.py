"""What requests may hold, and what answers hold. `openapi.yaml` is generated from these."""
