"""The scenario editor's tabs."""

from .actions import Actions
from .adding import Adding
from .balance import Balance
from .editing import Editing
from .settings import RulingsTab, Sides, StoryTab
from .tab import Tab

TABS: tuple[type[Tab], ...] = Adding, Editing, StoryTab, Sides, RulingsTab, Actions, Balance
