"""Pages for the site's owner."""
