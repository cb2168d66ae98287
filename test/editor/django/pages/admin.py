from django.contrib import admin

from .models import Extra, Page


class Extras(admin.StackedInline):
    model = Extra
    extra = 0


admin.site.register(Page, inlines=[Extras])
