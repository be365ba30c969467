"""Mathematics on a page: written as text, drawn, broken into lines, or respelled as TeX."""
