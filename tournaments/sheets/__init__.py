"""Results that arrive as a spreadsheet."""
