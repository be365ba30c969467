"""One self-contained page, with no script. A PDF styled with CSS is the same page, printed."""
