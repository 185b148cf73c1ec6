"""Settings. Everything that a school may change comes from environment variables."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from django.utils.functional import lazy

from groundwork.datafolder import secret_key
from owlwood import environment
from owlwood.mail import read_mail_server

django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = environment.data_dir()
PUBLIC_URL = environment.public_url()
REDIS_URL = environment.redis_url()
TRUSTED_PROXIES = environment.trusted_proxies()
IS_DEMO = False  # `start --demo` sets it.
LISTEN_HOST = "127.0.0.1"  # `start` sets it from --host.

DEBUG = False
SECRET_KEY = os.environ.get("OWLWOOD_SECRET_KEY") or lazy(secret_key, str)(DATA_DIR)

# Django's list cannot say "any address on a local network", so the router checks the host.
ALLOWED_HOSTS = ["*"]
PUBLIC_HOSTS = [*environment.listed("OWLWOOD_ALLOWED_HOSTS"), urlsplit(PUBLIC_URL).hostname or ""]

IS_HTTPS = PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = IS_HTTPS
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc or None
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if IS_HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = IS_HTTPS
# Over plain HTTP, browsers ignore this header and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if IS_HTTPS else None
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "owlwood.views.errors.expired_form"
# Cookies ignore ports, so Django's usual names would clash with another program on this machine.
SESSION_COOKIE_NAME = "owlwood_session"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

INSTALLED_APPS = [
    "owlwood",
    "games",
    "quizzes",
    "classroom",
    "groundwork",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "owlwood.server.middleware.edge_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "classroom.middleware.visitor_middleware",
]

ROOT_URLCONF = "owlwood.urls"
AUTH_USER_MODEL = "classroom.User"
AUTH_PASSWORD_VALIDATORS = [{"NAME": "classroom.passwords.PasswordRules"}]
LOGIN_URL = "classroom:sign_in"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# A wheel carries the templates inside the package; a checkout keeps them at its top level.
TEMPLATES_DIR = next(
    folder
    for folder in (PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates")
    if folder.is_dir()
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATES_DIR],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "groundwork.templatetags.fixed_words",
                "groundwork.templatetags.pictures",
            ],
        },
    }
]

DATABASES = {"default": environment.database(DATA_DIR)}

DEFAULT_FROM_EMAIL = os.environ.get("OWLWOOD_MAIL_FROM", "")
EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_TLS, EMAIL_USE_SSL = (
    read_mail_server(os.environ.get("OWLWOOD_SMTP_URL", ""), DEFAULT_FROM_EMAIL)
)
EMAIL_TIMEOUT = 20

LOG_STYLE = "detailed" if os.environ.get("OWLWOOD_LOG_DETAILS") == "1" else "private"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "private": {"()": "owlwood.server.logs.PrivateFormatter"},
        "detailed": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
    },
    "filters": {"not_turned_away": {"()": "owlwood.server.logs.NotTurnedAway"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": LOG_STYLE}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR", "filters": ["not_turned_away"]},
    },
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("pl", "Polski"), ("sl", "Slovenščina")]
FORMAT_MODULE_PATH = "owlwood.formats"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "owlwood.server.static.VersionedStorage"},
}
MEDIA_ROOT = DATA_DIR / "pictures"
VOICES_DIR = os.environ.get("OWLWOOD_VOICES_DIR", "")
