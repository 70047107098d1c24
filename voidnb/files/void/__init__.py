"""The `.void` format: a head of YAML that people type, and then a history in lines of JSON."""

from .text import LARGEST, dumps, is_played, loads, scenario_text

SUFFIXES = (".void", ".yaml", ".yml")

__all__ = ["LARGEST", "SUFFIXES", "dumps", "is_played", "loads", "scenario_text"]
