"""The guided lesson. It drives the views that there are; stops.py holds all that it says."""
