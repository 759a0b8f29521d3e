"""Fourfold's benchmarks. Run them with `make bench`."""
