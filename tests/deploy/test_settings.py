import pytest

from tests.processes import MANAGE
from tests.sites import COMPOSE, Site, as_installed

pytestmark = pytest.mark.slow
HOSTED = {
    "SKUNKLINE_URL": "https://cribbage.example.org",
    "REDIS_URL": "redis://127.0.0.1:1/0",
    "EMAIL_URL": "smtp+tls://name:hunter2@127.0.0.1:1",
}


def test_djangos_deployment_check_is_clean(tmp_path):
    report = Site(tmp_path, **HOSTED).run("check", "--deploy", "--fail-level", "WARNING")

    assert report == "System check identified no issues (0 silenced)."


@pytest.mark.parametrize(
    ("settings", "hint"),
    [
        (
            {"DATABASE_URL": "mysql://me:hunter2@127.0.0.1/club"},
            "postgres://user:password@host/name",
        ),
        ({"DATABASE_URL": "postgres://me:hunter2#@127.0.0.1/club"}, "# as %23"),
        ({"DATABASE_URL": "postgres://me:hunter2@127.0.0.1"}, "end in a database's name"),
        ({"REDIS_URL": "127.0.0.1:6379"}, "redis://127.0.0.1:6379/0"),
        ({"SKUNKLINE_URL": "cribbage.example.org"}, "https://cribbage.example.org"),
        ({"SKUNKLINE_URL": "https://example.org/cribbage"}, "address alone"),
        ({"EMAIL_URL": HOSTED["EMAIL_URL"]}, "needs SKUNKLINE_URL"),
        ({**HOSTED, "SKUNKLINE_MAIL_FROM": "The Club"}, "must be an email address"),
        ({**HOSTED, "SKUNKLINE_DEBUG": "1"}, "secrets"),
        ({"SKUNKLINE_SECRET_KEY": "hunter2"}, "50 characters"),
        ({"SKUNKLINE_BACKUP_MINUTES": "hourly"}, "whole number"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_a_hint_and_no_password(tmp_path, settings, hint):
    stopped = Site(tmp_path, **settings).try_command([*MANAGE, "serve"])

    assert (stopped.returncode, stopped.stderr.count("\n")) == (1, 1)
    assert hint in stopped.stderr
    assert "hunter2" not in stopped.stderr


@pytest.mark.parametrize("service", ["web", "worker", "beat"])
def test_each_hosted_process_stops_in_the_same_way(tmp_path, service):
    command = as_installed(COMPOSE["services"][service]["command"])

    stopped = Site(tmp_path, REDIS_URL="nonsense").try_command(command)

    assert (stopped.returncode, stopped.stderr.count("\n")) == (1, 1)
    assert "REDIS_URL cannot be read" in stopped.stderr
