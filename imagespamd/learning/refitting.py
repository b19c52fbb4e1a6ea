"""Refits the site model from the labels, promotes it if it is no worse, and rolls it back.

Each function blocks, raises StoreError, and says in a sentence what it did. Running daemons follow.
"""

import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from imagespamd.learning.schema import site_models
from imagespamd.learning.site_model import SiteModel
from imagespamd.learning.store import Store, StoreError, next_revision
from imagespamd.learning.survey import Record, Survey
from imagespamd.learning.trial import (
    LEAST_HELD_BACK,
    LEAST_TO_FIT,
    Examples,
    Trial,
    fit_site_model,
    is_held_back,
    try_on,
)

KEPT = 10
# A model that has learned that text means spam passes a trial whose legitimate pictures are all photos.
MOST_NEWLY_FLAGGED = 0.05
_Groups = list[list[Record]]


def history(store: Store) -> list[dict[str, Any]]:
    """Every kept model's figures, the newest first."""
    columns = (column for column in site_models.c if column.name != "arrays")
    with store.reading() as connection:
        rows = connection.execute(sa.select(*columns).order_by(site_models.c.id.desc()))
        return [
            {name: row._mapping[name] for name in ("id", "created", "looks_from", "active")} | row.figures
            for row in rows
        ]


def refit(survey: Survey) -> str:
    models = history(survey.store)
    active = next((each for each in models if each["active"]), None)
    if active and not _still_stands(active, survey):
        _withdraw(survey.store, active["id"], None)
        return f"Withdrew model {active['id']}: its labels or embeddings have changed. {refit(survey)}"
    spam, ham = survey.examples("spam"), survey.examples("ham")
    fitting, held = (
        [[each for each in groups if is_held_back(each) == side] for groups in (spam, ham)]
        for side in (False, True)
    )
    if min(map(len, fitting)) < LEAST_TO_FIT or min(map(len, held)) < LEAST_HELD_BACK:
        return (
            f"Too few labels: {len(spam)} spam and {len(ham)} legitimate, counting look-alikes once. "
            f"Each needs {LEAST_TO_FIT} to fit and {LEAST_HELD_BACK} held back, which takes 15 to 25 or so."
        )
    learner, threshold = survey.settings.review.learner, survey.settings.thresholds.tag
    taught = {"spam": _ids(fitting[0]), "ham": _ids(fitting[1])}
    held_back = Examples.of(*held)
    alone = try_on(held_back, None, threshold)
    so_far = try_on(held_back, _load(survey.store, active["id"]), threshold) if active else alone
    if active and not so_far.is_no_worse_than(alone):
        _withdraw(survey.store, active["id"], None)
        return f"Withdrew model {active['id']}: it flags held-back legitimate pictures. {refit(survey)}"
    for known in (each for each in models if each["active"] or each["rolled_back"]):
        if (known["taught"], known["learner"]) == (taught, learner):
            return f"Nothing new to learn since model {known['id']}."
    model = fit_site_model(learner, Examples.of(*fitting))
    trial = try_on(held_back, model, threshold)
    rival = f"model {active['id']}" if active else "the shipped model alone"
    figures = f"{_in_words(trial)}; {rival} {_in_words(so_far)}"
    if not trial.is_no_worse_than(so_far):
        return f"Not promoted: the new model {figures}."
    if runaway := _runs_away(survey, model):
        return f"Not promoted: {runaway}."
    record = {"learner": learner, "labels": len(_ids(spam + ham)), "taught": taught, "rolled_back": False}
    record |= {"trial": trial._asdict(), "alone": alone._asdict(), "withdrawn": False}
    return f"Promoted model {_promote(survey, model, record, active)}: it {figures}."


def roll_back(store: Store) -> str:
    models = history(store)
    if not (active := next((each for each in models if each["active"]), None)):
        return "No site model is in use, so there is nothing to roll back."
    fit = (each for each in models if not each["withdrawn"] and each["looks_from"] == active["looks_from"])
    earlier = next((each["id"] for each in fit if each["id"] < active["id"]), None)
    _withdraw(store, active["id"], earlier, rolled_back=True)
    successor = f"model {earlier}" if earlier else "no site model"
    return f"Rolled back model {active['id']}; {successor} is now in use."


def _ids(groups: _Groups) -> list[int]:
    return sorted(record.id for group in groups for record in group)


def _in_words(trial: Trial) -> str:
    return "catches {} of {} held-back spam and flags {} of {} legitimate".format(*trial)


def _still_stands(model: dict[str, Any], survey: Survey) -> bool:
    """What is forgotten must not live on in a model."""
    as_taught = all(survey.labels.get(id) == label for label, ids in model["taught"].items() for id in ids)
    return as_taught and model["looks_from"] == survey.looks_from and bool(_load(survey.store, model["id"]))


def _runs_away(survey: Survey, model: SiteModel) -> str | None:
    if not (unlabelled := [cluster[-1:] for cluster in survey.unlabelled()]):
        return None
    recent, threshold = Examples.of([], unlabelled), survey.settings.thresholds.tag
    newly = (recent.flagged(model, threshold) & ~recent.flagged(None, threshold)).sum()
    if newly <= max(2, MOST_NEWLY_FLAGGED * len(unlabelled)):
        return None
    return f"it would newly flag {newly} of {len(unlabelled)} recent unlabelled pictures; label more of them"


def _load(store: Store, id: int) -> SiteModel | None:
    with store.reading() as connection, suppress(ValueError):
        return SiteModel.from_bytes(
            connection.scalar(sa.select(site_models.c.arrays).where(site_models.c.id == id)) or b""
        )
    return None


def _replace(connection: sa.Connection, active: int | None) -> None:
    next_revision(connection)
    update = sa.update(site_models).where(site_models.c.active).values(active=False)
    if connection.scalar(update.returning(site_models.c.id)) != active:
        raise StoreError("another refit or rollback came first; try again")


def _promote(survey: Survey, model: SiteModel, figures: dict[str, Any], active: dict[str, Any] | None) -> int:
    row = {
        "created": time.time(),
        "looks_from": survey.looks_from,
        "arrays": model.to_bytes(),
        "figures": figures,
    }
    with survey.store.writing() as connection:
        _replace(connection, active["id"] if active else None)
        id = connection.execute(
            sa.insert(site_models).values(**row, active=True).returning(site_models.c.id)
        ).scalar_one()
        old = sa.select(site_models.c.id).order_by(site_models.c.id.desc()).offset(KEPT)
        connection.execute(sa.delete(site_models).where(site_models.c.id.in_(connection.scalars(old).all())))
    return int(id)


def _withdraw(store: Store, id: int, successor: int | None, rolled_back: bool = False) -> None:
    with store.writing() as connection:
        _replace(connection, id)
        figures = connection.execute(
            sa.select(site_models.c.figures).where(site_models.c.id == id)
        ).scalar_one()
        figures |= {"withdrawn": True, "rolled_back": rolled_back}
        connection.execute(sa.update(site_models).where(site_models.c.id == id).values(figures=figures))
        connection.execute(sa.update(site_models).where(site_models.c.id == successor).values(active=True))
