"""Sockets, the store, limits and start-up: the I/O around `party`."""
