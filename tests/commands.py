"""Running a command in the test's own process."""

from io import StringIO

from django.core.management import call_command


def run(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=StringIO())
    return output.getvalue().strip()
