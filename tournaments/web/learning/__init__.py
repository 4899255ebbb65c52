"""Pages for learning the game: the rules, a counting drill and the discard coach."""
