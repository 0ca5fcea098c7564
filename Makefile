# make.py does the work, so that a system without make has the same tasks. It finds a newer Python if this one is old.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 8))' 2>/dev/null && echo $$name && break; done)
TASKS := run test test-slow lint benchmark screenshots

.PHONY: $(TASKS)
.NOTPARALLEL:

$(TASKS):
	@$(or $(PYTHON),$(error quizapp needs Python 3.11 or later, and none was found)) make.py $@ $(ARGS)
