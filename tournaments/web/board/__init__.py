"""The hand checker, the pegboard and the judge's screen."""
