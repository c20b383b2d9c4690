"""The release as a whole, and the parts of it that run in JavaScript."""

import functools
import http.server
import shutil
import threading

from support import ROOT, run


def test_each_file_has_its_checksum(dist):
    checked = run("sha256sum", "--check", "SHA256SUMS", cwd=dist).splitlines()
    names = {path.name for path in dist.iterdir()} - {"SHA256SUMS"}
    assert {line.removesuffix(": OK") for line in checked} == names


def test_the_npm_tarball_runs_the_manual(dist, no_compiler):
    [tarball] = dist.glob("jib2d-*.tgz")
    script = ["node", "--test", "test/tarball.js"]
    run(*script, cwd=ROOT / "bindings/js", JIB_TARBALL=tarball, PATH=no_compiler)


def test_npm_installs_from_git(repository, tmp_path):
    (tmp_path / "package.json").write_text("{}")
    run("npm", "install", f"git+file://{repository}", cwd=tmp_path)
    game = (
        'import { Camera } from "jib2d"; import "jib2d/maps"; new Camera({ width: 9, height: 9 });'
    )
    run("node", "--input-type=module", "-e", game, cwd=tmp_path)


def test_the_studio_starts_below_the_root_of_a_site(dist, tmp_path):
    [archive] = dist.glob("jib-studio-*.zip")
    shutil.unpack_archive(archive, tmp_path / "jib")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/jib/"
        presets = run("node", "test/site.js", address, cwd=ROOT / "bindings/js")
        server.shutdown()
    assert "platformer" in presets.split()
