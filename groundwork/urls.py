from django.urls import path

from groundwork import assets

app_name = "groundwork"
urlpatterns = [
    path("pictures/<slug:name>.svg", assets.picture, name="picture"),
    path("fonts/nunito.ttf", assets.font, name="font"),
]
