"""The page, and what makes it an app: the manifest, the icons and the service worker."""

import base64
import hashlib
import json
import re
import tempfile
from pathlib import Path

from sitebuild import STATIC
from sitebuild.icons import draw_icon
from sitebuild.packs import files_in
from sitebuild.site import Site
from sitebuild.tools import ESBUILD, BuildError, run

POLICY = "default-src 'self'; img-src 'self' blob:; connect-src 'self' blob:; base-uri 'none'"
# A name, its side in pixels, and its purpose. Android may cut a maskable icon to a circle.
ICONS = (("small", 192, "any"), ("large", 512, "any"), ("maskable", 512, "maskable"))
APPLE_SIDE = 180
SHEET = re.compile(r' *<link rel="stylesheet" href="static/(.+?)">\n')
ONE_SHEET = '<link rel="stylesheet" href="static/css/all.css">'
BUNDLES = ("css/all.css", "site/blank.js", "site/worker.js")
# The page starts from the first. Tests and benchmarks reach into it through the others.
DOORS = (
    *("main", "address", "api", "intake", "preferences", "state"),
    *("journal/journal", "journal/persistence", "journal/store", "views/history/outcome"),
)
DOOR = 'import "./js/main.js"; export * from "./js/{}.js";'


def add_page(site: Site, description: dict[str, object]) -> None:
    files = files_in(STATIC)
    html = files.pop("index.html").decode()
    manifest = json.loads(files.pop("site/manifest.json"))
    service_worker = files.pop("site/service-worker.js").decode()
    transport = files["js/engine/transport.js"].decode()
    files["js/engine/transport.js"] = _replaced(transport, "./server.js", "./browser.js").encode()
    sheets = SHEET.findall(html)
    files["css/all.css"] = "".join(f'@import "../{sheet}";' for sheet in sheets).encode()
    html = SHEET.sub("", html).replace("</head>", f"  {ONE_SHEET}\n  </head>")
    files = _bundled(files)

    svg = files["icon.svg"].decode()
    files["site/apple.png"] = draw_icon(svg, APPLE_SIDE, manifest["background_color"], 0.18)
    for name, side, purpose in ICONS:
        margin = 0.22 if purpose == "maskable" else 0.14
        files[f"site/{name}.png"] = draw_icon(svg, side, manifest["background_color"], margin)
    # The folder's hash names the version, so it must cover the page and the engine too.
    files["site/version.txt"] = hashlib.sha256(f"{html}{description}".encode()).hexdigest().encode()
    app = site.add_folder("app", {f"static/{name}": files[name] for name in files}, offline=True)

    manifest["icons"] = [
        {
            "src": f"{app}static/site/{name}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, side, purpose in ICONS
    ]
    site.files["manifest.json"] = json.dumps(manifest, indent=2).encode()
    shared = [name for name in files if name.startswith("js/engine/")]
    head = _head(description, manifest["theme_color"], shared)
    html = _replaced(html, '<meta charset="utf-8">', f'<meta charset="utf-8">\n    {head}')
    site.files["index.html"] = re.sub(r'(href|src)="/?static/', rf'\1="{app}static/', html).encode()

    hashes = {path: _integrity(site.files[path]) for path in site.offline}
    version = json.dumps({"app": app, "files": hashes, "later": site.later}, indent=2)
    filled = _replaced(service_worker, 'JSON.parse("%VERSION%")', version)
    site.files["service-worker.js"] = filled.encode()


def _head(description: dict[str, object], colour: str, modules: list[str]) -> str:
    return "\n    ".join(
        [
            f'<meta http-equiv="content-security-policy" content="{POLICY}">',
            f'<meta name="theme-color" content="{colour}">',
            '<link rel="manifest" href="manifest.json">',
            '<link rel="license" href="licences/index.html">',
            '<link rel="apple-touch-icon" href="static/site/apple.png">',
            f'<script id="build" type="application/json">{json.dumps(description)}</script>',
            '<script defer src="static/site/blank.js"></script>',
            *(f'<link rel="modulepreload" href="static/{module}">' for module in modules),
        ]
    )


def _bundled(files: dict[str, bytes]) -> dict[str, bytes]:
    """Join the scripts and the styles: a phone takes long over a hundred small files."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        doors = {f"{door.replace('/', '-')}.js": door for door in DOORS}
        files = files | {path: DOOR.format(door).encode() for path, door in doors.items()}
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        options = ["--bundle", "--splitting", "--minify", "--format=esm", "--outdir=out"]
        options.append("--chunk-names=js/engine/[hash]")  # Where browser.js expects to be.
        entries = [f"{Path(path).with_suffix('').as_posix()}={path}" for path in BUNDLES]
        entries += [f"js/{door}={path}" for path, door in doors.items()]
        run("npm", "exec", "--yes", "--", f"esbuild@{ESBUILD}", *entries, *options, cwd=folder)
        sources = (".css", ".js", ".ts", "config.json")
        others = {path: files[path] for path in files if not path.endswith(sources)}
        return others | files_in(folder / "out")


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _replaced(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise BuildError(f"the page's files have changed: {old} should stand in one place")
    return text.replace(old, new)
