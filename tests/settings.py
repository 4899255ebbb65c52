"""The site's own settings, pointed at a scratch folder."""

import atexit
import os
import shutil
import tempfile

os.environ["SKUNKLINE_HOME"] = tempfile.mkdtemp(prefix="skunkline-tests-")
for name in ("REDIS_URL", "EMAIL_URL", "SKUNKLINE_URL", "SKUNKLINE_BACKUPS"):
    os.environ.pop(name, None)
atexit.register(shutil.rmtree, os.environ["SKUNKLINE_HOME"], ignore_errors=True)

from deploy.settings import *  # noqa: E402, F403
from deploy.settings import DATA_FOLDER, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as on a laptop: a database in memory locks differently between threads.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test client would index the static files again.
WHITENOISE_AUTOREFRESH = True
