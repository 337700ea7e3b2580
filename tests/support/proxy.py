"""Caddy on loopback: a real reverse proxy, with TLS by a certificate that nothing else trusts."""

import os
import socket
import ssl
import subprocess
import time

from support.page import PATIENCE_S

PREFIX = "/ludolux"
STRIPS_ITS_PATH = "handle_path {prefix}/* {{\n reverse_proxy 127.0.0.1:{port}\n}}"
CHANGES_HOST = "reverse_proxy {prefix}/* 127.0.0.1:{port} {{\n header_up Host 127.0.0.1:{port}\n}}"
_CADDYFILE = """\
{{
    admin off
    persist_config off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system "{folder}"
    servers {{
        protocols h1 h2
    }}
}}
https://localhost:{port} {{
    tls internal
    {rule}
}}
"""


class Proxy:
    def __init__(self, program, folder):
        self._program, self._folder, self._process = program, folder, None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"https://localhost:{self.port}{PREFIX}"

    def start(self, rule, upstream_port):
        rule, file = rule.format(prefix=PREFIX, port=upstream_port), self._folder / "Caddyfile"
        file.write_text(_CADDYFILE.format(folder=self._folder, port=self.port, rule=rule))
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
        command = [self._program, "run", "--config", file]
        self._process = subprocess.Popen(command, env=os.environ | homes)
        deadline = time.monotonic() + PATIENCE_S
        while not self._answers():
            assert self._process.poll() is None, "Caddy has stopped"
            assert time.monotonic() < deadline, "Caddy does not answer"
            time.sleep(0.05)

    def trust(self):
        return ssl.create_default_context(cafile=self._folder / "pki/authorities/local/root.crt")

    def _answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port)) as plain:
                self.trust().wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return True

    def stop(self):
        """At once, which drops every connection."""
        if self._process:
            self._process.kill()
            self._process.wait()
