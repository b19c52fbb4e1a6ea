"""Protocols in, decisions out. A listener only translates."""
