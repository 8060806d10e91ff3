"""The benchmarks, run by `python build.py bench`. docs/performance.md explains the method."""
