from django.contrib import admin
from django.urls import path
from django.views.generic import DetailView

from .models import Page

page = DetailView.as_view(model=Page, template_name="page.html")
urlpatterns = [path("admin/", admin.site.urls), path("<int:pk>/", page)]
