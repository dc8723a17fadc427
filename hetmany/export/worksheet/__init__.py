"""Worksheets: `choosing` deals the exercises, `document` draws them, and `saving` does both."""
