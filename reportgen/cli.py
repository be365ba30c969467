"""The command line: arguments in, an exit status out."""

import argparse
import atexit
import io
import os
import re
import shlex
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from reportgen.inputs import Databases
from reportgen.problems import Problems, without_passwords
from reportgen.runner.console import Terminal
from reportgen.runner.faults import gathered
from reportgen.runner.options import ALL_FORMATS, DEFAULT_FORMATS, Options, parse_formats
from reportgen.runner.process import cores, tune
from reportgen.version import __version__

DONE, PROBLEM, INTERRUPTED = 0, 1, 130  # argparse exits with 2 on a wrong command line


def main() -> NoReturn:
    """The program. It tunes a process that is wholly its own; `run` leaves the process alone."""
    tune()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status: int | None = None
    atexit.register(lambda: _leave(status))  # the first handler to be registered runs last
    try:
        status = run(sys.argv[1:], cores())
    except KeyboardInterrupt:
        print("\ninterrupted; the outputs are whole", file=sys.stderr)
        status = INTERRUPTED
    sys.exit(status)


def _leave(status: int | None) -> None:
    """Exit at once after a finished run: Python's clean-up of every library only takes time."""
    if status is not None:
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)


def run(arguments: Sequence[str], processes: int = 1) -> int:
    asked = _parser().parse_args(arguments, argparse.Namespace(processes=processes))
    console, problems = Terminal(), Problems()
    with gathered(problems, None, contain_faults=True):
        return int(asked.command(asked, console))
    for problem in problems.found:
        console.problem(problem)
    return PROBLEM


def _build(asked: argparse.Namespace, console: Terminal) -> int:
    from reportgen.runner.build import build

    outcome = build(asked.specs, _options(asked), console)
    return PROBLEM if outcome.problems else DONE


def _serve(asked: argparse.Namespace, console: Terminal) -> int:
    from reportgen.serve.server import serve

    with suppress(KeyboardInterrupt):
        serve(asked.specs, _options(asked), console, asked.port, asked.keep_in)
    return DONE


def _exam(asked: argparse.Namespace, console: Terminal) -> int:
    from reportgen.runner.exams import set_exam

    options = _options(asked)
    is_practice_alone = asked.students is None and options.formats == ("practice",)
    if not is_practice_alone:
        if asked.students is None and asked.key is None:
            asked.usage_error("one of the arguments --copies --roster --key is required")
        set_exam(asked.spec, asked.students, asked.key, asked.seed, options, console)
    if "practice" in options.formats:
        from reportgen.runner.practice import write_practice

        write_practice(asked.spec, asked.key, options, console)
    return DONE


def _mark(asked: argparse.Namespace, console: Terminal) -> int:
    from reportgen.runner.marking import mark

    mark(asked.spec, asked.answers, asked.key, _options(asked), console)
    return DONE


def _init(asked: argparse.Namespace, console: Terminal) -> int:
    from reportgen.starter import write_starter

    spec = write_starter(asked.data, asked.spec)
    command, folder = ["reportgen", "build", str(spec)], asked.data.resolve().parent
    if not any(folder.is_relative_to(root.resolve()) for root in (Path(), spec.parent)):
        command += ["--allow", str(folder)]
    console.say(f"wrote {spec}; next: {shlex.join(command)}")
    return DONE


def _diff(asked: argparse.Namespace, console: Terminal) -> int:
    from reportgen.diff.command import differences, written

    found = differences(asked.old, asked.new)
    with suppress(BrokenPipeError):
        sys.stdout.buffer.write(written(found, asked.format))
        sys.stdout.buffer.flush()
    fails = any(asked.fail_on in (change.kind, "any") for change in found)
    return PROBLEM if fails else DONE


def _schema(asked: argparse.Namespace, console: Terminal) -> int:
    from reportgen.study.schema import schema_text

    with suppress(BrokenPipeError):  # as after `| head`
        print(schema_text(), end="", flush=True)
    return DONE


def _options(asked: argparse.Namespace) -> Options:
    names = ("out", "formats", "strict", "force", "processes")  # not every command has them all
    return Options(
        **{name: getattr(asked, name) for name in names if name in asked},
        languages=asked.lang,
        settings=dict(asked.set),
        allow=tuple(asked.allow),
        databases=Databases(dict(asked.database), asked.allow_sql),
        contain_faults=True,
    )


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(without_passwords(message))


def _parser() -> argparse.ArgumentParser:
    about = "Statistical reports, slides and exams that show the working, from a short YAML spec."
    parser = _Parser(prog="reportgen", description=about)
    parser.add_argument("--version", action="version", version=f"reportgen {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, about: str, **defaults: object) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(**defaults)
        return added

    build = command("build", "write the reports", command=_build)
    _add_specs(build)
    _add_output(build, Options.out)
    _add_formats(build, DEFAULT_FORMATS)
    build.add_argument("--force", action="store_true", help="ignore the cache")

    _add_specs(command("check", "compute and verify; write nothing", command=_build, formats=()))

    init = command("init", "write a working, commented spec for a data file", command=_init)
    init.add_argument("data", type=Path, metavar="DATA_FILE")
    init.add_argument(
        "-o", "--out", dest="spec", type=Path, metavar="SPEC", help="default: beside the data"
    )

    serve = command("serve", "rebuild on save and reload the browser", command=_serve)
    _add_specs(serve)
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes a free one")
    serve.add_argument(
        "-o", "--out", dest="keep_in", type=Path, metavar="DIR", help="keep the outputs here"
    )
    _add_formats(serve, ("html", "json"))

    exam = command("exam", "write a different paper for each student, and the key", command=_exam)
    exam.add_argument("spec", type=Path, metavar="SPEC")
    students = exam.add_mutually_exclusive_group().add_argument
    students("--copies", dest="students", type=_count, metavar="N", help="numbered from 1")
    students("--roster", dest="students", type=Path, metavar="FILE", help="ids in its first column")
    exam.add_argument("--key", type=Path, metavar="FILE", help="print this key's papers again")
    exam.add_argument("--seed", metavar="S", help="any text; default: the spec's")
    exam.set_defaults(usage_error=exam.error)
    _add_reading(exam)
    _add_output(exam, Path("exam-output"))
    of_papers = (format for format in ALL_FORMATS if format not in ("blank.xlsx", "slides"))
    _add_formats(exam, ("html", "pdf"), (*of_papers, "moodle", "practice"))

    mark = command("mark", "mark a sheet of answers against an exam's key", command=_mark)
    mark.add_argument("spec", type=Path, metavar="SPEC")
    mark.add_argument("answers", type=Path, metavar="ANSWERS", help="or Moodle's Responses report")
    mark.add_argument("--key", type=Path, required=True, metavar="FILE", help="of these papers")
    _add_reading(mark)
    _add_output(mark, Path("exam-output"))
    _add_formats(mark, ("json", "xlsx", "html"), ("json", "csv", "xlsx", "html", "pdf"))

    diff = command("diff", "say what changed between two results files or folders", command=_diff)
    diff.add_argument("old", type=Path, metavar="OLD")
    diff.add_argument("new", type=Path, metavar="NEW")
    diff.add_argument("--to", dest="format", choices=("md", "json", "html"), default="md")
    diff.add_argument(
        "--fail-on", choices=("conclusion", "any"), help="exit with 1 on such a change"
    )

    command("schema", "print the JSON Schema of a spec, for editors", command=_schema)
    return parser


def _add_specs(command: argparse.ArgumentParser) -> None:
    add, usual = command.add_argument, [Path("specs")]
    add("specs", nargs="*", type=Path, default=usual, metavar="SPEC|FOLDER", help="default: specs")
    _add_reading(command)
    add("--strict", action="store_true", help="make each warning note a problem")


def _add_reading(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add_many = partial(add, action="append", default=[])
    add("--lang", type=_languages, default=(), metavar="L", help="in place of the spec's")
    add_many("--set", type=_setting, metavar="NAME=VALUE", help="change one of the spec's params")
    add_many("--allow", type=_folder, metavar="DIR", help="let specs read under this folder too")
    about = "the address of a database that specs name"
    add_many("--database", type=_database, metavar="NAME=URL", help=about)
    add("--allow-sql", action="store_true", help="let specs run their own `query`")


def _add_output(command: argparse.ArgumentParser, default: Path) -> None:
    command.add_argument(
        "-o", "--out", type=Path, default=default, metavar="DIR", help=f"default: {default}"
    )


def _add_formats(
    command: argparse.ArgumentParser, default: tuple[str, ...], known: Sequence[str] = ALL_FORMATS
) -> None:
    def formats(text: str) -> tuple[str, ...]:
        try:
            return parse_formats(text, known)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    about = f"any of {','.join(known)}; default: {','.join(default)}"
    command.add_argument(
        "--to", dest="formats", type=formats, default=default, metavar="FORMATS", help=about
    )


def _count(text: str) -> int:
    if not (text.isdecimal() and 0 < len(text.lstrip("0")) < 19):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of copies, from 1")
    return int(text)


def _languages(text: str) -> tuple[str, ...]:
    if not re.fullmatch(r"[A-Za-z0-9-]+(,[A-Za-z0-9-]+)*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a language code, such as en or it")
    return tuple(text.split(","))


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (equals and name.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return name.strip(), value


def _database(text: str) -> tuple[str, str]:
    if not (found := re.fullmatch(r"([\w-]+)=(.+)", text)):
        # The text is not repeated: it may hold a password.
        raise argparse.ArgumentTypeError("write NAME=URL, as in warehouse=postgresql://host/shop")
    return found[1], found[2]


def _folder(text: str) -> Path:
    if not os.path.isdir(text):  # noqa: PTH112 (Path's own raises on a name that is too long)
        raise argparse.ArgumentTypeError(f"no folder {text!r}")
    return Path(text).resolve()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, from 0 to 65535")
    return int(text)
