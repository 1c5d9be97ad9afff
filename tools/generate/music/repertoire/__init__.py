"""The pieces, one to a file."""
