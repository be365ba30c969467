"""The numbers of a fit with `absorb` or `instruments`."""
