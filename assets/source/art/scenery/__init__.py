"""The sea, and what lies on it and drifts over it."""
