"""Who plays whom and where. Plain Python: no Django and no database."""
