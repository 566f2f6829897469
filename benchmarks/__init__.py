"""Speed, memory and accuracy measurements, each run as `python -m benchmarks.NAME`."""
