"""Failures that a user can act on. Their messages are one line and are shown without a traceback."""


class TaoluError(Exception):
    """A job cannot be done, for the reason in the message."""


class InputError(TaoluError):
    """A file or an option cannot be used.

    Readers give only the cause; the job that opened the file puts its name in front.
    """


class NobodyError(InputError):
    """No body can be made out."""
