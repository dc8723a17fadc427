"""Printable worksheets: `choosing` deals the exercises, and `document` puts them on paper."""
