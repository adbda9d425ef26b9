"""The one line in which heavy work waits, and the cache that spares it from being done twice."""
