"""A team league's pages: everyone's, the captains' and the secretary's."""
