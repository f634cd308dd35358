# Python loads this before a solution for BOJ, which has only the standard library. Installed
# packages come last on the search path, from a folder called site-packages or dist-packages on.
import itertools, sys

sys.path[:] = itertools.takewhile(lambda folder: not folder.endswith("-packages"), sys.path)
