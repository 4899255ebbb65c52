"""An event's money: fees, pools and pots. The site keeps the book, and moves none of it."""
