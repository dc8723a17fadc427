"""A small vocabulary of shapes, and the painter that turns them into pixels."""
