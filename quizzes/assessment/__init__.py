"""A term's descriptive assessment: drafted by rule from the answers, then the teacher's own."""
