"""What a new account is asked for."""

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.validators import UnicodeUsernameValidator


def username_field() -> forms.CharField:
    return UsernameField(
        label="A name to sign in with",
        max_length=150,
        validators=[UnicodeUsernameValidator(message="Use one word, such as your first name.")],
    )


def password_field() -> forms.CharField:
    return forms.CharField(
        strip=False,
        help_text="At least 8 characters. It keeps others away from your desk.",
        validators=[password_validation.validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )
