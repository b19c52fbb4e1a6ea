"""The fused-model paper's experiment, with its own networks. Nothing here is used by the shipped model."""
