"""Makes the site's files.

Each page becomes one file that holds its styles, pictures, scripts and
WebAssembly. So it opens from disk, and never mixes two releases.
"""

from __future__ import annotations

import argparse
import base64
import gzip
import hashlib
import json
import re
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
TEXT_ENDINGS = ("txt", "graph", "map", "csv", "gr", "mtx")
# Nothing is loaded from anywhere, and only the page's own scripts run.
POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; "
    "img-src data: blob:; style-src 'unsafe-inline'; worker-src 'self' blob:; "
    "script-src 'wasm-unsafe-eval'"
)


def esbuild(*arguments: str | Path, source: str = "") -> str:
    return subprocess.run(
        ["esbuild", "--minify", "--log-level=warning", "--charset=utf8", *arguments],
        input=source, stdout=subprocess.PIPE, encoding="utf-8", check=True,
    ).stdout


def bundle(modules: list[Path]) -> str:
    """The modules as one, in that order. They may import a file as its text."""
    return esbuild(
        "--bundle", "--format=esm",
        *(f"--loader:.{ending}=text" for ending in TEXT_ENDINGS),
        source="".join(f"import {json.dumps(str(path))};" for path in modules),
    )


def script(text: str, attributes: str = "") -> str:
    if re.search(r"</script|<!--", text, re.IGNORECASE):
        raise ValueError("a script holds text that would end it early")
    return f"<script{attributes}>{text}</script>\n"


def core_elements(worker: Path) -> str:
    """What core/core.js reads."""
    module = gzip.compress(worker.with_suffix(".wasm").read_bytes(), mtime=0)
    return script(
        esbuild(worker), ' type="text/plain" id="core-worker"'
    ) + script(
        base64.urlsafe_b64encode(module).decode(),
        ' type="text/plain" id="core-module"',
    )


def page(html: Path, base: Path, core: Path | None, more: list[Path]) -> str:
    """`html`, whose paths start at `base`, with `more` modules and styles."""
    modules = [path for path in more if path.suffix == ".js"]
    plain_scripts: list[str] = []

    def take_script(tag: re.Match[str]) -> str:
        if tag["module"]:
            modules.append(base / tag["path"])
        else:
            plain_scripts.append(esbuild(base / tag["path"]))
        return ""

    def style(tag: re.Match[str]) -> str:
        text = esbuild("--bundle", "--loader:.svg=dataurl", base / tag[1])
        return f"<style>{text}</style>"

    def picture(attribute: re.Match[str]) -> str:
        data = base64.b64encode((base / attribute[2]).read_bytes()).decode()
        return f'{attribute[1]}="data:image/svg+xml;base64,{data}"'

    text = html.read_text("utf-8")
    text = re.sub(
        r' *<script (?P<module>type="module" )?src="(?P<path>.+?)"></script>\n',
        take_script, text,
    )
    for path in more:
        if path.suffix == ".css":
            link = f'<link rel="stylesheet" href="{path}">'
            text = text.replace("</head>", f"   {link}\n</head>")
    text = re.sub(r'(src|href)="([^":]+\.svg)"', picture, text)
    text = re.sub(r'<link rel="stylesheet" href="(.+?)">', style, text)

    main = bundle([*modules, HERE / "offline/register.js"])
    policy = POLICY
    for allowed in [*plain_scripts, main]:
        digest = hashlib.sha256(allowed.encode()).digest()
        policy += f" 'sha256-{base64.b64encode(digest).decode()}'"
    ending = core_elements(core) if core else ""
    ending += "".join(map(script, plain_scripts)) + script(main, ' type="module"')
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    text = text.replace("<title>", f"{meta}\n   <title>", 1)
    return text.replace("</body>", ending + "</body>")


def service_worker(pages: list[Path]) -> str:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in pages))
    release = {
        "fingerprint": digest.hexdigest()[:16],
        "pages": [path.name for path in pages],
    }
    return f"const RELEASE = {json.dumps(release)};\n" + esbuild(
        "--format=iife", HERE / "offline/offline.js"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="a page, or offline.js")
    parser.add_argument("inputs", type=Path, nargs="+", help="its HTML, or all pages")
    parser.add_argument("--base", type=Path, help="where the HTML's paths start")
    parser.add_argument("--core", type=Path, help="the script that em++ linked")
    parser.add_argument("--more", type=Path, nargs="*", default=[],
                        help="modules to run first, and styles to apply last")
    given = parser.parse_args()
    if given.output.suffix == ".js":
        text = service_worker(given.inputs)
    else:
        html = given.inputs[0]
        text = page(html, given.base or html.parent, given.core, given.more)
    given.output.parent.mkdir(parents=True, exist_ok=True)
    given.output.write_bytes(text.encode())


if __name__ == "__main__":
    main()
