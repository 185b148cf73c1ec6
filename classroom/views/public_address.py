from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.access import AdultRequest, administrator_required
from classroom.address_checks import checks_of


@administrator_required
@require_safe
def public_address(request: AdultRequest) -> HttpResponse:
    return render(request, "classroom/school/address.html", {"checks": checks_of(request)})
