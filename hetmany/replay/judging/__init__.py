"""Find the first fault of a search, with what the program printed as a witness. Pure."""
