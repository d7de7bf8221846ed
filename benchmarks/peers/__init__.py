"""The servers and libraries that `benchmarks.throughput` sets beside ours."""
