"""What pupils find, place and walk through, alone and as a class."""
