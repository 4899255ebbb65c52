"""The one way that a result gets in: authorise, lock, record, bring the cards up to date."""
