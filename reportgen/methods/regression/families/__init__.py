"""Logit, probit and Poisson: fits that have a `family`."""
