"""From a spec and its tables to fits, notes and verdicts. It knows no wording or layout."""
