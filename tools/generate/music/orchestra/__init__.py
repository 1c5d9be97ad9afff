"""Writes, checks, plays and measures the music."""
