"""Helpers that the tests share with the benchmarks."""
