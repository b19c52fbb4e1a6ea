"""The evidence around a picture: the words and shape of its message, and the additive score over them."""
