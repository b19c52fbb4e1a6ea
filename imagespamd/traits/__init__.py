"""What is kept of a picture in place of the picture. Measured in a reader."""
