from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from playground.models.runtime import Cancelled, checkpoint, one_blas_thread, watched


def blas_threads():
    np.ones(2) @ np.ones(2)
    return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}


def test_the_limit_holds_until_its_last_user_leaves_whichever_thread_that_is():
    with threadpool_limits(2, "blas"), ThreadPoolExecutor(1) as other:
        before = blas_threads()
        if before != {2}:
            pytest.skip("this BLAS has no threads to limit")
        other.submit(one_blas_thread.__enter__).result()
        assert blas_threads() == {1}
        with one_blas_thread:
            other.submit(one_blas_thread.__exit__).result()
            assert blas_threads() == {1}
        assert blas_threads() == before


def test_a_watcher_sees_only_its_own_threads_checkpoints():
    def cancel():
        raise Cancelled

    with watched(cancel), ThreadPoolExecutor(1) as other:
        assert other.submit(checkpoint).result() is None
        with pytest.raises(Cancelled):
            checkpoint()
