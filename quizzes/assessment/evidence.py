"""The answers that a drafted sentence rests on, as a teacher is shown them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from quizzes.assessment.claims import Claim, Kind
from quizzes.assessment.findings import Finding, Run
from quizzes.reports.dates import written


@dataclass(frozen=True)
class Stretch:
    label: str
    run: Run

    @property
    def caption(self) -> str:
        counts = {"rights": self.run.rights, "answers": len(self.run)}
        days = dict.fromkeys(written(self.run.day(end)) for end in (0, -1))
        return f"{_('%(rights)s of %(answers)s right') % counts} · {' – '.join(days)}"


def grounds_for(claim: Claim) -> list[tuple[str, list[Stretch]]]:
    """For each skill, the answers that were weighed."""
    return [(finding.skill, _stretches(claim, finding)) for finding in claim.evidence]


def _stretches(claim: Claim, finding: Finding) -> list[Stretch]:
    earlier, later = finding.halves
    first, latest = _("At first"), _("Most recently")
    if claim.kind in (Kind.NOW_CAN, Kind.RISING):
        return [Stretch(first, earlier), Stretch(latest, later)]
    if claim.kind == Kind.STEPPED_UP and finding.skill not in claim.skills:
        return [Stretch(_("Before that"), finding.run[: len(finding.latest)])]
    return [Stretch(latest, finding.latest)]
