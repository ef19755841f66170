"""Graph reads a second through `taolu serve`, from 16 clients. It needs `wrk`.

python -m benchmarks.graph_reads [SECONDS]

The requests are drawn at random from the whole graph. Hardly any search or picture is asked for twice, so the first
run finds few answers that the server has kept. The second repeats the first.
"""

import random
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from benchmarks.common import parser_of
from tests.service.deployment import Deployment

CLIENTS, REQUESTS = 16, 100_000
SCRIPT = """
local paths, at = {}, 0
for line in io.lines(os.getenv("PATHS")) do paths[#paths + 1] = line end
request = function() at = at % #paths + 1; return wrk.format("GET", paths[at]) end
done = function(summary, latency)
  local errors = summary.errors
  io.write(string.format("RESULT %.0f a second; p50 %.1f ms, p95 %.1f ms; %d errors\\n",
    summary.requests / summary.duration * 1e6, latency:percentile(50) / 1000, latency:percentile(95) / 1000,
    errors.status + errors.timeout + errors.read + errors.connect))
end
"""


def varied_paths(entries: list[dict], techniques: list[dict]) -> list[str]:
    rng = random.Random(0)

    def search() -> str:
        entry = rng.choice(techniques)
        name = rng.choice([entry[key] for key in ("name", "romanised", "native") if entry[key]])
        cut = rng.randrange(len(name))
        typed = rng.choice([name, name[: cut + 2], name[: cut + 2], name[:cut] + name[cut + 1 :]])
        return f"search?q={quote(typed)}&limit={rng.randint(10, 30)}"

    def of(some: list[dict], part: str = "") -> str:
        return f"entries/{quote(rng.choice(some)['id'])}{part}"

    shares = {
        search: 30,
        lambda: of(entries): 30,
        lambda: of(entries, f"/neighbours?hops={rng.choice([1, 1, 2])}&limit={rng.randint(30, 150)}"): 20,
        lambda: of(techniques, f"/learning-path?with_parts={rng.choice(['true', 'false'])}"): 10,
        lambda: of(techniques, f"/similar?limit={rng.randint(5, 20)}"): 5,
        lambda: f"styles/{rng.choice([each for each in techniques[::20] if each['styles']])['styles'][0]}": 5,
    }
    return [f"/api/v1/graph/{make()}" for make in rng.choices(list(shares), list(shares.values()), k=REQUESTS)]


def main(seconds: int) -> None:
    with tempfile.TemporaryDirectory() as scratch, closing(Deployment(home := Path(scratch))) as school:
        school.serve()
        student = school.client()
        pages = (student.get("/graph/search", limit=1000, offset=offset)["items"] for offset in range(0, 5000, 1000))
        entries = [hit["entry"] for page in pages for hit in page]
        techniques = [hit["entry"] for hit in student.get("/graph/search", kind="technique", limit=1000)["items"]]
        student.get(f"/graph/entries/{techniques[0]['id']}/similar")  # loads the model
        (home / "paths").write_text("\n".join(varied_paths(entries, techniques)))
        (home / "reads.lua").write_text(SCRIPT)
        command = ["env", f"PATHS={home / 'paths'}", "wrk", "-t1", f"-c{CLIENTS}", f"-d{seconds}s"]
        command += ["-s", str(home / "reads.lua"), "-H", f"Authorization: Bearer {student.token}"]
        for run in ("first run", "second run"):
            output = subprocess.check_output([*command, f"http://127.0.0.1:{school.port}"], text=True)
            print(f"{run}: {output.partition('RESULT ')[2].strip()}")


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("seconds", type=int, nargs="?", default=10)
    main(parser.parse_args().seconds)
