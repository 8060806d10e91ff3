"""Cleans pasted text."""


def decode(data: bytes) -> str:
    return data.decode("utf-8-sig", "replace")
