"""The production server: uvicorn, with live streams beside Django's WSGI handler."""
