"""An interval and a test on the page, for any result whose figures give a `Significance`."""
