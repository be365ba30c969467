"""From a spec and its data to fits, their steps, their notes and the verdicts on claims."""
