"""An event's settings: making it, changing it, and opening its consolation."""
