"""The parts of `benchmarks/classroom.py`."""
