"""A PostgreSQL and a Spark of our own on loopback, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

PASSWORD = "kept-out-of-every-page"


def postgres_programs() -> Path | None:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).parent if found and find_spec("psycopg") else None


def has_spark() -> bool:
    return bool(find_spec("pyspark") and shutil.which("java"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return int(listening.getsockname()[1])


@contextmanager
def postgres() -> Iterator[str]:
    """Gives its address."""
    programs, port = postgres_programs(), free_port()
    assert programs
    user = "postgres" if os.name == "posix" and os.getuid() == 0 else None  # it refuses root
    with TemporaryDirectory() as folder:
        Path(folder, "password").write_text(PASSWORD)
        if user:
            shutil.chown(folder, user)

        def run(program: str, *words: str) -> None:
            command = [programs / program, "-D", "data", *words]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "-Uanalyst", "--pwfile=password", "-Ascram-sha-256", "-EUTF8")
        settings = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        run("pg_ctl", "start", "--wait", "--log=log", f"--options={settings}")
        try:
            yield f"postgresql://analyst:{PASSWORD}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@contextmanager
def spark(
    master: str = "local[2]", further: Mapping[str, object] | None = None
) -> Iterator[tuple[Any, str]]:
    """Gives a session, and the address at which Spark Connect serves the same tables."""
    from pyspark.sql import SparkSession

    port = free_port()
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    with TemporaryDirectory() as folder:
        settings = {
            "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
            "spark.connect.grpc.binding.address": "127.0.0.1",
            "spark.connect.grpc.binding.port": port,
            "spark.driver.host": "127.0.0.1",
            "spark.driver.memory": "1g",
            "spark.sql.shuffle.partitions": 2,
            "spark.sql.warehouse.dir": folder,
            "spark.ui.enabled": False,
            "spark.ui.showConsoleProgress": False,
        }
        session = (
            SparkSession.builder.master(master)
            .config(map={**settings, **(further or {})})
            .getOrCreate()
        )
        try:
            yield session, f"sc://127.0.0.1:{port}"
        finally:
            session.stop()
