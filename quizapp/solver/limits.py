"""What a question file's code may use."""

DRAW_SECONDS = 5
CHECK_SECONDS = 20
MEMORY_BYTES = 512 * 2**20
RESULT_BYTES = 2 * 2**20
RECURSION_DEPTH = 2500
# Python will not write out a whole number much longer than this.
EXACT_BITS = 14_000
LIST_DEPTH = 20
FIGURE_ROWS = 2000
