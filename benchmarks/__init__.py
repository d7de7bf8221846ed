"""Speed and memory, measured on real processes. `python -m benchmarks` runs every measure."""
