from tests.learner_fixtures import bank, clock, command, launch, shared_solver, store  # noqa: F401
