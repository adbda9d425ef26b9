"""Saving an evening to a file, and loading one."""
