"""Fitting models, judging them and choosing between them."""
