"""Speed, as ratios measured side by side. `make bench` runs each `bench_*` module."""
