"""What a learner can do, and what is most worth their time."""
