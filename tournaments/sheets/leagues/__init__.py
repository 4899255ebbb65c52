"""A team league's sheets: its own fixture list and results coming in, and its files going out."""
