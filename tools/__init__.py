"""Commands that remake the files kept in the repository."""
