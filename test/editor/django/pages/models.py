from django.db import models
from lian_lian_kan.fields import GameField


class Page(models.Model):
    title = models.CharField(max_length=100)
    game = GameField()


class Extra(models.Model):
    page = models.ForeignKey(Page, models.CASCADE)
    game = GameField()
