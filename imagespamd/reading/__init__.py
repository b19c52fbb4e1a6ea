"""From a picture to its words and QR payloads."""
