"""What families and pupils see of progress: the report, its e-mail and PDF, and the wood."""
