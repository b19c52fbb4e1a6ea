"""Fitting and measuring models. Never imported when serving."""
