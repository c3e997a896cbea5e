"""Usage: site_times.py PROGRAM_FOLDER SITE_FOLDER

Times the site in headless Chromium, served over loopback. Each time is a
median, from a click or a key to the frame that shows the result. Thinking is
timed on a page just opened, from the request to the worker's answer, against the
same request to a program that may use one core.
"""

import contextlib
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

PROGRAMS, SITE = (Path(folder).resolve() for folder in sys.argv[1:3])
RUNS = 5
HTTP = build_opener(ProxyHandler({}))

HELPERS = """
const find = (selector) => document.querySelector(selector);
const idle = () => new Promise((go) => {
   const look = () => document.body?.ariaBusy === "false" && !watch.disconnect() && go();
   const watch = new MutationObserver(look);
   watch.observe(document, {subtree: true, attributeFilter: ["aria-busy"]});
   look();
});
const painted = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
const click = (selector) => {
   find(selector).dispatchEvent(new MouseEvent("click", {bubbles: true}));
   return idle();
};
const timed = async (job) => {
   const start = performance.now();
   await job();
   return performance.now() - start;
};
const pause = (time = 250) => new Promise((go) => setTimeout(go, time));
"""


@contextlib.contextmanager
def server(command: list, before_port: str, **options) -> Iterator[str]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True,
                          stderr=subprocess.DEVNULL, **options) as process:
        try:
            port = next(found[1] for line in process.stdout
                        if (found := re.search(before_port + r"(\d+)", line)))
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()


class Browser:
    def __init__(self, driver: str, host: str) -> None:
        self.host = host
        self.session = driver + "session"
        flags = ["--headless", "--disable-gpu", "--window-size=1280,900",
                 "--disable-dev-shm-usage", "--disable-background-networking",
                 "--disable-features=BackForwardCache", "--no-proxy-server",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                 *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        wanted = {"alwaysMatch": {"goog:chromeOptions": {"args": flags}}}
        self.session += "/" + self.post("", capabilities=wanted)["sessionId"]

    def post(self, path: str, **body):
        return json.load(HTTP.open(self.session + path, json.dumps(body).encode()))["value"]

    def devtools(self, command: str, **parameters):
        return self.post("/goog/cdp/execute", cmd=command, params=parameters)

    def run(self, script: str):
        return self.post("/execute/sync", args=[],
                         script=f"{HELPERS} return (async () => {{{script}}})()")

    def first_visit(self, page: str) -> None:
        self.post("/url", url="about:blank")
        self.devtools("Network.clearBrowserCache")
        self.devtools("Storage.clearDataForOrigin", origin=self.host[:-1], storageTypes="all")
        self.post("/url", url=self.host + page)


def opening(browser: Browser, page: str, move: str) -> float:
    """From asking for the page to showing a move made as soon as possible."""
    script = browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=f"""{{
        {HELPERS} window.moved = idle().then(() => click("{move}"))
            .then(painted).then(() => performance.now()); }}""")
    times = []
    for _ in range(RUNS):
        browser.first_visit(page)
        times.append(browser.run("return moved"))
    browser.devtools("Page.removeScriptToEvaluateOnNewDocument", **script)
    return median(times)


def moving(browser: Browser, page: str, move: str) -> float:
    """`move` is a script that gives the selector of move number `turn`."""
    browser.first_visit(page)
    return median(browser.run(f"""
        await idle();
        const times = [];
        for (let turn = 0; turn < 12 && !find(".over"); turn += 1) {{
            const move = {move};
            await pause();
            times.push(await timed(() => click(move).then(painted)));
        }}
        return times;"""))


def typing(browser: Browser) -> float:
    edges = [f"v{vertex} -- v{(vertex * step + 1) % 30} {vertex % 9 + 1}"
             for step in (1, 7) for vertex in range(0, 30, 1 + step // 7)]
    browser.first_visit("lab.html")
    return median(browser.run(f"""
        await idle();
        const box = find("textarea");
        const type = (text) => {{
            box.value = text;
            box.dispatchEvent(new InputEvent("input", {{bubbles: true}}));
            return idle().then(painted);
        }};
        const times = [];
        for (let key = 0; key < 12; key += 1) {{
            await pause();
            times.push(await timed(() =>
                type({json.dumps(chr(10).join(edges))} + `\\nv3 -- v${{10 + key}} 2`)));
        }}
        return times;"""))


def in_program(name: str, before: list, timed: tuple) -> float:
    """Each request is an action and its fields."""
    with tempfile.TemporaryDirectory() as home, server(
        ["taskset", "-c", "0", PROGRAMS / name, "--web"], "127.0.0.1:",
        env={**os.environ, "XDG_STATE_HOME": home},
    ) as address:
        for action, fields in [*before, timed]:
            version = json.load(HTTP.open(address + "api/state"))["version"]
            start = time.perf_counter()
            HTTP.open(f"{address}api/{action}",
                      urlencode({**fields, "version": version}).encode()).read()
        return 1000 * (time.perf_counter() - start)


def thinking(browser: Browser) -> None:
    def row(title: str, game: str, puzzle: str, moves: range, request: tuple,
            button: str) -> None:
        # The page's choices have random seeds, so Play again is sent as this one.
        choice = json.dumps(request[1].get("choice"))
        before = [("new", {"choice": puzzle}), *(("play", {"move": m}) for m in moves)]
        site, native = [], []
        for _ in range(3):
            native.append(in_program(f"{game}-play", before, request))
            browser.first_visit(f"{game}.html#v=1&puzzle={puzzle}")
            site.append(browser.run(f"""
                await idle();
                await pause(1000);
                for (const road of {list(moves)}) await click(`#time${{road}}`);
                await pause(1000);
                let longest = 0;
                const post = Worker.prototype.postMessage;
                Worker.prototype.postMessage = function (parts) {{
                    timed(() => new Promise((go) => this.addEventListener("message", go)))
                        .then((time) => longest = Math.max(longest, time));
                    post.call(this, parts.map((part) => part === "again" ? {choice} : part));
                }};
                await click("{button}");
                return longest;"""))
        ours, theirs = median(site), median(native)
        print(f"| {title} | {ours:.0f} ms | {theirs:.0f} ms | {ours / theirs:.1f} |", flush=True)

    print("\n| Thinking | Site | Program, one core | Times as long |\n|---|--:|--:|--:|")
    # The page works out the first position's hint unasked, so a move comes first.
    for town in ("millbrook", "ravensgate"):
        row(f"A hint in {town.title()}", "inroads", town, range(1), ("hint", {}), "#hint")
        row(f"A review of {town.title()}", "inroads", town, range(20), ("review", {}),
            "#show-review")
    for game, start, choice in (
        ("inroads", "millbrook", "puzzle 1"), ("inroads", "millbrook", "puzzle 4711"),
        ("maze", "abbott", "medium 8x8 1"), ("maze", "abbott", "hard 16x16 1"),
    ):
        row(f"New: {choice}", game, start, range(0), ("new", {"choice": choice}),
            "#play-again")


def measure(browser: Browser) -> None:
    print("| Page | Gzipped |\n|---|--:|")
    for page in sorted(SITE.glob("*.html")):
        print(f"| {page.name} | {len(gzip.compress(page.read_bytes())) / 1000:.0f} KB |")
    large = subprocess.check_output(
        [PROGRAMS / "maze-generate", "--size", "100", "--seed", "1"], text=True)
    hinted = '(await click("#hint"), ".advised")'
    print("\n| Step | Time |\n|---|--:|")
    for title, timer, *arguments in (
        ("Opening to the first move, Inroads", opening, "inroads.html", "#time0"),
        ("Opening to the first move, maze", opening, "maze.html#v=1&puzzle=abbott", ".landing"),
        ("A move in Millbrook", moving, "inroads.html", "`#time${turn}`"),
        ("A move in Ravensgate", moving, "inroads.html#v=1&puzzle=ravensgate", "`#time${turn}`"),
        ("A move in Abbott's maze", moving, "maze.html#v=1&puzzle=abbott", hinted),
        ("A move in a 100x100 maze", moving, "maze.html#v=1&" + urlencode({"text": large}), hinted),
        ("A keystroke in a graph of 30 vertices", typing),
    ):
        print(f"| {title} | {timer(browser, *arguments):.0f} ms |", flush=True)
    thinking(browser)


def main() -> None:
    host_command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with server(host_command, "127.0.0.1 port ", cwd=SITE) as host, server(
        ["chromedriver", "--port=0"], "successfully on port "
    ) as driver:
        try:
            measure(Browser(driver, host))
        finally:
            HTTP.open(driver + "shutdown")  # It closes the browser.


if __name__ == "__main__":
    main()
