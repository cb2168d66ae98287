"""The tile game Lian Lian Kan: a model field, its editor and a tag."""
