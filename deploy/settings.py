"""One settings module, driven by the environment. With nothing set, it suits a laptop."""

from pathlib import Path

import django_stubs_ext
import environ

from deploy.data_folder import data_folder, stored_secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_FOLDER = data_folder()
SECRET_KEY = env.str("SKUNKLINE_SECRET_KEY", default="") or stored_secret_key(DATA_FOLDER)
DEBUG = env.bool("SKUNKLINE_DEBUG", default=False)
# A laptop gets a new address in every hall, so it answers to any name.
ALLOWED_HOSTS = env.list("SKUNKLINE_HOSTS", default=["*"])

if env.str("DATABASE_URL", default=""):
    DATABASES = {"default": env.db("DATABASE_URL")}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "skunkline.sqlite3",
        }
    }
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        # Writers queue for the lock as they begin, and do not fail half-way for want of it.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # Readers never block a writer, and a saved score survives a flat battery.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "tournaments",
    "tournaments.web",
    "tournaments.events",
    "tournaments.clubs",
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
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tournaments.middleware.IdempotencyMiddleware",
    "tournaments.web.errors.RefusalMiddleware",
]

ROOT_URLCONF = "deploy.urls"
WSGI_APPLICATION = "deploy.wsgi.application"

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL, _IN_CHECKOUT = _PACKAGE / "templates", _PACKAGE.parent / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "tournaments.web.tags",
                "tournaments.web.board.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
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
ROOM_COOKIE_NAME = "skunkline_room"
CSRF_FAILURE_VIEW = "tournaments.web.errors.expired_form"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# A 10 MB sheet travels through its preview page as base64; a big event has many boxes to a form.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 30_000

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["tournaments.api.access.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["tournaments.api.access.ReadOrHoldKey"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "tournaments.api.pagination.Pages",
    "DEFAULT_SCHEMA_CLASS": "tournaments.api.schema.SchemaWithErrors",
    "EXCEPTION_HANDLER": "tournaments.api.errors.reply_to_error",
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
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
