"""The live controls. They hold no rules."""
