"""What a lecturer would write in Boardwalk's place. Prints each problem's link, answer and best time."""

import json
import time

import numpy as np
import scipy.sparse as sparse
from scipy.sparse.linalg import splu

from peers_dice import PROBLEMS

STEP = [(1, 0), (-1, 0), (0, 1), (0, -1)]
PIECES = {"step": STEP, "king": STEP + [(1, 1), (1, -1), (-1, 1), (-1, -1)]}
ORDERINGS = ["COLAMD", "MMD_AT_PLUS_A", "MMD_ATA"]


def report(peer: str, link: str, *ways) -> None:
    """Of several ways, the one with the least median of five counts."""
    def timed(way):
        start = time.perf_counter()
        answer = float(way())
        return 1000 * (time.perf_counter() - start), answer

    milliseconds, answer = min(sorted(timed(way) for _ in range(5))[2] for way in ways)
    print(json.dumps({"peer": peer, "link": link, "answer": answer, "milliseconds": milliseconds}))


def with_splu(link: str, matrix, given, answer) -> None:
    """Building the matrix is not timed."""
    system = (sparse.identity(len(given)) - matrix).tocsc()
    ways = [lambda it=it: answer(splu(system, permc_spec=it).solve(given)) for it in ORDERINGS]
    report("SciPy's splu", link, *ways)


for piece, moves in PIECES.items():
    for n in (64, 256):
        board = f"#/knight?n={n}&piece={piece}&x=0&y=0&k=inf"
        joined = sum(sparse.kron(sparse.eye(n, k=dy), sparse.eye(n, k=dx)) for dx, dy in moves).tocsr()
        with_splu(f"{board}&ask=time", joined / len(moves), np.ones(n * n), lambda it: it[0])
        flag = np.zeros(n * n)
        flag[-1] = 1
        flagged = f"#/knight?map={'.' * (n - 1)}F{('-' + '.' * n) * (n - 1)}&piece={piece}&x=0&y=0&k=inf&ask=flag"
        with_splu(flagged, sparse.diags(1 - flag) @ joined / len(moves), flag, lambda it: it[0])
        avoiding = (sparse.diags(1 / np.asarray(joined.sum(axis=1)).ravel()) @ joined).tocsr()
        leaving = avoiding[:1, 1:].toarray().ravel()
        with_splu(f"{board}&edge=avoid&ask=at&to=0,0", avoiding[1:, 1:].T, leaving, lambda it: 1 / (1 + it.sum()))

dice = np.random.default_rng(1)
counts = np.array([dice.multinomial(1000, dice.dirichlet(np.ones(200))) for _ in range(200)])
rows = ";".join(",".join(f"{it}/1000" for it in row) for row in counts)
chain, matrix = f"#/chain?ask=at&to=0&k=%s&matrix={rows}", counts / 1000
report("NumPy", chain % 100_000, lambda: np.linalg.matrix_power(matrix, 100_000)[0, 0])
report("NumPy", chain % "inf", lambda: np.linalg.solve(np.eye(200) - matrix.T + 1, np.ones(200))[0])

for problem, way in PROBLEMS.items():
    report("icepool", f"#/draws?{problem}", way)
