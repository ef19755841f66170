from tests.vision.conftest import write_video  # noqa: F401
