"""A Chart to a picture. Layout is in points, from the fonts' own widths; matplotlib draws."""
