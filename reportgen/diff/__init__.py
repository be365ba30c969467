"""`reportgen diff`: what a change did to the findings of some reports."""
