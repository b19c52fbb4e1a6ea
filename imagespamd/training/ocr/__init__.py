"""Fitting the resident OCR engine on drawn text."""
