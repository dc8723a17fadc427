"""The engines: the same answers as the stepper, far sooner. A first reading can skip them."""
