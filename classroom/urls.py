from django.urls import include, path

from classroom.views import (
    account,
    cards,
    classes,
    companions,
    invitations,
    joining,
    parents,
    privacy,
    public_address,
    pupils,
    rosters,
    school,
)

app_name = "classroom"

for_pupils = [
    path("join/", joining.join, name="join"),
    path("join/<slug:token>/", joining.pick_pupil, name="pick_pupil"),
    path("join/<slug:token>/<int:pupil_id>/", joining.confirm_pupil, name="confirm_pupil"),
    path("card/<slug:token>/", joining.card, name="card"),
    path("play/companions/", companions.companion, name="companion"),
    path("play/companions/<int:pupil_id>/", companions.add_companion, name="add_companion"),
    path("play/leave/", joining.leave, name="leave"),
    path("privacy/", privacy.privacy, name="privacy"),
]

for_adults = [
    path("sign-in/", account.sign_in, name="sign_in"),
    path("grown-ups/", account.grown_ups, name="grown_ups"),
    path("sign-out/", account.sign_out, name="sign_out"),
    path("account/", account.account, name="account"),
    path("account/password/", account.change_password, name="change_password"),
    path("invitation/", invitations.printed_code, name="printed_code"),
    path("invitation/<slug:token>/", invitations.invitation, name="invitation"),
]

within_class = [
    path("pupils/", pupils.class_pupils, name="pupils"),
    path("pupils/change/", pupils.change_pupils, name="change_pupils"),
    path("pupils/import/", rosters.import_roster, name="import_roster"),
    path("pupils/export/", rosters.export_roster, name="export_roster"),
    path("cards/", cards.cards, name="cards"),
    path("parents/letters/", parents.letters, name="parent_letters"),
    path("settings/", classes.class_settings, name="class_settings"),
    path("teachers/", classes.class_teachers, name="class_teachers"),
    path("move-up/", classes.move_up, name="move_up"),
    path("archive/", classes.archive_class, name="archive_class"),
    path("restore/", classes.restore_class, name="restore_class"),
]

within_pupil = [
    path("settings/", pupils.pupil_settings, name="pupil_settings"),
    path("restore/", pupils.restore_pupil, name="restore_pupil"),
    path("picture-password/", pupils.picture_password, name="picture_password"),
    path("card/revoke/", cards.revoke_card, name="revoke_card"),
    path("parents/invite/", parents.invite_parent, name="invite_parent"),
    path("parents/cancel-invitations/", parents.cancel_invitations, name="cancel_invitations"),
    path("parents/<int:parent_id>/revoke/", parents.revoke_parent, name="revoke_parent"),
    path("parents/<int:parent_id>/password/", parents.password_link, name="parent_password_link"),
]

within_school = [
    path("", school.school, name="school"),
    path("address/", public_address.public_address, name="public_address"),
    path("log/", school.audit_log, name="audit_log"),
    path("invitations/", school.invite_teacher, name="invite_teacher"),
    path("invitations/<int:invitation_id>/cancel/", school.cancel, name="cancel_invitation"),
    path("teachers/<int:teacher_id>/", school.teacher, name="teacher"),
    path("classes/<int:class_id>/teachers/", school.hand_out_class, name="hand_out_class"),
    path("password-link/", school.password_link, name="password_link"),
]

urlpatterns = [
    *for_pupils,
    *for_adults,
    path("classes/new/", classes.new_class, name="new_class"),
    path("classes/<int:class_id>/", include(within_class)),
    path("pupils/<int:pupil_id>/", include(within_pupil)),
    path("school/", include(within_school)),
]
