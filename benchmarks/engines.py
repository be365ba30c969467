"""Tables in PostgreSQL and Spark. BENCH_SHARE=0.1 makes them a tenth as long."""

import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from benchmarks.timing import REPORTGEN, Task, command, in_turns, show
from tools import servers

HERE = Path(__file__).parent
ROWS = round(10_000_000 * float(os.environ.get("BENCH_SHARE", 1)))


def postgres() -> None:
    if not servers.postgres_programs():
        print("| PostgreSQL | skipped | | | |")
        return
    import psycopg

    with servers.postgres() as address, psycopg.connect(address, autocommit=True) as connection:
        connection.execute("SELECT setseed(0.1)")
        connection.execute(_table("random()", f"generate_series(1, {ROWS}) AS rows"))
        connection.execute("VACUUM ANALYZE sales")
        [[size]] = connection.execute("SELECT pg_table_size('sales')")
        theirs = command(sys.executable, HERE / "peers/read_sql.py", address)
        costs = in_turns({"ours": _build(address), "pandas": theirs}, 1, warm_up=False)
        with _metered(address) as (through, received):
            _build(through)()
    work = f"{ROWS:,} rows by 5 columns in PostgreSQL"
    show(work, costs["ours"], "pandas' `read_sql` and statsmodels", costs["pandas"], "0.5")
    fetched = f"{sum(received) / 1e6:.1f} MB | The table: {size / 1e6:,.0f} MB"
    print(f"| What it fetches | {fetched} | {sum(received) / size:.3f} | 0.05 |", flush=True)


def spark() -> None:
    if not servers.has_spark():
        print("| Spark | skipped | | | |")
        return
    import pyspark

    home = Path("spark").absolute()  # its workers write there
    home.mkdir()
    for name in ("bin", "jars", "python"):
        (home / name).symlink_to(Path(pyspark.__file__).with_name(name))
    os.environ |= {"SPARK_HOME": str(home), "SPARK_SCALA_VERSION": "2.13"}
    costs = []
    with servers.spark("local-cluster[2,1,1024]") as (session, address):
        for rows in (ROWS // 10, ROWS):
            session.sql("DROP TABLE IF EXISTS sales")
            session.sql(_table("rand()", f"range(0, {rows}, 1, 4)"))
            costs.append(_build(address)())
    work = f"{ROWS:,} rows in Spark, with two executors"
    show(work, costs[1], f"{ROWS // 10:,} rows", costs[0], "no more memory")


def _table(chance: str, rows: str) -> str:
    drawn = ", ".join(f"100 * {chance} AS x{k}" for k in range(1, 5))
    y = f"3 + 2 * x1 - x2 + x3 / 2 - x4 + 80 * ({chance} - {chance})"
    return f"CREATE TABLE sales AS SELECT {y} AS y, * FROM (SELECT {drawn} FROM {rows}) AS drawn"


def _build(address: str) -> Task:
    """The whole default report, as HTML."""
    spec = "data: {database: shop, table: sales}\nformula: y ~ x1 + x2 + x3 + x4\n"
    Path("sales.yaml").write_text(spec)
    return command(
        REPORTGEN, "build", "sales.yaml", "--to", "html", "--database", f"shop={address}"
    )


@contextmanager
def _metered(address: str) -> Iterator[tuple[str, list[int]]]:
    """An address that relays one connection, and the sizes of what the server sends through it."""
    port, received = urlsplit(address).port, list[int]()

    def pass_on(source: socket.socket, target: socket.socket, sizes: list[int]) -> None:
        with suppress(OSError):
            while data := source.recv(2**16):
                sizes.append(len(data))
                target.sendall(data)

    def relay() -> None:
        with (
            listening.accept()[0] as client,
            socket.create_connection(("127.0.0.1", port)) as server,
        ):
            Thread(target=pass_on, args=(client, server, []), daemon=True).start()
            pass_on(server, client, received)

    with socket.create_server(("127.0.0.1", 0)) as listening:
        Thread(target=relay, daemon=True).start()
        yield address.replace(f":{port}/", f":{listening.getsockname()[1]}/"), received
