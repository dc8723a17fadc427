"""The window: the only code that touches the display, the keyboard and the mouse."""
