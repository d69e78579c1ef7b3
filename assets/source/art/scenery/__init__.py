"""The places that the stages fly over: a folder for each, and the clouds that any of them may use."""
