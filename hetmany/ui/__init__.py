"""What the window shows, and what each key does to it. No toolkit is used here."""
