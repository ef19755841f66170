"""Martial-arts motion: reconstruction and form reports.

>>> result = taolu.reconstruct("kata.mp4", style="karate")
>>> result.report.summary
>>> result.save("out/kata")
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
