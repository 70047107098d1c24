"""What joins voidnb to Jupyter: the `voidnb` command, the JupyterLab extension, `%roll` and Voilà pages."""
