"""The few small modules that every wing uses."""
