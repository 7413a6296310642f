"""Helpers for textdl's tests, benchmarks and site. `run.py` makes them importable in .venv."""
