"""The server's voice, for tablets that have none in the page's language."""

from groundwork.speech.cache import clear_speech_cache
from groundwork.speech.recordings import Busy, Unspeakable, recording

__all__ = ["Busy", "Unspeakable", "clear_speech_cache", "recording"]
