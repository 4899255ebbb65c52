"""Mail to those who have signed up. It holds nothing that a stranger typed, not even the name."""

from django.conf import settings
from django.urls import reverse

from tournaments.background.jobs import job_task, start, start_with
from tournaments.background.models import Job
from tournaments.events.changes import locked, mark_event_changed
from tournaments.events.models import Event
from tournaments.mail import send_letter
from tournaments.signups.models import SignUp
from tournaments.signups.news import Facts, News, news_for, when_in_words


def mail_any_news(event: Event) -> None:
    """A worker looks for it, so that a long list does not hold the event's lock."""
    if settings.SENDS_MAIL:
        start(look_for_news, event_id=event.id, version=event.version)


def mail_that_it_is_off(event: Event) -> None:
    """Before it is deleted. Each job holds its address until it is over."""
    if not settings.SENDS_MAIL or event.date < event.club.today():
        return
    about = {"name": event.name, "club": event.club.name, "when": when_in_words(event)}
    for signup in event.signups.counted().standing().filter(may_be_mailed=True).exclude(email=""):
        start_with({"to": signup.email, **about}, send_called_off, signup_id=signup.id)


def is_mailed(signup: SignUp, news: News) -> bool:
    """The director's own words go even to an address that came past the limit for strangers."""
    is_allowed = signup.may_be_mailed or news.has_messages
    return bool(settings.SENDS_MAIL and signup.email and is_allowed)


@job_task
def look_for_news(job: Job, event_id: int, version: str) -> None:
    for event in Event.objects.filter(pk=event_id):
        facts = Facts.of(event)
        for signup in event.signups.exclude(email="").select_related("repeat_of"):
            if _is_due_a_letter(signup, facts):
                start(send_news, signup_id=signup.id, news=facts.name_for(signup))


@job_task
def send_news(job: Job, signup_id: int, news: str) -> None:
    """If things have changed again since it was asked for, another job has that news."""
    for signup in SignUp.objects.filter(pk=signup_id).select_related("event__club"):
        facts = Facts.of(signup.event)
        if news == facts.name_for(signup) and _is_due_a_letter(signup, facts):
            _write_to(signup, facts, job)
            _note_told(signup, facts)


@job_task
def send_called_off(job: Job, signup_id: int) -> None:
    if about := job.attachment:
        subject = f"{about['name']} has been called off"
        send_letter(job, about["to"], subject, "called_off", reverse("home"), **about)


def _is_due_a_letter(signup: SignUp, facts: Facts) -> bool:
    if signup.repeat_of and signup.repeat_of.email.casefold() == signup.email.casefold():
        return False
    news = news_for(signup, facts)
    return bool(news or signup.needs_its_link) and is_mailed(signup, news)


def _write_to(signup: SignUp, facts: Facts, job: Job) -> None:
    event, news = signup.event, news_for(signup, facts)
    unread = event.signup_messages.all()[signup.told["messages"] : facts.messages]
    subject = f"News of {event.name}" if news else f"Your sign-up for {event.name}"
    context = {"event": event, "signup": signup, "facts": facts, "news": news}
    context["messages"] = unread if news.has_messages else []
    send_letter(
        job, signup.email, subject, "signup", reverse("my-place", args=[signup.key]), **context
    )


def _note_told(signup: SignUp, facts: Facts) -> None:
    with locked(signup.event_id, even_if_elsewhere=True) as event:
        now = event.signups.filter(pk=signup.pk).first()
        if now is None or now.email != signup.email:
            return
        now.told, now.needs_its_link = facts.as_told_to(signup), False
        now.save(update_fields=["told", "needs_its_link"])
        mark_event_changed(event, wide=False)
        if news_for(now, Facts.of(event)):
            mail_any_news(event)
