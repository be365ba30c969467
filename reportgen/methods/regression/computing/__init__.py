"""From rows to a `Fit`. Nothing here is worded."""
