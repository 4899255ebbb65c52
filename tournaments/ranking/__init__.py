"""Cards and their order. Plain Python: no Django and no database."""
