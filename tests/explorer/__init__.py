"""A seeded explorer, which uses an event's pages as its director, scorer and players would.

It finds links and forms in the HTML, so a new page is covered without being listed here.

    pytest -n 0 -m slow tests/explorer -k swiss
    EXPLORER_SEED=7 pytest -m slow tests/explorer
"""
