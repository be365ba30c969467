import json
import os
import re
import shutil
import socket
import time
from http.client import HTTPConnection
from pathlib import Path

import pytest

LONG = "appendix:\n" + "- text: A paragraph.\n" * 200


@pytest.fixture
def server(project):
    project.save("a.yaml", project.spec + LONG)
    project.save("output/private.txt", "not an output")
    with project.start("serve . --port 0 -o output") as server:
        try:
            yield server
        finally:
            server.terminate()
            assert "Traceback" not in server.communicate()[1]
    assert server.returncode == 0


@pytest.fixture
def port(server):
    return int(re.search(r"http://127\.0\.0\.1:(\d+)", server.stdout.readline())[1])


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def test_the_server_gives_the_outputs_alone_and_only_under_its_own_name(project, port):
    status, page = get(port, "/a.html")
    assert (status, b"<script" in page, b"<script" in project.outputs()["a.html"]) == (
        200,
        True,
        False,
    )
    assert get(port, "/a.json") == (200, project.outputs()["a.json"])
    for path in ("/private.txt", "/../d.csv", "/%2e%2e/d.csv", "/a.yaml", "/%00"):
        assert get(port, path)[0] == 404
    assert get(port, "/a.json", Host=f"localhost:{port}")[0] == 200
    assert get(port, "/a.json", Host=f"reports.example:{port}")[0] == 403


def test_the_server_follows_the_files_that_fit_a_pattern(project, port):
    def comes_to(rows):
        for _ in range(600):
            status, text = get(port, "/a.json")
            if status == 200 and json.loads(text)["fits"]["fit"]["n"] == rows:
                return True
            time.sleep(0.1)
        return False

    project.save("m/1.csv", "x,y\n1,2\n2,5\n3,4\n")
    project.save("a.yaml", project.spec.replace("d.csv", "m/**/*.csv"))
    assert comes_to(3)
    time.sleep(1)  # until it has looked once and found nothing new
    project.save("m/later/2.csv", "x,y\n4,9\n")
    assert comes_to(4)
    Path("m/later/2.csv").unlink()
    assert comes_to(3)


def test_a_port_in_use_is_a_problem(project):
    project.save("a.yaml", project.spec)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = project.run(f"serve a.yaml --to json --port {taken.getsockname()[1]}")
    assert (run.status, "--port" in run.err) == (1, True)


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium,
            chromium_sandbox=os.geteuid() != 0,
            args=["--disable-gpu", "--disable-quic"],
        )
        yield browser.new_page()
        browser.close()


def test_a_browser_follows_saves_mistakes_and_new_specs(project, port, page):
    page.goto(f"http://127.0.0.1:{port}/a.html")
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 1500))")

    project.save("a.yaml", project.spec.replace("y ~ x", "y ~ `<b>z`") + LONG)
    assert 'no column "<b>z"' in page.get_by_role("alert").inner_text()

    project.save("d.csv", "x,y\n1,7\n2,14\n3,21\n")
    project.save("a.yaml", project.spec + LONG)
    page.get_by_text("The slope is 7").wait_for()
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready.then(() => null)")
    assert (page.evaluate("scrollY"), page.get_by_role("alert").count()) == (1500, 0)

    page.goto(f"http://127.0.0.1:{port}/")
    project.save("new/b.yaml", "title: Brand new\nreport: [text: Hello]")
    page.get_by_role("link", name="Brand new").click()
    assert page.locator("main", has_text="Hello").inner_text().startswith("Hello")


def test_the_page_shows_warnings_lets_panels_close_and_misses_the_server(
    project, server, port, page
):
    page.goto(f"http://127.0.0.1:{port}/a.html")
    project.save("d.csv", "x,y\n35,1\n35,2\n35,4\n36,3\n")
    warnings = page.get_by_role("status").filter(has_text="warning:")
    warnings.get_by_role("button").click()
    assert not warnings.is_visible()

    project.save("b.yaml", "titel: A slip")
    page.get_by_role("alert").get_by_role("button").click()
    assert page.get_by_role("alert").count() == 0
    assert not warnings.is_visible()  # the same ones stay closed

    gone = page.get_by_text("The server has stopped")
    assert not gone.is_visible()
    server.terminate()
    gone.wait_for()


def test_a_file_in_a_folder_that_did_not_exist_is_noticed(project, port):
    seen = get(port, "/.reportgen/version?after=")[1].decode()
    project.save("templates/custom.css", "p { color: teal }")
    while b"teal" not in get(port, "/a.html")[1]:
        later = get(port, f"/.reportgen/version?after={seen}")[1].decode()
        assert later != seen
        seen = later
