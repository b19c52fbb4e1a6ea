"""The programs that run in worker processes. The daemon starts them and never imports them."""
