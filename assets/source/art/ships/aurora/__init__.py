"""The ships of Aurora Shelf: the press gang, the icebreaker and the Recruiter."""
