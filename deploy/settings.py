"""One settings module, driven by the environment. With nothing set, it suits a laptop."""

from datetime import timedelta
from pathlib import Path

import django_stubs_ext

from deploy import environment
from deploy.data_folder import data_folder

django_stubs_ext.monkeypatch()

_SITE = environment.site_url()
SITE_URL = f"{_SITE.scheme}://{_SITE.netloc}" if _SITE else ""
DATA_FOLDER = data_folder()
SECRET_KEY = environment.secret_key(DATA_FOLDER)
DEBUG = environment.debug(_SITE)
ALLOWED_HOSTS = environment.allowed_hosts(_SITE)

IS_BEHIND_PROXY = SITE_URL.startswith("https:")
if IS_BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore it over plain HTTP, and complain.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
# Some addresses hold a key, so a referrer names only the site, even to the site itself.
SECURE_REFERRER_POLICY = "strict-origin"

_MAIL = environment.mail_server(_SITE)
SENDS_MAIL = bool(_MAIL)
globals().update(_MAIL)

REDIS_URL = environment.redis_url()
_IMPATIENT = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
_IN_REDIS = {"BACKEND": "deploy.cache.RedisOrMemory", "LOCATION": REDIS_URL, "OPTIONS": _IMPATIENT}
_IN_PROCESS = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "OPTIONS": {"MAX_ENTRIES": 5_000},
}
# "local" is for what is asked for often, and takes little longer to work out than Redis to answer.
# "tables" has an entry for each bracket and each round at a desk: 30 KB, in an event of 800.
CACHES = {
    "default": _IN_REDIS if REDIS_URL else _IN_PROCESS,
    "local": _IN_PROCESS,
    "tables": {**_IN_PROCESS, "LOCATION": "tables", "OPTIONS": {"MAX_ENTRIES": 400}},
}

CELERY_BROKER_URL = REDIS_URL
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 1, "socket_timeout": 2}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_IMPORTS = [
    "tournaments.background.tasks",
    "tournaments.backups.tasks",
    "tournaments.housekeeping",
    "tournaments.mail",
    "tournaments.publishing.downloads",
    "tournaments.reminders",
    "tournaments.sheets.tasks",
    "tournaments.signups.letters",
]
_SECONDS_BETWEEN = {
    "tournaments.background.tasks.send_due_jobs": 5 if REDIS_URL else 1,
    "tournaments.backups.tasks.back_up_if_due": 30 if REDIS_URL else 1,
    "tournaments.housekeeping.forget_what_has_expired": 60 * 60,
    "tournaments.reminders.remind_late_captains": 60 * 60,
}
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in _SECONDS_BETWEEN.items()
}
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_FOLDER / "beat-schedule")

PUBLISHED_FOLDER = DATA_FOLDER / "published"
ADDRESSES_FILE = DATA_FOLDER / "addresses.txt"
BACKUP_FOLDER = Path(environment.text("SKUNKLINE_BACKUPS", str(DATA_FOLDER / "backups")))
BACKUP_EVERY = timedelta(
    minutes=environment.whole_number("SKUNKLINE_BACKUP_MINUTES", 360 if REDIS_URL else 10)
)
# Among hundreds of clubs, some event is always ending.
BACKS_UP_WHEN_AN_EVENT_ENDS = not REDIS_URL

DATABASES = {"default": environment.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "tournaments",
    "tournaments.web",
    "tournaments.transfer",
    "tournaments.signups",
    "tournaments.leagues",
    "tournaments.hall",
    "tournaments.seasons",
    "tournaments.prizes",
    "tournaments.events",
    "tournaments.clubs",
    "tournaments.background",
    "games",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "django.forms",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "tournaments.web.guards.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tournaments.web.guards.refuse_other_methods",
    "tournaments.web.guards.refuse_large_bodies",
    "tournaments.idempotency.IdempotencyMiddleware",
    "tournaments.moments.OneMomentMiddleware",
    "tournaments.web.errors.RefusalMiddleware",
]

ROOT_URLCONF = "deploy.urls"
WSGI_APPLICATION = "deploy.wsgi.application"
ASGI_APPLICATION = "deploy.asgi.application"

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL, _IN_CHECKOUT = _PACKAGE / "templates", _PACKAGE.parent / "templates"
_TEMPLATE_FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_TEMPLATE_FOLDER],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "tournaments.web.tags",
                "tournaments.web.board.tags",
                "tournaments.web.hall.tags",
                "tournaments.web.leagues.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = "/static/"
# Files are served from where they are installed, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

USE_I18N = False
TIME_ZONE = "UTC"

LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "club"
LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_COOKIE_NAME = "skunkline_session"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
PHONE_COOKIE_NAME = "skunkline_phone"
PLAYER_COOKIE_NAME = "skunkline_player"
FRIENDLY_COOKIE_NAME = "skunkline_friendly"
FRIENDLY_LIST_COOKIE_NAME = "skunkline_friendlies"
CAPTAIN_COOKIE_NAME = "skunkline_captain"
ROOM_COOKIE_NAME = "skunkline_room"
KNOWN_DEVICE_COOKIE_NAME = "skunkline_device"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
CSRF_FAILURE_VIEW = "tournaments.web.errors.expired_form"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# A 10 MB sheet travels through its preview page as base64; a big event has many boxes to a form.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 30_000

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["tournaments.api.access.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [
        "tournaments.api.access.ReadOrHoldKey",
        "tournaments.api.access.MaySeeTheEvent",
    ],
    "DEFAULT_THROTTLE_CLASSES": ["tournaments.api.access.LimitVisitors"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "tournaments.api.pagination.Pages",
    "DEFAULT_SCHEMA_CLASS": "tournaments.api.schema.SchemaWithErrors",
    "EXCEPTION_HANDLER": "tournaments.api.errors.reply_to_error",
    "DEFAULT_METADATA_CLASS": None,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Skunkline API",
    "DESCRIPTION": "Run a cribbage event from a program: players, draws, scores and standings.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "PATH_CONVERTER_OVERRIDES": {"id": int},
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    # Enumerations may grow, so each is written where it is used and not given a lasting name.
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "without_keys": {"()": "deploy.logs.WithoutKeys", "format": "%(asctime)s %(message)s"},
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "without_keys"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "gunicorn.error": {"handlers": [], "level": "INFO", "propagate": True},
    },
}
