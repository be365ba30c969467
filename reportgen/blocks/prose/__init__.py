"""The author's own text: Markdown, mathematics and live values."""
