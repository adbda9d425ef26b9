"""The parts that more than one page is built from."""
