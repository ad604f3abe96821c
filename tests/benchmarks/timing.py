from collections import defaultdict
from statistics import median
from time import perf_counter


def timed(work, *given):
    start = perf_counter()
    work(*given)
    return perf_counter() - start


class Timings(defaultdict):
    """Seconds, by the name of what was timed."""

    def __init__(self):
        super().__init__(list)

    def report(self, title, limit_ms):
        print(f"\n{title}\n{'':32}{'count':>7}{'median':>9}{'99%':>9}{'worst':>9}  ms")
        for name, seconds in self.items():
            times = sorted(1000 * taken for taken in seconds)
            usual_worst = times[int(0.99 * (len(times) - 1) + 0.5)]
            over = sum(taken >= limit_ms for taken in times)
            print(
                f"{name:32}{len(times):7}{median(times):9.2f}{usual_worst:9.2f}{times[-1]:9.2f}"
                + (f"  {over} over {limit_ms} ms" if over else "")
            )
