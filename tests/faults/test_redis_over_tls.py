import subprocess

import pytest

from tests.processes import MANAGE, free_port
from tests.services import Process, eventually, program

CONNECT_AS_CELERY = """
from deploy.celery import app
app.connection_for_write().ensure_connection(max_retries=0).default_channel.client.ping()
"""


@pytest.fixture
def self_signed_redis(tmp_path):
    """Gives its address and its certificate."""
    port, key, certificate = free_port(), tmp_path / "key.pem", tmp_path / "certificate.pem"
    subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    files = ["-keyout", key, "-out", certificate]
    new_certificate = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes"]
    subprocess.run([*new_certificate, *subject, *files], capture_output=True, check=True)
    where = [
        "--bind",
        "127.0.0.1",
        "--port",
        0,
        "--tls-port",
        port,
        "--save",
        "",
        "--dir",
        tmp_path,
    ]
    tls = ["--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"]
    with Process([program("redis-server"), *where, *tls], tmp_path / "redis.log") as server:
        eventually(lambda: "Ready to accept" in server.output)
        yield f"rediss://localhost:{port}/0", certificate


def test_a_certificate_is_refused_until_it_is_trusted(laptop, self_signed_redis):
    url, certificate = self_signed_redis
    connect = [*MANAGE, "shell", "--no-imports", "--command", CONNECT_AS_CELERY]

    laptop.settings["REDIS_URL"] = url
    untrusted = laptop.try_command(connect)
    laptop.settings["REDIS_URL"] = f"{url}?ssl_ca_certs={certificate}"
    trusted = laptop.try_command(connect)

    assert "certificate verify failed" in untrusted.stderr
    assert trusted.returncode == 0, trusted.stderr
