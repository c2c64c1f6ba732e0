"""Numbers over time, whether they are metrics or the timings of spans."""
