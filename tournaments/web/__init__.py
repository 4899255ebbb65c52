"""Every page. They hold no rules."""
