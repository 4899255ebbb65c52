"""What the database holds, for comparing before and after."""

from django.apps import apps


def everything_stored(without=()):
    labels = ("clubs", "events", "games", "prizes", "seasons", "signups", "hall", "transfer")
    labels += ("leagues",)
    models = [model for label in labels for model in apps.get_app_config(label).get_models()]
    return {model.__name__: rows_of(model, without) for model in models}


def rows_of(model, without):
    names = [field.attname for field in model._meta.concrete_fields if field.name not in without]
    return list(model.objects.order_by("pk").values(*names))
