"""What pupils are asked: skills, generated questions, their words and their typical mistakes."""
