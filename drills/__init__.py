"""Real games on real processes, while things are broken on purpose. docs/faults.md describes each drill."""
