"""Who is in an event, where they sit, and what their phones are told."""
