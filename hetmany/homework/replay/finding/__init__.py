"""Find the board among the variables of a record, and turn its changes into moves. Pure."""
