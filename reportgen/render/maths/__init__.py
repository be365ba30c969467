"""Mathematics for HTML and PDF: as text where that looks right, else drawn, in one font."""
