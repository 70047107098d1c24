"""Voidship combat for JupyterLab."""
