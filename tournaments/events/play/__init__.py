"""The draw and its matches: rounds, tables, the bracket, and the end of play."""
