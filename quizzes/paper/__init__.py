"""Named worksheets: choosing their questions, the PDF, and entering their results."""
