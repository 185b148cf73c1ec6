import io
import os
import sys
import threading
import wave
from array import array

import pytest

from groundwork.speech import cache, clear_speech_cache, recordings
from tests.support.cast import signed_in, tablet_of
from tests.support.services import wait_until


@pytest.fixture(autouse=True)
def _own_cache(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    yield
    wait_until(lambda: not recordings._waiting, "the last recording", 60)


@pytest.fixture
def tablet(pia):
    return tablet_of(pia)


def ask(client, text="May", language="en", **headers):
    return client.get("/speech/", {"text": text, "language": language}, headers=headers)


def spoken(client, *args):
    replies = []

    def answered():
        replies.append(ask(client, *args))
        return replies[-1].status_code != 202

    wait_until(answered, "a recording", 60)
    return replies[-1]


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Which month is it?"), ("pl", "Jaki to miesiąc?"), ("sl", "Kateri mesec je to?")],
)
def test_the_server_speaks_without_loading_the_engine_itself(tablet, language, text):
    assert ask(tablet, text, language).status_code == 202
    response = spoken(tablet, text, language)
    with wave.open(io.BytesIO(response.content)) as sound:
        assert 0.7 < sound.getnframes() / sound.getframerate() < 4
        assert max(array("h", sound.readframes(sound.getnframes()))) > 5000
    assert "espeakng_loader" not in sys.modules


def test_each_language_has_its_own_voice_and_a_recording_is_made_once(tablet, tess):
    english, polish = spoken(tablet, "7", "en"), spoken(tablet, "7", "pl")
    assert english.content != polish.content
    assert ask(signed_in(tess), "7", "pl").content == polish.content


@pytest.mark.parametrize(
    ("wanted", "status", "part"),
    [
        ("bytes=0-1", 206, slice(0, 2)),
        ("bytes=100-", 206, slice(100, None)),
        ("bytes=-50", 206, slice(-50, None)),
        ("bytes=5-99999999", 206, slice(5, None)),
        ("bytes=99999999-", 416, slice(0, 0)),
        ("bytes=0-1,5-6", 200, slice(None)),
    ],
)
def test_ranges(tablet, wanted, status, part):
    whole = spoken(tablet).content
    response = ask(tablet, Range=wanted)
    assert (response.status_code, response.content) == (status, whole[part])
    if status == 206:
        start, end, _ = part.indices(len(whole))
        assert response["Content-Range"] == f"bytes {start}-{end - 1}/{len(whole)}"


def test_only_those_signed_in_are_spoken_to(client, tablet):
    assert spoken(tablet).status_code == 200
    assert ask(client).status_code == 404


@pytest.mark.parametrize(
    ("text", "language"), [("", "en"), ("\0", "en"), ("a" * 301, "en"), ("a", "de")]
)
def test_bad_input_is_refused_with_a_reason(tablet, text, language):
    response = ask(tablet, text, language)
    assert (response.status_code, bool(response.content)) == (400, True)


def test_a_slow_speaker_holds_no_request_and_one_tablet_cannot_fill_the_queue(
    tablet, pat, monkeypatch
):
    released = threading.Event()
    monkeypatch.setattr(recordings._Speaker, "record", lambda *_: released.wait(60))
    try:
        statuses = [ask(tablet, f"Line {n}").status_code for n in range(7)]
        assert statuses == [202] * 6 + [429]
        assert ask(tablet_of(pat), "Another line").status_code == 202
    finally:
        released.set()


def test_a_failure_is_told_and_the_next_try_works(tablet, tmp_path, caplog):
    (tmp_path / "speech").write_text("A file where the folder should be.")
    assert spoken(tablet, "Pia").status_code == 503
    assert "could not speak" in caplog.text
    assert "Pia" not in caplog.text
    (tmp_path / "speech").unlink()
    assert spoken(tablet, "Pia").status_code == 200


def test_a_broken_piper_voice_falls_back_on_espeak(tablet, tmp_path, monkeypatch, caplog):
    broken = tmp_path / "pl_PL-broken-low.onnx"
    broken.write_text("Not a model.")
    monkeypatch.setattr(recordings, "_piper_model", lambda language: str(broken))
    assert spoken(tablet, "maj", "pl").content.startswith(b"RIFF")
    assert "pl_PL-broken-low.onnx failed" in caplog.text


def test_a_piper_voice_is_found_by_its_language(settings, tmp_path, monkeypatch):
    (tmp_path / "pl_PL-gosia-medium.onnx").touch()
    settings.VOICES_DIR = str(tmp_path)
    monkeypatch.setattr(recordings, "find_spec", lambda name: object())
    assert recordings._piper_model("pl") == str(tmp_path / "pl_PL-gosia-medium.onnx")
    assert recordings._piper_model("sl") == ""


def test_the_least_used_recordings_make_room_and_all_can_be_cleared(tablet, monkeypatch):
    size = len(spoken(tablet, "one").content)
    spoken(tablet, "two")
    os.utime(cache.path_for("two", "en"), (1, 1))
    monkeypatch.setattr(cache, "LARGEST_CACHE", 2.5 * size)
    spoken(tablet, "ten")
    wait_until(lambda: not recordings._waiting, "trimming", 60)
    assert set(cache.folder().iterdir()) == {cache.path_for(text, "en") for text in ("one", "ten")}
    clear_speech_cache()
    assert not list(cache.folder().iterdir())
