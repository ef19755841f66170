import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from taolu.vision.pose.models import DETECTOR, read_model
from taolu.vision.pose.network import Network


def test_threads_get_their_own_answers_which_outlive_the_next_run():
    network = Network(read_model(DETECTOR))
    images = np.random.default_rng(0).random((6, 224, 224, 3), np.float32)
    alone = [network(image)[1].copy() for image in images]
    with ThreadPoolExecutor(3) as pool:
        np.testing.assert_array_equal([logits for _, logits in pool.map(network, images)], alone)
    assert not np.array_equal(alone[0], alone[1])


def run_twice(before):
    code = f"""
import os, sys, numpy
from taolu.vision.pose.models import DETECTOR, read_model
from taolu.vision.pose.network import Network
redirect, os.dup2 = os.dup2, lambda *numbers: print("redirected") or redirect(*numbers)
{before}
for _ in range(2):
    Network(read_model(DETECTOR))(numpy.zeros((224, 224, 3), "f"))
"""
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def test_standard_error_is_taken_from_other_threads_only_once():
    done = run_twice("")
    assert (done.stdout.split(), done.stderr) == (["redirected", "redirected"], "")  # there and back


def test_a_program_without_standard_error_has_no_file_redirected():
    assert run_twice("os.close(2); sys.stderr = sys.__stderr__ = None").stdout == ""
