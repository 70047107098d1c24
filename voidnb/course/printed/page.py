"""A page to print."""

from html import escape
from importlib.resources import files


def styled(stylesheet: str, fragment: str) -> str:
    return f"<style>{files(__package__).joinpath(stylesheet).read_text('utf-8')}</style>{fragment}"


def page(title: str, fragment: str) -> str:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>@page {{ margin: 10mm; }}</style>'
    return f'<!doctype html><html lang="en">{head}{fragment}</html>'
