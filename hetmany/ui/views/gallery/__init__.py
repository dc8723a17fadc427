"""Rozwiązania: every solution, page by page, or the basic ones with their families."""
