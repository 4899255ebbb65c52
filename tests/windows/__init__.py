"""The Windows zip, run under Wine. That is evidence, and not real Windows."""
