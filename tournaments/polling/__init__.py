"""Answering a hall of polling phones cheaply, for pages and the API alike."""
