"""Classifiers for the subject and body of mail, and their comparison."""
