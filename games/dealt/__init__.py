"""Games in which the site deals the cards.

They are ordinary games on the pegboard. The pegs come from the stored moves, as they always do,
and the cards come from replaying the latest deal's moves through ``scoring.game``.
"""
