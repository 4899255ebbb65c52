"""Places that are held before the day. Nobody is on the roster until they arrive."""
