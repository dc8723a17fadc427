"""What runs in the pupil's process. It is started for every program, so it imports little.

protocol   the plain data that comes and goes
runner     one run in a process of its own; tracer, changes and moments record its search
trials     many quick runs in one process, for a program that touches no file
functions  the lesson's four functions, each tried alone
console, stand_ins, picture   what stands in for a person's keyboard and screen
"""
