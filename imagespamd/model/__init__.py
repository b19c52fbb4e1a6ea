"""The networks, their inputs and the TorchScript bundle."""
