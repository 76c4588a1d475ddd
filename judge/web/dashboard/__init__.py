"""The teacher's dashboard: views over the use cases that the commands call."""
